//! How dangerous each square is in the enemy's next activation, and who is in most danger now.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use crate::battle::{Figure, Harm, Risk, Turn, View};
use crate::board::Square;
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::ui::{AMBER, INK, RED};

/// What a wound that does not fell counts for, beside one that does.
const WOUND_SHARE: f64 = 0.35;
/// Enemies further off than this, in squares, are left out of a figure's present danger.
const FURTHEST: i32 = 36;
/// Those in most danger are pointed out, if their chance to fall is at least this, and no further than this from the worst.
const WORTH_A_WARNING: f64 = 0.2;
const AS_BAD: f64 = 0.05;
/// From here up it is red.
const GRAVE: f64 = 0.5;
/// It sits on the figure's own name. Its size is in the UI's units.
const TAG_PLACE: Vec2 = Vec2::new(0.0, -10.0);
const TAG_SIZE: Vec2 = Vec2::new(42.0, 13.0);

#[derive(Default)]
pub struct Danger {
    pub walk: BTreeSet<Square>,
    /// Every square that could be struck.
    pub risks: BTreeMap<Square, Harm>,
}

/// One that is about to move will no longer bar the way.
fn with_room_made<'a>(view: &'a View, victim: &Figure) -> Cow<'a, View> {
    if victim.turn != Turn::Acting {
        return Cow::Borrowed(view);
    }
    let mut view = view.clone();
    view.occupancy = view.occupancy.without(victim);
    Cow::Owned(view)
}

impl Danger {
    /// To `victim`, from the enemies and blips on the chosen squares.
    pub fn of(view: &View, victim: &Figure, is_chosen: impl Fn(Square) -> bool) -> Self {
        let view = with_room_made(view, victim);
        let threats = view.threats(is_chosen);
        let mut danger = Self::default();
        let mut in_range = BTreeSet::new();
        for threat in &threats {
            danger.walk.extend(threat.walk());
            in_range.extend(threat.foe().at.around(threat.range()).filter(|&at| view.occupancy.is_open(at)));
        }
        let risk = Risk::new(&view, &threats, victim);
        danger.risks = in_range.into_iter().filter_map(|at| Some((at, risk.at(at)?))).collect();
        danger
    }

    /// A mark on each square that grows and reddens with the danger. Those in `reach` also give the chance to fall.
    pub(super) fn paint(&self, view: &View, reach: &BTreeSet<Square>, camera: &BoardCamera, canvas: &mut Canvas) {
        let has_room = camera.in_world(TAG_SIZE.x) <= SQUARE;
        for (&at, risk) in self.risks.iter().filter(|(at, _)| !view.occupancy.is_occupied(**at)) {
            let severity = (risk.kill + WOUND_SHARE * (risk.wound - risk.kill)) as f32;
            let colour = if severity < GRAVE as f32 { AMBER } else { RED };
            let mark = Mark::block(centre_of(at));
            if reach.contains(&at) {
                canvas.put(
                    Depth::Pieces,
                    mark.sized(10.0 + 44.0 * severity).tinted(colour.with_alpha(0.05 + 0.17 * severity)),
                );
                if has_room {
                    canvas.write(percentage(risk.kill), centre_of(at), 0.0, if colour == RED { INK } else { AMBER });
                }
            } else {
                let opacity = if reach.is_empty() { 0.4 } else { 0.16 };
                canvas.put(Depth::Pieces, mark.sized(4.0 + 16.0 * severity).tinted(colour.with_alpha(opacity)));
            }
        }
    }
}

/// It is never sure, either way.
fn percentage(chance: f64) -> String {
    say!(percentage, share = (100.0 * chance).round().clamp(1.0, 99.0) as i32)
}

/// One of the viewer's salvagers, its chance to fall where it stands, and where that would come from.
pub struct Exposure {
    at: Square,
    pub chance: f64,
    attackers: Vec<Square>,
}

impl Exposure {
    /// Of each that could be struck, the worst first.
    pub fn of_all(view: &View, figures: &[&Figure]) -> Vec<Self> {
        let threats = view.threats(|foe| figures.iter().any(|own| own.at.distance(foe) <= FURTHEST));
        let mut exposures = Vec::new();
        for figure in figures {
            let in_range = threats.iter().filter(|threat| threat.foe().at.distance(figure.at) <= threat.range());
            let risk = Risk::new(view, in_range, figure);
            let Some(harm) = risk.at(figure.at) else { continue };
            exposures.push(Self { at: figure.at, chance: harm.kill, attackers: risk.attackers_at(figure.at) });
        }
        exposures.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        exposures
    }

    /// Those in most danger are tagged, or all of them, and lines lead to the first from its attackers.
    pub(super) fn paint(exposures: &[Self], shows_all: bool, camera: &BoardCamera, canvas: &mut Canvas) {
        let Some(worst) = exposures.first() else { return };
        let size = TAG_SIZE * camera.in_world(1.0);
        for (rank, Self { at, chance, .. }) in exposures.iter().enumerate() {
            let is_pressing = *chance >= WORTH_A_WARNING && *chance >= worst.chance - AS_BAD;
            // Further out, a tag is wider than a square, and would cover the next.
            if (is_pressing || shows_all) && (rank == 0 || size.x <= SQUARE) {
                let place = centre_of(*at) + TAG_PLACE;
                let is_grave = *chance >= GRAVE;
                let ink = if is_grave { INK } else { AMBER };
                canvas.plate(place, size, is_grave.then_some(RED));
                let skull = Mark::new("icons/skull", place - Vec2::X * 0.34 * size.x).sized(0.9 * size.y);
                canvas.put(Depth::Marks, skull.tinted(ink));
                canvas.write(percentage(*chance), place + Vec2::X * 0.14 * size.x, 0.0, ink);
            }
        }
        if worst.chance < WORTH_A_WARNING {
            return;
        }
        for &attacker in &worst.attackers {
            let from = centre_of(attacker);
            let way = centre_of(worst.at) - from;
            let line = Mark::new("effects/streak", from + way / 2.0).shaped(Vec2::new(way.length(), 26.0));
            canvas.put(Depth::Ground, line.turned(way.to_angle()).tinted(RED.with_alpha(0.55)));
        }
    }
}
