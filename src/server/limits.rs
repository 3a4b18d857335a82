//! What one address may ask of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::online::{ACTS_A_SECOND, Trouble};

const MOST_CONNECTIONS: usize = 100;
const CONNECTIONS: Quota = Quota::per_second(count(10)).allow_burst(count(200));
const GAMES: Quota = Quota::per_minute(count(1)).allow_burst(count(30));
/// A name or an id that the server has not met before stays in its memory.
const NEW_NAMES: Quota = Quota::per_hour(count(20_000));

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).unwrap()
}

/// Who has connected. `None` for the server's own machine, which has no limits of this kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caller(Option<IpAddr>);

impl Caller {
    /// Only a proxy on this machine is believed, and of its header only the last address, which it added itself.
    pub fn of(peer: IpAddr, headers: &HeaderMap) -> Self {
        let forwarded = headers.get_all("x-forwarded-for").iter().next_back().and_then(|list| list.to_str().ok());
        let forwarded = forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
        let address = if peer.to_canonical().is_loopback() { forwarded } else { Some(peer) };
        Self(address.map(|address| match address.to_canonical() {
            // A household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

pub struct Limits {
    connected: Arc<Mutex<HashMap<IpAddr, usize>>>,
    connections: DefaultKeyedRateLimiter<IpAddr>,
    games: DefaultKeyedRateLimiter<IpAddr>,
    names: DefaultKeyedRateLimiter<IpAddr>,
}

/// One connection's share, until it is dropped.
pub struct Allowance {
    caller: Caller,
    connected: Arc<Mutex<HashMap<IpAddr, usize>>>,
    acts: DefaultDirectRateLimiter,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connected: Arc::default(),
            connections: RateLimiter::keyed(CONNECTIONS),
            games: RateLimiter::keyed(GAMES),
            names: RateLimiter::keyed(NEW_NAMES),
        }
    }
}

impl Limits {
    pub fn admit(&self, caller: Caller) -> Result<Allowance, Trouble> {
        if let Some(address) = caller.0 {
            self.connections.check_key(&address).map_err(|_| Trouble::TooFast)?;
            self.count_names(caller, 1)?;
            let mut connected = self.connected.lock().unwrap_or_else(PoisonError::into_inner);
            let open = connected.entry(address).or_default();
            if *open == MOST_CONNECTIONS {
                return Err(Trouble::TooManyConnections);
            }
            *open += 1;
        }
        let acts = RateLimiter::direct(Quota::per_second(count(ACTS_A_SECOND)).allow_burst(count(2 * ACTS_A_SECOND)));
        Ok(Allowance { caller, connected: self.connected.clone(), acts })
    }

    pub fn count_game(&self, caller: Caller) -> Result<(), Trouble> {
        let is_over = caller.0.is_some_and(|address| self.games.check_key(&address).is_err());
        if is_over { Err(Trouble::TooManyGames) } else { Ok(()) }
    }

    /// They are counted after they have been read, so all that is left is spent on a message with too many.
    pub fn count_names(&self, caller: Caller, names: usize) -> Result<(), Trouble> {
        let is_over = caller.0.is_some_and(|address| (0..names).any(|_name| self.names.check_key(&address).is_err()));
        if is_over { Err(Trouble::TooFast) } else { Ok(()) }
    }

    pub fn forget_the_quiet(&self) {
        for limiter in [&self.connections, &self.games, &self.names] {
            limiter.retain_recent();
        }
    }
}

impl Allowance {
    pub fn count_act(&self) -> Result<(), Trouble> {
        self.acts.check().map_err(|_| Trouble::TooFast)
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        let Some(address) = self.caller.0 else { return };
        let mut connected = self.connected.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(open) = connected.get_mut(&address) {
            *open -= 1;
            if *open == 0 {
                connected.remove(&address);
            }
        }
    }
}

#[test]
fn an_address_has_its_own_limits_and_cannot_pass_for_another() {
    let caller = |peer: &str, forwarded: &str| {
        let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
        Caller::of(peer.parse().unwrap(), &headers)
    };
    let stranger = caller("192.0.2.1", "192.0.2.9");
    assert_eq!(stranger, caller("127.0.0.1", "192.0.2.9, 192.0.2.1"));
    assert_eq!(caller("2001:db8::1", ""), caller("2001:db8::2", ""));
    let neighbour = caller("192.0.2.2", "");

    let limits = Limits::default();
    let mut open: Vec<_> = (0..MOST_CONNECTIONS).map(|_| limits.admit(stranger).unwrap()).collect();
    assert_eq!(limits.admit(stranger).err(), Some(Trouble::TooManyConnections));
    open.pop();
    assert!(limits.admit(stranger).is_ok());
    assert_eq!((0..40).take_while(|_game| limits.count_game(stranger).is_ok()).count(), 30);
    assert_eq!(limits.count_names(stranger, 30_000), Err(Trouble::TooFast));
    assert!(limits.admit(neighbour).is_ok() && limits.count_game(neighbour).is_ok());
}
