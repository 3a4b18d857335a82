//! What sort of battle a level is, the limits on buying for it, and the packs that levels come in.

use super::files::{save_error, write_error};
use crate::battle::BuyingFault;
use crate::content::{Atmosphere, Difficulty, Level, Library, Scenario};
use crate::save::SaveError;
use crate::workshop::{Contents, PackError, WreckJob};

/// Such as "Infested".
pub fn scenario_name(scenario: Scenario) -> String {
    match scenario {
        Scenario::Cold => say!(scenario_cold),
        Scenario::Robot => say!(scenario_robot),
        Scenario::Inhabited => say!(scenario_inhabited),
        Scenario::Infested => say!(scenario_infested),
        Scenario::LastStand => say!(scenario_last_stand),
    }
}

/// Such as "Infested wreck" or "Wall battle".
pub fn level_scenario_name(level: &Level) -> String {
    if level.is_wall() {
        return say!(scenario_wall_battle);
    }
    if level.town_battle.is_some() {
        return say!(scenario_expedition);
    }
    match level.scenario {
        Scenario::Cold => say!(scenario_cold_wreck),
        Scenario::Robot => say!(scenario_robot_wreck),
        Scenario::Inhabited => say!(scenario_inhabited_wreck),
        Scenario::Infested => say!(scenario_infested_wreck),
        Scenario::LastStand if level.rescue => say!(scenario_last_stand_with_rescue),
        Scenario::LastStand => say!(scenario_last_stand),
    }
}

/// Such as "Hunt".
pub fn job_name(job: WreckJob) -> String {
    match job {
        WreckJob::Plain => say!(wreck_job_plain),
        WreckJob::Recover => say!(wreck_job_recover),
        WreckJob::Hunt => say!(wreck_job_hunt),
        WreckJob::Vault => say!(wreck_job_vault),
        WreckJob::Scuttle => say!(wreck_job_scuttle),
        WreckJob::Hold => say!(wreck_job_hold),
    }
}

/// Such as "Vacuum".
pub fn atmosphere_name(atmosphere: Atmosphere) -> String {
    match atmosphere {
        Atmosphere::Air => say!(atmosphere_air),
        Atmosphere::Vacuum => say!(atmosphere_vacuum),
        Atmosphere::Alien => say!(atmosphere_alien),
    }
}

/// As it reads within a sentence, such as "hard".
pub fn difficulty_name(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => say!(difficulty_easy),
        Difficulty::Normal => say!(difficulty_normal),
        Difficulty::Hard => say!(difficulty_hard),
    }
}

/// As it reads after a colon.
pub fn buying_fault(fault: BuyingFault) -> String {
    match fault {
        BuyingFault::TooCostly { points, allowed } => say!(buying_too_costly, points, allowed),
        BuyingFault::NotOneLeader { leaders } => say!(buying_not_one_leader, leaders),
        BuyingFault::Unarmed => say!(buying_unarmed),
        BuyingFault::TooMany { figures, most } => say!(buying_too_many, figures, most),
        BuyingFault::TooFew { squads } => say!(buying_too_few, squads),
        BuyingFault::NoSpacesuit => say!(buying_no_spacesuit),
        BuyingFault::Empty => say!(buying_empty),
        BuyingFault::NotOffered => say!(buying_not_offered),
    }
}

/// Such as "Deep Cuts 1.0: 3 levels, 1 operation".
pub fn pack_summary(contents: &Contents) -> String {
    let counted = contents.counts().map(|(kind, count)| match kind {
        Library::Levels => say!(pack_holds_levels, count),
        Library::Operations => say!(pack_holds_operations, count),
        Library::Campaigns => say!(pack_holds_campaigns, count),
        Library::Careers => say!(pack_holds_careers, count),
    });
    let files = counted.collect::<Vec<_>>().join(", ");
    let pack = format!("{} {}", contents.manifest.name, contents.manifest.version);
    say!(pack_holds, pack = pack.trim_end(), files)
}

/// Names the files that the game has no use for, if there are any.
pub fn pack_omissions(contents: &Contents) -> Option<String> {
    let (names, more) = contents.unused_files();
    if names.is_empty() {
        return None;
    }
    let files = names.join(", ");
    Some(if more == 0 { say!(pack_left_out, files) } else { say!(pack_left_out_and_more, files, more) })
}

/// What is wrong within an archive stays as it is.
pub fn pack_error(error: &PackError) -> String {
    match error {
        PackError::Write(error) => write_error(error),
        PackError::NoHome => save_error(&SaveError::NoHome),
        diagnostic => diagnostic.to_string(),
    }
}
