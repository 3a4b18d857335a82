//! Cutting each guest's news. It is told only of what has changed for it, so even the coming of news is no secret.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Meeting;
use super::gathering::Attendance;
use super::guest::{Guest, GuestId, Position};
use super::member::{Asked, Member};
use crate::campaign::{CampaignPrompt, Matter};
use crate::online::{News, Remark, Said, Stage, to_text};
use crate::play::host::Feed;
use crate::play::record::Record;
use crate::save::Player;
use crate::seat::{BattleUpdate, SeriesStatus, SeriesUpdate, SeriesView, Trophy, Turn, Whereabouts};

impl Meeting {
    /// Ask until there is none. `attendance` is of every server.
    pub fn news_for(&mut self, id: GuestId, attendance: Attendance) -> Option<News> {
        let mut guest = self.guests.remove(&id)?;
        let news = self.gather_news(&mut guest, attendance);
        self.guests.insert(id, guest);
        news
    }

    fn gather_news(&mut self, guest: &mut Guest, attendance: Attendance) -> Option<News> {
        let gathering = Some(self.gathering(guest.member, attendance));
        let mut news = News {
            answers: std::mem::take(&mut guest.answers),
            turn: self.member_at(guest).map_or(0, |member| member.turn),
            talk: self.talk_for(guest),
            keepsake: guest.keepsake.take(),
            ..News::default()
        };
        if gathering != guest.told.gathering {
            guest.told.gathering.clone_from(&gathering);
            news.gathering = gathering;
        }
        if !std::mem::replace(&mut guest.told.has_lobby, true) {
            news.lobby = self.lobby(guest.member);
        }
        // A series comes before its battle, which opens over it.
        news.series = self.series_for(guest);
        if news.series.is_some() {
            news.trophy = self.trophy_for(guest);
        } else {
            news.battle = self.battle_for(guest, !news.answers.is_empty());
        }
        let is_new_turn = std::mem::replace(&mut guest.told.turn, news.turn) != news.turn;
        let has_words = !news.answers.is_empty() || !news.talk.is_empty() || news.gathering.is_some();
        (is_new_turn || has_words || news.lobby.is_some() || news.battle.is_some() || news.series.is_some())
            .then_some(news)
    }

    fn member_at(&self, guest: &Guest) -> Option<&Member> {
        Some(&self.state.members[guest.member?])
    }

    /// A ping is for those at the table as it is made.
    fn talk_for(&self, guest: &mut Guest) -> Vec<Remark> {
        let own = self.member_at(guest).map(|member| member.seat);
        let fresh = self.state.remarks - std::mem::replace(&mut guest.told.remarks, self.state.remarks);
        let may_hear = |remark: &&Remark| match remark.said {
            Said::Words(_) => remark.to.is_none() || remark.to == own || Some(remark.from) == own,
            Said::Ping(_) => guest.feed.is_some(),
        };
        self.state.talk.range(self.state.talk.len().saturating_sub(fresh)..).filter(may_hear).cloned().collect()
    }

    fn series_for(&mut self, guest: &mut Guest) -> Option<SeriesUpdate> {
        let is_elsewhere = guest.feed.is_some() || guest.replay.is_some();
        if is_elsewhere || guest.told.revision.replace(self.revision) == Some(self.revision) {
            return None;
        }
        let update = SeriesUpdate { view: self.series_view(guest)?, status: self.series_status(guest)? };
        let hash = FxBuildHasher.hash_one(to_text(&update));
        (guest.told.series.replace(hash) != Some(hash)).then_some(update)
    }

    fn series_view(&mut self, guest: &Guest) -> Option<SeriesView> {
        let Some(campaign) = self.campaign() else { return self.host.as_mut()?.record.series().view() };
        let member = self.member_at(guest);
        let faction = member.and_then(Member::faction);
        let marks = member.map_or(&guest.marks, |member| &member.marks);
        let mut seat = campaign.seat_apart(faction);
        seat.read = [marks.read.min(seat.chronicle.len()); 4];
        seat.staged = marks.staged.max(marks.read).min(seat.chronicle.len());
        if matches!(seat.asked(), Some((_, Matter::Muster))) {
            seat.planned.clone_from(&marks.planned);
        }
        Some(SeriesView::Campaign(Box::new(seat)))
    }

    fn series_status(&mut self, guest: &Guest) -> Option<SeriesStatus> {
        let mut status = self.host.as_mut()?.record.series().status(false);
        let member = self.member_at(guest);
        let own = member.map(|member| self.characters_of(member)).unwrap_or_default();
        status.fate_offers.retain(|name, _| own.contains(name));
        let table = if self.may_sit(guest) { self.table() } else { None };
        status.battle_round = table.map(|table| table.session.battle().round());
        status.turn = match member.and_then(|member| member.asked.as_ref()) {
            _ if self.stage() == Stage::Over => Turn::Over,
            _ if table.is_some() => Turn::Battle,
            Some(Asked::Lead) => Turn::Battle,
            Some(Asked::Town(_)) => Turn::Person,
            _ => Turn::Others,
        };
        Some(status)
    }

    fn trophy_for(&mut self, guest: &Guest) -> Option<Trophy> {
        let faction = self.member_at(guest)?.faction();
        let host = self.host.as_mut()?;
        if let Record::Campaign(save) = &host.record
            && !matches!(save.campaign.prompt(), CampaignPrompt::Over(winner) if Some(winner) == faction)
        {
            return None;
        }
        host.record.series().trophy()
    }

    /// What happens in the wastes is known only to those who were there.
    fn may_sit(&self, guest: &Guest) -> bool {
        self.campaign().is_none() || self.member_at(guest).is_some_and(|member| self.is_called(member))
    }

    fn battle_for(&mut self, guest: &mut Guest, is_answering: bool) -> Option<BattleUpdate> {
        if let Some((host, client)) = &mut guest.replay {
            return host.update_for(*client)?.battle;
        }
        if self.table().is_none() || (guest.feed.is_none() && !guest.wants_to_sit) {
            return None;
        }
        let stands_alone = self.stands_alone();
        let member = self.member_at(guest);
        let seat = member.map(|member| member.seat);
        let is_asked = member.is_some_and(|member| member.asked == Some(Asked::Orders));
        let characters = member.map(|member| self.characters_of(member)).unwrap_or_default();
        let is_delegated = member.is_some_and(|member| member.leads == Some(false));
        let may_sit = self.may_sit(guest) && !is_delegated;
        let table = self.host.as_mut()?.table.as_mut()?;
        if std::mem::take(&mut guest.wants_to_sit) && may_sit && guest.feed.is_none() {
            guest.feed = Some(seat.map_or_else(|| Feed::for_a_watcher(table), |seat| Feed::open(table, seat.side)));
            guest.told.series = None;
        }
        let feed = guest.feed.as_mut()?;
        let mut status = table.status(feed.side, stands_alone);
        status.whereabouts = if seat.is_some() { Whereabouts::Apart } else { Whereabouts::Watching };
        status.is_solo = false;
        status.may_show_secrets = false;
        status.fate_offers.retain(|name, _| characters.contains(name));
        status.players.extend(seat.map(|seat| (seat.side, Player::Human)));
        if let Some(partners) = &mut status.partners {
            partners.own = seat.map(|seat| seat.partner);
        }
        let mut update = feed.update(&table.session, status);
        if !is_asked {
            update.prompt = None;
            update.status.undo = None;
            let opening = update.opening.iter_mut().map(|opening| &mut opening.view);
            for view in opening.chain(&mut update.view) {
                view.0.prompt = None;
            }
        }
        let position =
            Some(Position { to_act: update.status.to_act, prompt: update.prompt.clone(), undo: update.status.undo });
        let has_changed = update.view.is_some() || !update.events.is_empty() || position != guest.told.position;
        guest.told.position = position;
        (has_changed || is_answering).then_some(update)
    }
}
