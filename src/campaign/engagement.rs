//! A battle that the campaign calls for, and its `Setup`.

use serde::{Deserialize, Serialize};

use super::{FactionId, March, Place, TownState};
use crate::battle::Setup;
use crate::board::{FAR, Square, Tile};
use crate::content::{
    AreaId, Catalogue, CitizenId, Contest, CrewId, KindId, KindTrait, Level, Name, Party, Placement, Recruit, Side,
    TownBattle, TroopId,
};

/// What a burnt nest counts for, in resources, towards holding an area.
const NEST_WORTH: i32 = 3;
/// Sentry guns stand this many steps apart.
const SENTRY_SPACING: i32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engagement {
    pub place: Place,
    pub forces: Vec<Force>,
    #[serde(serialize_with = "crate::content::as_seed")]
    pub(super) seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Force {
    pub faction: FactionId,
    pub fighters: Vec<CitizenId>,
    pub reserves: Vec<CitizenId>,
    pub troops: Vec<TroopId>,
    pub(super) plots: Vec<FactionId>,
}

impl Force {
    pub fn citizens(&self) -> impl Iterator<Item = CitizenId> {
        self.fighters.iter().chain(&self.reserves).copied()
    }
}

impl Engagement {
    /// A march that no rival joins, on other dice than the campaign's.
    pub fn trial(faction: FactionId, area: AreaId, march: &March, seed: u64) -> Self {
        let troops = march.levy.iter().flat_map(|levy| levy.troops.clone()).collect();
        let force = Force { faction, fighters: march.party.clone(), reserves: Vec::new(), troops, plots: Vec::new() };
        Self { place: Place::Area(area), forces: vec![force], seed }
    }

    /// As the factions may know it: without its dice, or anyone's orders to open fire.
    pub fn public(&self) -> Self {
        let forces = self.forces.iter().map(|force| Force { plots: Vec::new(), ..force.clone() });
        Self { place: self.place, forces: forces.collect(), seed: 0 }
    }

    pub fn factions(&self) -> impl Iterator<Item = FactionId> {
        self.forces.iter().map(|force| force.faction)
    }

    pub fn setup(&self, town: &TownState) -> Setup {
        let rules = &town.rules;
        let teams = self.forces.len();
        let (mut level, contest) = match self.place {
            Place::Area(id) => {
                let area = rules.area(id);
                (rules.area_level(area, teams), Contest::Expedition { counter: area.worth, nest: NEST_WORTH })
            }
            Place::Wall => {
                (rules.wall_level(teams), Contest::Wall { raiders: town.surplus() as usize, wave: rules.night.wave })
            }
        };
        let party = |faction: FactionId| Party { name: town.house(faction).name, shaken: town[faction].shaken };
        let parties = self.factions().map(|faction| (faction.side(), party(faction))).collect();
        level.town_battle = Some(TownBattle { contest, parties });
        level.figures = self.sentries(town, &level);
        let mut setup = Setup::new(level, self.seed);
        for force in &self.forces {
            let side = force.faction.side();
            let hired = (1..)
                .zip(&force.troops)
                .map(|(number, id)| numbered(&rules.catalogue, &rules.troops[id.troop], number));
            setup.rosters.insert(side, force.fighters.iter().map(|&id| town.as_fielded(id)).chain(hired).collect());
            let held_back =
                |&id: &CitizenId| Placement { reserve: true, ..Placement::extra(side, town.as_fielded(id), None) };
            setup.level.figures.extend(force.reserves.iter().map(held_back));
            let victims = self.factions().filter(|victim| *victim != force.faction && force.plots.contains(victim));
            setup.plots.extend(victims.map(|victim| [side, victim.side()]));
        }
        setup
    }

    /// They fight for their builder if it is there, and otherwise against all comers. They stand deep in the area, and in nobody's way.
    fn sentries(&self, town: &TownState, level: &Level) -> Vec<Placement> {
        let Place::Area(area) = self.place else { return Vec::new() };
        let side = match town[area].holder {
            Some(holder) if self.factions().any(|here| here == holder) => holder.side(),
            _ => Side::Defender,
        };
        let deck = &level.deck;
        let mut posts = Vec::<Square>::new();
        let walk = deck.steps_from_entries();
        let is_clear = |at: Square| deck.is_site(at, '.') && at.around(1).all(|near| deck.tile(near) == Tile::Floor);
        let mut ground: Vec<_> = deck.squares().filter(|&at| walk[at] < FAR && is_clear(at)).collect();
        ground.sort_by_key(|&at| -walk[at]);
        for at in ground {
            if posts.len() < town[area].sentries && posts.iter().all(|post| post.distance(at) >= SENTRY_SPACING) {
                posts.push(at);
            }
        }
        let gun = |number| Recruit {
            crew: Some(town.sentry_id(number)),
            ..numbered(&town.rules.catalogue, &town.rules.sentry, number)
        };
        (1..).zip(posts).map(|(number, at)| Placement::extra(side, gun(number), Some(at))).collect()
    }
}

fn numbered(catalogue: &Catalogue, recruit: &Recruit, number: usize) -> Recruit {
    let name = recruit.name.map_or_else(|| catalogue.kind_title(recruit.kind), |name| name.to_string());
    let name: String = name.chars().take(40).collect();
    Recruit { name: Some(Name::new(&format!("{name} #{number}"))), fate_points: None, ..recruit.clone() }
}

impl From<CitizenId> for CrewId {
    fn from(id: CitizenId) -> Self {
        Self(id.citizen)
    }
}

impl From<CrewId> for CitizenId {
    fn from(id: CrewId) -> Self {
        Self { citizen: id.0 }
    }
}

impl TownState {
    /// An area's sentry guns are numbered after the citizens.
    pub(super) fn sentry_id(&self, number: usize) -> CrewId {
        CrewId(self.citizens.len() + number)
    }

    /// Whoever heads a faction is its leader figure, whatever they were before.
    pub fn as_fielded(&self, id: CitizenId) -> Recruit {
        let recruit = Recruit { crew: Some(id.into()), ..self[id].recruit.clone() };
        let is_head = self[id].faction.is_some_and(|faction| self.members(faction).next() == Some(id));
        let is_leader = self.rules.catalogue.kind(recruit.kind).is(KindTrait::Leader);
        if is_head && !is_leader { Recruit { kind: KindId::new("leader"), ..recruit } } else { recruit }
    }
}
