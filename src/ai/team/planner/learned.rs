//! The learned player's plan for an armed figure. Where the script keeps one use of each square, it is shown them all.

use super::{ApUse, FigurePlan, First, HitAndRun, Planner, Stop, in_full};
use crate::ai::best;
use crate::ai::inputs::deed::{Action, Deed};
use crate::ai::inputs::moves::{Intent, Moves};
use crate::ai::network::{Chooser, Head};
use crate::ai::perception::attacks::Attack;
use crate::ai::perception::situation::Situation;
use crate::ai::team::destination::Manner;
use crate::ai::team::ground::Ground;
use crate::ai::team::route::Route;
use crate::ai::thought::{Score, Thought};
use crate::ai::weights;
use crate::battle::{Figure, cost};

/// Side by side: each deed, and how it begins.
struct Listing<'v> {
    deeds: Vec<Deed<'v>>,
    firsts: Vec<Option<First<'v>>>,
}

pub fn plan(situation: &Situation, chooser: Chooser, figure: &Figure, route: &Route) -> Option<FigurePlan> {
    let planner = Planner::new(situation, figure, route);
    let ground = Ground::new(situation, figure, route);
    let stops = planner.stops();
    let hit_and_runs = planner.hit_and_runs(&stops);
    let room = 2 * weights::USUAL_REACH;
    let mut listing = Listing { deeds: Vec::with_capacity(room), firsts: Vec::with_capacity(room) };
    let mut placed = figure.clone();
    for stop in &stops {
        let ground_score = ground.score(&planner.occupancy, stop.at);
        placed.at = stop.at;
        placed.ap = stop.ap;
        placed.down = figure.down && stop.at == figure.at;
        let standing = planner.ending_score(&placed, &ground_score);
        planner.list(&placed, stop, &standing, &hit_and_runs, &mut listing);
        if planner.weighs_ducking() && !placed.down && stop.ap > 0 && standing.reply < 0.0 {
            placed.ap -= cost::STANCE;
            placed.down = true;
            let ducked = planner.ending_score(&placed, &ground_score);
            if ducked.reply > standing.reply {
                planner.list(&placed, stop, &ducked, &hit_and_runs, &mut listing);
            }
        }
    }

    let manner = route.destination.manner;
    let intent = match manner {
        Manner::Assault => Intent::Attack,
        Manner::Sweep => Intent::Advance,
        Manner::Run => Intent::Errand,
        Manner::Hold => Intent::Hold,
    };
    let moves = Moves::new(situation, figure, Head::Soldier, intent, route.way.at(figure.at));
    let weighed = moves.weigh(chooser, &listing.deeds)?;
    Some(FigurePlan {
        score: listing.deeds[weighed.chosen].score,
        order: listing.firsts[weighed.chosen].map(|first| planner.order(first)),
        thought: Thought { purpose: manner.purpose(), options: weighed.squares },
    })
}

impl Planner<'_> {
    /// Every way to come to be `placed` on a stop. Whatever AP the stop has beyond those are kept for ducking.
    fn list<'v>(
        &self,
        placed: &Figure,
        stop: &'v Stop,
        ending: &Score,
        hit_and_runs: &[HitAndRun<'v>],
        listing: &mut Listing<'v>,
    ) {
        let at = stop.at;
        let ducking_ap = stop.ap - placed.ap;
        let mut add = |ap_use: ApUse<'v>, action, ap_left, moves_on| {
            let score = in_full(ap_use.score, ending);
            listing.deeds.push(Deed { at, score, action, ap_left, moves_on, ducks: placed.down });
            listing.firsts.push(ap_use.first);
        };
        add(self.without_attack(placed, ducking_ap), Action::None, placed.ap, false);

        let ap_after = |run: &HitAndRun| run.attack.spare_ap - run.steps[at] - ducking_ap;
        let runs = hit_and_runs.iter().filter(|run| run.attack.from != at && ap_after(run) >= 0);
        if let Some((_, run)) = best(runs.map(|run| (run.attack.ap_use.score.total(), run))) {
            add(run.attack.ap_use, Action::Order(run.attack.order), ap_after(run), true);
        }
        if ducking_ap == 0
            && let Some(opening) = self.through_door(placed)
        {
            add(opening, Action::Door, placed.ap, false);
        }
        if stop.volley.is_empty() {
            return;
        }
        // It chooses its target once it has arrived.
        let blows: Vec<&Attack> =
            if at == self.figure.at { stop.volley.blows().collect() } else { stop.volley.strongest_blows().collect() };
        for (worth, attack) in stop.volley.openers(placed.ap, blows.into_iter()) {
            let ap_use = self.attack_from(at, worth, First::Attack(&attack.order));
            add(ap_use, Action::Order(&attack.order), placed.ap - attack.ap, false);
        }
    }
}
