//! One client's WebSocket: its hello, and then its acts one way and its letters the other.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use tokio::task::block_in_place;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use super::hub::Hub;
use super::limits::{Allowance, Caller};
use super::outbox::{NEVER_READS, Outbox, count_refusal};
use super::room::Visit;
use crate::content::names_made;
use crate::online::{LARGEST_HELLO, Notice, PULSE, Pass, SILENCE, Trouble, Wish, read_act, read_hello, to_text};

/// A socket's buffers keep the size of the largest frame that they have held, so frames are kept small.
const FRAME: usize = 2040;
/// For a hello to come, and for each frame to be taken.
const GREETING: Duration = Duration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(10);
const PARTING: Duration = Duration::from_secs(2);

type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// Why a connection ends.
enum End {
    /// There is nothing to say, or nobody to hear it.
    Quietly,
    With(Trouble),
}

impl From<Trouble> for End {
    fn from(trouble: Trouble) -> Self {
        Self::With(trouble)
    }
}

pub async fn serve(hub: Arc<Hub>, caller: Caller, upgrade: OnUpgrade) {
    let Ok(stream) = upgrade.await else { return };
    let sizes = WebSocketConfig::default().read_buffer_size(1 << 10).write_buffer_size(0);
    let sizes = sizes.max_message_size(Some(LARGEST_HELLO)).max_frame_size(Some(LARGEST_HELLO));
    let mut socket = Socket::from_raw_socket(TokioIo::new(stream), Role::Server, Some(sizes)).await;
    let open = metrics::gauge!("derelict_connections");
    open.increment(1);
    if let Err(End::With(trouble)) = converse(&hub, caller, &mut socket).await {
        count_refusal((&trouble).into());
        drop(send(&mut socket, to_text(&Notice::Goodbye(trouble))).await);
    }
    drop(timeout(PARTING, part(socket)).await);
    open.decrement(1);
}

/// A socket that is closed with something unread in it is reset, and its last words may be lost.
async fn part(mut socket: Socket) -> Result<u64, Error> {
    socket.close(None).await?;
    tokio::io::AsyncWriteExt::shutdown(socket.get_mut()).await?;
    Ok(tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await?)
}

async fn converse(hub: &Arc<Hub>, caller: Caller, socket: &mut Socket) -> Result<(), End> {
    let allowance = hub.limits.admit(caller)?;
    let first = timeout(GREETING, socket.next()).await.map_err(|_| End::Quietly)?;
    let text = text_of(first)?.ok_or(End::Quietly)?;
    let known = names_made();
    let wish = block_in_place(|| read_hello(&text));
    hub.limits.count_names(caller, names_made() - known)?;
    drop(text);
    match wish? {
        Wish::Create(plan) => {
            hub.limits.count_game(caller)?;
            let created = Box::pin(hub.create(*plan)).await?;
            send(socket, to_text(&Notice::Created(created))).await
        }
        Wish::Join(pass) => attend(hub, caller, &allowance, socket, pass, true).await,
        Wish::Peek(pass) => attend(hub, caller, &allowance, socket, pass, false).await,
    }
}

/// `None` for a frame of the protocol's own.
fn text_of(received: Option<Result<Message, Error>>) -> Result<Option<String>, End> {
    match received {
        Some(Ok(Message::Text(text))) => Ok(Some(text.as_str().into())),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_)) | Err(Error::Utf8(_))) => Err(Trouble::Unreadable("it is not text".into()).into()),
        Some(Err(Error::Capacity(_))) => Err(Trouble::TooLarge(LARGEST_HELLO).into()),
        _ => Err(End::Quietly),
    }
}

async fn attend(
    hub: &Arc<Hub>,
    caller: Caller,
    allowance: &Allowance,
    socket: &mut Socket,
    pass: Pass,
    stays: bool,
) -> Result<(), End> {
    let (outbox, mut letters) = Outbox::new();
    let guest = hub.new_guest();
    let room = hub.enter(&pass.game, Visit::Arrive { guest, claim: pass.claim, outbox, stays })?;
    let mut pulse = interval_at(Instant::now() + PULSE, PULSE);
    let mut last_heard = Instant::now();
    let traffic = async {
        loop {
            tokio::select! {
                biased;
                letter = letters.recv() => send(socket, letter.ok_or(End::Quietly)?.text).await?,
                received = socket.next() => {
                    last_heard = Instant::now();
                    allowance.count_act()?;
                    let Some(text) = text_of(received)? else { continue };
                    let known = names_made();
                    let act = read_act(&text);
                    hub.limits.count_names(caller, names_made() - known)?;
                    room.send(Visit::Act(guest, Box::new(act?))).await.map_err(|_| End::Quietly)?;
                }
                _beat = pulse.tick() => {
                    if last_heard.elapsed() > SILENCE {
                        return Ok(());
                    }
                    send(socket, to_text(&Notice::Pulse)).await?;
                    send_frame(socket, Message::Ping(Bytes::new())).await?;
                }
            }
        }
    };
    let end = traffic.await;
    drop(room.send(Visit::Leave(guest)).await);
    end
}

async fn send(socket: &mut Socket, text: String) -> Result<(), End> {
    let mut rest = Bytes::from(text);
    let mut kind = Data::Text;
    while !rest.is_empty() {
        let part = rest.split_to(FRAME.min(rest.len()));
        send_frame(socket, Message::Frame(Frame::message(part, OpCode::Data(kind), rest.is_empty()))).await?;
        kind = Data::Continue;
    }
    Ok(())
}

async fn send_frame(socket: &mut Socket, frame: Message) -> Result<(), End> {
    match timeout(PATIENCE, socket.send(frame)).await {
        Ok(sent) => sent.map_err(|_| End::Quietly),
        Err(_) => {
            count_refusal(NEVER_READS);
            Err(End::Quietly)
        }
    }
}
