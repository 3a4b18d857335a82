//! A small level of every scenario, and a player that tries a bit of everything.

use std::mem::discriminant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::content::{Contest, Dice, KindId, Name, Recruit, WeaponId};

const SHIP: &str = "E...#...N.#.....E
                    E...+..x..+......
                    ....+.....+..x...
                    #~#####++#####+##
                    #~~~~......#.....
                    #####..x...+....E";

const KEYS: [&str; 27] = [
    "scenario = 'cold', hull_toughness = 14",
    "scenario = 'cold', teams = 3, atmosphere = 'vacuum'",
    "scenario = 'robot', hull_toughness = 8",
    "scenario = 'robot', teams = 2, atmosphere = 'vacuum'",
    "scenario = 'robot', defence = 'open'",
    "scenario = 'robot', teams = 2, defence = 'open', hull_toughness = 19",
    "scenario = 'inhabited', atmosphere = 'alien', hull_toughness = 12",
    "scenario = 'inhabited', teams = 2",
    "scenario = 'inhabited', defence = 'open', atmosphere = 'alien'",
    "scenario = 'infested', hull_toughness = 10",
    "scenario = 'infested', defence = 'open', atmosphere = 'vacuum', nest_dice = '1d8'",
    "scenario = 'infested', teams = 2, atmosphere = 'alien'",
    "scenario = 'last_stand', hull_toughness = 16",
    "scenario = 'last_stand', defence = 'open', defender_ratio = 0.5",
    "scenario = 'last_stand', rescue = true, nest_dice = '1d2-1'",
    "scenario = 'robot', figure = [
        { side = 'team1', kind = 'ox', weapon = 'gun', at = [0, 0], reserve = true },
        { side = 'team1', kind = 'chief', weapon = 'gun', reserve = true },
        { side = 'defender', kind = 'twin', weapon = 'gun', at = [6, 1] },
        { side = 'defender', kind = 'brute', at = [9, 4], reserve = true },
    ]",
    "scenario = 'infested', vacuum = { at = [14, 4] }, counter = { at = [3, 2], value = 40 },
    figure = { id = 'boss', side = 'defender', kind = 'brute', at = [6, 2], extra = true },
    objective = [{ kind = 'kill', figure = 'boss', at = [6, 0] }, { kind = 'retrieve', at = [2, 1] }, { kind = 'escape' }],
    event = [
        { enter = [6, 0], message = 'Trapped', door = { at = [4, 1], state = 'sealed' } },
        { round = 3, figure = [{ side = 'team1', kind = 'ox', at = [1, 1] }, { side = 'defender', kind = 'twin', at = [1, 1] }] },
    ]",
    "scenario = 'robot', teams = 2, entry = { at = [0, 0], side = 'team2' },
    objective = [{ kind = 'scenario' }, { kind = 'reach', at = [6, 2] }, { kind = 'retrieve', at = [12, 1] }],
    event = { enter = [6, 0], figure = { side = 'defender', kind = 'hand', weapon = 'gun', at = [5, 1] } }",
    "scenario = 'inhabited', fate = true, atmosphere = 'alien', hull_toughness = 10",
    "scenario = 'infested', fate = true, teams = 2",
    "name = 'expedition', scenario = 'infested', fate = true, teams = 3, counters = 3",
    "name = 'wall', scenario = 'robot', fate = true, teams = 2, defence = 'open', defender_ratio = 0, counters = 0",
    "scenario = 'robot', fate = true, first = 'defender', figure = [
        { side = 'team1', kind = 'ox', weapon = 'gun', at = [1, 1], fate_points = 50 },
        { side = 'team1', kind = 'ox', weapon = 'gun', at = [2, 1], fate_points = 50 },
        { side = 'defender', kind = 'ox', at = [1, 2], blip = false, extra = true },
        { side = 'defender', kind = 'cockroach', at = [2, 2], blip = false, extra = true },
        { side = 'defender', kind = 'cockroach', at = [1, 0], blip = false, extra = true },
    ]",
    "scenario = 'robot', fate = true, figure = [
        { side = 'defender', kind = 'popper', weapon = 'ram', at = [6, 2], extra = true },
        { side = 'defender', kind = 'popper', weapon = 'glue', at = [7, 2], extra = true },
        { side = 'defender', kind = 'mother', weapon = 'glue', at = [11, 1], extra = true },
        { side = 'defender', kind = 'mender', weapon = 'ram', at = [8, 2], extra = true },
        { side = 'defender', kind = 'breeder', at = [9, 4], extra = true },
    ]",
    "scenario = 'robot', fate = true, door = { at = [10, 1], state = 'locked' },
    figure = { id = 'guard', side = 'defender', kind = 'hand', at = [2, 2], blip = false, extra = true },
    objective = [
        { id = 'room', kind = 'hold', at = [1, 1], rounds = 2, optional = true }, { kind = 'trigger', event = 'last' },
        { id = 'twist', kind = 'retrieve', at = [6, 2], hidden = true }],
    event = [
        { id = 'on', use = [1, 3], difficulty = 6, door = { at = [10, 1], state = 'open' } }, { use = [0, 1], reveal = 'twist' },
        { falls = 'guard', nest = [6, 0], counter = { at = [2, 0], value = 5 } }, { after = 'room', breach = [14, 4] },
        { round = 1, delay = 1, repeat = 2, countdown = 'Vent', unless = 'on', blast = [{ at = [1, 1], weapon = 'bomb' }, { at = [15, 1], weapon = 'gas' }],
          figure = { side = 'defender', kind = 'cockroach', at = [13, 1] } },
        { id = 'last', after = ['on', 'twist'], delay = 1 }, { round = 7, end = 'draw' }]",
    "scenario = 'infested', teams = 2, figure = { id = 'ward', side = 'team2', kind = 'hand', at = [2, 2], extra = true },
    objective = [{ kind = 'protect', figure = 'ward' }, { id = 'out', kind = 'escape', hidden = true }],
    event = [{ round = 2, reveal = 'out', blast = { at = [8, 1], weapon = 'bomb' } }, { round = 3, repeat = 1, nest = [6, 2] }]",
    "scenario = 'robot', fate = true, first = 'defender', figure = [
        { side = 'team1', kind = 'ox', at = [0, 1], fate_points = 50 },
        { side = 'team1', kind = 'ox', at = [0, 2], fate_points = 50 },
        { side = 'defender', kind = 'ox', at = [1, 1], blip = false, quality = 'elite' },
        { side = 'defender', kind = 'ox', at = [1, 2], blip = false, quality = 'elite' },
        { side = 'defender', kind = 'ox', at = [0, 0], blip = false, quality = 'elite' },
    ]",
];

const DEFENDERS: &str = "defenders = [
    { kind = 'cockroach' }, { kind = 'brute' }, { kind = 'twin', weapon = 'gun' }, { kind = 'hand', weapon = 'sidearm' },
]";

fn roster() -> Vec<Recruit> {
    let recruit = |kind, weapon, gear| Recruit {
        name: Some(Name::new(weapon)),
        weapon: Some(WeaponId::new(weapon)),
        gear: vec![WeaponId::new(gear)],
        suit: 1,
        ..Recruit::plain(KindId::new(kind))
    };
    vec![
        recruit("chief", "gun", "bomb"),
        recruit("ox", "torch", "gas"),
        recruit("fitter", "sidearm", "bottle"),
        recruit("ox", "gun", "bomb"),
        recruit("ox", "cannon", "gas"),
    ]
}

/// Every scenario, alone and as a race, with blips and open, in every air. Each comes with its name.
pub fn setups(seed: u64) -> impl Iterator<Item = (String, Setup)> {
    (0..).zip(KEYS).map(move |(index, keys)| {
        let rounds = if keys.contains("rescue") { 13 } else { 7 };
        // In a last stand the defender chooses where its nests go.
        let ship = SHIP.replace('N', if keys.contains("last_stand") { "." } else { "N" });
        let ship = if keys.contains("wall") { ship.replace('N', "B") } else { ship };
        let mut level = level(&format!("{keys}, rounds = {rounds}, team_points = 180, {DEFENDERS}"), &ship);
        level.town_battle = match level.name.as_str() {
            "expedition" => Some(table::town_battle(&level, Contest::Expedition { counter: Dice::D6, nest: 3 })),
            "wall" => Some(table::town_battle(&level, Contest::Wall { raiders: 12, wave: 5 })),
            _ => None,
        };
        let rosters = level.team_sides().map(|team| (team, roster())).collect();
        (format!("seed {seed} of {keys}"), Setup { level, seed: 100 * seed + index, rosters, plots: Vec::new() })
    })
}

/// Picks a kind of order and then one of that kind, so that rare kinds come up. Unlike `legal_orders`, it makes long moves.
pub struct Dabbler {
    random: Xoshiro256PlusPlus,
}

impl Dabbler {
    pub fn new(seed: u64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(!seed) }
    }

    pub fn order(&mut self, view: &View) -> Order {
        if self.random.random_bool(0.4)
            && let Some(order) = self.long_move(view)
        {
            return order;
        }
        let mut orders = view.legal_orders();
        orders.retain(|order| *order != Order::Concede);
        let burns = |order: &&Order| matches!(order, Order::Blast { at, .. } if view.occupancy.has_nest(*at));
        if let Some(order) = orders.iter().find(burns)
            && self.random.random_bool(0.2)
        {
            return order.clone();
        }
        let weight = |order: &Order| match order {
            Order::Shoot { .. } | Order::Fight { .. } | Order::Open { .. } | Order::Bank { .. } => 20,
            Order::PickUp { .. } | Order::Break { .. } | Order::RepairSuit { .. } => 10,
            Order::Move { .. } | Order::Stand { .. } | Order::Watch { .. } => 5,
            Order::Leave { .. } if view.progress.round < 4 => 0,
            _ => 1,
        };
        let mut kinds: Vec<&Order> = Vec::new();
        for order in &orders {
            if kinds.iter().all(|&kind| discriminant(kind) != discriminant(order)) {
                kinds.push(order);
            }
        }
        let kind = discriminant(*kinds.choose_weighted(&mut self.random, |order| weight(order)).unwrap());
        orders.retain(|order| discriminant(order) == kind);
        orders.choose(&mut self.random).unwrap().clone()
    }

    /// Homeward with a counter, and otherwise towards the middle of the ship, more or less.
    fn long_move(&mut self, view: &View) -> Option<Order> {
        let figure = *view.acting().collect::<Vec<_>>().choose(&mut self.random)?;
        let home = if figure.counters.is_empty() { None } else { view.entry(view.side).first() };
        let walk = view.deck().steps_from([home.copied().unwrap_or(at(7, 2))]);
        let mut squares: Vec<_> = figure.at.around(figure.ap.min(5)).filter(|&to| view.occupancy.is_free(to)).collect();
        squares.retain(|&to| view.check(&Order::move_to(figure.id, to)).is_ok());
        let to = squares.sample(&mut self.random, 3).min_by_key(|&&to| walk[to])?;
        Some(Order::move_to(figure.id, *to))
    }
}
