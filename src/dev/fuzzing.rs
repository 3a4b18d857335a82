//! What the fuzzing tests share.

use std::path::Path;

use serde_json::{Value, json};

use crate::battle::Roller;

/// Few enough to be quick, unless `FUZZ_CASES` asks for a long run.
pub fn fuzz_cases(few: u64) -> u64 {
    std::env::var("FUZZ_CASES").map_or(few, |cases| cases.parse().unwrap())
}

/// Changes one number, name or list of a JSON file, and says which.
pub fn edit_one_value(file: &Path, dice: &mut Roller) -> String {
    let mut json = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let mut pointers = Vec::new();
    gather(&json, String::new(), &mut pointers);
    let values = json!([0, 1, -1, 45, 999_999, "trooper", "faction4", "team2", true, [], null]);
    let pointer = &pointers[dice.lot(pointers.len())];
    let value = &values[dice.lot(values.as_array().unwrap().len())];
    *json.pointer_mut(pointer).unwrap() = value.clone();
    std::fs::write(file, json.to_string()).unwrap();
    format!("{pointer} = {value}")
}

/// Only the start of each list, so that long ones do not crowd out the rest.
fn gather(json: &Value, pointer: String, found: &mut Vec<String>) {
    match json {
        Value::Object(fields) => {
            for (key, value) in fields {
                gather(value, format!("{pointer}/{key}"), found);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate().take(3) {
                gather(item, format!("{pointer}/{index}"), found);
            }
        }
        _ => {}
    }
    found.push(pointer);
}
