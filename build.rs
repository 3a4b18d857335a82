//! Rebuilds the crate when an embedded file changes, and gives each English message a type for `say!` to check.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "assets/words/en";

/// Their messages are found by id as the game runs, and tests check them.
const LOOKED_UP: [&str; 3] = ["catalogue", "voices", "radio"];

/// Only one platform's code says their messages.
const FOR_ONE_PLATFORM: [&str; 3] = ["browser", "desktop", "mac"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
    // Checkouts share a target folder, and Cargo would take one's build for another's.
    println!("cargo::rerun-if-env-changed=DERELICT_CHECKOUT");

    let mut paths = BTreeSet::new();
    for entry in fs::read_dir(ENGLISH)? {
        paths.insert(entry?.path());
    }
    let mut code = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "ftl")) {
        declare_messages(path, &mut code)?;
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("messages.rs"), code)?;
    Ok(())
}

/// A struct for each message, with a field for each of its arguments.
fn declare_messages(path: &Path, code: &mut String) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(path)?;
    let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        format!("{}:{line}: {}", path.display(), errors[0])
    })?;
    let name = path.file_stem().unwrap_or_default();
    if LOOKED_UP.iter().any(|file| name == *file) {
        return Ok(());
    }
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let pattern = message.value.as_ref().ok_or_else(|| format!("{}: {id} has no text", path.display()))?;
        let mut arguments = BTreeSet::new();
        gather_from_pattern(pattern, &mut arguments).map_err(|why| format!("{}: {id}: {why}", path.display()))?;
        if FOR_ONE_PLATFORM.iter().any(|platform| name == *platform) {
            writeln!(code, "#[allow(dead_code)]")?;
        }
        let fields: String = arguments.iter().map(|name| format!("#[allow(dead_code)] pub {name}: (), ")).collect();
        writeln!(code, "pub struct {id} {{ {fields}}}")?;
    }
    Ok(())
}

fn gather_from_pattern<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) -> Result<(), String> {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            gather_from_expression(expression, arguments)?;
        }
    }
    Ok(())
}

fn gather_from_expression<'a>(
    expression: &Expression<&'a str>,
    arguments: &mut BTreeSet<&'a str>,
) -> Result<(), String> {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            for variant in variants {
                gather_from_pattern(&variant.value, arguments)?;
            }
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => {
            arguments.insert(id.name);
            Ok(())
        }
        InlineExpression::Placeable { expression } => gather_from_expression(expression, arguments),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Ok(()),
        _ => Err("a message stands whole, and takes in nothing but its arguments (is a $ missing?)".into()),
    }
}
