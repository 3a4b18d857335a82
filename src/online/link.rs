//! Links to games online. What is secret in one follows its `#`, which a browser sends to no server.

use std::fmt;

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};

use crate::content::is_command;

const JOIN: &str = "join=";
const WATCH: &str = "watch=";
/// In letters and digits, of which each is worth nearly 6 bits.
const TOKEN_LENGTH: usize = 20;

/// For a game's id, an invitation or a key.
pub fn random_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), TOKEN_LENGTH)
}

/// The address of a server's site, which ends in `/`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Server(String);

impl Server {
    /// As it is typed: `http://` and the last `/` may be left out.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['#', '?']).next()?.trim_end_matches("index.html");
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let scheme = scheme.to_lowercase();
        let rest = rest.trim_end_matches('/');
        let is_an_address =
            !rest.is_empty() && !rest.chars().any(|letter| letter.is_whitespace() || is_command(letter));
        (is_an_address && ["http", "https"].contains(&&*scheme)).then(|| Self(format!("{scheme}://{rest}/")))
    }

    pub fn socket_address(&self) -> String {
        format!("{}play", self.0.replacen("http", "ws", 1))
    }

    /// Without its scheme, to be shown.
    pub fn name(&self) -> &str {
        self.0.split_once("://").map_or(&*self.0, |(_, rest)| rest).trim_end_matches('/')
    }
}

impl fmt::Display for Server {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLink {
    pub server: Server,
    pub game: String,
    /// `None` to watch.
    pub invitation: Option<String>,
}

impl GameLink {
    /// Whether it is meant for one, though it may be broken.
    pub fn is_meant_by(text: &str) -> bool {
        text.split_once('#').is_some_and(|(_, end)| end.starts_with(JOIN) || end.starts_with(WATCH))
    }

    /// As it is pasted, with any quotes, brackets or full stop round it.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_matches(|letter: char| !letter.is_alphanumeric());
        let (address, end) = text.split_once('#')?;
        let server = Server::parse(address)?;
        let token = |text: &str| Self::is_token(text).then(|| text.to_owned());
        if let Some(game) = end.strip_prefix(WATCH) {
            return Some(Self { server, game: token(game)?, invitation: None });
        }
        let (game, invitation) = end.strip_prefix(JOIN)?.split_once('.')?;
        Some(Self { server, game: token(game)?, invitation: Some(token(invitation)?) })
    }

    pub fn is_token(text: &str) -> bool {
        text.len() == TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }

    /// To another seat of the same game or, with `None`, to watch it.
    pub fn with(&self, invitation: Option<String>) -> Self {
        Self { invitation, ..self.clone() }
    }
}

impl fmt::Display for GameLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.invitation {
            Some(invitation) => write!(out, "{}#{JOIN}{}.{invitation}", self.server.0, self.game),
            None => write!(out, "{}#{WATCH}{}", self.server.0, self.game),
        }
    }
}

#[test]
fn a_link_reads_as_it_is_pasted_and_one_that_is_cut_short_does_not() {
    let server = Server::parse(" HTTPS://games.example/derelict/index.html ").unwrap();
    assert_eq!(server.socket_address(), "wss://games.example/derelict/play");
    assert_eq!(Server::parse("localhost:8080").unwrap().socket_address(), "ws://localhost:8080/play");
    assert_eq!([Server::parse("ftp://here"), Server::parse(""), Server::parse("two words")], [None, None, None]);
    let seat = GameLink { server, game: random_token(), invitation: Some(random_token()) };
    for link in [seat.with(None), seat] {
        let text = link.to_string();
        for pasted in [text.clone(), format!("<{text}>"), format!(" “{text}”.\r\n")] {
            assert_eq!(GameLink::parse(&pasted).as_ref(), Some(&link), "{pasted}");
        }
        let cut = &text[..text.len() - 1];
        assert!(GameLink::is_meant_by(cut) && GameLink::parse(cut).is_none());
    }
}
