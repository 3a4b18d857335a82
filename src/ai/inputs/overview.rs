//! The battle at a glance, and the stance of a squad.

use super::{flag, rooted, scaled};
use crate::ai::perception::situation::Situation;
use crate::ai::stance::Stance;
use crate::battle::{Figure, Turn, View};
use crate::content::Side;

inputs! {
    Overview {
        round,
        /// The share of the rounds that has gone.
        time,
        /// Points aboard, against a team's allowance, and this side's share of them all.
        own_points,
        foe_points,
        odds,
        /// The share of each that has yet to act.
        own_ready,
        foes_ready,
        has_initiative,
        blips,
        nests,
        counters,
        /// Counters banked or carried, by this team or, for the defender, by any.
        counters_taken,
        /// Victory points over the best rival.
        lead,
        is_defender,
        is_last_stand,
        is_race,
        has_defenders,
        has_alien_doors,
        may_pull_out,
        objectives,
        has_countdown,
        is_alarm_due,
        has_rescue_come,
    }
}

impl Overview {
    pub fn of(situation: &Situation) -> Self {
        let view = situation.view;
        let progress = &view.progress;
        let is_ready = |figure: &&Figure| figure.turn == Turn::Ready;
        let own = points(situation.own());
        let seen = points(situation.enemies());
        let foes = seen + situation.points_of_blips();
        let allowance = view.level.team_points.max(1);
        let taken = |team| counters_taken(view, team);
        let taken = if view.side.is_team() { taken(view.side) } else { view.level.team_sides().map(taken).sum() };
        Self {
            round: scaled(progress.round, 12),
            time: scaled(progress.round, view.level.rounds.max(1)),
            own_points: rooted(scaled(own, allowance)),
            foe_points: rooted(scaled(foes, allowance)),
            odds: scaled(own - foes, (own + foes).max(1)),
            own_ready: scaled(points(situation.own().filter(is_ready)), own.max(1)),
            foes_ready: scaled(points(situation.enemies().filter(is_ready)), seen.max(1)),
            has_initiative: flag(progress.initiative.first() == Some(&view.side)),
            blips: rooted(scaled(view.blips.len() as i32, 10)),
            nests: rooted(view.nests.len() as f32),
            counters: scaled(view.counters.len() as i32, view.level.counters.max(1) as i32),
            counters_taken: scaled(2 * taken, view.level.counters.max(1) as i32),
            lead: scaled(lead(view), 40),
            is_defender: flag(!view.side.is_team()),
            is_last_stand: flag(view.rules.holds_a_room),
            is_race: flag(view.rules.is_race),
            has_defenders: flag(situation.has_defenders),
            has_alien_doors: flag(view.rules.has_alien_doors),
            may_pull_out: flag(view.rules.pulls_out || view.rules.crews_last),
            objectives: rooted(view.open_objectives().count() as f32),
            has_countdown: flag(!progress.countdowns.is_empty()),
            is_alarm_due: flag(progress.alarm.as_ref().is_some_and(|alarm| alarm.round <= progress.round + 1)),
            has_rescue_come: flag(progress.rescue.is_some()),
        }
    }
}

fn points<'a>(figures: impl Iterator<Item = &'a Figure>) -> i32 {
    figures.map(|figure| figure.points).sum()
}

fn counters_taken(view: &View, team: Side) -> i32 {
    let carried: usize = view.figures.iter().filter(|one| one.side == team).map(|one| one.counters.len()).sum();
    (carried + view.progress.banked.get(&team).unwrap_or(&0)) as i32
}

/// Victory points scored, and half of those carried.
pub fn holdings(view: &View, team: Side) -> i32 {
    let carried: i32 = view.figures.iter().filter(|one| one.side == team).flat_map(|one| &one.counters).sum();
    view.progress.score.get(&team).unwrap_or(&0) + carried / 2
}

fn lead(view: &View) -> i32 {
    if !view.rules.is_race {
        return 0;
    }
    let rivals = view.level.team_sides().filter(|&team| team != view.side);
    holdings(view, view.side) - rivals.map(|rival| holdings(view, rival)).max().unwrap_or(0)
}

inputs! {
    /// The usual stance is none of these.
    StanceInputs {
        storm,
        raid,
        hold_back,
        ambush,
        hunt,
        barrage,
    }
}

impl StanceInputs {
    pub fn of(stance: Stance) -> Self {
        Self {
            storm: flag(stance == Stance::Storm),
            raid: flag(stance == Stance::Raid),
            hold_back: flag(stance == Stance::HoldBack),
            ambush: flag(stance == Stance::Ambush),
            hunt: flag(stance == Stance::Hunt),
            barrage: flag(stance == Stance::Barrage),
        }
    }
}
