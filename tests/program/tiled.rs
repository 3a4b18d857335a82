//! However a ship is drawn and saved in Tiled, it is the same ship.

use base64::prelude::*;

use crate::home::*;

fn case(name: &str) -> String {
    let home = Home::new();
    home.read(home.copy(&format!("cases/tiled/{name}")))
}

fn import(text: &str) -> Run {
    let home = Home::new();
    home.write("ship", text);
    home.run("import ship")
}

#[track_caller]
fn assert_is_the_plain_ship(text: &str) {
    let map = |run: Run| run.out.split("'''").nth(1).unwrap_or_else(|| panic!("{run:?}")).to_owned();
    assert_eq!(map(import(text)), map(import(&case("plain.tmx"))), "{text}");
}

#[test]
fn every_way_of_drawing_and_saving_gives_the_same_map() {
    for name in ["offset", "alignment", "rotated", "rectangle", "ellipse", "infinite", "named", "xml", "zstd"] {
        assert_is_the_plain_ship(&case(&format!("{name}.tmx")));
    }
    assert_is_the_plain_ship(&case("json.tmj"));
}

#[test]
fn offsets_of_groups_and_of_object_layers_add_up() {
    let moved =
        case("named.tmx").replace("<objectgroup ", r#"<group offsetx="-64"><objectgroup offsetx="32" offsety="32" "#);
    assert_is_the_plain_ship(
        &moved.replace("</objectgroup>", "</objectgroup></group>").replace(r#"x="304" y="80""#, r#"x="336" y="48""#),
    );
}

#[test]
fn any_shape_fills_the_squares_that_it_covers_and_a_line_is_refused() {
    let with =
        |object: &str| case("rectangle.tmx").replace(r#"type="crate" x="64" y="96" width="96" height="32"/>"#, object);
    assert_is_the_plain_ship(&with(r#"type="crate" x="160" y="96" width="32" height="96" rotation="90"/>"#));
    assert_is_the_plain_ship(&with(r#"gid="5" x="64" y="128" width="96" height="32"/>"#));
    assert_is_the_plain_ship(&with(r#"type="crate" x="64" y="96"><polygon points="0,0 96,0 96,32 0,32"/></object>"#));
    import(&with(r#"type="crate" x="64" y="96"><polyline points="0,0 96,0"/></object>"#)).assert_fails(1, "is a line");
    import(&with(r#"type="crate" x="0" y="0" width="1e9" height="1e9"/>"#)).assert_fails(1, "over the limit");
}

#[test]
fn objects_and_tilesets_of_their_own_are_read_from_json_too() {
    let home = Home::new();
    let mut map = serde_json::from_str::<serde_json::Value>(&case("json.tmj")).unwrap();
    home.write("deck.tsj", map["tilesets"][0].to_string());
    map["tilesets"][0] = serde_json::json!({ "firstgid": 1, "source": "deck.tsj" });
    map["layers"][0]["data"][33] = 2.into();
    let nest =
        serde_json::json!({ "id": 1, "name": "", "type": "nest", "point": true, "x": 304, "y": 80, "visible": true });
    map["layers"]
        .as_array_mut()
        .unwrap()
        .push(serde_json::json!({ "type": "objectgroup", "name": "<&>", "objects": [nest] }));
    home.write("ship.tmj", map.to_string());
    assert_eq!(home.run("import ship.tmj").out, import(&case("plain.tmx")).out);
}

#[test]
fn a_square_in_a_property_moves_with_an_infinite_map() {
    assert!(import(&case("infinite.tmx")).out.contains("at = [8, 4]"));
}

#[test]
fn a_map_that_unpacks_or_nests_without_end_is_refused() {
    let plain = case("plain.tmx");
    let packed = zstd::encode_all(&vec![0; 20 << 20][..], 1).unwrap();
    let head = plain.split("<data").next().unwrap();
    let bomb = format!(
        r#"{head}<data encoding="base64" compression="zstd">{}</data></layer></map>"#,
        BASE64_STANDARD.encode(packed)
    );
    import(&bomb).assert_fails(1, "unpack to over 16 MiB");
    import(&plain.replace("<layer ", &("<group>".repeat(50_000) + "<layer "))).assert_fails(1, "nests more than");
}
