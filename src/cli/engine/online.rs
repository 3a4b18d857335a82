//! A program at a seat online. It plays one battle, as it would here: run it again for the next.

use std::path::Path;
use std::time::{Duration, Instant};

use super::protocol::Seat;
use crate::cli::Failure;
use crate::online::{ACTS_A_SECOND, Contact, Deed, Gathering, Heard, Remote, Stage, Ticket, this_thread};
use crate::save::disk;
use crate::seat::{Refused, Request, SeriesView, Turn};

/// Not translated: it is what the other players see.
const NAME: &str = "Bot";
/// How long it tries to reach the server, at first and once it has.
const FIRST_PATIENCE: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_mins(5);

struct Link {
    remote: Remote,
    last_contact: Instant,
    /// No sooner, so that it is never taken for a flood.
    next_order: Instant,
    /// The operation is waiting for its crew to go aboard.
    may_board: bool,
    is_over: bool,
}

pub fn run(ticket: Ticket, save: Option<&Path>) -> Result<(), Failure> {
    if ticket.link.invitation.is_none() {
        return Err(Failure::Usage("that link is for watching: a program needs the link to a seat".into()));
    }
    let mut file = save.map(|path| disk::claim(path, "battle")).transpose()?;
    let now = Instant::now();
    let remote = Remote::new(ticket, this_thread());
    let mut link = Link { remote, last_contact: now, next_order: now, may_board: false, is_over: false };
    let Some(mut seat) = link.sit_down()? else { return Ok(()) };
    while !seat.mirror.is_over() {
        if seat.is_asked() {
            seat.prompt()?;
            if !seat.take_order(|seat, order| link.give(seat, Request::Orders(vec![order])))? {
                return Ok(());
            }
        } else {
            link.follow(&mut seat)?;
        }
    }
    seat.announce_outcome()?;
    if let Some(file) = &mut file
        && seat.mirror.status.stands_alone
    {
        file.write(link.keepsake()?.as_bytes())?;
    }
    Ok(())
}

/// Whether another battle is to come: one of a match, or a rematch that somebody has asked for.
fn expects_a_battle(gathering: &Gathering) -> bool {
    let is_wanted = gathering.stage == Stage::Over && gathering.people.iter().any(|person| person.is_ready);
    is_wanted || matches!(gathering.stage, Stage::Lobby | Stage::BetweenRaces)
}

impl Link {
    /// `None` if it was woken by anything else.
    fn hear(&mut self) -> Result<Option<Heard>, Failure> {
        let heard = self.remote.exchange();
        let patience = if self.remote.gathering.is_some() { PATIENCE } else { FIRST_PATIENCE };
        match &self.remote.contact {
            _ if heard.is_some() => return Ok(heard),
            Contact::Ended(trouble) => return Err(trouble.clone().into()),
            Contact::Connecting(Some(trouble)) if self.last_contact.elapsed() > patience => {
                return Err(trouble.clone().into());
            }
            Contact::Connecting(_) => {}
            Contact::Connected => self.last_contact = Instant::now(),
        }
        std::thread::park_timeout(Duration::from_millis(100));
        Ok(None)
    }

    /// It waits for the others. `None` for an operation that is over.
    fn sit_down(&mut self) -> Result<Option<Seat>, Failure> {
        let mut has_greeted = false;
        while !self.is_over {
            let heard = self.hear()?;
            let Some(gathering) = self.remote.gathering.clone() else { continue };
            if !std::mem::replace(&mut has_greeted, true) {
                self.greet(&gathering);
            }
            if let Some(Heard::Update(update)) = heard {
                self.remote.line.receive(&update);
                if let Some(series) = update.series {
                    if !matches!(series.view, SeriesView::Operation(_)) {
                        return Err(Failure::Input(
                            "a program can play a battle or an operation, not a campaign".into(),
                        ));
                    }
                    self.may_board = series.status.turn == Turn::Battle && series.status.battle_round.is_none();
                    self.is_over = series.status.turn == Turn::Over;
                }
                let seat = update.battle.as_ref().and_then(Seat::open);
                if seat.as_ref().is_some_and(|seat| !seat.mirror.is_over() || !expects_a_battle(&gathering)) {
                    return Ok(seat);
                }
            }
            if std::mem::take(&mut self.may_board) {
                self.remote.line.send(Request::Fight(Vec::new()));
            }
        }
        Ok(None)
    }

    fn greet(&mut self, gathering: &Gathering) {
        if gathering.own_person().is_some_and(|own| own.name.is_empty()) {
            self.remote.send(Deed::Name(NAME.into()));
        }
        if expects_a_battle(gathering) {
            self.remote.send(Deed::Ready(true));
        }
    }

    /// Takes in whatever comes next, and gives the answer that was in it.
    fn follow(&mut self, seat: &mut Seat) -> Result<Option<Result<(), Refused>>, Failure> {
        let Some(Heard::Update(update)) = self.hear()? else { return Ok(None) };
        let is_another =
            |battle: &crate::seat::BattleUpdate| battle.opening.as_ref().is_some_and(|one| one.is_new_battle);
        let has_gone = update.series.as_ref().is_some_and(|series| series.status.battle_round.is_none());
        if has_gone || update.battle.as_ref().is_some_and(is_another) {
            return Err(Failure::Input("the battle ended while the connection was lost".into()));
        }
        if let Some(battle) = &update.battle {
            seat.take_in(battle);
        }
        Ok(self.remote.line.receive(&update).pop().map(|answer| answer.result))
    }

    /// An order that has been overtaken, by the clock or by a partner, is followed by the next prompt.
    fn give(&mut self, seat: &mut Seat, request: Request) -> Result<Option<Refused>, Failure> {
        std::thread::sleep(self.next_order.saturating_duration_since(Instant::now()));
        self.next_order = Instant::now() + Duration::from_secs(1) / ACTS_A_SECOND;
        self.remote.line.send(request);
        loop {
            if let Some(answer) = self.follow(seat)? {
                return Ok(answer.err().filter(|refusal| *refusal != Refused::Stale && seat.is_asked()));
            }
        }
    }

    fn keepsake(&mut self) -> Result<String, Failure> {
        self.remote.send(Deed::Keep);
        loop {
            match self.hear()? {
                Some(Heard::Keepsake(text)) => return Ok(text),
                Some(Heard::Answer(Deed::Keep, Err(_))) => {
                    return Err(Failure::Input("the next battle has begun".into()));
                }
                _ => {}
            }
        }
    }
}
