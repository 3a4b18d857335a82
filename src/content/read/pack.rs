//! A pack's `pack.toml`.

use super::script::words;
use super::value::Value;
use crate::content::{LevelFile, Problems};

#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub name: String,
    /// Either may be empty.
    pub version: String,
    pub description: String,
}

pub fn read_manifest(file: &LevelFile, problems: &mut Problems) -> Option<Manifest> {
    Value::parse(&file.text, problems)?.table(problems, |table| {
        table.require(&["name"]);
        table.format("pack");
        let name = table.get("name", Value::label);
        let version = table.get("version", Value::label).unwrap_or_default();
        let description = words(table, "description").unwrap_or_default();
        Some(Manifest { name: name?, version, description })
    })
}
