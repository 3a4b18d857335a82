//! Slow work as plain data, so that it can go to a thread or to a browser's worker.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// What a worker knows it by.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(self) -> Self::Output;
}
