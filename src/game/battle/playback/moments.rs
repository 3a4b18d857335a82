//! Words across the board, and the few events that stop the battle for a moment.

use bevy::prelude::*;

use super::Playback;
use super::noises::place_of;
use crate::battle::{Choice, Event, Figure, Plight, View};
use crate::content::{FigureId, KindTrait};
use crate::game::board::centre_of;
use crate::game::ui::*;
use crate::game::words::{abilities, called, cause_of_death, figure_name, kind_name, listed, sentence};
use crate::sound::Sound;

/// In seconds.
const PAUSE: f32 = 1.7;

pub struct Banner {
    pub words: String,
    pub colour: Color,
    pub seconds_left: f32,
    /// A moment also has a picture and a second line, and darkens the edges of the board.
    pub moment: Option<Illustration>,
}

pub struct Illustration {
    pub art: Art,
    pub detail: String,
}

impl Banner {
    pub fn new(words: impl Into<String>, colour: Color, seconds: f32) -> Self {
        Self { words: words.into(), colour, seconds_left: seconds, moment: None }
    }

    pub(super) fn after(self, seconds: f32) -> Option<Self> {
        (self.seconds_left > seconds).then_some(Self { seconds_left: self.seconds_left - seconds, ..self })
    }
}

struct Moment {
    words: String,
    detail: String,
    colour: Color,
    art: Art,
    sound: Sound,
}

fn token(view: &View, figure: &Figure) -> Art {
    Art::figure(&view.level.catalogue, figure.kind, view.level.livery(figure.side)).facing_up()
}

/// The character who passed the latest blow to `victim`.
fn spared_by(recent: &[Event], victim: FigureId) -> Option<&Figure> {
    for event in recent.iter().rev() {
        match event {
            Event::Shot { .. } | Event::Fight { .. } | Event::Fell { .. } => break,
            Event::FateBurnt { choice: Choice::PassHit { to } | Choice::PassWound { to }, profile, .. }
                if *to == victim =>
            {
                return Some(profile);
            }
            _ => {}
        }
    }
    None
}

impl Moment {
    /// Only a salvager's is one.
    fn death(view: &View, recent: &[Event], fell: &Event) -> Option<Self> {
        let Event::Fell { figure: dead, by, cause, lies } = *fell else { return None };
        let catalogue = &view.level.catalogue;
        let dead = view.figure(dead).filter(|dead| dead.side.is_team())?;
        let cause = cause_of_death(catalogue, cause, by.and_then(|killer| view.figure(killer)));
        let detail = match spared_by(recent, dead.id) {
            Some(spared) => say!(hud_moment_in_place_of, cause, spared = figure_name(catalogue, spared)),
            None if lies => say!(hud_moment_can_be_saved, cause),
            None => cause,
        };
        let name = called(catalogue, dead);
        Some(Self {
            words: if lies { say!(hud_moment_falls, name) } else { say!(hud_moment_killed, name) },
            detail,
            colour: RED,
            art: Art::face_of(&view.level, dead).unwrap_or_else(|| token(view, dead)),
            sound: Sound::Knell,
        })
    }

    /// `None` for a creature that only bites, and for anything else.
    fn new_creature(view: &View, creature: &Figure) -> Option<Self> {
        let catalogue = &view.level.catalogue;
        let kind = view.kind(creature);
        if !kind.is(KindTrait::Creature) {
            return None;
        }
        let mut menaces = Vec::new();
        if kind.wounds > 1 {
            menaces.push(say!(hud_menace_wounds, wounds = kind.wounds));
        }
        if kind.is(KindTrait::Smash) {
            menaces.push(say!(hud_menace_smashes));
        }
        menaces.extend(abilities(catalogue, kind));
        if menaces.is_empty() {
            return None;
        }
        Some(Self {
            words: kind_name(catalogue, creature.kind),
            detail: sentence(&listed(&menaces)),
            colour: PURPLE,
            art: token(view, creature),
            sound: Sound::Roar,
        })
    }

    /// Of the first defender that the team sets eyes on.
    fn first_sight(view: &View, defender: &Figure) -> Self {
        let catalogue = &view.level.catalogue;
        Self {
            words: kind_name(catalogue, defender.kind),
            detail: view.kind(defender).description.clone(),
            colour: RED,
            art: token(view, defender),
            sound: Sound::Sting,
        }
    }

    /// `saved` is one of the fallen.
    fn rescue(view: &View, saved: FigureId, rescuer: &Figure, is_brought_out: bool) -> Option<Self> {
        let catalogue = &view.level.catalogue;
        let saved = view.fallen_figure(saved)?;
        let name = called(catalogue, saved);
        let rescuer = figure_name(catalogue, rescuer);
        Some(Self {
            words: if is_brought_out { say!(hud_moment_brought_out, name) } else { say!(hud_moment_patched, name) },
            detail: say!(hud_moment_saved_by, rescuer),
            colour: GREEN,
            art: Art::face_of(&view.level, saved).unwrap_or_else(|| token(view, saved)),
            sound: Sound::Relief,
        })
    }

    fn breach() -> Self {
        Self {
            words: say!(hud_moment_breach),
            detail: say!(hud_moment_breach_detail),
            colour: FROST,
            art: "icons/breach".into(),
            sound: Sound::Decompression,
        }
    }

    fn nest_burnt(view: &View) -> Self {
        let detail = match view.nests.len().saturating_sub(1) {
            0 => say!(hud_moment_last_nest),
            nests => say!(hud_moment_nests_left, nests),
        };
        Self { words: say!(hud_moment_nest), detail, colour: AMBER, art: "props/nest-burnt".into(), sound: Sound::Pyre }
    }
}

impl Playback {
    pub fn is_at_a_moment(&self) -> bool {
        self.banner.as_ref().is_some_and(|banner| banner.moment.is_some())
    }

    /// Says how many seconds the event is given. The view is still as it was before it.
    pub(super) fn mark_moment(&mut self, event: &Event) -> f32 {
        let view = &self.scene.view;
        let moment = match *event {
            Event::Fell { .. } => Moment::death(view, &self.recent, event),
            Event::Revealed { ref profile, .. } | Event::Arrived { ref profile, .. } if profile.side != view.side => {
                let is_new = self.met.insert(profile.kind);
                let is_first = !profile.side.is_team() && !std::mem::replace(&mut self.has_met_a_defender, true);
                let strange = if is_new { Moment::new_creature(view, profile) } else { None };
                strange.or_else(|| is_first.then(|| Moment::first_sight(view, profile)))
            }
            Event::PatchedUp { figure, by, .. } => {
                view.figure(by).and_then(|by| Moment::rescue(view, figure, by, false))
            }
            Event::Plight { figure, plight: Plight::BroughtOut } => {
                let bearer = view.figures.iter().find(|bearer| bearer.carrying == Some(figure));
                bearer.and_then(|bearer| Moment::rescue(view, figure, bearer, true))
            }
            Event::Breach(breach) if breach.round <= view.progress.round => Some(Moment::breach()),
            Event::NestRoll { destroyed: true, .. } => Some(Moment::nest_burnt(view)),
            _ => None,
        };
        let Some(Moment { words, detail, colour, art, sound }) = moment else { return 0.0 };
        self.banner =
            Some(Banner { moment: Some(Illustration { art, detail }), ..Banner::new(words, colour, PAUSE + 0.5) });
        self.sounds.push(sound.into());
        self.scene.focus = place_of(view, event).map(centre_of).or(self.scene.focus);
        self.scene.shake = if sound == Sound::Relief { 0.0 } else { 7.0 };
        PAUSE
    }
}
