//! Many simple players at a server, on one thread, for its tests and benchmarks. They walk about, and never fight.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use rand::seq::IteratorRandom;

use crate::battle::{Order, Prompt, View};
use crate::online::{Contact, Deed, GameLink, Heard, Remote, Server, Ticket};
use crate::play::verify_file;
use crate::seat::{BattleMirror, Request};

pub use crate::online::VERSION;

/// How often those who are not connected try again.
const SWEEP: Duration = Duration::from_millis(50);
/// No wait is meant to come near this.
const PATIENCE: Duration = Duration::from_mins(1);

pub struct Crowd {
    players: Vec<Player>,
    wakers: Sender<usize>,
    woken: Receiver<usize>,
    due: BinaryHeap<Reverse<(Instant, usize)>>,
    /// The mean time between an order and the next of the same game. `None` to give none.
    pause: Option<Duration>,
    /// How long each order that was granted took.
    pub waits: Vec<Duration>,
}

struct Player {
    remote: Remote,
    mirror: Option<BattleMirror>,
    is_due: bool,
    sent: Instant,
    granted: Vec<Order>,
    keepsake: Option<String>,
}

fn stroll(view: &View) -> Option<Order> {
    Some(match view.prompt.as_ref()? {
        Prompt::Question(_) => Order::Choose { option: 0 },
        Prompt::Activate => Order::activate_squad(*view.ready_squads(view.side).first()?),
        Prompt::Act => {
            let Some(walker) = view.acting().filter(|figure| figure.ap > 0).choose(&mut rand::rng()) else {
                return Some(Order::End);
            };
            let steps = walker.at.neighbours().into_iter().map(|to| Order::move_to(walker.id, to));
            let step = steps.filter(|step| view.check(step).is_ok()).choose(&mut rand::rng());
            if rand::random_ratio(1, 20) { Order::End } else { step.unwrap_or(Order::End) }
        }
    })
}

impl Player {
    fn is_asked(&self) -> bool {
        !self.remote.line.is_waiting() && self.mirror.as_ref().is_some_and(|mirror| mirror.view().prompt.is_some())
    }

    fn give(&mut self, order: Order) {
        self.sent = Instant::now();
        self.remote.line.send(Request::Orders(vec![order]));
    }

    fn hear(&mut self, waits: &mut Vec<Duration>) {
        while let Some(heard) = self.remote.exchange() {
            match heard {
                Heard::Update(update) => {
                    match (&mut self.mirror, &update.battle) {
                        (Some(mirror), Some(battle)) => mirror.take_in(battle),
                        (none, Some(battle)) => *none = BattleMirror::open(battle),
                        (_, None) => {}
                    }
                    for answer in self.remote.line.receive(&update) {
                        if let (Request::Orders(orders), Ok(())) = (answer.request, answer.result) {
                            waits.push(self.sent.elapsed());
                            self.granted.extend(orders);
                        }
                    }
                }
                Heard::Keepsake(save) => self.keepsake = Some(save),
                Heard::Remark(_) | Heard::Answer(..) => {}
            }
        }
        if let Contact::Ended(trouble) = &self.remote.contact {
            panic!("a player was put out: {trouble}");
        }
    }

    /// The save must verify, and hold for this side just the orders that were granted.
    fn check(&self, file: &Path) -> Result<(), String> {
        let side = self.mirror.as_ref().ok_or("it saw no battle")?.side();
        let save = self.keepsake.as_ref().ok_or("it has no save")?;
        std::fs::write(file, save).map_err(|error| error.to_string())?;
        verify_file(file).map_err(|error| error.to_string())?.map_err(|mismatch| mismatch.to_string())?;
        let save: serde_json::Value = serde_json::from_str(save).map_err(|error| error.to_string())?;
        let own = save["orders"].as_array().into_iter().flatten().filter(|entry| entry["side"] == side.to_string());
        let stored: Result<Vec<Order>, _> = own.map(|entry| serde_json::from_value(entry.clone())).collect();
        let stored = stored.map_err(|error| error.to_string())?;
        if stored == self.granted {
            return Ok(());
        }
        Err(format!("{side} was granted {} orders, and the save has {}", self.granted.len(), stored.len()))
    }
}

impl Default for Crowd {
    fn default() -> Self {
        let (wakers, woken) = channel();
        Self { players: Vec::new(), wakers, woken, due: BinaryHeap::new(), pause: None, waits: Vec::new() }
    }
}

impl Crowd {
    /// It takes the seat and gets ready, or watches.
    pub fn join(&mut self, link: &str) {
        let link = GameLink::parse(link).expect("it is a link");
        let is_seated = link.invitation.is_some();
        let place = self.players.len();
        let wakers = self.wakers.clone();
        let mut remote = Remote::new(Ticket::new(link), Arc::new(move || wakers.send(place).unwrap_or_default()));
        if is_seated {
            remote.send(Deed::Ready(true));
        }
        let sent = Instant::now();
        self.players.push(Player { remote, mirror: None, is_due: false, sent, granted: Vec::new(), keepsake: None });
        self.attend(place);
    }

    pub fn size(&self) -> usize {
        self.players.len()
    }

    pub fn set_pause(&mut self, pause: Option<Duration>) {
        self.pause = pause;
        for place in 0..self.players.len() {
            self.attend(place);
        }
    }

    pub fn cut(&mut self, place: usize) {
        self.players[place].remote.cut();
    }

    /// For their next connections, as a proxy would send them.
    pub fn send_to(&mut self, server: &str) {
        for player in &mut self.players {
            player.remote.ticket.link.server = Server::parse(server).expect("it is an address");
        }
    }

    /// How many orders each has been granted.
    pub fn orders(&self) -> Vec<usize> {
        self.players.iter().map(|player| player.granted.len()).collect()
    }

    fn attend(&mut self, place: usize) {
        let player = &mut self.players[place];
        player.hear(&mut self.waits);
        if let Some(pause) = self.pause
            && player.is_asked()
            && !std::mem::replace(&mut player.is_due, true)
        {
            self.due.push(Reverse((Instant::now() + pause.mul_f64(rand::random_range(0.5..1.5)), place)));
        }
    }

    fn play(&mut self, place: usize) {
        let player = &mut self.players[place];
        player.is_due = false;
        if self.pause.is_some()
            && player.is_asked()
            && let Some(order) = player.mirror.as_ref().and_then(|mirror| stroll(mirror.view()))
        {
            player.give(order);
        }
        self.attend(place);
    }

    pub fn play_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        let mut next_sweep = Instant::now();
        while Instant::now() < end {
            if next_sweep <= Instant::now() {
                next_sweep = Instant::now() + SWEEP;
                for place in 0..self.players.len() {
                    if self.players[place].remote.contact != Contact::Connected {
                        self.attend(place);
                    }
                }
            }
            while let Some(&Reverse((_, place))) = self.due.peek().filter(|Reverse((due, _))| *due <= Instant::now()) {
                self.due.pop();
                self.play(place);
            }
            let next = self.due.peek().map_or(end, |Reverse((due, _))| *due).min(next_sweep).min(end);
            if let Ok(place) = self.woken.recv_timeout(next.saturating_duration_since(Instant::now())) {
                self.attend(place);
            }
        }
    }

    #[track_caller]
    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < PATIENCE, "it never came about");
            self.play_for(Duration::from_millis(5));
        }
    }

    /// All are connected and at a battle, and have had every answer.
    pub fn is_settled(&self) -> bool {
        let is_settled = |player: &Player| {
            player.remote.contact == Contact::Connected && player.mirror.is_some() && !player.remote.is_waiting()
        };
        self.players.iter().all(is_settled)
    }

    /// Each concedes in its turn, and then checks the save that it is given, by way of `file`.
    pub fn finish(&mut self, file: &Path) -> Result<(), String> {
        self.set_pause(None);
        let is_over = |player: &Player| player.mirror.as_ref().is_some_and(BattleMirror::is_over);
        while !self.players.iter().all(is_over) {
            self.play_until(|crowd| {
                crowd.is_settled() && crowd.players.iter().any(|one| one.is_asked() || is_over(one))
            });
            for player in self.players.iter_mut().filter(|player| player.is_asked()) {
                player.give(Order::Concede);
            }
            self.set_pause(None);
            self.play_for(SWEEP);
        }
        for player in &mut self.players {
            player.remote.send(Deed::Keep);
        }
        self.set_pause(None);
        self.play_until(Self::is_settled);
        self.players.iter().try_for_each(|player| player.check(file))
    }
}
