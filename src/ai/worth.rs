//! What the learned player plays for. Winning comes first, but lives and time count too, so that it learns no dull way to win.

use crate::battle::{Battle, Ending, Figure, Presence};
use crate::content::Side;

const WIN: f32 = 0.8;
const MARGIN: f32 = 0.2;
const ROUND: f32 = 0.012;
/// Racers would each wait for the other to come out. So a race's later rounds cost this much more.
const LATE_ROUND: f32 = 0.05;
const LATE_AFTER: i32 = 7;

/// About 0 to 1, for a battle that is over.
pub fn at_the_end(battle: &Battle, side: Side) -> f32 {
    let Some(outcome) = battle.outcome() else { return 0.0 };
    let view = battle.view(side);
    let is_on_the_clock = outcome.ending == Ending::RoundLimit && (!side.is_team() || view.rules.is_race);
    let result = match outcome.winner {
        Some(winner) if winner == side && !is_on_the_clock => 1.0,
        Some(winner) if winner != side => 0.0,
        _ => 0.5,
    };
    let is_counted = |team: Side| team == side || (team.is_team() && !side.is_team());
    let has_lived = |one: &&Figure| is_counted(one.side) && matches!(one.presence, Presence::Aboard | Presence::Left);
    let living: i32 = battle.snapshot().figures().iter().filter(has_lived).map(|one| one.points).sum();
    let allowance = view.level.team_points * view.level.team_sides().filter(|&team| is_counted(team)).count() as i32;
    let standing = (living as f32 / allowance.max(1) as f32).min(1.0);
    let time = battle.round() as f32 / view.level.rounds as f32;
    let margin = match side.is_team() {
        true if result > 0.0 => standing,
        false if view.rules.holds_a_room && result > 0.0 => 1.0 - time / 2.0,
        false => 1.0 - standing,
        // A team that loses gains nothing by having hidden, unless holding out was its job.
        true if view.rules.holds_a_room => time / 2.0,
        true => 0.0,
    };
    let rounds = if view.rules.holds_a_room { 0 } else { battle.round() };
    let late_rounds = if view.rules.is_race && side.is_team() { (rounds - LATE_AFTER).max(0) } else { 0 };
    WIN * result + MARGIN * margin - ROUND * rounds as f32 - LATE_ROUND * late_rounds as f32
}
