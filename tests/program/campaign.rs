//! `derelict campaign`

use crate::home::*;

/// A home with a designer's copy of the shipped campaign as town.toml, changed in one place.
fn copied(from: &str, to: &str) -> Home {
    let home = Home::new();
    let template = home.run("campaign template").out;
    assert!(template.contains(from));
    home.write("town.toml", template.replacen(from, to, 1));
    home
}

#[test]
fn a_changed_copy_of_the_template_passes_check() {
    let run = copied("Ash Town", "Cité des Cendres").run("campaign check town.toml");
    assert!(run.code == 0 && run.out.contains("40 citizens") && run.err.is_empty(), "{run:?}");
}

#[test]
fn a_bad_campaign_is_refused_with_its_place_and_the_nearest_name() {
    let home = copied(r#"needs = "Palisade""#, r#"needs = "Palisad""#);
    for command in ["campaign check town.toml", "campaign simulate town.toml --games 1"] {
        home.run(command).assert_fails(1, "town.toml:");
        home.run(command).assert_fails(1, "`Palisade`");
    }
}

#[test]
fn simulated_campaigns_each_have_one_winner_and_are_the_same_for_any_number_of_jobs() {
    let report = |jobs: u32| {
        let seats = "--seat faction1=idle --seat faction2=rush --seat faction3=rush --seat faction4=hoarder";
        let mut report = Home::new()
            .run(&format!("campaign simulate --games 2 --seed 5 --json --jobs {jobs} {seats}"))
            .json()
            .remove(0);
        report["timing"].take();
        report
    };
    let one = report(1);
    let two = report(2);
    assert_eq!(one["wins"].as_object().unwrap().values().filter_map(|wins| wins.as_u64()).sum::<u64>(), 2);
    assert_eq!(one["games"], 2);
    let figure = |key: &str| one[key].as_f64().unwrap();
    assert!((1.0..figure("days_median")).contains(&figure("first_wall_day_median")) && figure("betrayals_mean") >= 0.0);
    assert_eq!(one, two);
}

#[test]
fn a_person_cannot_be_seated_in_a_simulation() {
    Home::new().run("campaign simulate --seat faction1=human").assert_fails(2, "human");
}
