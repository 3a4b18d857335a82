//! What has been learned for every role, and the files in assets/ai that hold it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use super::inputs::{InputNames, moves, sites};
use super::network::{HIDDEN, Head, Layer, Network, Networks};
use super::role::Role;
use super::{position, shortlist};
use crate::battle::View;

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/ai");

/// A file holds each weight as a whole number of these.
const UNIT: f32 = 0.001;

/// A role's networks are the shipped ones, read when they are first wanted, unless it is given others.
#[derive(Clone, Default)]
pub struct Model(pub [OnceLock<Networks>; Role::COUNT]);

impl Model {
    pub fn shipped() -> &'static Self {
        static MODEL: Model = Model([const { OnceLock::new() }; Role::COUNT]);
        &MODEL
    }

    pub fn networks(&self, role: Role) -> &Networks {
        self.0[role as usize].get_or_init(|| {
            let file = SHIPPED.get_file(file_name(role)).expect("assets/ai has a file for every role");
            read(file.contents()).expect("assets/ai holds what `scripts/train learn` wrote")
        })
    }

    /// Those for the side whose view this is.
    pub fn networks_for(&self, view: &View) -> &Networks {
        self.networks(Role::of(&view.level, view.rules, view.side))
    }
}

pub fn file_name(role: Role) -> String {
    format!("{role}.json")
}

pub fn input_names(head: Head) -> InputNames {
    match head {
        Head::Soldier | Head::Creature | Head::Rest => moves::names(),
        Head::Activation => shortlist::names(),
        Head::SetUp => sites::names(),
        Head::Worth | Head::Odds => InputNames { context: Vec::new(), option: position::names() },
    }
}

type StoredLayer = [i32; HIDDEN];

/// Rows go by the names of their inputs. So an input can be added, and starts with no weight.
#[derive(Default, Serialize, Deserialize)]
struct StoredNetwork {
    bias: StoredLayer,
    context: BTreeMap<String, StoredLayer>,
    option: BTreeMap<String, StoredLayer>,
    direct: BTreeMap<String, i32>,
    output: StoredLayer,
}

pub fn read(json: &[u8]) -> serde_json::Result<Networks> {
    let stored: BTreeMap<String, StoredNetwork> = serde_json::from_slice(json)?;
    let mut networks = Networks::default();
    for &head in Head::VARIANTS {
        if let Some(network) = stored.get(&head.to_string()) {
            networks.0[head as usize] = network.by(&input_names(head));
        }
    }
    Ok(networks)
}

impl StoredNetwork {
    fn by(&self, names: &InputNames) -> Network {
        let weight = |units: i32| units as f32 * UNIT;
        let row = |stored: Option<&StoredLayer>| stored.map_or(Layer::default(), |row| row.map(weight));
        Network {
            bias: self.bias.map(weight),
            context: names.context.iter().map(|name| row(self.context.get(name))).collect(),
            option: names.option.iter().map(|name| row(self.option.get(name))).collect(),
            direct: names.option.iter().map(|name| self.direct.get(name).copied().map_or(0.0, weight)).collect(),
            output: self.output.map(weight),
        }
    }
}

/// A network that has learned nothing is left out.
#[cfg(any(test, feature = "training"))]
pub fn write(networks: &Networks) -> serde_json::Result<String> {
    let units = |weight: f32| (weight / UNIT).round() as i32;
    let rows = |names: &[String], rows: &[Layer]| {
        let named = names.iter().cloned().zip(rows.iter().map(|row| row.map(units)));
        named.filter(|(_, row)| *row != StoredLayer::default()).collect()
    };
    let mut stored = BTreeMap::new();
    for &head in Head::VARIANTS {
        let network = &networks[head];
        let names = input_names(head);
        if network.output != Layer::default() {
            let network = StoredNetwork {
                bias: network.bias.map(units),
                context: rows(&names.context, &network.context),
                option: rows(&names.option, &network.option),
                direct: names.option.into_iter().zip(network.direct.iter().copied().map(units)).collect(),
                output: network.output.map(units),
            };
            stored.insert(head.to_string(), network);
        }
    }
    serde_json::to_string(&stored)
}
