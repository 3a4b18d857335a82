//! Reads the source, for what clippy cannot see.

mod packing;
mod prose;

use std::path::Path;

use walkdir::WalkDir;

struct Finding {
    line: usize,
    advice: String,
}

type Finder = fn(&syn::File) -> Vec<Finding>;

/// A line for each finding in the Rust files under `folder` that are `wanted`.
fn search(folder: &str, is_wanted: fn(&Path) -> bool, find: Finder) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut report = Vec::new();
    for entry in WalkDir::new(root.join(folder)) {
        let entry = entry.unwrap();
        let path = entry.path().strip_prefix(root).unwrap();
        if path.extension().is_some_and(|ending| ending == "rs") && is_wanted(path) {
            let file = syn::parse_file(&std::fs::read_to_string(entry.path()).unwrap()).unwrap();
            for Finding { line, advice } in find(&file) {
                report.push(format!("{}:{line}: {advice}", path.display()));
            }
        }
    }
    report
}

#[test]
fn no_code_is_packed() {
    let report = ["src", "tests", "benches"].map(|folder| search(folder, |_| true, packing::find)).concat();
    assert!(report.is_empty(), "{}", report.join("\n"));
}

#[test]
fn the_window_holds_no_english() {
    let is_no_test = |path: &Path| !path.with_extension("").iter().any(|part| part == "tests");
    let report = search("src/game", is_no_test, prose::find);
    assert!(report.is_empty(), "{}", report.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let count = |find: Finder, body: &str| find(&syn::parse_file(&format!("fn sample() {{ {body} }}")).unwrap()).len();
    for packed in ["let (a, b) = (1, 2);", "(a, b) = (1, 2);", "_ = save();", "a.1.0;", "all.filter(|_| is_on);"] {
        assert_eq!(count(packing::find, packed), 1, "{packed}");
    }
    assert_eq!(count(packing::find, "let (a, b) = pair; all.filter(|one| one.is_on);"), 0);
    for english in [r#"button("Back");"#, r#"format!("{count} more");"#] {
        assert_eq!(count(prose::find, english), 1, "{english}");
    }
    assert_eq!(count(prose::find, r#"picture("icons/star"); format!("{rank} · {gun}"); one.expect("It is");"#), 0);
}
