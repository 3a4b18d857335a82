//! Following a link to a battle. One that comes in the middle of something else is offered, and ends nothing.

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use super::levels::LoadedLevel;
use super::notice::Notice;

use crate::game::Phase;
use crate::game::navigation::{FollowLink, LinkInHand, Screen};
use crate::game::ui::*;
use crate::game::words::{requoted, sentence};
use crate::play::{Link, Wreck};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Answer>().add_systems(Update, (follow.in_set(Phase::Act), offer.in_set(Phase::Draw)));
}

#[derive(Message, Clone, PartialEq)]
enum Answer {
    Open,
    Decline,
}

fn plan_for(text: &str, gallery: &mut Gallery) -> Result<BattleSetup, String> {
    let link: Link = text.parse()?;
    let (file, level) = link.wreck.load()?;
    let seats = link.seats(&level)?;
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
    mut in_hand: ResMut<LinkInHand>,
    mut gallery: Gallery,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let is_at_briefing = matches!(**screen, Screen::Briefing | Screen::Builder | Screen::Force);
    if *in_hand == LinkInHand::Followed && screen.is_changed() && !is_at_briefing {
        *in_hand = LinkInHand::None;
    }
    let mut is_wanted = matches!(**screen, Screen::Menu | Screen::Briefing);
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
    *in_hand = match plan_for(text, &mut gallery) {
        Ok(plan) => {
            commands.insert_resource(plan);
            commands.set_state(Screen::Briefing);
            toast.say("You have been challenged to this wreck. If you are new, the main menu has a tutorial.");
            LinkInHand::Followed
        }
        Err(fault) => {
            commands.write_message(Notice("That link does not work", sentence(&requoted(&fault, str::to_owned)) + "."));
            LinkInHand::None
        }
    };
}

fn offer(in_hand: Res<LinkInHand>, mut layers: ResMut<Layers>) {
    if !matches!(*in_hand, LinkInHand::Offered(_)) {
        return;
    }
    let strip = row().gap(12.0).pad(14.0, 8.0).round(8.0).fill(PANEL).border(AMBER).solid().with_all([
        text("A link to another battle has been opened.", 14.0).one_line(),
        chip("Go to it", Answer::Open).border(CYAN).hint("Any game under way is saved"),
        chip("No, thanks", Answer::Decline),
    ]);
    let foot = column().covering().pad(0.0, 136.0).centred().style(|node| node.justify_content = JustifyContent::End);
    layers.show(Layer::Notice, foot.with(strip));
}
