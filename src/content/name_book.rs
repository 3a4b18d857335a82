//! Giving out names, so that no two people share a name or a face. A face is drawn from a name.

use rustc_hash::FxHashSet;

use super::names::MAX_NAME;
use super::{Forces, Name};

/// The characters that are kept free for a number.
const ROOM_FOR_A_NUMBER: usize = 8;

#[derive(Default)]
pub struct NameBook {
    /// Names and faces that someone has.
    taken: FxHashSet<Name>,
    /// Those that someone will ask for.
    reserved: FxHashSet<Name>,
    /// How many surnames have been given out or passed over.
    tried: usize,
    /// The last number that was put after a name.
    numbered: usize,
}

impl NameBook {
    /// Notes a name or a face that someone has.
    pub fn enter(&mut self, names: impl IntoIterator<Item = Name>) {
        self.taken.extend(names);
    }

    /// Keeps these for whoever asks for them.
    pub fn reserve(&mut self, names: impl IntoIterator<Item = Name>) {
        self.reserved.extend(names);
    }

    pub fn is_free(&self, name: Name) -> bool {
        !self.taken.contains(&name) && !self.reserved.contains(&name)
    }

    /// The first free one of `preferred`, or else any surname that is free.
    pub fn give(&mut self, preferred: impl IntoIterator<Item = Name>) -> Name {
        let free = preferred.into_iter().find(|&name| self.is_free(name));
        let name = free.unwrap_or_else(|| self.spare_surname());
        self.taken.insert(name);
        name
    }

    /// The name that is asked for, unless someone has it: then another surname or, for a name that was made up, a number.
    pub fn claim(&mut self, wanted: Name) -> Name {
        if self.taken.insert(wanted) {
            return wanted;
        }
        if Forces::shipped().all_surnames().any(|surname| surname == wanted) {
            return self.give([]);
        }
        let numbered = self.with_a_number(wanted);
        self.give([numbered])
    }

    /// `None` if someone has that face, so that its wearer's own name gives it another.
    pub fn claim_face(&mut self, face: Option<Name>) -> Option<Name> {
        let face = face?;
        let was_free = self.taken.insert(face);
        was_free.then_some(face)
    }

    fn spare_surname(&mut self) -> Name {
        let forces = Forces::shipped();
        while let Some(surname) = forces.all_surnames().nth(self.tried) {
            self.tried += 1;
            if self.is_free(surname) {
                return surname;
            }
        }
        self.with_a_number(forces.surnames[self.taken.len() % forces.surnames.len()])
    }

    fn with_a_number(&mut self, name: Name) -> Name {
        let stem: String = name.as_str().chars().take(MAX_NAME - ROOM_FOR_A_NUMBER).collect();
        loop {
            self.numbered += 1;
            let numbered = Name::new(&format!("{stem} {}", self.numbered + 1));
            if self.is_free(numbered) {
                return numbered;
            }
        }
    }
}

#[test]
fn no_name_is_given_twice_however_many_are_asked_for() {
    let mut book = NameBook::default();
    let bob = Name::new("Bob");
    book.reserve([bob]);
    assert_eq!([book.claim(bob), book.claim(bob)], [bob, Name::new("Bob 2")]);

    let given: FxHashSet<_> = (0..1000).map(|_| book.claim(Name::new("Okafor"))).collect();
    assert_eq!(given.len(), 1000);
}
