//! What `campaign check` says of a designer's file.

use super::*;
use crate::content::LevelFile;
use crate::play::inside::{CampaignSave, Series};
use crate::seat::Ruler;
use crate::workshop::load_campaign;

fn changed(from: &str, to: &str) -> Result<(Arc<CampaignRules>, String), String> {
    let text = &Library::Campaigns.shipped()[0].text;
    assert!(text.contains(from), "{from}");
    load_campaign(&LevelFile::new("mine", "mine.toml", &text.replacen(from, to, 1))).map_err(|error| error.to_string())
}

#[test]
fn the_shipped_campaign_has_no_warning() {
    assert_eq!(changed("", "").unwrap().1, "");
}

#[test]
fn each_fault_is_named_with_its_place_and_a_hint() {
    for (from, to, said) in [
        ("growth =", "grwth =", "did you mean `growth`?"),
        ("\"gate\", \"Salt Pans\"", "\"gate\", \"Salt Pens\"", "did you mean `Salt Pans`?"),
        ("map = \"drifts\"", "map = \"drift\"", "unknown map `drift`"),
        ("needs = \"Palisade\"", "needs = \"Gatehouse\"", "Walls can never be built"),
        ("links = [\"Singing Dunes\", \"The Ore Barge\"]", "", "no way leads from the gate to The Envoy"),
        ("Bea Tran", "Abel Marlow", "two citizens are called Abel Marlow"),
        ("name = \"Well\"", "name = \"ditch\"", "two are called `ditch`"),
        ("{ armour = 1, price", "{ armour = 1, weapon = \"smg\", price", "a ware is one thing"),
        ("#EEEE#  #EEEE#\n", "#....#  #EEEE#\n", "needs 4 entries"),
        ("kill = 1 }", "kills = 1 }", "did you mean `kill`?"),
        ("effect = { influence = 1 }", "effect = { influenza = 1 }", "did you mean `influence`?"),
        ("rivals = \"hard\"", "rivals = \"herd\"", "did you mean `hard`?"),
        ("mouths = 10", "mouths = 0", "a whole number from 1"),
        ("format = 1", "format = 2", "this campaign is format 2"),
        ("format = 1", "scenario = \"cold\"", "this is a level, not a campaign"),
    ] {
        let report = changed(from, to).err().unwrap_or_default();
        assert!(
            report.starts_with("mine.toml:") && report.contains(said) && report.contains("hint:"),
            "{to}: {report}"
        );
    }
}

#[test]
fn a_building_may_borrow_any_shipped_picture_and_is_warned_of_any_other() {
    let warnings =
        |picture: &str| changed("name = \"Well\"", &format!("name = 'Well'\npicture = '{picture}'")).unwrap().1;
    for building in &ash_town().buildings {
        assert_eq!(warnings(building.name.as_str()), "");
    }
    assert!(warnings("bunkr").contains("did you mean `bunker`?"));
}

#[test]
fn a_campaign_file_may_lower_the_feats() {
    assert_eq!(changed("melee_wounds = 25", "melee_wounds = 3").unwrap().0.feats.melee_wounds, 3);
}

#[test]
fn a_file_with_any_line_gone_or_any_number_changed_is_refused_or_plays() {
    let lines: Vec<_> = Library::Campaigns.shipped()[0].text.lines().collect();
    let cases = crate::dev::fuzzing::fuzz_cases(60);
    let mut dice = crate::battle::Roller::new(1);
    for case in 0..cases {
        let line = lines[dice.lot(lines.len())];
        let digits: String =
            line.chars().skip_while(|letter| !letter.is_ascii_digit()).take_while(char::is_ascii_digit).collect();
        let other = if digits.is_empty() {
            String::new()
        } else {
            line.replacen(&digits, ["0", "1", "40", "1000", "-3"][dice.lot(5)], 1)
        };
        if let Ok((rules, _)) = changed(line, &other) {
            let mut session = CampaignSave::start(rules, case, [Ruler::Rush; 4]);
            assert!(
                (0..24).all(|_| session.step().is_some())
                    || matches!(session.campaign.prompt(), CampaignPrompt::Over(_)),
                "{line} as {other}"
            );
            assert_eq!(session.campaign.audit(), Ok(()), "{line} as {other}");
        }
    }
}
