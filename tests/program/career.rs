//! `derelict career`

use crate::home::*;

/// A home with a designer's copy of the shipped career as mine.toml, changed in one place.
fn copied(from: &str, to: &str) -> Home {
    let home = Home::new();
    let template = home.run("career template").out;
    assert!(template.contains(from));
    home.write("mine.toml", template.replacen(from, to, 1));
    home
}

#[test]
fn a_changed_copy_of_the_template_passes_check() {
    let run = copied("The Scramble", "La Ruée").run("career check mine.toml");
    assert!(run.code == 0 && run.out.contains("12 weeks") && run.err.is_empty(), "{run:?}");
}

#[test]
fn a_bad_career_is_refused_with_its_place_and_the_nearest_name() {
    let faults = [
        ("\"night-shift\"", "\"night-shif\"", "night-shift"),
        ("weapon = \"needler\"", "weapon = \"needlr\"", "`needler`"),
        ("kill_ap", "kil_ap", "`kill_ap`"),
        ("weeks = 12", "weeks = 0", "52"),
    ];
    for (from, to, hint) in faults {
        let run = copied(from, to).run("career check mine.toml");
        run.assert_fails(1, "mine.toml:");
        run.assert_fails(1, hint);
    }
}

#[test]
fn simulated_careers_are_the_same_for_any_number_of_jobs() {
    let home = copied("weeks = 12", "weeks = 2");
    let report = |jobs| {
        let mut report =
            home.run(&format!("career simulate mine.toml --games 2 --seed 1 --json --jobs {jobs}")).json().remove(0);
        report["timing"].take();
        report
    };
    let one = report(1);
    assert_eq!(one, report(2));
    assert_eq!([&one["games"], &one["contracts_median"], &one["refused_orders"]], [2, 2, 0]);
    for key in ["won", "bankrupt", "deaths_mean", "veterans_mean"] {
        assert!(one[key].is_number(), "{key}");
    }
    assert!(one["scenarios"]["robot"].as_u64() >= Some(2));
}
