//! Whole series between AIs, for the command line's reports. A series that is over has no secrets.

use std::sync::Arc;

use super::record::{CampaignSave, CareerSave, OperationSave};
use super::series::Series;
use crate::campaign::Campaign;
use crate::career::{Career, CareerOptions};
use crate::content::{CampaignRules, CareerRules, OperationPlan};
use crate::operation::Operation;
use crate::save::Seats;
use crate::seat::{Owner, Ruler};

pub struct Finished<T> {
    pub end: T,
    /// How many of the AIs' decisions and orders were refused. Any is a fault in the AI.
    pub refused_orders: usize,
}

fn finish<S: Series, T>(mut series: S, end: fn(S) -> T) -> Finished<T> {
    let refused_orders = series.play_out();
    Finished { end: end(series), refused_orders }
}

pub fn play_operation(plan: Arc<OperationPlan>, seed: u64, seats: Seats) -> Finished<Operation> {
    finish(OperationSave::start(plan, seed, seats), |record| record.operation)
}

pub fn play_career(rules: Arc<CareerRules>, options: CareerOptions, player: Owner) -> Finished<Career> {
    finish(CareerSave::start(rules, options, player, options.seed), |record| record.career)
}

pub fn play_campaign(rules: Arc<CampaignRules>, seed: u64, rulers: [Ruler; 4]) -> Finished<Campaign> {
    finish(CampaignSave::start(rules, seed, rulers), |record| record.campaign)
}
