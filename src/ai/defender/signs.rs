//! What a hive's habits go by: a few numbers about one pack, and the salvagers in front of it.

use strum::{Display, VariantArray};

use super::mood::is_restless;
use crate::ai::activation::{Claim, reach};
use crate::ai::perception::maps::{Approach, distances};
use crate::ai::perception::situation::Situation;
use crate::ai::weights;
use crate::battle::{Figure, Turn, defender_limit, next_ap};
use crate::content::KindTrait;

/// The salvagers within this distance of the one nearest a pack are its front.
const FRONT: i32 = 4;
/// No more steps than this are told apart.
const FAR_OFF: i32 = 40;

/// Figures count in hundreds of points.
#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Sign {
    Always,
    /// The script's own score for the pack.
    Claim,
    /// The pack: all of it, and those that could strike once, three times, or next time; that are seen; that are large.
    Points,
    Strikers,
    #[strum(serialize = "maulers")]
    TripleStrikers,
    NextTime,
    Seen,
    Large,
    /// Its steps to the nearest salvager, and to a nest.
    Nearest,
    PackToNest,
    /// The rest of the hive: those that could yet strike this round, those that have gathered, and those far off.
    OtherStrikers,
    OthersNear,
    OthersFar,
    /// The front and the whole team, and those of each that have yet to act.
    Front,
    FrontReady,
    Team,
    TeamReady,
    /// The AP that the front has on watch.
    Shots,
    /// The team's steps to a nest.
    TeamToNest,
    /// The hive's activations that are left this round.
    ActivationsLeft,
    Round,
    /// Whether this is a round in which it tires of waiting.
    Restless,
    /// Strikers, times each of the front's shots and those of it that have yet to act.
    IntoWatch,
    BeforeFront,
    /// Strikers and those that could strike next time, while a salvager has yet to act.
    StrikersEarly,
    NextTimeEarly,
}

pub type Signs = [f64; Sign::VARIANTS.len()];

fn hundreds<'a>(figures: impl Iterator<Item = &'a Figure>) -> f64 {
    f64::from(figures.map(|figure| figure.points).sum::<i32>()) / 100.0
}

/// Each is the logarithm of one more than its measure, as the first few of anything matter most.
pub fn of(situation: &Situation, claim: &Claim) -> Signs {
    let view = situation.view;
    let approach = Approach::new(view, situation.foe_squares(|_| true));
    let nests = distances(view, &view.nests.iter().map(|nest| nest.at).collect::<Vec<_>>(), false);
    let steps = |figure: &Figure, most: i32| {
        let way = approach.of(view, figure);
        if way.is_within(figure.at, most) { way.at(figure.at) } else { most + 1 }
    };
    let margin = |one: &Figure| reach(view, one, next_ap(&view.level, one)) - steps(one, weights::THREAT_RANGE);
    let is_near = |figure: &&Figure| steps(figure, weights::GATHER_RANGE) <= weights::GATHER_RANGE;
    let is_ready = |figure: &&Figure| figure.turn == Turn::Ready;
    let to_nest = |figures: &mut dyn Iterator<Item = &Figure>| {
        let near = figures.filter(|figure| nests.is_within(figure.at, FAR_OFF));
        f64::from(near.map(|figure| nests.at(figure.at)).min().unwrap_or(FAR_OFF))
    };

    let (pack, others): (Vec<_>, Vec<_>) = situation.own().partition(|figure| claim.members.contains(&figure.at));
    let pack = || pack.iter().copied();
    let others = || others.iter().copied();
    let foremost = pack().min_by_key(|figure| steps(figure, FAR_OFF));
    let prey = foremost.and_then(|one| situation.enemies().min_by_key(|foe| foe.at.steps_to(one.at)));
    let front = || situation.enemies().filter(|foe| prey.is_some_and(|prey| prey.at.distance(foe.at) <= FRONT));
    let limit = defender_limit(view.rules, &view.progress, view.figures.iter().map(|one| (one.side, one.squad)));

    let is_early = f64::from(situation.enemies().any(|foe| foe.turn == Turn::Ready));
    let strikers = hundreds(pack().filter(|one| margin(one) >= 0));
    let next_time = hundreds(pack().filter(|one| (-6..0).contains(&margin(one))));
    let shots = front().filter(|foe| foe.watching).map(|foe| f64::from(foe.ap)).sum();
    let measure = |sign| match sign {
        Sign::Always => 2.0,
        Sign::Claim => claim.score.total(),
        Sign::Points => hundreds(pack()),
        Sign::Strikers => strikers,
        Sign::TripleStrikers => hundreds(pack().filter(|one| margin(one) >= 2)),
        Sign::NextTime => next_time,
        Sign::Seen => hundreds(pack().filter(|one| view.occupancy.sees_another_side(one.at, one.side))),
        Sign::Large => hundreds(pack().filter(|one| view.kind(one).is(KindTrait::Large))),
        Sign::Nearest => foremost.map_or(0.0, |one| f64::from(steps(one, FAR_OFF))),
        Sign::PackToNest => to_nest(&mut pack()),
        Sign::OtherStrikers => hundreds(others().filter(is_ready).filter(|one| margin(one) >= 0)),
        Sign::OthersNear => hundreds(others().filter(is_near)),
        Sign::OthersFar => hundreds(others().filter(|one| !is_near(one))),
        Sign::Front => hundreds(front()),
        Sign::FrontReady => hundreds(front().filter(is_ready)),
        Sign::Team => hundreds(situation.enemies()),
        Sign::TeamReady => hundreds(situation.enemies().filter(is_ready)),
        Sign::Shots => shots,
        Sign::IntoWatch => strikers * shots / 8.0,
        Sign::BeforeFront => strikers * hundreds(front().filter(is_ready)),
        Sign::StrikersEarly => strikers * is_early,
        Sign::NextTimeEarly => next_time * is_early,
        Sign::TeamToNest => to_nest(&mut situation.enemies()),
        Sign::ActivationsLeft => {
            limit.map_or(9, |limit| limit.saturating_sub(view.progress.defender_activations).min(9)) as f64
        }
        Sign::Round => f64::from(view.progress.round),
        Sign::Restless => f64::from(is_restless(situation)),
    };
    std::array::from_fn(|index| libm::log1p(measure(Sign::VARIANTS[index]).max(0.0)))
}
