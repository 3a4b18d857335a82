//! How the game's things are put into words on screen.

use std::collections::BTreeMap;

use crate::battle::{COUNTER_VALUE, Cause, Ending, Figure, NEST_POINTS, RESCUE_ROUND, Raid, View, second_die};
use crate::content::{
    Catalogue, Goal, HiveTemperament, Kind, KindId, KindTrait, Level, Name, Objective, OnHit, Quality, Scenario, Side,
    Spawn, SquadId, Weapon, one, spelt, title,
};
use crate::save::{OfferFate, Player};

pub use crate::content::{count, sentence};

pub fn side_name(level: &Level, side: Side) -> &'static str {
    let is_native = matches!(level.scenario, Scenario::Inhabited | Scenario::Infested | Scenario::LastStand);
    let defender = level.defenders.first().map(|line| line.kind).filter(|_| level.town_battle.is_some() || !is_native);
    if let Some(party) = level.party(side) {
        return party.name.as_str();
    }
    if let Some(name) = level.side_names.get(&side) {
        return name.as_str();
    }
    match side {
        Side::Defender if defender.is_some_and(|kind| kind.as_str() == "scavvy") => "Scavvies",
        Side::Defender if defender.is_some_and(|kind| level.catalogue.kind(kind).is(KindTrait::Creature)) => "Vermin",
        Side::Defender if level.scenario == Scenario::Robot => "Robots",
        Side::Defender => "Aliens",
        _ if !level.is_race() => "Salvagers",
        Side::Team1 => "Circle team",
        Side::Team2 => "Triangle team",
        Side::Team3 => "Square team",
        Side::Team4 => "Diamond team",
    }
}

pub fn player_name(player: Player) -> String {
    if player.mind().is_some() { format!("AI, {player}") } else { "Person".into() }
}

pub fn squad_name(squad: SquadId) -> String {
    title(&squad.as_str().replace('#', " "))
}

/// An id as it reads within a sentence.
pub fn plain(id: impl ToString) -> String {
    spelt(&id.to_string())
}

/// The terminal's backticks, as quotation marks. `inside` rewrites what they hold.
pub fn requoted(words: &str, inside: impl Fn(&str) -> String) -> String {
    let parts = words.split('`').enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { format!("“{}”", inside(part)) } else { part.to_owned() }).collect()
}

/// Cut to at most `most` characters.
pub fn shortened(words: &str, most: usize) -> String {
    if words.chars().count() <= most { words.into() } else { words.chars().take(most - 1).chain(['…']).collect() }
}

/// Such as "2 cockroaches, 1 feeder".
pub fn muster(catalogue: &Catalogue, kinds: impl IntoIterator<Item = KindId>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    kinds.into_iter().for_each(|kind| *counts.entry(kind).or_default() += 1);
    counts.iter().map(|(&kind, &number)| count(number, &catalogue.kind_name(kind))).collect::<Vec<_>>().join(", ")
}

/// Such as "Ash, Birch and Cole".
pub fn listed(items: &[impl AsRef<str>]) -> String {
    match items {
        [] => String::new(),
        [only] => only.as_ref().into(),
        [rest @ .., last] => {
            format!("{} and {}", rest.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", "), last.as_ref())
        }
    }
}

/// Its name or, if it has none of its own, such as "a cockroach".
pub fn called(catalogue: &Catalogue, figure: &Figure) -> String {
    if is_nameless(catalogue, figure) { one(&catalogue.kind_name(figure.kind)) } else { figure.name.to_string() }
}

pub fn is_nameless(catalogue: &Catalogue, figure: &Figure) -> bool {
    figure.name.as_str() == catalogue.kind_title(figure.kind)
}

/// Such as "Shot by a robot".
pub fn cause_of_death(catalogue: &Catalogue, cause: Cause, killer: Option<&Figure>) -> String {
    manner_of_death(cause, killer.map(|killer| called(catalogue, killer)))
}

pub fn manner_of_death(cause: Cause, killer: Option<String>) -> String {
    let by = |word| killer.as_ref().map_or(String::new(), |killer| format!(" {word} {killer}"));
    match cause {
        Cause::Shot => format!("Shot{}", by("by")),
        Cause::Melee => format!("Struck down{}", by("by")),
        Cause::Blast => format!("Caught in a blast{}", by("from")),
        Cause::Gas => format!("Gassed{}", by("by")),
        Cause::Vacuum => "Caught in the vacuum".into(),
        Cause::AlienAir => "Choked on alien air".into(),
        Cause::Rout => "Cut down while running".into(),
    }
}

pub fn signed(amount: i32) -> String {
    format!("{amount:+}").replace('-', "−")
}

/// Never rounds a chance up to certain, or down to impossible.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        share if share < 1e-7 => "0%".into(),
        share if share < 0.1 => "<0.1%".into(),
        share if share < 9.95 => format!("{share:.1}%"),
        share if (99.5..100.0 - 1e-7).contains(&share) => ">99%".into(),
        share => format!("{share:.0}%"),
    }
}

/// The face or faces that a shot needs.
pub fn needed(face: i32) -> String {
    match face {
        ..=5 => format!("{face}+"),
        6 => "6".into(),
        9.. => "6, then 6".into(),
        _ => format!("6, then {}+", second_die(face)),
    }
}

/// A trooper is known by its quality alone, and average quality goes without saying.
pub fn rank(catalogue: &Catalogue, quality: Quality, kind: KindId) -> String {
    match (quality, kind.as_str()) {
        (Quality::Average, _) => catalogue.kind_title(kind),
        (quality, "trooper") => title(quality.into()),
        (quality, _) => format!("{} {}", title(quality.into()), catalogue.kind_name(kind)),
    }
}

/// Such as "Veteran · rifle".
pub fn role(catalogue: &Catalogue, figure: &Figure) -> String {
    let rank = rank(catalogue, figure.quality, figure.kind);
    figure.weapon.map_or(rank.clone(), |arm| format!("{rank} · {}", catalogue.weapon_name(arm.id)))
}

/// The figure, place or thing that an objective is about.
pub fn subject(objective: &Objective) -> String {
    objective.name.map_or_else(
        || match objective.goal {
            Goal::Kill { figure, .. } | Goal::Protect { figure } => format!("the {}", plain(figure).replace('-', " ")),
            Goal::Hold { .. } => "the marked room".into(),
            Goal::Trigger { event } => plain(event).replace('-', " "),
            Goal::Reach { .. } => "the marked square".into(),
            Goal::Retrieve { .. } => "the prize".into(),
            Goal::Escape { .. } | Goal::Scenario => "the way out".into(),
        },
        |name| name.to_string(),
    )
}

/// One objective, as an order.
pub fn goal(level: &Level, objective: &Objective) -> String {
    let name = subject(objective);
    let words = match objective.goal {
        Goal::Kill { .. } => format!("Kill {name}"),
        Goal::Reach { .. } => format!("Reach {name}"),
        Goal::Protect { .. } => format!("Keep {name} alive"),
        Goal::Hold { rounds, .. } => format!("Hold {name} for {}", count(rounds as usize, "round")),
        Goal::Trigger { .. } => title(&name),
        Goal::Retrieve { .. } => format!("Retrieve {name}"),
        Goal::Escape { figures, at } => {
            let who = if figures == 1 { "someone".into() } else { count(figures, "salvager") };
            let usual = if at.is_some() { "the marked entry" } else { "your own entry" };
            format!("Get {who} out by {}", objective.name.map_or(usual, Name::as_str))
        }
        Goal::Scenario => return scenario_mission(level).trim_end_matches('.').into(),
    };
    let points = count(objective.points as usize, "point");
    match objective.optional {
        true => format!("{words} (optional, {points})"),
        false if level.is_race() => format!("{words} ({points})"),
        false => words,
    }
}

/// How the teams win.
pub fn mission(level: &Level) -> String {
    let mut objectives: Vec<_> = level.objectives.iter().filter(|objective| !objective.hidden).collect();
    objectives.sort_by_key(|objective| objective.goal.is_escape());
    let goals: String = objectives.iter().map(|objective| goal(level, objective) + ". ").collect();
    match (goals.trim_end(), level.is_race() && !level.plays_scenario()) {
        ("", _) => scenario_mission(level),
        (goals, _) if !level.has_tasks() => format!("{} {goals}", scenario_mission(level)),
        (goals, true) => format!("Score the most. {goals}"),
        (goals, false) => goals.into(),
    }
}

fn scenario_mission(level: &Level) -> String {
    let nests = if level.nests == 1 { "the nest".into() } else { format!("all {} nests", level.nests) };
    match level.scenario {
        _ if level.is_wall() => "Kill the scavvies before they reach the ways into town. Each that lives kills one citizen, and each kill earns influence.".into(),
        _ if level.town_battle.is_some() => "Carry counters to your own entry and bank them: they are the resources. Whoever banks the most holds the area. A lone party that kills every defender takes them all.".into(),
        Scenario::Infested if level.is_race() => format!("Score the most: {NEST_POINTS} points a nest, and counters banked at your entry. Everyone loses unless {nests} burn."),
        _ if level.is_race() && level.set_counters.len() >= level.counters => "Score the most, by carrying counters back to your own entry and banking them. Each shows its worth.".into(),
        _ if level.is_race() => format!("Score the most, by carrying counters back to your own entry and banking them. Each is worth {COUNTER_VALUE} points."),
        Scenario::Infested => format!("Destroy {nests} with a flamer, a grenade or a Molotov. Guns cannot."),
        Scenario::LastStand if level.rescue => format!("Hold out until rescue comes in round {RESCUE_ROUND}, then get half of those left out by its entry."),
        Scenario::LastStand => format!("Keep anyone alive for {}.", count(level.rounds as usize, "round")),
        _ if level.counters == 0 => "Clear the ship.".into(),
        _ => format!("Clear the ship, or bank {} at your entry.", count(level.counters / 2 + 1, "counter")),
    }
}

/// The mission, as it now stands.
pub fn objective(view: &View) -> String {
    let level = &view.level;
    let progress = &view.progress;
    let banked: usize = progress.banked.values().sum();
    let burnt = view.burnt_nests.len();
    let nests = view.nests.len() + view.burnt_nests.len();
    let verb = if view.side.is_team() { "Destroy" } else { "Guard" };
    if let Some(Raid { due, through }) = progress.raid {
        return format!("{due} to come · {through} in town");
    }
    match (level.scenario, progress.rescue) {
        _ if level.town_battle.is_some() => format!("Banked {banked} / {}", level.counters),
        _ if level.has_tasks() => {
            let tasks = level.objectives.iter().zip(&progress.objectives).filter(|(objective, _)| objective.is_task());
            format!("Objectives {} / {}", tasks.clone().filter(|(_, state)| state.done).count(), tasks.count())
        }
        (Scenario::Infested, _) if nests == 1 => format!("{verb} the nest"),
        (Scenario::Infested, _) => format!("Nests burnt {burnt} / {nests}"),
        _ if level.is_race() => {
            let carried: usize = view.figures.iter().map(|figure| figure.counters.len()).sum();
            format!("{} to bank", count(view.counters.len() + carried, "counter"))
        }
        (_, Some(rescue)) => format!("Escaped {} / {}", rescue.escaped, rescue.needed),
        (scenario, _) if !view.side.is_team() && (scenario == Scenario::LastStand || level.counters == 0) => {
            "Leave no survivors".into()
        }
        _ if !view.side.is_team() => format!("Stop them banking: {banked} / {}", level.counters / 2 + 1),
        (Scenario::LastStand, _) if level.rescue => format!("Rescue comes in round {RESCUE_ROUND}"),
        (Scenario::LastStand, _) => format!("Survive {}", count(level.rounds as usize, "round")),
        _ if level.counters == 0 => "Clear the ship".into(),
        _ => format!("Bank {banked} / {}, or clear the ship", level.counters / 2 + 1),
    }
}

pub fn ending(level: &Level, ending: Ending) -> &'static str {
    match ending {
        Ending::Repelled => "Not one scavvy got into town.",
        Ending::BrokeIn => "The wall is clear, but scavvies are in the town.",
        Ending::ShipCleared if level.town_battle.is_some() => {
            "The last defender is down, and everything here is gathered up."
        }
        Ending::CountersBanked if level.town_battle.is_some() => "Everything here has been carried off.",
        Ending::NoSalvagers if level.town_battle.is_some() => "Nobody from the town is left on the field.",
        Ending::RoundLimit if level.is_wall() => "The scavvies that still live are over the wall.",
        Ending::RoundLimit if level.town_battle.is_some() => "The light is going. What is not banked is left behind.",
        Ending::NestsDestroyed => "Nothing is left to breed aboard.",
        Ending::ShipCleared => "The last defender is down. The ship is clear.",
        Ending::CountersBanked => "The salvage is off the ship.",
        Ending::Survived => "The team held out to the end.",
        Ending::Escaped => "The survivors got out with the rescue.",
        Ending::ObjectivesMet => "Every objective is met.",
        Ending::NoSalvagers => "No salvager is left aboard.",
        Ending::NothingToBurnWith => "No weapon is left that could destroy a nest.",
        Ending::Decided if level.rescue => "Too few of the first team are left to rescue.",
        Ending::Decided if !level.is_race() => {
            "The job can no longer be finished by those who are left, in the time that is left."
        }
        Ending::Decided => "Nothing that is left to do could change who wins.",
        Ending::RoundLimit => "Time ran out.",
        Ending::ObjectiveFailed => "The one that you were to protect is dead.",
        Ending::Scripted => "It is over.",
        Ending::Conceded => "The battle was conceded.",
    }
}

pub fn asking_name(asking: OfferFate) -> &'static str {
    match asking {
        OfferFate::Always => "Always",
        OfferFate::LifeAtStake => "Life at stake",
        OfferFate::Never => "Never",
    }
}

/// What a hit does besides wound, a phrase each.
pub fn on_hit(weapon: &Weapon) -> Vec<String> {
    let OnHit { ap, push } = weapon.on_hit;
    let slows = (ap < 0).then(|| format!("a hit costs its target {} AP next time", -ap));
    slows
        .into_iter()
        .chain((push > 0).then(|| format!("a hit throws its target back {}", count(push as usize, "square"))))
        .collect()
}

/// What a kind does besides fight, a phrase each.
pub fn abilities(catalogue: &Catalogue, kind: &Kind) -> Vec<String> {
    let brood = |spawn: Spawn| format!("{} × {}", spawn.dice, catalogue.kind_name(spawn.kind));
    let blast = |id| {
        let weapon = catalogue.weapon(id);
        format!("bursts when it dies: {} on everyone within {}", weapon.damage, weapon.radius.unwrap_or(0))
    };
    let born_with = |id| {
        let weapon = catalogue.weapon(id);
        [format!("{}: {}, range {}", catalogue.weapon_name(id), weapon.damage, weapon.long)]
            .into_iter()
            .chain(on_hit(weapon))
            .collect::<Vec<_>>()
            .join(", and ")
    };
    let phrases = [
        kind.weapon.map(born_with),
        kind.on_death.blast.map(blast),
        kind.on_death.spawn.map(|spawn| format!("spills {} when it dies", brood(spawn))),
        (kind.each_round.heal > 0)
            .then(|| format!("mends {} each round", count(kind.each_round.heal as usize, "wound"))),
        kind.each_round.spawn.map(|spawn| format!("breeds {} each round", brood(spawn))),
    ];
    phrases.into_iter().flatten().collect()
}

pub fn temperament(temperament: HiveTemperament) -> &'static str {
    match temperament {
        HiveTemperament::Swarming => {
            "This hive was swarming: it liked to come early, by the shortest way, seen or not."
        }
        HiveTemperament::Stalking => {
            "This hive was stalking: where it had the choice, it kept out of sight, came from several sides and took whoever strayed."
        }
        HiveTemperament::Guarding => "This hive was guarding: it fell back on its nests, and waited for you there.",
    }
}
