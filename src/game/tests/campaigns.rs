//! A campaign's screens, with two people at them.

use bevy::prelude::*;

use super::rig::Rig;
use crate::campaign::tests::plain_town;
use crate::campaign::{CampaignPrompt, FactionId, Matter, Secrets};
use crate::game::navigation::Screen;
use crate::play::inside::{CampaignSave, Record, Series};
use crate::seat::Ruler;
use crate::storage::UserFile;

const PEOPLE: [Ruler; 4] = [Ruler::Human, Ruler::Human, Ruler::Normal, Ruler::Normal];

/// The AI plays everyone until `is_there`, and then the first two factions are people's, who have seen all so far.
fn played_until(seed: u64, is_there: impl Fn(&CampaignSave) -> bool) -> CampaignSave {
    let mut session = CampaignSave::start(plain_town(), seed, [Ruler::Easy; 4]);
    while !is_there(&session) {
        assert!(session.step().is_some(), "it never comes to that");
    }
    session.seats = PEOPLE;
    for faction in FactionId::ALL {
        session.mark_read(faction);
    }
    session
}

fn is_asked(session: &CampaignSave, wanted: Matter) -> bool {
    matches!(session.campaign.prompt(), CampaignPrompt::Decide(FactionId::Faction1, matter) if *matter == wanted)
}

fn opened(session: CampaignSave) -> Rig {
    let mut rig = Rig::new();
    rig.open(session);
    rig
}

fn saved(rig: &Rig) -> CampaignSave {
    let Record::Campaign(save) = rig.last_save() else { panic!("it is no campaign") };
    *save
}

#[test]
fn a_march_outlasts_a_reload_and_its_battle_is_boarded_paused_and_handed_to_the_ai() {
    let mut session = played_until(1, |session| is_asked(session, Matter::Muster));
    session.seats[1] = Ruler::Normal;
    let town = session.campaign.view(None);
    let area = town.rules.area(town.reach(FactionId::Faction1)[0]).name;
    let mut rig = opened(session);
    rig.click("Plan the march");
    rig.click(area.as_str());
    rig.reload();
    rig.click("Continue");
    rig.click("March");
    rig.click("Fight");
    assert_eq!(rig.screen(), Screen::Battle);
    rig.reload();
    rig.click("Continue");
    rig.click("Fight on");
    rig.escape();
    rig.click("Back to town");
    rig.click("Let the AI finish");
    assert!(saved(&rig).battle.is_none() && !saved(&rig).replays.is_empty());
}

#[test]
fn a_run_of_enters_passes_no_hand_over() {
    let mut rig = opened(played_until(1, |session| is_asked(session, Matter::Muster)));
    rig.click("I am ready");
    rig.click("Plan the march");
    let rest = rig.place_of("Rest");
    rig.tap(rest);
    rig.enter(2);
    rig.assert_shows("look away");
}

/// Every text and picture, in each of the first frames after the hand-over and once all is still.
fn shown_to_the_next(rig: &mut Rig) -> Vec<(Vec<String>, Vec<AssetId<Image>>)> {
    let ready = rig.place_of("I am ready");
    rig.tap(ready);
    let look = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        let images = world.query::<&ImageNode>().iter(world).map(|node| node.image.id()).collect();
        let mut texts = rig.texts();
        texts.sort();
        rig.frames(1);
        (texts, images)
    };
    (0..15).map(|_| look(rig)).collect()
}

#[test]
fn the_next_voter_is_shown_the_same_whatever_the_last_one_chose() {
    let has_choice = |session: &CampaignSave| {
        let town = session.campaign.view(None);
        let is_first = town.in_turn().find(|&faction| faction <= FactionId::Faction2) == Some(FactionId::Faction1);
        is_asked(session, Matter::Vote) && is_first && town.motions.iter().filter_map(|one| one.building()).count() > 1
    };
    let session = played_until(1, has_choice);
    let town = session.campaign.view(None);
    let ballots = town.motions.iter().filter_map(|one| one.building()).map(|id| town.rules.building(id).name);
    let mut shown = Vec::new();
    for ballot in ballots {
        let mut rig = opened(session.clone());
        let public = shown_to_the_next(&mut rig).pop().unwrap().1;
        rig.click(ballot.as_str());
        let world = rig.app.world_mut();
        let mut private: Vec<_> = world.query::<&ImageNode>().iter(world).map(|node| node.image.id()).collect();
        private.retain(|image| !public.contains(image) && !world.resource::<Assets<Image>>().contains(*image));
        assert_eq!(private.len(), 1, "the ballot is drawn on a picture of its own");
        rig.enter(1);
        let frames = shown_to_the_next(&mut rig);
        assert!(frames.iter().all(|(_, images)| !images.contains(&private[0])));
        shown.push(frames.into_iter().map(|(texts, _)| texts).collect::<Vec<_>>());
    }
    assert!(shown.len() > 1 && shown.iter().all(|frames| *frames == shown[0]));
}

/// The same campaign, with nothing left of what the other factions keep from the first.
fn without_rivals_secrets(session: &CampaignSave) -> CampaignSave {
    let mut campaign = serde_json::to_value(&session.campaign).unwrap();
    for rival in 1..FactionId::ALL.len() {
        campaign["standing"]["factions"][rival]["secrets"] = serde_json::to_value(Secrets::default()).unwrap();
    }
    // Without the gear that they have just bought.
    let citizens = session.campaign.view(Some(FactionId::Faction1)).citizens;
    campaign["standing"]["citizens"] = serde_json::to_value(citizens).unwrap();
    campaign["chronicle"]
        .as_array_mut()
        .unwrap()
        .retain(|entry| entry["secret"].is_null() || entry["secret"] == "faction1");
    let mut other = session.clone();
    other.campaign = serde_json::from_value(campaign).unwrap();
    for faction in FactionId::ALL {
        other.mark_read(faction);
    }
    other
}

#[test]
fn a_seat_is_shown_the_same_on_every_tab_whatever_its_rivals_keep_secret() {
    let shown = |session| {
        let mut rig = opened(session);
        let mut frames: Vec<_> =
            shown_to_the_next(&mut rig).into_iter().map(|(texts, images)| (texts, images.len())).collect();
        for tab in ["Wastes", "People", "Chronicle"] {
            rig.click(tab);
            let mut texts = rig.texts();
            texts.sort();
            frames.push((texts, 0));
        }
        frames
    };
    for (seed, matter) in (1..).zip([Matter::Muster, Matter::HandIn, Matter::Vote, Matter::Post]) {
        let has_secrets = |session: &CampaignSave| without_rivals_secrets(session).campaign != session.campaign;
        let session = played_until(seed, |session| {
            is_asked(session, matter.clone()) && session.campaign.day() > 1 && has_secrets(session)
        });
        assert_eq!(shown(without_rivals_secrets(&session)), shown(session), "{matter:?}");
    }
}

#[test]
fn a_person_who_is_knocked_out_is_told_before_the_other_plays_on() {
    let out = |session: &CampaignSave| FactionId::ALL.into_iter().find(|&own| session.campaign.view(None).is_out(own));
    let mut session = played_until(1, |session| out(session).is_some());
    let loser = out(&session).unwrap();
    let other = session.campaign.view(None).in_turn().next().unwrap();
    session.seats = FactionId::ALL.map(|own| if [loser, other].contains(&own) { Ruler::Human } else { Ruler::Easy });
    session.read[loser as usize] = 0;
    let name = session.campaign.view(None).house(loser).name;
    let mut rig = opened(session);
    assert!(rig.shows(&format!("{name} are no more")) && !rig.shows("Chronicle"));
    rig.click("Continue");
    assert!(saved(&rig).read[loser as usize] > 0);
}

#[test]
fn a_finished_campaign_opens_at_its_ending_and_looking_writes_nothing() {
    let mut rig = Rig::new();
    let mut session = CampaignSave::start(plain_town(), 1, [Ruler::Idle; 4]);
    while session.step().is_some() {}
    let path = rig.home.path().join("saves/auto-over.json");
    Record::from(session.clone()).write(&mut UserFile::create(&path)).unwrap();
    // A rewrite would take the space away.
    let bytes = [std::fs::read(&path).unwrap(), b" ".to_vec()].concat();
    std::fs::write(&path, &bytes).unwrap();
    rig.click("Saves and replays");
    rig.click("Open");
    rig.assert_shows("outlive the town");
    rig.click("Read the chronicle");
    rig.click("Main menu");
    assert!(std::fs::read(&path).unwrap() == bytes);
}
