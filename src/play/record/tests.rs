//! The records of every released format still open.

use std::path::{Path, PathBuf};

use super::*;
use crate::battle::View;
use crate::content::CitizenId;

fn fixture(name: &str) -> PathBuf {
    format!("{}/tests/saves/{name}.json", env!("CARGO_MANIFEST_DIR")).into()
}

/// The battle's own state, which format 1 did hold, is the check on what was worked out.
#[test]
fn the_replay_of_a_battle_of_format_1_shows_true_ap_watch_and_panic() {
    for name in ["cold", "robot", "inhabited", "infested", "last-stand", "rescue", "events", "mid-battle"] {
        let save = Save::read(&fixture(&format!("format-1-{name}"))).unwrap();
        let events = save.opening_events.iter().chain(save.orders.iter().flat_map(|order| &order.events));
        for side in save.setup.level.sides() {
            let mut replayed = View::of(&save.opening(), side);
            for event in events.clone().filter_map(|logged| logged.seen_by(side)) {
                replayed.follow(event);
            }
            let pips = |view: &View| -> std::collections::BTreeMap<_, _> {
                view.figures
                    .iter()
                    .map(|one| (one.id, (one.at, one.ap, one.turn, one.watching, one.panicked)))
                    .collect()
            };
            assert_eq!(pips(&replayed), pips(&View::of(&save.current(), side)), "{name}, {side}");
        }
    }
}

#[test]
fn the_crew_of_a_campaign_of_format_1_in_mid_battle_are_known_by_id() {
    let save = CampaignSave::read(&fixture("format-1-expedition")).unwrap();
    let town = save.campaign.view(None);
    let battle = save.battle.unwrap();
    let citizens: Vec<_> = battle.current.figures().iter().filter(|figure| figure.crew.is_some()).collect();
    assert_eq!(
        citizens.len(),
        battle
            .current
            .figures()
            .iter()
            .filter(|figure| figure.side.is_team() && !figure.name.as_str().contains('#'))
            .count()
    );
    assert!(
        !citizens.is_empty()
            && citizens
                .iter()
                .all(|figure| town[CitizenId::from(figure.crew.unwrap())].recruit.name == Some(figure.name))
    );
}

#[test]
fn what_format_2_stored_is_written_back_with_nothing_changed() {
    let json = |path: &Path| {
        let mut file: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        file["format"].take();
        file
    };
    let folder = tempfile::tempdir().unwrap();
    for name in
        ["battle", "match", "campaign", "career-chart", "career-battle", "operation-between", "operation-battle"]
    {
        let old = fixture(&format!("format-2-{name}"));
        let new = folder.path().join(name);
        Record::read(&old).unwrap().write(&mut UserFile::create(&new)).unwrap();
        assert!(json(&old) == json(&new), "{name}");
    }
}
