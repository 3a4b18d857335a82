//! The checks on a level, and that whatever passes them can be played.

mod checks;
mod drafts;
mod fuzz;
mod generated;
mod odd_levels;
mod pictures;
mod placing;

use super::*;
use crate::battle::tests::properties::scenarios::Dabbler;
use crate::battle::{Battle, Setup};

const SHIP: &str = "#########\n#E..+..E#\n###+#####\n#.......#\n#########";

/// The map starts on line 2 of the file, and `keys` follow it.
fn load_text(map: &str, keys: &str) -> Result<Loaded, LoadError> {
    load(&LevelFile::new("sample", "sample.toml", &format!("map = '''\n{map}\n'''\n{keys}")), &[])
}

/// Plays up to `orders` random orders. At every prompt the battle must be one that could be saved and loaded.
fn play(level: &Level, seed: u64, orders: usize) -> Battle {
    let setup = Setup::new(level.clone(), seed);
    let (mut battle, opening, _) = Battle::start(&setup);
    assert_eq!(setup.audit().and(opening.audit(level)), Ok(()));
    let mut player = Dabbler::new(seed);
    for _ in 0..orders {
        let state = battle.snapshot();
        assert_eq!(state.audit(level).and(state.audit_prompt(level)), Ok(()));
        let Some(side) = battle.to_act() else { break };
        battle.apply(side, &player.order(&battle.view(side))).unwrap();
    }
    battle
}
