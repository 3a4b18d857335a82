//! `derelict invite`

use std::path::Path;

use strum::VariantArray;

use super::Failure;
use super::options::{named, parse_pair};
use super::terminal::{complain, print_data};
use crate::campaign::FactionId;
use crate::content::{LevelFile, Library, Side, kind_of_file};
use crate::matches::MATCH_LENGTHS;
use crate::online::{Created, Enquiry, GameLink, Plan, SeatId, Server, Subject, this_thread};
use crate::save::{Player, Seats};
use crate::seat::{MOST_PARTNERS, Ruler};
use crate::{storage, workshop};

#[derive(clap::Args)]
pub struct Args {
    /// A level, an operation or a campaign
    level: String,
    /// The address of the server
    #[arg(long, value_name = "URL", value_parser = parse_server)]
    server: Server,
    /// Who plays a side or heads a faction. Each `human` gets a link [default: every team or faction is human]
    #[arg(long, value_name = "SIDE=PLAYER", value_parser = parse_pair)]
    seat: Vec<(String, String)>,
    /// Override a key of the level, as in --set defender_ratio=0.9
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_pair)]
    set: Vec<(String, String)>,
    /// How many people share team1, by squads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MOST_PARTNERS as i64))]
    together: u8,
    /// The races of a match: 1, 3 or 5
    #[arg(long, value_name = "N", default_value = "1", value_parser = |text: &str| named(text, &MATCH_LENGTHS))]
    best_of: usize,
    /// The time for a turn, after which the AI takes it
    #[arg(long, value_name = "SECONDS")]
    clock: Option<u32>,
}

fn parse_server(text: &str) -> Result<Server, String> {
    Server::parse(text).ok_or_else(|| "it must be like http://example.org:8080".into())
}

/// A level's id comes before an operation's, and that before a campaign's.
fn library_of(name: &str) -> Result<Library, Failure> {
    if storage::is_plain_file(Path::new(name)) {
        return Ok(kind_of_file(&LevelFile::find(name)?.text));
    }
    let libraries = [Library::Levels, Library::Operations, Library::Campaigns, Library::Careers];
    Ok(libraries.into_iter().find(|library| library.by_id(name).is_some()).unwrap_or(Library::Levels))
}

impl Args {
    fn seats(&self, mut seats: Seats) -> Result<Seats, Failure> {
        let players: Vec<_> = Player::VARIANTS.iter().copied().filter(|&player| player != Player::Stdio).collect();
        for (side, player) in &self.seat {
            let side = named(side, Side::VARIANTS).map_err(Failure::Usage)?;
            let seat =
                seats.get_mut(&side).ok_or_else(|| Failure::Input(format!("{} has no {side} to seat", self.level)))?;
            *seat = named(player, &players).map_err(Failure::Usage)?;
        }
        Ok(seats)
    }

    fn rulers(&self) -> Result<[Ruler; 4], Failure> {
        let mut rulers = [Ruler::Human; 4];
        for (faction, ruler) in &self.seat {
            let faction = named(faction, FactionId::VARIANTS).map_err(Failure::Usage)?;
            rulers[faction as usize] = named(ruler, Ruler::VARIANTS).map_err(Failure::Usage)?;
        }
        Ok(rulers)
    }

    fn subject(&self) -> Result<Subject, Failure> {
        let library = library_of(&self.level)?;
        if library != Library::Levels && (!self.set.is_empty() || self.best_of > 1) {
            return Err(Failure::Usage("--set and --best-of are only for a level".into()));
        }
        let usual = |side: Side, is_human: bool| (side, if is_human { Player::Human } else { Player::Normal });
        match library {
            Library::Operations => {
                let seats = Side::VARIANTS.iter().map(|&side| usual(side, side == Side::Team1)).collect();
                Ok(Subject::Operation { plan: super::operation::load(&self.level)?, seats: self.seats(seats)? })
            }
            Library::Campaigns => {
                Ok(Subject::Campaign { rules: super::campaign::load(&self.level)?, rulers: self.rulers()? })
            }
            Library::Careers => Err(Failure::Input("a career is played alone".into())),
            _ => {
                let loaded = workshop::load(&LevelFile::find(&self.level)?, &self.set)?;
                complain(&loaded.warnings);
                let seats = self.seats(loaded.level.sides().map(|side| usual(side, side.is_team())).collect())?;
                Ok(Subject::Battle { level: Box::new(loaded.level), seats, best_of: self.best_of })
            }
        }
    }
}

fn label(seat: SeatId, is_campaign: bool) -> String {
    match FactionId::of(seat.side) {
        Some(faction) if is_campaign => faction.to_string(),
        _ if seat.partner > 0 => format!("{}-{}", seat.side, seat.partner + 1),
        _ => seat.side.to_string(),
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let plan = Plan { subject: args.subject()?, partners: args.together.into(), clock: args.clock };
    let is_campaign = matches!(plan.subject, Subject::Campaign { .. });
    let Created { game, invitations } = Enquiry::create(&args.server, plan, this_thread()).wait()?;
    let watch = GameLink { server: args.server.clone(), game, invitation: None };
    let mut links = serde_json::Map::new();
    for (seat, invitation) in invitations {
        links.insert(label(seat, is_campaign), watch.with(Some(invitation)).to_string().into());
    }
    let made = serde_json::json!({ "game": watch.game, "links": links, "watch": watch.to_string() });
    Ok(print_data(&format!("{made}\n"))?)
}
