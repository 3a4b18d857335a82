//! A meeting with all its seats taken and a watcher, as a server would hold it.

use crate::battle::{Order, View};
use crate::content::{Level, LevelFile, Library, Side};
use crate::online::{Act, Claim, Deed, Gathering, News, Plan, Remark, Subject, to_text};
use crate::play::meeting::{Attendance, Entry, GuestId, Meeting};
use crate::save::Player;
use crate::seat::{BattleMirror, CampaignSeat, Refused, Request, Ruler, SeriesUpdate, SeriesView};
use crate::workshop;

/// What one connection has been told.
#[derive(Default)]
pub struct Client {
    pub bytes: Vec<String>,
    pub turn: u64,
    pub acts: u64,
    pub gathering: Option<Gathering>,
    pub battle: Option<BattleMirror>,
    pub series: Option<SeriesUpdate>,
    pub talk: Vec<Remark>,
    pub keepsake: Option<String>,
    answer: Option<Result<(), Refused>>,
}

pub struct Party {
    pub meeting: Meeting,
    pub claims: Vec<Claim>,
    /// By member, and then the watcher.
    pub clients: Vec<Client>,
    pub now: u64,
    /// As it was made, and all that has been stored since.
    pub first_snapshot: Vec<u8>,
    pub entries: Vec<String>,
}

pub fn shipped(id: &str) -> Level {
    workshop::load(&LevelFile::find(id).unwrap(), &[]).unwrap().level
}

pub fn battle(level: Level, people: &[Side]) -> Plan {
    let seats = level.sides().map(|side| (side, if people.contains(&side) { Player::Human } else { Player::Easy }));
    Plan {
        subject: Subject::Battle { seats: seats.collect(), level: Box::new(level), best_of: 1 },
        partners: 1,
        clock: None,
    }
}

pub fn town(people: usize) -> Plan {
    let (rules, _warnings) = workshop::load_campaign(&Library::Campaigns.find("ash-town").unwrap()).unwrap();
    let rulers = std::array::from_fn(|faction| if faction < people { Ruler::Human } else { Ruler::Easy });
    Plan { subject: Subject::Campaign { rules, rulers }, partners: 1, clock: None }
}

impl Party {
    pub fn in_lobby(plan: Plan) -> Self {
        let (mut meeting, invitations) = Meeting::with_seed(plan, 7).unwrap();
        let claims = invitations.into_iter().map(|(seat, invitation)| Claim { invitation, key: format!("{seat:?}") });
        let first_snapshot = meeting.snapshot();
        let mut party = Self {
            meeting,
            claims: claims.collect(),
            clients: Vec::new(),
            now: 0,
            first_snapshot,
            entries: Vec::new(),
        };
        for place in 0..=party.claims.len() {
            party.clients.push(Client::default());
            party.connect(place);
        }
        party
    }

    pub fn playing(plan: Plan) -> Self {
        let mut party = Self::in_lobby(plan);
        for member in 0..party.claims.len() {
            party.act(member, Deed::Ready(true)).unwrap();
        }
        party
    }

    pub fn connect(&mut self, place: usize) {
        let claim = self.claims.get(place).cloned();
        if let Some(entry) = claim.as_ref().and_then(|claim| self.meeting.admission(claim, self.now).unwrap()) {
            self.enter(entry);
        }
        let acts = self.meeting.let_in(GuestId(place as u64), claim.and_then(|claim| self.meeting.holder_of(&claim)));
        self.clients[place] = Client { acts, ..Client::default() };
        self.tell();
    }

    pub fn enter(&mut self, entry: Entry) {
        self.entries.push(to_text(&entry));
        self.meeting.apply(entry).unwrap();
        self.tell();
    }

    /// And lets the AI do all that it then can.
    pub fn act(&mut self, place: usize, deed: Deed) -> Result<(), Refused> {
        let client = &mut self.clients[place];
        client.acts += 1;
        let act = Act { number: client.acts, turn: client.turn, deed };
        self.entries.extend(self.meeting.receive(GuestId(place as u64), act, self.now));
        self.tell();
        self.think();
        self.clients[place].answer.take().unwrap()
    }

    pub fn ask(&mut self, place: usize, request: Request) -> Result<(), Refused> {
        self.act(place, Deed::Play(request))
    }

    pub fn give(&mut self, place: usize, orders: &[Order]) -> Result<(), Refused> {
        self.ask(place, Request::Orders(orders.into()))
    }

    pub fn think(&mut self) {
        while let Some(thinking) = self.meeting.thinking() {
            let thought = thinking.run();
            assert!(!thought.is_stuck);
            self.enter(thought.entry(self.now));
        }
    }

    pub fn run_out_the_clock(&mut self) {
        self.now = self.meeting.deadline().unwrap();
        self.enter(Entry::time_up(self.now));
    }

    fn tell(&mut self) {
        for (place, client) in self.clients.iter_mut().enumerate() {
            while let Some(news) = self.meeting.news_for(GuestId(place as u64), Attendance::default()) {
                let text = to_text(&news);
                client.take_in(serde_json::from_str(&text).unwrap());
                client.bytes.push(text);
            }
        }
    }

    /// The members that the game is waiting for.
    pub fn awaited(&self) -> Vec<usize> {
        let people = &self.clients[0].gathering.as_ref().unwrap().people;
        (0..people.len()).filter(|&member| people[member].is_awaited).collect()
    }

    pub fn view(&self, place: usize) -> &View {
        self.clients[place].battle.as_ref().unwrap().view()
    }

    pub fn town(&self, place: usize) -> &CampaignSeat {
        let SeriesView::Campaign(seat) = &self.clients[place].series.as_ref().unwrap().view else { panic!("no town") };
        seat
    }

    /// Another server that reads the entries has the very same game, and so has one that reads a snapshot.
    /// The guests then go over to the first, which has no news for them.
    pub fn assert_can_be_followed(&mut self) {
        let mut follower = Meeting::restore(&self.first_snapshot).unwrap();
        for entry in &self.entries {
            follower.apply(serde_json::from_str(entry).unwrap()).unwrap();
        }
        let snapshot = self.meeting.snapshot();
        assert!(follower.snapshot() == snapshot && Meeting::restore(&snapshot).unwrap().snapshot() == snapshot);
        let guests = std::mem::replace(&mut self.meeting, follower).into_guests();
        self.meeting.take_back(guests);
        for place in 0..self.clients.len() {
            assert!(self.meeting.news_for(GuestId(place as u64), Attendance::default()).is_none());
        }
    }
}

impl Client {
    fn take_in(&mut self, mut news: News) {
        self.turn = news.turn;
        self.answer = news.answers.pop().or(self.answer.take());
        self.gathering = news.gathering.or(self.gathering.take());
        self.series = news.series.or(self.series.take());
        self.keepsake = news.keepsake.or(self.keepsake.take());
        self.talk.extend(news.talk);
        match (&mut self.battle, &news.battle) {
            (Some(mirror), Some(update)) => mirror.take_in(update),
            (none, Some(update)) => *none = BattleMirror::open(update),
            (_, None) => {}
        }
    }
}
