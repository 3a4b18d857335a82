//! The server against its targets, on loopback. Its clients run on the same machine.
//!
//! `cargo bench --no-default-features --bench online [-- PART]`, with at least 11,000 open files allowed.

#[path = "../tests/program/servers.rs"]
mod servers;
mod support;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use derelict::dev::crowd::Crowd;
use servers::Server;
use support::{Home, Table};

/// Two people, and no AI to wait for.
const RACE: &str = "smash-and-grab --set rounds=200 --set defender_ratio=0";
const GAMES: usize = 1000;

fn serve(home: &Home) -> Server {
    Server::start(&home.path(""), "games.sqlite")
}

/// In waves, as a listener's queue is short.
fn join(crowd: &mut Crowd, links: &[String]) {
    for wave in links.chunks(100) {
        for link in wave {
            crowd.join(link);
        }
        crowd.play_until(Crowd::is_settled);
    }
}

fn crowd_at(server: &Server, game: &str, games: usize) -> Crowd {
    let mut crowd = Crowd::default();
    join(&mut crowd, &(0..games).flat_map(|_game| server.links(game)).collect::<Vec<_>>());
    crowd
}

struct Spell {
    orders_a_second: f64,
    median_ms: f64,
    p99_ms: f64,
}

fn spell_of(mut waits: Vec<Duration>, seconds: f64) -> Spell {
    waits.sort();
    let ms = |share: f64| waits[(share * waits.len() as f64) as usize].as_secs_f64() * 1000.0;
    Spell { orders_a_second: waits.len() as f64 / seconds, median_ms: ms(0.5), p99_ms: ms(0.99) }
}

fn play(crowd: &mut Crowd, pause_ms: u64, seconds: u64) -> Spell {
    crowd.set_pause(Some(Duration::from_millis(pause_ms)));
    crowd.play_for(Duration::from_secs(1));
    crowd.waits.clear();
    crowd.play_for(Duration::from_secs(seconds));
    let waits = std::mem::take(&mut crowd.waits);
    crowd.set_pause(None);
    crowd.play_until(Crowd::is_settled);
    spell_of(waits, seconds as f64)
}

/// In MB.
fn memory(server: &Server) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).expect("this is Linux");
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("it has a size");
    kilobytes.trim_end_matches("kB").trim().parse::<f64>().expect("it is a number") / 1000.0
}

fn orders(table: &mut Table) {
    let home = Home::new();
    let server = serve(&home);
    let mut crowd = crowd_at(&server, RACE, GAMES);
    let steady = play(&mut crowd, 450, 15);
    table.at_least("orders a second over 1,000 games", steady.orders_a_second, 2000.0);
    table.at_most("ms for 99% of them", steady.p99_ms, 50.0);
    table.note("orders a second when they hardly pause", play(&mut crowd, 20, 5).orders_a_second);
}

/// The median ms of an order of each. They play at the same time, as the disk's speed wanders.
fn side_by_side(one: &mut Crowd, other: &mut Crowd) -> [f64; 2] {
    std::thread::scope(|scope| {
        let first = scope.spawn(|| play(one, 20, 5).median_ms);
        let second = play(other, 20, 5).median_ms;
        [first.join().expect("it plays"), second]
    })
}

/// A tenth more is allowed for noise.
fn growth(table: &mut Table) {
    let homes = [Home::new(), Home::new()];
    let [small, large] = homes.each_ref().map(serve);
    drop(crowd_at(&small, RACE, 100));
    drop(crowd_at(&large, RACE, 1000));
    std::thread::sleep(Duration::from_secs(3));
    let [few, many] = side_by_side(&mut crowd_at(&small, RACE, 1), &mut crowd_at(&large, RACE, 1));
    table.note("ms an order, with 100 games stored", few);
    table.at_most("ms an order, with 1,000", many, 1.1 * few);

    let after = |orders| {
        let mut crowd = crowd_at(&small, RACE, 1);
        crowd.set_pause(Some(Duration::from_millis(3)));
        crowd.play_until(|crowd| crowd.waits.len() >= orders);
        crowd
    };
    let [early, late] = {
        let mut long = after(2850);
        side_by_side(&mut after(150), &mut long)
    };
    table.note("ms for about the 300th order of a game", early);
    table.at_most("ms for about the 3,000th", late, 1.1 * early);
}

/// Each game's first order after a long silence, over ten seconds.
fn wake(crowd: &mut Crowd) -> f64 {
    crowd.set_pause(Some(Duration::from_secs(10)));
    crowd.play_for(Duration::from_secs(15));
    spell_of(std::mem::take(&mut crowd.waits), 1.0).p99_ms
}

fn idle(table: &mut Table) {
    for (games, watchers) in [(1000, 8), (5000, 0)] {
        let home = Home::new();
        let server = serve(&home);
        let made: Vec<_> = (0..games).map(|_game| server.invite(RACE)).collect();
        let text = |link: &serde_json::Value| link.as_str().expect("it is a link").to_owned();
        let seats = made.iter().flat_map(|made| [&made["links"]["team1"], &made["links"]["team2"]]);
        let watching = made.iter().flat_map(|made| std::iter::repeat_n(&made["watch"], watchers));
        let mut crowd = Crowd::default();
        join(&mut crowd, &seats.chain(watching).map(text).collect::<Vec<_>>());
        crowd.play_for(Duration::from_secs(15));
        table.at_most(&format!("MB for {} idle connections, at {games} battles", crowd.size()), memory(&server), 300.0);
        table.note("ms for 99% of the orders that wake them", wake(&mut crowd));
    }
}

/// The people against `expert` end their turns at once, so it is always thinking.
fn thinking(table: &mut Table) {
    let home = Home::new();
    let server = serve(&home);
    let mut rivals = crowd_at(
        &server,
        "four-claims --seat team2=expert --seat team3=expert --seat team4=expert --seat defender=expert",
        10,
    );
    let mut crowd = crowd_at(&server, RACE, 1);
    rivals.set_pause(Some(Duration::from_millis(5)));
    let spell = std::thread::scope(|scope| {
        scope.spawn(|| rivals.play_for(Duration::from_secs(17)));
        play(&mut crowd, 10, 15)
    });
    table.at_most("ms for 99% of a person's orders, while `expert` thinks in ten other games", spell.p99_ms, 100.0);
}

fn kills(table: &mut Table) {
    let home = Home::new();
    let mut server = serve(&home);
    let mut crowd = crowd_at(&server, RACE, 10);
    join(&mut crowd, &(0..10).flat_map(|_game| server.links("smash-and-grab --set rounds=200")).collect::<Vec<_>>());
    crowd.set_pause(Some(Duration::from_millis(8)));
    for _kill in 0..100 {
        let wanted = crowd.waits.len() + rand::random_range(20..100);
        crowd.play_until(|crowd| crowd.waits.len() >= wanted - 10);
        for _cut in 0..3 {
            crowd.cut(rand::random_range(0..crowd.size()));
        }
        crowd.play_until(|crowd| crowd.waits.len() >= wanted);
        server.kill();
        server.start_again();
        crowd.send_to(&server.address);
    }
    table.note("orders in 20 games, through 100 kills and 300 cuts", crowd.waits.len() as f64);
    let checked = crowd.finish(&home.path("kept.json")).inspect_err(|fault| println!("{fault}"));
    table.at_most("runs in which an order was lost or repeated, or a replay differs", f64::from(checked.is_err()), 0.0);
}

#[cfg(target_os = "linux")]
fn failover(table: &mut Table) {
    let home = Home::new();
    let postgres = servers::Postgres::start();
    let mut first = Server::start(&home.path(""), &postgres.url());
    let second = Server::start(&home.path(""), &postgres.url());
    let mut crowd = crowd_at(&first, RACE, 100);
    let steady = play(&mut crowd, 50, 5);
    table.note("orders a second over 100 games, on PostgreSQL", steady.orders_a_second);
    table.note("ms for 99% of them", steady.p99_ms);
    crowd.set_pause(Some(Duration::from_millis(50)));
    crowd.play_for(Duration::from_secs(1));
    first.kill();
    let killed = Instant::now();
    crowd.send_to(&second.address);
    let by_game = |crowd: &Crowd| crowd.orders().chunks(2).map(|seats| seats.iter().sum()).collect::<Vec<usize>>();
    let before = by_game(&crowd);
    crowd.play_until(|crowd| by_game(crowd).iter().zip(&before).all(|(now, before)| *now > before + 1));
    table.at_most(
        "s until all 100 go on at a second server, once the first is killed",
        killed.elapsed().as_secs_f64(),
        5.0,
    );
    crowd.finish(&home.path("kept.json")).expect("no order is lost");
}

fn main() -> ExitCode {
    type Part = (&'static str, fn(&mut Table));
    let parts: &[Part] = &[
        ("orders", orders),
        ("growth", growth),
        ("idle", idle),
        ("thinking", thinking),
        ("kills", kills),
        #[cfg(target_os = "linux")]
        ("failover", failover),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let mut table = Table::default();
    for (_, part) in parts.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name)) {
        part(&mut table);
    }
    table.finish()
}
