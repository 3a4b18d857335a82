//! The options that `play`, `simulate` and `engine` share.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use strum::VariantArray;

use super::Failure;
use super::terminal::complain;
use crate::battle::Setup;
use crate::content::{Level, LevelFile, OperationPlan, Side, Watch, normalise};
use crate::online::{GameLink, Ticket};
use crate::play::{Host, Origin, default_seats, is_save, random_seed};
use crate::save::{Player, Seats};
use crate::workshop;

#[derive(clap::Args)]
pub struct BattleOptions {
    /// The seed of the dice [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Who plays a side: team1 to team4 or defender; human, stdio, easy, normal, hard, expert, random or rush
    #[arg(long, value_name = "SIDE=PLAYER", value_parser = parse_seat)]
    seat: Vec<(Side, Player)>,
    /// Override a key of the level, as in --set defender_ratio=0.9
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_pair)]
    set: Vec<(String, String)>,
}

pub fn parse_pair(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("it needs an `=`")?;
    Ok((key.trim().into(), value.trim().into()))
}

pub fn named<T: Display + Copy>(name: &str, options: &[T]) -> Result<T, String> {
    let names: Vec<_> = options.iter().map(T::to_string).collect();
    let found = names.iter().position(|known| *known == normalise(name));
    found.map(|index| options[index]).ok_or_else(|| format!("`{name}` is not one of {}", names.join(", ")))
}

fn parse_seat(text: &str) -> Result<(Side, Player), String> {
    let (side, player) = parse_pair(text)?;
    Ok((named(&side, Side::VARIANTS)?, named(&player, Player::VARIANTS)?))
}

impl BattleOptions {
    pub fn is_any_given(&self) -> bool {
        self.seed.is_some() || !self.seat.is_empty() || !self.set.is_empty()
    }

    /// `None` unless the name is a link to a game online.
    pub fn ticket(&self, name: &str) -> Result<Option<Ticket>, Failure> {
        let is_a_link = GameLink::is_meant_by(name) || name.starts_with("http://") || name.starts_with("https://");
        if !is_a_link || crate::storage::is_plain_file(Path::new(name)) {
            return Ok(None);
        }
        if self.is_any_given() {
            return Err(Failure::Usage("--seed, --seat and --set cannot change a game online".into()));
        }
        let broken =
            || Failure::Input("that is not a whole link to a game: copy all of it, and put it in quotes".into());
        Ok(Some(Ticket::for_link(GameLink::parse(name).ok_or_else(broken)?)?))
    }

    pub fn level(&self, name: &str) -> Result<Level, Failure> {
        let loaded = workshop::load(&LevelFile::find(name)?, &self.set)?;
        complain(&loaded.warnings);
        Ok(loaded.level)
    }

    /// `None` for a save, or a level that has no file.
    pub fn origin(&self, name: &str) -> Option<Origin> {
        if is_save(Path::new(name)) {
            return None;
        }
        let path = LevelFile::find(name).ok()?.path?;
        Some(Origin { watch: Watch::new(&path), overrides: self.set.clone() })
    }

    /// Applies each `--seat`. `outsider` is the one kind of player, other than an AI, that the command can seat.
    pub fn seats(&self, level: &str, mut seats: Seats, outsider: Option<Player>) -> Result<Seats, Failure> {
        for &(side, player) in &self.seat {
            if player.mind().is_none() && Some(player) != outsider {
                return Err(Failure::Usage(format!(
                    "this command cannot seat `{player}`: `human` is for `play`, and `stdio` for `engine`"
                )));
            }
            let seat = seats.get_mut(&side).ok_or_else(|| Failure::Input(format!("{level} has no {side} to seat")))?;
            *seat = player;
        }
        Ok(seats)
    }

    /// A new operation, with a person as its crew.
    pub fn operation(&self, plan: Arc<OperationPlan>) -> Result<Host, Failure> {
        if !self.set.is_empty() || self.seat.iter().any(|&(_, player)| player == Player::Stdio) {
            return Err(Failure::Usage("an operation takes no --set, and cannot seat `stdio`".into()));
        }
        let seats = [(Side::Team1, Player::Human)].into_iter().chain(self.seat.iter().copied()).collect();
        Ok(Host::operation(plan, self.seed.unwrap_or_else(random_seed), seats))
    }

    /// A new battle with `outsider` as team 1, or a saved one, where it takes every seat that is not an AI's.
    pub fn battle(&self, name: &str, outsider: Player) -> Result<Host, Failure> {
        if !is_save(Path::new(name)) {
            let level = self.level(name)?;
            let seats = self.seats(&level.id, default_seats(&level, outsider), Some(outsider))?;
            return Ok(Host::battle(Setup::new(level, self.seed.unwrap_or_else(random_seed)), seats));
        }
        if !self.set.is_empty() {
            return Err(Failure::Usage("--set cannot change a battle that has begun".into()));
        }
        if self.seed.is_some() {
            complain("warning: a save keeps its own dice, so --seed is ignored\n");
        }
        Host::resume_battle(Path::new(name), outsider, |level, seats| self.seats(level, seats, Some(outsider)))
    }
}
