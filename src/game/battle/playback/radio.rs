//! What the salvagers say to each other. Their lines are in assets/remarks.toml.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::art::name_hash;
use crate::battle::{Event, Figure, View, WoundResult};
use crate::board::Square;
use crate::game::ui::Art;

/// From the least weighty to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Occasion {
    Contact,
    Kill,
    FirstContact,
    FirstKill,
    Wounded,
    Nest,
    Breach,
    Panic,
    Mourning,
}

static LINES: LazyLock<BTreeMap<Occasion, Vec<String>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/remarks.toml")).expect("the shipped remarks are sound")
});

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
    /// The line that was last used for each occasion. They go round, so that none is soon repeated.
    places: BTreeMap<Occasion, usize>,
}

fn can_speak(view: &View, figure: &&Figure) -> bool {
    (figure.side == view.side || !view.side.is_team()) && Art::face_of(&view.level, figure).is_some()
}

/// Who speaks, why, and of whom.
fn cue<'a>(view: &'a View, event: &'a Event) -> Option<(&'a Figure, Occasion, Option<&'a Figure>)> {
    let speakers = || view.figures.iter().filter(|figure| can_speak(view, figure));
    let speaker = |id| view.figure(id).filter(|figure| can_speak(view, figure));
    let nearest = |at: Square| speakers().filter(|figure| figure.at != at).min_by_key(|figure| figure.at.distance(at));
    Some(match *event {
        Event::Revealed { ref profile, .. } => (nearest(profile.at)?, Occasion::Contact, Some(profile)),
        Event::Fell { figure, .. } if speaker(figure).is_some() => {
            (nearest(speaker(figure)?.at)?, Occasion::Mourning, view.figure(figure))
        }
        Event::Fell { figure, by, .. } => (speaker(by?)?, Occasion::Kill, view.figure(figure)),
        Event::WoundRoll { target, result: WoundResult::Wound, wounds_left: 1.., .. } => {
            (speaker(target)?, Occasion::Wounded, None)
        }
        Event::NestRoll { by, destroyed: true, .. } => (speaker(by?)?, Occasion::Nest, None),
        Event::Breach(breach) => (nearest(breach.at)?, Occasion::Breach, None),
        Event::Panicked { figure } => (speaker(figure)?, Occasion::Panic, None),
        _ => return None,
    })
}

impl Radio {
    /// True if someone speaks. `view` is as it was before the event.
    pub(super) fn hear(&mut self, view: &View, event: &Event) -> bool {
        match *event {
            Event::Activated { .. } => self.weightiest = None,
            Event::Round { round } => _ = self.last.take_if(|last| last.round + 1 < round),
            _ => {}
        }
        let has_the_floor = |&(_, occasion, _): &(_, Occasion, _)| {
            Some(occasion) > self.weightiest || (Some(occasion) == self.weightiest && occasion != Occasion::Contact)
        };
        let Some((speaker, occasion, other)) = cue(view, event).filter(has_the_floor) else { return false };
        let is_new = |first| !self.places.contains_key(&first);
        let (weight, occasion) = match occasion {
            Occasion::Contact if is_new(Occasion::FirstContact) => (occasion, Occasion::FirstContact),
            Occasion::Kill if is_new(Occasion::FirstKill) => (occasion, Occasion::FirstKill),
            _ => (occasion, occasion),
        };
        let lines = &LINES[&occasion];
        let place = self.places.entry(occasion).or_insert((name_hash(speaker.name.as_str()) % 1000) as usize);
        *place = (*place + 1) % lines.len();
        let about = |other: &Figure| {
            lines[*place]
                .replace("{foe}", &view.level.catalogue.kind_name(other.kind))
                .replace("{friend}", other.name.as_str())
        };
        let words = other.map_or_else(|| lines[*place].clone(), about);
        self.last = Some(Remark { speaker: speaker.clone(), words, round: view.progress.round });
        self.weightiest = Some(weight);
        true
    }
}

#[test]
fn a_friend_mourns_by_name_in_new_words_each_time_and_nobody_boasts_over_it() {
    use crate::battle::Cause;
    use crate::battle::tests::orders::id;
    let view =
        crate::battle::tests::table::Table::new("ab.c.z").with("a", "name = 'Ash'").view(crate::content::Side::Team1);
    let fell = |figure, by| Event::Fell { figure: id(figure), by: Some(id(by)), cause: Cause::Shot };
    let mut radio = Radio::default();
    let mut said = std::collections::BTreeSet::new();
    assert!(radio.hear(&view, &fell('z', 'c')) && LINES.len() == Occasion::Mourning as usize + 1);
    for _ in &LINES[&Occasion::Mourning] {
        assert!(radio.hear(&view, &fell('a', 'z')) && !radio.hear(&view, &fell('z', 'c')));
        let remark = radio.last.take().unwrap();
        assert!(remark.speaker.id == id('b') && remark.words.contains("Ash") && said.insert(remark.words));
    }
}
