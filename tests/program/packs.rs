//! `pack` and `install`, with packs from friends and from strangers.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::home::{END, Home};
use super::operations::LEVEL;

const MANIFEST: (&str, &[u8]) = ("pack.toml", b"name = 'Deep Cuts'\nversion = 1.0");
const ONE: (&str, &[u8]) = ("one.toml", LEVEL.as_bytes());
const PICTURE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="4" cx="4" cy="4"/></svg>"#;

fn zipped(files: &[(&str, &[u8])], more: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    more(&mut zip);
    zip.finish().unwrap().into_inner()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    zipped(files, |_| {})
}

/// Every file and folder, with what each file holds.
fn everything(home: &Home) -> Vec<(String, Option<Vec<u8>>)> {
    let entries = walkdir::WalkDir::new(home.path("")).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.map(|entry| (entry.path().display().to_string(), std::fs::read(entry.path()).ok())).collect()
}

fn designer() -> Home {
    let home = Home::new();
    home.write("mine/pack.toml", MANIFEST.1);
    home.write(
        "mine/decks/one.toml",
        format!("{LEVEL}kinds.imp = {{ points = 9, toughness = 5, picture = 'art/imp.svg' }}"),
    );
    home.write("mine/decks/art/imp.svg", PICTURE);
    home.write(
        "mine/stories/tale.toml",
        "mission = [{ id = 'a', level = '../decks/one.toml', won = 'b' }, { id = 'b', level = 'one' }]",
    );
    home.write("mine/town.toml", home.run("campaign template").out);
    home
}

#[test]
fn a_folder_is_packed_installed_elsewhere_and_played_and_a_save_outlives_it() {
    let designer = designer();
    let player = Home::new();
    for private in ["mine/.git/config.toml", "mine/keys.env"] {
        designer.write(private, "secret");
    }
    assert_eq!(
        designer.run("pack mine --out x.derelict").out,
        "x.derelict: ok: Deep Cuts 1.0: 1 level, 1 operation, 1 campaign\n"
    );
    player.write("cuts.derelict", std::fs::read(designer.path("x.derelict")).unwrap());
    assert!(player.run("install cuts.derelict").out.contains("\n  cuts/one\n"));
    assert!(everything(&player).iter().all(|(_, bytes)| bytes.as_deref() != Some(b"secret")));
    let listed = player.run("levels");
    assert!(
        listed.out.lines().filter(|line| line.starts_with("cuts/")).count() == 1 && listed.err.is_empty(),
        "{listed:?}"
    );
    for check in ["check CUTS/one", "operation check cuts/tale", "campaign check cuts/town"] {
        let run = player.run(check);
        assert!(run.code == 0 && run.err.is_empty(), "{run:?}");
    }
    player.feed("engine cuts/one --save game.json", &[END]).json();
    std::fs::remove_dir_all(player.path("packs/cuts")).unwrap();
    assert!(
        player.run("replay game.json --verify").code == 0 && player.read("game.json").contains(r#""picture":"iVBOR"#)
    );
}

#[test]
fn a_faulty_folder_is_not_packed_and_no_other_file_is_replaced() {
    let home = designer();
    home.write("notes.derelict", "mine");
    home.run("pack mine --out notes.derelict").assert_fails(1, "it is not a pack");
    home.run("pack mine --out duel.toml").assert_fails(2, ".derelict");
    home.run("pack mine/decks --out x.derelict").assert_fails(1, "no pack.toml");
    home.write("mine/bad.toml", "mission = { id = 'a', level = '../duel.toml' }");
    home.run("pack mine --out x.derelict")
        .assert_fails(1, "mine/bad.toml:1:31: error: the level `../duel.toml` is outside");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(home.path("duel.toml"), home.path("mine/link.toml")).unwrap();
        home.run("pack mine --out x.derelict").assert_fails(1, "`link.toml` is a link");
    }
    assert!(!home.path("x.derelict").exists() && home.read("notes.derelict") == "mine");
}

#[test]
fn a_new_version_replaces_the_old_whole_and_a_folder_zipped_by_hand_will_do() {
    let home = Home::new();
    home.write("cuts.derelict", zip(&[MANIFEST, ONE]));
    assert_eq!(home.run("install cuts.derelict").code, 0);
    home.write(
        "cuts.derelict",
        zip(&[("v2/pack.toml", MANIFEST.1), ("v2\\two.toml", ONE.1), ("__MACOSX/v2/._two.toml", b"\0")]),
    );
    assert_eq!(home.run("install cuts.derelict").out, "installed Deep Cuts 1.0: 1 level\n  cuts/two\n");
}

#[test]
fn a_bad_pack_is_refused_by_name_and_changes_nothing() {
    let home = Home::new();
    let sound = zip(&[MANIFEST, ONE]);
    home.write("cuts.derelict", &sound);
    assert_eq!(home.run("install cuts.derelict").code, 0);
    let with = |name, bytes: &[u8]| zip(&[MANIFEST, ONE, (name, bytes)]);
    let link = |zip: &mut ZipWriter<_>| zip.add_symlink("up.toml", "..", SimpleFileOptions::default()).unwrap();
    let crowd = |zip: &mut ZipWriter<_>| {
        for index in 0..1999 {
            zip.start_file(format!("{index}.toml"), SimpleFileOptions::default()).unwrap();
            zip.write_all(ONE.1).unwrap();
        }
    };
    let mut flipped = sound.clone();
    flipped[45] ^= 0xff;
    // Its header says that 5,000 bytes unpack to 10.
    let mut liar = with("README.txt", &[b'a'; 5000]);
    while let Some(at) = liar.windows(4).position(|bytes| bytes == 5000_u32.to_le_bytes()) {
        liar[at..at + 4].copy_from_slice(&10_u32.to_le_bytes());
    }
    let pictured = format!("{LEVEL}kinds.imp = {{ points = 9, toughness = 5, picture = 'wide.png' }}");
    let wide = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x10\x01\0\0\0\x01";
    let cases = [
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (Vec::new(), "damaged"),
        (flipped, "damaged"),
        (liar, "damaged"),
        (zip(&[ONE]), "no pack.toml"),
        (zip(&[MANIFEST]), "no level"),
        (zip(&[("pack.toml", b"name = 'Other'"), ONE]), "another pack, Deep Cuts"),
        (with("../../duel.toml", ONE.1), "outside"),
        (with("..\\up.toml", ONE.1), "outside"),
        (with("/root.toml", ONE.1), "outside"),
        (with("C:/root.toml", ONE.1), "outside"),
        (with("ONE.toml", ONE.1), "twice"),
        (with("more/one.toml", ONE.1), "another level called `one`"),
        (with("aux.toml", ONE.1), "not every system"),
        (with("two.toml", b"scenario = 'robot'"), "cuts/two.toml:1:1: error: `map` is missing"),
        (with("op.toml", b"mission = { id = 'a', level = '../../duel.toml' }"), "outside"),
        (with("two.toml", format!("{LEVEL}weapons.a = {{ picture = '../a.svg' }}").as_bytes()), "outside"),
        (zip(&[MANIFEST, ("one.toml", pictured.as_bytes()), ("wide.png", wide)]), "4,096 pixels"),
        (with("README.txt", &vec![0; 64 << 20]), "64 MiB"),
        (zipped(&[MANIFEST, ONE], link), "is a link"),
        (zipped(&[MANIFEST, ONE], crowd), "2,000 files"),
    ];
    home.write("input", "");
    for (bytes, words) in cases {
        home.write("cuts.derelict", bytes);
        let before = everything(&home);
        home.run("install cuts.derelict").assert_fails(1, words);
        assert!(everything(&home) == before, "{words}");
    }
    home.write("...derelict", &sound);
    home.run("install ...derelict").assert_fails(1, "not every system");
}

#[test]
fn the_manuals_worked_example_goes_from_an_empty_file_to_an_installed_pack() {
    let home = Home::new();
    let manual = include_str!("../../docs/designing.md");
    let example = manual.split("\n## ").find(|section| section.starts_with("From an empty file")).unwrap();
    let blocks =
        |language: &str| -> Vec<_> { example.split("```").filter_map(|block| block.strip_prefix(language)).collect() };
    let [ship, job, operation, manifest] = blocks("toml\n")[..] else { panic!("the example has other files") };
    home.write("vault-job/vault.toml", ship);
    assert_eq!(home.run("check vault-job/vault.toml").err, "");
    home.write("vault-job/vault.toml", [ship, job].concat());
    home.write("vault-job/job.toml", operation);
    home.write("vault-job/pack.toml", manifest);
    for command in blocks("sh\n").concat().lines() {
        let run = home.run(
            &command["derelict".len()..].replace("--games 20", "--games 2").replace("--balance", "--seed 1 --balance"),
        );
        if let Some((_, found)) = run.out.split_once("defender_ratio = ") {
            let ratio = found.split(' ').next().unwrap();
            home.write("vault-job/vault.toml", format!("defender_ratio = {ratio}\n{ship}{job}"));
        }
        assert!(
            (run.code == 0 && run.err.is_empty()) || run.err.starts_with("error: cannot open the window"),
            "{command}: {run:?}"
        );
    }
    let wins = &home.run("simulate vault-job/vault --games 100 --seed 1 --json").json()[0]["wins"]["team1"];
    assert!(
        home.read("packs/vault-job/vault.toml").starts_with("defender_ratio")
            && (40..=80).contains(&wins.as_i64().unwrap())
    );
}
