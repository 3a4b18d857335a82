//! The readers of strangers' files and messages, for the targets in fuzz/ to call. It is no part of the game.

use std::path::Path;

use crate::board::Square;
use crate::content::{LevelFile, Problems, Subject, decode_picture, read_manifest};
use crate::workshop::{self, Draft};

/// Reads the bytes as a level, an operation, a career and a manifest, and edits them as the editor would.
pub fn text(bytes: &[u8]) {
    let Ok(file) = LevelFile::decode(Path::new("sample.toml"), bytes) else { return };
    let file = LevelFile { path: None, ..file };
    accept_any(workshop::load(&file, &[]));
    accept_any(workshop::load_operation(&file));
    accept_any(read_manifest(&file, &mut Problems::default()));
    accept_any(workshop::load_career(&file));
    if let Some(mut draft) = Draft::parse(&file.text) {
        draft.paint(&[(Square::new(-1, -1), '#')]);
        assert!(Draft::parse(&draft.text()).is_some(), "an edit left the file unreadable");
    }
}

pub fn picture(bytes: &[u8]) {
    accept_any(decode_picture(bytes, Subject::Figure));
}

pub fn pack(bytes: &[u8]) {
    accept_any(workshop::check_pack(bytes));
}

/// Each line is a client's message: the first its hello, and the rest the acts of the first seat of a game that it makes.
#[cfg(not(target_family = "wasm"))]
pub fn messages(bytes: &[u8]) {
    use crate::online::{Claim, Wish, read_act, read_hello};
    use crate::play::{Attendance, GuestId, Meeting};

    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let Some(Ok(Wish::Create(plan))) = lines.next().map(read_hello) else { return };
    let Ok((mut meeting, invitations)) = Meeting::create(*plan) else { return };
    let claim = Claim { invitation: invitations[0].1.clone(), key: String::new() };
    let entry = meeting.admission(&claim, 0).expect("the invitation is its own");
    accept_any(entry.map(|entry| meeting.apply(entry)));
    meeting.let_in(GuestId(0), meeting.holder_of(&claim));
    for act in lines.flat_map(read_act) {
        meeting.receive(GuestId(0), act, 0);
        if let Some(thinking) = meeting.thinking() {
            accept_any(meeting.apply(thinking.run().entry(0)));
        }
        while meeting.news_for(GuestId(0), Attendance::default()).is_some() {}
    }
    assert!(Meeting::restore(&meeting.snapshot()).is_ok(), "its snapshot cannot be read");
}

/// Refusing a file is as right as reading it. Only a panic or a hang is a fault.
fn accept_any<T>(_answer: T) {}
