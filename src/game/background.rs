//! Running a job while frames keep coming: on another thread or, in a browser, in a worker.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::play::Job;

/// At most one job, from its start until its result is taken.
pub struct Background<J: Job>(Option<Task<J::Output>>);

impl<J: Job> Default for Background<J> {
    fn default() -> Self {
        Self(None)
    }
}

impl<J: Job> Background<J> {
    pub fn of(job: J) -> Self {
        Self(Some(AsyncComputeTaskPool::get().spawn(run(job))))
    }

    pub fn is_working(&self) -> bool {
        self.0.is_some()
    }

    /// Once, when it is ready.
    pub fn take(&mut self) -> Option<J::Output> {
        let output = check_ready(self.0.as_mut()?)?;
        self.0 = None;
        Some(output)
    }
}

#[cfg(not(target_family = "wasm"))]
async fn run<J: Job>(job: J) -> J::Output {
    job.run()
}

/// A worker that fails stops the page with a message, and never answers.
#[cfg(target_family = "wasm")]
async fn run<J: Job>(job: J) -> J::Output {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./workers.js")]
    extern "C" {
        #[wasm_bindgen(js_name = handOff)]
        async fn hand_off(name: &str, job: &str) -> wasm_bindgen::JsValue;
    }
    let sent = serde_json::to_string(&job).expect("every key of a job is text");
    let answer = hand_off(J::NAME, &sent).await.as_string().unwrap_or_default();
    serde_json::from_str(&answer).expect("a worker runs the same build")
}
