//! Whatever a client sends gets a clear refusal, and another game goes on meanwhile.

use std::net::TcpStream;
use std::time::Duration;

use derelict::dev::crowd::VERSION;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use crate::home::Home;
use crate::online::{get, play_some, racers, serve};
use crate::servers::Server;

struct Client(WebSocket<TcpStream>);

impl Client {
    fn saying(server: &Server, first: impl ToString) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        let mut client = Self(client(format!("ws://{}/play", server.address), stream).unwrap().0);
        client.send(first);
        client
    }

    fn at(server: &Server, link: &str, key: &str) -> Self {
        let (game, invitation) = link.split_once("#join=").unwrap().1.split_once('.').unwrap();
        let pass = json!({ "game": game, "claim": { "invitation": invitation, "key": key } });
        Self::saying(server, json!({ "version": VERSION, "wish": { "Join": pass } }))
    }

    /// The server may hang up before it has all been sent.
    fn send(&mut self, message: impl ToString) {
        drop(self.0.send(Message::text(message.to_string())));
    }

    /// The first that is at this place in a message, and not empty.
    fn next(&mut self, pointer: &str) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if let Some(found) = message.pointer(pointer).filter(|found| !found.is_null()) {
                return found.clone();
            }
        }
    }

    fn goodbye(mut self) -> Value {
        self.next("/Goodbye")
    }

    fn answer_to(&mut self, number: u64, deed: Value) -> Value {
        self.send(json!({ "number": number, "turn": 0, "deed": deed }));
        self.next("/News/answers/0")
    }
}

fn say(text: &str) -> Value {
    json!({ "Say": { "to": null, "text": text } })
}

#[test]
fn each_is_refused_with_its_cause_and_harms_no_other_game() {
    let home = Home::new();
    let server = serve(&home);
    let mut others = racers(&server, 1);
    play_some(&mut others, 5);
    let link = &server.links("duel.toml")[0];
    let seated = || Client::at(&server, link, "key");

    assert_eq!(
        Client::saying(&server, json!({ "version": "0.1", "wish": 7 })).goodbye(),
        json!({ "OtherVersion": VERSION })
    );
    assert!(Client::saying(&server, "hello").goodbye()["Unreadable"].is_string());
    assert!(Client::saying(&server, "[".repeat(100_000)).goodbye()["Unreadable"].is_string());
    assert_eq!(Client::saying(&server, " ".repeat(5 << 20)).goodbye(), json!({ "TooLarge": 4 << 20 }));
    assert_eq!(Client::at(&server, &format!("{link}x"), "key").goodbye(), "WrongLink");
    assert_eq!(Client::at(&server, &format!("#join={}.x", "a".repeat(20)), "key").goodbye(), "NoSuchGame");
    assert_eq!(Client::at(&server, "#join='; DROP TABLE games --.x", "key").goodbye(), "NoSuchGame");

    let mut first = seated();
    assert_eq!(first.answer_to(1, json!({ "Name": "<b>'; --{$x}" })), json!({ "Ok": null }));
    assert_eq!(first.answer_to(1, say("again")), json!({ "Err": "Repeated" }));
    assert_eq!(first.answer_to(2, say("\u{1b}[2J")), json!({ "Err": "BadText" }));
    assert_eq!(first.answer_to(2, say(&"a".repeat(301))), json!({ "Err": "BadText" }));
    assert_eq!(Client::at(&server, link, "another key").goodbye(), "SeatTaken");
    let mut second = seated();
    assert_eq!(second.next("/News/gathering/people/0/name"), "<b>'; --{$x}");
    assert_eq!(first.goodbye(), "Replaced");
    second.send(json!({ "number": 2, "turn": 0, "deed": say(&"a".repeat(70_000)) }));
    assert_eq!(second.goodbye(), json!({ "TooLarge": 64 << 10 }));

    let mut flood = seated();
    for _act in 0..20_000 {
        flood.send(json!({ "number": 1, "turn": 0, "deed": "Back" }));
    }
    assert_eq!(flood.goodbye(), "TooFast");
    play_some(&mut others, 5);
    assert_eq!(others.finish(&home.path("kept.json")), Ok(()));
}

#[test]
fn a_client_that_never_reads_is_let_go() {
    let home = Home::new();
    let server = serve(&home);
    let mut others = racers(&server, 1);
    let mut deaf = Client::at(&server, &server.links("ash-town")[0], "key");
    for (number, deed) in [(1, json!({ "Ready": true })), (2, json!("Begin"))] {
        assert_eq!(deaf.answer_to(number, deed), json!({ "Ok": null }));
    }
    // Each of these is answered with the whole town.
    for _act in 0..300 {
        deaf.send(json!({ "number": 3, "turn": 0, "deed": { "Play": "Leave" } }));
        others.play_for(Duration::from_millis(6));
    }
    others.set_pause(Some(Duration::from_millis(100)));
    others.play_until(|_others| get(&server, "/metrics").contains("never_reads"));
    play_some(&mut others, 5);
    assert_eq!(others.finish(&home.path("kept.json")), Ok(()));
}
