//! A user's file is written whole, over nothing but what its writer saw, and with no litter left.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::user_file::patiently;
use super::{UserFile, WriteError, read};

fn folder_with(text: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.json");
    fs::write(&path, text).unwrap();
    (folder, path)
}

fn files_beside(path: &Path) -> usize {
    fs::read_dir(path.parent().unwrap()).unwrap().count() - 1
}

#[test]
fn another_writers_change_is_noticed_and_kept() {
    let (_folder, path) = folder_with("first");
    let mut one = UserFile::open(&path).unwrap();
    let mut other = UserFile::open(&path).unwrap();
    one.write(b"one's").unwrap();
    assert!(matches!(other.write(b"other's"), Err(WriteError::Changed(_))));
    fs::write(&path, "by hand").unwrap();
    assert!(matches!(one.write(b"one's again"), Err(WriteError::Changed(_))));
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), files_beside(&path)), ("by hand", 0));
}

#[test]
fn a_writer_that_changed_nothing_gets_in_nobodys_way() {
    let (_folder, path) = folder_with("first");
    let mut one = UserFile::open(&path).unwrap();
    one.write(b"second").unwrap();
    UserFile::open(&path).unwrap().write(b"second").unwrap();
    one.write(b"third").unwrap();
    fs::remove_file(&path).unwrap();
    one.write(b"third").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "third");
}

#[test]
fn a_new_file_replaces_none_that_appeared_meanwhile() {
    let (_folder, path) = folder_with("theirs");
    assert!(matches!(UserFile::create(&path).write(b"ours"), Err(WriteError::Changed(_))));
    assert!(matches!(UserFile::replacing(&path, "a save", |_| false), Err(WriteError::Refused { .. })));
}

#[test]
fn drafts_left_by_a_crash_are_swept_up_but_not_one_in_use() {
    let (_folder, path) = folder_with("first");
    let [own, other, in_use] =
        ["mine", "other", "busy"].map(|name| path.with_file_name(format!(".{name}.json.derelict-draft")));
    for draft in [&own, &other, &in_use] {
        fs::write(draft, "half a sa").unwrap();
    }
    let lock = fs::File::open(&in_use).unwrap();
    lock.lock().unwrap();
    UserFile::open(&path).unwrap().write(b"new").unwrap();
    assert_eq!([own.exists(), other.exists(), in_use.exists()], [false, false, true]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
}

#[test]
fn a_file_that_is_held_for_a_moment_is_tried_again() {
    let mut failures = [ErrorKind::ResourceBusy; 3].into_iter();
    assert!(patiently(|| failures.next().map_or(Ok(()), |kind| Err(io::Error::from(kind)))).is_ok());
    let mut tries = 0;
    let full = patiently(|| {
        tries += 1;
        Err::<(), _>(ErrorKind::StorageFull.into())
    });
    assert!(full.is_err() && tries == 1);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let (_folder, path) = folder_with(&" ".repeat((1 << 20) + 1));
    assert_eq!(read(&path, 1).unwrap_err().kind(), ErrorKind::FileTooLarge);
}

#[test]
fn a_name_as_long_as_the_system_allows_can_be_written() {
    let (_folder, path) = folder_with("");
    UserFile::create(&path.with_file_name("é".repeat(127))).write(b"long").unwrap();
    assert_eq!(files_beside(&path), 1);
}
