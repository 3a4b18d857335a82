//! Some figures of one side, as they stand against their enemies.

use crate::ai::inputs::actor::ordnance;
use crate::ai::inputs::landmarks::{FAR_OFF, Landmark, Landmarks};
use crate::ai::inputs::{inputs, rooted, scaled};
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::reach;
use crate::ai::weights;
use crate::battle::{Cause, Figure, Turn, View, cost, full_wounds, gun_of, next_ap, toughness};

inputs! {
    /// Strength is points, less for wounds, against a team's allowance.
    Force {
        strength,
        strength_root,
        bodies,
        toughness,
        /// The strength that has yet to act, that is still a blip, and that the enemy sees.
        ready,
        hidden,
        seen,
        /// The strength that could attack in its next activation: at all, before the round ends, and with AP to spare.
        strikers,
        ready_strikers,
        close_strikers,
        /// The strength within so many steps of an enemy.
        within_4,
        within_9,
        within_16,
        least_steps_to_enemy,
        /// The strength near the enemy that touches a friend.
        bunched,
        spread,
        /// Shots banked on watch near the enemy.
        watch_shots,
        ordnance,
        /// The uses that could burn a nest, and the least steps for one of them to get to it.
        nest_burners,
        least_steps_to_burn,
        least_steps_to_counters,
        least_steps_to_objective,
        /// Steps to the way out: on average, and for the counters and things that are carried.
        steps_out,
        steps_to_bank,
        counters,
        loot,
        things,
        /// The wounds left to those who are to be killed or kept alive, and their least steps from an enemy.
        prize_wounds,
        prize_steps,
    }
}

/// A figure of the force, and what several inputs need of it.
struct Member<'a> {
    figure: &'a Figure,
    strength: f32,
    to_enemy: i32,
    /// The AP that it would have to spare on attacking.
    margin: i32,
}

fn strength(view: &View, figure: &Figure) -> f32 {
    let health = figure.wounds as f32 / full_wounds(view.kind(figure), figure.fate_points) as f32;
    figure.points as f32 * (0.4 + 0.6 * health) / view.level.team_points.max(1) as f32
}

fn least(steps: impl Iterator<Item = i32>) -> f32 {
    rooted(scaled(steps.min().unwrap_or(FAR_OFF), 20))
}

fn mean(steps: impl Iterator<Item = i32>) -> f32 {
    let steps: Vec<_> = steps.collect();
    scaled(steps.iter().sum(), 20 * steps.len().max(1) as i32)
}

impl Force {
    pub fn of<'a>(situation: &Situation, figures: &[&'a Figure], enemies: &Landmark, landmarks: &Landmarks) -> Self {
        if figures.is_empty() {
            return Self::default();
        }
        let view = situation.view;
        let level = &view.level;
        let member = |figure: &&'a Figure| {
            let to_enemy = enemies.steps(figure.at);
            let margin = reach(view, figure, next_ap(level, figure)) - to_enemy;
            Member { figure, strength: strength(view, figure), to_enemy, margin }
        };
        let members: Vec<_> = figures.iter().map(member).collect();
        let total = |is_counted: &dyn Fn(&Member) -> bool| {
            rooted(members.iter().filter(|one| is_counted(one)).map(|one| one.strength).sum())
        };
        let is_ready = |one: &Member| one.figure.turn == Turn::Ready;
        let is_near = |one: &Member| one.to_enemy <= weights::GATHER_RANGE;
        let occupancy = &view.occupancy;
        let watchers = members.iter().filter(|one| one.figure.watching && is_near(one)).map(|one| one.figure);
        let shots = watchers.filter(|one| gun_of(level, one).is_ok()).map(|one| one.ap / cost::watch(level, one));
        let prizes = || members.iter().filter(|one| view.is_quarry(one.figure.id) || view.is_ward(one.figure.id));
        let count = figures.len() as i32;
        Self {
            strength: members.iter().map(|one| one.strength).sum::<f32>().min(3.0),
            strength_root: total(&|_| true),
            bodies: rooted(scaled(count * 40, level.team_points.max(1))),
            toughness: scaled(figures.iter().map(|one| toughness(level, one, Cause::Shot) - 6).sum(), 4 * count),
            ready: total(&is_ready),
            hidden: total(&|one| one.figure.blip),
            seen: total(&|one| !one.figure.blip && occupancy.sees_another_side(one.figure.at, one.figure.side)),
            strikers: total(&|one| one.margin >= 0),
            ready_strikers: total(&|one| one.margin >= 0 && is_ready(one)),
            close_strikers: total(&|one| one.margin >= 3),
            within_4: total(&|one| one.to_enemy <= 4),
            within_9: total(&|one| one.to_enemy <= 9),
            within_16: total(&|one| one.to_enemy <= 16),
            least_steps_to_enemy: least(members.iter().map(|one| one.to_enemy)),
            bunched: total(&|one| is_near(one) && occupancy.count_near(one.figure.at, 1, one.figure.side) > 1),
            spread: spread(figures),
            watch_shots: rooted(scaled(shots.sum(), 6)),
            ordnance: rooted(scaled(figures.iter().map(|one| ordnance(situation, one)).sum(), 6)),
            prize_wounds: scaled(prizes().map(|one| one.figure.wounds).sum(), 3),
            prize_steps: least(prizes().map(|one| one.to_enemy)),
            ..Self::errands(view, figures, landmarks)
        }
    }

    /// The inputs that tell how far on it is with what a team has come for.
    fn errands(view: &View, figures: &[&Figure], landmarks: &Landmarks) -> Self {
        let all = || figures.iter().copied();
        let steps = |landmark: &Landmark| least(all().map(|one| landmark.steps(one.at)));
        let burners = all().filter(|one| view.is_burner(one));
        let uses =
            all().flat_map(Figure::arms).filter(|arm| view.burns_a_nest(arm.id)).map(|arm| arm.uses.unwrap_or(4));
        let carriers = all().filter(|one| !one.counters.is_empty() || view.has_thing(one));
        Self {
            nest_burners: rooted(scaled(uses.sum(), 6)),
            least_steps_to_burn: least(burners.map(|one| landmarks.nests.steps(one.at))),
            least_steps_to_counters: steps(&landmarks.counters),
            least_steps_to_objective: steps(&landmarks.objectives),
            steps_out: mean(all().map(|one| landmarks.way_out.steps(one.at))),
            steps_to_bank: mean(carriers.map(|one| landmarks.way_out.steps(one.at))),
            counters: scaled(2 * all().flat_map(|one| &one.counters).count() as i32, view.level.counters.max(1) as i32),
            loot: scaled(all().flat_map(|one| &one.counters).sum(), 40),
            things: scaled(all().filter(|one| view.has_thing(one)).count() as i32, 1),
            ..Self::default()
        }
    }
}

/// The mean distance from each figure to the first few.
fn spread(figures: &[&Figure]) -> f32 {
    let few = &figures[..figures.len().min(weights::MOST_WEIGHED / 2)];
    let gaps = figures.iter().flat_map(|one| few.iter().map(|other| one.at.distance(other.at).min(20)));
    scaled(gaps.sum(), (6 * figures.len() * few.len()) as i32)
}
