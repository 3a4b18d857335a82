//! The small neural networks of the learned player, and how it chooses by them.
//!
//! The arithmetic is plain `f32` in a fixed order, so every machine and browser plays the same game.

mod chooser;

use strum::{Display, EnumCount, VariantArray};

#[cfg(any(test, feature = "training"))]
pub use chooser::Choice;
pub use chooser::{Chooser, Options};

pub const HIDDEN: usize = 32;
const BLOCK: usize = u64::BITS as usize;

/// A number for each hidden unit.
pub type Layer = [f32; HIDDEN];

/// One hidden layer of rectified units, with a direct way round it. It gives one number for each option.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    pub bias: Layer,
    /// A row for each input that all the options share.
    pub context: Vec<Layer>,
    /// A row for each input of one option.
    pub option: Vec<Layer>,
    /// From each input of one option straight to the result.
    pub direct: Vec<f32>,
    pub output: Layer,
}

impl Network {
    /// The part of the hidden layer that all the options share.
    pub fn prepare(&self, context: &[f32]) -> Layer {
        with_rows(self.bias, &self.context, context)
    }

    pub fn rate(&self, prepared: Layer, option: &[f32]) -> f32 {
        let mut hidden = with_rows(prepared, &self.option, option);
        for unit in &mut hidden {
            *unit = unit.max(0.0);
        }
        dot(&hidden, &self.output) + dot(option, &self.direct)
    }
}

#[inline(always)]
fn with_rows(mut layer: Layer, rows: &[Layer], inputs: &[f32]) -> Layer {
    // Which inputs are 0 cannot be foreseen, so they are found a block at a time, with no branch.
    for (rows, inputs) in rows.chunks(BLOCK).zip(inputs.chunks(BLOCK)) {
        let mut left = 0_u64;
        for (place, &input) in inputs.iter().take(rows.len()).enumerate() {
            left |= u64::from(input != 0.0) << place;
        }
        while left != 0 {
            let place = left.trailing_zeros() as usize;
            left &= left - 1;
            for (unit, weight) in layer.iter_mut().zip(&rows[place]) {
                *unit += weight * inputs[place];
            }
        }
    }
    layer
}

/// Summed in eight lanes, which the compiler may run side by side without changing the order.
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let (left_blocks, left_rest) = left.as_chunks::<8>();
    let (right_blocks, right_rest) = right.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for (left_block, right_block) in left_blocks.iter().zip(right_blocks) {
        for lane in 0..8 {
            lanes[lane] += left_block[lane] * right_block[lane];
        }
    }
    let rest = left_rest.iter().zip(right_rest).map(|(one, other)| one * other);
    lanes.into_iter().chain(rest).sum()
}

/// What a network is for. Each role has one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumCount, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Head {
    /// Where an armed figure goes, and what it does there.
    Soldier,
    /// Where a creature or a blip goes.
    Creature,
    /// What is done with the AP left over.
    Rest,
    /// Whom to activate, and in what stance.
    Activation,
    SetUp,
    /// What a position is worth by the measure of training, in which lives and time count too.
    Worth,
    /// The log odds of winning from a position.
    Odds,
}

impl Head {
    /// How much of a script's score is one unit of this network's result.
    pub fn scale(self) -> f64 {
        match self {
            Self::Soldier => 1.5,
            Self::Creature => 0.8,
            Self::SetUp => 3.0,
            Self::Rest | Self::Activation | Self::Worth | Self::Odds => 1.0,
        }
    }
}

/// All that has been learned for one role. The default has learned nothing, and adds nothing to the script.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Networks(pub [Network; Head::COUNT]);

impl std::ops::Index<Head> for Networks {
    type Output = Network;

    fn index(&self, head: Head) -> &Network {
        &self.0[head as usize]
    }
}
