//! Each piece of news as a sentence.

use bevy::prelude::*;

use super::dilemma;
use super::parts::colour_of;
use super::voices::spoken;
use super::words::{amounts, feat_name, gains, item_name, listed, named, promise, range};
use crate::campaign::{Deal, End, Errand, FactionId, LEVY_FATE, Motion, News, Place, STRIDE_FATE, TieBreak, TownState};
use crate::content::{CitizenId, TownEvent};
use crate::crew::{REPRIEVE_FATE, Recovery};
use crate::game::ui::*;

pub(super) struct NewsLine {
    pub icon: &'static str,
    /// That of whoever it concerns.
    pub colour: Color,
    pub words: String,
}

impl NewsLine {
    pub fn new(icon: &'static str, colour: Color, words: String) -> Self {
        Self { icon, colour, words }
    }

    pub fn by(faction: FactionId, icon: &'static str, words: String) -> Self {
        Self::new(icon, colour_of(Some(faction)), words)
    }
}

/// `None` for news that is not told, or is told only in a run of its like.
pub(super) fn tell(town: &TownState, news: &News) -> Option<NewsLine> {
    let (icon, colour) = symbol(town, news)?;
    Some(NewsLine { icon, colour, words: wording(town, news)? })
}

fn symbol(town: &TownState, news: &News) -> Option<(&'static str, Color)> {
    let house = |faction| colour_of(Some(faction));
    let citizen = |id: CitizenId| colour_of(town[id].faction);
    Some(match *news {
        News::Marked { faction, .. } => ("icons/fate", house(faction)),
        News::Said { faction, .. } => ("icons/message", house(faction)),
        News::Mended(id) => ("icons/repair", citizen(id)),
        News::Produced(_) => ("icons/labour", MUTED),
        News::Ate { is_short: false, .. } => ("icons/supplies", GREEN),
        News::Ate { .. } => ("icons/warning", AMBER),
        News::Bonus { faction, .. } | News::Fortified { faction, .. } | News::Took { faction, .. } => {
            ("icons/fortify", house(faction))
        }
        News::Forecast { .. } => ("icons/sun", AMBER),
        News::Bought { buyer, .. } => ("icons/hoard", citizen(buyer)),
        News::Marched { faction, errand: Errand::Rest, .. } => ("icons/rest", house(faction)),
        News::Marched { faction, .. } | News::Halted { faction, .. } => ("icons/march", house(faction)),
        News::Strode { payer, .. } | News::Levied { payer, .. } => ("icons/fate", citizen(payer)),
        News::Burnt { character, .. } | News::Reprieved { character, .. } | News::Earned { character, .. } => {
            ("icons/fate", citizen(character))
        }
        News::Battle { .. } => ("icons/fight", AMBER),
        News::Banked { faction, .. } => ("icons/bank", house(faction)),
        News::Recovery { fallen: who, .. } | News::Hurt { who, .. } => ("icons/wound", citizen(who)),
        News::OpenedFire { by, .. } | News::Broke { by, .. } => ("icons/warning", house(by)),
        News::Lost { who, end: End::Exiled, .. } => ("icons/exile", citizen(who)),
        News::Lost { who, .. } => ("icons/skull", citizen(who)),
        News::Out { faction, .. } => ("icons/skull", house(faction)),
        News::HandedIn { faction, .. } => ("icons/give", house(faction)),
        News::Proposed { faction, motion: Motion::Exile(_), .. } | News::Judged { faction, .. } => {
            ("icons/exile", house(faction))
        }
        News::Proposed { faction, .. } | News::Voted { faction, .. } => ("icons/vote", house(faction)),
        News::Backed { faction, .. } => ("icons/citizen", house(faction)),
        News::Carried { .. } => ("icons/vote", GREEN),
        News::Adjourned { .. } => ("icons/vote", MUTED),
        News::Verdict { .. } => ("icons/exile", AMBER),
        News::Credited { faction, .. } => ("icons/influence", house(faction)),
        News::Built(_) => ("icons/labour", GREEN),
        News::Night { attackers, defence } => ("icons/moon", if attackers <= defence { GREEN } else { RED }),
        News::Posted { faction, .. } => ("icons/defence", house(faction)),
        News::BrokeIn { scavvies: 0 } => ("icons/defence", GREEN),
        News::BrokeIn { .. } => ("icons/warning", RED),
        News::Won(faction) => ("icons/trophy", house(faction)),
        News::Event(_) => ("icons/objective", AMBER),
        News::Chose { faction, .. } => ("icons/objective", house(faction)),
        News::Offered(deal) => ("icons/give", house(deal.by)),
        News::Refused(deal) => ("icons/give", house(deal.to)),
        News::Struck { deal, .. } => ("icons/done", house(deal.to)),
        _ => return None,
    })
}

#[expect(clippy::too_many_lines, reason = "an arm for each kind of news")]
fn wording(town: &TownState, news: &News) -> Option<String> {
    let house = |id| town.house(id).name;
    let area = |id| town.rules.area(id).name;
    let building = |id| town.rules.building(id).name;
    Some(match *news {
        News::Marked { faction, ref characters } => {
            let names = listed(characters.iter().map(|&id| town[id].name()));
            say!(town_news_marked, faction = house(faction), names)
        }
        News::Said { ref line, .. } => say!(quoted, text = spoken(town, line)),

        News::Mended(id) => say!(town_news_mended, name = named(town, id)),
        News::Produced(goods) => say!(town_news_produced, goods = amounts(goods)),
        News::Ate { supplies, is_short: false } => say!(town_news_ate, supplies),
        News::Ate { .. } => say!(town_news_hungry),
        News::Bonus { faction, goods, influence } => {
            say!(town_news_bonus, faction = house(faction), gains = gains(goods, influence))
        }
        News::Forecast { least, most, defence } => say!(town_news_forecast, range = range([least, most]), defence),
        News::Event(ref event) => event_text(event),
        News::Chose { faction, ref label } => say!(town_news_chose, faction = house(faction), label),
        News::Hurt { who, days } => say!(town_news_hurt, name = named(town, who), days),
        News::Bought { buyer, item, paid, .. } => {
            let item = item_name(&town.rules.catalogue, town.rules.wares[item.ware].item);
            say!(town_news_bought, name = named(town, buyer), goods = amounts(paid), item)
        }

        News::Marched { faction, errand: Errand::Rest, .. } => say!(town_news_rested, faction = house(faction)),
        News::Marched { faction, errand: Errand::Expedition(to), party } => {
            say!(town_news_marched, faction = house(faction), area = area(to), party)
        }
        News::Strode { payer, via } => {
            say!(town_news_strode, name = named(town, payer), points = STRIDE_FATE, area = area(via))
        }
        News::Halted { faction, at } => say!(town_news_halted, faction = house(faction), area = area(at)),
        News::Fortified { faction, at, sentries } => {
            say!(town_news_fortified, faction = house(faction), area = area(at), sentries)
        }
        News::Levied { payer, troops } => say!(town_news_levied, name = named(town, payer), points = LEVY_FATE, troops),

        News::Battle { place, ref factions } => {
            let factions = listed(factions.iter().map(|&id| house(id)));
            match place {
                Place::Wall => say!(town_news_battle_on_wall, factions),
                Place::Area(at) => say!(town_news_battle, area = area(at), factions),
            }
        }
        News::Burnt { character, points } => say!(town_news_burnt, name = named(town, character), points),
        News::Banked { faction, goods } => say!(town_news_banked, faction = house(faction), goods = amounts(goods)),
        News::Took { faction, at, from: None } => say!(town_news_took, faction = house(faction), area = area(at)),
        News::Took { faction, at, from: Some(loser) } => {
            say!(town_news_took_from, faction = house(faction), area = area(at), loser = house(loser))
        }
        News::Recovery { fallen, roll, result } => recovery_text(&named(town, fallen), roll, result),
        News::Reprieved { character, days } => {
            say!(town_news_reprieved, name = named(town, character), points = REPRIEVE_FATE, days)
        }
        News::Earned { character, feat } => {
            say!(town_news_earned, name = named(town, character), feat = feat_name(feat))
        }
        News::OpenedFire { by, victim, fine: Some(fine) } => {
            say!(town_news_opened_fire, faction = house(by), victim = house(victim), fine)
        }
        News::OpenedFire { by, victim, fine: None } => {
            say!(town_news_opened_fire_unseen, faction = house(by), victim = house(victim))
        }
        News::Lost { who, end: End::Exiled, .. } => say!(town_news_exiled, name = named(town, who)),
        News::Lost { who, end: End::Killed, .. } => say!(town_news_killed, name = named(town, who)),
        News::Lost { who, end: End::LeftBehind, .. } => say!(town_news_left_behind, name = named(town, who)),
        News::Lost { who, .. } => say!(town_news_dead, name = named(town, who)),
        News::Out { faction, .. } => say!(town_news_out, faction = house(faction)),

        News::HandedIn { goods, haul, .. } if goods.total() + haul.total() == 0 => return None,
        News::HandedIn { faction, goods, haul } => {
            say!(town_news_handed_in, faction = house(faction), goods = amounts(goods), haul = haul.total())
        }
        News::Proposed { faction, motion: Motion::Build(id), .. } => {
            say!(town_news_proposed, faction = house(faction), building = building(id))
        }
        News::Proposed { faction, motion: Motion::Exile(id), influence } => {
            say!(town_news_moved_exile, faction = house(faction), name = named(town, id), influence)
        }
        News::Adjourned { labour } => say!(town_news_adjourned, labour),
        News::Backed { faction, votes } => say!(town_news_backed, faction = house(faction), votes),
        News::Voted { faction, votes, choice: Some(id) } => {
            say!(town_news_voted, faction = house(faction), building = building(id), votes)
        }
        News::Voted { faction, choice: None, .. } => say!(town_news_abstained, faction = house(faction)),
        News::Judged { faction, votes, accused, agrees } => {
            say!(town_news_judged, faction = house(faction), name = named(town, accused), votes, agrees)
        }
        News::Carried { choice, votes, tie } => carried_text(building(choice).as_str(), votes, tie),
        News::Credited { faction, influence } => say!(town_news_credited, faction = house(faction), influence),
        News::Verdict { accused, votes, needed } => say!(town_news_verdict, name = named(town, accused), votes, needed),
        News::Built(id) => say!(town_news_built, building = building(id)),

        News::Night { attackers, defence } if attackers <= defence => say!(town_news_night_held, attackers, defence),
        News::Night { attackers, defence } => {
            say!(town_news_night_breached, surplus = attackers - defence, attackers, defence)
        }
        News::Posted { faction, wall: 0, reserve: 0, .. } => say!(town_news_posted_nobody, faction = house(faction)),
        News::Posted { faction, wall, reserve, home } => {
            say!(town_news_posted, faction = house(faction), posts = posts(wall, reserve, home))
        }
        News::BrokeIn { scavvies: 0 } => say!(town_news_all_killed),
        News::BrokeIn { scavvies } => say!(town_news_broke_in, scavvies),
        News::Won(faction) => say!(town_news_won, faction = house(faction)),

        News::Offered(deal) => offer_text(town, deal),
        News::Refused(deal) => say!(town_news_refused, faction = house(deal.to)),
        News::Struck { deal, .. } => say!(town_news_accepted, faction = house(deal.to)),
        News::Broke { by, deal } => {
            let partner = house(deal.partner(by)?);
            say!(town_news_broke_word, faction = house(by), promise = promise(town, deal.promise), partner)
        }

        News::Dawn
        | News::Borrowed { .. }
        | News::Sheltered { .. }
        | News::Marched { errand: Errand::Fortify(_), .. }
        | News::Council
        | News::Killed { .. }
        | News::ShelterWrecked { .. }
        | News::Stocked(_)
        | News::Affected { .. } => return None,
    })
}

fn event_text(event: &TownEvent) -> String {
    let story = say!(town_news_event, event = event.name, story = event.text);
    match dilemma::summary(&event.effect) {
        Some(effect) => format!("{story} {effect}"),
        None => story,
    }
}

fn recovery_text(name: &str, roll: i32, result: Recovery) -> String {
    match result {
        Recovery::Dead => say!(town_news_recovery_dead, name, roll),
        Recovery::Unavailable { days } => say!(town_news_recovery_unfit, days, name, roll),
        Recovery::Unhurt => say!(town_news_recovery_unhurt, name, roll),
    }
}

fn carried_text(building: &str, votes: i32, tie: Option<TieBreak>) -> String {
    match tie {
        None => say!(town_news_carried, votes, building),
        Some(TieBreak::Influence) => say!(town_news_carried_by_influence, votes, building),
        Some(TieBreak::Lot) => say!(town_news_carried_by_lot, votes, building),
    }
}

fn posts(wall: usize, reserve: usize, home: usize) -> String {
    let mut posts = Vec::new();
    if wall > 0 {
        posts.push(say!(town_news_post_wall, wall));
    }
    if reserve > 0 {
        posts.push(say!(town_news_post_reserve, reserve));
    }
    if home > 0 {
        posts.push(say!(town_news_post_home, home));
    }
    listed(posts)
}

fn offer_text(town: &TownState, deal: Deal) -> String {
    let faction = town.house(deal.by).name;
    let rival = town.house(deal.to).name;
    say!(town_news_offered, promise = promise(town, deal.promise), price = deal.price, faction, rival)
}
