//! A WebSocket in a browser, which is the page's own: see web/src/sockets.ts.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

use super::{SILENCE, Waker};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(address: &str, silence_ms: f64, wake: JsValue) -> u32;
    #[wasm_bindgen(js_name = sendOnSocket)]
    fn send_on_socket(socket: u32, text: &str);
    #[wasm_bindgen(js_name = takeFromSocket)]
    fn take_from_socket(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = whySocketClosed)]
    fn why_socket_closed(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(socket: u32);
}

pub enum Signal {
    Text(String),
    /// With the cause.
    Closed(String),
}

/// It closes when it is dropped.
pub struct Socket(u32);

impl Socket {
    pub fn open(address: String, wake: Waker) -> Self {
        let wake = Closure::<dyn Fn()>::new(move || wake()).into_js_value();
        Self(open_socket(&address, SILENCE.as_millis() as f64, wake))
    }

    /// It waits for the socket to open. On one that has closed it is lost, and `receive` says so.
    pub fn send(&self, text: String) {
        send_on_socket(self.0, &text);
    }

    pub fn receive(&mut self) -> Option<Signal> {
        take_from_socket(self.0).map(Signal::Text).or_else(|| why_socket_closed(self.0).map(Signal::Closed))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}
