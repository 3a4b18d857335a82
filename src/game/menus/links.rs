//! Following a link to a battle. One that comes in the middle of something else is offered, and ends nothing.

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use super::level_list::LoadedLevel;
use super::notice::Notice;
use super::online::open_link;
use crate::game::Phase;
use crate::game::navigation::{FollowLink, LinkInHand, Screen};
use crate::game::online::OnlineGame;
use crate::game::ui::*;
use crate::game::words::{requoted, sentence};
use crate::online::GameLink;
use crate::play::{Link, LinkFault, Wreck};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Answer>().add_systems(Update, (follow.in_set(Phase::Act), offer.in_set(Phase::Draw)));
}

#[derive(Message, Clone, PartialEq)]
enum Answer {
    Open,
    Decline,
}

fn wording(fault: LinkFault) -> String {
    match fault {
        LinkFault::NoLevel => say!(challenge_no_level),
        LinkFault::UnknownLevel(id) => say!(challenge_unknown_level, id),
        LinkFault::NoSuchSide(side) => say!(challenge_no_such_side, side = side.to_string()),
        LinkFault::RepeatedKey(key) => say!(challenge_repeated_key, key),
        LinkFault::UnknownKey(key) => say!(challenge_unknown_key, key),
        LinkFault::BadSeed(value) => say!(challenge_bad_seed, value),
        LinkFault::BadAi(value) => say!(challenge_bad_ai, value),
        LinkFault::BadSeat(side, value) => say!(challenge_bad_seat, side = side.to_string(), value),
        LinkFault::BadTeams(value) => say!(challenge_bad_teams, value),
        LinkFault::BadJob(value) => say!(challenge_bad_job, value),
        LinkFault::BadSize(value) => say!(challenge_bad_size, value),
    }
}

fn plan_for(text: &str, gallery: &mut Gallery) -> Result<BattleSetup, String> {
    let link: Link = text.parse().map_err(wording)?;
    let (file, level) =
        link.wreck.load().map_err(|diagnostic| sentence(&requoted(&diagnostic, str::to_owned)) + ".")?;
    let seats = link.seats(&level).map_err(wording)?;
    let mut plan = BattleSetup::new(LoadedLevel::new(file, level, gallery));
    plan.seats = seats;
    plan.is_linked = true;
    plan.seed = link.seed.map(|seed| seed.to_string()).unwrap_or_default();
    plan.blueprint = if let Wreck::Generated(blueprint) = link.wreck { Some(blueprint) } else { None };
    Ok(plan)
}

fn follow(
    mut links: MessageReader<FollowLink>,
    mut answers: MessageReader<Answer>,
    screen: Res<State<Screen>>,
    online: Option<Res<OnlineGame>>,
    mut in_hand: ResMut<LinkInHand>,
    mut gallery: Gallery,
    mut commands: Commands,
) {
    let is_at_briefing = matches!(**screen, Screen::Briefing | Screen::Builder | Screen::Force);
    let is_at_its_game = online.is_some() && screen.keeps_a_seat_online();
    if *in_hand == LinkInHand::Followed && screen.is_changed() && !is_at_briefing && !is_at_its_game {
        *in_hand = LinkInHand::None;
    }
    let mut is_wanted = matches!(**screen, Screen::Menu | Screen::Briefing | Screen::Online);
    if let Some(FollowLink(text)) = links.read().last() {
        *in_hand = LinkInHand::Offered(text.clone());
    }
    match answers.read().last() {
        Some(Answer::Open) => is_wanted = true,
        Some(Answer::Decline) => *in_hand = LinkInHand::None,
        None => {}
    }
    let LinkInHand::Offered(text) = &*in_hand else { return };
    if !is_wanted {
        return;
    }
    if GameLink::is_meant_by(text) {
        match open_link(text) {
            Ok(join) => commands.write_message(join),
            Err(report) => commands.write_message(Notice { title: say!(challenge_broken), report }),
        };
        *in_hand = LinkInHand::Followed;
        return;
    }
    *in_hand = match plan_for(text, &mut gallery) {
        Ok(plan) => {
            commands.insert_resource(plan);
            commands.set_state(Screen::Briefing);
            commands.queue(|world: &mut World| world.resource_mut::<Toast>().say(say!(challenge_followed)));
            LinkInHand::Followed
        }
        Err(report) => {
            commands.write_message(Notice { title: say!(challenge_broken), report });
            LinkInHand::None
        }
    };
}

fn offer(in_hand: Res<LinkInHand>, mut layers: ResMut<Layers>) {
    if !matches!(*in_hand, LinkInHand::Offered(_)) {
        return;
    }
    let strip = row().gap(12.0).pad(14.0, 8.0).round(8.0).fill(PANEL).border(AMBER).solid().with_all([
        text(say!(challenge_offer), 14.0).one_line(),
        chip(say!(challenge_accept), Answer::Open).border(CYAN).hint(say!(challenge_accept_hint)),
        chip(say!(challenge_decline), Answer::Decline),
    ]);
    let foot = column().covering().pad(0.0, 136.0).centred().style(|node| node.justify_content = JustifyContent::End);
    layers.show(Layer::Notice, foot.with(strip));
}
