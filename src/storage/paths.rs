//! What can be told from a path.

use std::path::{Component, Path, PathBuf};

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

/// Where a path that a file gives leads from `root`. `None` if it leaves `root`, by its spelling on any system or by a link.
pub fn inside(root: &Path, given: &str) -> Option<PathBuf> {
    let (given, mut below) = (given.replace('\\', "/"), PathBuf::new());
    for part in Path::new(&given).components() {
        match part {
            Component::Normal(name) if !name.to_string_lossy().contains(':') => below.push(name),
            Component::CurDir => {}
            Component::ParentDir if below.pop() => {}
            _ => return None,
        }
    }
    let path = root.join(below);
    let escapes = path.canonicalize().is_ok_and(|real| root.canonicalize().is_ok_and(|root| !real.starts_with(root)));
    (!escapes).then_some(path)
}
