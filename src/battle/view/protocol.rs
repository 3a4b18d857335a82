//! A view as the engine protocol writes it.

use serde::{Serialize, Serializer};

use super::{Blip, CounterView, View};
use crate::battle::state::{DroppedWeapon, Hazards, Progress};
use crate::battle::{Door, Figure, Nest};
use crate::board::{Deck, Square};
use crate::content::{DoorState, Level, Side, SquadId};

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct DoorJson<'a> {
            at: &'a [Square],
            state: DoorState,
            hits: i32,
        }

        #[derive(Serialize)]
        struct Json<'a> {
            side: Side,
            #[serde(flatten)]
            progress: &'a Progress,
            map: &'a Deck,
            active_squad: Option<SquadId>,
            figures: &'a [Figure],
            blips: &'a [Blip],
            reserves: &'a [Figure],
            fallen: &'a [Figure],
            doors: Vec<DoorJson<'a>>,
            nests: &'a [Nest],
            burnt_nests: &'a [Nest],
            counters: &'a [CounterView],
            weapons: Vec<DroppedWeapon>,
            entry_squares: &'a [Vec<Square>],
            #[serde(flatten)]
            hazards: &'a Hazards,
            level: &'a Level,
        }

        let door = |door: &Door| DoorJson { at: self.deck().door_squares(door.id), state: door.state, hits: door.hits };
        Json {
            side: self.side,
            progress: &self.progress,
            map: self.deck(),
            active_squad: self.progress.activation.and_then(|activation| activation.squad),
            figures: &self.figures,
            blips: &self.blips,
            reserves: &self.reserves,
            fallen: &self.fallen,
            doors: self.doors.iter().map(door).collect(),
            nests: &self.nests,
            burnt_nests: &self.burnt_nests,
            counters: &self.counters,
            weapons: self.loose_weapons().collect(),
            entry_squares: self.deck().entries(),
            hazards: &self.hazards,
            level: &Level { catalogue: self.level.catalogue.without_pictures(), ..Level::clone(&self.level) },
        }
        .serialize(serializer)
    }
}
