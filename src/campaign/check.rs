//! Whether a decision is allowed. Only what the faction may know is consulted.

use super::{Decision, Errand, FactionId, Levy, March, Matter, Motion, Payment, Posting, TownState};
use crate::battle::CHARACTERS;
use crate::content::{BuildingId, CitizenId, Goods, Item, Name, TroopId, WareId};

pub const STRIDE_FATE: i32 = 2;
pub const LEVY_FATE: i32 = 5;
pub const LEVY_POINTS: i32 = 250;
pub const LEVY_KINDS: usize = 2;
pub const MOST_GEAR: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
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

pub(super) type Verdict = Result<(), Refusal>;

pub(super) fn ensure(holds: bool, refusal: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}

fn are_among(chosen: &[CitizenId], allowed: &[CitizenId]) -> Verdict {
    let is_once = |id: &CitizenId| chosen.iter().filter(|other| *other == id).count() == 1;
    ensure(chosen.iter().all(|id| allowed.contains(id) && is_once(id)), Refusal::NotYours)
}

impl TownState {
    pub fn check(&self, faction: FactionId, matter: &Matter, decision: &Decision) -> Verdict {
        let hoard = self[faction].secrets.hoard;
        match (matter, decision) {
            (Matter::Mark, Decision::Mark(characters)) => {
                ensure(characters.len() <= CHARACTERS, Refusal::TooManyCharacters)?;
                are_among(characters, &self.members(faction).collect::<Vec<_>>())
            }
            (Matter::Muster, &Decision::Borrow(neutral)) => {
                ensure(self.fighters(faction).len() < self.house(faction).members.len(), Refusal::FullStrength)?;
                ensure(self.idle_neutrals().any(|id| id == neutral), Refusal::Unavailable)?;
                self.afford(faction, Payment::Influence, self.borrow_price())
            }
            (Matter::Muster, &Decision::Buy { citizen, ware }) => self.check_purchase(faction, citizen, ware),
            (Matter::Muster, &Decision::Shelter(payment)) => {
                self.afford(faction, payment, self.shelter_price(faction, payment))
            }
            (Matter::Muster, Decision::TakeBack) => {
                ensure(!self[faction].secrets.receipts.is_empty(), Refusal::NothingBought)
            }
            (_, &Decision::Offer(Some(deal))) => self.check_offer(faction, matter, deal),
            (Matter::Bargain(_), Decision::Offer(None)) | (Matter::Consider(_), Decision::Answer(_)) => Ok(()),
            (Matter::Dilemma(event), &Decision::Choose(choice)) => {
                self.afford(faction, Payment::Hoard, event.choices.get(choice).ok_or(Refusal::NotAsked)?.1.price)
            }
            (Matter::Muster, Decision::March(march)) => self.check_march(faction, march),
            (Matter::Reprieve(_) | Matter::Judge { .. }, Decision::Answer(_)) => Ok(()),
            (Matter::Crown { candidates, .. }, &Decision::Crown(character)) => are_among(&[character], candidates),
            (Matter::HandIn, &Decision::HandIn(goods)) => {
                ensure(hoard.covers(goods) && goods.covers(Goods::default()), Refusal::Hoard(goods.total()))
            }
            (Matter::Propose, &Decision::Propose(motion)) => {
                motion.map_or(Ok(()), |motion| self.check_motion(faction, motion))
            }
            (Matter::Vote, &Decision::Vote(choice)) => {
                ensure(choice.is_none_or(|id| self.is_proposed(Motion::Build(id))), Refusal::NotProposed)
            }
            (Matter::Post, Decision::Post(Posting { wall, reserve, levy })) => {
                let posted = [wall.as_slice(), reserve].concat();
                are_among(&posted, &self.fighters(faction))?;
                levy.iter().try_for_each(|levy| self.check_levy(levy, &posted, 0))
            }
            _ => Err(Refusal::NotAsked),
        }
    }

    pub fn idle_neutrals(&self) -> impl Iterator<Item = CitizenId> {
        self.neutrals().filter(|&id| self.is_fit(id) && self[id].borrowed_by.is_none())
    }

    pub(super) fn afford(&self, faction: FactionId, payment: Payment, price: i32) -> Verdict {
        match payment {
            Payment::Hoard => ensure(self[faction].secrets.hoard.total() >= price, Refusal::Hoard(price)),
            Payment::Influence => ensure(self[faction].influence >= price, Refusal::Influence(price)),
        }
    }

    fn check_purchase(&self, faction: FactionId, citizen: CitizenId, ware: WareId) -> Verdict {
        ensure(self.members(faction).any(|id| id == citizen), Refusal::NotYours)?;
        let recruit = &self[citizen].recruit;
        match self.rules.wares.get(ware.ware).ok_or(Refusal::NotAsked)?.item {
            Item::Weapon(id) => ensure(recruit.weapon != Some(id), Refusal::AlreadyHas),
            Item::Gear(_) => ensure(recruit.gear.len() < MOST_GEAR, Refusal::HandsFull),
            Item::Armour(value) => ensure(recruit.armour < value, Refusal::AlreadyHas),
            Item::Training(quality) => ensure(recruit.quality < quality, Refusal::AlreadyHas),
        }?;
        self.afford(faction, Payment::Hoard, self.ware_price(ware))
    }

    fn check_march(&self, faction: FactionId, march: &March) -> Verdict {
        let March { errand, party, stride, levy, .. } = march;
        are_among(party, &self.fighters(faction))?;
        match (*errand, stride) {
            (Errand::Rest, _) => {
                return ensure(party.is_empty() && stride.is_none() && levy.is_none(), Refusal::Resting);
            }
            (Errand::Fortify(area), _) => {
                ensure(self.land(faction).any(|held| held == area) && stride.is_none(), Refusal::NotHeld)?;
                ensure(self[area].sentries < self.rules.most_sentries, Refusal::FullyFortified)?;
            }
            (Errand::Expedition(area), None) => ensure(self.reach(faction).contains(&area), Refusal::OutOfReach)?,
            (Errand::Expedition(area), Some(stride)) => {
                let is_linked =
                    self.reach(faction).contains(&stride.via) && self.rules.area(stride.via).links.contains(&area);
                ensure(is_linked, Refusal::OutOfReach)?;
                ensure(self[stride.via].holder.is_none_or(|holder| holder == faction), Refusal::WayHeld)?;
                ensure(
                    party.contains(&stride.payer) && self[stride.payer].fate() >= STRIDE_FATE,
                    Refusal::Fate(STRIDE_FATE),
                )?;
            }
        }
        ensure(!party.is_empty(), Refusal::NoParty)?;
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
            Refusal::TooManyTroops,
        )
    }

    fn check_levy(&self, levy: &Levy, party: &[CitizenId], pledged: i32) -> Verdict {
        ensure(
            party.contains(&levy.payer) && self[levy.payer].fate() - pledged >= LEVY_FATE,
            Refusal::Fate(LEVY_FATE),
        )?;
        ensure(!levy.troops.is_empty(), Refusal::NoTroops)?;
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
        let building = self.rules.buildings.get(id.building).ok_or(Refusal::NotAsked)?;
        ensure(self.count_of(id) < building.most, Refusal::AllBuilt)?;
        if let Some(needed) = building.needs.filter(|needed| !self.built.contains(needed)) {
            return Err(Refusal::Needs(self.rules.building(needed).name));
        }
        let lacking = Goods::from_fn(|good| (building.cost[good] - self.store[good]).max(0));
        ensure(lacking.total() == 0, Refusal::Store(lacking))
    }

    fn check_motion(&self, faction: FactionId, motion: Motion) -> Verdict {
        ensure(!self.is_proposed(motion), Refusal::AlreadyProposed)?;
        match motion {
            Motion::Build(id) => self.check_building(id),
            Motion::Exile(accused) => {
                let is_rival = |id: CitizenId| id == accused && self[id].faction.is_some_and(|other| other != faction);
                ensure(self.living().any(is_rival), Refusal::NotARival)?;
                self.afford(faction, Payment::Influence, self.rules.prices.exile)
            }
        }
    }
}
