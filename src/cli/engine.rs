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
use crate::play::Session;
use crate::save::{Player, Recorder};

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
    session: Session,
    recorder: Option<Recorder>,
    /// How much of the history each `stdio` seat has been sent.
    sent: BTreeMap<Side, usize>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // The file is claimed before it is read, so that another game's change in between is noticed.
    let recorder = args.save.as_deref().map(Recorder::to);
    let session = args.options.session(&args.level, Player::Stdio)?;
    let recorder = recorder.transpose()?;
    let outsiders = session.seats().iter().filter(|(_, player)| **player == Player::Stdio);
    let sent = outsiders.map(|(&side, _)| (side, session.last_seen_by(side))).collect();
    let mut engine = Engine { session, recorder, sent };
    loop {
        engine.session.play_on();
        engine.save()?;
        let Some(side) = engine.session.battle().to_act() else { return Ok(engine.announce_outcome()?) };
        engine.prompt(side)?;
        if !engine.take_order(side)? {
            return Ok(());
        }
    }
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
    let request =
        serde_json::from_slice::<serde_json::Map<_, _>>(json).and_then(|fields| match fields.contains_key("ask") {
            true => Ask::deserialize(fields).map(Request::Ask),
            false => Order::deserialize(fields).map(Request::Order),
        });
    Ok(Some(request.map_err(|error| printable(&error.to_string()))))
}

impl Engine {
    fn save(&mut self) -> Result<(), Failure> {
        Ok(self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.write(self.session.save()))?)
    }

    /// What a side saw since it was last sent anything.
    fn news(&mut self, side: Side) -> Vec<Event> {
        let sent = self.sent.entry(side).or_default();
        let fresh: Vec<_> = self.session.history().skip(*sent).collect();
        *sent += fresh.len();
        fresh
            .into_iter()
            .filter_map(|logged| logged.seen_by(side))
            .filter(|event| !event.is_bookkeeping())
            .cloned()
            .collect()
    }

    fn prompt(&mut self, side: Side) -> io::Result<()> {
        let view = self.session.battle().view(side);
        let (question, options, fate_offer) = match &view.prompt {
            Some(Prompt::Question(asked)) => (asked.topic.into(), Some(asked.options.as_slice()), asked.fate_offer),
            Some(Prompt::Act) => ("act", None, None),
            Some(Prompt::Activate) | None => ("activate", None, None),
        };
        send(&Reply::Prompt { side, question, options, fate_offer, view: &view, events: self.news(side) })
    }

    /// Reads lines until one is a legal order. False at the end of input.
    fn take_order(&mut self, side: Side) -> io::Result<bool> {
        while let Some(request) = receive()? {
            send(&match request {
                Ok(Request::Ask(Ask::Orders)) => {
                    Reply::Orders { orders: self.session.battle().view(side).legal_orders() }
                }
                Ok(Request::Order(order)) => match self.session.apply(side, order) {
                    Ok(()) => return Ok(true),
                    Err(refusal) => Reply::Refused { reason: refusal.into(), message: refusal.to_string() },
                },
                Err(message) => Reply::Refused { reason: Refusal::BadRequest.into(), message },
            })?;
        }
        Ok(false)
    }

    fn announce_outcome(&mut self) -> io::Result<()> {
        let Some(outcome) = self.session.battle().outcome() else { return Ok(()) };
        for side in self.sent.keys().copied().collect::<Vec<_>>() {
            let view = self.session.battle().view(side);
            send(&Reply::Over {
                side,
                winner: outcome.winner,
                ending: outcome.ending,
                view: &view,
                events: self.news(side),
            })?;
        }
        Ok(())
    }
}
