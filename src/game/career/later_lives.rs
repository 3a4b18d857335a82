//! What becomes of each of the crew once a career is over.

use crate::career::{Corporation, Fortune, Member};
use crate::content::Quality;

#[derive(Clone, Copy, PartialEq)]
pub enum Life {
    NeverHealed,
    DrinksForFree,
    Teaches,
    WorksInClinic,
    JoinedRival,
    LoadsFreight,
    IsOwedPay,
    TookKettle,
    SendsCards,
    BoughtTug,
    HasDock,
    WentBack,
    WroteBook,
    RefusedMedal,
    PaysForLamp,
    WentHome,
    TellsTales,
    StaysWithFirm,
    LostAtCards,
    KeepsBees,
    KeepsSilent,
    WatchesSky,
    TriesAgain,
    SleepsWithLight,
    HaulsIce,
    VisitsFamilies,
}

const SCARRED: &[Life] = &[Life::NeverHealed, Life::DrinksForFree, Life::Teaches, Life::WorksInClinic];
const UNPAID: &[Life] = &[Life::JoinedRival, Life::LoadsFreight, Life::IsOwedPay, Life::TookKettle, Life::SendsCards];
const FAMOUS: &[Life] =
    &[Life::BoughtTug, Life::HasDock, Life::WentBack, Life::WroteBook, Life::RefusedMedal, Life::PaysForLamp];
const RICH: &[Life] = &[Life::WentHome, Life::TellsTales, Life::StaysWithFirm, Life::LostAtCards, Life::KeepsBees];
const HAUNTED: &[Life] = &[
    Life::KeepsSilent,
    Life::WatchesSky,
    Life::TriesAgain,
    Life::SleepsWithLight,
    Life::HaulsIce,
    Life::VisitsFamilies,
];

/// For each of the crew, in order. No life comes twice while another is unused.
pub fn later_lives(own: &Corporation) -> Vec<Life> {
    let mut told = Vec::new();
    for member in &own.crew {
        let times_told = |life: &Life| told.iter().filter(|&other| other == life).count();
        if let Some(freshest) = fitting(member, own.fortune).into_iter().min_by_key(times_told) {
            told.push(freshest);
        }
    }
    told
}

/// By what the career made of a member, the best fit first.
fn fitting(member: &Member, fortune: Fortune) -> Vec<Life> {
    let scarred = if member.marks.is_empty() { &[] } else { SCARRED };
    match fortune {
        Fortune::Bankrupt => [scarred, UNPAID, HAUNTED].concat(),
        Fortune::Triumphant if member.recruit.quality >= Quality::Veteran => [scarred, FAMOUS, RICH].concat(),
        Fortune::Triumphant => [scarred, RICH, FAMOUS].concat(),
        Fortune::Trading | Fortune::Failed => [scarred, HAUNTED, &[Life::JoinedRival, Life::LoadsFreight]].concat(),
    }
}

impl Life {
    pub fn words(self) -> String {
        match self {
            Self::NeverHealed => say!(career_life_never_healed),
            Self::DrinksForFree => say!(career_life_drinks_for_free),
            Self::Teaches => say!(career_life_teaches),
            Self::WorksInClinic => say!(career_life_works_in_clinic),
            Self::JoinedRival => say!(career_life_joined_rival),
            Self::LoadsFreight => say!(career_life_loads_freight),
            Self::IsOwedPay => say!(career_life_is_owed_pay),
            Self::TookKettle => say!(career_life_took_kettle),
            Self::SendsCards => say!(career_life_sends_cards),
            Self::BoughtTug => say!(career_life_bought_tug),
            Self::HasDock => say!(career_life_has_dock),
            Self::WentBack => say!(career_life_went_back),
            Self::WroteBook => say!(career_life_wrote_book),
            Self::RefusedMedal => say!(career_life_refused_medal),
            Self::PaysForLamp => say!(career_life_pays_for_lamp),
            Self::WentHome => say!(career_life_went_home),
            Self::TellsTales => say!(career_life_tells_tales),
            Self::StaysWithFirm => say!(career_life_stays_with_firm),
            Self::LostAtCards => say!(career_life_lost_at_cards),
            Self::KeepsBees => say!(career_life_keeps_bees),
            Self::KeepsSilent => say!(career_life_keeps_silent),
            Self::WatchesSky => say!(career_life_watches_sky),
            Self::TriesAgain => say!(career_life_tries_again),
            Self::SleepsWithLight => say!(career_life_sleeps_with_light),
            Self::HaulsIce => say!(career_life_hauls_ice),
            Self::VisitsFamilies => say!(career_life_visits_families),
        }
    }
}
