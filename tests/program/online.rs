//! `serve`, `invite` and `engine LINK`, and games that outlast their servers.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::time::Duration;

use derelict::dev::crowd::Crowd;
use serde_json::{Value, json};

use crate::home::{ACTIVATE, BURN, Home, OPEN, STEP};
use crate::servers::Server;

const LONG_RACE: &str = "smash-and-grab --set rounds=200 --set defender_ratio=0";

pub fn serve(home: &Home) -> Server {
    Server::start(&home.path(""), "games.sqlite")
}

pub fn get(server: &Server, path: &str) -> String {
    let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

/// Two people in a race, playing as fast as they may.
pub fn racers(server: &Server, games: usize) -> Crowd {
    let mut crowd = Crowd::default();
    for link in (0..games).flat_map(|_game| server.links(LONG_RACE)) {
        crowd.join(&link);
    }
    crowd.set_pause(Some(Duration::from_millis(8)));
    crowd
}

pub fn play_some(crowd: &mut Crowd, orders: usize) {
    let wanted = crowd.waits.len() + orders;
    crowd.play_until(|crowd| crowd.waits.len() >= wanted);
}

#[test]
fn a_bot_plays_at_a_link_as_it_does_here_and_only_the_first_to_open_it_gets_the_seat() {
    let home = Home::new();
    let server = serve(&home);
    let made = server.invite("duel.toml");
    let link = made["links"]["team1"].as_str().unwrap();
    assert_eq!(made["watch"], format!("http://{}/#watch={}", server.address, made["game"].as_str().unwrap()));

    let here = home.feed("engine duel.toml", &[ACTIVATE, STEP]).json();
    let online = home.feed(&format!("engine {link}"), &[ACTIVATE, STEP]).json();
    let outline = |lines: &[Value]| {
        lines.iter().map(|line| json!([line["question"], line["view"]["figures"][0]["at"]])).collect::<Vec<_>>()
    };
    assert_eq!(outline(&online), outline(&here));
    Home::new().run(&format!("engine {link}")).assert_fails(1, "that seat is taken");

    let rest = home.feed(&format!("engine {link} --save end.json"), &["nonsense", ACTIVATE, OPEN, BURN]).json();
    let kinds: Vec<_> = rest.iter().map(|line| line["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["prompt", "refused", "refused", "prompt", "over"]);
    assert_eq!(rest[4]["winner"], "team1");
    assert_eq!(home.run("replay --verify end.json").code, 0);

    let secret = link.rsplit('.').next().unwrap();
    for file in ["games.sqlite", "games.sqlite-wal", "server.log"] {
        assert!(!String::from_utf8_lossy(&std::fs::read(home.path(file)).unwrap()).contains(secret), "{file}");
    }
}

#[test]
fn two_bots_play_a_team_against_the_aliens_to_the_end() {
    let home = Home::new();
    let server = serve(&home);
    let play = |link: String| {
        let mut bot =
            home.command(&format!("engine {link}")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = bot.stdin.take().unwrap();
        let mut last = Value::Null;
        for line in BufReader::new(bot.stdout.take().unwrap()).lines() {
            last = serde_json::from_str(&line.unwrap()).unwrap();
            match (last["type"].as_str().unwrap(), last["question"].as_str()) {
                ("prompt", Some("act")) => writeln!(input, r#"{{"order":"end"}}"#).unwrap(),
                ("prompt", _) => writeln!(input, r#"{{"ask":"orders"}}"#).unwrap(),
                ("orders", _) => writeln!(input, "{}", last["orders"][0]).unwrap(),
                (other, _) => assert_eq!(other, "over"),
            }
        }
        assert!(bot.wait().unwrap().success());
        [last["side"].clone(), last["winner"].clone()]
    };
    let ends = std::thread::scope(|scope| {
        let links = server.links("first-contact --seat defender=human --set rounds=3");
        let bots: Vec<_> = links.into_iter().map(|link| scope.spawn(|| play(link))).collect();
        bots.into_iter().map(|bot| bot.join().unwrap()).collect::<Vec<_>>()
    });
    assert!(
        ends.contains(&[json!("team1"), json!("defender")]) && ends.contains(&[json!("defender"), json!("defender")])
    );
}

#[test]
fn invite_gives_a_link_for_each_person_and_says_what_it_cannot_do() {
    let home = Home::new();
    let server = serve(&home);
    let seats = |arguments| {
        let mut seats: Vec<_> = server.invite(arguments)["links"].as_object().unwrap().keys().cloned().collect();
        seats.sort();
        seats
    };
    assert_eq!(seats("smash-and-grab --best-of 3 --clock 60"), ["team1", "team2"]);
    assert_eq!(seats("the-drifter --together 3"), ["team1", "team1-2", "team1-3"]);
    assert_eq!(seats("ash-town --seat faction2=hard"), ["faction1", "faction3", "faction4"]);
    let invite = |arguments| home.run(&format!("invite --server {} {arguments}", server.address));
    invite("duel.toml --seat team1=hard").assert_fails(1, "no seat for a person");
    invite("duel.toml --seat team2=human").assert_fails(1, "has no team2");
    invite("duel.toml --best-of 3").assert_fails(1, "between two teams");
    invite("duel.toml --set rounds=201").assert_fails(1, "at most 200 rounds");
    home.run(&format!("engine http://{}/#join=abc", server.address)).assert_fails(1, "not a whole link");
    home.run(&format!("serve --listen {}", server.address)).assert_fails(1, "cannot listen on");
    home.run("serve --listen 127.0.0.1:0 --site nowhere").assert_fails(1, "has no index.html");
    home.run("serve --listen 127.0.0.1:0 --database duel.toml").assert_fails(1, "cannot open the database");
    assert!(
        get(&server, "/health").ends_with("ok\n") && get(&server, "/metrics").contains("derelict_games_made_total 3")
    );
}

#[test]
fn no_order_is_lost_or_given_twice_when_the_server_is_killed_and_connections_are_cut() {
    let home = Home::new();
    let mut server = serve(&home);
    let mut crowd = racers(&server, 3);
    for kill in 0..6 {
        play_some(&mut crowd, 15);
        crowd.cut(kill);
        play_some(&mut crowd, 15);
        server.kill();
        server.start_again();
        crowd.send_to(&server.address);
    }
    assert_eq!(crowd.finish(&home.path("kept.json")), Ok(()));
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_and_holds_no_game_that_nobody_is_at() {
    let home = Home::new();
    let mut server = serve(&home);
    let mut crowd = racers(&server, 1);
    play_some(&mut crowd, 20);
    assert!(std::process::Command::new("kill").arg(server.process.id().to_string()).status().unwrap().success());
    assert!(server.process.wait().unwrap().success() && !home.path("games.sqlite-wal").exists());
    server.start_again();
    crowd.send_to(&server.address);
    play_some(&mut crowd, 20);
    assert!(get(&server, "/metrics").contains("derelict_games_open 1"));
    assert_eq!(crowd.finish(&home.path("kept.json")), Ok(()));
    drop(crowd);
    Crowd::default().play_until(|_crowd| get(&server, "/metrics").contains("derelict_games_open 0"));
}

#[cfg(target_os = "linux")]
#[test]
fn two_servers_share_a_game_on_postgres_and_one_goes_on_with_it_alone() {
    let home = Home::new();
    let postgres = crate::servers::Postgres::start();
    let mut first = Server::start(&home.path(""), &postgres.url());
    let second = Server::start(&home.path(""), &postgres.url());
    let mut crowd = Crowd::default();
    for game in [LONG_RACE, "smash-and-grab --set rounds=200"] {
        let links = first.links(game);
        crowd.join(&links[0]);
        crowd.join(&links[1].replace(&first.address, &second.address));
    }
    crowd.set_pause(Some(Duration::from_millis(8)));
    crowd.play_until(|crowd| crowd.orders().iter().all(|&orders| orders > 12));
    first.kill();
    crowd.send_to(&second.address);
    let before = crowd.orders();
    crowd.play_until(|crowd| crowd.orders()[0] > before[0] + 12);
    assert_eq!(crowd.finish(&home.path("kept.json")), Ok(()));
}
