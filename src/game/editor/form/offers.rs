//! The lists that a form's questions are answered from.

use std::path::Path;

use toml::Value;

use super::change::{Change, Choices};
use super::describe::{TRIGGERS, describe, name_of};
use super::script::{ANY_STEP, EVENTS, FIGURES, OBJECTIVES, verdicts};
use crate::art::Cast;
use crate::content::{
    Catalogue, Kind, KindId, Level, LevelFile, Library, MANIFEST, Side, Subject, Weapon, WeaponId, count, id_of,
    kind_of_file, normalise, open_picture, title,
};
use crate::game::ui::Art;
use crate::game::words::{abilities, on_hit, plain};
use crate::storage;
use crate::workshop::{Ids, Outline, Place, fresh, table_value};

const MOST_FILES: usize = 200;

/// Each kind of objective, what it means, and the keys that belong to it.
const GOALS: [(&str, &str, &[&str]); 8] = [
    ("kill", "A listed figure must fall", &["figure", "at"]),
    ("reach", "A salvager must step on a square", &["at"]),
    ("retrieve", "A thing must be picked up and banked", &["at"]),
    ("escape", "So many must leave, once all else is done", &["survivors", "at"]),
    ("hold", "A salvager must stay in a room for some rounds", &["at", "rounds"]),
    ("protect", "The battle is lost if a listed figure falls", &["figure"]),
    ("trigger", "An event must happen, such as a console's", &["event"]),
    ("scenario", "The scenario's own victory, beside the other objectives", &[]),
];

pub struct Offer {
    pub name: String,
    pub about: String,
    pub art: Option<Art>,
    pub change: Change,
}

/// What the lists are made from.
pub struct Sources<'a> {
    /// Of the file that is being changed.
    pub outline: &'a Outline,
    pub level: &'a Level,
    pub folder: Option<&'a Path>,
    /// The figure that a new one is like.
    pub stamp: &'a Value,
}

fn offer(name: impl Into<String>, about: impl Into<String>, change: Change) -> Offer {
    Offer { name: name.into(), about: about.into(), art: None, change }
}

/// The answers to a question about the value at a place.
pub fn offers(choices: &Choices, at: &Place, sources: &Sources) -> Vec<Offer> {
    let set = |word: &str| Change::of([at.set(word)]);
    let catalogue = &*sources.level.catalogue;
    match choices {
        Choices::Words(words) => words.iter().map(|(word, name)| offer(name, "", set(word))).collect(),
        Choices::Kinds => kinds(catalogue, set),
        Choices::Weapons => weapons(catalogue, |_| true, set),
        Choices::AreaWeapons => weapons(catalogue, Weapon::is_area, set),
        Choices::Blasts => weapons(catalogue, |weapon| weapon.radius.is_some(), set),
        &Choices::Tables(ids, kinds) => tables(ids, kinds, at, sources),
        Choices::Levels => levels(at, sources),
        Choices::Pictures => pictures(sources.folder, set),
        Choices::Goals => GOALS
            .iter()
            .map(|&(kind, about, keys)| offer(title(kind), about, goal(kind, keys, at, sources.outline)))
            .collect(),
        Choices::Triggers => {
            TRIGGERS.iter().map(|&(key, name, about)| offer(name, about, trigger(key, at, sources.outline))).collect()
        }
        Choices::Effects => effects(at, sources),
        &Choices::Entry { ids, replaces } => entries(ids, replaces, at, sources),
    }
}

fn kinds(catalogue: &Catalogue, change: impl Fn(&str) -> Change) -> Vec<Offer> {
    let entry = |(&id, kind): (&KindId, &Kind)| {
        let numbers = format!(
            "{} points, toughness {}, {}, melee {:+} for {}",
            kind.points,
            kind.toughness,
            count(kind.wounds as usize, "wound"),
            kind.melee,
            kind.melee_damage
        );
        let about: Vec<_> = [numbers]
            .into_iter()
            .chain(kind.traits.iter().map(ToString::to_string))
            .chain(abilities(catalogue, kind))
            .collect();
        let art = Some(Art::figure(catalogue, id, Side::Defender).facing_up());
        Offer { art, ..offer(catalogue.kind_title(id), about.join(", "), change(id.as_str())) }
    };
    catalogue.kinds.iter().map(entry).collect()
}

fn weapons(catalogue: &Catalogue, wanted: impl Fn(&Weapon) -> bool, change: impl Fn(&str) -> Change) -> Vec<Offer> {
    let entry = |(&id, weapon): (&WeaponId, &Weapon)| {
        let numbers = [
            Some(format!("{} points, {}, range {} / {}", weapon.points, weapon.damage, weapon.short, weapon.long)),
            (weapon.shots > 1).then(|| format!("bursts of {}", weapon.shots)),
            weapon.radius.map(|radius| format!("radius {radius}")),
        ];
        let traits = weapon.traits.iter().map(plain);
        let about: Vec<_> = numbers.into_iter().flatten().chain(traits).chain(on_hit(weapon)).collect();
        Offer {
            art: Art::weapon(catalogue, id),
            ..offer(catalogue.weapon_title(id), about.join(", "), change(id.as_str()))
        }
    };
    catalogue.weapons.iter().filter(|(_, weapon)| wanted(weapon)).map(entry).collect()
}

fn tables(ids: Ids, kinds: &[&str], at: &Place, Sources { outline, level, .. }: &Sources) -> Vec<Offer> {
    let entry = |table: Place| {
        let wanted =
            outline.word(&table.key("kind")).unwrap_or_else(|| name_of(&table).to_lowercase().replace(' ', "-"));
        let id = outline.id(&table).unwrap_or_else(|| outline.fresh_id(ids, &wanted));
        let hides = (at.name() == "reveal").then(|| table.key("hidden").set(true));
        let edits = [table.key("id").set(id.as_str()), at.set(id.as_str())].into_iter().chain(hides);
        let name = if ids == Ids::Script { name_of(&table) } else { id.clone() };
        offer(name, describe(outline, &table, level), Change::of(edits))
    };
    // A mission may lead to itself, for another try.
    let is_wanted = |table: &Place| kinds.contains(&table.name()) && (ids == Ids::Missions || !at.is_within(table));
    outline.bearers(ids).into_iter().filter(is_wanted).take(MOST_FILES).map(entry).collect()
}

/// A new mission is named after its level, and follows the last if that led nowhere.
fn levels(at: &Place, Sources { outline, folder, .. }: &Sources) -> Vec<Offer> {
    let mission = at.parent();
    let is_new = !outline.has(&at.parent());
    let last = outline.tables(&["mission"]).pop().map(|last| last.key("won")).filter(|won| !outline.has(won));
    let entry = |(name, file, whose): (String, LevelFile, &str)| {
        let id = outline.fresh_id(Ids::Missions, &file.id);
        let links = [Some(mission.key("id")), last.clone()]
            .into_iter()
            .flatten()
            .filter(|_| is_new)
            .map(|place| place.set(id.as_str()));
        let title = Outline::of(&file.text).text(&Place::of("name")).unwrap_or(file.id.clone());
        offer(title, format!("{name}, {whose}"), Change::of(links.chain([at.set(name.as_str())])))
    };
    let found = folder.iter().flat_map(|folder| storage::walk(folder)).flatten().take(MOST_FILES);
    let texts = found.filter(|found| found.name.to_lowercase().ends_with(".toml") && found.name != MANIFEST);
    let own = texts.filter_map(|found| Some((found.name, LevelFile::open(&found.path).ok()?, "in this folder")));
    let shipped = Library::Levels.shipped().iter().filter(|file| !file.is_tutorial());
    let own = own.filter(|(_, file, _)| kind_of_file(&file.text) == Library::Levels);
    own.chain(shipped.map(|file| (file.id.clone(), file.clone(), "shipped"))).map(entry).collect()
}

fn pictures(folder: Option<&Path>, change: impl Fn(&str) -> Change) -> Vec<Offer> {
    let found = folder.iter().flat_map(|folder| storage::walk(folder)).flatten().take(10 * MOST_FILES);
    let pictures =
        found.filter(|found| [".svg", ".png"].iter().any(|ending| found.name.to_lowercase().ends_with(ending)));
    let shown = pictures.take(MOST_FILES).map(|found| {
        let (art, about) = match open_picture(&found.path, Subject::Figure) {
            Ok(None) => (None, "It has nothing on its page".into()),
            Ok(Some(picture)) => (Some(Art::from(Cast::Own(picture)).facing_up()), found.name.clone()),
            Err(cause) => (None, format!("It {cause}")),
        };
        Offer { art, ..offer(id_of(&found.path), about, change(&found.name)) }
    });
    shown.collect()
}

fn goal(kind: &str, keys: &[&str], objective: &Place, outline: &Outline) -> Change {
    let is_kept = |key: &&str| keys.contains(key) && (kind, *key) != ("escape", "at");
    let others = ["figure", "at", "survivors", "rounds", "event"].into_iter().filter(|key| !is_kept(key));
    let rounds = (kind == "hold" && !outline.has(&objective.key("rounds"))).then(|| objective.key("rounds").set(3));
    let change = Change::of(
        [objective.key("kind").set(kind)]
            .into_iter()
            .chain(others.map(|key| objective.key(key).remove()))
            .chain(rounds),
    );
    let lacks = |key: &str| !outline.has(&objective.key(key));
    match kind {
        "kill" | "protect" if lacks("figure") => change.asking(&objective.key("figure"), "Which figure?", FIGURES),
        "reach" | "retrieve" | "hold" if lacks("at") => change.asking_square(&objective.key("at")),
        "trigger" if lacks("event") => change.asking(&objective.key("event"), "Which event?", EVENTS),
        _ => change,
    }
}

fn trigger(key: &str, event: &Place, outline: &Outline) -> Change {
    let at = event.key(key);
    let of_consoles = if key == "use" { &[][..] } else { &["name", "difficulty"] };
    let others = TRIGGERS.iter().map(|(other, ..)| other).chain(of_consoles).filter(|other| **other != key);
    let change = Change::of(others.map(|other| event.key(other).remove()));
    match key {
        _ if outline.has(&at) => change,
        "round" => change.answered(Change::of([at.set(3)])),
        "after" => change.asking(&at, "After what?", ANY_STEP),
        "falls" => change.asking(&at, "Which figure?", FIGURES),
        _ => change.asking_square(&at),
    }
}

fn effects(event: &Place, Sources { outline, level, stamp, .. }: &Sources) -> Vec<Offer> {
    let next = |key: &str| outline.end_of(&event.key(key));
    let placed = |key: &str, table: Value| Change::of([next(key).set(table)]).asking_square(&next(key).key("at"));
    let mut figure = (*stamp).clone();
    figure.as_table_mut().into_iter().for_each(|figure| figure.retain(|key, _| key != "extra"));
    vec![
        offer("Door", "Opens, shuts, locks or welds one", placed("door", table_value([("state", "open".into())]))),
        offer("Figure", "Brings one aboard", placed("figure", figure).showing(&next("figure"))),
        offer("Blast", "Lands an area weapon", placed("blast", table_value([("weapon", "grenade".into())]))),
        offer("Breach", "Holes the hull in a room", Change::default().asking_square(&next("breach"))),
        offer("Nest", "Grows one", Change::default().asking_square(&next("nest"))),
        offer("Counter", "Lays one face up", placed("counter", table_value([("value", 20.into())]))),
        offer(
            "Reveal",
            "Hides an objective until now",
            Change::default().asking(&next("reveal"), "Which objective?", OBJECTIVES),
        ),
        offer("End", "Ends the battle", Change::default().asking(&event.key("end"), "Who wins?", verdicts(level))),
    ]
}

/// A copy of an entry, as its file gives it.
fn entries(ids: Ids, replaces: bool, list: &Place, Sources { outline, level, .. }: &Sources) -> Vec<Offer> {
    let shipped = Outline::of(Catalogue::SHIPPED_TEXT);
    let copy = |id: &str| {
        let is_taken = |id: &str| outline.has(&list.key(&normalise(id)));
        let entry = list.key(&if replaces { id.into() } else { normalise(&fresh(&format!("new_{id}"), is_taken)) });
        let original = outline.get(&list.key(id)).or(shipped.get(&list.key(id)));
        Change::of(original.filter(|_| !outline.has(&entry)).map(|table| entry.set(table.clone()))).showing(&entry)
    };
    let catalogue = if replaces { Catalogue::shipped() } else { &level.catalogue };
    if ids == Ids::Kinds { kinds(catalogue, copy) } else { weapons(catalogue, |_| true, copy) }
}
