//! Properties that hold at every order of whole battles, played at random in every scenario.

mod invariants;
mod odds;
mod previews;
mod reactions;
pub mod scenarios;
mod secrets;

use std::sync::{Arc, LazyLock};

use super::*;
pub use secrets::with_other_secrets;

const SEEDS: u64 = 4;
/// Far more than any of these battles needs.
const MOST_ORDERS: usize = 10_000;

/// A battle that was played to its end.
pub struct Record {
    pub name: String,
    pub opening: Snapshot,

    pub moments: Vec<Moment>,
}

/// One order, with the position before and after it.
pub struct Moment {
    /// Where to find it again.
    pub name: String,
    pub before: Snapshot,
    pub side: Side,
    pub order: Order,
    pub logged: Vec<LoggedEvent>,
    pub after: Snapshot,
    /// The view from which the order was given.
    pub view: Arc<View>,
    /// Each side's view afterwards.
    pub views: Vec<Arc<View>>,
}

impl Moment {
    /// An offer of Fate stops an order half way, with a wound not yet settled or a figure passing a friend.
    pub fn is_whole(&self) -> bool {
        self.after.steps.fork.is_none()
    }

    pub fn events(&self) -> Vec<Event> {
        self.logged.iter().filter_map(|logged| logged.seen_by(self.side).cloned()).collect()
    }
}

fn record(name: String, setup: &Setup) -> Record {
    let (mut battle, opening, _) = Battle::start(setup);
    let mut moments = Vec::new();
    let mut player = scenarios::Dabbler::new(setup.seed);
    while let Some(side) = battle.to_act() {
        let before = battle.snapshot();
        let view = battle.view(side);
        let order = player.order(&view);
        let name = format!("{name}, order {}: {order:?}", moments.len());
        assert!(moments.len() < MOST_ORDERS, "no end to {name}");
        let logged = battle.apply(side, &order).unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
        let views = setup.level.sides().map(|side| battle.view(side)).collect();
        moments.push(Moment { name, before, side, order, logged, after: battle.snapshot(), view, views });
    }
    Record { name, opening, moments }
}

/// The battles are played once, for all the tests.
pub fn records() -> &'static [Record] {
    static RECORDS: LazyLock<Vec<Record>> =
        LazyLock::new(|| (0..SEEDS).flat_map(scenarios::setups).map(|(name, setup)| record(name, &setup)).collect());
    &RECORDS
}

pub fn moments() -> impl Iterator<Item = &'static Moment> {
    records().iter().flat_map(|record| &record.moments)
}

pub fn whole_orders() -> impl Iterator<Item = &'static Moment> {
    moments().filter(|moment| moment.is_whole())
}

/// Every question, and one in `stride` of the other prompts.
pub fn sample(stride: usize) -> impl Iterator<Item = &'static Moment> {
    let is_chosen = move |index: usize, moment: &Moment| {
        index.is_multiple_of(stride) || matches!(moment.order, Order::Choose { .. })
    };
    moments().enumerate().filter_map(move |(index, moment)| is_chosen(index, moment).then_some(moment))
}
