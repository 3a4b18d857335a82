//! What an enemy could do in its next activation, and what a watcher covers, as far as a side can know.

use super::View;
use crate::battle::{
    Door, Figure, FireMode, Occupancy, PANIC_AP, Presence, Profile, aim, break_chance, check_throw, cost, door_work,
    gun_of, hits_to_break, is_fixed, next_ap, reaction,
};
use crate::board::Square;
use crate::content::{FigureId, KindTrait, Level, Recruit, Side, SquadId};

/// One enemy's reach, if it passed every roll on the way and its friends made room for it.
pub struct Threat<'a> {
    view: &'a View,
    foe: Figure,
    stands: Vec<Stand>,
}

/// A square that it can get to, the AP that it has left there, and the ship with the doors that it has opened.
pub(super) struct Stand {
    pub at: Square,
    pub ap: i32,
    pub occupancy: Occupancy,
}

impl<'a> Threat<'a> {
    fn new(view: &'a View, foe: Figure) -> Self {
        let level = &view.level;
        let kind = view.kind(&foe);
        let ap = if foe.panicked { next_ap(level, &foe).min(PANIC_AP) } else { next_ap(level, &foe) };
        let shut_door = |at| view.door_at(at).filter(|door| door.state.is_shut());
        let can_walk = !is_fixed(level, &foe);
        let step = |at| {
            if !can_walk {
                None
            } else if let Some(door) = shut_door(at) {
                Some(1 + door_price(view, &foe, door)?)
            } else {
                view.occupancy.can_pass(foe.side, kind.is(KindTrait::Large), at).then_some(1)
            }
        };
        let walk = view.deck().flood_from(foe.at, ap, step);

        let mut stands = Vec::new();
        for (at, spent) in walk.reached() {
            // One that is keeping down stands up before it walks.
            let standing_up = if foe.down && at != foe.at { cost::STANCE } else { 0 };
            let ap = ap - spent - standing_up;
            let mut occupancy = view.occupancy.without(&foe);
            let way = walk.path_to(at).unwrap_or_default();
            for door in way.into_iter().filter_map(shut_door) {
                occupancy.terrain.set_shut(door.id, false);
            }
            for door in at.neighbours().into_iter().filter(|&next| occupancy.is_solid(next)).filter_map(shut_door) {
                let Some(price) = door_price(view, &foe, door) else { continue };
                let mut opened = occupancy.clone();
                opened.terrain.set_shut(door.id, false);
                stands.push(Stand { at, ap: ap - price, occupancy: opened });
            }
            stands.push(Stand { at, ap, occupancy });
        }
        stands.retain(|stand| stand.ap >= 0);
        Self { view, foe, stands }
    }

    pub fn foe(&self) -> &Figure {
        &self.foe
    }

    pub(super) fn stands(&self) -> &[Stand] {
        &self.stands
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

/// The fewest AP with which it could open a door or break it down.
fn door_price(view: &View, foe: &Figure, door: &Door) -> Option<i32> {
    let opening = door_work(&view.level, view.rules, foe, door.state).ok().map(|work| work.ap);
    let can_break = break_chance(view.kind(foe)) > 0.0;
    let breaking = can_break.then_some((hits_to_break(door.state) - door.hits) * cost::BREAK_DOOR);
    [opening, breaking].into_iter().flatten().min()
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
        let mut foes: Vec<_> = self.enemies().filter(|enemy| is_chosen(enemy.at)).cloned().collect();
        let guesses = self.guesses();
        for blip in self.blips.iter().filter(|blip| is_chosen(blip.at)) {
            for guess in &guesses {
                let profile = Profile { id: blip.id, ..guess.profile };
                foes.push(Figure { profile, at: blip.at, blip: true, ..guess.clone() });
            }
        }
        foes
    }

    /// One of each sort of defender that the level draws from, as far as they differ in where they can strike.
    fn guesses(&self) -> Vec<Figure> {
        let level = &self.level;
        let hatchling = (level.nests > 0 || level.defenders.is_empty()).then(|| Recruit::plain(level.nest_kind));
        let mut guesses = Vec::<Figure>::new();
        for recruit in level.defenders.iter().map(|line| line.recruit()).chain(hatchling) {
            let id = FigureId::new("unknown");
            let squad = SquadId::new("unknown");
            let guess = Figure::new(id, Side::Defender, squad, &recruit, &level.catalogue);
            if !guesses.iter().any(|other| self.strike_alike(other, &guess)) {
                guesses.push(Figure { presence: Presence::Aboard, ..guess });
            }
        }
        guesses
    }

    fn strike_alike(&self, one: &Figure, other: &Figure) -> bool {
        let traits =
            |figure| [KindTrait::Creature, KindTrait::Large, KindTrait::Fixed].map(|name| self.kind(figure).is(name));
        one.weapon == other.weapon && one.gear == other.gear && traits(one) == traits(other)
    }

    /// A salvager expects the level's first sort of defender, if it has any. Otherwise a watcher expects its like.
    fn expected_enemy(&self, watcher: &Figure) -> Figure {
        let faces_defenders = watcher.side.is_team() && self.level.sides().any(|side| !side.is_team());
        let guess = if faces_defenders { self.guesses().into_iter().next() } else { None };
        let mut enemy = guess.unwrap_or_else(|| watcher.clone());
        enemy.profile.side = if watcher.side.is_team() { Side::Defender } else { Side::Team1 };
        enemy.down = false;
        enemy
    }

    /// The squares on which a watcher would answer the step of the enemy that it expects.
    pub fn cover_of(&self, watcher: &Figure) -> Vec<Square> {
        let mut enemy = self.expected_enemy(watcher);
        // A blip on watch answers whatever reveals it.
        let watcher = Figure { blip: false, ..watcher.clone() };
        let is_covered = |&at: &Square| {
            enemy.at = at;
            if !self.occupancy.is_open(at) || self.occupancy.side_at(at) == Some(watcher.side) {
                return false;
            }
            // One that steps beside a watcher stops most guns.
            let mut occupancy = self.occupancy.clone();
            if !occupancy.is_occupied(at) {
                occupancy.add(&enemy);
            }
            reaction(&self.level, &occupancy, &watcher, &enemy, true).is_some()
        };
        self.deck().squares_to_look_at(watcher.at).filter(is_covered).collect()
    }
}
