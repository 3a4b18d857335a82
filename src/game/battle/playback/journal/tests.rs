use super::{Journal, Weight};
use crate::battle::tests::orders::{blast, go, id, shoot};
use crate::battle::tests::table::Table;
use crate::battle::{Event, Reach, View};
use crate::board::Square;
use crate::content::Side;

fn journal_of(view: &View, events: &[Event]) -> Journal {
    let mut journal = Journal::new(view);
    for event in events {
        journal.record(view, event);
    }
    journal
}

#[test]
fn a_blast_that_reveals_a_blip_keeps_its_dice_and_contacts_in_a_row_share_an_entry() {
    let mut table = Table::new("a.....\n####.#\nz...y#")
        .with("yz", "blip = true, kind = 'robot'")
        .with("a", "gear = ['bomb'], quality = 'elite'");
    table.edit('z', |blip| blip.at = Square::new(3, 2));
    let view = table.view(Side::Team1);
    // It misses, and scatters one square south.
    let events = [table.roll(blast('a', "bomb", 4, 0), &[1, 5, 1, 7, 2]), table.play(go('a', 4, 0))].concat();
    let journal = journal_of(&view, &events);
    let [throw, contact] = &journal.entries[..] else { panic!("{} entries", journal.entries.len()) };
    assert_eq!(throw.lines.len(), 4);
    assert_eq!(throw.lines[1].words, "scatters 1 south");
    assert_eq!(contact.heading, "Contact!");
    assert_eq!(contact.lines.len(), 1);
    assert_eq!(contact.lines[0].words, "2 robots");
}

#[test]
fn watchers_in_a_row_share_an_entry_that_lists_each_name_once() {
    let view = Table::new("ab.z").with("a", "name = 'Ash'").with("b", "name = 'Birch'").view(Side::Team1);
    let events = ['a', 'b', 'a'].map(|figure| Event::Watch { figure: id(figure), ap: 4, reach: Reach::Short });
    let journal = journal_of(&view, &events);
    let lines: Vec<_> = journal.entries.iter().flat_map(|entry| &entry.lines).map(|line| &line.words).collect();
    assert_eq!(lines, ["Ash, Birch"]);
}

#[test]
fn an_entry_leads_with_what_came_of_it() {
    let cases = [
        (&[1][..], "Ash misses Zed", Weight::Nothing),
        (&[6, 1, 6], "Ash fails to hurt Zed", Weight::Nothing),
        (&[6, 20], "Ash kills Zed", Weight::Good),
    ];
    for (dice, words, weight) in cases {
        let mut table = Table::new("a..z").with("a", "name = 'Ash'").with("z", "name = 'Zed'");
        let view = table.view(Side::Team1);
        let journal = journal_of(&view, &table.roll(shoot('a', 'z'), dice));
        let results = &journal.entries[0].results;
        assert!(matches!(&results[..], [only] if only.words == words && only.weight == weight), "{results:?}");
    }
}

#[test]
fn each_figure_that_a_flame_catches_has_its_line() {
    let mut table = Table::new("a.yz")
        .with("a", "name = 'Ash', weapon = 'flamer'")
        .with("y", "name = 'Yew', kind = 'robot'")
        .with("z", "name = 'Zed', kind = 'robot'");
    let view = table.view(Side::Team1);
    let mut events = table.roll(blast('a', "flamer", 3, 0), &[1; 4]);
    events.push(Event::Panicked { figure: id('z') });
    let journal = journal_of(&view, &events);
    let lines: Vec<_> = journal.entries[0].results.iter().map(|result| result.words.as_str()).collect();
    assert_eq!(lines, ["Ash fails to hurt Yew", "Ash fails to hurt Zed", "Zed panics"]);
}

#[test]
fn shots_in_a_row_share_one_line_that_keeps_every_die() {
    let mut table =
        Table::new("a...z\nb...y").with("a", "name = 'Ash'").with("b", "name = 'Birch'").with("yz", "kind = 'robot'");
    let view = table.view(Side::Team1);
    let mut events = [table.roll(shoot('a', 'z'), &[1]), table.roll(shoot('a', 'z'), &[1])].concat();
    let lines = |events: &[Event]| -> Vec<_> {
        journal_of(&view, events)
            .entries
            .into_iter()
            .flat_map(|entry| entry.results)
            .map(|result| result.words)
            .collect()
    };
    assert_eq!(lines(&events), ["Ash, 2 shots: no harm done"]);
    events.extend(table.roll(shoot('b', 'z'), &[9, 20]));
    events.extend(table.roll(shoot('b', 'y'), &[9, 20]));
    assert_eq!(lines(&events), ["Ash and Birch, 4 shots: 2 robots killed"]);
    assert_eq!(journal_of(&view, &events).entries[0].lines.len(), 6);
}
