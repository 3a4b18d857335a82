//! What the salvagers say to each other. Their remarks are in radio.ftl, under assets/words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::VariantArray;

use crate::art::name_hash;
use crate::battle::{Event, Figure, View, WoundResult};
use crate::board::Square;
use crate::game::ui::Art;
use crate::game::words::language::look_up;
use crate::game::words::{a_kind, figure_name, kind_name};

/// From the least weighty to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, strum::Display)]
#[strum(serialize_all = "snake_case")]
enum Occasion {
    Contact,
    Kill,
    FirstContact,
    FirstKill,
    Wounded,
    Nest,
    Breach,
    Panic,
    Saved,
    Down,
    Mourning,
}

/// The ways in which a remark can speak of a figure.
#[derive(Default)]
struct Mention {
    name: String,
    kind: String,
    a_kind: String,
}

impl Mention {
    fn of(view: &View, figure: &Figure) -> Self {
        let catalogue = &view.level.catalogue;
        Self {
            name: figure_name(catalogue, figure),
            kind: kind_name(catalogue, figure.kind),
            a_kind: a_kind(catalogue, figure.kind),
        }
    }
}

/// `None` past the occasion's last remark.
fn remark(occasion: Occasion, index: usize, about: &Mention) -> Option<String> {
    let id = format!("radio_{occasion}_{}", index + 1);
    look_up(&id, &[("friend", &about.name), ("foe", &about.kind), ("a_foe", &about.a_kind)])
}

fn count_remarks(occasion: Occasion) -> usize {
    (0..).map_while(|index| remark(occasion, index, &Mention::default())).count()
}

static REMARK_COUNTS: LazyLock<BTreeMap<Occasion, usize>> =
    LazyLock::new(|| Occasion::VARIANTS.iter().map(|&occasion| (occasion, count_remarks(occasion))).collect());

pub struct Remark {
    pub speaker: Figure,
    pub words: String,
    round: i32,
}

#[derive(Default)]
pub struct Radio {
    pub last: Option<Remark>,
    /// The weightiest occasion of this activation. Nobody talks over it with less.
    weightiest: Option<Occasion>,
    /// The remark that was last used for each occasion. They go round, so that none is soon repeated.
    last_used: BTreeMap<Occasion, usize>,
}

/// Who speaks, why, and of whom.
struct Cue<'a> {
    speaker: &'a Figure,
    occasion: Occasion,
    about: Option<&'a Figure>,
}

fn can_speak(view: &View, figure: &Figure) -> bool {
    (figure.side == view.side || !view.side.is_team()) && Art::face_of(&view.level, figure).is_some()
}

/// Not counting one on the square itself.
fn nearest_speaker(view: &View, at: Square) -> Option<&Figure> {
    let speakers = view.figures.iter().filter(|figure| can_speak(view, figure) && figure.at != at);
    speakers.min_by_key(|figure| figure.at.distance(at))
}

fn cue<'a>(view: &'a View, event: &'a Event) -> Option<Cue<'a>> {
    let speaker = |id| view.figure(id).filter(|figure| can_speak(view, figure));
    let cue = match *event {
        Event::Revealed { ref profile, .. } => {
            Cue { speaker: nearest_speaker(view, profile.at)?, occasion: Occasion::Contact, about: Some(profile) }
        }
        Event::PatchedUp { by, ref profile, .. } => {
            Cue { speaker: speaker(by)?, occasion: Occasion::Saved, about: Some(profile) }
        }
        Event::Fell { figure, by, lies, .. } => match speaker(figure) {
            Some(friend) => {
                let occasion = if lies { Occasion::Down } else { Occasion::Mourning };
                Cue { speaker: nearest_speaker(view, friend.at)?, occasion, about: Some(friend) }
            }
            None => Cue { speaker: speaker(by?)?, occasion: Occasion::Kill, about: view.figure(figure) },
        },
        Event::WoundRoll { target, result: WoundResult::Wound, wounds_left: 1.., .. } => {
            Cue { speaker: speaker(target)?, occasion: Occasion::Wounded, about: None }
        }
        Event::NestRoll { by, destroyed: true, .. } => {
            Cue { speaker: speaker(by?)?, occasion: Occasion::Nest, about: None }
        }
        Event::Breach(breach) => {
            Cue { speaker: nearest_speaker(view, breach.at)?, occasion: Occasion::Breach, about: None }
        }
        Event::Panicked { figure } => Cue { speaker: speaker(figure)?, occasion: Occasion::Panic, about: None },
        _ => return None,
    };
    Some(cue)
}

impl Radio {
    /// True if someone speaks. `view` is as it was before the event.
    pub(super) fn hear(&mut self, view: &View, event: &Event) -> bool {
        match *event {
            Event::Activated { .. } => self.weightiest = None,
            Event::Round { round } if self.last.as_ref().is_some_and(|last| last.round + 1 < round) => self.last = None,
            _ => {}
        }
        let Some(cue) = cue(view, event).filter(|cue| self.may_speak_of(cue.occasion)) else { return false };
        let occasion = self.first_of_its_kind(cue.occasion).unwrap_or(cue.occasion);
        let index = self.next_remark(occasion, cue.speaker);
        let about = cue.about.map(|figure| Mention::of(view, figure)).unwrap_or_default();
        let Some(words) = remark(occasion, index, &about) else { return false };
        self.last = Some(Remark { speaker: cue.speaker.clone(), words, round: view.progress.round });
        self.weightiest = Some(cue.occasion);
        true
    }

    /// Only the first contact of an activation is called out.
    fn may_speak_of(&self, occasion: Occasion) -> bool {
        match self.weightiest {
            Some(weightiest) => occasion > weightiest || (occasion == weightiest && occasion != Occasion::Contact),
            None => true,
        }
    }

    /// The battle's first contact and first kill have remarks of their own.
    fn first_of_its_kind(&self, occasion: Occasion) -> Option<Occasion> {
        let first = match occasion {
            Occasion::Contact => Occasion::FirstContact,
            Occasion::Kill => Occasion::FirstKill,
            _ => return None,
        };
        (!self.last_used.contains_key(&first)).then_some(first)
    }

    fn next_remark(&mut self, occasion: Occasion, speaker: &Figure) -> usize {
        let index = self.last_used.entry(occasion).or_insert((name_hash(speaker.name.as_str()) % 1000) as usize);
        *index = (*index + 1) % REMARK_COUNTS[&occasion].max(1);
        *index
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::battle::Cause;
    use crate::battle::tests::orders::id;
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    #[test]
    fn every_remark_is_reached_and_speaks_only_of_whom_its_occasion_gives() {
        let written =
            include_str!("../../../../assets/words/en/radio.ftl").lines().filter(|line| line.starts_with("radio_"));
        assert_eq!(REMARK_COUNTS.values().sum::<usize>(), written.count());

        let about = Mention { name: "@".into(), kind: "@".into(), a_kind: "@".into() };
        for (&occasion, &count) in REMARK_COUNTS.iter() {
            assert!(count > 0, "{occasion}");
            let is_about_nobody =
                matches!(occasion, Occasion::Wounded | Occasion::Nest | Occasion::Breach | Occasion::Panic);
            for index in 0..count {
                let words = remark(occasion, index, &about).unwrap();
                assert!(!words.contains('{'), "{words}");
                assert!(!(is_about_nobody && words.contains('@')), "{words}");
            }
        }
    }

    #[test]
    fn a_friend_mourns_by_name_in_new_words_each_time_and_nobody_boasts_over_it() {
        let view = Table::new("ab.c.z").with("a", "name = 'Ash'").view(Side::Team1);
        let fell = |figure, by| Event::Fell { figure: id(figure), by: Some(id(by)), cause: Cause::Shot, lies: false };
        let mut radio = Radio::default();
        let mut said = BTreeSet::new();
        assert!(radio.hear(&view, &fell('z', 'c')));
        for _ in 0..REMARK_COUNTS[&Occasion::Mourning] {
            assert!(radio.hear(&view, &fell('a', 'z')));
            assert!(!radio.hear(&view, &fell('z', 'c')));
            let remark = radio.last.take().unwrap();
            assert_eq!(remark.speaker.id, id('b'));
            assert!(remark.words.contains("Ash"));
            assert!(said.insert(remark.words));
        }
    }
}
