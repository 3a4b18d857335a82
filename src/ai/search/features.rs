//! What the judge looks at: a few numbers about one team's position at the start of a round. Each is near 1 in size.

use strum::{Display, VariantArray};

use crate::ai::perception::map_cache;
use crate::ai::perception::maps::distances;
use crate::ai::team::errands::goals;
use crate::battle::{Battle, Figure, View, full_wounds, gun_of, hits_to_break};
use crate::board::Square;
use crate::content::{DoorState, Side};

#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    /// Always 1.
    Bias,
    /// The team's points, less for wounds, as a share of its allowance; and the root of that, as the last few matter most.
    Strength,
    StrengthRoot,
    Bodies,
    /// The shots that it has banked on watch.
    WatchShots,
    /// The root of the uses left that could burn a nest, or be thrown.
    Ordnance,
    /// How far its members stand from their middle.
    Spread,
    /// The defenders' points on the same scale: all of them, and those within 4, 8 and 16 steps of a salvager.
    Defenders,
    DefendersWithin4,
    DefendersWithin8,
    DefendersWithin16,
    /// Those that a salvager can see.
    DefendersInSight,
    /// Those within 8 steps, against the team's strength.
    Pressure,
    /// Whether the team moves first, and that times each of the two above that it bears on.
    Initiative,
    InitiativeWithin4,
    InitiativeInSight,
    /// Steps to the team's goals: on average, and for the nearest of its members.
    StepsToGo,
    LeastStepsToGo,
    /// Nests and objectives that are left.
    Tasks,
    /// Counters, as a share of all there are.
    Carried,
    Banked,
    /// The hits that it would take to break every welded door.
    Welds,
    /// The share of the rounds that has gone, and that times strength.
    Time,
    TimeAndStrength,
    /// Against the best rival: points scored or carried, and strength.
    Lead,
    StrengthLead,
}

pub type Features = [f64; Feature::VARIANTS.len()];

fn worth(view: &View, figure: &Figure) -> f64 {
    let health = f64::from(figure.wounds) / f64::from(full_wounds(view.kind(figure), figure.fate_points));
    f64::from(figure.points) * (0.4 + 0.6 * health) / f64::from(view.level.team_points)
}

fn strength_of(view: &View, side: Side) -> f64 {
    view.figures.iter().filter(|one| one.side == side).map(|one| worth(view, one)).sum()
}

fn defenders(view: &View, is_counted: impl Fn(&Figure) -> bool) -> f64 {
    let counted = view.figures.iter().filter(|one| !one.side.is_team() && is_counted(one));
    libm::log1p(counted.map(|one| worth(view, one)).sum())
}

fn steps_to_go(view: &View, figure: &Figure) -> f64 {
    let steps = distances(view, &goals(view, figure), false).at(figure.at);
    f64::from(steps.min(60)) / 30.0
}

/// Points scored, and half of those carried.
fn holdings(view: &View, side: Side) -> f64 {
    let carried: i32 = view.figures.iter().filter(|one| one.side == side).flat_map(|one| &one.counters).sum();
    f64::from(view.progress.score.get(&side).unwrap_or(&0) + carried / 2) / 40.0
}

/// Over the best rival.
fn lead(view: &View, team: Side, measure: fn(&View, Side) -> f64) -> f64 {
    let rivals = view.level.team_sides().filter(|&rival| rival != team);
    rivals.map(|rival| measure(view, team) - measure(view, rival)).reduce(f64::min).unwrap_or(0.0)
}

fn watch_shots(view: &View) -> f64 {
    let watchers = view.own().filter(|one| one.watching && gun_of(&view.level, one).is_ok());
    watchers.map(|one| f64::from(one.ap / 2)).sum()
}

fn uses_left(view: &View) -> f64 {
    view.own().flat_map(|one| one.arms()).filter_map(|arm| arm.uses).map(f64::from).sum()
}

/// From each square to each of the first few.
fn total_distance(squares: &[Square]) -> f64 {
    squares.iter().flat_map(|one| squares.iter().take(12).map(|other| f64::from(one.distance(*other).min(20)))).sum()
}

fn hits_to_break_welds(view: &View) -> f64 {
    let welded = view.doors.iter().filter(|door| door.state == DoorState::Welded);
    welded.map(|door| f64::from(hits_to_break(door.state) - door.hits)).sum()
}

/// The battle is one that was imagined, or one played for training, so looking at its blips tells no secret.
pub fn of(battle: &Battle, team: Side) -> Features {
    let view = &*battle.view(team);
    let whole = &*battle.view(battle.level().sides().last().unwrap_or(team));
    map_cache::catch_up(view);
    let level = &view.level;
    let own: Vec<_> = view.own().collect();
    let strength = strength_of(view, team);
    let count = own.len().max(1) as f64;

    let squares: Vec<_> = own.iter().map(|figure| figure.at).collect();
    let from_team = distances(view, &squares, false);
    let within = [4, 8, 16].map(|steps| defenders(whole, |one| from_team.is_within(one.at, steps)));
    let in_sight = defenders(whole, |one| !one.blip && view.occupancy.sees_another_side(one.at, one.side));
    let to_go: Vec<_> = own.iter().map(|figure| steps_to_go(view, figure)).collect();
    let first = f64::from(view.progress.initiative.first() == Some(&team));
    let time = f64::from(view.progress.round) / f64::from(level.rounds);
    let counters = level.counters.max(1) as f64;

    std::array::from_fn(|index| match Feature::VARIANTS[index] {
        Feature::Bias => 1.0,
        Feature::Strength => strength,
        Feature::StrengthRoot => strength.sqrt(),
        Feature::Bodies => own.len() as f64 * 40.0 / f64::from(level.team_points),
        Feature::WatchShots => watch_shots(view) / 10.0,
        Feature::Ordnance => uses_left(view).sqrt() / 3.0,
        Feature::Spread => total_distance(&squares) / count / count.min(12.0) / 5.0,
        Feature::Defenders => defenders(whole, |_| true),
        Feature::DefendersWithin4 => within[0],
        Feature::DefendersWithin8 => within[1],
        Feature::DefendersWithin16 => within[2],
        Feature::DefendersInSight => in_sight,
        Feature::Pressure => (within[1] / (strength + 0.2)).min(3.0),
        Feature::Initiative => first,
        Feature::InitiativeWithin4 => first * within[0],
        Feature::InitiativeInSight => first * in_sight,
        Feature::StepsToGo => to_go.iter().sum::<f64>() / count,
        Feature::LeastStepsToGo => to_go.iter().copied().reduce(f64::min).unwrap_or(0.0).sqrt(),
        Feature::Tasks => (view.nests.len() + view.open_objectives().count()).min(4) as f64,
        Feature::Carried => own.iter().map(|one| one.counters.len()).sum::<usize>() as f64 / counters,
        Feature::Banked => *view.progress.banked.get(&team).unwrap_or(&0) as f64 / counters,
        Feature::Welds => hits_to_break_welds(view).min(16.0) / 8.0,
        Feature::Time => time,
        Feature::TimeAndStrength => time * strength,
        Feature::Lead => lead(view, team, holdings),
        Feature::StrengthLead => lead(view, team, strength_of),
    })
}
