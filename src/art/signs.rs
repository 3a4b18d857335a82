//! What a sheet to print draws on a square.

use super::source;
use crate::board::{Square, Tile};
use crate::content::{DoorState, Goal, Level, Trigger};

pub const INK: &str = "#1c2430";

/// What can be drawn on a square. Each that a sheet uses is explained in its key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Wall,
    Tunnel,
    Crate,
    Entry,
    Door,
    OpenDoor,
    WeldedDoor,
    SealedDoor,
    LockedDoor,
    Console,
    Vacuum,
    Nest,
    Counter,
    Defender,
    Objective,
    Thing,
}

impl Sign {
    /// What the sheet's definition of it is called.
    pub fn id(self) -> String {
        format!("sign{}", self as usize)
    }

    /// Its name in the key, and its picture in a box from -50 to 50.
    pub fn drawing(self) -> (&'static str, String) {
        let fill = |colour| format!(r#"<rect x="-50" y="-50" width="100" height="100" fill="{colour}"/>"#);
        let path = |lines, colour, width| {
            format!(r#"<path d="{lines}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
        };
        let leaf = |colour| {
            format!(
                r#"<rect x="-14" y="-50" width="28" height="100" fill="{colour}" stroke="{INK}" stroke-width="4"/>"#
            )
        };
        match self {
            Self::Wall => ("Wall", fill("#4a5666")),
            Self::Tunnel => ("Service tunnel", path("M-50 0L0-50M-50 50L50-50M0 50L50 0", "#8793a3", 5)),
            Self::Crate => ("Crate", path("M-38-38H38V38H-38ZL38 38M38-38L-38 38", "#8a6a3a", 7)),
            Self::Entry => ("Entry", fill("#cdebd3") + &path("M-24-26L2 0L-24 26M2-26L28 0L2 26", "#2e9448", 9)),
            Self::Door => ("Door", leaf("#f2b93b")),
            Self::OpenDoor => ("Open door", path("M0-50V-28M0 50V28", "#f2b93b", 28)),
            Self::WeldedDoor => ("Welded door", leaf("#9aa5b3") + &path("M-14-30L14-15L-14 0L14 15L-14 30", INK, 5)),
            Self::SealedDoor => ("Sealed door", leaf("#e0525f")),
            Self::LockedDoor => ("Locked door", leaf("#b98bf0") + &path("M-7-6A7 7 0 1 1 7-6L0 0V20", INK, 5)),
            Self::Console => ("Console", art("props/console")),
            Self::Vacuum => ("Vacuum", path("M-30 10L-10-10M10 30L30 10M0-20L20-40", "#6fa8dc", 4)),
            Self::Nest => ("Nest site", art("props/nest")),
            Self::Counter => ("Counter", art("props/counter")),
            Self::Defender => ("Defender site", path("M0-26L26 0L0 26L-26 0Z", "#c62f3e", 6)),
            Self::Objective => ("Objective", path("M-18 36V-34H28L16-18L28-2H-18", "#b07a00", 8)),
            Self::Thing => ("Thing to retrieve", art("props/relic")),
        }
    }
}

/// One of the game's pictures, a square wide. Its ids are made its own, since all share one document.
pub fn art(name: &str) -> String {
    embedded(name, source(name).unwrap_or_default())
}

pub fn embedded(name: &str, svg: &str) -> String {
    let own = name.replace('/', "-");
    let svg = svg.replace(" id=\"", &format!(" id=\"{own}-")).replace("url(#", &format!("url(#{own}-"));
    svg.replace("href=\"#", &format!("href=\"#{own}-")).replacen(
        "<svg ",
        r#"<svg x="-50" y="-50" width="100" height="100" "#,
        1,
    )
}

/// From the bottom up.
pub fn signs(level: &Level, at: Square) -> Vec<Sign> {
    let deck = &level.deck;
    let ground = match (deck.tile(at), level.door_state(at)) {
        (Tile::Outside | Tile::Floor, _) => None,
        (Tile::Wall, _) => Some(Sign::Wall),
        (Tile::Tunnel, _) => Some(Sign::Tunnel),
        (Tile::Crate, _) => Some(Sign::Crate),
        (Tile::Door, DoorState::Closed) => Some(Sign::Door),
        (Tile::Door, DoorState::Open | DoorState::Broken) => Some(Sign::OpenDoor),
        (Tile::Door, DoorState::Welded) => Some(Sign::WeldedDoor),
        (Tile::Door, DoorState::Locked) => Some(Sign::LockedDoor),
        (Tile::Door, DoorState::Sealed) => Some(Sign::SealedDoor),
    };
    let shown = level.objectives.iter().filter(|objective| !objective.hidden);
    let goals: Vec<_> = shown.map(|objective| objective.goal).filter(|goal| goal.square() == Some(at)).collect();
    let has_console =
        level.events.iter().any(|event| matches!(event.trigger, Trigger::Use(console) if console.at == at));
    let marks = [
        (Sign::Entry, deck.is_entry(at)),
        (Sign::Console, has_console),
        (Sign::Vacuum, !level.vacuum.is_empty() && deck.section_at(at).is_some() && level.starts_in_vacuum(at)),
        (Sign::Nest, deck.is_site(at, 'N')),
        (Sign::Counter, deck.is_site(at, '$') || level.set_counters.iter().any(|&(set, _)| set == at)),
        (Sign::Defender, deck.is_site(at, 'B')),
        (Sign::Objective, goals.iter().any(|goal| !matches!(goal, Goal::Retrieve { .. }))),
        (Sign::Thing, goals.iter().any(|goal| matches!(goal, Goal::Retrieve { .. }))),
    ];
    let mut signs = Vec::from_iter(ground);
    for (sign, is_here) in marks {
        if is_here {
            signs.push(sign);
        }
    }
    signs
}
