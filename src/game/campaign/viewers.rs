//! Who is at the screen, and what they may be shown.

use super::CampaignScreen;
use crate::campaign::{CampaignPrompt, ChronicleEntry, FactionId, Matter, News};

impl CampaignScreen {
    pub(super) fn players(&self) -> Vec<FactionId> {
        self.people().filter(|&faction| !self.town.is_out(faction)).collect()
    }

    /// Whose secrets may be shown: a lone player's always, and otherwise only those of one making a secret choice.
    pub(super) fn confidant(&self) -> Option<FactionId> {
        if self.knocked_out().is_some() {
            return None;
        }
        if let [only] = self.players()[..] {
            return Some(only);
        }
        let (faction, matter) = self.asked()?;
        let is_secret = matches!(
            matter,
            Matter::Muster | Matter::HandIn | Matter::Post | Matter::Dilemma(_) | Matter::Vote | Matter::Judge { .. }
        );
        is_secret.then_some(faction)
    }

    /// A person whose faction is out and who has yet to be told, while another plays on.
    pub(super) fn knocked_out(&self) -> Option<FactionId> {
        let is_news =
            |own| self.unread(own).any(|entry| matches!(entry.news, News::Out { faction, .. } if faction == own));
        let goes_on = !self.players().is_empty() && !matches!(self.prompt(), CampaignPrompt::Over(_));
        self.people().find(|&own| goes_on && self.town.is_out(own) && is_news(own))
    }

    /// The person who must take the seat before anything more is shown.
    pub(super) fn awaited(&self) -> Option<FactionId> {
        self.confidant().filter(|&faction| self.players().len() > 1 && self.seated != Some(faction))
    }

    /// Whose reports are shown. With nobody left to play, the first person reads on.
    pub(super) fn reader(&self) -> FactionId {
        let asked = self.knocked_out().or(self.asked().map(|(faction, _)| faction));
        asked.or(self.players().first().copied()).or(self.people().next()).unwrap_or(FactionId::Faction1)
    }

    pub(super) fn may_know(&self, entry: &ChronicleEntry) -> bool {
        entry.secret.is_none_or(|keeper| Some(keeper) == self.confidant())
    }

    /// Whether there is news that must be read before play goes on: a morning, or the return from the wastes.
    pub(super) fn has_report(&self) -> bool {
        if matches!(self.prompt(), CampaignPrompt::Over(_)) {
            return false;
        }
        if self.knocked_out().is_some() {
            return true;
        }
        let is_fresh = |wanted: fn(&ChronicleEntry) -> bool| self.unread(self.reader()).any(wanted);
        let is_morning = is_fresh(|entry| entry.news == News::Dawn && entry.day > 1);
        match self.asked() {
            Some((_, Matter::HandIn | Matter::Propose)) => is_fresh(|entry| matches!(entry.news, News::Battle { .. })),
            Some((_, Matter::Dilemma(_) | Matter::Consider(_) | Matter::Muster)) => {
                is_morning && self.confidant().is_some()
            }
            _ => is_morning && self.players().is_empty() && !self.is_skipping,
        }
    }
}
