//! What sets one salvager apart from another of its kind and quality: the sum of its knacks and its old wounds.

use serde::{Deserialize, Serialize};

use super::is_default;

macro_rules! stat_changes {
    ($($(#[$doc:meta])* $field:ident),*) => {
        /// Each is added to the usual figure.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct StatChanges {
            $($(#[$doc])* #[serde(skip_serializing_if = "is_default")] pub $field: i8,)*
        }

        impl StatChanges {
            /// Each by its key in a file.
            pub fn fields(&mut self) -> impl Iterator<Item = (&'static str, &mut i8)> {
                [$((stringify!($field), &mut self.$field)),*].into_iter()
            }

            pub fn plus(self, other: Self) -> Self {
                Self { $($field: self.$field.saturating_add(other.$field)),* }
            }
        }
    };
}

stat_changes!(
    ap,
    /// AP that come back with a kill in its own activation.
    kill_ap,
    shooting,
    aimed,
    burst,
    /// To shots from watch.
    watch,
    /// Taken off the penalties for a crate and for a figure in the way.
    angles,
    throwing,
    melee,
    toughness,
    nerve,
    tech,
    /// Counters that it can carry.
    counters,
    /// Pieces of gear that it can be issued.
    gear,
    /// Taken off the cost of a step while it keeps down.
    crawling
);
