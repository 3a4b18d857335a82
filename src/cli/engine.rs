//! `derelict engine`: one JSON object a line, each way.

use std::collections::BTreeMap;
use std::io;
use std::io::{BufRead, Read, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Failure;
use super::options::BattleOptions;
use crate::battle::{Choice, Ending, Event, FateOffer, Order, Prompt, Refusal, View};
use crate::content::{Side, printable};
use crate::play::{ClientId, Host, Recorder, Role};
use crate::save::Player;
use crate::seat::{self, BattleMirror, Refused};

const LONGEST_LINE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A level, or a save to continue
    level: String,
    #[command(flatten)]
    options: BattleOptions,
    /// Save to this file after each order
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Reply<'a> {
    Prompt {
        side: Side,
        question: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        options: Option<&'a [Choice]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[serde(rename = "crux")]
        fate_offer: Option<FateOffer>,
        view: &'a View,
        events: Vec<Event>,
    },
    Refused {
        reason: &'a str,
        message: String,
    },
    Orders {
        orders: Vec<Order>,
    },
    Over {
        side: Side,
        winner: Option<Side>,
        ending: Ending,
        view: &'a View,
        events: Vec<Event>,
    },
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Ask {
    Orders,
}

enum Request {
    Ask(Ask),
    Order(Order),
}

struct Engine {
    host: Host,
    seats: BTreeMap<Side, Seat>,
}

/// One `stdio` side, as a client of the host.
struct Seat {
    client: ClientId,
    mirror: BattleMirror,
    /// How many of its events the program has been sent.
    sent: usize,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // The file is claimed before it is read, so that another game's change in between is noticed.
    let recorder = args.save.as_deref().map(Recorder::to);
    let mut engine = Engine::new(args.options.battle(&args.level, Player::Stdio)?);
    let mut recorder = recorder.transpose()?;
    loop {
        engine.host.play_on();
        if let Some(recorder) = &mut recorder {
            engine.host.record_to(recorder)?;
        }
        let Some(seat) = asked(&mut engine.seats, &mut engine.host) else { break };
        seat.prompt()?;
        if !seat.take_order(&mut engine.host)? {
            return Ok(());
        }
    }
    for seat in engine.seats.values_mut() {
        seat.announce_outcome()?;
    }
    Ok(())
}

/// Brings every seat up to date, and gives the one whose turn it is.
fn asked<'a>(seats: &'a mut BTreeMap<Side, Seat>, host: &mut Host) -> Option<&'a mut Seat> {
    for seat in seats.values_mut() {
        seat.catch_up(host);
    }
    seats.values_mut().find(|seat| seat.mirror.view().prompt.is_some())
}

fn send(line: &Reply) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", serde_json::to_string(line)?)?;
    out.flush()
}

/// The next line that is not blank, or `None` at the end of input.
fn receive() -> io::Result<Option<Result<Request, String>>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    while line.trim_ascii().is_empty() {
        line.clear();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is over the limit of 1 MiB".into())));
    }
    let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
    let request = serde_json::from_slice::<serde_json::Map<_, _>>(json).and_then(|fields| {
        if fields.contains_key("ask") {
            Ask::deserialize(fields).map(Request::Ask)
        } else {
            Order::deserialize(fields).map(Request::Order)
        }
    });
    Ok(Some(request.map_err(|error| printable(&error.to_string()))))
}

impl Engine {
    fn new(mut host: Host) -> Self {
        let outsiders = host.players().into_iter().filter(|&(_, player)| player == Player::Stdio);
        let seats = outsiders.filter_map(|(side, _)| Some((side, Seat::join(&mut host, side)?))).collect();
        Self { host, seats }
    }
}

impl Seat {
    fn join(host: &mut Host, side: Side) -> Option<Self> {
        let client = host.join(Role::Side(side));
        let first = host.update_for(client)?.battle?;
        Some(Self { client, mirror: BattleMirror::open(&first)?, sent: first.opening?.shown })
    }

    /// It gives the refusal of the last request, if there was one.
    fn catch_up(&mut self, host: &mut Host) -> Option<Refused> {
        let mut update = host.update_for(self.client)?;
        if let Some(battle) = &update.battle {
            self.mirror.take_in(battle);
        }
        update.answers.pop()?.err()
    }

    /// What it saw since it was last sent anything.
    fn news(&mut self) -> Vec<Event> {
        let fresh = &self.mirror.events()[self.sent..];
        self.sent += fresh.len();
        fresh.iter().filter(|event| !event.is_bookkeeping()).cloned().collect()
    }

    fn prompt(&mut self) -> io::Result<()> {
        let events = self.news();
        let view = self.mirror.view();
        let (question, options, fate_offer) = match &view.prompt {
            Some(Prompt::Question(asked)) => (asked.topic.into(), Some(asked.options.as_slice()), asked.fate_offer),
            Some(Prompt::Act) => ("act", None, None),
            Some(Prompt::Activate) | None => ("activate", None, None),
        };
        send(&Reply::Prompt { side: view.side, question, options, fate_offer, view, events })
    }

    /// Reads lines until one is a legal order. False at the end of input.
    fn take_order(&mut self, host: &mut Host) -> io::Result<bool> {
        while let Some(request) = receive()? {
            let reply = match request {
                Ok(Request::Ask(Ask::Orders)) => Reply::Orders { orders: self.mirror.view().legal_orders() },
                Ok(Request::Order(order)) => {
                    host.receive(self.client, seat::Request::Orders(vec![order]));
                    let refusal = match self.catch_up(host) {
                        None => return Ok(true),
                        Some(Refused::Order(refusal)) => refusal,
                        Some(_) => Refusal::BadRequest,
                    };
                    Reply::Refused { reason: refusal.into(), message: refusal.to_string() }
                }
                Err(message) => Reply::Refused { reason: Refusal::BadRequest.into(), message },
            };
            send(&reply)?;
        }
        Ok(false)
    }

    fn announce_outcome(&mut self) -> io::Result<()> {
        let events = self.news();
        let view = self.mirror.view();
        let Some(outcome) = view.progress.outcome else { return Ok(()) };
        send(&Reply::Over { side: view.side, winner: outcome.winner, ending: outcome.ending, view, events })
    }
}
