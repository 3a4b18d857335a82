//! What the people at one screen may know of a campaign, and whose turn it is to look.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::ai::{Policy, Skill};
use crate::campaign::{ChronicleEntry, Engagement, FactionId, March, Matter, News, Place, TownState};
use crate::save::Player;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignSeat {
    /// With the secrets of the `confidant`, and no others.
    pub town: TownState,
    pub chronicle: Vec<ChronicleEntry>,
    pub prompt: TownPrompt,
    /// By faction.
    pub rulers: [Ruler; 4],
    /// How much of this chronicle each faction's player has been shown.
    pub read: [usize; 4],
    /// How much of it has been shown in scenes, which everyone watches together.
    pub staged: usize,
    /// The march that the confidant has planned so far.
    pub planned: Option<March>,
    pub replays: Vec<Replay>,
    pub viewer: Viewer,
}

/// Who looks at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Viewer {
    /// Every person of the campaign, in turn.
    Screen,
    /// One who plays apart from the others.
    Faction(FactionId),
    Watcher,
}

/// What the campaign is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TownPrompt {
    /// Of a person.
    Asked(FactionId, Matter),
    /// The AI is at work on a matter, which is known only by its kind.
    Waiting(FactionId, Matter),
    /// Without its dice or its plots.
    Fight(Engagement),
    Over {
        winner: FactionId,
        seed: u64,
    },
}

/// A battle of the campaign that was kept. Its file is named after these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub day: i32,
    pub place: Place,
}

impl Replay {
    pub fn name(self) -> String {
        let place = if let Place::Area(id) = self.place {
            format!("area-{}", id.area.saturating_add(1))
        } else {
            "wall".into()
        };
        format!("day-{}-{place}", self.day)
    }
}

/// Who heads a faction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ruler {
    Human,
    Easy,
    Normal,
    Hard,
    Idle,
    Hoarder,
    Bunker,
    Random,
    Rush,
}

impl Ruler {
    /// `None` for a person.
    pub fn policy(self) -> Option<Policy> {
        Some(match self {
            Self::Human => return None,
            Self::Easy | Self::Rush => Policy::Skilled(Skill::Easy),
            Self::Normal => Policy::Skilled(Skill::Normal),
            Self::Hard => Policy::Skilled(Skill::Hard),
            Self::Idle => Policy::Idle,
            Self::Hoarder => Policy::Hoarder,
            Self::Bunker => Policy::Bunker,
            Self::Random => Policy::Random,
        })
    }

    /// Who fights the battles that are not fought by hand.
    pub fn captain(self) -> Player {
        match self {
            Self::Easy => Player::Easy,
            Self::Hard => Player::Hard,
            Self::Random => Player::Random,
            Self::Rush => Player::Rush,
            Self::Human | Self::Normal | Self::Idle | Self::Hoarder | Self::Bunker => Player::Normal,
        }
    }
}

impl CampaignSeat {
    pub fn is_over(&self) -> bool {
        matches!(self.prompt, TownPrompt::Over { .. })
    }

    /// Here or elsewhere.
    pub fn is_human(&self, faction: FactionId) -> bool {
        self.rulers[faction as usize] == Ruler::Human
    }

    /// Whether a person at this screen heads it.
    pub fn is_person(&self, faction: FactionId) -> bool {
        match self.viewer {
            Viewer::Screen => self.is_human(faction),
            viewer => viewer == Viewer::Faction(faction),
        }
    }

    pub fn people(&self) -> impl Iterator<Item = FactionId> {
        FactionId::ALL.into_iter().filter(|&faction| self.is_person(faction))
    }

    /// The people whose factions are not out.
    pub fn players(&self) -> Vec<FactionId> {
        self.people().filter(|&faction| !self.town.is_out(faction)).collect()
    }

    /// The person who must decide, and what.
    pub fn asked(&self) -> Option<(FactionId, &Matter)> {
        if let TownPrompt::Asked(faction, matter) = &self.prompt { Some((*faction, matter)) } else { None }
    }

    /// What has happened since a faction's player last looked, less what it may not know.
    pub fn unread(&self, faction: FactionId) -> impl Iterator<Item = &ChronicleEntry> {
        let fresh = self.chronicle.iter().skip(self.read[faction as usize]);
        fresh.filter(move |entry| entry.secret.is_none_or(|keeper| keeper == faction))
    }

    /// A person whose faction is out and who has yet to be told, while another plays on.
    pub fn knocked_out(&self) -> Option<FactionId> {
        if self.is_over() || self.players().is_empty() {
            return None;
        }
        let is_news =
            |own| self.unread(own).any(|entry| matches!(entry.news, News::Out { faction, .. } if faction == own));
        self.people().find(|&own| self.town.is_out(own) && is_news(own))
    }

    /// Whose secrets may be shown: a lone player's always, and otherwise only those of one making a secret choice.
    pub fn confidant(&self) -> Option<FactionId> {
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

    /// Whose reports are shown. With nobody left to play, the first person reads on.
    pub fn reader(&self) -> FactionId {
        let asked = self.knocked_out().or(self.asked().map(|(faction, _)| faction));
        asked.or(self.players().first().copied()).or(self.people().next()).unwrap_or(FactionId::Faction1)
    }
}
