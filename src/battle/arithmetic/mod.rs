//! Costs, lines of fire and odds, as pure functions that the systems, the previews and the AI share.

mod air;
mod area;
pub mod cost;
mod doors;
mod factor;
mod fire;
mod limits;
mod placing;
mod routes;
mod wounds;

pub use air::{breached_section, holed_wall, is_doomed, vented_by};
pub use area::{Throw, blast_damage, can_burn_nest, can_destroy_nests, check_throw, plan_throw, throw_modifiers};
pub use doors::{DOOR_TOUGHNESS, DoorWork, SUIT_REPAIR, break_chance, door_work, hits_to_break, tech_dice};
pub use factor::{Factor, Modifier};
pub use fire::{
    Aim, HIT_DIE, LIGHT_WEAPON_LIMIT, Reaction, Sighting, aim, breach_chance, can_fire, gives_cover, gun_of, has_cover,
    hit_chance, needed, reaction, struck_squares,
};
pub use limits::*;
pub use placing::{Placing, place_for, place_to_stand, places_for, pushed_to};
pub use routes::{is_fixed, path_to, routes};
#[cfg(feature = "training")]
pub use wounds::INSTANT_DEATH_MARGIN;
pub(super) use wounds::{Graze, graze};
pub use wounds::{
    Harm, NERVE, WoundResult, chance_to_outroll, counter_margin, counter_share, duel, harm, is_gasproof, melee_dice,
    melee_share, needs_air, toughness, wound_share,
};
