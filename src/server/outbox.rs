//! What is waiting to be sent on one connection. It has a limit, so a client that never reads holds up nothing.

use std::sync::Arc;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::online::{Notice, to_text};

/// In bytes. One message may be larger, if nothing else is waiting.
const MOST_WAITING: usize = 8 << 20;

pub const NEVER_READS: &str = "never_reads";

pub fn count_refusal(cause: &'static str) {
    metrics::counter!("derelict_refusals_total", "cause" => cause).increment(1);
}

pub struct Letter {
    pub text: String,
    _room: OwnedSemaphorePermit,
}

/// Its connection ends once it has been dropped, and all in it has been sent.
pub struct Outbox {
    letters: UnboundedSender<Letter>,
    room: Arc<Semaphore>,
}

impl Outbox {
    pub fn new() -> (Self, UnboundedReceiver<Letter>) {
        let (letters, receiver) = unbounded_channel();
        (Self { letters, room: Arc::new(Semaphore::new(MOST_WAITING)) }, receiver)
    }

    /// False if it is full, or its connection has ended.
    pub fn post(&self, notice: &Notice) -> bool {
        if let Notice::Goodbye(trouble) = notice {
            count_refusal(trouble.into());
        }
        let text = to_text(notice);
        let Ok(room) = self.room.clone().try_acquire_many_owned(text.len().min(MOST_WAITING) as u32) else {
            count_refusal(NEVER_READS);
            return false;
        };
        self.letters.send(Letter { text, _room: room }).is_ok()
    }
}

#[test]
fn it_fills_up_while_nothing_is_read() {
    let (outbox, mut letters) = Outbox::new();
    let large = Notice::Goodbye(crate::online::Trouble::Unreadable("x".repeat(1 << 20)));
    assert_eq!((0..20).take_while(|_letter| outbox.post(&large)).count(), 7);
    drop(letters.try_recv());
    assert!(outbox.post(&large));
}
