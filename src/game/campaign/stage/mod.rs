//! The staged scenes: a vote, an exile and a night, each told from the chronicle one step at a time.

mod ballots;
mod night;
mod pieces;

use bevy::prelude::*;

use super::actions::CampaignAction;
use crate::campaign::{ChronicleEntry, FactionId, News, Sitting, TownState};
use crate::content::CitizenId;
use crate::game::ui::*;
use crate::sound::Sound;
use night::Night;

const MOONLIGHT: Color = Color::srgb(0.45, 0.5, 0.75);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    Vote,
    Exile(CitizenId),
    Night,
}

impl Scene {
    fn opens_with(self, news: &News) -> bool {
        match (self, news) {
            (Self::Vote, News::Voted { .. }) | (Self::Night, News::Night { .. }) => true,
            (Self::Exile(id), News::Judged { accused, .. }) => id == *accused,
            _ => false,
        }
    }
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
        (from..chronicle.len()).find_map(|last| Self::ending_at(chronicle, last))
    }

    fn ending_at(chronicle: &[ChronicleEntry], last: usize) -> Option<Self> {
        let closing = &chronicle[last];
        let scene = match closing.news {
            News::Carried { .. } => Scene::Vote,
            News::Verdict { accused, .. } => Scene::Exile(accused),
            News::Dawn | News::Won(_) => Scene::Night,
            _ => return None,
        };
        let day = if closing.news == News::Dawn { closing.day - 1 } else { closing.day };
        let start = chronicle[..last].iter().position(|entry| entry.day == day && scene.opens_with(&entry.news))?;
        let mut steps = Vec::new();
        let mut is_told = true;
        for entry in &chronicle[start..last] {
            // A ballot brings with it what was said, and any promise that it broke.
            if !matches!(entry.news, News::Said { .. } | News::Broke { .. }) {
                is_told = scene.opens_with(&entry.news) || (scene == Scene::Night && night::shows(&entry.news));
            }
            if is_told && entry.secret.is_none() {
                steps.push(entry.news.clone());
            }
        }
        if scene != Scene::Night {
            steps.push(closing.news.clone());
        }
        Some(Self { scene, day, start, end: last + 1, steps, shown: 0, waited: 0.0 })
    }

    pub fn is_over(&self) -> bool {
        self.shown == self.steps.len()
    }

    /// Shows each step whose time has come, and returns their sounds.
    pub fn advance(&mut self, seconds: f32) -> Vec<Sound> {
        let mut sounds = Vec::new();
        self.waited += seconds;
        while let Some((wait, sound)) = self.steps.get(self.shown).map(cue)
            && wait <= self.waited
        {
            self.shown += 1;
            self.waited = 0.0;
            sounds.extend(sound);
        }
        sounds
    }

    fn so_far(&self) -> &[News] {
        &self.steps[..self.shown]
    }

    fn backdrop(&self) -> El {
        let is_breach = |news: &News| matches!(news, News::Night { attackers, defence } if attackers > defence);
        match self.scene {
            Scene::Vote => backdrop("backdrops/council", Color::WHITE),
            Scene::Exile(_) => backdrop("backdrops/gate", Color::WHITE),
            Scene::Night if self.so_far().iter().any(is_breach) => backdrop("backdrops/siege", Color::WHITE),
            Scene::Night => backdrop(ASH_TOWN, MOONLIGHT),
        }
    }

    /// `own` is the faction of a lone player.
    pub fn layout(&self, town: &TownState, chronicle: &[ChronicleEntry], own: Option<FactionId>) -> El {
        let steps = self.so_far();
        let name = match self.scene {
            Scene::Vote => say!(town_scene_vote, day = self.day),
            Scene::Exile(_) => say!(town_judge_title),
            Scene::Night => say!(town_scene_night, day = self.day),
        };
        let body = match self.scene {
            Scene::Vote => {
                let sitting = Sitting::of(chronicle.iter().filter(|entry| entry.day == self.day));
                ballots::vote(town, steps, &sitting, own)
            }
            Scene::Exile(accused) => ballots::exile(town, &self.steps, self.shown, accused),
            Scene::Night => Night { town, before: &chronicle[..self.start], steps }.layout(),
        };
        let onward = primary(
            if self.is_over() { say!(town_continue) } else { say!(town_scene_show_all) },
            CampaignAction::StageOn,
        );
        let foot = row().centred().rigid().with(onward.width(200.0).key(KeyCode::Enter));
        let content = column().covering().pad(24.0, 20.0).gap(12.0).style(|node| node.align_items = AlignItems::Center);
        let content = content.with_all([
            title(name, 26.0).rigid(),
            column().grow().width(900.0).gap(10.0).scrolling().with_all(body),
            foot.with_all([KeyCode::Escape, KeyCode::Space].map(|key| hotkey(key, CampaignAction::StageOn))),
        ]);
        row().covering().fill(SPACE).solid().with(self.backdrop()).with(content)
    }
}
