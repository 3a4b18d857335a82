//! A seat at a game on a server. A lost connection is made again, and what had no answer is sent again.

use std::collections::VecDeque;

use web_time::{Duration, Instant};

use super::enquiry::ask;
use super::{Act, Deed, Gathering, Lobby, News, Notice, Remark, Socket, Ticket, Trouble, Waker, Wish, to_text};
use crate::seat::{Line, Refused, Request, Update};

const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub enum Contact {
    /// With why the last try failed, if there was one.
    Connecting(Option<Trouble>),
    Connected,
    Ended(Trouble),
}

/// What has come, besides the changes to a `Remote`'s own fields.
pub enum Heard {
    Update(Box<Update>),
    /// It was made while this seat was connected.
    Remark(Remark),
    /// To anything but a request of the `Line`'s.
    Answer(Deed, Result<(), Refused>),
    Keepsake(String),
}

/// How far the seat has been told of a battle.
#[derive(Clone, Copy)]
struct Told {
    battle: u64,
    events: usize,
}

pub struct Remote {
    pub ticket: Ticket,
    pub line: Line,
    pub contact: Contact,
    /// `None` until the first connection.
    pub gathering: Option<Gathering>,
    pub lobby: Option<Lobby>,
    pub talk: Vec<Remark>,
    wake: Waker,
    socket: Option<Socket>,
    next_try: Instant,
    wait: Duration,
    /// The server's time, and when that was.
    server_time: Option<(u64, Instant)>,
    /// The next news is the first of its connection, and has all the talk.
    is_catching_up: bool,
    acts: u64,
    turn: u64,
    unnumbered: Vec<Deed>,
    unanswered: VecDeque<Act>,
    updates: u64,
    told: Option<Told>,
    heard: VecDeque<Heard>,
}

impl Remote {
    pub fn new(ticket: Ticket, wake: Waker) -> Self {
        Self {
            ticket,
            line: Line::default(),
            contact: Contact::Connecting(None),
            gathering: None,
            lobby: None,
            talk: Vec::new(),
            wake,
            socket: None,
            next_try: Instant::now(),
            wait: FIRST_WAIT,
            server_time: None,
            is_catching_up: true,
            acts: 0,
            turn: 0,
            unnumbered: Vec::new(),
            unanswered: VecDeque::new(),
            updates: 0,
            told: None,
            heard: VecDeque::new(),
        }
    }

    /// It goes with the next `exchange`.
    pub fn send(&mut self, deed: Deed) {
        self.unnumbered.push(deed);
    }

    pub fn is_waiting(&self) -> bool {
        !self.unnumbered.is_empty() || !self.unanswered.is_empty()
    }

    /// Until a time on the server's clock.
    pub fn time_until(&self, deadline: u64) -> Duration {
        let Some((then, when)) = self.server_time else { return Duration::ZERO };
        Duration::from_millis(deadline.saturating_sub(then)).saturating_sub(when.elapsed())
    }

    /// Sends what is waiting, and gives the next thing that has come. While it is connecting, nothing wakes its caller.
    pub fn exchange(&mut self) -> Option<Heard> {
        if self.socket.is_none() && matches!(self.contact, Contact::Connecting(_)) && self.next_try <= Instant::now() {
            self.socket = ask(&self.ticket.link.server, Wish::Join(self.ticket.pass()), self.wake.clone()).ok();
        }
        self.send_deeds();
        while self.heard.is_empty()
            && let Some(signal) = self.socket.as_mut().and_then(Socket::receive)
        {
            match Notice::of(signal) {
                Ok(Notice::Welcome { acts, now }) => self.take_welcome(acts, now),
                Ok(Notice::News(news)) => self.take_news(*news),
                Ok(_) => {}
                Err(trouble) => self.lose_contact(trouble),
            }
        }
        self.heard.pop_front()
    }

    /// As if the network had failed.
    #[cfg(not(target_family = "wasm"))]
    pub fn cut(&mut self) {
        self.lose_contact(Trouble::Unreachable("it was cut".into()));
    }

    /// A deed made while there is no connection is of the turn that was last heard of, and so may prove stale.
    fn send_deeds(&mut self) {
        if self.server_time.is_none() {
            return;
        }
        let requests = self.line.take_unsent().into_iter().map(Deed::Play);
        for deed in requests.chain(std::mem::take(&mut self.unnumbered)) {
            if matches!(deed, Deed::Play(Request::Leave | Request::Watch(_))) {
                self.told = None;
            }
            self.acts += 1;
            let act = Act { number: self.acts, turn: self.turn, deed };
            if self.contact == Contact::Connected
                && let Some(socket) = &self.socket
            {
                socket.send(to_text(&act));
            }
            self.unanswered.push_back(act);
        }
    }

    fn take_welcome(&mut self, acts: u64, now: u64) {
        self.contact = Contact::Connected;
        self.server_time = Some((now, Instant::now()));
        self.is_catching_up = true;
        self.acts = self.acts.max(acts);
        let Some(socket) = &self.socket else { return };
        for act in &self.unanswered {
            socket.send(to_text(act));
        }
    }

    fn lose_contact(&mut self, trouble: Trouble) {
        self.socket = None;
        self.next_try = Instant::now() + self.wait.mul_f32(rand::random_range(0.5..1.0));
        self.wait = LONGEST_WAIT.min(2 * self.wait);
        self.contact = if trouble.is_passing() { Contact::Connecting(Some(trouble)) } else { Contact::Ended(trouble) };
    }

    fn take_news(&mut self, news: News) {
        let News { answers, turn, gathering, lobby, talk, mut battle, series, trophy, keepsake } = news;
        self.turn = turn;
        self.gathering = gathering.or(self.gathering.take());
        self.lobby = lobby.or(self.lobby.take());
        if std::mem::take(&mut self.is_catching_up) {
            self.talk = talk;
        } else {
            self.wait = FIRST_WAIT;
            self.heard.extend(talk.iter().cloned().map(Heard::Remark));
            self.talk.extend(talk);
        }
        self.heard.extend(keepsake.map(Heard::Keepsake));
        let answers = self.pair(answers);
        if let Some(update) = &mut battle
            && let Some(gathering) = &self.gathering
        {
            // After a lost connection the same battle goes on, from where the seat had got to.
            if let Some(opening) = &mut update.opening
                && let Some(told) = self.told.filter(|told| told.battle == gathering.battles)
            {
                opening.is_new_battle = false;
                opening.shown = told.events.min(update.events.len());
            }
            let told = Told { battle: gathering.battles, events: update.kept + update.events.len() };
            self.told = (!update.status.is_replay).then_some(told);
        }
        if battle.is_some() || series.is_some() || !answers.is_empty() {
            let update = Update { number: self.updates, answers, is_working: false, battle, series, trophy };
            self.updates += 1;
            self.heard.push_back(Heard::Update(Box::new(update)));
        }
    }

    /// It returns the answers that are for the `Line`.
    fn pair(&mut self, answers: Vec<Result<(), Refused>>) -> Vec<Result<(), Refused>> {
        let mut for_the_line = Vec::new();
        for answer in answers {
            let Some(act) = self.unanswered.pop_front() else { break };
            let answer = if answer == Err(Refused::Repeated) { Ok(()) } else { answer };
            match act.deed {
                Deed::Play(_) => for_the_line.push(answer),
                deed => self.heard.push_back(Heard::Answer(deed, answer)),
            }
        }
        for_the_line
    }
}
