//! The career in the window: who is planning, what they are looking at, and the AI's work between their turns.

mod actions;
mod advice;
mod boarding;
mod chart;
mod crew_list;
mod ending;
mod exits;
mod frame;
mod homecoming;
mod later_lives;
mod memorial;
mod new_career;
mod parts;
mod probe;
mod quarters;
mod store;
mod wording;

use actions::{CareerAction, Confirmation, NAME_FIELD, Tab};
use bevy::prelude::*;

use crate::career::{
    CareerDecision, CareerPrompt, CareerRefusal, CareerView, ContractId, CorporationId, Member, Personal, WeekReport,
};
use crate::content::{CrewId, Name, Side};
use crate::game::Phase;
use crate::game::battle::Exits;
use crate::game::briefing::DeckChart;
use crate::game::navigation::{Screen, draws};
use crate::game::series::{self, SeriesScreen};
use crate::game::ui::*;
use crate::seat::{Answer, CareerSeat, Decision, Refused, Request, SeriesMirror, SeriesView, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CareerAction>();
    app.add_plugins((series::plugin::<CareerScreen>, new_career::plugin));
    app.add_systems(Update, (obey.in_set(Phase::Act), drive.in_set(Phase::Advance)).run_if(in_state(Screen::Career)));
    draws(app, Screen::Career, frame::draw);
}

#[derive(Clone, Copy, PartialEq)]
struct WreckKey {
    week: i32,
    contract: ContractId,
}

#[derive(Resource)]
struct CareerScreen {
    seat: SeriesMirror<CareerSeat>,
    tab: Tab,
    selected: Option<CrewId>,
    confirming: Option<Confirmation>,
    /// Of two people, the one who last took the seat.
    seated: Option<CorporationId>,
    /// The wreck that is chosen or about to be boarded, and its map.
    charted: Option<WreckKey>,
    chart: Option<DeckChart>,
}

impl SeriesScreen for CareerScreen {
    const SCREEN: Screen = Screen::Career;
    type View = CareerSeat;

    fn view_of(view: &SeriesView) -> Option<CareerSeat> {
        if let SeriesView::Career(career) = view { Some(CareerSeat::clone(career)) } else { None }
    }

    fn open(seat: SeriesMirror<CareerSeat>) -> Self {
        Self { seat, tab: Tab::Chart, selected: None, confirming: None, seated: None, charted: None, chart: None }
    }

    fn seat(&self) -> &SeriesMirror<CareerSeat> {
        &self.seat
    }

    fn follow(&mut self, seat: SeriesMirror<CareerSeat>, answers: &[Answer]) {
        self.seat = seat;
        for answer in answers.iter().filter(|answer| answer.result.is_ok()) {
            if let Request::Decide(Decision::Career(planner, decision)) = &answer.request {
                self.turn_to_what_came_of(*planner, decision);
            }
        }
    }

    fn word_refusal(&self, refusal: &Refused) -> Option<String> {
        match refusal {
            // The name is still being typed, and the old one stays until there is another.
            Refused::Career(CareerRefusal::EmptyName | CareerRefusal::NameTaken) => None,
            Refused::Career(why) => Some(wording::refusal(why)),
            _ => None,
        }
    }

    fn exits(&self) -> impl Exits + 'static {
        exits::ToTheCareer
    }
}

impl CareerScreen {
    fn view(&self) -> &CareerView {
        &self.seat.career
    }

    fn unread_report(&self, corporation: CorporationId) -> Option<&WeekReport> {
        self.view().corporations()[corporation].returns.get(self.seat.read)
    }

    /// The person who must be handed the screen before it shows their corporation.
    fn awaited(&self) -> Option<CorporationId> {
        let next = self.seat.reader.or(self.seat.planner)?;
        (self.seat.people.len() > 1 && self.seated != Some(next)).then_some(next)
    }

    fn is_waiting_for_ai(&self) -> bool {
        self.seat.line.is_host_working() || self.seat.status.turn == Turn::Machine
    }

    /// At first, one who has a knack to choose.
    fn selected_member(&self, corporation: CorporationId) -> Option<&Member> {
        let own = &self.view().corporations()[corporation];
        let clicked = self.selected.and_then(|id| own.member(id));
        clicked.or_else(|| own.crew.iter().find(|member| member.has_offer())).or(own.crew.first())
    }

    fn decide(&mut self, decision: CareerDecision) {
        self.confirming = None;
        if let Some(planner) = self.seat.planner {
            self.seat.decide(Decision::Career(planner, decision));
        }
    }

    fn turn_to_what_came_of(&mut self, planner: CorporationId, decision: &CareerDecision) {
        match *decision {
            CareerDecision::Launch | CareerDecision::Rest => {
                self.tab = Tab::Chart;
                self.selected = None;
            }
            CareerDecision::About(id, Personal::Learn(_)) => self.selected = Some(id),
            CareerDecision::Hire(_) => {
                self.selected = self.view().corporations()[planner].crew.last().map(|hired| hired.id);
            }
            _ => {}
        }
    }

    fn rename_selected(&mut self, name: &str) {
        if let Some(member) = self.seat.planner.and_then(|planner| self.selected_member(planner)) {
            self.decide(CareerDecision::About(member.id, Personal::Rename(Name::new(name))));
        }
    }

    fn update_chart(&mut self, gallery: &mut Gallery) {
        let contract = match self.view().prompt() {
            CareerPrompt::Plan(planner) => self.view().corporations()[planner].contract,
            CareerPrompt::Fight(engagement) => Some(engagement.contract),
            CareerPrompt::Over => None,
        };
        let wanted = contract.map(|contract| WreckKey { week: self.view().week(), contract });
        if wanted != self.charted {
            self.charted = wanted;
            self.chart = contract.map(|contract| DeckChart::new(&self.view().contract(contract).level, gallery));
        }
    }
}

fn obey(mut actions: MessageReader<CareerAction>, mut typed: MessageReader<Typed>, mut screen: ResMut<CareerScreen>) {
    for Typed(field, name) in typed.read() {
        if *field == NAME_FIELD {
            screen.rename_selected(name.trim());
        }
    }
    for action in actions.read() {
        match action.clone() {
            CareerAction::Turn(tab) => screen.tab = tab,
            CareerAction::Select(id) => screen.selected = Some(id),
            CareerAction::Ask(confirmation) => screen.confirming = confirmation,
            CareerAction::TakeSeat(corporation) => screen.seated = Some(corporation),
            CareerAction::SaveCopy => screen.seat.line.send(Request::SaveCopy),
            // The page is about to change.
            _ if screen.seat.line.is_busy() => {}
            CareerAction::Decide(decision) => screen.decide(decision),
            CareerAction::Fight => screen.seat.line.send(Request::Fight(Side::TEAMS.into())),
            CareerAction::Delegate => screen.seat.line.send(Request::Delegate),
            CareerAction::Read => {
                if let Some(reader) = screen.seat.reader {
                    screen.seat.decide(Decision::ReadWeek(reader));
                }
            }
        }
    }
}

fn drive(mut screen: ResMut<CareerScreen>, mut gallery: Gallery) {
    screen.seat.go_on();
    screen.update_chart(&mut gallery);
}
