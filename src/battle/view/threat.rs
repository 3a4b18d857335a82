//! What an enemy could do in its next activation, and what a watcher covers, as far as a side can know.

use super::View;
use crate::battle::{
    Figure, FireMode, Occupancy, PANIC_AP, Presence, Profile, aim, break_chance, check_throw, cost, door_work, gun_of,
    hits_to_break, is_fixed, next_ap, reaction,
};
use crate::board::{DoorId, Square};
use crate::content::{KindTrait, Level, Recruit, Side, SquadId};

/// One enemy's reach, if it passed every roll on the way and its friends made room for it.
pub struct Threat<'a> {
    view: &'a View,
    foe: Figure,
    stands: Vec<Stand>,
}

/// A square that it can get to, the AP that it has left there, and the ship with the doors that it has opened.
struct Stand {
    at: Square,
    ap: i32,
    occupancy: Occupancy,
}

impl<'a> Threat<'a> {
    fn new(view: &'a View, foe: Figure) -> Self {
        let level = &view.level;
        let kind = view.kind(&foe);
        let ap = if foe.panicked { next_ap(level, &foe).min(PANIC_AP) } else { next_ap(level, &foe) };
        let shut_door = |at| view.door_at(at).filter(|door| door.state.is_shut());
        let door_price = |id: DoorId| {
            let door = view.door(id);
            let opening = door_work(level, view.rules, &foe, door.state).ok().map(|work| work.ap);
            let breaking = (hits_to_break(door.state) - door.hits) * cost::BREAK_DOOR;
            opening.into_iter().chain((break_chance(kind) > 0.0).then_some(breaking)).min()
        };
        let step = |at| match shut_door(at) {
            _ if is_fixed(level, &foe) => None,
            Some(door) => Some(1 + door_price(door.id)?),
            None => view.occupancy.can_pass(foe.side, kind.is(KindTrait::Large), at).then_some(1),
        };
        let walk = view.deck().flood_from(foe.at, ap, step);

        let mut stands = Vec::new();
        for (at, spent) in walk.reached() {
            // One that is keeping down stands up before it walks.
            let ap = ap - spent - if foe.down && at != foe.at { cost::STANCE } else { 0 };
            let mut occupancy = view.occupancy.without(&foe);
            let way = walk.path_to(at).unwrap_or_default();
            way.into_iter().filter_map(shut_door).for_each(|door| occupancy.terrain.set_shut(door.id, false));
            for door in at.neighbours().into_iter().filter(|&next| occupancy.is_solid(next)).filter_map(shut_door) {
                let mut opened = occupancy.clone();
                opened.terrain.set_shut(door.id, false);
                stands.extend(door_price(door.id).map(|price| Stand { at, ap: ap - price, occupancy: opened }));
            }
            stands.push(Stand { at, ap, occupancy });
        }
        stands.retain(|stand| stand.ap >= 0);
        Self { view, foe, stands }
    }

    pub fn foe(&self) -> &Figure {
        &self.foe
    }

    /// The squares that it could walk to. Some may be listed twice.
    pub fn walk(&self) -> impl Iterator<Item = Square> {
        self.stands.iter().map(|stand| stand.at)
    }

    /// Whether it could attack `victim`, were that standing on the square.
    pub fn can_strike(&self, victim: &Figure, at: Square) -> bool {
        let level = &self.view.level;
        let mut foe = self.foe.clone();
        let victim = Figure { at, ..victim.clone() };
        let has_gun = gun_of(level, &foe).is_ok();
        let areas = self.view.area_weapons(&foe);
        self.stands.iter().filter(|stand| stand.at != at).any(|Stand { at: from, ap, occupancy }| {
            foe.at = *from;
            let can_shoot = || aim(level, occupancy, &foe, &victim, FireMode::Single, false).is_ok();
            let can_throw = |&id| check_throw(occupancy, &foe, level.catalogue.weapon(id), at).is_ok();
            (from.is_beside(at) && *ap >= cost::fight(self.view.kind(&foe)) && !occupancy.is_solid(at))
                || (has_gun && *ap >= cost::shot(FireMode::Single) && can_shoot())
                || (*ap >= cost::BLAST && areas.iter().any(can_throw))
        })
    }

    /// No square further off than this can be struck.
    pub fn range(&self) -> i32 {
        range(&self.view.level, &self.foe)
    }
}

fn range(level: &Level, foe: &Figure) -> i32 {
    next_ap(level, foe) + foe.arms().map(|arm| level.catalogue.weapon(arm.id).long).max().unwrap_or(0)
}

impl View {
    /// The threats of the enemies and blips on the chosen squares. A blip has one for each sort of thing that it may hide.
    pub fn threats(&self, is_chosen: impl Fn(Square) -> bool) -> Vec<Threat<'_>> {
        self.foes(is_chosen).into_iter().map(|foe| Threat::new(self, foe)).collect()
    }

    /// The enemies and blips that could attack a figure where it stands.
    pub fn who_can_strike(&self, victim: &Figure) -> Vec<Figure> {
        let mut foes = self.foes(|_| true);
        foes.retain(|foe| {
            foe.at.distance(victim.at) <= range(&self.level, foe)
                && Threat::new(self, foe.clone()).can_strike(victim, victim.at)
        });
        foes.dedup_by_key(|foe| foe.id);
        foes
    }

    fn foes(&self, is_chosen: impl Fn(Square) -> bool) -> Vec<Figure> {
        let known = self.enemies().filter(|enemy| is_chosen(enemy.at)).cloned();
        let guesses = self.guesses();
        let hidden = self.blips.iter().filter(|blip| is_chosen(blip.at)).flat_map(|blip| {
            guesses.iter().map(|guess| Figure {
                profile: Profile { id: blip.id, ..guess.profile },
                at: blip.at,
                blip: true,
                ..guess.clone()
            })
        });
        known.chain(hidden).collect()
    }

    /// One of each sort of defender that the level draws from, as far as they differ in where they can strike.
    fn guesses(&self) -> Vec<Figure> {
        let level = &self.level;
        let hatchling = (level.nests > 0 || level.defenders.is_empty()).then(|| Recruit::plain(level.nest_kind));
        let mut guesses = Vec::<Figure>::new();
        for recruit in level.defenders.iter().map(|line| line.recruit()).chain(hatchling) {
            let id = crate::content::FigureId::new("unknown");
            let squad = SquadId::new("unknown");
            let guess = Figure::new(id, Side::Defender, squad, &recruit, &level.catalogue);
            let sort = |one: &Figure| {
                let traits = [KindTrait::Creature, KindTrait::Large, KindTrait::Fixed];
                (one.weapon, one.gear.clone(), traits.map(|name| self.kind(one).is(name)))
            };
            if guesses.iter().all(|other| sort(other) != sort(&guess)) {
                guesses.push(Figure { presence: Presence::Aboard, ..guess });
            }
        }
        guesses
    }

    /// The squares on which a watcher would answer the step of the enemy that it expects.
    pub fn cover_of(&self, watcher: &Figure) -> Vec<Square> {
        let mut comer = match self.guesses().into_iter().next().filter(|_| watcher.side.is_team()) {
            Some(guess) if self.level.sides().any(|side| !side.is_team()) => guess,
            _ => watcher.clone(),
        };
        comer.profile.side = if watcher.side.is_team() { Side::Defender } else { Side::Team1 };
        // A blip on watch answers whatever reveals it.
        let watcher = Figure { blip: false, ..watcher.clone() };
        comer.down = false;
        let is_covered = |&at: &Square| {
            comer.at = at;
            if !self.occupancy.is_open(at) || self.occupancy.side_at(at) == Some(watcher.side) {
                return false;
            }
            // One that steps beside a watcher stops most guns.
            let mut occupancy = self.occupancy.clone();
            if !occupancy.is_occupied(at) {
                occupancy.add(&comer);
            }
            reaction(&self.level, &occupancy, &watcher, &comer, true).is_some()
        };
        self.deck().squares_to_look_at(watcher.at).filter(is_covered).collect()
    }
}
