//! A battle that a link can name: a shipped level or a generated ship, the seed of its dice, and the AI.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use crate::content::{Level, LevelFile, Library, Scenario, Side, printable};
use crate::save::{Player, Seats};
use crate::workshop::{self, Blueprint};

/// The widest or tallest ship that a link may ask for, which is built while the page waits.
const LONGEST_SIDE: i32 = 72;
const OPPONENTS: [Player; 4] = [Player::Easy, Player::Normal, Player::Hard, Player::Expert];

#[derive(Clone, Debug, PartialEq)]
pub enum Wreck {
    Shipped(&'static LevelFile),
    Generated(Blueprint),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub wreck: Wreck,
    /// Without one, the dice are random.
    pub seed: Option<u64>,
    /// In every seat but the first team's, which is a person's.
    ai: Player,
    /// The seats that are otherwise.
    exceptions: Seats,
}

/// What is wrong with a link. Any text is the link's own, made short and safe to show.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkFault {
    NoLevel,
    UnknownLevel(String),
    NoSuchSide(Side),
    RepeatedKey(String),
    UnknownKey(String),
    BadSeed(String),
    BadAi(String),
    BadSeat(Side, String),
    BadTeams(String),
    BadJob(String),
    BadSize(String),
}

impl Link {
    fn usual(&self, side: Side) -> Player {
        if side == Side::Team1 { Player::Human } else { self.ai }
    }

    pub fn seats(&self, level: &Level) -> Result<Seats, LinkFault> {
        if let Some(side) = self.exceptions.keys().find(|&&side| level.sides().all(|own| own != side)) {
            return Err(LinkFault::NoSuchSide(*side));
        }
        Ok(level.sides().map(|side| (side, self.exceptions.get(&side).copied().unwrap_or(self.usual(side)))).collect())
    }
}

fn one_of<T: fmt::Display + Copy>(text: &str, options: &[T]) -> Option<T> {
    options.iter().copied().find(|option| option.to_string() == text)
}

impl Wreck {
    pub fn load(&self) -> Result<(LevelFile, Level), String> {
        let file = match self {
            Self::Shipped(file) => LevelFile::clone(file),
            Self::Generated(blueprint) => workshop::generate(*blueprint)?,
        };
        let level = workshop::load(&file, &[]).map_err(|error| error.to_string())?.level;
        Ok((file, level))
    }

    /// By a shipped level's id, or by a generated ship's, which is its scenario and its seed.
    fn named(id: &str) -> Option<Self> {
        Library::Levels.shipped().iter().find(|file| file.id == id).map(Self::Shipped).or_else(|| {
            let (scenario, seed) = id.rsplit_once('-')?;
            Some(Self::Generated(Blueprint::new(one_of(scenario, Scenario::VARIANTS)?, seed.parse().ok()?)))
        })
    }

    /// The one that gives exactly this level. A level does not say which job or strains were asked for, so each is tried.
    #[cfg(any(test, target_family = "wasm"))]
    fn of(level: &Level) -> Option<Self> {
        let wrecks = match Self::named(&level.id)? {
            Self::Generated(usual) => {
                let sized = Blueprint { size: [level.deck.width(), level.deck.height()], teams: level.teams, ..usual };
                let jobs = [None].into_iter().chain(sized.jobs().iter().copied().map(Some));
                let all = jobs.flat_map(|job| [false, true].map(|strains| Blueprint { job, strains, ..sized }));
                all.filter(|one| one.size.iter().all(|&side| side <= LONGEST_SIDE)).map(Self::Generated).collect()
            }
            shipped => vec![shipped],
        };
        wrecks.into_iter().find(|wreck| wreck.load().is_ok_and(|(_, built)| built == *level))
    }
}

/// Such as `level=first-contact&seed=7&ai=hard`, in any order and letter case.
impl FromStr for Link {
    type Err = LinkFault;

    fn from_str(text: &str) -> Result<Self, LinkFault> {
        // A link is often pasted at the end of a sentence.
        let text = text.trim_end_matches(['.', ',', '!', ')', '/']).to_lowercase();
        let pairs: Vec<_> = text
            .split('&')
            .filter(|pair| !pair.is_empty())
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            .collect();
        let excerpt = |words: &str| printable(&words.chars().take(40).collect::<String>());
        let (_, id) = pairs.iter().find(|(key, _)| *key == "level").ok_or(LinkFault::NoLevel)?;
        let wreck = Wreck::named(id).ok_or_else(|| LinkFault::UnknownLevel(excerpt(id)))?;
        let mut link = Self { wreck, seed: None, ai: Player::Normal, exceptions: Seats::new() };
        for (index, &(key, value)) in pairs.iter().enumerate() {
            match (key, &mut link.wreck) {
                _ if pairs[..index].iter().any(|(other, _)| *other == key) => {
                    return Err(LinkFault::RepeatedKey(excerpt(key)));
                }
                ("level", _) => {}
                ("seed", _) => link.seed = Some(value.parse().map_err(|_| LinkFault::BadSeed(excerpt(value)))?),
                ("ai", _) => link.ai = one_of(value, &OPPONENTS).ok_or_else(|| LinkFault::BadAi(excerpt(value)))?,
                _ if let Some(side) = one_of(key, Side::VARIANTS) => {
                    let player = one_of(value, &OPPONENTS).or(one_of(value, &[Player::Human]));
                    link.exceptions.insert(side, player.ok_or_else(|| LinkFault::BadSeat(side, excerpt(value)))?);
                }
                ("teams", Wreck::Generated(ship)) => {
                    ship.teams = value.parse().map_err(|_| LinkFault::BadTeams(excerpt(value)))?
                }
                ("strains", Wreck::Generated(ship)) if value.is_empty() => ship.strains = true,
                ("job", Wreck::Generated(ship)) => {
                    ship.job = Some(
                        one_of(value, workshop::WreckJob::VARIANTS).ok_or_else(|| LinkFault::BadJob(excerpt(value)))?,
                    )
                }
                ("size", Wreck::Generated(ship)) => {
                    let side = |text: &str| text.parse().ok().filter(|&side| side <= LONGEST_SIDE);
                    let sides = value.split_once('x').and_then(|(width, height)| Some([side(width)?, side(height)?]));
                    ship.size = sides.ok_or_else(|| LinkFault::BadSize(excerpt(value)))?;
                }
                _ => return Err(LinkFault::UnknownKey(excerpt(key))),
            }
        }
        Ok(link)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.wreck {
            Wreck::Shipped(file) => write!(out, "level={}", file.id)?,
            Wreck::Generated(Blueprint { scenario, seed, size: [width, height], teams, strains, job, .. }) => {
                let job = job.map(|job| format!("&job={job}"));
                let strains = if strains { "&strains" } else { "" };
                write!(
                    out,
                    "level={scenario}-{seed}&size={width}x{height}&teams={teams}{}{strains}",
                    job.unwrap_or_default()
                )?;
            }
        }
        write!(out, "{}&ai={}", self.seed.map(|seed| format!("&seed={seed}")).unwrap_or_default(), self.ai)?;
        self.exceptions.iter().try_for_each(|(side, player)| write!(out, "&{side}={player}"))
    }
}

/// A battle that has been played from these seats. It has a link unless its level is someone's own, or was changed.
#[cfg(any(test, target_family = "wasm"))]
#[derive(serde::Serialize, serde::Deserialize)]

pub struct Challenge(pub crate::battle::Setup, pub Seats);

#[cfg(any(test, target_family = "wasm"))]
impl super::Job for Challenge {
    const NAME: &'static str = "link";
    type Output = Option<String>;

    fn run(self) -> Option<String> {
        let Self(setup, mut seats) = self;
        let ai = seats.values().rev().copied().find(|player| OPPONENTS.contains(player))?;
        let usual = Link { wreck: Wreck::of(&setup.level)?, seed: Some(setup.seed), ai, exceptions: Seats::new() };
        seats.retain(|&side, player| *player != usual.usual(side));
        Some(Link { exceptions: seats, ..usual }.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::Setup;
    use crate::play::Job;

    fn link_to(level: Level) -> Option<String> {
        let seats = [(Side::Team1, Player::Human), (Side::Defender, Player::Hard)].into();
        Challenge(Setup::new(level, 77), seats).run()
    }

    #[test]
    fn the_link_to_a_race_gives_every_seat_back() {
        let (_, level) = "level=robot-5&teams=3".parse::<Link>().unwrap().wreck.load().unwrap();
        let seats: Seats = level.sides().zip([Player::Easy, Player::Human, Player::Normal, Player::Hard]).collect();
        let link: Link = Challenge(Setup::new(level.clone(), 7), seats.clone()).run().unwrap().parse().unwrap();
        assert_eq!((seats.len(), link.seats(&level)), (4, Ok(seats)));
        assert!("level=robot-5&team4=easy".parse::<Link>().unwrap().seats(&level).is_err());
    }

    #[test]
    fn the_link_to_a_battle_gives_that_battle_back() {
        for text in ["level=first-contact", "level=cold-5&teams=3", "level=infested-9&size=28x16&job=hunt&strains"] {
            let (_, level) = text.parse::<Link>().unwrap().wreck.load().unwrap();
            let link: Link = link_to(level.clone()).unwrap().parse().unwrap();
            assert!(
                link.wreck.load().unwrap().1 == level && (link.seed, link.ai) == (Some(77), Player::Hard),
                "{text}"
            );
            assert_eq!(link_to(Level { rounds: level.rounds + 1, ..level }), None);
        }
    }

    #[test]
    fn a_link_as_people_paste_it_is_read_and_a_bad_one_names_its_fault() {
        assert_eq!(
            "AI=Hard&seed=7&level=First-Contact&).".parse::<Link>(),
            "level=first-contact&seed=7&ai=hard".parse()
        );
        for (text, fault) in [
            ("seed=7", LinkFault::NoLevel),
            ("level=../saves/x", LinkFault::UnknownLevel("../saves/x".into())),
            ("level=first-contact&seed=-1", LinkFault::BadSeed("-1".into())),
            ("level=first-contact&seed=1&seed=2", LinkFault::RepeatedKey("seed".into())),
            ("level=first-contact&ai=human", LinkFault::BadAi("human".into())),
            ("level=first-contact&size=40x22", LinkFault::UnknownKey("size".into())),
            ("level=robot-1&size=256x256", LinkFault::BadSize("256x256".into())),
        ] {
            assert_eq!(text.parse::<Link>(), Err(fault), "{text}");
        }
        for (text, fault) in [("level=robot-1&size=-4x3", "a ship is from"), ("level=robot-1&teams=9", "1 to 4 teams")]
        {
            let said = text.parse::<Link>().unwrap().wreck.load().err().unwrap_or_default();
            assert!(said.contains(fault), "{text}: {said}");
        }
    }
}
