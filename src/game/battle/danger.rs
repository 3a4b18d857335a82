//! How dangerous each square is in the enemy's next activation, and who is in most danger now.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use crate::battle::{Figure, Harm, Risk, Turn, View};
use crate::board::Square;
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::ui::{AMBER, INK, RED, SPACE};

/// What a wound that does not fell counts for, beside one that does.
const WOUND_SHARE: f64 = 0.35;
/// Enemies further off than this, in squares, are left out of a figure's present danger.
const FURTHEST: i32 = 36;
/// The one in most danger is pointed out, if its chance to fall is at least this.
const WORTH_A_WARNING: f64 = 0.2;
const TAG_PLACE: Vec2 = Vec2::new(-12.0, 24.0);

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

    /// A mark on each square that grows and reddens with the danger. It is faint outside `reach`, if there is any.
    pub(super) fn paint(&self, view: &View, reach: &BTreeSet<Square>, canvas: &mut Canvas) {
        for (&at, risk) in self.risks.iter().filter(|(at, _)| !view.occupancy.is_occupied(**at)) {
            let severity = (risk.kill + WOUND_SHARE * (risk.wound - risk.kill)) as f32;
            let (size, colour) = match severity {
                ..0.15 => (7.0, AMBER),
                ..0.35 => (14.0, AMBER),
                ..0.55 => (22.0, AMBER),
                ..0.75 => (30.0, RED),
                ..0.9 => (38.0, RED),
                _ => (46.0, RED),
            };
            let opacity = if reach.is_empty() || reach.contains(&at) { 0.4 } else { 0.035 };
            canvas.put(Depth::Pieces, Mark::block(centre_of(at)).sized(size).tinted(colour.with_alpha(opacity)));
        }
    }
}

/// One of the viewer's salvagers, and its chance to fall where it stands.
pub struct Exposure {
    pub at: Square,
    pub chance: f64,
}

impl Exposure {
    /// Of each that could be struck, the worst first.
    pub fn of_the_team(view: &View) -> Vec<Self> {
        let team: Vec<_> = view.own().filter(|figure| figure.side.is_team()).collect();
        let threats = view.threats(|foe| team.iter().any(|own| own.at.distance(foe) <= FURTHEST));
        let mut exposures = Vec::new();
        for figure in team {
            let in_range = threats.iter().filter(|threat| threat.foe().at.distance(figure.at) <= threat.range());
            let risk = Risk::new(view, in_range, figure).at(figure.at);
            exposures.extend(risk.map(|risk| Self { at: figure.at, chance: risk.kill }));
        }
        exposures.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        exposures
    }

    /// The first is filled in. The others are tagged only if `shows_all`.
    pub(super) fn paint(exposures: &[Self], shows_all: bool, camera: &BoardCamera, canvas: &mut Canvas) {
        let size = Vec2::new(camera.in_world(30.0), camera.in_world(13.0));
        for (rank, Self { at, chance }) in exposures.iter().enumerate() {
            let is_worst = rank == 0 && *chance >= WORTH_A_WARNING;
            // Further out, a tag is wider than a square, and would cover the next.
            if !is_worst && (!shows_all || size.x > SQUARE) {
                continue;
            }
            let place = centre_of(*at) + TAG_PLACE;
            let ground = if is_worst { RED.darker(0.12) } else { SPACE.with_alpha(0.9) };
            canvas.put(Depth::Marks, Mark::block(place).shaped(size).tinted(ground));
            canvas.write(
                say!(percentage, share = (100.0 * chance).round().clamp(1.0, 99.0) as i32),
                place,
                0.0,
                if is_worst { INK } else { RED },
            );
            if is_worst {
                canvas.put(
                    Depth::Ground,
                    Mark::new("effects/glow", centre_of(*at)).sized(96.0).tinted(RED.with_alpha(0.2)),
                );
            }
        }
    }
}
