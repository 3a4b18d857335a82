//! What follows from each change: a game or a battle begins, the AI stands in, and the clock starts on whoever is awaited.

use std::collections::BTreeMap;

use super::Meeting;
use super::member::{Asked, Member, Spell};
use crate::battle::{SEED_BITS, Setup};
use crate::campaign::CampaignPrompt;
use crate::content::{Name, Side};
use crate::matches::Match;
use crate::online::{Stage, Subject};
use crate::play::host::Host;
use crate::play::machine::ai_seed;
use crate::play::record::{CampaignSave, OperationSave, Races, Record};
use crate::play::series::{Leaders, Series};
use crate::save::Player;
use crate::seat::Turn;

/// A rematch's id is not left to chance, so that every server comes to the same one.
fn going_on(standing: Match) -> Match {
    let id = standing.id + u64::from(standing.is_over());
    let mut next = standing.going_on();
    next.id = id;
    next
}

impl Meeting {
    pub(super) fn move_on(&mut self, now: u64) {
        if self.takes_readiness() && self.state.members.iter().all(|member| member.is_ready) {
            self.begin();
        }
        self.end_absences();
        self.call_to_battle();
        self.end_absences();
        self.seat_stand_ins();
        for place in 0..self.state.members.len() {
            let asked = self.asked_of(&self.state.members[place]);
            let member = &mut self.state.members[place];
            if member.asked != asked {
                member.asked = asked;
                member.since = now;
                member.turn += 1;
                if member.asked.is_none() {
                    member.marks.planned = None;
                }
            }
        }
    }

    pub(super) fn stands_alone(&self) -> bool {
        matches!(self.state.plan.subject, Subject::Battle { .. })
    }

    pub(super) fn stage(&self) -> Stage {
        let Some(host) = &self.host else { return Stage::Lobby };
        let is_over = match &host.record {
            Record::Races(_) => self.table().is_some_and(|table| table.is_over()),
            Record::Operation(operation) => operation.turn() == Turn::Over,
            Record::Career(career) => career.turn() == Turn::Over,
            Record::Campaign(campaign) => campaign.turn() == Turn::Over,
        };
        if !is_over {
            Stage::Playing
        } else if self.standing_now().is_some_and(|standing| !standing.is_over()) {
            Stage::BetweenRaces
        } else {
            Stage::Over
        }
    }

    /// With the race that has just ended counted.
    fn standing_now(&self) -> Option<Match> {
        let standing = self.state.standing.clone()?;
        let outcome = self.table().and_then(|table| table.session.battle().outcome());
        Some(outcome.into_iter().fold(standing, |standing, outcome| standing.after(outcome.winner)))
    }

    /// Before the game and, for a battle that stands alone, before the next race or a rematch.
    pub(super) fn takes_readiness(&self) -> bool {
        self.host.is_none() || (self.stands_alone() && self.stage() != Stage::Playing)
    }

    pub(super) fn begin(&mut self) {
        self.state.standing = self.standing_now().map(going_on);
        let seed = ai_seed(self.state.seed, self.state.battles) % (1 << SEED_BITS);
        let record = match self.state.plan.subject.clone() {
            Subject::Battle { level, seats, .. } => {
                let mut setup = Setup::new(*level, seed);
                self.fit_out(&mut setup);
                Record::Races(Box::new(Races::start(setup, seats).in_match(self.state.standing.clone())))
            }
            Subject::Operation { plan, seats } => OperationSave::start(plan, seed, seats).into(),
            Subject::Campaign { rules, rulers } => CampaignSave::start(rules, seed, rulers).into(),
        };
        let mut host = Host::of(record, None).shared_between(self.partners());
        if let Some(table) = &mut host.table
            && let Some(last) = self.table()
        {
            table.session.fate_offers_mut().clone_from(last.session.fate_offers());
        }
        self.state.standing = host.table.as_ref().and_then(|table| table.session.standing().cloned());
        self.host = Some(host);
        self.revision += 1;
        for member in &mut self.state.members {
            member.is_ready = false;
        }
        if self.stands_alone() {
            self.note_new_battle();
        }
    }

    /// With the teams that were bought. Rivals go by their players' names.
    fn fit_out(&self, setup: &mut Setup) {
        let is_alone_at = |side| side != Side::Team1 || self.state.plan.partners == 1;
        for member in &self.state.members {
            let side = member.seat.side;
            setup.rosters.extend(member.team.clone().map(|team| (side, team)));
            if setup.level.is_race() && side.is_team() && is_alone_at(side) && !member.name.is_empty() {
                setup.level.side_names.insert(side, Name::new(&member.name));
            }
        }
    }

    /// Empty unless team 1 is shared.
    pub(super) fn partners(&self) -> Vec<Name> {
        if self.state.plan.partners == 1 {
            return Vec::new();
        }
        let sharing = self.state.members.iter().filter(|member| member.seat.side == Side::Team1);
        let number = |member: &Member| format!("#{}", member.seat.partner + 1);
        sharing.map(|one| Name::new(&if one.name.is_empty() { number(one) } else { one.name.clone() })).collect()
    }

    fn note_new_battle(&mut self) {
        self.state.battles += 1;
        for guest in self.guests.values_mut() {
            guest.get_up();
            guest.wants_to_sit = true;
        }
    }

    fn day(&self) -> Option<Spell> {
        Some(Spell::Day(self.campaign()?.campaign.day()))
    }

    fn round(&self) -> Spell {
        Spell::Round { battle: self.state.battles, round: self.table().map(|table| table.session.battle().round()) }
    }

    pub fn deadline(&self) -> Option<u64> {
        self.state.members.iter().filter_map(|member| member.deadline(self.state.plan.clock)).min()
    }

    /// One slow activation in a campaign's battle costs a round, and a second in a row the day.
    pub(super) fn call_time(&mut self, now: u64) {
        let day = self.day();
        let round = self.round();
        for member in &mut self.state.members {
            if member.deadline(self.state.plan.clock).is_some_and(|deadline| deadline <= now) {
                let is_only_slow = member.asked == Some(Asked::Orders) && !member.has_lapsed;
                member.away = if is_only_slow { Some(round) } else { day.or(Some(round)) };
                member.has_lapsed = true;
            }
        }
    }

    fn end_absences(&mut self) {
        let day = self.day();
        let round = self.round();
        for member in &mut self.state.members {
            member.away.take_if(|away| Some(*away) != day && *away != round);
        }
    }

    /// Whether its side is in the battle that a series calls for, or is fighting.
    pub(super) fn is_called(&self, member: &Member) -> bool {
        match self.host.as_ref().map(|host| &host.record) {
            Some(Record::Operation(operation)) => operation.turn() == Turn::Battle,
            Some(Record::Campaign(save)) => match save.campaign.prompt() {
                CampaignPrompt::Fight(battle) => battle.factions().any(|faction| faction.side() == member.seat.side),
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether all who are called to a battle have said who leads it, as far as they are there to say.
    pub(super) fn have_all_answered(&self) -> bool {
        let mut called = self.state.members.iter().filter(|member| self.is_called(member));
        called.all(|member| member.leads.is_some() || member.is_absent())
    }

    fn call_to_battle(&mut self) {
        let is_wanted = self.state.members.iter().any(|member| member.leads == Some(true));
        if self.table().is_some() || !is_wanted || !self.have_all_answered() {
            return;
        }
        self.open_table();
        if self.table().is_some() {
            self.note_new_battle();
        } else {
            self.forget_leads();
        }
    }

    /// Nothing is opened for a party that may not go as it is.
    pub(super) fn open_table(&mut self) {
        let sides: Vec<_> = self.state.members.iter().map(|member| member.seat.side).collect();
        let Some(host) = &mut self.host else { return };
        if let Some(session) = host.record.series().open_battle(Leaders::ByHand(&sides)) {
            host.open_table(session, false);
            self.revision += 1;
        }
    }

    pub(super) fn forget_leads(&mut self) {
        for member in &mut self.state.members {
            member.leads = None;
        }
    }

    /// Whether the open battle is waiting for this member, or for the AI in its place.
    pub(super) fn has_the_move(&self, member: &Member) -> bool {
        let side = member.seat.side;
        let Some(table) = self.table().filter(|table| table.session.battle().to_act() == Some(side)) else {
            return false;
        };
        let partners = table.partners(side);
        partners.is_none_or(|partners| partners.is_asked(member.seat.partner, &table.session.battle().view(side)))
    }

    /// A side is the AI's while the battle waits only for members that it stands in for.
    pub(super) fn seat_stand_ins(&mut self) {
        let mut players = BTreeMap::new();
        for member in self.state.members.iter().filter(|member| self.has_the_move(member)) {
            let player = players.entry(member.seat.side).or_insert(Player::Normal);
            if !member.is_stood_in_for() {
                *player = Player::Human;
            }
        }
        let members = &self.state.members;
        let Some(host) = &mut self.host else { return };
        if let Some(table) = &mut host.table {
            for side in members.iter().map(|member| member.seat.side) {
                let player = players.get(&side).copied().unwrap_or(Player::Human);
                if table.session.seats().get(&side).is_some_and(|&seated| seated != player) {
                    table.session.reseat(side, player);
                    self.revision += 1;
                }
            }
        }
        if let Record::Campaign(campaign) = &mut host.record {
            let absent = Some(members.iter().filter(|one| one.is_absent()).filter_map(Member::faction).collect());
            if campaign.absent != absent {
                campaign.absent = absent;
                self.revision += 1;
            }
        }
    }

    fn asked_of(&self, member: &Member) -> Option<Asked> {
        if matches!(self.stage(), Stage::Lobby | Stage::BetweenRaces) {
            return (!member.is_ready).then_some(Asked::Ready);
        }
        if member.is_stood_in_for() {
            return None;
        }
        if self.table().is_some() {
            return self.has_the_move(member).then_some(Asked::Orders);
        }
        if self.is_called(member) {
            return member.leads.is_none().then_some(Asked::Lead);
        }
        Some(Asked::Town(self.campaign()?.persons_question(member.faction()?)?.clone()))
    }
}
