//! Salvagers, and anyone else with a gun: where to go, and what to do on the way.

pub mod destination;
pub mod errands;
pub mod ground;
pub mod mission;
pub mod objectives;
pub mod planner;
mod rescue;
pub mod rest;
pub mod route;
pub mod soldier;
