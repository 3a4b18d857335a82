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
    let attributes: String = fields.iter().filter_map(|(key, value)| attribute(name, key, value)).collect();
    let children = match name {
        "layer" => children(fields) + &layer_data(fields),
        "chunk" => tiles(fields),
        "property" | "image" | "polygon" | "polyline" | "text" => String::new(),
        _ => children(fields),
    };
    if children.is_empty() {
        format!("<{name}{attributes}/>")
    } else {
        format!("<{name}{attributes}>{children}</{name}>")
    }
}

fn attribute(element: &str, key: &str, value: &Value) -> Option<String> {
    let is_attribute = match key {
        "type" => matches!(element, "object" | "tile" | "property"),
        "data" | "image" => false,
        _ => key.chars().all(|letter| letter.is_ascii_lowercase()),
    };
    if !is_attribute {
        return None;
    }
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Bool(flag) if element != "property" => u8::from(*flag).to_string(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => return None,
    };
    Some(format!(" {key}=\"{}\"", escape(&text).replace('\n', "&#10;")))
}

/// The objects under a key. A lone one counts as a list of one.
fn objects<'a>(fields: &'a Object, key: &str) -> impl Iterator<Item = &'a Object> + use<'a> {
    let listed: &[Value] = match fields.get(key) {
        Some(Value::Array(items)) => items,
        Some(lone) => std::slice::from_ref(lone),
        None => &[],
    };
    listed.iter().filter_map(Value::as_object)
}

/// An element called `name` for each of the objects under `key`.
fn elements(fields: &Object, key: &str, name: &str) -> String {
    objects(fields, key).map(|object| element(name, object)).collect()
}

fn element_of(name: &str, fields: &Value) -> String {
    fields.as_object().map(|fields| element(name, fields)).unwrap_or_default()
}

fn children(fields: &Object) -> String {
    let mut xml = elements(fields, "properties", "property");
    if !xml.is_empty() {
        xml = format!("<properties>{xml}</properties>");
    }
    if let Some(source) = fields.get("image") {
        let image = json!({ "source": source, "width": fields.get("imagewidth"), "height": fields.get("imageheight") });
        xml += &element_of("image", &image);
    }
    for (key, name) in [
        ("tilesets", "tileset"),
        ("tileset", "tileset"),
        ("tiles", "tile"),
        ("objects", "object"),
        ("object", "object"),
        ("text", "text"),
    ] {
        xml += &elements(fields, key, name);
    }
    for layer in objects(fields, "layers") {
        match layer.get("type").and_then(Value::as_str) {
            Some(name @ ("objectgroup" | "group")) => xml += &element(name, layer),
            Some("tilelayer") => xml += &element("layer", layer),
            _ => {}
        }
    }
    xml + &shapes(fields)
}

fn shapes(fields: &Object) -> String {
    let mut xml = String::new();
    for shape in ["point", "ellipse", "capsule"] {
        if fields.get(shape) == Some(&Value::Bool(true)) {
            xml += &format!("<{shape}/>");
        }
    }
    let along = |point: &Object, axis: &str| point.get(axis).and_then(Value::as_f64).unwrap_or_default();
    for shape in ["polygon", "polyline"] {
        if fields.contains_key(shape) {
            let points: Vec<_> =
                objects(fields, shape).map(|point| format!("{},{}", along(point, "x"), along(point, "y"))).collect();
            xml += &element_of(shape, &json!({ "points": points.join(" ") }));
        }
    }
    xml
}

fn layer_data(fields: &Object) -> String {
    let text = |key: &str| fields.get(key).and_then(Value::as_str).filter(|text| !text.is_empty()).map(escape);
    let compression = text("compression").map(|kind| format!(" compression=\"{kind}\"")).unwrap_or_default();
    let encoding = text("encoding").unwrap_or("csv".into());
    let chunks = elements(fields, "chunks", "chunk");
    format!("<data encoding=\"{encoding}\"{compression}>{}{chunks}</data>", tiles(fields))
}

/// A layer's or a chunk's tiles, as CSV or as the Base64 that they already are.
fn tiles(fields: &Object) -> String {
    let text = match fields.get("data") {
        Some(Value::Array(numbers)) => numbers.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
        other => other.and_then(Value::as_str).unwrap_or_default().into(),
    };
    escape(&text).into_owned()
}
