//! Words across the board, and the few events that stop the battle for a moment.

use bevy::prelude::*;

use super::Playback;
use crate::battle::{Choice, Event, Figure, View};
use crate::content::KindTrait;
use crate::game::ui::*;
use crate::game::words::{abilities, called, cause_of_death, count, listed};
use crate::sound::Sound;

/// In seconds.
const PAUSE: f32 = 1.7;

pub struct Banner {
    pub words: String,
    pub colour: Color,
    pub seconds_left: f32,
    /// A moment also has a picture and a second line, and darkens the edges of the board.
    pub moment: Option<(Art, String)>,
}

impl Banner {
    pub fn new(words: impl Into<String>, colour: Color, seconds: f32) -> Self {
        Self { words: words.into(), colour, seconds_left: seconds, moment: None }
    }

    pub(super) fn after(self, seconds: f32) -> Option<Self> {
        (self.seconds_left > seconds).then_some(Self { seconds_left: self.seconds_left - seconds, ..self })
    }
}

/// What makes a creature worth stopping for. `None` for one that only bites.
fn menace(view: &View, creature: &Figure) -> Option<String> {
    let kind = Some(view.kind(creature)).filter(|kind| kind.is(KindTrait::Creature))?;
    let bulk = (kind.wounds > 1).then(|| format!("takes {} to kill", count(kind.wounds as usize, "wound")));
    let strength = kind.is(KindTrait::Smash).then(|| "smashes doors".into());
    let feats: Vec<_> = bulk.into_iter().chain(strength).chain(abilities(&view.level.catalogue, kind)).collect();
    (!feats.is_empty()).then(|| crate::content::title(&listed(&feats)))
}

impl Playback {
    /// Says how many seconds the event is given. The view is still as it was before it.
    pub(super) fn mark_moment(&mut self, event: &Event) -> f32 {
        let view = &self.scene.view;
        let catalogue = &self.scene.view.level.catalogue;
        let moment = match *event {
            Event::Fell { figure, by, cause } => view.figure(figure).filter(|dead| dead.side.is_team()).map(|dead| {
                let art = Art::face_of(&view.level, dead)
                    .unwrap_or_else(|| Art::figure(catalogue, dead.kind, view.level.livery(dead.side)).facing_up());
                let mut since_a_blow = self.recent.iter().rev().take_while(|event| {
                    !matches!(event, Event::Shot { .. } | Event::Fight { .. } | Event::Fell { .. })
                });
                let spared =
                    since_a_blow.find_map(|event| match event {
                        Event::FateBurnt {
                            choice: Choice::PassHit { to } | Choice::PassWound { to }, profile, ..
                        } if *to == figure => Some(profile.name),
                        _ => None,
                    });
                let how = cause_of_death(catalogue, cause, by.and_then(|killer| view.figure(killer)))
                    + &spared.map_or(String::new(), |name| format!(", in {name}'s place"));
                (format!("{} falls", called(catalogue, dead)), RED, art, how, Sound::Knell)
            }),
            Event::Revealed { ref profile, .. } | Event::Arrived { ref profile, .. }
                if profile.side != view.side && self.met.insert(profile.kind) =>
            {
                let art = Art::figure(catalogue, profile.kind, view.level.livery(profile.side)).facing_up();
                menace(view, profile)
                    .map(|menace| (catalogue.kind_name(profile.kind), PURPLE, art, menace, Sound::Roar))
            }
            Event::Breach(breach) if breach.round <= view.progress.round => {
                let warning = "The room seals at the end of this round, and has no air after the next".into();
                Some(("Hull breach".into(), FROST, "icons/breach".into(), warning, Sound::Gas))
            }
            Event::NestRoll { destroyed: true, .. } => {
                let left = match view.nests.len().saturating_sub(1) {
                    0 => "It was the last".into(),
                    left => format!("{} left", count(left, "nest")),
                };
                Some(("The nest burns".into(), AMBER, "props/nest-burnt".into(), left, Sound::Pyre))
            }
            _ => None,
        };
        let Some((words, colour, art, detail, sound)) = moment else { return 0.0 };
        self.banner = Some(Banner { moment: Some((art, detail)), ..Banner::new(words, colour, PAUSE + 0.5) });
        self.sounds.push(sound);
        self.scene.shake = 7.0;
        PAUSE
    }
}
