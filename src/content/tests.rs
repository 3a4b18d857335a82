//! Reading a level as people really write one, and what is said when it is wrong.

use super::*;
use crate::board::{Square, Tile};

const LEVEL: &str = r#"format = 1
scenario = "last_stand"
team_points = 250
defender_ratio = 0.5
nest_dice = "1d8+1"
map = '''
 #######
 #E.+xN#
##B$+~.#
########
'''
[[figure]]
side = "team1"
kind = "ship_cat"
at = [3, 1]
weapon = "pea_shooter"
[kinds.ship_cat]
points = 3
toughness = 4
[weapons.pea_shooter]
points = 1
damage = "2d6"
short = 2
long = 4
traits = ["needs_air"]
"#;

fn read_with(text: &str, overrides: &[(String, String)]) -> Result<Level, String> {
    let file = LevelFile::new("sample", "sample.toml", text);
    let mut problems = Problems::default();
    match read_level(&file, overrides, &mut problems) {
        Some((level, _)) if !problems.has_errors() => Ok(level),
        _ => Err(problems.report(&file.label, &file.text)),
    }
}

fn read(text: &str) -> Result<Level, String> {
    read_with(text, &[])
}

fn changed(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "{from}");
    LEVEL.replacen(from, to, 1)
}

fn find(bytes: &[u8]) -> Result<LevelFile, LoadError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sample.toml");
    std::fs::write(&path, bytes).unwrap();
    LevelFile::find(path.to_str().unwrap())
}

#[test]
fn squares_count_from_the_first_row_with_leading_spaces_and_short_rows_padded() {
    let deck = read("scenario = 'cold'\nmap = '''\n\n  x\n#\n'''").unwrap().deck;
    assert_eq!((deck.width(), deck.height()), (3, 2));
    assert_eq!(
        [(2, 0), (0, 1), (2, 1)].map(|(x, y)| deck.tile(Square::new(x, y))),
        [Tile::Crate, Tile::Wall, Tile::Outside]
    );
}

#[test]
fn keys_left_out_have_their_defaults() {
    let level = read("scenario = 'robot'\nmap = '.'").unwrap();
    assert_eq!((level.name.as_str(), level.teams, level.team_points, level.rounds), ("sample", 1, 300, 30));
    assert_eq!((level.atmosphere, level.hull_toughness, level.defence), (Atmosphere::Air, None, Defence::Blips));
    assert_eq!((level.rescue, level.first), (false, None));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_typed() {
    for text in [
        format!("\u{feff}{LEVEL}"),
        LEVEL.replace('\n', "\r\n"),
        LEVEL.replace('\n', "  \n"),
        LEVEL.trim_end().into(),
        changed("'''\n #", "'''\n\n  \n #").replace("#\n'''", "#\n\n \n'''"),
        changed("#E.+xN#\n##B", "#e.+Xn#\n##b"),
        changed("team_points", "Team_Points").replace("[[figure]]", "[[FIGURE]]").replace("kinds.ship", "Kinds.Ship"),
        changed("\"last_stand\"", "\"Last Stand\""),
        changed("\"last_stand\"", "\"LAST-STAND\""),
        changed("\"ship_cat\"", "\"Ship cat\"").replace("\"needs_air\"", "\"Needs-Air\""),
        changed("250", "\"250\"").replace("0.5", "'0.5'").replace("[3, 1]", "['3', '1']"),
        changed("1d8+1", "D8 + 1"),
    ] {
        assert_eq!(read(&text), Ok(read(LEVEL).unwrap()), "{text}");
    }
}

#[test]
fn a_utf16_file_reads_the_same() {
    let bytes: Vec<_> = format!("\u{feff}{LEVEL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(find(&bytes).unwrap().text, LEVEL);
}

#[test]
fn each_mistake_is_named_with_its_file_line_column_cause_and_hint() {
    for (from, to, place, cause, hint) in [
        ("team_points", "team_pionts", "3:1", "unknown key `team_pionts`", "did you mean `team_points`?"),
        ("\"last_stand\"", "\"last_stnad\"", "2:12", "unknown scenario", "did you mean `last_stand`?"),
        ("\"last_stand\"", "\"zzz\"", "2:12", "unknown scenario", "cold, robot"),
        ("\"last_stand\"", "last_stand", "2:12", "", "quotes"),
        ("scenario = \"last_stand\"", "", "1:1", "`scenario` is missing", "add `scenario"),
        ("format = 1", "format =\u{a0}1", "1:9", "", "no-break space"),
        ("\"last_stand\"", "“last_stand”", "2:12", "", "curly quotes"),
        ("format = 1", "format = 2", "1:10", "format 2", "newer version"),
        ("250", "12.5", "3:15", "expected a whole number", "digits"),
        ("250", "-1", "3:15", "expected a whole number", "range"),
        ("250", "250\nTeam_Points = 9", "4:1", "given twice", "keep one"),
        ("0.5", "nan", "4:18", "expected a number", "1.25"),
        ("1d8+1", "1d", "5:13", "not a dice roll", "2d6"),
        ("#E.+", "#E\t+", "8:4", "a tab in the map", "use spaces"),
        ("$+~", "$+é", "9:6", "`é` is not a map letter", "# wall"),
        ("\"team1\"", "\"team5\"", "13:8", "unknown side", "team"),
        ("\"ship_cat\"", "\"ship_bat\"", "14:8", "unknown kind", "did you mean `ship_cat`?"),
        ("[3, 1]", "[3]", "15:6", "expected a square", "[x, y]"),
        ("at = [3, 1]", "", "12:1", "`at` is missing", "add `at"),
        ("at = [3, 1]", "at = [3, 1]\nid = 'a#1'", "16:6", "may not hold `#`", "letters"),
        ("at = [3, 1]", "at = [3, 1]\nreserve = 'maybe'", "16:11", "true or false", "`true`"),
        ("toughness", "tuoghness", "19:1", "unknown key", "did you mean `toughness`?"),
        ("short = 2", "short = 5", "23:9", "beyond long range", "swap"),
        ("needs_air", "need_air", "25:11", "unknown trait", "did you mean `needs_air`?"),
    ] {
        for text in [changed(from, to), format!("\u{feff}{}", changed(from, to).replace('\n', "\r\n"))] {
            let report = read(&text).unwrap_err();
            let Some((_, problem)) = report.split_once(&format!("sample.toml:{place}: error: ")) else {
                panic!("{to}: {report}")
            };
            let lines: Vec<_> = problem.lines().collect();
            assert!(
                lines[0].contains(cause) && lines[3].starts_with("  hint: ") && lines[3].contains(hint),
                "{report}"
            );
        }
    }
}

#[test]
fn every_mistake_in_a_file_is_reported_at_once() {
    let report = read(&changed("250", "'many'").replace("1d8+1", "lots").replace("xN", "?N")).unwrap_err();
    assert_eq!(report.matches(": error: ").count(), 3, "{report}");
}

#[test]
fn an_empty_file_or_map_is_an_error() {
    assert!(read("").unwrap_err().contains("1:1: error: the file is empty"));
    assert!(read("scenario = 'cold'\nmap = '''\n  \n'''").unwrap_err().contains("2:7: error: the map is empty"));
}

#[test]
fn a_file_that_is_not_text_says_where() {
    let report = find(b"format = 1\nname = 'caf\xe9'").unwrap_err().to_string();
    assert!(report.contains("sample.toml:2:12: error: this is not UTF-8"), "{report}");
}

#[test]
fn a_file_is_limited_to_one_mebibyte() {
    assert!(find(&vec![b' '; 1 << 20]).is_ok());
    assert!(find(&vec![b' '; (1 << 20) + 1]).unwrap_err().to_string().contains("1 MiB"));
}

#[test]
fn a_map_is_limited_to_256_squares_a_side() {
    let sized = |width, height| {
        read(&format!("scenario = 'cold'\nmap = '''\n{}'''", ("#".repeat(width) + "\n").repeat(height)))
    };
    assert!(sized(256, 256).is_ok());
    assert!([sized(257, 1), sized(1, 257)].into_iter().all(|level| level.unwrap_err().contains("256×256")));
}

#[test]
fn a_level_is_limited_to_two_thousand_figures() {
    let crowd =
        |more| read(&format!("{LEVEL}{}", "[[figure]]\nside = 'team1'\nkind = 'ship_cat'\nat = [3, 1]\n".repeat(more)));
    assert_eq!(crowd(1999).unwrap().figures.len(), 2000);
    assert!(crowd(2000).unwrap_err().contains("2,000 figures"));
}

#[test]
fn a_roll_is_limited_to_a_hundred_dice() {
    assert!(read(&changed("1d8+1", "100d6")).is_ok());
    for dice in ["101d6", "99999999999999d6"] {
        assert!(read(&changed("1d8+1", dice)).unwrap_err().contains("limit of 100 dice"));
    }
}

#[test]
fn dice_read_back_as_they_are_written() {
    for (text, max) in [("2d6", 12), ("3d8+1", 25), ("1d4-2", 2), ("7", 7)] {
        let dice: Dice = text.parse().unwrap();
        assert_eq!((dice.to_string().as_str(), dice.max()), (text, max));
    }
    assert!(["", "d", "2d0", "2d6+", "two", "-1", "2d6+1+1"].iter().all(|text| text.parse::<Dice>().is_err()));
}

#[test]
fn an_override_replaces_a_key_and_is_named_when_it_is_wrong() {
    let set = |key: &str, value: &str| read_with(LEVEL, &[(key.into(), value.into())]);
    assert_eq!(set("defender_ratio", "0.9").unwrap().defender_ratio, 0.9);
    assert_eq!(set("nest-dice", "2d4").unwrap().nest_dice, Dice::new(2, 4));
    assert!(set("atmosfere", "alien").unwrap_err().contains("--set atmosfere=alien: error: unknown key"));
}

#[test]
fn a_levels_own_entry_replaces_the_shipped_one_whole() {
    let level = read(&format!("{LEVEL}[kinds.feeder]\npoints = 1\ntoughness = 2")).unwrap();
    let feeder = level.catalogue.kind(KindId::new("feeder"));
    assert_eq!((feeder.points, feeder.wounds, feeder.traits.len()), (1, 1, 0));
}
