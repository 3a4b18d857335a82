//! A whole position between activations, as one side sees it, and the judge that says how well that side stands.

pub mod force;

use self::force::Force;
use super::inputs::landmarks::{FAR_OFF, Landmark, Landmarks};
use super::inputs::overview::{Overview, holdings};
use super::inputs::{bounded, flag, inputs, rooted, scaled};
use super::network::{Head, Networks};
use super::orders_so_far::OrdersSoFar;
use super::perception::map_cache;
use super::perception::situation::Situation;
use super::skill::Skill;
use super::team::mission;
use super::weights;
use crate::battle::{Figure, View, defender_limit, hits_to_break};
use crate::content::Side;

inputs! {
    /// What belongs to no one force.
    Standing {
        always,
        is_own_turn,
        /// The other sides are played by scripts, which are weaker.
        faces_scripts,
        /// Up to twelve.
        rounds_left,
        defender_activations_left,
        /// Points that hatch in a round, that the alarm will bring, and that wait in reserve.
        hatching,
        alarm,
        reserves,
        burnt_nests,
        /// The hits that it would take to break every welded door.
        welds,
        /// The fallen who could be patched up.
        own_patients,
        other_patients,
        /// Counters and victory points: this team's, and the best rival's.
        banked,
        score,
        rival_banked,
        rival_score,
        teams,
        objectives_met,
        countdown,
        /// The share that has got out, of those who must.
        escaped,
        /// Steps to where the script would send this team: on average, and the least.
        steps_to_go,
        least_steps_to_go,
    }
}

pub fn names() -> Vec<String> {
    let forces = ["own", "foes", "rival"].map(Force::names);
    [Overview::names("battle"), Standing::names("standing"), forces.concat()].concat()
}

/// In the order of `names`. A team's foes are the defenders, and the defender's are all the teams.
pub fn inputs(situation: &Situation, faces_scripts: bool) -> Vec<f32> {
    let view = situation.view;
    let rival = best_rival(view);
    let own: Vec<_> = situation.own().collect();
    let others = situation.foes_on(|_| true);
    let those = |is_chosen: &dyn Fn(Side) -> bool| -> Vec<&Figure> {
        others.iter().copied().filter(|other| is_chosen(other.side)).collect()
    };
    let from_own = Landmark::at(view, &own.iter().map(|figure| figure.at).collect::<Vec<_>>());
    let from_others = Landmark::at(view, &situation.hostile_squares());
    let mut landmarks = Landmarks::of(view);

    let mut values = Vec::new();
    Overview::of(situation).write(&mut values);
    Standing { faces_scripts: flag(faces_scripts), ..Standing::of(situation, rival) }.write(&mut values);
    Force::of(situation, &own, &from_others, &landmarks).write(&mut values);
    let foes = those(&|side| side.is_team() != view.side.is_team());
    Force::of(situation, &foes, &from_own, &landmarks).write(&mut values);
    if let Some(rival) = rival {
        landmarks.way_out = Landmark::at(view, view.way_out(rival));
    }
    Force::of(situation, &those(&|side| Some(side) == rival), &from_own, &landmarks).write(&mut values);
    values
}

/// As `inputs`, outside any decision.
pub fn inputs_of(view: &View, faces_scripts: bool) -> Vec<f32> {
    map_cache::catch_up(view);
    let so_far = OrdersSoFar::default();
    let weights = Skill::Hard.weights(view);
    inputs(&Situation::new(view, &so_far, &weights), faces_scripts)
}

/// What one of the judge's two networks makes of those inputs.
pub fn judge(networks: &Networks, head: Head, inputs: &[f32]) -> f32 {
    let network = &networks[head];
    network.rate(network.prepare(&[]), inputs)
}

pub fn chance_of_winning(networks: &Networks, inputs: &[f32]) -> f32 {
    1.0 / (1.0 + libm::expf(-judge(networks, Head::Odds, inputs)))
}

/// By what it has scored and carries, and then by what it has aboard.
fn best_rival(view: &View) -> Option<Side> {
    let aboard = |team| view.figures.iter().filter(|one| one.side == team).map(|one| one.points).sum::<i32>();
    let rivals = view.level.team_sides().filter(|&team| view.side.is_team() && team != view.side);
    rivals.max_by_key(|&team| 4 * holdings(view, team) + aboard(team))
}

impl Standing {
    fn of(situation: &Situation, rival: Option<Side>) -> Self {
        let view = situation.view;
        let level = &view.level;
        let progress = &view.progress;
        let allowance = level.team_points.max(1);
        let limit = defender_limit(view.rules, progress, view.figures.iter().map(|one| (one.side, one.squad)));
        let hatchling = f64::from(level.catalogue.kind(level.nest_kind).points);
        let welded = view.doors.iter().filter(|door| door.state.is_fast());
        let patients = view.lying().filter(|fallen| !fallen.patched).count() as i32;
        let own_patients = situation.patients().count() as i32;
        let team = if view.side.is_team() { view.side } else { Side::Team1 };
        let banked = |team| scaled(2 * *progress.banked.get(&team).unwrap_or(&0) as i32, level.counters.max(1) as i32);
        let score = |team| scaled(*progress.score.get(&team).unwrap_or(&0), 40);
        let to_go = steps_to_go(situation);
        Self {
            always: 1.0,
            is_own_turn: flag(progress.turn == Some(view.side)),
            faces_scripts: 0.0,
            rounds_left: scaled((level.rounds - progress.round).min(12), 8),
            defender_activations_left: scaled(
                limit.map_or(0, |all| all as i32 - progress.defender_activations as i32),
                2,
            ),
            hatching: bounded(
                4.0 * level.nest_dice.mean() * hatchling * view.nests.len() as f64 / f64::from(allowance),
            ),
            alarm: scaled(progress.alarm.as_ref().map_or(0, |alarm| 2 * alarm.points), allowance),
            reserves: scaled(view.reserves.iter().map(|one| one.points).sum(), allowance),
            burnt_nests: scaled(view.burnt_nests.len() as i32, 2),
            welds: scaled(welded.map(|door| hits_to_break(door.state) - door.hits).sum(), 8),
            own_patients: scaled(own_patients, 3),
            other_patients: scaled(patients - own_patients, 3),
            banked: banked(team),
            score: score(team),
            rival_banked: rival.map_or(0.0, banked),
            rival_score: rival.map_or(0.0, score),
            teams: scaled(level.teams as i32 - 1, 2),
            objectives_met: scaled(progress.objectives.iter().filter(|state| state.done).count() as i32, 2),
            countdown: scaled(progress.countdowns.iter().map(|countdown| countdown.rounds).min().unwrap_or(0), 6),
            escaped: progress.rescue.map_or(0.0, |rescue| scaled(rescue.escaped as i32, rescue.needed.max(1) as i32)),
            steps_to_go: scaled(to_go.iter().sum(), 20 * to_go.len().max(1) as i32),
            least_steps_to_go: rooted(scaled(to_go.iter().copied().min().unwrap_or(0), 20)),
        }
    }
}

/// For the first few of a team.
fn steps_to_go(situation: &Situation) -> Vec<i32> {
    let view = situation.view;
    let salvagers = situation.own().filter(|figure| figure.side.is_team()).take(weights::MOST_WEIGHED);
    let steps =
        |figure: &Figure| mission::destination(situation, figure).way(view, false).at_most(figure.at, 2 * FAR_OFF);
    salvagers.map(steps).collect()
}
