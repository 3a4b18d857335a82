//! The night: the count, the wall, and the dead drawn one by one from all the living.

use bevy::prelude::*;

use super::pieces::{banner, plate, said_by};
use crate::campaign::{ChronicleEntry, End, FactionId, News, TownState};
use crate::content::CitizenId;
use crate::game::campaign::parts::{colour_of, face, face_of_the_lost};
use crate::game::campaign::voices::spoken;
use crate::game::campaign::words::{group_name, listed, named, short_name};
use crate::game::ui::*;

pub fn shows(news: &News) -> bool {
    use News::*;
    matches!(news, Posted { .. } | Killed { .. } | BrokeIn { .. } | ShelterWrecked { .. } | Lost { .. } | Out { .. })
}

fn is_lost(news: &News, id: CitizenId) -> bool {
    matches!(*news, News::Lost { who, .. } if who == id)
}

/// A night, as far as it has been told.
pub struct Night<'a> {
    pub town: &'a TownState,
    /// The chronicle up to nightfall.
    pub before: &'a [ChronicleEntry],
    pub steps: &'a [News],
}

impl Night<'_> {
    pub fn layout(&self) -> Vec<El> {
        let was_out = |id| self.earlier().any(|news| matches!(*news, News::Out { faction, .. } if faction == id));
        let factions = FactionId::ALL.into_iter().filter(|&id| !was_out(id)).map(|id| self.faction_plate(id));
        let mut body = vec![self.caption(), row().stretched().wrapping().gap(10.0).rigid().with_all(factions)];
        if self.alive_at_dusk(None).next().is_some() {
            body.push(plate().pad(8.0, 8.0).gap(4.0).with(heading(group_name(self.town, None))).with(self.faces(None)));
        }
        body
    }

    fn earlier(&self) -> impl Iterator<Item = &News> {
        self.before.iter().map(|entry| &entry.news)
    }

    fn alive_at_dusk(&self, faction: Option<FactionId>) -> impl Iterator<Item = CitizenId> {
        let members = self.town.everyone().filter(move |&id| self.town[id].faction == faction);
        members.filter(|&id| !self.earlier().any(|news| is_lost(news, id)))
    }

    /// The step that is being told, in large.
    fn caption(&self) -> El {
        let frame = row().centred().gap(12.0).height(96.0).rigid();
        for news in self.steps.iter().rev() {
            let Some(banner) = self.banner_of(news) else { continue };
            let drawn = match *news {
                News::ShelterWrecked { saved: id } | News::Lost { who: id, .. } => Some(face(self.town, id, 84.0)),
                _ => None,
            };
            return frame.with_all(drawn).with(banner);
        }
        frame.with(banner(say!(town_night_counting), AMBER, None))
    }

    fn banner_of(&self, news: &News) -> Option<El> {
        let town = self.town;
        Some(match *news {
            News::Night { attackers, defence } => {
                let odds = Some(say!(town_night_odds, attackers, defence));
                if attackers > defence {
                    banner(say!(town_night_breached, surplus = attackers - defence), RED, odds)
                } else {
                    banner(say!(town_night_held), GREEN, odds)
                }
            }
            News::BrokeIn { scavvies: 0 } => banner(say!(town_night_all_killed), GREEN, None),
            News::BrokeIn { scavvies } => {
                banner(say!(town_night_broke_in, scavvies), RED, Some(say!(town_night_broke_in_detail)))
            }
            News::ShelterWrecked { saved } => {
                banner(say!(town_night_saved, name = named(town, saved)), FROST, self.toll())
            }
            News::Lost { who, end: End::InTheNight, .. } => {
                banner(say!(town_night_killed, name = named(town, who)), RED, self.toll())
            }
            News::Lost { who, .. } => banner(say!(town_night_fell, name = named(town, who)), RED, None),
            News::Out { .. } => banner(say!(town_night_out, factions = self.factions_lost()), RED, self.toll()),
            _ => return None,
        })
    }

    fn factions_lost(&self) -> String {
        listed(self.steps.iter().filter_map(|news| match *news {
            News::Out { faction, .. } => Some(self.town.house(faction).name),
            _ => None,
        }))
    }

    /// `None` until the scavvies have broken in.
    fn toll(&self) -> Option<String> {
        let dead = self.steps.iter().filter(|news| matches!(news, News::Lost { end: End::InTheNight, .. })).count();
        let scavvies = self.steps.iter().find_map(|news| match *news {
            News::BrokeIn { scavvies } => Some(scavvies as usize),
            _ => None,
        })?;
        Some(match scavvies.saturating_sub(dead) {
            0 => say!(town_night_toll_final, dead),
            loose => say!(town_night_toll, loose, dead),
        })
    }

    fn shelters(&self, own: FactionId) -> i32 {
        let change = |news: &News| match *news {
            News::Sheltered { faction, .. } if faction == own => 1,
            News::Affected { faction, shelters, .. } if faction == own => shelters,
            News::ShelterWrecked { saved } if self.town[saved].faction == Some(own) => -1,
            _ => 0,
        };
        self.earlier().chain(self.steps).map(change).sum()
    }

    /// How a faction stood on the wall.
    fn duty(&self, own: FactionId) -> El {
        let mut deeds = Vec::new();
        for news in self.steps {
            let (words, colour) = match *news {
                News::Posted { faction, wall: 0, reserve: 0, .. } if faction == own => {
                    (say!(town_night_nobody_posted), AMBER)
                }
                News::Posted { faction, wall, reserve, home } if faction == own => {
                    (say!(town_night_posted, fighters = wall + reserve + home, reserve, wall), MUTED)
                }
                News::Broke { by, .. } if by == own => (say!(town_night_broke_word), RED),
                News::Killed { faction, scavvies, .. } if faction == own => (say!(town_night_kills, scavvies), MUTED),
                _ => continue,
            };
            deeds.push(text(words, 13.0).one_line().colour(colour));
        }
        row().gap(10.0).height(18.0).clipped().with_all(deeds)
    }

    /// With a ring, if it has just been drawn.
    fn citizen(&self, id: CitizenId) -> El {
        let ring = match self.steps.last() {
            Some(&News::Lost { who, .. }) if who == id => RED,
            Some(&News::ShelterWrecked { saved }) if saved == id => FROST,
            _ => Color::NONE,
        };
        let is_dead = self.steps.iter().any(|news| is_lost(news, id));
        let picture = if is_dead { face_of_the_lost(self.town, id, 40.0) } else { face(self.town, id, 40.0) };
        row().rigid().round(8.0).edge(ring, UiRect::all(px(2))).hint(named(self.town, id)).with(picture)
    }

    fn faces(&self, faction: Option<FactionId>) -> El {
        row().wrapping().with_all(self.alive_at_dusk(faction).map(|id| self.citizen(id)))
    }

    fn faction_plate(&self, faction: FactionId) -> El {
        let colour = colour_of(Some(faction));
        let name = text(short_name(self.town, faction), 15.0).bold().one_line().colour(colour);
        let cover = tally("icons/shelter", self.shelters(faction), FROST).hint(say!(town_night_shelters));
        let head = row().gap(8.0).with_all([badge(faction.side(), 14.0), name, cover, spacer(), self.duty(faction)]);
        let mut body = row().gap(8.0).with(self.faces(Some(faction)).rigid());
        if let Some(speech) = said_by(self.steps, faction) {
            let words = say!(quoted, text = spoken(self.town, speech));
            body = body.with(column().grow().with(text(words, 12.5).colour(colour)));
        }
        plate().width(445.0).pad(10.0, 8.0).gap(4.0).with(head).with(body)
    }
}
