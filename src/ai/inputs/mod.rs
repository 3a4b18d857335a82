//! What the networks are shown: numbers near 1 in size, taken from a view, that mean the same on any ship and for any kind.

/// A struct of inputs, which knows their names and can write them in that order.
macro_rules! inputs {
    ($(#[$comment:meta])* $name:ident { $($(#[$field_comment:meta])* $field:ident,)* }) => {
        $(#[$comment])*
        #[derive(Clone, Copy, Default)]
        pub struct $name {
            $($(#[$field_comment])* $field: f32,)*
        }

        impl $name {
            pub fn names(prefix: &str) -> Vec<String> {
                vec![$(format!("{prefix}.{}", stringify!($field))),*]
            }

            #[inline]
            pub fn write(&self, values: &mut Vec<f32>) {
                values.extend_from_slice(&[$(self.$field),*]);
            }
        }
    };
}
pub(super) use inputs;

pub mod actor;
pub mod deed;
pub mod landmarks;
pub mod moves;
pub mod overview;
pub mod sites;
mod surroundings;

/// No input is larger than this, so that a battle unlike any in training cannot drive a network wild.
const LARGEST: f32 = 3.0;

pub struct InputNames {
    pub context: Vec<String>,
    pub option: Vec<String>,
}

#[inline]
pub fn flag(holds: bool) -> f32 {
    f32::from(holds)
}

/// How many `usual`s a number is.
#[inline]
pub fn scaled(number: i32, usual: i32) -> f32 {
    (number as f32 / usual as f32).clamp(-LARGEST, LARGEST)
}

#[inline]
pub fn bounded(number: f64) -> f32 {
    (number as f32).clamp(-LARGEST, LARGEST)
}

/// The root, as the first few of anything matter most.
#[inline]
pub fn rooted(amount: f32) -> f32 {
    amount.max(0.0).sqrt().min(LARGEST)
}

/// 1 at no steps, a half at six, and falling from there.
#[inline]
pub fn nearness(steps: i32) -> f32 {
    6.0 / (6.0 + steps as f32)
}
