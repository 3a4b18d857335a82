//! Why a file could not be read or written, or a request was refused. The system's own reason, and what is wrong within a file, stay as they are.

use crate::save::SaveError;
use crate::seat::Refused;
use crate::storage::{LARGEST, WriteError};

pub fn save_error(error: &SaveError) -> String {
    match error {
        SaveError::Read { path, source } => {
            say!(file_unreadable, path = path.to_string_lossy(), cause = source.to_string())
        }
        SaveError::Write(error) => write_error(error),
        SaveError::Damaged { path, cause } => say!(file_damaged, path = path.to_string_lossy(), cause),
        SaveError::Newer { path, format, newest } => say!(file_newer, path = path.to_string_lossy(), format, newest),
        SaveError::WrongKind { path, found, wanted } => {
            say!(file_wrong_kind, path = path.to_string_lossy(), found = a_file(found), wanted = a_file(wanted))
        }
        SaveError::TiledMap(path) => say!(file_tiled_map, path = path.to_string_lossy()),
        SaveError::NoHome => say!(file_no_home),
    }
}

fn a_file(kind: &str) -> String {
    say!(file_of_kind, kind)
}

pub fn write_error(error: &WriteError) -> String {
    match error {
        WriteError::Failed { path, source } => {
            say!(file_write_failed, path = path.to_string_lossy(), cause = source.to_string())
        }
        WriteError::Refused { path, why } => say!(file_write_refused, path = path.to_string_lossy(), why),
        WriteError::Changed(path) => say!(file_changed, path = path.to_string_lossy()),
        WriteError::TooLarge(path) => say!(file_too_large, path = path.to_string_lossy(), most = LARGEST),
    }
}

/// Why a host refused a request. `None` if it only came too late to matter, or is for a series' own screen to word.
pub fn refused(refused: &Refused) -> Option<String> {
    match refused {
        Refused::Order(why) => Some(super::refusal(why)),
        Refused::ReplayIsSecret => Some(say!(replay_is_secret)),
        Refused::ReplayIsUnreadable(cause) => Some(say!(replay_is_unreadable, cause)),
        Refused::NotYourSquad => Some(say!(online_not_your_squad)),
        Refused::Stale => Some(say!(online_stale)),
        Refused::BadTeam => Some(say!(online_bad_team)),
        Refused::BadText => Some(say!(online_bad_text)),
        Refused::NotNow | Refused::Repeated | Refused::Operation(_) | Refused::Career(_) | Refused::Campaign(_) => None,
    }
}
