//! A WebSocket that is never waited for. Its traffic goes on in a thread that all of them share.

use std::sync::LazyLock;

use futures_util::{SinkExt, StreamExt};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Duration, Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::{SILENCE, Waker};

const CONNECTING: Duration = Duration::from_secs(8);

static TRAFFIC: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a thread can be started")
});

pub enum Signal {
    Text(String),
    /// With the cause.
    Closed(String),
}

/// It closes when it is dropped.
pub struct Socket {
    outgoing: UnboundedSender<String>,
    incoming: UnboundedReceiver<Signal>,
}

impl Socket {
    pub fn open(address: String, wake: Waker) -> Self {
        let (outgoing, unsent) = unbounded_channel();
        let (arrivals, incoming) = unbounded_channel();
        let deliver = move |signal| {
            if arrivals.send(signal).is_ok() {
                wake();
            }
        };
        TRAFFIC.spawn(async move {
            let cause = carry(&address, unsent, &deliver).await.err();
            deliver(Signal::Closed(cause.map_or_else(|| "it hung up".into(), |cause| cause.to_string())));
        });
        Self { outgoing, incoming }
    }

    /// It waits for the socket to open. On one that has closed it is lost, and `receive` says so.
    pub fn send(&self, text: String) {
        drop(self.outgoing.send(text));
    }

    pub fn receive(&mut self) -> Option<Signal> {
        self.incoming.try_recv().ok()
    }
}

async fn carry(
    address: &str,
    mut unsent: UnboundedReceiver<String>,
    deliver: &impl Fn(Signal),
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let limits = WebSocketConfig::default().read_buffer_size(8 << 10).max_frame_size(Some(64 << 20));
    let connecting = tokio_tungstenite::connect_async_with_config(address, Some(limits), true);
    let (mut socket, _response) = timeout(CONNECTING, connecting).await??;
    let mut last_heard = Instant::now();
    loop {
        tokio::select! {
            biased;
            heard = timeout_at(last_heard + SILENCE, socket.next()) => {
                last_heard = Instant::now();
                match heard?.transpose()? {
                    Some(Message::Text(text)) => deliver(Signal::Text(text.as_str().into())),
                    Some(_) => {}
                    None => return Ok(()),
                }
            }
            text = unsent.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await?,
                None => return Ok(socket.close(None).await?),
            },
        }
    }
}
