//! Choosing among options by the script's score and a network's correction to it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Head, Networks};
use crate::ai::best;
use crate::content::FigureId;

/// A choice that is drawn by lot is drawn from this many of the best options.
const MOST_DRAWN_FROM: usize = 20;

/// One decision, as a network is shown it.
pub struct Options {
    pub head: Head,
    /// Whom it is for, if it is for one figure.
    #[cfg(feature = "training")]
    pub figure: Option<FigureId>,
    /// The same while it is the same question that is asked again.
    pub occasion: u64,
    pub context: Vec<f32>,
    /// Each option's inputs in turn.
    pub inputs: Vec<f32>,
    /// The script's score for each, in the network's units.
    pub priors: Vec<f32>,
    /// What tells each from the rest, each time that the question is asked.
    ids: Vec<u64>,
}

impl Options {
    pub fn new(head: Head, figure: Option<FigureId>, occasion: u64, context: Vec<f32>) -> Self {
        let letters = figure.map_or("", FigureId::as_str).bytes();
        let occasion = letters.fold(mix(occasion, head as u64), |mixed, letter| mix(mixed, letter.into()));
        Self {
            head,
            #[cfg(feature = "training")]
            figure,
            occasion,
            context,
            inputs: Vec::new(),
            priors: Vec::new(),
            ids: Vec::new(),
        }
    }

    /// Its inputs are then to be written to the list that is returned.
    pub fn add(&mut self, id: u64, score: f64) -> &mut Vec<f32> {
        self.ids.push(id);
        self.priors.push((score / self.head.scale()) as f32);
        &mut self.inputs
    }

    /// What the network added to one option, in the script's units.
    pub fn correction(&self, choice: &Choice, option: usize) -> f64 {
        self.head.scale() * f64::from(choice.ratings[option] - self.priors[option])
    }

    /// The inputs of each option.
    pub fn rows(&self) -> std::slice::Chunks<'_, f32> {
        self.inputs.chunks((self.inputs.len() / self.ids.len().max(1)).max(1))
    }
}

pub struct Choice {
    pub chosen: usize,
    /// For each option: its prior, and what the network adds.
    pub ratings: Vec<f32>,
}

impl Choice {
    /// The options that a lot would be drawn among, best first.
    pub fn likeliest(&self) -> Vec<usize> {
        let mut ranked: Vec<_> = (0..self.ratings.len()).collect();
        ranked.sort_by(|&one, &other| self.ratings[other].total_cmp(&self.ratings[one]));
        ranked.truncate(MOST_DRAWN_FROM);
        ranked
    }
}

/// Is told of every decision.
pub type Witness<'a> = &'a dyn Fn(&Options, &Choice);

#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    pub networks: &'a Networks,
    /// With a seed it draws lots, in which a better option is likelier. The same question gets the same lots.
    pub lots: Option<u64>,
    pub witness: Option<Witness<'a>>,
}

impl<'a> Chooser<'a> {
    pub fn of_the_best(networks: &'a Networks) -> Self {
        Self { networks, lots: None, witness: None }
    }

    /// `None` if there are no options.
    pub fn choose(&self, options: &Options) -> Option<Choice> {
        let network = &self.networks[options.head];
        let prepared = network.prepare(&options.context);
        let rate = |(row, prior): (&[f32], &f32)| prior + network.rate(prepared, row);
        let ratings: Vec<_> = options.rows().zip(&options.priors).map(rate).collect();
        let mut choice = Choice { chosen: highest(ratings.iter().copied().enumerate())?, ratings };
        if let Some(seed) = self.lots {
            let seed = mix(seed, options.occasion);
            let with_luck = |index: usize| (index, choice.ratings[index] + gumbel(mix(seed, options.ids[index])));
            choice.chosen = highest(choice.likeliest().into_iter().map(with_luck))?;
        }
        if let Some(witness) = self.witness {
            witness(options, &choice);
        }
        Some(choice)
    }
}

/// Of equals, the first.
fn highest(rated: impl Iterator<Item = (usize, f32)>) -> Option<usize> {
    best(rated.map(|(index, rating)| (rating.into(), index))).map(|(_, index)| index)
}

/// Added to each rating, this noise makes the highest a draw from their softmax.
fn gumbel(seed: u64) -> f32 {
    let even: f32 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
    -libm::logf(-libm::logf(even.max(f32::MIN_POSITIVE)))
}

/// The same on every platform, which the usual hashers are not.
fn mix(one: u64, other: u64) -> u64 {
    (one.rotate_left(23) ^ other).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
