//! A view as a host sends it, to be read back whole.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Blip, CounterView, Prompt, View};
use crate::battle::state::{Door, DroppedWeapon, Hazards, Nest, Occupancy, Progress, Truce};
use crate::battle::{Figure, Ruleset};
use crate::content::{Level, Side};

#[derive(Clone, Debug)]
pub struct WholeView(pub View);

/// A view, less what follows from the rest of it.
#[derive(Serialize, Deserialize)]
struct Parts {
    side: Side,
    level: Arc<Level>,
    progress: Progress,
    hazards: Hazards,
    figures: Vec<Figure>,
    blips: Vec<Blip>,
    reserves: Vec<Figure>,
    fallen: Vec<Figure>,
    doors: Vec<Door>,
    nests: Vec<Nest>,
    burnt_nests: Vec<Nest>,
    counters: Vec<CounterView>,
    weapons: Vec<DroppedWeapon>,
    prompt: Option<Prompt>,
}

impl Serialize for WholeView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let view = self.0.clone();
        let parts = Parts {
            side: view.side,
            level: view.level,
            progress: view.progress,
            hazards: view.hazards,
            figures: view.figures,
            blips: view.blips,
            reserves: view.reserves,
            fallen: view.fallen,
            doors: view.doors,
            nests: view.nests,
            burnt_nests: view.burnt_nests,
            counters: view.counters,
            weapons: view.weapons,
            prompt: view.prompt,
        };
        parts.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for WholeView {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parts = Parts::deserialize(deserializer)?;
        let rules = Ruleset::of(&parts.level);
        let truce = Truce::new(rules, &parts.progress.feuds);
        let mut occupancy = Occupancy::new(&parts.level.deck, truce, &parts.doors, &parts.nests, &parts.figures);
        for blip in &parts.blips {
            occupancy.occupy(blip.at, Side::Defender, false);
        }
        Ok(Self(View {
            rules,
            occupancy,
            places: parts.figures.iter().enumerate().map(|(place, figure)| (figure.id, place)).collect(),
            side: parts.side,
            level: parts.level,
            progress: parts.progress,
            hazards: parts.hazards,
            figures: parts.figures,
            blips: parts.blips,
            reserves: parts.reserves,
            fallen: parts.fallen,
            doors: parts.doors,
            nests: parts.nests,
            burnt_nests: parts.burnt_nests,
            counters: parts.counters,
            weapons: parts.weapons,
            prompt: parts.prompt,
        }))
    }
}
