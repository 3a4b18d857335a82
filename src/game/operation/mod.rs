//! An operation in the window: the story, the briefing, fitting the crew out, and what each mission left of it.

mod actions;
mod exits;
mod list;
mod pages;
mod parts;

use actions::{OperationAction, Page};
use bevy::prelude::*;

use crate::content::Recruit;
use crate::game::Phase;
use crate::game::battle::Exits;
use crate::game::briefing::DeckChart;
use crate::game::navigation::{Screen, draws};
use crate::game::outfit::{Outfit, Outfitting};
use crate::game::series::{self, SeriesScreen};
use crate::game::ui::*;
use crate::operation::{OperationRefusal, OperationView};
use crate::seat::{Answer, Decision, Refused, Request, SeriesMirror, SeriesView, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OperationAction>();
    app.add_plugins((series::plugin::<OperationScreen>, list::plugin));
    let systems = (obey.in_set(Phase::Act), drive.in_set(Phase::Advance));
    app.add_systems(Update, systems.run_if(in_state(Screen::Operation)));
    app.add_systems(OnExit(Screen::Operation), |mut screen: ResMut<OperationScreen>| screen.page = Page::Away);
    draws(app, Screen::Operation, pages::draw);
}

#[derive(Resource)]
struct OperationScreen {
    seat: SeriesMirror<OperationView>,
    page: Page,
    /// Of the next mission, once it has been drawn.
    chart: Option<DeckChart>,
    outfitting: Outfitting,
    /// As it was after the last mission.
    before_refit: Vec<Recruit>,
}

impl SeriesScreen for OperationScreen {
    const SCREEN: Screen = Screen::Operation;
    type View = OperationView;

    fn view_of(view: &SeriesView) -> Option<OperationView> {
        if let SeriesView::Operation(operation) = view { Some(OperationView::clone(operation)) } else { None }
    }

    fn open(seat: SeriesMirror<OperationView>) -> Self {
        let page = if seat.status.battle_round.is_some() { Page::Away } else { Page::Story };
        Self { page, chart: None, outfitting: Outfitting::default(), before_refit: seat.party().to_vec(), seat }
    }

    fn seat(&self) -> &SeriesMirror<OperationView> {
        &self.seat
    }

    fn follow(&mut self, seat: SeriesMirror<OperationView>, _: &[Answer]) {
        if seat.history().len() > self.seat.history().len() {
            *self = Self { page: Page::Aftermath, ..Self::open(seat) };
        } else if !seat.line.is_waiting() {
            // Otherwise it would undo a later refit, which is already on show.
            self.seat = seat;
            self.outfitting.keep_within(self.seat.party());
        }
    }

    fn word_refusal(&self, refusal: &Refused) -> Option<String> {
        if let Refused::Operation(why) = refusal { Some(parts::not_allowed(why)) } else { None }
    }

    fn exits(&self) -> impl Exits + 'static {
        exits::ToTheOperation { is_trial: self.is_trial() }
    }

    fn opens_in_battle(&self) -> bool {
        self.seat.status.battle_round.is_some() && self.seat.status.turn == Turn::Battle
    }
}

impl OperationScreen {
    fn is_trial(&self) -> bool {
        self.seat.status.is_trial
    }

    fn has_refitted(&self) -> bool {
        self.seat.party() != self.before_refit
    }

    /// It is shown at once, so that the next change builds on it.
    fn refit(&mut self, party: Vec<Recruit>) -> Result<(), OperationRefusal> {
        self.seat.view.refit(party.clone())?;
        self.seat.decide(Decision::Refit(party));
        self.outfitting.keep_within(self.seat.party());
        Ok(())
    }
}

fn obey(
    mut actions: MessageReader<OperationAction>,
    mut outfits: MessageReader<Outfit>,
    mut typed: MessageReader<Typed>,
    mut screen: ResMut<OperationScreen>,
    mut toast: ResMut<Toast>,
) {
    let mut party = screen.seat.party().to_vec();
    for typed in typed.read() {
        screen.outfitting.take_name(typed, &mut party);
    }
    for outfit in outfits.read() {
        screen.outfitting.obey(outfit, &mut party);
    }
    for action in actions.read() {
        match *action {
            OperationAction::Turn(page) => screen.page = page,
            OperationAction::Reset => party.clone_from(&screen.before_refit),
            OperationAction::SpendPoints => screen.seat.decide(Decision::SpendPoints),
            OperationAction::Board => screen.seat.line.send(Request::Fight(Vec::new())),
        }
    }
    if party != screen.seat.party()
        && let Err(why) = screen.refit(party)
    {
        toast.say(parts::not_allowed(&why));
    }
}

fn drive(mut screen: ResMut<OperationScreen>, mut gallery: Gallery) {
    screen.seat.go_on();
    if screen.chart.is_none() {
        screen.chart = Some(DeckChart::new(screen.seat.level(), &mut gallery));
    }
}
