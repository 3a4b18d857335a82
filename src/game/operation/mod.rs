//! An operation in the window: the story, the briefing, fitting the crew out, and what each mission left of it.
//!
//! The pages read the screen's `view` and its methods, and never the session.

mod actions;
mod list;
mod pages;
mod parts;

use actions::{OperationAction, Page};
use bevy::prelude::*;

use crate::game::Phase;
use crate::game::autosave::{Autosaves, HandIn, SaveFile};
use crate::game::battle::BattleScreen;
use crate::game::briefing::DeckChart;
use crate::game::navigation::{OpenOperation, Screen, TryOperation, draws};
use crate::game::outfit::{Outfit, Outfitting};
use crate::game::ui::*;
use crate::operation::{Operation, OperationView};
use crate::play::{Host, OperationSession, Seat};
use crate::save::{Saved, Trophies};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OperationAction>();
    app.add_plugins(list::plugin);
    app.add_systems(Update, open.in_set(Phase::Advance));
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Operation)));
    app.add_systems(OnEnter(Screen::Operation), take_back_battle);
    app.add_systems(OnExit(Screen::Operation), save_now);
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Operation)));
    draws(app, Screen::Operation, pages::draw);
}

#[derive(Resource)]
struct OperationScreen {
    session: OperationSession,
    /// `refresh` follows every change to the session.
    view: OperationView,
    page: Page,
    chart: DeckChart,
    outfitting: Outfitting,
    before_refit: Operation,
    /// `None` for a trial from the editor.
    save_file: Option<SaveFile>,
    is_save_due: bool,
}

impl OperationScreen {
    /// A battle that is over is taken into the operation first.
    fn new(mut session: OperationSession, save_file: Option<SaveFile>, gallery: &mut Gallery) -> Self {
        let mut is_concluded = false;
        if session.record.battle.is_some()
            && let Some(mut battle) = session.battle()
        {
            is_concluded = session.conclude(&mut battle);
        }
        let view = session.operation().view();
        Self {
            page: if is_concluded { Page::Aftermath } else { Page::Story },
            chart: DeckChart::new(view.level(), gallery),
            outfitting: Outfitting::default(),
            before_refit: session.operation().clone(),
            is_save_due: is_concluded,
            session,
            view,
            save_file,
        }
    }

    /// Shows it, or the battle that it stopped in.
    fn open(mut self, commands: &mut Commands) {
        if self.is_in_battle() {
            self.board(commands);
        } else {
            commands.set_state(Screen::Operation);
        }
        commands.insert_resource(self);
    }

    fn refresh(&mut self) {
        self.view = self.session.operation().view();
    }

    /// The session has changed, and is to be shown and saved.
    fn take_change(&mut self) {
        self.refresh();
        self.outfitting.keep_within(self.view.party());
        self.is_save_due = true;
    }

    fn is_trial(&self) -> bool {
        self.save_file.is_none()
    }

    fn is_in_battle(&self) -> bool {
        self.session.record.battle.is_some()
    }

    /// Whether the crew has changed since this screen opened.
    fn has_refitted(&self) -> bool {
        self.view != *self.before_refit
    }

    /// It is saved on the way, with its battle.
    fn board(&mut self, commands: &mut Commands) {
        let Some(mut battle) = self.session.battle() else { return };
        self.session.adjourn(&mut battle);
        self.refresh();
        let seat = Seat::within(battle, Host::Operation(self.session.clone().into())).on_trial(self.is_trial());
        BattleScreen::play(seat, self.save_file.clone()).returning_to(Screen::Operation).open(commands);
    }

    fn hand_in(&mut self, saves: &mut Autosaves) {
        if let Some(file) = &self.save_file
            && std::mem::take(&mut self.is_save_due)
        {
            saves.keep(file, Saved::Operation(self.session.record.clone().into()).into());
        }
    }
}

fn open(
    mut requests: ResMut<Messages<OpenOperation>>,
    mut trials: ResMut<Messages<TryOperation>>,
    mut gallery: Gallery,
    mut commands: Commands,
) {
    for OpenOperation(session, file) in requests.drain() {
        let save_file = SaveFile::new(&session.operation().plan().id, file);
        let is_new = session.operation().history().is_empty();
        let mut screen = OperationScreen::new(session, Some(save_file), &mut gallery);
        screen.is_save_due |= is_new;
        screen.open(&mut commands);
    }
    for TryOperation(session) in trials.drain() {
        OperationScreen::new(session, None, &mut gallery).open(&mut commands);
    }
}

fn take_back_battle(
    mut screen: ResMut<OperationScreen>,
    battle: Option<Res<BattleScreen>>,
    mut gallery: Gallery,
    mut trophies: ResMut<Trophies>,
    mut commands: Commands,
) {
    if screen.is_in_battle()
        && let Some(battle) = battle
        && let Some(Host::Operation(session)) = battle.seat.adjourn()
    {
        *screen = OperationScreen::new(*session, screen.save_file.clone(), &mut gallery);
    }
    if !screen.is_trial() {
        screen.session.award(&mut trophies);
    }
    commands.remove_resource::<BattleScreen>();
}

fn obey(
    mut actions: MessageReader<OperationAction>,
    mut outfits: MessageReader<Outfit>,
    mut typed: MessageReader<Typed>,
    mut screen: ResMut<OperationScreen>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let mut party = screen.view.party().to_vec();
    for typed in typed.read() {
        screen.outfitting.take_name(typed, &mut party);
    }
    for outfit in outfits.read() {
        screen.outfitting.obey(outfit, &mut party);
    }
    if party != screen.view.party() {
        match screen.session.record.operation.refit(party) {
            Ok(()) => screen.take_change(),
            Err(why) => toast.say(parts::not_allowed(&why)),
        }
    }
    for action in actions.read() {
        match *action {
            OperationAction::Turn(page) => screen.page = page,
            OperationAction::SpendPoints => {
                screen.session.record.operation.spend_points();
                screen.take_change();
            }
            OperationAction::Reset => {
                screen.session.record.operation = screen.before_refit.clone();
                screen.take_change();
            }
            OperationAction::Board => {
                screen.board(&mut commands);
                screen.is_save_due = true;
            }
        }
    }
}

fn save_when_due(mut screen: ResMut<OperationScreen>, mut saves: ResMut<Autosaves>) {
    if saves.is_idle() || saves.is_closing() {
        screen.hand_in(&mut saves);
    }
}

fn save_now(mut screen: ResMut<OperationScreen>, mut saves: ResMut<Autosaves>, mut toast: ResMut<Toast>) {
    screen.hand_in(&mut saves);
    saves.flush(&mut toast);
}
