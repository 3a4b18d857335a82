//! One network as it is trained: by proximal policy optimisation if it chooses, and by regression if it judges.

use candle_core::{Device, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW, ops};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::episode::{Decision, Position};
use crate::ai::model::input_names;
use crate::ai::network::{HIDDEN, Head, Layer, Network};

/// How far from the chance that a choice had one batch may push it.
const TRUST: f32 = 0.25;
/// The price of straying from the script, against an advantage of one standard deviation. Where nothing is gained, it stays.
const TETHER: f64 = 0.003;
const DECAY: f64 = 0.02;
/// The prior of an option that only fills up a row.
const PADDING: f32 = -1e4;
/// The greatest of the hidden layer's first weights.
const FIRST_WEIGHT: f32 = 0.25;

pub struct Trainee {
    head: Head,
    bias: Var,
    context: Var,
    option: Var,
    direct: Var,
    output: Var,
    optimiser: AdamW,
    pub has_learned: bool,
}

impl Trainee {
    /// A network that has learned nothing gets a random hidden layer, and still adds nothing to the script.
    pub fn new(head: Head, network: &Network, dice: &mut Xoshiro256PlusPlus) -> Result<Self> {
        let has_learned = network.output != Layer::default();
        let names = input_names(head);
        let mut rows = |known: &[Layer], count: usize| {
            let random = (0..count * HIDDEN).map(|_| dice.random_range(-FIRST_WEIGHT..FIRST_WEIGHT));
            let weights = if has_learned { known.concat() } else { random.collect() };
            Var::from_vec(weights, (count, HIDDEN), &Device::Cpu)
        };
        let context = rows(&network.context, names.context.len())?;
        let option = rows(&network.option, names.option.len())?;
        let direct = if has_learned { network.direct.clone() } else { vec![0.0; names.option.len()] };
        let direct = Var::from_vec(direct, (names.option.len(), 1), &Device::Cpu)?;
        let bias = Var::from_slice(&network.bias, (1, HIDDEN), &Device::Cpu)?;
        let output = Var::from_slice(&network.output, (HIDDEN, 1), &Device::Cpu)?;
        let all = [&bias, &context, &option, &direct, &output].map(Var::clone);
        let optimiser = AdamW::new(all.into(), ParamsAdamW { weight_decay: DECAY, ..ParamsAdamW::default() })?;
        Ok(Self { head, bias, context, option, direct, output, optimiser, has_learned })
    }

    pub fn network(&self) -> Result<Network> {
        let numbers = |weights: &Var| weights.flatten_all()?.to_vec1::<f32>();
        let rows = |weights: &Var| numbers(weights).map(|numbers| numbers.as_chunks::<HIDDEN>().0.to_vec());
        Ok(Network {
            bias: rows(&self.bias)?[0],
            context: rows(&self.context)?,
            option: rows(&self.option)?,
            direct: numbers(&self.direct)?,
            output: rows(&self.output)?[0],
        })
    }

    /// Takes another's weights for its own.
    pub fn copy(&mut self, other: &Self) -> Result<()> {
        self.has_learned = other.has_learned;
        self.bias.set(&other.bias)?;
        self.context.set(&other.context)?;
        self.option.set(&other.option)?;
        self.direct.set(&other.direct)?;
        self.output.set(&other.output)
    }

    pub fn is_judge(&self) -> bool {
        matches!(self.head, Head::Worth | Head::Odds)
    }

    pub fn set_rate(&mut self, rate: f64) {
        self.optimiser.set_learning_rate(rate);
    }

    /// As `Network::rate`, for so many groups of options. `shared` is each group's prepared layer.
    fn rate(&self, shared: &Tensor, options: &Tensor, groups: usize) -> Result<Tensor> {
        let own = options.matmul(&self.option)?.reshape((groups, (), HIDDEN))?;
        let hidden = own.broadcast_add(&shared.unsqueeze(1)?)?.relu()?.reshape(((), HIDDEN))?;
        (hidden.matmul(&self.output)? + options.matmul(&self.direct)?)?.reshape((groups, ()))
    }

    /// One step. The advantages are in standard deviations.
    pub fn learn_to_choose(&mut self, decisions: &[Decision]) -> Result<()> {
        let count = decisions.len();
        let most = decisions.iter().map(|decision| decision.priors.len()).max().unwrap_or(0);
        let width = self.option.dim(0)?;
        let mut inputs = Vec::with_capacity(count * most * width);
        let mut priors = Vec::with_capacity(count * most);
        for (index, decision) in decisions.iter().enumerate() {
            inputs.extend(&decision.inputs);
            inputs.resize((index + 1) * most * width, 0.0);
            priors.extend(&decision.priors);
            priors.resize((index + 1) * most, PADDING);
        }
        let column = |of: fn(&Decision) -> f32| Tensor::from_iter(decisions.iter().map(of), &Device::Cpu);
        let contexts = decisions.iter().flat_map(|decision| decision.context.iter().copied());
        let contexts = Tensor::from_iter(contexts, &Device::Cpu)?.reshape((count, ()))?;
        let chosen = Tensor::from_iter(decisions.iter().map(|decision| decision.chosen as u32), &Device::Cpu)?;
        let inputs = Tensor::from_vec(inputs, (count * most, width), &Device::Cpu)?;
        let priors = Tensor::from_vec(priors, (count, most), &Device::Cpu)?;

        let shared = contexts.matmul(&self.context)?.broadcast_add(&self.bias)?;
        let logs = ops::log_softmax(&(self.rate(&shared, &inputs, count)? + &priors)?, 1)?;
        let chance = logs.gather(&chosen.unsqueeze(1)?, 1)?.squeeze(1)?.exp()?;
        let ratio = (chance / column(|decision| decision.chance)?)?;
        let advantage = column(|decision| decision.advantage)?;
        let gain = (&ratio * &advantage)?.minimum(&(ratio.clamp(1.0 - TRUST, 1.0 + TRUST)? * &advantage)?)?;
        let strayed = (logs.exp()? * (&logs - ops::log_softmax(&priors, 1)?)?)?.sum(1)?;
        self.step(&((strayed * TETHER)? - gain)?.mean_all()?)
    }

    /// One step. Returns the loss before it.
    pub fn learn_to_judge(&mut self, positions: &[Position]) -> Result<f32> {
        let inputs: Vec<_> = positions.iter().map(|position| &position.inputs[..]).collect();
        let inputs = Tensor::from_vec(inputs.concat(), (positions.len(), ()), &Device::Cpu)?;
        let opinions = self.rate(&self.bias, &inputs, 1)?.squeeze(0)?;
        let column = |of: fn(&Position) -> f32| Tensor::from_iter(positions.iter().map(of), &Device::Cpu);
        let loss = if self.head == Head::Odds {
            let bounded = opinions.clamp(-12.0_f32, 12.0_f32)?;
            candle_nn::loss::binary_cross_entropy_with_logit(&bounded, &column(|position| position.chance)?)?
        } else {
            candle_nn::loss::mse(&opinions, &column(|position| position.worth)?)?
        };
        self.step(&loss)?;
        loss.to_scalar()
    }

    fn step(&mut self, loss: &Tensor) -> Result<()> {
        self.has_learned = true;
        self.optimiser.backward_step(loss)
    }
}

#[test]
fn the_game_rates_an_option_as_the_trainer_does() -> Result<()> {
    use rand::SeedableRng;

    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let network = &crate::ai::model::Model::shipped().networks(crate::ai::Role::Racer)[Head::Soldier];
    let trainee = Trainee::new(Head::Soldier, network, &mut dice)?;
    let mut random = |count: usize| (0..count).map(|_| dice.random_range(-1.0..1.0)).collect::<Vec<f32>>();
    let context = random(network.context.len());
    let option = random(network.option.len());
    let row = |values: &[f32]| Tensor::from_slice(values, (1, values.len()), &Device::Cpu);
    let shared = (row(&context)?.matmul(&trainee.context)? + trainee.bias.as_tensor())?;
    let trained: f32 = trainee.rate(&shared, &row(&option)?, 1)?.sum_all()?.to_scalar()?;
    assert!(trained != 0.0 && (trained - network.rate(network.prepare(&context), &option)).abs() < 1e-4);
    Ok(())
}
