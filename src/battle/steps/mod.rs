//! The queue through which every order resolves. It is plain data, so a battle can be saved wherever it stops to ask.

mod details;
mod queue;
mod step;

pub use details::*;
pub use queue::{Branch, Fork, Steps};
pub use step::{Step, TechTest};
