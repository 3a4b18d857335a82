//! What to show before a click. It is worked out again only when the view, the selection or the cursor changes.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::danger::{Danger, Exposure};
use super::intent::Intent;
use super::outlook::Outlook;
use super::playback::Playback;
use super::selection::{Mode, Selection};
use crate::battle::{Figure, FireMode, Order, View, cost, gun_of, routes};
use crate::board::{FAR, Square};
use crate::content::FigureId;
use crate::game::board::BoardCamera;

#[derive(Resource, Default)]
pub struct Preview {
    /// The squares that the selected figure could walk to, or throw at.
    pub reach: BTreeSet<Square>,
    /// Those of them where an attack would remain on arriving.
    pub reach_with_attack: BTreeSet<Square>,
    /// Enemies that could be attacked from here.
    pub targets: Vec<Square>,
    /// The squares on which this side's watchers would answer a step.
    pub cover: BTreeSet<Square>,
    /// From every enemy, while the player asks for that.
    pub danger: Danger,
    pub exposures: Vec<Exposure>,
    pub intent: Option<Intent>,
    pub outlook: Option<Outlook>,
    /// Of the friend or the enemy under the cursor.
    pub hovered_cover: BTreeSet<Square>,
    pub hovered_danger: Danger,
    subject: Option<Subject>,
    hovered: Option<Square>,
}

/// All that a preview depends on, but the cursor.
#[derive(Clone, Copy, PartialEq)]
struct Subject {
    revision: u32,
    selected: Option<FigureId>,
    mode: Mode,
    shows_danger: bool,
}

pub(super) fn refresh(
    selection: Res<Selection>,
    playback: Res<Playback>,
    camera: Res<BoardCamera>,
    mut preview: ResMut<Preview>,
) {
    let view = match selection.live() {
        Some(view) if playback.is_idle() => view,
        _ => {
            *preview = Preview::default();
            return;
        }
    };
    let subject = Subject {
        revision: playback.revision,
        selected: selection.id,
        mode: selection.mode,
        shows_danger: selection.shows_danger,
    };
    if preview.subject != Some(subject) {
        *preview = Preview { subject: Some(subject), ..Preview::of(&selection, view) };
    }
    if preview.hovered != camera.hovered {
        preview.hover(&selection, view, camera.hovered);
    }
}

/// The figure to which danger is shown.
fn victim<'a>(selection: &'a Selection, view: &'a View) -> Option<&'a Figure> {
    selection.figure().or(view.own().next())
}

impl Preview {
    /// With the cursor on no square.
    fn of(selection: &Selection, view: &View) -> Self {
        let watchers = view.own().filter(|own| own.watching);
        let mut preview = Self { cover: watchers.flat_map(|watcher| view.cover_of(watcher)).collect(), ..default() };
        let team: Vec<_> = view.own().filter(|figure| figure.side.is_team()).collect();
        preview.exposures = Exposure::of_all(view, &team);
        if let Some(figure) = selection.figure() {
            preview.find_reach(view, figure, selection.mode);
            preview.targets = targets(view, figure, selection.mode);
        }
        if selection.shows_danger
            && let Some(victim) = victim(selection, view)
        {
            preview.danger = Danger::of(view, victim, |_| true);
        }
        preview
    }

    fn find_reach(&mut self, view: &View, figure: &Figure, mode: Mode) {
        match mode {
            Mode::Area(weapon) => {
                self.reach = view.deck().squares().filter(|&at| view.can_throw(figure, weapon, at).is_ok()).collect();
            }
            Mode::March | Mode::Give(_) => {}
            Mode::Shoot(_) | Mode::Fight => {
                let limit = figure.ap / cost::step(figure);
                let steps = routes(&view.level, &view.occupancy, figure, limit);
                let spare_ap = figure.ap - attack_cost(view, figure);
                for at in figure.at.around(limit).filter(|&at| steps[at] < FAR && view.occupancy.is_free(at)) {
                    self.reach.insert(at);
                    if steps[at] * cost::step(figure) <= spare_ap {
                        self.reach_with_attack.insert(at);
                    }
                }
            }
        }
    }

    fn hover(&mut self, selection: &Selection, view: &View, hovered: Option<Square>) {
        self.hovered = hovered;
        self.intent = None;
        self.outlook = None;
        self.hovered_cover.clear();
        self.hovered_danger = Danger::default();
        let Some(at) = hovered else { return };

        self.intent = Intent::of(selection, view, at);
        if let Some(figure) = selection.figure()
            && let Some(intent) = &self.intent
        {
            self.outlook = Outlook::of(view, figure, intent);
        }
        if let Some(watcher) = view.figure_at(at).filter(|friend| friend.side == view.side && friend.watching) {
            self.hovered_cover.extend(view.cover_of(watcher));
        }
        if !matches!(selection.mode, Mode::Area(_))
            && let Some(victim) = victim(selection, view)
        {
            self.hovered_danger = Danger::of(view, victim, |foe| foe == at);
        }
    }
}

/// The AP of a figure's cheapest attack with what it holds.
pub fn attack_cost(view: &View, figure: &Figure) -> i32 {
    if gun_of(&view.level, figure).is_ok() {
        cost::shot(FireMode::Single)
    } else if figure.weapon.is_some_and(|arm| arm.is_loaded()) {
        cost::BLAST
    } else {
        cost::fight(view.kind(figure))
    }
}

fn targets(view: &View, actor: &Figure, mode: Mode) -> Vec<Square> {
    let Mode::Shoot(mode) = mode else { return Vec::new() };
    let figure = actor.id;
    let can_attack = |target| {
        view.check(&Order::Shoot { figure, target, mode }).is_ok()
            || view.check(&Order::Fight { figure, target }).is_ok()
    };
    view.enemies().filter(|enemy| can_attack(enemy.id)).map(|enemy| enemy.at).collect()
}
