//! What each square near a figure is like: who sees it, who stands by it, and where it leads.

use super::actor::ordnance;
use super::landmarks::{FAR_OFF, Landmark, Landmarks};
use super::{flag, nearness, rooted, scaled};
use crate::ai::perception::situation::{Situation, keep_nearest};
use crate::ai::weights;
use crate::battle::{Figure, Turn, gun_of, has_cover, next_ap};
use crate::board::{Square, Tile};
use crate::content::DoorState;

/// So many squares of the nearest foe's way to the figure are looked at.
const LANE: usize = 6;

inputs! {
    /// How near the figure now is to each.
    Bearings {
        foes,
        counters,
        nests,
        objectives,
        way_out,
    }
}

inputs! {
    Place {
        stays,
        distance,
        /// Steps gained.
        towards_foes,
        towards_counters,
        towards_nests,
        towards_objectives,
        towards_way_out,
        foe_nearness,
        is_beside_foe,
        /// Within so many steps of a foe.
        within_3,
        within_6,
        within_9,
        /// Foes who would have to walk no further than they can: any, and those yet to act.
        reached_by,
        reached_by_ready,
        /// Foes who see it: any; those yet to act; gunmen with and without cover in the way; those with something to throw.
        is_seen,
        seen_by,
        seen_by_ready,
        covered_from,
        open_to,
        seen_by_throwers,
        is_in_crossfire,
        /// The share of the nearest foe's way here that it looks on.
        commands_lane,
        /// Friends within so many squares.
        friends_1,
        friends_2,
        friends_4,
        friend_nearness,
        /// Friends that one blast would catch with it, while a foe near has one to throw.
        shares_a_blast,
        /// The squares that it could be fought from.
        open_sides,
        is_doorway,
        is_tunnel,
        is_by_shut_door,
        /// There is a door beside it to shut against the foe.
        can_shut_out,
    }
}

struct Foe {
    at: Square,
    ap: i32,
    is_ready: bool,
    has_gun: bool,
    can_throw: bool,
}

/// Of the foes who see a square.
#[derive(Default)]
struct Eyes {
    all: i32,
    ready: i32,
    covered_from: i32,
    open_to: i32,
    throwers: i32,
    cross: bool,
}

pub struct Surroundings<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    foes: Vec<Foe>,
    friends: Vec<Square>,
    from_foes: Landmark,
    landmarks: Landmarks,
    /// Steps from the figure to the foes, and then to each landmark.
    steps_now: [i32; 5],
    lane: Vec<Square>,
}

impl<'a> Surroundings<'a> {
    pub fn new(situation: &'a Situation<'a>, figure: &'a Figure) -> Self {
        let view = situation.view;
        let note = |foe: &Figure| Foe {
            at: foe.at,
            ap: next_ap(&view.level, foe),
            is_ready: foe.turn == Turn::Ready,
            has_gun: gun_of(&view.level, foe).is_ok(),
            can_throw: ordnance(situation, foe) > 0,
        };
        let near = situation.foes_near(figure.at, weights::THREAT_RANGE);
        let mut friends: Vec<_> = situation.friends_near(figure, weights::GATHER_RANGE).map(|one| one.at).collect();
        keep_nearest(&mut friends, figure.at, |&at| at);
        let mut surroundings = Self {
            situation,
            figure,
            foes: near.into_iter().filter(|foe| !situation.is_unsuspecting(foe)).map(note).collect(),
            friends,
            from_foes: Landmark::at(view, &situation.hostile_squares()),
            landmarks: Landmarks::of(view),
            steps_now: [0; 5],
            lane: Vec::new(),
        };
        surroundings.steps_now = surroundings.steps(figure.at);
        surroundings.lane = surroundings.find_lane();
        surroundings
    }

    fn steps(&self, from: Square) -> [i32; 5] {
        let Landmarks { counters, nests, objectives, way_out } = &self.landmarks;
        [&self.from_foes, counters, nests, objectives, way_out].map(|landmark| landmark.steps(from))
    }

    /// Every other square of it, from the figure outwards.
    fn find_lane(&self) -> Vec<Square> {
        if self.from_foes.steps(self.figure.at) > weights::THREAT_RANGE {
            return Vec::new();
        }
        let onward = |at: &Square| {
            let next = at.neighbours().into_iter().min_by_key(|&next| self.from_foes.steps(next))?;
            (self.from_foes.steps(next) < self.from_foes.steps(*at)).then_some(next)
        };
        std::iter::successors(Some(self.figure.at), onward).skip(2).step_by(2).take(LANE).collect()
    }

    pub fn bearings(&self) -> Bearings {
        let near = |steps| if steps < FAR_OFF { nearness(steps) } else { 0.0 };
        let [foes, counters, nests, objectives, way_out] = self.steps_now.map(near);
        Bearings { foes, counters, nests, objectives, way_out }
    }

    pub fn place(&self, at: Square) -> Place {
        let view = self.situation.view;
        let steps = self.steps(at);
        let gained = |index: usize| scaled(self.steps_now[index] - steps[index], 5);
        let [to_foe, ..] = steps;
        let eyes = self.eyes_on(at);
        let chargers = || self.foes.iter().filter(|foe| to_foe <= foe.ap && foe.at.steps_to(at) <= foe.ap);
        let friends = |radius| self.friends.iter().filter(|friend| friend.radius_to(at) <= radius).count() as i32;
        let nearest_friend = self.friends.iter().map(|friend| friend.steps_to(at)).min();
        let may_be_bombed = self.foes.iter().any(|foe| foe.can_throw && foe.at.distance(at) <= weights::GATHER_RANGE);
        let in_lane = self.lane.iter().filter(|&&square| view.occupancy.sees(square, at));
        let is_open = |&beside: &Square| view.occupancy.is_open(beside) && !self.friends.contains(&beside);
        let is_shut = |beside| view.door_at(beside).is_some_and(|door| door.state.is_shut());
        let is_by_a_door = view.deck().is_beside_door(at);
        Place {
            stays: flag(at == self.figure.at),
            distance: scaled(at.steps_to(self.figure.at), 5),
            towards_foes: gained(0),
            towards_counters: gained(1),
            towards_nests: gained(2),
            towards_objectives: gained(3),
            towards_way_out: gained(4),
            foe_nearness: 2.0 * nearness(to_foe),
            is_beside_foe: flag(to_foe <= 1),
            within_3: flag(to_foe <= 3),
            within_6: flag(to_foe <= 6),
            within_9: flag(to_foe <= 9),
            reached_by: rooted(chargers().count() as f32 / 2.0),
            reached_by_ready: rooted(chargers().filter(|foe| foe.is_ready).count() as f32 / 2.0),
            is_seen: flag(eyes.all > 0),
            seen_by: scaled(eyes.all, 3),
            seen_by_ready: scaled(eyes.ready, 3),
            covered_from: scaled(eyes.covered_from, 2),
            open_to: scaled(eyes.open_to, 2),
            seen_by_throwers: scaled(eyes.throwers, 2),
            is_in_crossfire: flag(eyes.cross),
            commands_lane: scaled(in_lane.count() as i32, LANE as i32 / 2),
            friends_1: scaled(friends(1), 2),
            friends_2: scaled(friends(2), 3),
            friends_4: scaled(friends(4), 4),
            friend_nearness: 2.0 * nearest_friend.map_or(0.0, nearness),
            shares_a_blast: if may_be_bombed { scaled(friends(1) + friends(2), 3) } else { 0.0 },
            open_sides: scaled(at.neighbours().into_iter().filter(is_open).count() as i32, 3),
            is_doorway: flag(view.deck().tile(at) == Tile::Door),
            is_tunnel: flag(view.deck().tile(at) == Tile::Tunnel),
            is_by_shut_door: flag(is_by_a_door && at.neighbours().into_iter().any(is_shut)),
            can_shut_out: flag(is_by_a_door && self.door_to_shut(at).is_some()),
        }
    }

    fn eyes_on(&self, at: Square) -> Eyes {
        let occupancy = &self.situation.view.occupancy;
        let mut eyes = Eyes::default();
        let mut first = None;
        for foe in self.foes.iter().filter(|foe| occupancy.sees(foe.at, at)) {
            let is_covered = foe.has_gun && has_cover(occupancy, foe.at, at);
            let other: Square = *first.get_or_insert(foe.at);
            eyes.all += 1;
            eyes.ready += i32::from(foe.is_ready);
            eyes.covered_from += i32::from(is_covered);
            eyes.open_to += i32::from(foe.has_gun && !is_covered);
            eyes.throwers += i32::from(foe.can_throw);
            eyes.cross |= (foe.at.x - at.x) * (other.x - at.x) + (foe.at.y - at.y) * (other.y - at.y) <= 0;
        }
        eyes
    }

    /// An open, empty door beside a square, that the nearest foe would come by.
    pub fn door_to_shut(&self, from: Square) -> Option<Square> {
        let view = self.situation.view;
        let steps = self.from_foes.steps(from);
        if steps > weights::GATHER_RANGE || view.door_at(from).is_some() {
            return None;
        }
        let is_empty = |&at: &Square| at == self.figure.at || !view.occupancy.is_occupied(at);
        from.neighbours().into_iter().find(|&at| {
            let door = view.door_at(at).filter(|door| door.state == DoorState::Open);
            door.is_some_and(|door| view.deck().door_squares(door.id).iter().all(is_empty))
                && self.from_foes.steps(at) < steps
        })
    }
}
