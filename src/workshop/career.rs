//! Reading a career, with the levels and the operation that it names.

use std::cell::RefCell;
use std::sync::Arc;

use super::named_files::{named_file, passed_over};
use super::victory::crew_faults;
use crate::content::{CareerRules, Fault, Finders, LevelFile, Library, LoadError, Problems, Spot, read_career};

/// With it comes the report of its warnings.
pub fn load_career(file: &LevelFile) -> Result<(Arc<CareerRules>, String), LoadError> {
    let mut problems = Problems::default();
    let reports = RefCell::new(String::new());
    let unplayable = |name: &str, error: LoadError| -> Fault {
        *reports.borrow_mut() += &format!("{error}\n");
        Fault::new(format!("`{name}` cannot be played"), "mend its errors first")
    };
    let level = |name: &str| {
        reports.borrow_mut().extend(passed_over(Library::Levels, file, name));
        let loaded = named_file(Library::Levels, file, name)?.and_then(|level| super::load(&level, &[]));
        loaded.map(|loaded| loaded.level).map_err(|error| unplayable(name, error))
    };
    let operation = |name: &str| {
        reports.borrow_mut().extend(passed_over(Library::Operations, file, name));
        let loaded =
            named_file(Library::Operations, file, name)?.and_then(|operation| super::load_operation(&operation));
        loaded.map(|(plan, _)| Arc::unwrap_or_clone(plan)).map_err(|error| unplayable(name, error))
    };
    let rules = read_career(file, &Finders { level: &level, operation: &operation }, &mut problems);
    if let Some(rules) = &rules
        && !problems.has_errors()
    {
        check_crew(rules, &mut problems);
    }
    let report = problems.report(&file.label, &file.text) + &reports.borrow();
    match rules {
        Some(rules) if !problems.has_errors() => Ok((Arc::new(rules), report)),
        _ => Err(LoadError::Invalid(report)),
    }
}

/// The first level was checked with its own standard team, and is played with the career's crew.
fn check_crew(rules: &CareerRules, problems: &mut Problems) {
    let mut level = rules.first.clone();
    Arc::make_mut(&mut level.catalogue).lay_over(&rules.catalogue);
    for fault in crew_faults(&level, &rules.crew) {
        let cause = format!("the first contract is too much for the `crew`: {fault}");
        problems.warn(&Spot::default(), cause, "change the one or the other");
    }
}
