//! The one answer to "which file is this". A name matches in any letter case and Unicode form, on every system.

use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::{entries, is_taken};

/// With each accent joined to its letter, as people type it. macOS stores them apart.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// The same for all the spellings of one name.
pub fn name_key(name: &str) -> String {
    name.nfd().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || name_key(one) == name_key(other)
}

/// A path from `root`, as it is spelt where it is stored. An exact match comes first, and one that matches nothing stays as it is.
pub fn as_stored(root: &Path, below: &Path) -> PathBuf {
    let exact = root.join(below);
    if is_taken(&exact) {
        return exact;
    }
    let mut matches = vec![root.to_owned()];
    for part in below.components() {
        matches = matches.iter().flat_map(|folder| matching(folder, part)).collect();
    }
    matches.into_iter().min().unwrap_or(exact)
}

fn matching(folder: &Path, part: Component) -> Vec<PathBuf> {
    let Component::Normal(wanted) = part else { return vec![folder.join(part)] };
    let wanted = name_key(&wanted.to_string_lossy());
    let listed = entries(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
    let names = listed.iter().filter_map(|path| path.file_name());
    names.filter(|name| name_key(&name.to_string_lossy()) == wanted).map(|name| folder.join(name)).collect()
}
