//! The campaign that is open: the mirror of its seat, who is at the screen, and what they are choosing.

use std::ops::Deref;

use bevy::prelude::*;

use super::actions::Tab;
use super::choices::Choices;
use super::estimate::Estimate;
use super::exits::ToTheTown;
use super::refusals::refusal_text;
use super::stage::Cutscene;
use crate::campaign::{CampaignDecision, ChronicleEntry, FactionId, March, Matter, News};
use crate::game::battle::Exits;
use crate::game::navigation::Screen;
use crate::game::series::SeriesScreen;
use crate::seat::{Answer, CampaignSeat, Decision, Refused, Request, SeriesMirror, SeriesView, Turn};

/// It reads as its seat's view.
#[derive(Resource)]
pub struct CampaignScreen {
    pub seat: SeriesMirror<CampaignSeat>,
    /// Who last took the seat at a hand-over.
    pub seated: Option<FactionId>,
    pub choices: Choices,
    pub tab: Tab,
    /// The day that the chronicle is open at.
    pub page: i32,
    /// Nobody is left to ask, and the rest is played without stopping.
    pub is_skipping: bool,
    pub is_paused: bool,
    /// The scene that is playing.
    pub stage: Option<Cutscene>,
    /// What a person had chosen when it made an offer or, online, was made one. It is kept while that is answered.
    held: Option<(FactionId, Choices)>,
    pub estimate: Estimate,
    /// The report shows all of its news.
    pub is_unfolded: bool,
    /// The ending has been put aside for the chronicle.
    pub is_reviewing: bool,
}

impl Deref for CampaignScreen {
    type Target = CampaignSeat;

    fn deref(&self) -> &CampaignSeat {
        &self.seat
    }
}

impl SeriesScreen for CampaignScreen {
    const SCREEN: Screen = Screen::Campaign;
    type View = CampaignSeat;

    fn view_of(view: &SeriesView) -> Option<CampaignSeat> {
        if let SeriesView::Campaign(campaign) = view { Some(CampaignSeat::clone(campaign)) } else { None }
    }

    fn open(seat: SeriesMirror<CampaignSeat>) -> Self {
        let mut screen = Self {
            seated: None,
            choices: Choices::default(),
            tab: Tab::Town,
            page: 0,
            // One that is over opens at its ending.
            is_skipping: seat.is_over(),
            is_paused: false,
            stage: None,
            held: None,
            estimate: default(),
            is_unfolded: false,
            is_reviewing: false,
            seat,
        };
        screen.begin_question();
        screen.set_stage();
        if let Some(march) = screen.planned.clone() {
            screen.choices = screen.choices.planning(march);
            screen.tab = Tab::Wastes;
        }
        screen
    }

    fn seat(&self) -> &SeriesMirror<CampaignSeat> {
        &self.seat
    }

    fn follow(&mut self, seat: SeriesMirror<CampaignSeat>, answers: &[Answer]) {
        let last = std::mem::replace(&mut self.seat, seat);
        let mut is_new_question = last.prompt != self.prompt || last.knocked_out() != self.knocked_out();
        for answer in answers.iter().filter(|answer| answer.result.is_ok()) {
            let Request::Decide(Decision::Campaign(faction, decision)) = &answer.request else { continue };
            if let CampaignDecision::Offer(_) = decision {
                self.held = Some((*faction, self.choices.clone()));
                is_new_question = true;
            } else if !last.asked().is_some_and(|(_, matter)| decision.leaves_open(matter)) {
                self.seated = None;
                is_new_question = true;
            }
        }
        if let Some((faction, matter)) = last.asked()
            && matter.topic().is_some()
            && matches!(self.asked(), Some((asked, Matter::Consider(_))) if asked == faction)
            && answers.is_empty()
        {
            self.held = Some((faction, self.choices.clone()));
        }
        if is_new_question {
            self.begin_question();
        }
        self.set_stage();
    }

    fn word_refusal(&self, refusal: &Refused) -> Option<String> {
        if let Refused::Campaign(why) = refusal { Some(refusal_text(*why)) } else { None }
    }

    fn exits(&self) -> impl Exits + 'static {
        ToTheTown
    }
}

impl CampaignScreen {
    fn begin_question(&mut self) {
        self.page = self.town.day;
        self.choices = match self.asked() {
            Some((faction, matter)) => Choices::first(&self.town, faction, matter),
            None => Choices::default(),
        };
        let answered = self.asked().filter(|(_, matter)| matter.topic().is_some()).map(|(faction, _)| faction);
        if let Some((_, choices)) = self.held.take_if(|(faction, _)| Some(*faction) == answered) {
            self.choices = choices;
        }
        let is_abroad = self.choices.area.is_some() || self.choices.is_marching;
        if self.held.is_none() || is_abroad {
            self.tab = if is_abroad { Tab::Wastes } else { Tab::Town };
        }
    }

    /// Begins the next scene that has not been shown.
    pub fn set_stage(&mut self) {
        if self.stage.is_none() && !self.is_skipping {
            self.stage = Cutscene::next(&self.chronicle, self.staged);
        }
    }

    /// Lets the AI move, unless something must be seen first.
    pub fn go_on(&self) {
        let is_due = self.seat.status.turn == Turn::Machine && !self.seat.line.is_busy();
        if !is_due || self.is_paused || self.stage.is_some() || self.has_report() {
            return;
        }
        if self.is_skipping {
            self.seat.decide(Decision::WatchScenes(self.chronicle.len()));
        }
        self.seat.line.send(Request::GoOn);
    }

    /// Whether the question on show may be about to change. Keeping a plan changes none.
    pub fn is_changing(&self) -> bool {
        let line = &self.seat.line;
        line.is_host_working()
            || line.is_waiting_for(|request| !matches!(request, Request::Decide(Decision::PlanMarch(_))))
    }

    /// The march that is being planned, if it would be allowed.
    pub fn allowed_march(&self) -> Option<(FactionId, March)> {
        let (faction, matter) = self.asked()?;
        let march = self.choices.march()?;
        let is_allowed = self.town.check(faction, matter, &CampaignDecision::March(march.clone())).is_ok();
        is_allowed.then_some((faction, march))
    }

    /// The person who must take the seat before anything more is shown.
    pub fn awaited(&self) -> Option<FactionId> {
        self.confidant().filter(|&faction| self.players().len() > 1 && self.seated != Some(faction))
    }

    /// Whether there is news that must be read before play goes on: a morning, or the return from the wastes.
    pub fn has_report(&self) -> bool {
        if self.is_over() {
            return false;
        }
        if self.knocked_out().is_some() {
            return true;
        }
        let is_fresh = |wanted: fn(&ChronicleEntry) -> bool| self.unread(self.reader()).any(wanted);
        let is_morning = is_fresh(|entry| entry.news == News::Dawn && entry.day > 1);
        match self.asked() {
            Some((_, Matter::HandIn | Matter::Propose)) => is_fresh(|entry| matches!(entry.news, News::Battle { .. })),
            Some((_, Matter::Dilemma(_) | Matter::Consider(_) | Matter::Muster)) => {
                is_morning && self.confidant().is_some()
            }
            _ => is_morning && self.players().is_empty() && !self.is_skipping,
        }
    }
}
