//! The kinds of objective, and of what sets an event off. Each converts to the word that the file has for it.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::content::{normalise, title};
use crate::workshop::{Outline, Place};

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum GoalKind {
    Kill,
    Reach,
    Retrieve,
    Escape,
    Hold,
    Protect,
    Trigger,
    Scenario,
}

impl GoalKind {
    pub fn of(outline: &Outline, objective: &Place) -> Option<Self> {
        outline.word(&objective.key("kind"))?.parse().ok()
    }

    /// A word that is no kind of objective is shown as it is.
    pub fn name_for(word: &str) -> String {
        normalise(word).parse().map_or_else(|_| title(word), Self::name)
    }

    pub fn name(self) -> String {
        match self {
            Self::Kill => say!(form_goal_kill),
            Self::Reach => say!(form_goal_reach),
            Self::Retrieve => say!(form_goal_retrieve),
            Self::Escape => say!(form_goal_escape),
            Self::Hold => say!(form_goal_hold),
            Self::Protect => say!(form_goal_protect),
            Self::Trigger => say!(form_goal_trigger),
            Self::Scenario => say!(form_goal_scenario),
        }
    }

    pub fn about(self) -> String {
        match self {
            Self::Kill => say!(form_goal_kill_about),
            Self::Reach => say!(form_goal_reach_about),
            Self::Retrieve => say!(form_goal_retrieve_about),
            Self::Escape => say!(form_goal_escape_about),
            Self::Hold => say!(form_goal_hold_about),
            Self::Protect => say!(form_goal_protect_about),
            Self::Trigger => say!(form_goal_trigger_about),
            Self::Scenario => say!(form_goal_scenario_about),
        }
    }

    /// The keys that an objective keeps when it is changed to this kind. A way out is no square that another kind had.
    pub fn kept_keys(self) -> &'static [&'static str] {
        match self {
            Self::Kill => &["figure", "at"],
            Self::Reach | Self::Retrieve => &["at"],
            Self::Escape => &["survivors"],
            Self::Hold => &["at", "rounds"],
            Self::Protect => &["figure"],
            Self::Trigger => &["event"],
            Self::Scenario => &[],
        }
    }
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum TriggerKind {
    Round,
    Enter,
    Use,
    After,
    Falls,
}

impl TriggerKind {
    pub fn of(outline: &Outline, event: &Place) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|trigger| outline.has(&event.key(trigger.key())))
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> String {
        match self {
            Self::Round => say!(form_trigger_round),
            Self::Enter => say!(form_trigger_enter),
            Self::Use => say!(form_trigger_use),
            Self::After => say!(form_trigger_after),
            Self::Falls => say!(form_trigger_falls),
        }
    }

    pub fn about(self) -> String {
        match self {
            Self::Round => say!(form_trigger_round_about),
            Self::Enter => say!(form_trigger_enter_about),
            Self::Use => say!(form_trigger_use_about),
            Self::After => say!(form_trigger_after_about),
            Self::Falls => say!(form_trigger_falls_about),
        }
    }
}
