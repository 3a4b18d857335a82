//! Whether a decision is allowed. Only what the faction may know is consulted.

use super::{CampaignDecision, Errand, FactionId, Levy, March, Matter, Motion, Payment, Posting, TownState};
use crate::battle::CHARACTERS;
use crate::content::{BuildingId, CitizenId, Goods, Item, Name, TroopId, WareId};

pub const STRIDE_FATE: i32 = 2;
pub const LEVY_FATE: i32 = 5;
pub const LEVY_POINTS: i32 = 250;
pub const LEVY_KINDS: usize = 2;
pub const MOST_GEAR: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CampaignRefusal {
    #[error("That is not what this faction is being asked")]
    NotAsked,
    #[error("A faction marks at most {CHARACTERS} characters")]
    TooManyCharacters,
    #[error("They are not this faction's to command")]
    NotYours,
    #[error("Needs {0} influence")]
    Influence(i32),
    #[error("Needs {0} from the hoard")]
    Hoard(i32),
    #[error("Neutrals are borrowed only in place of dead or unfit members")]
    FullStrength,
    #[error("That neutral cannot be borrowed today")]
    Unavailable,
    #[error("Already has that, or better")]
    AlreadyHas,
    #[error("Cannot carry any more")]
    HandsFull,
    #[error("Somebody must go")]
    NoParty,
    #[error("A resting faction sends nobody out")]
    Resting,
    #[error("It is not next to the gate, or to land of yours that links to the gate")]
    OutOfReach,
    #[error("A rival holds the way there")]
    WayHeld,
    #[error("Only an area that you hold can be fortified")]
    NotHeld,
    #[error("It has all the sentry guns that it can")]
    FullyFortified,
    #[error("One character who takes part must pay all {0} Fate Points")]
    Fate(i32),
    #[error("Extra troops are at most {LEVY_POINTS} points, of at most {LEVY_KINDS} kinds")]
    TooManyTroops,
    #[error("Choose some extra troops, or cancel them")]
    NoTroops,
    #[error("The store lacks {0}")]
    Store(Goods),
    #[error("Needs the {0} first")]
    Needs(Name),
    #[error("The town has all that it can use")]
    AllBuilt,
    #[error("It is already before the council")]
    AlreadyProposed,
    #[error("Nobody has proposed that")]
    NotProposed,
    #[error("Only a living member of a rival faction can be exiled")]
    NotARival,
    #[error("They have heard enough of your offers for now")]
    AlreadyAsked,
    #[error("They have given their word on that already")]
    AlreadyPromised,
    #[error("It must be within reach of you both")]
    NotForBoth,
    #[error("You have bought nothing this morning")]
    NothingBought,
}

pub(super) type Verdict = Result<(), CampaignRefusal>;

pub(super) fn ensure(holds: bool, refusal: CampaignRefusal) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}

fn are_among(chosen: &[CitizenId], allowed: &[CitizenId]) -> Verdict {
    let is_once = |id: &CitizenId| chosen.iter().filter(|other| *other == id).count() == 1;
    ensure(chosen.iter().all(|id| allowed.contains(id) && is_once(id)), CampaignRefusal::NotYours)
}

impl TownState {
    pub fn check(&self, faction: FactionId, matter: &Matter, decision: &CampaignDecision) -> Verdict {
        let hoard = self[faction].secrets.hoard;
        match (matter, decision) {
            (Matter::Mark, CampaignDecision::Mark(characters)) => {
                ensure(characters.len() <= CHARACTERS, CampaignRefusal::TooManyCharacters)?;
                are_among(characters, &self.members(faction).collect::<Vec<_>>())
            }
            (Matter::Muster, &CampaignDecision::Borrow(neutral)) => {
                ensure(
                    self.fighters(faction).len() < self.house(faction).members.len(),
                    CampaignRefusal::FullStrength,
                )?;
                ensure(self.idle_neutrals().any(|id| id == neutral), CampaignRefusal::Unavailable)?;
                self.afford(faction, Payment::Influence, self.borrow_price())
            }
            (Matter::Muster, &CampaignDecision::Buy { citizen, ware }) => self.check_purchase(faction, citizen, ware),
            (Matter::Muster, &CampaignDecision::Shelter(payment)) => {
                self.afford(faction, payment, self.shelter_price(faction, payment))
            }
            (Matter::Muster, CampaignDecision::TakeBack) => {
                ensure(!self[faction].secrets.receipts.is_empty(), CampaignRefusal::NothingBought)
            }
            (_, &CampaignDecision::Offer(Some(deal))) => self.check_offer(faction, matter, deal),
            (Matter::Bargain(_), CampaignDecision::Offer(None))
            | (Matter::Consider(_), CampaignDecision::Answer(_)) => Ok(()),
            (Matter::Dilemma(event), &CampaignDecision::Choose(choice)) => self.afford(
                faction,
                Payment::Hoard,
                event.choices.get(choice).ok_or(CampaignRefusal::NotAsked)?.1.price,
            ),
            (Matter::Muster, CampaignDecision::March(march)) => self.check_march(faction, march),
            (Matter::Reprieve(_) | Matter::Judge { .. }, CampaignDecision::Answer(_)) => Ok(()),
            (Matter::Crown { candidates, .. }, &CampaignDecision::Crown(character)) => {
                are_among(&[character], candidates)
            }
            (Matter::HandIn, &CampaignDecision::HandIn(goods)) => {
                ensure(hoard.covers(goods) && goods.covers(Goods::default()), CampaignRefusal::Hoard(goods.total()))
            }
            (Matter::Propose, &CampaignDecision::Propose(motion)) => {
                motion.map_or(Ok(()), |motion| self.check_motion(faction, motion))
            }
            (Matter::Vote, &CampaignDecision::Vote(choice)) => {
                ensure(choice.is_none_or(|id| self.is_proposed(Motion::Build(id))), CampaignRefusal::NotProposed)
            }
            (Matter::Post, CampaignDecision::Post(Posting { wall, reserve, levy })) => {
                let posted = [wall.as_slice(), reserve].concat();
                are_among(&posted, &self.fighters(faction))?;
                levy.iter().try_for_each(|levy| self.check_levy(levy, &posted, 0))
            }
            _ => Err(CampaignRefusal::NotAsked),
        }
    }

    pub fn idle_neutrals(&self) -> impl Iterator<Item = CitizenId> {
        self.neutrals().filter(|&id| self.is_fit(id) && self[id].borrowed_by.is_none())
    }

    pub(super) fn afford(&self, faction: FactionId, payment: Payment, price: i32) -> Verdict {
        match payment {
            Payment::Hoard => ensure(self[faction].secrets.hoard.total() >= price, CampaignRefusal::Hoard(price)),
            Payment::Influence => ensure(self[faction].influence >= price, CampaignRefusal::Influence(price)),
        }
    }

    fn check_purchase(&self, faction: FactionId, citizen: CitizenId, ware: WareId) -> Verdict {
        ensure(self.members(faction).any(|id| id == citizen), CampaignRefusal::NotYours)?;
        let recruit = &self[citizen].recruit;
        match self.rules.wares.get(ware.ware).ok_or(CampaignRefusal::NotAsked)?.item {
            Item::Weapon(id) => ensure(recruit.weapon != Some(id), CampaignRefusal::AlreadyHas),
            Item::Gear(_) => ensure(recruit.gear.len() < MOST_GEAR, CampaignRefusal::HandsFull),
            Item::Armour(value) => ensure(recruit.armour < value, CampaignRefusal::AlreadyHas),
            Item::Training(quality) => ensure(recruit.quality < quality, CampaignRefusal::AlreadyHas),
        }?;
        self.afford(faction, Payment::Hoard, self.ware_price(ware))
    }

    fn check_march(&self, faction: FactionId, march: &March) -> Verdict {
        let March { errand, party, stride, levy, .. } = march;
        are_among(party, &self.fighters(faction))?;
        match (*errand, stride) {
            (Errand::Rest, _) => {
                return ensure(party.is_empty() && stride.is_none() && levy.is_none(), CampaignRefusal::Resting);
            }
            (Errand::Fortify(area), _) => {
                ensure(self.land(faction).any(|held| held == area) && stride.is_none(), CampaignRefusal::NotHeld)?;
                ensure(self[area].sentries < self.rules.most_sentries, CampaignRefusal::FullyFortified)?;
            }
            (Errand::Expedition(area), None) => {
                ensure(self.reach(faction).contains(&area), CampaignRefusal::OutOfReach)?
            }
            (Errand::Expedition(area), Some(stride)) => {
                let is_linked =
                    self.reach(faction).contains(&stride.via) && self.rules.area(stride.via).links.contains(&area);
                ensure(is_linked, CampaignRefusal::OutOfReach)?;
                ensure(self[stride.via].holder.is_none_or(|holder| holder == faction), CampaignRefusal::WayHeld)?;
                ensure(
                    party.contains(&stride.payer) && self[stride.payer].fate() >= STRIDE_FATE,
                    CampaignRefusal::Fate(STRIDE_FATE),
                )?;
            }
        }
        ensure(!party.is_empty(), CampaignRefusal::NoParty)?;
        let pledged = |levy: &Levy| stride.filter(|stride| stride.payer == levy.payer).map_or(0, |_| STRIDE_FATE);
        levy.iter().try_for_each(|levy| self.check_levy(levy, party, pledged(levy)))
    }

    pub fn troop_points(&self, troops: &[TroopId]) -> i32 {
        troops.iter().map(|id| self.rules.catalogue.price(&self.rules.troops[id.troop])).sum()
    }

    pub fn check_troops(&self, troops: &[TroopId]) -> Verdict {
        let lines = troops.iter().map(|id| self.rules.troops.get(id.troop).map(|line| line.kind));
        let kinds: Option<std::collections::BTreeSet<_>> = lines.collect();
        ensure(
            kinds.is_some_and(|kinds| kinds.len() <= LEVY_KINDS) && self.troop_points(troops) <= LEVY_POINTS,
            CampaignRefusal::TooManyTroops,
        )
    }

    fn check_levy(&self, levy: &Levy, party: &[CitizenId], pledged: i32) -> Verdict {
        ensure(
            party.contains(&levy.payer) && self[levy.payer].fate() - pledged >= LEVY_FATE,
            CampaignRefusal::Fate(LEVY_FATE),
        )?;
        ensure(!levy.troops.is_empty(), CampaignRefusal::NoTroops)?;
        self.check_troops(&levy.troops)
    }

    pub(super) fn is_proposed(&self, motion: Motion) -> bool {
        self.motions.iter().any(|proposal| proposal.motion == motion)
    }

    /// How many of a building stand or are under way.
    pub fn count_of(&self, id: BuildingId) -> usize {
        self.built.iter().chain(self.works.iter().map(|(begun, _)| begun)).filter(|&&other| other == id).count()
    }

    /// What can be built depends on what is in the store.
    pub fn check_building(&self, id: BuildingId) -> Verdict {
        let building = self.rules.buildings.get(id.building).ok_or(CampaignRefusal::NotAsked)?;
        ensure(self.count_of(id) < building.most, CampaignRefusal::AllBuilt)?;
        if let Some(needed) = building.needs.filter(|needed| !self.built.contains(needed)) {
            return Err(CampaignRefusal::Needs(self.rules.building(needed).name));
        }
        let lacking = Goods::from_fn(|good| (building.cost[good] - self.store[good]).max(0));
        ensure(lacking.total() == 0, CampaignRefusal::Store(lacking))
    }

    fn check_motion(&self, faction: FactionId, motion: Motion) -> Verdict {
        ensure(!self.is_proposed(motion), CampaignRefusal::AlreadyProposed)?;
        match motion {
            Motion::Build(id) => self.check_building(id),
            Motion::Exile(accused) => {
                let is_rival = |id: CitizenId| id == accused && self[id].faction.is_some_and(|other| other != faction);
                ensure(self.living().any(is_rival), CampaignRefusal::NotARival)?;
                self.afford(faction, Payment::Influence, self.rules.prices.exile)
            }
        }
    }
}
