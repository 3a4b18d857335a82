//! A carrier as unkind as a network: every message goes as JSON, and comes some frames later.

use std::collections::VecDeque;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::connection::Carrier;
use crate::seat::{Request, Update};

/// Each way, in frames.
const DELAY: usize = 2;

#[derive(Default)]
pub struct Delayed {
    requests: VecDeque<String>,
    updates: VecDeque<String>,
}

/// Takes in this frame's traffic, and gives out that of an earlier one.
fn pass<T: Serialize + DeserializeOwned + Default>(on_the_way: &mut VecDeque<String>, traffic: &T) -> T {
    on_the_way.push_back(serde_json::to_string(traffic).unwrap());
    if on_the_way.len() <= DELAY {
        return T::default();
    }
    serde_json::from_str(&on_the_way.pop_front().unwrap()).unwrap()
}

impl Carrier for Delayed {
    fn carry_requests(&mut self, requests: Vec<Request>) -> Vec<Request> {
        pass(&mut self.requests, &requests)
    }

    fn carry_update(&mut self, update: Option<Update>) -> Option<Update> {
        pass(&mut self.updates, &update)
    }
}
