//! The kinds of file that the game plays. `library.rs` finds them.

/// Where files of one kind are kept: in the binary, and in a folder of the user's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Library {
    Levels,
    Operations,
    Campaigns,
    Careers,
}
