//! `derelict engine`: a program plays, here or at a server.

mod online;
mod protocol;

use std::path::PathBuf;

use self::protocol::Seat;
use super::Failure;
use super::options::BattleOptions;
use crate::play::{ClientId, Host, Recorder, Role};
use crate::save::Player;
use crate::seat::{Refused, Request};

#[derive(clap::Args)]
pub struct Args {
    /// A level, a save to continue, or a link to a seat online
    level: String,
    #[command(flatten)]
    options: BattleOptions,
    /// Save to this file after each order or, online, at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    if let Some(ticket) = args.options.ticket(&args.level)? {
        return online::run(ticket, args.save.as_deref());
    }
    // The file is claimed before it is read, so that another game's change in between is noticed.
    let recorder = args.save.as_deref().map(Recorder::to);
    let mut host = args.options.battle(&args.level, Player::Stdio)?;
    let mut seats = join(&mut host);
    let mut recorder = recorder.transpose()?;
    loop {
        host.play_on();
        if let Some(recorder) = &mut recorder {
            host.record_to(recorder)?;
        }
        for (client, seat) in &mut seats {
            catch_up(&mut host, *client, seat);
        }
        let Some((client, seat)) = seats.iter_mut().find(|(_, seat)| seat.is_asked()) else { break };
        seat.prompt()?;
        let give = |seat: &mut Seat, order| {
            host.receive(*client, Request::Orders(vec![order]));
            Ok(catch_up(&mut host, *client, seat))
        };
        if !seat.take_order(give)? {
            return Ok(());
        }
    }
    for (_, seat) in &mut seats {
        seat.announce_outcome()?;
    }
    Ok(())
}

/// Each `stdio` side is a client of the host.
fn join(host: &mut Host) -> Vec<(ClientId, Seat)> {
    let mut seats = Vec::new();
    for (side, _) in host.players().into_iter().filter(|&(_, player)| player == Player::Stdio) {
        let client = host.join(Role::Side(side));
        let first = host.update_for(client).and_then(|update| update.battle);
        seats.extend(first.and_then(|first| Seat::open(&first)).map(|seat| (client, seat)));
    }
    seats
}

/// It gives the refusal of the last request, if there was one.
fn catch_up(host: &mut Host, client: ClientId, seat: &mut Seat) -> Option<Refused> {
    let mut update = host.update_for(client)?;
    if let Some(battle) = &update.battle {
        seat.take_in(battle);
    }
    update.answers.pop()?.err()
}
