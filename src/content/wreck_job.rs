//! What a team is sent aboard a random wreck to do.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WreckJob {
    /// The scenario's own victory.
    Plain,
    Recover,
    Hunt,
    Vault,
    Scuttle,
    Hold,
}
