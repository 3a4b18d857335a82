//! Answering each act of a guest's.

use super::guest::GuestId;
use super::member::Digest;
use super::{Change, Entry, Meeting};
use crate::battle::{Setup, roster_faults, wares};
use crate::content::Recruit;
use crate::online::{
    Act, Deed, GameLink, LONGEST_NAME, LONGEST_REMARK, Remark, Said, SeatId, Stage, Subject, is_plain_text, to_text,
};
use crate::play::battle::Save;
use crate::play::host::{Host, Role};
use crate::play::record::Record;
use crate::seat::{Decision, Refused, Replay, Request};

/// A game keeps so many of its latest remarks.
const KEPT_REMARKS: usize = 500;

pub(super) fn only_if(is_allowed: bool) -> Result<(), Refused> {
    if is_allowed { Ok(()) } else { Err(Refused::NotNow) }
}

/// Whether it answers what the seat was asked, and so must not be applied to a later question.
fn is_of_its_turn(deed: &Deed) -> bool {
    match deed {
        Deed::Play(Request::Orders(orders)) => orders[..] != [crate::battle::Order::Concede],
        Deed::Play(Request::Undo | Request::Decide(Decision::Campaign(..))) => true,
        _ => false,
    }
}

impl Meeting {
    /// The answer goes with the guest's next news. If the game has changed, this returns the entry, as text, and that
    /// must be stored before any news is taken.
    pub fn receive(&mut self, id: GuestId, act: Act, at: u64) -> Option<String> {
        let answer = self.answer(id, act, at);
        let guest = self.guests.get_mut(&id)?;
        guest.answers.push(answer.as_ref().map(drop).map_err(Refused::clone));
        answer.ok()?
    }

    fn answer(&mut self, id: GuestId, act: Act, at: u64) -> Result<Option<String>, Refused> {
        if let Some(answer) = self.answer_in_private(id, &act.deed) {
            return answer.map(|()| None);
        }
        let member = self.guests.get(&id).and_then(|guest| guest.member).ok_or(Refused::NotNow)?;
        let seat = &self.state.members[member];
        if act.number <= seat.acts {
            return Err(Refused::Repeated);
        }
        if is_of_its_turn(&act.deed) && act.turn != seat.turn {
            return Err(Refused::Stale);
        }
        let deed = match act.deed {
            Deed::HandOver(invitation) if GameLink::is_token(&invitation) => Deed::HandOver(Digest::of(&invitation).0),
            Deed::HandOver(_) => return Err(Refused::BadText),
            deed => deed,
        };
        let entry = Entry { at, change: Change::Act { member, number: act.number, deed } };
        let text = to_text(&entry);
        self.apply(entry)?;
        Ok(Some(text))
    }

    /// For a deed that changes only what this guest is shown.
    fn answer_in_private(&mut self, id: GuestId, deed: &Deed) -> Option<Result<(), Refused>> {
        if *deed == Deed::Keep {
            return Some(self.keepsake().map(|keepsake| self.guests.entry(id).or_default().keepsake = Some(keepsake)));
        }
        let is_a_series = !self.stands_alone();
        let seen = self.public_news();
        let guest = self.guests.get_mut(&id)?;
        let is_watcher = guest.member.is_none();
        match deed {
            Deed::Play(Request::Leave) if is_a_series => guest.get_up(),
            Deed::Play(sit @ Request::Sit { .. }) if let Some((host, client)) = &mut guest.replay => {
                host.receive(*client, sit.clone());
            }
            Deed::Play(Request::Decide(Decision::ReadChronicle(_))) if is_watcher => guest.marks.read = seen,
            &Deed::Play(Request::Decide(Decision::WatchScenes(entries))) if is_watcher => guest.marks.staged = entries,
            // A watcher's way back to the table.
            Deed::Play(Request::Fight(_)) if is_watcher => guest.wants_to_sit = true,
            _ => return None,
        }
        guest.told.revision = None;
        Some(Ok(()))
    }

    /// The save of a game that is over, and so has no secret left.
    fn keepsake(&mut self) -> Result<String, Refused> {
        only_if(matches!(self.stage(), Stage::Over | Stage::BetweenRaces))?;
        let mut record = self.host.as_mut().ok_or(Refused::NotNow)?.whole_record();
        if let Record::Campaign(campaign) = &mut record {
            campaign.absent = None;
            campaign.replays.clear();
        }
        record.encode().and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(Refused::NotNow)
    }

    /// In place of `receive`, for a `Request::Watch`: with the battle that is stored under that replay's name.
    pub fn show_replay(&mut self, id: GuestId, replay: Replay, stored: Option<&[u8]>) {
        let member = self.guests.get(&id).and_then(|guest| guest.member);
        let faction = member.and_then(|member| self.state.members[member].faction());
        let battle = stored.and_then(|bytes| serde_json::from_slice::<Save>(bytes).ok());
        let battle = match (self.campaign().filter(|campaign| campaign.replays.contains(&replay)), battle) {
            (Some(campaign), Some(battle)) if campaign.is_known_to(faction, replay.day, &battle) => Ok(battle),
            (Some(_), Some(_)) => Err(Refused::ReplayIsSecret),
            _ => Err(Refused::NotNow),
        };
        let Some(guest) = self.guests.get_mut(&id) else { return };
        let answer = battle.map(|battle| {
            let mut host = Box::new(Host::replay_of(battle));
            let client = host.join(Role::Screen);
            guest.get_up();
            guest.replay = Some((host, client));
        });
        guest.answers.push(answer);
    }

    pub(super) fn carry_out(&mut self, place: usize, deed: Deed, at: u64) -> Result<(), Refused> {
        match deed {
            Deed::Play(request) => self.play(place, request, at)?,
            Deed::Name(name) => self.rename(place, &name)?,
            Deed::Team(team) => self.buy(place, team)?,
            Deed::Ready(is_ready) => {
                only_if(self.takes_readiness())?;
                self.state.members[place].is_ready = is_ready;
            }
            Deed::Begin => {
                let are_ready = self.state.members.iter().all(|member| member.is_ready || member.key.is_none());
                only_if(self.takes_readiness() && are_ready)?;
                self.begin();
            }
            Deed::Say { to, text } if is_plain_text(&text, LONGEST_REMARK) => self.say(place, to, Said::Words(text))?,
            Deed::Say { .. } => return Err(Refused::BadText),
            Deed::Ping(at) => {
                let level = &self.table().ok_or(Refused::NotNow)?.session.setup().level;
                only_if((0..level.deck.width()).contains(&at.x) && (0..level.deck.height()).contains(&at.y))?;
                self.say(place, None, Said::Ping(at))?;
            }
            Deed::Back => {
                only_if(self.state.members[place].away.is_some())?;
                self.state.members[place].come_back(at);
            }
            Deed::HandOver(digest) => self.state.members[place].invitation = Some(Digest(digest)),
            Deed::Keep => return Err(Refused::NotNow),
        }
        Ok(())
    }

    fn rename(&mut self, place: usize, name: &str) -> Result<(), Refused> {
        if !is_plain_text(name, LONGEST_NAME) {
            return Err(Refused::BadText);
        }
        self.state.members[place].name = name.trim().into();
        let partners = self.partners();
        self.host = self.host.take().map(|host| host.shared_between(partners));
        self.revision += 1;
        Ok(())
    }

    fn buy(&mut self, place: usize, team: Option<Vec<Recruit>>) -> Result<(), Refused> {
        let member = &self.state.members[place];
        let Subject::Battle { level, .. } = &self.state.plan.subject else { return Err(Refused::NotNow) };
        only_if(self.takes_readiness() && self.may_buy(member))?;
        if let Some(team) = &team {
            let side = member.seat.side;
            let setup = Setup { rosters: [(side, team.clone())].into(), ..Setup::new((**level).clone(), 0) };
            let is_known = setup.audit().is_ok() && (!side.is_team() || wares::are_for_sale(level, team));
            if !is_known || !roster_faults(level, side, team).is_empty() {
                return Err(Refused::BadTeam);
            }
        }
        self.state.members[place].team = team;
        for guest in self.guests.values_mut().filter(|guest| guest.member == Some(place)) {
            guest.told.has_lobby = false;
        }
        Ok(())
    }

    fn say(&mut self, place: usize, to: Option<SeatId>, said: Said) -> Result<(), Refused> {
        let state = &mut self.state;
        only_if(to.is_none_or(|to| state.members.iter().any(|member| member.seat == to)))?;
        if state.talk.len() == KEPT_REMARKS {
            state.talk.pop_front();
        }
        state.talk.push_back(Remark { from: state.members[place].seat, to, said });
        state.remarks += 1;
        Ok(())
    }
}
