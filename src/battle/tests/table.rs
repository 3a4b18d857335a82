//! A position on a tiny board, with scripted dice.
//!
//! On the map `a` to `h` are team 1, `p` to `s` team 2, and `t` to `z` (but `x`, a crate) defenders. Each is a `hand` with a
//! `gun`, from catalogue.toml, and each side is one squad. The edge of the map is as solid as a wall.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::orders::{at, id};
use crate::battle::state::Activation;
use crate::battle::{Battle, Ending, Event, Figure, Order, Refusal, Setup, Snapshot, Turn, View};
use crate::content::{Contest, DoorState, Level, LevelFile, Name, Party, Problems, Side, TownBattle, read_level};

/// `keys` as they would stand in an inline table.
fn parse(keys: &str) -> toml::Table {
    let table: toml::Table = format!("keys = {{ {keys} }}").parse().unwrap();
    table["keys"].as_table().unwrap().clone()
}

fn read(mut keys: toml::Table, map: &str) -> Level {
    keys.insert("map".into(), map.lines().map(str::trim).collect::<Vec<_>>().join("\n").into());
    keys.extend(include_str!("catalogue.toml").parse::<toml::Table>().unwrap());
    let file = LevelFile::new("table", "table", &keys.to_string());
    let mut problems = Problems::default();
    let read = read_level(&file, &[], &mut problems);
    assert!(!problems.has_errors(), "{}", problems.report("table", &file.text));
    let (level, ..) = read.unwrap();
    level
}

/// A battle at its first prompt.
pub fn start(setup: &Setup) -> Battle {
    let (battle, ..) = Battle::start(setup);
    battle
}

/// A level with the test catalogue, whose forces are generated.
pub fn level(keys: &str, map: &str) -> Level {
    read(parse(keys), map)
}

pub fn town_battle(level: &Level, contest: Contest) -> TownBattle {
    let party = |side: Side| (side, Party { name: Name::new(&side.to_string()), shaken: false });
    TownBattle { contest, parties: level.team_sides().map(party).collect() }
}

pub struct Table {
    map: String,
    keys: toml::Table,
    figures: BTreeMap<char, toml::Table>,
    doors: Vec<toml::Table>,
    contest: Option<Contest>,
    /// Begun when first needed, so that the position can be described bit by bit.
    battle: OnceCell<Battle>,
}

impl Table {
    /// A robot wreck with an open defence, whose nests hatch nothing.
    pub fn new(map: &str) -> Self {
        let map = map.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        let mut figures = BTreeMap::new();
        for (y, row) in map.lines().enumerate() {
            for (x, letter) in row.chars().enumerate() {
                let side = match letter {
                    'a'..='h' => Side::Team1,
                    'p'..='s' => Side::Team2,
                    't'..='w' | 'y' | 'z' => Side::Defender,
                    _ => continue,
                };
                let keys = format!("id = '{letter}', side = '{side}', at = [{x}, {y}], squad = '{side}'");
                figures.insert(letter, parse(&format!("{keys}, kind = 'hand', weapon = 'gun'")));
            }
        }
        let keys = parse("scenario = 'robot', defence = 'open', nest_dice = '0'");
        Self { map, keys, figures, doors: Vec::new(), contest: None, battle: OnceCell::new() }
    }

    /// Sets keys of the level: `"atmosphere = 'alien', rounds = 3"`.
    pub fn rules(mut self, keys: &str) -> Self {
        self.keys.extend(parse(keys));
        self
    }

    /// Makes it a battle of a campaign.
    pub fn contest(self, contest: Contest) -> Self {
        Self { contest: Some(contest), ..self }
    }

    /// Sets keys of each of these figures: `"kind = 'ox', armour = 2"`.
    pub fn with(mut self, letters: &str, keys: &str) -> Self {
        for letter in letters.chars() {
            self.figures.get_mut(&letter).unwrap().extend(parse(keys));
        }
        self
    }

    /// Says what these figures stand on, if it is not plain floor.
    pub fn over(mut self, letters: &str, square: &str) -> Self {
        self.map = self.map.replace(|letter| letters.contains(letter), square);
        self
    }

    pub fn door(mut self, x: i32, y: i32, state: DoorState) -> Self {
        self.doors.push(parse(&format!("at = [{x}, {y}], state = '{state}'")));
        self
    }

    pub fn open_door_under(mut self, letters: &str) -> Self {
        for letter in letters.chars() {
            self.doors.push(parse(&format!("at = {}, state = 'open'", self.figures[&letter]["at"])));
        }
        self.over(letters, "+")
    }

    fn begin(&self) -> Battle {
        let mut map = self.map.replace(|letter| self.figures.contains_key(&letter), ".");
        let mut keys = self.keys.clone();
        let mut figures = self.figures.values().cloned().collect::<Vec<_>>();
        if self.figures.keys().all(|&letter| letter < 't') && keys["scenario"].as_str() != Some("cold") {
            // A defender in a cell of its own keeps the battle going, and a force from being generated.
            figures.push(parse(&format!("side = 'defender', kind = 'robot', at = [0, {}]", map.lines().count() + 1)));
            map += "\n#\n.";
        }
        keys.insert("figure".into(), figures.into());
        keys.insert("door".into(), self.doors.clone().into());
        let level = read(keys, &map);
        let town_battle = self.contest.map(|contest| town_battle(&level, contest));
        start(&Setup::new(Level { town_battle, ..level }, 0))
    }

    pub fn battle(&self) -> &Battle {
        self.battle.get_or_init(|| self.begin())
    }

    pub fn view(&self, side: Side) -> Arc<View> {
        self.battle().view(side)
    }

    /// The figure, even if it is hidden or out of play.
    pub fn figure(&self, letter: char) -> Figure {
        self.battle().snapshot().state.figures.into_iter().find(|figure| figure.id == id(letter)).unwrap()
    }

    pub fn is_up(&self, letter: char) -> bool {
        self.figure(letter).is_aboard()
    }

    pub fn door_state(&self, x: i32, y: i32) -> DoorState {
        self.view(Side::Team1).door_at(at(x, y)).unwrap().state
    }

    pub fn result(&self) -> Option<(Option<Side>, Ending)> {
        self.battle().outcome().map(|outcome| (outcome.winner, outcome.ending))
    }

    /// Changes the position by hand, outside the rules.
    pub fn arrange(&mut self, change: impl FnOnce(&mut Snapshot)) {
        let mut snapshot = self.battle().snapshot();
        change(&mut snapshot);
        self.battle = Battle::restore(&snapshot).into();
    }

    pub fn plot(&mut self, plots: Vec<[Side; 2]>) {
        self.arrange(|state| state.progress.plots = plots);
    }

    pub fn edit(&mut self, letter: char, change: impl FnOnce(&mut Figure)) {
        self.arrange(|state| change(state.figures.iter_mut().find(|figure| figure.id == id(letter)).unwrap()));
    }

    /// Has a side choose whom to activate, with all of it yet to act.
    pub fn give_turn(&mut self, side: Side) {
        self.arrange(|state| {
            state.progress.turn = Some(side);
            state.progress.activation = None;
        });
    }

    /// Gives the figure's squad a fresh activation, whoever's turn it is.
    pub fn activate(&mut self, letter: char) {
        let chosen = self.figure(letter);
        self.arrange(|state| {
            state.progress.turn = Some(chosen.side);
            state.progress.activation = None;
            for figure in &mut state.figures {
                if figure.side == chosen.side && figure.squad == chosen.squad {
                    figure.turn = Turn::Ready;
                } else if figure.turn == Turn::Acting {
                    figure.turn = Turn::Done;
                    figure.ap = 0;
                }
            }
        });
        self.apply(chosen.side, Order::activate_squad(chosen.squad), &[]).unwrap();
    }

    /// Activates the squad of the order's figure, unless it is active already.
    fn give_turn_for(&mut self, order: &Order) -> Side {
        let letter = order.figure().unwrap().as_str().parse().unwrap();
        let figure = self.figure(letter);
        if self.view(figure.side).progress.activation
            != Some(Activation { side: figure.side, squad: Some(figure.squad) })
        {
            self.activate(letter);
        }
        figure.side
    }

    /// Gives an order in its proper turn, and returns what that side saw. The first dice rolled show `faces`.
    #[track_caller]
    pub fn apply(&mut self, side: Side, order: Order, faces: &[i32]) -> Result<Vec<Event>, Refusal> {
        self.battle();
        let battle = self.battle.get_mut().unwrap();
        battle.load_dice(faces);
        let events: Vec<_> = battle
            .apply(side, &order)?
            .iter()
            .filter_map(|logged| logged.seen_by(side))
            .filter(|event| !event.is_bookkeeping())
            .cloned()
            .collect();
        assert!(battle.snapshot().dice.loaded.is_empty(), "fewer dice were rolled than {faces:?}: {events:#?}");
        Ok(events)
    }

    /// What a figure's order would cost, or why it would be refused.
    pub fn check(&mut self, order: Order) -> Result<i32, Refusal> {
        let side = self.give_turn_for(&order);
        self.view(side).check(&order)
    }

    /// Carries out a figure's order, which must roll exactly these dice.
    #[track_caller]
    pub fn roll(&mut self, order: Order, faces: &[i32]) -> Vec<Event> {
        let side = self.give_turn_for(&order);
        let before = self.battle().snapshot();
        let events = self.apply(side, order, faces).unwrap();
        assert!(!self.battle().has_rolled_since(&before), "more dice were rolled than {faces:?}: {events:#?}");
        events
    }

    /// Carries out a figure's order, which must roll no dice.
    #[track_caller]
    pub fn play(&mut self, order: Order) -> Vec<Event> {
        self.roll(order, &[])
    }

    /// Skips the activations that are left and plays on into the next round. Returns what team 1 saw.
    #[track_caller]
    pub fn end_round(&mut self, faces: &[i32]) -> Vec<Event> {
        self.arrange(|state| {
            state.progress.turn = Some(Side::Team1);
            state.progress.activation = Some(Activation { side: Side::Team1, squad: None });
            for figure in state.figures.iter_mut().filter(|figure| figure.is_aboard()) {
                figure.turn = Turn::Done;
            }
        });
        self.apply(Side::Team1, Order::End, faces).unwrap()
    }

    pub fn skip_to_round(&mut self, round: i32) {
        while self.battle().round() < round {
            self.end_round(&[]);
        }
    }
}
