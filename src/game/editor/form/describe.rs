//! A table in a line of words, from what the file says of it.

use crate::content::{Level, count, spelt, title};
use crate::game::words::shortened;
use crate::workshop::{Ids, Outline, Place};

/// Each key, its name, and what it means.
pub(super) const TRIGGERS: [(&str, &str, &str); 5] = [
    ("round", "A round", "That round starts"),
    ("enter", "A room", "The first salvager comes into it"),
    ("use", "A console", "A salvager uses it"),
    ("after", "Another", "An event has happened, or an objective is met"),
    ("falls", "A death", "A listed figure falls"),
];

pub(super) fn trigger_of(outline: &Outline, event: &Place) -> Option<&'static str> {
    TRIGGERS.iter().map(|(key, ..)| *key).find(|key| outline.has(&event.key(key)))
}

/// Such as "Event 3", or "Kind".
pub fn name_of(table: &Place) -> String {
    match table.index() {
        Some(index) if ["event", "objective", "lesson"].contains(&table.name()) => {
            format!("{} {}", title(table.name()), index + 1)
        }
        Some(_) => title(table.name()),
        None => title(table.start(1).name().trim_end_matches('s')),
    }
}

pub fn describe(outline: &Outline, table: &Place, level: &Level) -> String {
    let given = |key: &str| outline.text(&table.key(key));
    let at = outline.anchor(table).map_or(String::new(), |(_, at)| format!(" at {at}"));
    match (table.index(), table.name()) {
        (None, id) => given("name").map_or_else(|| title(id), |name| format!("{name} ({id})")),
        (_, "event") => event(outline, table),
        (_, "objective") => {
            let figure = given("figure").and_then(|id| outline.bearer_of(Ids::Figures, &id));
            let figure_name = figure.and_then(|figure| outline.text(&figure.key("name")));
            let about = given("name")
                .or(figure_name)
                .or(given("figure"))
                .or(given("event"))
                .map_or(at, |name| format!(": {name}"));
            let flags = ["hidden", "optional"]
                .into_iter()
                .filter(|key| outline.word(&table.key(key)).as_deref() == Some("true"));
            title(&given("kind").unwrap_or_default())
                + &about
                + &flags.map(|flag| format!(", {flag}")).collect::<String>()
        }
        (_, "figure") => {
            let kind = outline.word(&table.key("kind")).unwrap_or_default();
            let known =
                level.catalogue.kinds.keys().find(|id| id.as_str() == kind).map(|&id| level.catalogue.kind_name(id));
            let name = given("name").or(given("id")).map_or(String::new(), |name| format!("{name}, "));
            format!("{name}{}{at}", known.unwrap_or_else(|| spelt(&kind)))
        }
        (_, "lesson") => shortened(&given("text").unwrap_or_default(), 60),
        (_, "mission") => given("level").unwrap_or_default(),
        _ => name_of(table) + &at,
    }
}

fn event(outline: &Outline, event: &Place) -> String {
    let all = |key: &str| {
        outline.items(&event.key(key)).iter().filter_map(|item| outline.text(item)).collect::<Vec<_>>().join(" and ")
    };
    let at = outline.anchor(event).map_or(String::new(), |(_, at)| at.to_string());
    let cause = match trigger_of(outline, event) {
        Some("round") => format!("Round {}", all("round")),
        Some("enter") => format!("Entering {at}"),
        Some("use") => outline.text(&event.key("name")).unwrap_or(format!("Console at {at}")),
        Some("after") => format!("After {}", all("after")),
        Some(_) => format!("When {} falls", all("falls")),
        None => "Never".into(),
    };
    let if_given = |key: &str, words: &str| outline.has(&event.key(key)).then(|| words.replace('%', &all(key)));
    let timing = [if_given("delay", " + %"), if_given("repeat", ", every %")];
    let counted = ["door", "figure", "blast", "breach", "nest", "counter"].map(|key| {
        Some(outline.items(&event.key(key)).len()).filter(|&number| number > 0).map(|number| count(number, key))
    });
    let others = [if_given("reveal", "reveals %"), if_given("end", "ends it"), if_given("message", "a message")];
    let effects: Vec<_> = counted.into_iter().chain(others).flatten().collect();
    let effects = if effects.is_empty() { "nothing yet".into() } else { effects.join(", ") };
    format!("{cause}{} → {effects}", timing.into_iter().flatten().collect::<String>())
}
