//! An operation in the window: the story, the briefing, fitting the crew out, and what each mission left of it.

mod list;
mod pages;

use bevy::prelude::*;

use crate::game::Phase;
use crate::game::autosave::{Autosaves, HandIn, SaveFile};
use crate::game::battle::BattleScreen;
use crate::game::briefing::DeckChart;
use crate::game::navigation::{OpenOperation, Screen, TryOperation, draws};
use crate::game::outfit::{Outfit, Outfitting};
use crate::game::ui::*;
use crate::operation::Operation;
use crate::play::{Host, OperationSession, Seat};
use crate::save::{Saved, Trophies};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OperationAction>().add_plugins(list::plugin).add_systems(Update, open.in_set(Phase::Advance));
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Operation)));
    app.add_systems(OnEnter(Screen::Operation), take_back_battle).add_systems(OnExit(Screen::Operation), save_now);
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Operation)));
    draws(app, Screen::Operation, pages::draw);
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    /// What the last mission cost.
    Aftermath,
    /// Of the next mission, or of the end.
    Story,
    Briefing,
    Crew,
}

#[derive(Message, Clone, PartialEq)]
enum OperationAction {
    Turn(Page),
    SpendPoints,
    /// Back to the crew as it was when this screen opened.
    Reset,
    Board,
}

#[derive(Resource)]
struct OperationScreen {
    session: OperationSession,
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
        let is_concluded =
            session.record.battle.is_some() && session.battle().is_some_and(|mut battle| session.conclude(&mut battle));
        Self {
            page: if is_concluded { Page::Aftermath } else { Page::Story },
            chart: DeckChart::new(session.operation().level(), gallery),
            outfitting: Outfitting::default(),
            before_refit: session.operation().clone(),
            is_save_due: is_concluded,
            session,
            save_file,
        }
    }

    /// It is saved on the way, with its battle.
    fn board(&mut self, commands: &mut Commands) {
        let Some(mut battle) = self.session.battle() else { return };
        self.session.adjourn(&mut battle);
        let seat = Seat::within(battle, Host::Operation(self.session.clone().into()));
        BattleScreen::play(seat.on_trial(self.save_file.is_none()), self.save_file.clone())
            .returning_to(Screen::Operation)
            .open(commands);
    }

    fn hand_in(&mut self, saves: &mut Autosaves) {
        if let Some(file) = self.save_file.as_ref().filter(|_| std::mem::take(&mut self.is_save_due)) {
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
    let kept = |OpenOperation(session, file)| (Some(SaveFile::new(&session.operation().plan().id, file)), session);
    for (file, session) in requests.drain().map(kept).chain(trials.drain().map(|TryOperation(session)| (None, session)))
    {
        let is_new = session.operation().history().is_empty();
        let mut screen = OperationScreen::new(session, file, &mut gallery);
        screen.is_save_due |= is_new;
        if screen.session.record.battle.is_some() {
            screen.board(&mut commands);
        } else {
            commands.set_state(Screen::Operation);
        }
        commands.insert_resource(screen);
    }
}

fn take_back_battle(
    mut screen: ResMut<OperationScreen>,
    battle: Option<Res<BattleScreen>>,
    mut gallery: Gallery,
    mut trophies: ResMut<Trophies>,
    mut commands: Commands,
) {
    let is_away = screen.session.record.battle.is_some();
    if let Some(Host::Operation(session)) = battle.filter(|_| is_away).and_then(|battle| battle.seat.adjourn()) {
        *screen = OperationScreen::new(*session, screen.save_file.clone(), &mut gallery);
    }
    if screen.save_file.is_some() {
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
    let screen = &mut *screen;
    let mut party = screen.session.operation().party().to_vec();
    typed.read().for_each(|typed| screen.outfitting.take_name(typed, &mut party));
    outfits.read().for_each(|action| screen.outfitting.obey(action, &mut party));
    if party != screen.session.operation().party() {
        screen.session.record.operation.refit(party).unwrap_or_else(|why| toast.say(format!("Not allowed: {why}")));
        screen.is_save_due = true;
    }
    for action in actions.read() {
        match action {
            &OperationAction::Turn(page) => screen.page = page,
            OperationAction::SpendPoints => screen.session.record.operation.spend_points(),
            OperationAction::Reset => screen.session.record.operation = screen.before_refit.clone(),
            OperationAction::Board => screen.board(&mut commands),
        }
        screen.outfitting.keep_within(screen.session.operation().party());
        screen.is_save_due |= !matches!(action, OperationAction::Turn(_));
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
