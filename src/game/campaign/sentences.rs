//! Each piece of news as a sentence.

use bevy::prelude::*;

use super::dilemma;
use super::parts::colour_of;
use super::words::{feat_name, gains, item_name, listed, named, place_name, promise, range};
use crate::campaign::{End, Errand, FactionId, LEVY_FATE, Motion, News, Place, STRIDE_FATE, TieBreak, TownState};
use crate::content::CitizenId;
use crate::crew::{REPRIEVE_FATE, Recovery};
use crate::game::ui::*;
use crate::game::words::count;

/// An icon, whose colour is that of whoever it concerns, and a sentence.
pub(super) type NewsLine = (&'static str, Color, String);

pub(super) fn by(town: &TownState, faction: FactionId, icon: &'static str, deed: String) -> NewsLine {
    (icon, colour_of(Some(faction)), format!("{} {deed}", town.house(faction).name))
}

pub(super) fn tell(town: &TownState, news: &News) -> Option<NewsLine> {
    tell_of_town(town, news)
        .or_else(|| tell_of_battles(town, news))
        .or_else(|| tell_of_council(town, news))
        .or_else(|| tell_of_events_and_deals(town, news))
}

fn of(town: &TownState, id: CitizenId, icon: &'static str, deed: String) -> NewsLine {
    (icon, colour_of(town[id].faction), format!("{} {deed}", named(town, id)))
}

fn tell_of_town(town: &TownState, news: &News) -> Option<NewsLine> {
    let area = |id| town.rules.area(id).name;
    Some(match *news {
        News::Marked { faction, ref characters } => {
            by(town, faction, "icons/fate", format!("mark {}.", listed(characters.iter().map(|&id| town[id].name()))))
        }
        News::Said { faction, ref line } => {
            ("icons/message", colour_of(Some(faction)), format!("“{}”", super::voices::spoken(town, line)))
        }
        News::Mended(id) => of(town, id, "icons/repair", "is fit again.".into()),
        News::Produced(goods) => ("icons/labour", MUTED, format!("The town's buildings yield {goods}.")),
        News::Ate { supplies, is_short: false } => {
            ("icons/supplies", GREEN, format!("The town eats {}.", count(supplies as usize, "supply")))
        }
        News::Ate { .. } => {
            ("icons/warning", AMBER, "The town is short of supplies, and today's labour is halved.".into())
        }
        News::Bonus { faction, goods, influence } => {
            by(town, faction, "icons/fortify", format!("gain {} at dawn.", gains(goods, influence)))
        }
        News::Forecast { least, most, defence } => (
            "icons/sun",
            AMBER,
            format!("The lookout expects {} scavvies tonight, against a defence of {defence}.", range([least, most])),
        ),
        News::Bought { buyer, item, paid, .. } => of(
            town,
            buyer,
            "icons/hoard",
            format!(
                "is equipped for {paid}: {}.",
                item_name(&town.rules.catalogue, town.rules.wares[item.ware].item).to_lowercase()
            ),
        ),
        News::Marched { faction, errand: Errand::Rest, .. } => by(town, faction, "icons/rest", "rest.".into()),
        News::Marched { faction, errand: Errand::Expedition(to), party } => {
            by(town, faction, "icons/march", format!("march on {}, {party} strong.", area(to)))
        }
        News::Strode { payer, via } => of(
            town,
            payer,
            "icons/fate",
            format!("burns {STRIDE_FATE} Fate Points to lead them on through {}.", area(via)),
        ),
        News::Halted { faction, at } => {
            by(town, faction, "icons/march", format!("meet a rival at {}, and get no further.", area(at)))
        }
        News::Fortified { faction, at, sentries } => by(
            town,
            faction,
            "icons/fortify",
            format!("fortify {}, which now has {}.", area(at), count(sentries, "sentry gun")),
        ),
        News::Night { attackers, defence } if attackers <= defence => (
            "icons/moon",
            GREEN,
            format!(
                "Night: {} against a defence of {defence}. The town is untouched.",
                count(attackers as usize, "scavvy")
            ),
        ),
        News::Night { attackers, defence } => (
            "icons/moon",
            RED,
            format!(
                "Night: {} against a defence of {defence}, which lets in {}.",
                count(attackers as usize, "scavvy"),
                attackers - defence
            ),
        ),
        News::Posted { faction, wall: 0, reserve: 0, .. } => {
            by(town, faction, "icons/defence", "put nobody on the wall.".into())
        }
        News::Posted { faction, wall, reserve, home } => {
            let posts = [(wall, "on the wall"), (reserve, "in reserve"), (home, "at home")]
                .into_iter()
                .filter(|(number, _)| *number > 0);
            by(
                town,
                faction,
                "icons/defence",
                format!("have {}.", listed(posts.map(|(number, post)| format!("{number} {post}")))),
            )
        }
        News::BrokeIn { scavvies: 0 } => ("icons/defence", GREEN, "Every scavvy was killed.".into()),
        News::BrokeIn { scavvies } => {
            ("icons/warning", RED, format!("{} lived to kill.", count(scavvies as usize, "scavvy")))
        }
        News::Out { faction, .. } => by(town, faction, "icons/skull", "are no more.".into()),
        News::Won(faction) => by(town, faction, "icons/trophy", "are the last faction in town.".into()),
        _ => return None,
    })
}

fn tell_of_battles(town: &TownState, news: &News) -> Option<NewsLine> {
    let name = |faction| town.house(faction).name;
    let laid_up = |days| {
        if days == 0 { "out until tomorrow".into() } else { format!("out for {}", count(days as usize, "day")) }
    };
    Some(match *news {
        News::Levied { payer, troops } => {
            of(town, payer, "icons/fate", format!("burns {LEVY_FATE} Fate Points, and {troops} more come to fight."))
        }
        News::Battle { place, ref factions } => {
            let at = if place == Place::Wall { "on" } else { "at" };
            (
                "icons/fight",
                AMBER,
                format!("Battle {at} {}: {}.", place_name(town, place), listed(factions.iter().map(|&id| name(id)))),
            )
        }
        News::Burnt { character, points } => {
            of(town, character, "icons/fate", format!("burnt {}.", count(points as usize, "Fate Point")))
        }
        News::Banked { faction, goods } => by(town, faction, "icons/bank", format!("bring back {goods}.")),
        News::Took { faction, at, from } => {
            let from = from.map_or(String::new(), |loser| format!(" from {}", name(loser)));
            by(town, faction, "icons/fortify", format!("take {}{from}.", town.rules.area(at).name))
        }
        News::Recovery { fallen, roll, result } => {
            let result = match result {
                Recovery::Dead => "a mortal wound".into(),
                Recovery::Unavailable { days } => format!("unfit and, by a second die, {}", laid_up(days)),
                Recovery::Unhurt => "only knocked out".into(),
            };
            of(town, fallen, "icons/wound", format!("fell, and rolls a {roll}: {result}."))
        }
        News::Reprieved { character, days } => of(
            town,
            character,
            "icons/fate",
            format!("burns {REPRIEVE_FATE} Fate Points to live, and is {}.", laid_up(days)),
        ),
        News::Earned { character, feat } => {
            of(town, character, "icons/fate", format!("gains a Fate Point for {}.", feat_name(feat)))
        }
        News::OpenedFire { by: who, victim, fine: Some(fine) } => by(
            town,
            who,
            "icons/warning",
            format!("opened fire on {}. A witness tells, which costs {} {fine} influence.", name(victim), name(who)),
        ),
        News::OpenedFire { by: who, victim, .. } => {
            by(town, who, "icons/warning", format!("opened fire on {}, and no witness got home.", name(victim)))
        }
        News::Lost { who, end: End::Exiled, .. } => of(town, who, "icons/exile", "is put out of the gate.".into()),
        News::Lost { who, .. } => of(town, who, "icons/skull", "is dead.".into()),
        _ => return None,
    })
}

fn tell_of_council(town: &TownState, news: &News) -> Option<NewsLine> {
    let building = |id| town.rules.building(id).name;
    let tally = |votes: i32| count(votes as usize, "vote");
    Some(match *news {
        News::HandedIn { goods, haul, .. } if goods.total() + haul.total() == 0 => return None,
        News::HandedIn { faction, goods, haul } => {
            by(town, faction, "icons/give", format!("hand in {goods}, having brought back {}.", haul.total()))
        }
        News::Proposed { faction, motion: Motion::Build(id), .. } => {
            by(town, faction, "icons/vote", format!("propose: {}.", building(id)))
        }
        News::Proposed { faction, motion: Motion::Exile(id), influence } => by(
            town,
            faction,
            "icons/exile",
            format!("spend {influence} influence to move the exile of {}.", named(town, id)),
        ),
        News::Backed { faction, votes } => by(
            town,
            faction,
            "icons/citizen",
            format!("lead in influence, and the neutrals add {} to theirs.", tally(votes)),
        ),
        News::Voted { faction, votes, choice: Some(id) } => {
            by(town, faction, "icons/vote", format!("cast {} for: {}.", tally(votes), building(id)))
        }
        News::Voted { faction, .. } => by(town, faction, "icons/vote", "abstain.".into()),
        News::Judged { faction, votes, accused, agrees } => by(
            town,
            faction,
            "icons/exile",
            format!("cast {} to {} {}.", tally(votes), if agrees { "exile" } else { "keep" }, named(town, accused)),
        ),
        News::Carried { choice, votes, tie } => {
            let tie = match tie {
                None => "",
                Some(TieBreak::Influence) => ", and the tie goes to influence",
                Some(TieBreak::Lot) => ", and the tie goes to lot",
            };
            ("icons/vote", GREEN, format!("The council chooses: {}. It has {}{tie}.", building(choice), tally(votes)))
        }
        News::Verdict { accused, votes, needed } => (
            "icons/exile",
            AMBER,
            format!("The exile of {} has {}, and needs {needed}.", named(town, accused), tally(votes)),
        ),
        News::Built(id) => ("icons/labour", GREEN, format!("Finished: {}.", building(id))),
        _ => return None,
    })
}

fn tell_of_events_and_deals(town: &TownState, news: &News) -> Option<NewsLine> {
    let name = |faction| town.house(faction).name;

    Some(match *news {
        News::Event(ref event) => {
            let effect = dilemma::summary(&event.effect).unwrap_or_default();
            ("icons/objective", AMBER, format!("{}. {} {effect}", event.name, event.text))
        }
        News::Chose { faction, ref label } => by(town, faction, "icons/objective", format!("answer: {label}.")),
        News::Hurt { who, days } => {
            of(town, who, "icons/wound", format!("is hurt, and out for {}.", count(days as usize, "day")))
        }
        News::Offered(deal) => {
            let price = if deal.price > 0 { format!(", and offer {} for it", deal.price) } else { String::new() };
            by(
                town,
                deal.by,
                "icons/give",
                format!("ask {} for {}{price}.", name(deal.to), promise(town, deal.promise)),
            )
        }
        News::Adjourned { labour } => (
            "icons/vote",
            MUTED,
            format!("The council has no motion. Nobody sees anything that {labour} labour a day could build in time."),
        ),
        News::Refused(deal) => by(town, deal.to, "icons/give", "refuse.".into()),
        News::Struck { deal, .. } => by(town, deal.to, "icons/done", "accept.".into()),
        News::Broke { by: who, deal } => {
            let words = format!(
                "break their word to {}. They had promised {}.",
                name(deal.partner(who)?),
                promise(town, deal.promise)
            );
            by(town, who, "icons/warning", words)
        }
        News::Credited { faction, influence } => by(
            town,
            faction,
            "icons/influence",
            format!("gain {influence} influence: the council chose their proposal."),
        ),
        _ => return None,
    })
}
