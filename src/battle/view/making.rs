//! How a view comes to be: cut from a snapshot once, and from then on brought forward by events.

use std::sync::Arc;

use super::{Blip, CounterView, Prompt, View};
use crate::battle::apply::{Store, apply};
use crate::battle::state::{Door, DroppedWeapon, Hazards, Nest, Occupancy, Progress};
use crate::battle::steps::Steps;
use crate::battle::{Event, Figure, Presence, Profile, Ruleset, Snapshot, Turn};
use crate::board::{DoorId, Square};
use crate::content::{FigureId, Level, Side};

impl Prompt {
    pub(in crate::battle) fn of(side: Side, progress: &Progress, steps: &Steps) -> Option<Self> {
        match &steps.question {
            _ if progress.outcome.is_some() => None,
            Some(question) => (question.side == side).then(|| Self::Question(question.clone())),
            None if progress.turn != Some(side) => None,
            None => Some(if progress.activation.is_some() { Self::Act } else { Self::Activate }),
        }
    }
}

impl View {
    pub fn of(snapshot: &Snapshot, side: Side) -> Self {
        Self::with_occupancy(snapshot, side, snapshot.occupancy())
    }

    /// The one place where secrets are cut from state. A view holds only what is put into it here.
    pub(in crate::battle) fn with_occupancy(snapshot: &Snapshot, side: Side, occupancy: Occupancy) -> Self {
        let mut figures = Vec::with_capacity(snapshot.figures.len());
        let mut blips = Vec::new();
        let mut reserves = Vec::new();
        let mut fallen = Vec::new();
        for figure in &snapshot.figures {
            match (figure.presence, figure.alias) {
                (Presence::Aboard, Some(id)) if figure.side != side => blips.push(Blip { id, at: figure.at }),
                (Presence::Aboard, _) if figure.side != side => figures.push(public_face(figure)),
                (Presence::Aboard, _) => figures.push(figure.clone()),
                (Presence::Reserve | Presence::Waiting, _) if figure.side == side => reserves.push(figure.clone()),
                _ if figure.can_be_saved() => fallen.push(public_face(figure)),
                _ => {}
            }
        }
        fallen.sort_by_key(|figure| figure.id);
        blips.sort_by_cached_key(|blip| blip.id.number());
        let shown = snapshot
            .counters
            .iter()
            .map(|counter| CounterView { at: counter.at, value: counter.known.then_some(counter.value) });
        let mut counters: Vec<_> = shown.collect();
        counters.sort();
        let (nests, burnt_nests) = snapshot.nests.iter().partition(|nest| nest.burnt.is_none());
        let mut view = Self {
            side,
            level: snapshot.level.clone(),
            rules: Ruleset::of(&snapshot.level),
            occupancy,
            progress: snapshot.progress.seen_by(side),
            hazards: Hazards { breaches: snapshot.hazards.breaches.clone(), gas: snapshot.hazards.gas.clone() },
            places: figures.iter().enumerate().map(|(place, figure)| (figure.id, place)).collect(),
            figures,
            blips,
            reserves,
            fallen,
            doors: snapshot.doors.clone(),
            nests,
            burnt_nests,
            counters,
            weapons: snapshot.weapons.clone(),
            prompt: Prompt::of(side, &snapshot.progress, &snapshot.steps),
        };
        view.infer_active_squad();
        view
    }

    /// Takes in an event that this side saw. So a replay needs no rules. The prompt is left as it is.
    pub fn follow(&mut self, event: &Event) {
        apply(self, event);
        if matches!(event, Event::Watch { .. } | Event::Revealed { .. } | Event::Fell { .. } | Event::Left { .. }) {
            self.infer_active_squad();
        }
    }

    /// Another side's active squad is known only while one of it is seen to be acting.
    fn infer_active_squad(&mut self) {
        if let Some(activation) = self.progress.activation.as_mut().filter(|activation| activation.side != self.side) {
            activation.squad =
                self.figures.iter().find(|figure| figure.turn == Turn::Acting).map(|figure| figure.squad);
        }
    }

    /// Takes a figure out of whichever list it is in.
    fn forget(&mut self, id: FigureId) -> Option<Figure> {
        let Some(gap) = self.places.remove(&id) else {
            self.reserves.retain(|figure| figure.id != id);
            return self.fallen.extract_if(.., |figure| figure.id == id).next();
        };
        for place in self.places.values_mut() {
            *place -= usize::from(*place > gap);
        }
        Some(self.figures.remove(gap))
    }
}

/// What the other sides know of a figure that they have seen. Each field is named, so that a new one is shown only on purpose.
fn public_face(figure: &Figure) -> Figure {
    let profile = Profile {
        id: figure.id,
        side: figure.side,
        kind: figure.kind,
        name: figure.name,
        quality: figure.quality,
        armour: figure.armour,
        suit_value: figure.suit_value,
        points: figure.points,
        rescuer: figure.rescuer,
        crew: figure.crew,
        edge: figure.edge,
        face: figure.face,
    };
    Figure {
        profile,
        at: figure.at,
        presence: figure.presence,
        squad: figure.squad,
        turn: figure.turn,
        ap: figure.ap,
        spent: figure.spent,
        panicked: figure.panicked,
        slowed: figure.slowed,
        wounds: figure.wounds,
        gassed: figure.gassed,
        down: figure.down,
        watching: figure.watching,
        reach: figure.reach,
        weapon: figure.weapon,
        gear: figure.gear.clone(),
        counters: figure.counters.clone(),
        suit: figure.suit,
        suit_failed: figure.suit_failed,
        suit_torn_by: figure.suit_torn_by,
        blip: figure.blip,
        alias: figure.alias,
        fate_points: figure.fate_points,
        cheated_death: figure.cheated_death,
        plight: figure.plight,
        patched: figure.patched,
        carrying: figure.carrying,
    }
}

fn insert_sorted<T, K: Ord>(list: &mut Vec<T>, item: T, key: fn(&T) -> K) {
    list.insert(list.partition_point(|other| key(other) <= key(&item)), item);
}

fn remove_first<T: PartialEq>(list: &mut Vec<T>, item: &T) -> Option<T> {
    list.extract_if(.., |other| other == item).next()
}

impl Store for View {
    fn level(&self) -> &Arc<Level> {
        &self.level
    }

    fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.level)
    }

    fn rules(&self) -> Ruleset {
        self.rules
    }

    fn progress_mut(&mut self) -> &mut Progress {
        &mut self.progress
    }

    fn hazards_mut(&mut self) -> &mut Hazards {
        &mut self.hazards
    }

    fn occupancy_mut(&mut self) -> &mut Occupancy {
        &mut self.occupancy
    }

    fn figure_mut(&mut self, id: FigureId) -> Option<&mut Figure> {
        match self.places.get(&id) {
            Some(&place) => self.figures.get_mut(place),
            None => self.reserves.iter_mut().chain(&mut self.fallen).find(|figure| figure.id == id),
        }
    }

    fn for_each_aboard(&mut self, mut change: impl FnMut(&mut Figure)) {
        for figure in &mut self.figures {
            change(figure);
        }
    }

    fn admit(&mut self, figure: Figure) {
        self.forget(figure.id);
        if figure.is_aboard() {
            self.places.insert(figure.id, self.figures.len());
            self.figures.push(figure);
        } else {
            self.reserves.push(figure);
        }
    }

    fn put_away(&mut self, id: FigureId) {
        if let Some(fallen) = self.forget(id).filter(Figure::can_be_saved) {
            insert_sorted(&mut self.fallen, fallen, |figure| figure.id);
        }
    }

    fn blips_mut(&mut self) -> Option<&mut Vec<Blip>> {
        Some(&mut self.blips)
    }

    fn door_mut(&mut self, id: DoorId) -> Option<&mut Door> {
        self.doors.get_mut(id.0)
    }

    fn put_nest(&mut self, from: Square, nest: Nest) {
        self.nests.retain(|known| known.at != from);
        self.burnt_nests.retain(|known| known.at != from);
        let nests = if nest.burnt.is_some() { &mut self.burnt_nests } else { &mut self.nests };
        insert_sorted(nests, nest, |nest| nest.at);
    }

    fn drop_counter(&mut self, at: Square, value: i32) {
        insert_sorted(&mut self.counters, CounterView { at, value: Some(value) }, |&counter| counter);
    }

    fn take_counter(&mut self, at: Square, value: i32) {
        if remove_first(&mut self.counters, &CounterView { at, value: Some(value) }).is_none() {
            remove_first(&mut self.counters, &CounterView { at, value: None });
        }
    }

    fn take_all_counters(&mut self) {
        self.counters.clear();
    }

    fn drop_weapon(&mut self, weapon: DroppedWeapon) {
        insert_sorted(&mut self.weapons, weapon, |&weapon| weapon);
    }

    fn take_weapon(&mut self, weapon: DroppedWeapon) {
        remove_first(&mut self.weapons, &weapon);
    }
}
