//! What the AI's factions say. Their lines are in voices.ftl, and are found by id.

use crate::campaign::{Speech, Subject, TownState, VoiceLine, When};
use crate::game::words::language::look_up;

/// Without quotation marks.
pub fn spoken(town: &TownState, speech: &Speech) -> String {
    match speech {
        Speech::Text(sentence) => sentence.clone(),
        // Only an edited save names a line that there is not.
        Speech::Line(line) => look_up_line(town, line).unwrap_or_else(|| "…".into()),
    }
}

fn look_up_line(town: &TownState, line: &VoiceLine) -> Option<String> {
    let name = match line.about {
        Some(Subject::Faction(id)) => town.house(id).name.as_str(),
        Some(Subject::Citizen(id)) => town[id].name().as_str(),
        Some(Subject::Building(id)) => town.rules.building(id).name.as_str(),
        Some(Subject::Area(id)) => town.rules.area(id).name.as_str(),
        None => "",
    };
    let day = if let Some(When::OnDay(day)) = line.when { Some(day) } else { None };
    let id = format!("voice_{}_{}_{}", line.temperament, line.occasion, line.number);
    look_up(&id, &[("name", &name), ("today", &day.is_none()), ("day", &day.unwrap_or(0))])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::*;
    use crate::campaign::tests::ash_town;
    use crate::campaign::{Campaign, FactionId, News, Occasion};
    use crate::content::Temperament;
    use crate::play::inside::CampaignSave;

    #[test]
    fn every_temperament_has_every_line_and_shares_none() {
        let town = Campaign::start(ash_town(), 1).view(None);
        let mut heard = BTreeSet::new();
        for &temperament in Temperament::VARIANTS {
            for &occasion in Occasion::VARIANTS {
                let first = VoiceLine::of_the_day(temperament, occasion, 0);
                for number in 1..=occasion.line_count() {
                    let line = VoiceLine { number, ..first };
                    let said = look_up_line(&town, &line).unwrap_or_else(|| panic!("{line:?}"));
                    assert!(!said.contains('{') && heard.insert(said.clone()), "{said}");
                    assert!(look_up_line(&town, &VoiceLine { when: Some(When::OnDay(2)), ..line }).is_some());
                }
                let never_said = VoiceLine { number: occasion.line_count() + 1, ..first };
                assert_eq!(look_up_line(&town, &never_said), None);
            }
        }
    }

    #[test]
    fn a_line_outlasts_a_save_and_names_its_subject_and_day() {
        let town = Campaign::start(ash_town(), 1).view(None);
        let said = |when| {
            let line = VoiceLine::of_the_day(Temperament::Loyal, Occasion::Shirked, 9);
            let about = Some(Subject::Faction(FactionId::Faction2));
            let saved = serde_json::to_string(&Speech::Line(VoiceLine { about, when: Some(when), ..line })).unwrap();
            spoken(&town, &serde_json::from_str(&saved).unwrap())
        };
        assert_eq!(said(When::Today), "The Tallymen left their post empty today.");
        assert_eq!(said(When::OnDay(7)), "The Tallymen left their post empty on day 7.");
    }

    #[test]
    fn the_sentences_of_a_released_save_are_shown_as_they_are() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/format-2-campaign.json");
        let campaign = CampaignSave::read(path.as_ref()).unwrap().campaign;
        let first = campaign.chronicle().iter().find_map(|entry| match &entry.news {
            News::Said { line, .. } => Some(spoken(&campaign.view(None), line)),
            _ => None,
        });
        assert_eq!(first.unwrap(), "Rations are short. The Well will stretch them.");
    }
}
