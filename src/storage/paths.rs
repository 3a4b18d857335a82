//! What can be told from a path.

use std::path::{Path, PathBuf};

use super::as_stored;

/// A file or a link, somewhere below a folder.
pub struct Found {
    /// From that folder, with `/` between the parts.
    pub name: String,
    pub path: PathBuf,
    pub bytes: u64,
    pub is_link: bool,
}

pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// In any letter case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// A path that a file gives, made plain, with `/` between its parts. `None` if, on any system, it leads out of where it starts.
pub fn plain_path(given: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in given.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ if part.contains(':') => return None,
            _ => parts.push(part),
        }
    }
    (!given.starts_with(['/', '\\'])).then(|| parts.join("/"))
}

/// Where a path that a file gives leads from `root`. `None` if it leaves `root`, by its spelling or by a link.
pub fn inside(root: &Path, given: &str) -> Option<PathBuf> {
    let path = as_stored(root, Path::new(&plain_path(given)?));
    let escapes = path.canonicalize().is_ok_and(|real| root.canonicalize().is_ok_and(|root| !real.starts_with(root)));
    (!escapes).then_some(path)
}
