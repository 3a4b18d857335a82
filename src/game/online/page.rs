//! What a browser does online in place of the installed game: see `platform.rs`.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Phase;
use crate::game::ui::{El, chip};
use crate::online::Server;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> String;
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(link: &str) -> bool;
    #[wasm_bindgen(js_name = mayAskToNotify)]
    fn may_ask_to_notify() -> bool;
    #[wasm_bindgen(js_name = askToNotify)]
    fn ask_to_notify();
    #[wasm_bindgen(js_name = wordTurn)]
    fn word_turn(words: &str);
}

/// A page cannot listen for others.
#[derive(Resource, Default)]
pub struct Hosting;

impl Hosting {
    pub const IS_POSSIBLE: bool = false;

    pub fn server(&self) -> Option<&Server> {
        None
    }

    pub fn lacks_a_site(&self) -> bool {
        false
    }

    pub fn start(&mut self) -> Result<Server, String> {
        Err(say!(browser_cannot_host))
    }
}

/// The one that served the page, if it is one.
pub fn usual_server() -> Option<Server> {
    Server::parse(&site_address())
}

/// Whether it is on the clipboard. If not, the page shows it to be copied by hand.
pub fn copy(text: String, _world: &mut World) -> bool {
    copy_link(&text)
}

#[derive(Message, Clone, PartialEq)]
struct AskToNotify;

pub fn offer_to_notify() -> Option<El> {
    may_ask_to_notify().then(|| chip(say!(browser_notify_me), AskToNotify))
}

pub fn plugin(app: &mut App) {
    let ask = |mut asks: MessageReader<AskToNotify>| {
        if asks.read().count() > 0 {
            ask_to_notify();
        }
    };
    app.add_message::<AskToNotify>().add_systems(Update, ask.in_set(Phase::Act));
    app.add_systems(Startup, || word_turn(&say!(online_your_turn)));
}

/// A hidden tab draws no frames, so the page reads the turn from the socket itself.
pub fn show_turn(_is_awaited: In<Option<bool>>) {}
