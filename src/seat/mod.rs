//! All that a player, or a player's program, has of a game: the messages to and from its host, and a mirror of one seat.
//!
//! ```text
//! screen --Request--> host --Update--> mirror --> screen
//! ```
//!
//! Both are plain data that reads back whole. An update is cut for one seat, and may come at any later time.

mod battle;
mod campaign;
mod career;
mod coach;
mod line;
mod partners;
mod request;
mod series;
mod series_mirror;
mod significance;
mod update;

pub use battle::{BattleMirror, BattleResult, BattleStatus, BattleUpdate, Opening, UndoStep, Whereabouts};
pub use campaign::{CampaignSeat, Replay, Ruler, TownPrompt, Viewer};
pub use career::{CareerSeat, Owner};
pub use coach::{Chance, Hint, Review, Turned, TurningPoint};
pub use line::{Answer, Line};
pub use partners::{MOST_PARTNERS, Partners};
pub use request::{Decision, Request};
pub use series::{SeriesStatus, SeriesUpdate, SeriesView, Turn};
pub use series_mirror::SeriesMirror;
pub use significance::Significance;
pub use update::{Refused, Trophy, Update};
