//! One JSON object a line, each way, for one side.

use std::io;
use std::io::{BufRead, Read, Write};

use serde::{Deserialize, Serialize};

use crate::battle::{Choice, Ending, Event, FateOffer, Order, Prompt, Refusal, View};
use crate::cli::Failure;
use crate::content::{Side, printable};
use crate::seat::{BattleMirror, BattleUpdate, Refused};

const LONGEST_LINE: u64 = 1 << 20;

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

/// One side that the program plays.
pub struct Seat {
    pub mirror: BattleMirror,
    /// How many of its events the program has been sent.
    sent: usize,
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

impl Seat {
    /// `None` unless the update is the first of a battle.
    pub fn open(first: &BattleUpdate) -> Option<Self> {
        Some(Self { mirror: BattleMirror::open(first)?, sent: first.opening.as_ref()?.shown })
    }

    /// A person at another side may take back what the program has been sent.
    pub fn take_in(&mut self, update: &BattleUpdate) {
        self.mirror.take_in(update);
        self.sent = self.sent.min(update.opening.as_ref().map_or(update.kept, |opening| opening.shown));
    }

    pub fn is_asked(&self) -> bool {
        self.mirror.view().prompt.is_some()
    }

    /// What it saw since it was last sent anything.
    fn news(&mut self) -> Vec<Event> {
        let fresh = &self.mirror.events()[self.sent..];
        self.sent += fresh.len();
        fresh.iter().filter(|event| !event.is_bookkeeping()).cloned().collect()
    }

    pub fn prompt(&mut self) -> io::Result<()> {
        let events = self.news();
        let view = self.mirror.view();
        let (question, options, fate_offer) = match &view.prompt {
            Some(Prompt::Question(asked)) => (asked.topic.into(), Some(asked.options.as_slice()), asked.fate_offer),
            Some(Prompt::Act) => ("act", None, None),
            Some(Prompt::Activate) | None => ("activate", None, None),
        };
        send(&Reply::Prompt { side: view.side, question, options, fate_offer, view, events })
    }

    /// Reads lines until `give` grants an order. False at the end of input.
    pub fn take_order(
        &mut self,
        mut give: impl FnMut(&mut Self, Order) -> Result<Option<Refused>, Failure>,
    ) -> Result<bool, Failure> {
        while let Some(request) = receive()? {
            let reply = match request {
                Ok(Request::Ask(Ask::Orders)) => Reply::Orders { orders: self.legal_orders() },
                Ok(Request::Order(order)) => {
                    let refusal = match give(self, order)? {
                        None => return Ok(true),
                        Some(Refused::Order(refusal)) => refusal,
                        Some(Refused::NotYourSquad) => Refusal::UnknownSquad,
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

    fn legal_orders(&self) -> Vec<Order> {
        let mut orders = self.mirror.view().legal_orders();
        orders.retain(
            |order| !matches!(*order, Order::Activate { squad: Some(squad), .. } if !self.mirror.commands(squad)),
        );
        orders
    }

    pub fn announce_outcome(&mut self) -> io::Result<()> {
        let events = self.news();
        let view = self.mirror.view();
        let Some(outcome) = view.progress.outcome else { return Ok(()) };
        send(&Reply::Over { side: view.side, winner: outcome.winner, ending: outcome.ending, view, events })
    }
}
