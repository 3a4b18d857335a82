//! The staged scenes: a vote, an exile and a night, each told from the chronicle one step at a time.

mod ballots;
mod night;

use bevy::prelude::*;

use super::actions::CampaignAction;
use crate::campaign::{ChronicleEntry, FactionId, News, Sitting, TownState};
use crate::content::CitizenId;
use crate::game::ui::*;
use crate::sound::Sound;

const MOONLIGHT: Color = Color::srgb(0.45, 0.5, 0.75);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    Vote,
    Exile(CitizenId),
    Night,
}

pub struct Cutscene {
    pub scene: Scene,
    day: i32,
    /// Where in the chronicle its first step is, and where the next scene is looked for.
    start: usize,
    pub end: usize,
    pub steps: Vec<News>,
    /// How many of the steps have been shown, and the seconds since the last.
    pub shown: usize,
    waited: f32,
}

/// The seconds before a step, and its sound.
fn cue(news: &News) -> (f32, Option<Sound>) {
    match *news {
        News::Voted { .. } | News::Judged { .. } => (1.1, Some(Sound::Clank)),
        News::Broke { .. } => (0.5, Some(Sound::Alarm)),
        News::Carried { .. } => (1.2, Some(Sound::Chime)),
        News::Verdict { votes, needed, .. } => (1.5, Some(if votes >= needed { Sound::Knell } else { Sound::Chime })),
        News::Night { attackers, defence } => (0.9, Some(if attackers > defence { Sound::Roar } else { Sound::Chime })),
        News::Posted { .. } | News::Recovery { .. } => (0.4, None),
        News::BrokeIn { .. } | News::Out { .. } => (1.0, None),
        News::ShelterWrecked { .. } => (0.3, Some(Sound::Batter)),
        News::Lost { .. } => (1.0, Some(Sound::Fall)),
        _ => (0.0, None),
    }
}

impl Cutscene {
    /// The first scene that ends at `from` or later.
    pub fn next(chronicle: &[ChronicleEntry], from: usize) -> Option<Self> {
        (from..chronicle.len()).find_map(|last| {
            let scene = match chronicle[last].news {
                News::Carried { .. } => Scene::Vote,
                News::Verdict { accused, .. } => Scene::Exile(accused),
                News::Dawn | News::Won(_) => Scene::Night,
                _ => return None,
            };
            let day = chronicle[last].day - i32::from(chronicle[last].news == News::Dawn);
            let opens = |news: &News| match (scene, news) {
                (Scene::Vote, News::Voted { .. }) | (Scene::Night, News::Night { .. }) => true,
                (Scene::Exile(id), News::Judged { accused, .. }) => id == *accused,
                _ => false,
            };
            let start = chronicle[..last].iter().position(|entry| entry.day == day && opens(&entry.news))?;
            // A ballot brings with it what was said, and any promise that it broke.
            let mut is_told = true;
            let told = chronicle[start..last].iter().filter(|entry| {
                if !matches!(entry.news, News::Said { .. } | News::Broke { .. }) {
                    is_told = opens(&entry.news) || (scene == Scene::Night && night::shows(&entry.news));
                }
                is_told && entry.secret.is_none()
            });
            let closing = Some(&chronicle[last]).filter(|_| scene != Scene::Night);
            let steps = told.chain(closing).map(|entry| entry.news.clone()).collect();
            Some(Self { scene, day, start, end: last + 1, steps, shown: 0, waited: 0.0 })
        })
    }

    pub fn is_over(&self) -> bool {
        self.shown == self.steps.len()
    }

    /// Shows each step whose time has come, and returns their sounds.
    pub fn advance(&mut self, seconds: f32) -> Vec<Sound> {
        let mut sounds = Vec::new();
        self.waited += seconds;
        while let Some((_, sound)) = self.steps.get(self.shown).map(cue).filter(|(wait, _)| *wait <= self.waited) {
            self.shown += 1;
            self.waited = 0.0;
            sounds.extend(sound);
        }
        sounds
    }

    fn so_far(&self) -> &[News] {
        &self.steps[..self.shown]
    }

    /// `own` is the faction of a lone player.
    pub fn layout(&self, town: &TownState, chronicle: &[ChronicleEntry], own: Option<FactionId>) -> El {
        let today = || chronicle.iter().filter(|entry| entry.day == self.day);
        let (scenery, name, body) = match self.scene {
            Scene::Vote => (
                "backdrops/council",
                format!("The council of day {}", self.day),
                ballots::vote(town, self.so_far(), &Sitting::of(today()), own),
            ),
            Scene::Exile(accused) => {
                ("backdrops/gate", "A motion to exile".into(), ballots::exile(town, self, accused))
            }
            Scene::Night => {
                let is_breached = self
                    .so_far()
                    .iter()
                    .any(|news| matches!(news, News::Night { attackers, defence } if attackers > defence));
                let scenery = if is_breached { "backdrops/siege" } else { ASH_TOWN };
                (scenery, format!("Night {}", self.day), night::layout(town, &chronicle[..self.start], self.so_far()))
            }
        };
        let onward = primary(if self.is_over() { "Continue" } else { "Show it all" }, CampaignAction::StageOn);
        let foot = row().centred().rigid().with(onward.width(200.0).key(KeyCode::Enter));
        let content = column().covering().pad(24.0, 20.0).gap(12.0).style(|node| node.align_items = AlignItems::Center);
        let content = content.with_all([
            title(&name, 26.0).rigid(),
            column().grow().width(900.0).gap(10.0).scrolling().with_all(body),
            foot.with_all([KeyCode::Escape, KeyCode::Space].map(|key| hotkey(key, CampaignAction::StageOn))),
        ]);
        row()
            .covering()
            .fill(SPACE)
            .solid()
            .with(backdrop(scenery, if scenery == ASH_TOWN { MOONLIGHT } else { Color::WHITE }))
            .with(content)
    }
}

/// A plate that can be read over the scenery.
fn plate() -> El {
    card().rigid().fill(PANEL.with_alpha(0.85))
}

/// What a scene comes to, across its middle.
fn verdict(words: String, colour: Color, detail: Option<String>) -> El {
    let lines = plate().centred().gap(3.0).border(colour).with(text(words, 21.0).bold().colour(colour));
    row().centred().rigid().with(lines.with_all(detail.map(|words| text(words, 14.5))))
}
