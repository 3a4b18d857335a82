//! The rules as systems, a file to a mechanic. Each step of the queue runs one.

mod abilities;
mod air;
mod alarm;
mod arrivals;
mod belongings;
mod blasts;
mod blips;
mod clear_run;
mod concession;
mod conclusion;
mod contests;
mod deployment;
mod doors;
mod effects;
mod fallen;
mod fate;
mod gas;
mod movement;
mod nests;
mod objectives;
pub(super) mod outlook;
mod prospects;
mod script;
mod shooting;
mod turns;
mod victory;
mod watch;
mod wounds;

use std::any::{Any, TypeId};

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use super::log::Log;
use super::state::Referee;
use super::steps::{Step, Steps};
use super::{Choice, Event, Ruleset, Victory};

fn tell(In(events): In<Vec<Event>>, mut referee: Referee) {
    for event in events {
        referee.tell(event);
    }
}

/// Each system, made when a step first calls for it. `World::run_system_cached` would do, at three times the cost.
#[derive(Default)]
pub(super) struct Systems(FxHashMap<TypeId, Box<dyn Any + Send + Sync>>);

impl Systems {
    fn run<I: SystemInput + 'static, M, S: IntoSystem<I, (), M> + 'static>(
        &mut self,
        system: S,
        input: I::Inner<'_>,
        world: &mut World,
    ) {
        let made = self.0.entry(TypeId::of::<S>()).or_insert_with(|| {
            let mut system = IntoSystem::into_system(system);
            system.initialize(world);
            Box::new(system)
        });
        let system: &mut S::System = made.downcast_mut().expect("each is kept under its own type");
        system.run(input, world).expect("the world holds all that the rules need");
    }
}

#[expect(clippy::too_many_lines, reason = "one flat match over every step")]
pub(super) fn run(step: Step, systems: &mut Systems, world: &mut World) {
    macro_rules! run {
        ($system:path) => {
            systems.run($system, (), world)
        };
        ($system:path, $input:expr) => {
            systems.run($system, $input, world)
        };
    }
    match step {
        Step::AskRoom => run!(deployment::ask_room),
        Step::AskWeld { room, left } => run!(deployment::ask_weld, (room, left)),
        Step::AskNest => run!(deployment::ask_nest),
        Step::AskDeployment => run!(deployment::ask_deployment),
        Step::Answer(Choice::Hold { at }) => run!(deployment::hold_room, at),
        Step::Answer(choice @ Choice::Weld { .. }) => run!(deployment::weld, choice),
        Step::Answer(Choice::Nest { at }) => run!(tell, vec![Event::NestPlaced { at, from: None }]),
        Step::Answer(Choice::Deploy { at }) => run!(deployment::deploy, at),
        Step::Answer(Choice::Done) => {}
        Step::Answer(burn) => run!(fate::answer, burn),

        Step::Tell(events) => run!(tell, events),
        Step::StartRound => run!(turns::start_round),
        Step::RegrowNests => run!(nests::regrow),
        Step::Hatch => run!(nests::hatch),
        Step::Alarm => run!(alarm::advance),
        Step::Abilities => run!(abilities::each_round),
        Step::Perform(effect) => run!(effects::perform_step, effect),
        Step::Stagger(figure, impact) => run!(abilities::stagger, (figure, impact)),
        Step::Rescue => run!(arrivals::rescue),
        Step::Reserves => run!(arrivals::reserves),
        Step::RollToArrive(figure) => run!(arrivals::roll_to_arrive, figure),
        Step::Wave => run!(contests::wave),
        Step::Placed(figure) => run!(movement::placed, figure),
        Step::CheckScript(walker) => run!(script::set_off, walker),
        Step::FollowScript(by) => run!(script::follow, by),
        Step::UseConsole { figure, at } => run!(script::use_console, (figure, at)),
        Step::CountHolds => run!(objectives::count_holds),
        Step::Initiative => run!(turns::roll_initiative),
        Step::NextTurn => run!(turns::next_turn),
        Step::Activate(activating) => run!(turns::activate, activating),
        Step::EndActivation => run!(turns::end_activation),
        Step::Suffocate => run!(air::suffocate),
        Step::TendFallen => run!(fallen::tend),
        Step::Conclude => run!(conclusion::conclude),
        Step::SealDoors => run!(air::seal_doors),
        Step::LingeringGas => run!(gas::linger),
        Step::Judge { round_over: false } if world.resource::<Log>().is_judged => {}
        Step::Judge { round_over } => {
            match world.resource::<Ruleset>().victory {
                Victory::Expedition | Victory::Wall => run!(contests::judge, round_over),
                _ => run!(victory::judge, round_over),
            }
            world.resource_mut::<Log>().is_judged = !world.resource::<Steps>().has_pushed();
        }
        Step::Decree(verdict) => run!(victory::decree, verdict),
        Step::Concede(side) => run!(concession::concede, side),
        Step::Forfeit(side) => run!(concession::forfeit, side),
        Step::Withdraw(side) => run!(concession::withdraw, side),

        Step::Walk(walk) => run!(movement::walk, walk),

        Step::TechTest(test) => run!(doors::tech_test, test),
        Step::WorkDoor(change) => run!(doors::work, change),
        Step::StrikeDoor { figure, door } => run!(doors::strike, (figure, door)),
        Step::Shoot(shot) => run!(shooting::shoot, shot),
        Step::FireRound(round) => run!(shooting::fire_round, round),
        Step::Fight(round) => run!(shooting::fight, round),
        Step::Throw(attempt) => run!(blasts::throw, attempt),
        Step::Land(landing) => run!(blasts::land, landing),
        Step::Engulf(area) => run!(blasts::engulf, area),
        Step::ScorchNest(hit) => run!(nests::scorch, hit),
        Step::WearSuit(figure) => run!(air::wear_suit, figure),
        Step::TakeCounter(figure) => run!(belongings::take_counter, figure),

        Step::PatchUp { figure, target } => run!(fallen::patch_up, (figure, target)),
        Step::Bank(figure) => run!(belongings::bank, figure),
        Step::Leave(figure) => run!(belongings::leave, figure),
        Step::DropAll(figure) => run!(belongings::drop_all, figure),

        Step::Reveal(mover) => run!(blips::reveal_in_sight, mover),
        Step::React { actor, .. } if !watch::is_exposed(actor, world) => {}
        Step::React { actor, stepped } => run!(watch::react, (actor, stepped)),
        Step::WatchFire(chance) => run!(watch::fire, chance),
        Step::BreatheGas(figure) => run!(gas::breathe, figure),
        Step::Gassed(blow) => run!(gas::poison, blow),
        Step::Hit(blow) => run!(wounds::take_hit, blow),
        Step::Wound(blow) => run!(wounds::roll_to_wound, blow),
        Step::Suffer { blow, slain } => run!(wounds::suffer, (blow, slain)),
        Step::Settle { blow, grazed, slain } => run!(wounds::settle, (blow, grazed, slain)),
        Step::TestBreathingGear(blow) => run!(wounds::test_breathing_gear, blow),
        Step::Choke(figure) => run!(air::choke, figure),
        Step::Fall(fall) => run!(wounds::fall, fall),
        Step::Nerve(figure) => run!(wounds::test_nerve, figure),
        Step::Panic(figure) => run!(tell, vec![Event::Panicked { figure }]),
        Step::StrikeHull(shot) => run!(air::strike_hull, shot),
    }
}
