//! `generate`, `import`, `render` and `edit`.

use crate::home::Home;

const TILESET: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tiled/derelict.tsx");
/// Walls are 1, floor 2 and an entry 6.
const DECK: &str =
    r#"<layer name="Deck" width="5" height="3"><data encoding="csv">1,1,1,1,1,1,6,2,2,1,1,1,1,1,1</data></layer>"#;

fn tiled(home: &Home, attributes: &str, body: &str) {
    let head = r#"<map version="1.10" orientation="orthogonal" width="5" height="3" tilewidth="32" tileheight="32""#;
    let keys = r#"<properties><property name="Scenario" value="robot"/><property name="defender ratio" type="float" value="0.9"/></properties>"#;
    home.write(
        "map.tmx",
        format!(r#"{head} {attributes}>{keys}<tileset firstgid="1" source="{TILESET}"/>{body}</map>"#),
    );
}

#[test]
fn a_generated_ship_passes_check_and_names_the_command_that_made_it() {
    let home = Home::new();
    let ship = home.run("generate --scenario Last-Stand --size 31x17").out;
    home.write("ship.toml", &ship);
    let checked = home.run("check ship.toml");
    assert!(
        checked.err.is_empty() && checked.out.contains("last stand") && checked.out.contains("31×17"),
        "{checked:?}"
    );
    assert_eq!(home.run(ship.lines().next().unwrap().trim_start_matches("# derelict")).out, ship);
    home.run("generate --scenario robot --size 9x9").assert_fails(1, "from 20x12");
    home.run("generate --scenario robot --size big").assert_fails(2, "40x22");
    home.run("generate --scenario haunted").assert_fails(2, "last_stand");
}

#[test]
fn the_starter_map_imports_as_a_sound_level() {
    let run = Home::new().run(&format!("import {}", TILESET.replace("derelict.tsx", "starter.tmx")));
    assert!(run.code == 0 && run.err.is_empty() && run.out.contains("name = \"Starter Ship\""), "{run:?}");
}

#[test]
fn upper_layers_win_hidden_ones_are_left_out_and_properties_are_keys() {
    let home = Home::new();
    let hidden = DECK.replace("name=", "visible=\"0\" name=").replace('2', "5");
    let objects = r#"<objectgroup name="Sites"><object id="1" class="Counter" x="80" y="40"><point/></object>
        <object id="2" gid="9" x="96" y="64" width="32" height="32"/><object id="3" x="40" y="40"><point/></object></objectgroup>"#;
    tiled(&home, "", &format!("{DECK}<group name=\"Over\">{objects}</group>{hidden}"));
    let level = home.run("import map.tmx").out;
    assert_eq!(
        level,
        "format = 1\ndefender_ratio = 0.9\nscenario = \"robot\"\n\nmap = '''\n#####\n#E$B#\n#####\n'''\n"
    );
}

#[test]
fn an_infinite_map_is_cut_to_what_is_drawn() {
    let home = Home::new();
    let chunk = DECK
        .replace("csv\">", "csv\"><chunk x=\"-20\" y=\"-1\" width=\"5\" height=\"3\">")
        .replace("</data>", "</chunk></data>");
    tiled(&home, "infinite=\"1\"", &chunk);
    assert!(home.run("import map.tmx").out.contains("'''\n#####\n#E..#\n#####\n'''"));
}

#[test]
fn a_bad_tiled_map_is_refused_by_its_cause() {
    let home = Home::new();
    let stray = r#"<objectgroup name="Sites"><object id="1" type="nset" x="80" y="40"><point/></object></objectgroup>"#;
    for (body, cause) in [
        (stray.into(), "unknown class `nset` at [2, 1] in layer `Sites`\n  hint: did you mean `nest`?"),
        (String::new(), "no tile or object has a class"),
        (DECK.replace("1,6,2,2,1,", ""), "fewer tiles"),
        (DECK.replace("width=\"5\"", "width=\"99999\""), "256×256"),
        (DECK.replace("csv", "base64\" compression=\"zstd"), "cannot read it as a Tiled map"),
        ("<layer".into(), "cannot read it as a Tiled map"),
    ] {
        tiled(&home, "", &body);
        let run = home.run("import map.tmx");
        run.assert_fails(1, cause);
        assert!(!run.err.contains("panicked"));
    }
    home.run("import nowhere.tmx").assert_fails(1, "nowhere.tmx");
}

#[test]
fn a_level_is_drawn_as_svg_or_png_and_its_name_stays_text() {
    let home = Home::new();
    home.write("odd.toml", format!("name = 'Núñez <b> & co'\n{}", home.read("duel.toml")));
    for picture in ["odd.svg", "odd.PNG"] {
        assert_eq!(home.run(&format!("render odd.toml --out {picture}")).code, 0);
    }
    let svg = home.read("odd.svg");
    assert!(svg.contains(">Núñez &lt;b&gt; &amp; co<") && svg.contains(">Door<") && !svg.contains(">Crate<"));
    assert!(std::fs::read(home.path("odd.PNG")).unwrap().starts_with(b"\x89PNG"));
    home.run("render odd.toml --out odd.pdf").assert_fails(2, ".svg or .png");
    home.run("render odd.toml --out odd.toml/odd.svg").assert_fails(1, "cannot write");
}

#[test]
fn the_editor_takes_any_file_and_refuses_an_unknown_id() {
    let home = Home::new();
    home.write("bad.toml", "name = ");
    home.run("edit bad.toml").assert_fails(1, "cannot open the window");
    home.run("edit first-contcat").assert_fails(1, "did you mean `first-contact`?");
    home.run("edit new.toml").assert_fails(1, "cannot open the window");
}
