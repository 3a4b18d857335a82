//! Asking before one of the player's files is deleted, and deleting it.

use std::path::Path;

use crate::game::listing::file_name;
use crate::game::ui::{Action, El, Toast, question};
use crate::storage;

pub(super) fn confirm_deletion<A: Into<Action>>(path: &Path, keep: A, delete: A) -> El {
    question(say!(saves_delete_question), file_name(path), (say!(saves_keep), keep), (say!(saves_delete), delete))
}

/// Says whether it went.
pub(super) fn delete(path: &Path, toast: &mut Toast) -> bool {
    let result = storage::remove(path);
    if let Err(error) = &result {
        toast.say(say!(saves_not_deleted, path = path.to_string_lossy(), cause = error.to_string()));
    }
    result.is_ok()
}
