//! Forms: a row of controls for each key of a table, and the change that each asks for. They show the file, sound or not.

mod catalogue;
mod change;
mod controls;
mod describe;
mod figures;
mod folder;
mod level;
mod names;
mod offers;
mod script;
mod script_kinds;

pub use catalogue::kit_tab;
pub use change::{Change, Choices, Input, Question, Wanted};
pub use controls::Form;
pub use describe::{describe, name_of};
pub use figures::figures_tab;
pub use folder::{manifest, mission, operation};
pub use level::level_tab;
pub use offers::{Offer, Sources, offers};
pub use script::script_tab;

use crate::content::Level;
use crate::workshop::Place;

/// The form for one table of a level.
pub fn inspect(form: &mut Form, table: &Place, level: &Level) {
    form.within(table, |form| match (table.index(), table.start(1).name(), table.name()) {
        (None, "kinds", _) => catalogue::kind(form),
        (None, _, _) => catalogue::weapon(form),
        (_, _, "figure") => figures::figure(form, level),
        (_, _, "event") => script::event(form, level),
        (_, _, "objective") => script::objective(form),
        (_, _, "lesson") => script::lesson(form),
        (_, _, kind) => level::fitting(form, kind, level),
    });
}
