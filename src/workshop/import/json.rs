//! Tiled's JSON form as its XML form. The two have the same names for nearly everything.

use std::io;

use quick_xml::escape::escape;
use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

/// A map, a tileset or a template.
pub fn to_xml(json: &str) -> io::Result<String> {
    let root: Object = serde_json::from_str(json)?;
    let name = match root.get("type").and_then(Value::as_str) {
        Some(name @ ("tileset" | "template")) => name,
        None if root.contains_key("tilecount") => "tileset",
        _ => "map",
    };
    Ok(element(name, &root))
}

/// Plain fields become attributes, and the rest children.
fn element(name: &str, fields: &Object) -> String {
    let is_attribute = |key: &str| match key {
        "type" => matches!(name, "object" | "tile" | "property"),
        "data" | "image" => false,
        _ => key.chars().all(|letter| letter.is_ascii_lowercase()),
    };
    let attribute = |(key, value): (&String, &Value)| {
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Bool(flag) if name != "property" => u8::from(*flag).to_string(),
            Value::Bool(_) | Value::Number(_) => value.to_string(),
            _ => return None,
        };
        is_attribute(key).then(|| format!(" {key}=\"{}\"", escape(&text).replace('\n', "&#10;")))
    };
    let attributes = fields.iter().filter_map(attribute).collect::<String>();
    let children = children(name, fields);
    if children.is_empty() {
        format!("<{name}{attributes}/>")
    } else {
        format!("<{name}{attributes}>{children}</{name}>")
    }
}

fn children(name: &str, fields: &Object) -> String {
    let objects = |key: &str| {
        let listed = fields
            .get(key)
            .into_iter()
            .flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        listed.filter_map(Value::as_object)
    };
    let each = |key: &str, name: &str| objects(key).map(|object| element(name, object)).collect::<String>();
    let made = |name: &str, fields: Value| fields.as_object().map(|fields| element(name, fields)).unwrap_or_default();
    let layer = |layer: &Object| match layer.get("type").and_then(Value::as_str) {
        Some(name @ ("objectgroup" | "group")) => element(name, layer),
        Some("tilelayer") => element("layer", layer),
        _ => String::new(),
    };

    let mut xml = each("properties", "property");
    if !xml.is_empty() {
        xml = format!("<properties>{xml}</properties>");
    }
    if let Some(source) = fields.get("image") {
        xml += &made(
            "image",
            json!({ "source": source, "width": fields.get("imagewidth"), "height": fields.get("imageheight") }),
        );
    }
    for (key, name) in [
        ("tilesets", "tileset"),
        ("tileset", "tileset"),
        ("tiles", "tile"),
        ("objects", "object"),
        ("object", "object"),
        ("text", "text"),
    ] {
        xml += &each(key, name);
    }
    xml.extend(objects("layers").map(layer));
    for shape in ["point", "ellipse", "capsule"].into_iter().filter(|&shape| fields.get(shape) == Some(&true.into())) {
        xml += &format!("<{shape}/>");
    }
    for shape in ["polygon", "polyline"].into_iter().filter(|&shape| fields.contains_key(shape)) {
        let along = |point: &Object, axis: &str| point.get(axis).and_then(Value::as_f64).unwrap_or_default();
        let points: Vec<_> =
            objects(shape).map(|point| format!("{},{}", along(point, "x"), along(point, "y"))).collect();
        xml += &made(shape, json!({ "points": points.join(" ") }));
    }
    match name {
        "layer" => {
            let text = |key: &str| fields.get(key).and_then(Value::as_str).filter(|text| !text.is_empty()).map(escape);
            let compression = text("compression").map(|kind| format!(" compression=\"{kind}\"")).unwrap_or_default();
            let encoding = text("encoding").unwrap_or("csv".into());
            xml + &format!(
                "<data encoding=\"{encoding}\"{compression}>{}{}</data>",
                tiles(fields),
                each("chunks", "chunk")
            )
        }
        "chunk" => tiles(fields),
        "property" | "image" | "polygon" | "polyline" | "text" => String::new(),
        _ => xml,
    }
}

/// A layer's or a chunk's tiles, as CSV or as the Base64 that they already are.
fn tiles(fields: &Object) -> String {
    let text = match fields.get("data") {
        Some(Value::Array(numbers)) => numbers.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
        other => other.and_then(Value::as_str).unwrap_or_default().into(),
    };
    escape(&text).into_owned()
}
