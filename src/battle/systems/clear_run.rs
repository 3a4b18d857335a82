//! Which salvagers nothing could stop from walking home.

use super::prospects::{Chance, Prospects};
use crate::battle::state::{EventState, Referee};
use crate::battle::{Figure, Presence, is_fixed, needs_air};
use crate::board::{Grid, Square};
use crate::content::{Side, Trigger};

/// How many steps nearer to home than any enemy a runner must be.
const HEAD_START: i32 = 4;
/// What a runner can count on, doors and all.
const STEPS_A_ROUND: i32 = 5;

pub struct Runners {
    pub team: Side,
    /// The squares of its way out.
    pub home: Vec<Square>,
    pub figures: Vec<Figure>,
}

impl Runners {
    pub fn of(team: Side, referee: &Referee) -> Self {
        let level = &referee.level;
        let deck = &level.deck;
        let entry = level.exit().or(referee.progress.entries.get(&team).copied());
        let home = entry.map_or(Vec::new(), |entry| deck.entries()[entry].clone());
        let from_home = deck.steps_from(home.iter().copied());
        let enemies = referee.figures.aboard_in_any_order().filter(|one| one.side != team).map(|one| one.at);
        let marks = referee.progress.alarm.iter().flat_map(|alarm| alarm.at.iter().copied());
        let nearest = enemies.chain(marks).chain(referee.pieces.living_nests()).map(|at| from_home[at]).min();

        let ways = [false, true].map(|breathes| safe_ways(&home, breathes, referee));
        let is_clear = |runner: &&Figure| {
            let way = &ways[usize::from(needs_air(level, runner))];
            runner.side == team
                && !is_fixed(level, runner)
                && !referee.occupancy.sees_another_side(runner.at, team)
                && nearest.is_none_or(|nearest| way[runner.at] + HEAD_START <= nearest)
                && way.path_to(runner.at).is_some_and(|path| is_untroubled(&path, referee))
        };
        let figures = referee.figures.with(Presence::Aboard).filter(is_clear).cloned().collect();
        Self { team, home, figures }
    }
}

/// Steps from home, past no barred door and, for one that breathes, no gas or vacuum.
fn safe_ways(home: &[Square], breathes: bool, referee: &Referee) -> Grid<i32> {
    let deck = &referee.level.deck;
    let is_barred = |at| deck.door_at(at).is_some_and(|door| referee.occupancy.is_barred(door));
    let is_deadly = |at| referee.hazards.has_gas(at) || referee.hazards.airless_from(&referee.level, at).is_some();
    let is_safe = |at| deck.tile(at).is_walkable() && !is_barred(at) && !(breathes && is_deadly(at));
    deck.flood(home.iter().copied(), |at| is_safe(at).then_some(1))
}

/// Whether this walk would be over before the battle is, and before any of the level's events made trouble.
fn is_untroubled(path: &[Square], referee: &Referee) -> bool {
    let deck = &referee.level.deck;
    let home_in = referee.progress.round + path.len() as i32 / STEPS_A_ROUND + 1;
    let mut prospects = Prospects::new(referee);
    let mut troubles = referee.script.events.iter().enumerate().filter(|(_, pending)| pending.is_trouble());
    let is_met = troubles.any(|(index, pending)| {
        let prospect = prospects.of_event(index);
        match (pending.stage, &pending.trigger) {
            (EventState::Waiting, &Trigger::Enter(room)) => {
                path.iter().any(|&at| deck.section_at(at) == deck.section_at(room))
            }
            (EventState::Waiting, Trigger::After(_)) => prospect.chance > Chance::Never && prospect.round <= home_in,
            _ => prospect.chance == Chance::Certain && prospect.round <= home_in,
        }
    });
    home_in <= referee.level.rounds && !is_met
}
