//! Cutting a campaign down to what one faction's player, or everyone, may know.

use super::CampaignSave;
use crate::campaign::{CampaignPrompt, ChronicleEntry, FactionId, Matter, News};
use crate::content::CitizenId;
use crate::play::battle::Save;
use crate::seat::{CampaignSeat, Ruler, TownPrompt, Viewer};

fn may_know(viewer: Option<FactionId>, entry: &ChronicleEntry) -> bool {
    entry.secret.is_none() || entry.secret == viewer
}

fn waiting_on(faction: FactionId, matter: &Matter) -> TownPrompt {
    match matter {
        Matter::Consider(deal) => TownPrompt::Waiting(faction, Matter::Bargain(deal.promise.topic())),
        _ => TownPrompt::Waiting(faction, matter.clone()),
    }
}

impl CampaignSave {
    /// Whose secrets the screen may show. That follows from what everyone knows.
    pub(super) fn confidant(&self) -> Option<FactionId> {
        self.seat_of(None).confidant()
    }

    /// Places in the chronicle are counted among the entries that the viewer gets, so they count no secret.
    pub(super) fn seat_of(&self, viewer: Option<FactionId>) -> CampaignSeat {
        let chronicle = self.campaign.chronicle();
        let known_before = |place: usize| chronicle.iter().take(place).filter(|entry| may_know(viewer, entry)).count();
        let is_planning = matches!(self.asked(), Some((faction, Matter::Muster)) if viewer == Some(faction));
        CampaignSeat {
            town: self.campaign.view(viewer),
            chronicle: chronicle.iter().filter(|entry| may_know(viewer, entry)).cloned().collect(),
            prompt: self.town_prompt(),
            rulers: self.seats,
            read: self.read.map(known_before),
            // A report is read after the scenes that lead up to it.
            staged: known_before(self.read.into_iter().fold(self.staged, usize::max)),
            planned: if is_planning { self.planned.clone() } else { None },
            replays: self.replays.clone(),
            viewer: Viewer::Screen,
        }
    }

    /// For one who plays apart or, with `None`, watches. How far it has read is for the caller to fill in.
    pub fn seat_apart(&self, viewer: Option<FactionId>) -> CampaignSeat {
        let seat = self.seat_of(viewer);
        let own = viewer.filter(|&own| self.is_at_hand(own));
        let asked = own.and_then(|own| Some(TownPrompt::Asked(own, self.persons_question(own)?.clone())));
        let waiting =
            FactionId::ALL.into_iter().find_map(|other| Some(waiting_on(other, self.campaign.question_for(other)?)));
        CampaignSeat {
            prompt: asked.or(waiting).unwrap_or(seat.prompt),
            read: [0; 4],
            staged: 0,
            planned: None,
            viewer: viewer.map_or(Viewer::Watcher, Viewer::Faction),
            ..seat
        }
    }

    /// For a person who plays apart.
    pub fn persons_question(&self, faction: FactionId) -> Option<&Matter> {
        self.campaign.question_for(faction).filter(|matter| !matches!(matter, Matter::Bargain(_)))
    }

    /// The place in the whole chronicle that follows so many of a viewer's entries.
    pub(super) fn place_after(&self, entries: usize, viewer: Option<FactionId>) -> usize {
        let chronicle = self.campaign.chronicle();
        let mut known = chronicle.iter().enumerate().filter(|(_, entry)| may_know(viewer, entry));
        known.nth(entries).map_or(chronicle.len(), |(place, _)| place)
    }

    fn town_prompt(&self) -> TownPrompt {
        match self.campaign.prompt() {
            CampaignPrompt::Decide(faction, matter) if self.asked().is_some() => {
                TownPrompt::Asked(faction, matter.clone())
            }
            CampaignPrompt::Decide(faction, matter) => waiting_on(faction, matter),
            CampaignPrompt::Fight(engagement) => TownPrompt::Fight(engagement.public()),
            CampaignPrompt::Over(winner) => TownPrompt::Over { winner, seed: self.seed },
        }
    }

    /// Whether a battle of that day may be watched by one faction's player or, with `None`, by everyone at once.
    /// Where factions met and at most one got anybody home, only that one knows what happened until the campaign ends.
    /// This hangs on nothing secret, or a replay that is withheld would itself tell of a betrayal.
    pub fn is_known_to(&self, viewer: Option<FactionId>, day: i32, battle: &Save) -> bool {
        let chronicle = self.campaign.chronicle();
        let has_died = |id: CitizenId| {
            let is_its_end =
                |news: &News| matches!(*news, News::Lost { who, end, .. } if who == id && end.is_by_battle());
            chronicle.iter().any(|entry| entry.day == day && is_its_end(&entry.news))
        };
        let citizens = self.campaign.view(None).citizens.len();
        let has_witness = |faction: &FactionId| {
            let party = battle.current.figures().iter().filter(|figure| figure.side == faction.side());
            party.filter_map(|figure| figure.crew).map(CitizenId::from).any(|id| id.citizen < citizens && !has_died(id))
        };
        let factions: Vec<_> = battle.setup.level.sides().filter_map(FactionId::of).collect();
        let witnesses: Vec<_> = factions.iter().copied().filter(has_witness).collect();
        let is_open = matches!(self.campaign.prompt(), CampaignPrompt::Over(_)) || !self.seats.contains(&Ruler::Human);
        is_open || factions.len() < 2 || witnesses.len() > 1 || viewer.is_some_and(|own| witnesses == [own])
    }
}
