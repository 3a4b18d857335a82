//! The career in the window: who is planning, what they are looking at, and the AI's work between their turns.

mod boarding;
mod chart;
mod ending;
mod frame;
mod homecoming;
mod memorial;
mod new_career;
mod parts;
mod quarters;
mod store;

use bevy::prelude::*;

use crate::career::{Career, CareerDecision, CareerPrompt, Corporation, Personal};
use crate::content::{CrewId, Name};
use crate::game::Phase;
use crate::game::autosave::{Autosaves, HandIn, SaveFile};
use crate::game::background::Background;
use crate::game::battle::BattleScreen;
use crate::game::briefing::DeckChart;
use crate::game::navigation::{OpenCareer, Screen, draws};
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::play::{CareerSession, Host, Seat};
use crate::save::{Saved, Trophies, UserFolder};

const NAME_FIELD: TextField = TextField::text("hand", 20);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CareerAction>().add_plugins(new_career::plugin).add_systems(Update, open.in_set(Phase::Advance));
    app.add_systems(Update, (obey.in_set(Phase::Act), drive.in_set(Phase::Advance)).run_if(in_state(Screen::Career)));
    app.add_systems(OnEnter(Screen::Career), take_back_battle).add_systems(OnExit(Screen::Career), save_now);
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Career)));
    draws(app, Screen::Career, frame::draw);
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Chart,
    Quarters,
    Store,
    Memorial,
}

/// The decisions that are asked about first.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    Rest,
    Dismiss(CrewId),
}

#[derive(Message, Clone, PartialEq)]
enum CareerAction {
    Turn(Tab),
    Select(CrewId),
    Decide(CareerDecision),
    /// Asks, or stops asking, whether a decision is meant.
    Ask(Option<Doubt>),
    TakeSeat(usize),
    Fight,
    Delegate,
    /// The return that is shown has been read.
    Read,
    SaveCopy,
}

#[derive(Resource)]
struct CareerScreen {
    session: CareerSession,
    /// The AI's work, on a copy.
    working: Background<CareerSession>,
    save_file: SaveFile,
    is_save_due: bool,
    is_in_battle: bool,
    tab: Tab,
    selected: Option<CrewId>,
    doubt: Option<Doubt>,
    /// Of two people, the one who last took the seat.
    seated: Option<usize>,
    /// The map of the wreck that is chosen or about to be boarded, with its week and its index.
    chart: Option<((i32, usize), DeckChart)>,
}

impl CareerScreen {
    fn career(&self) -> &Career {
        self.session.career()
    }

    /// The person who is planning.
    fn planner(&self) -> Option<usize> {
        if let CareerPrompt::Plan(index) = self.career().prompt() {
            Some(index).filter(|&index| self.session.is_person(index))
        } else {
            None
        }
    }

    /// A person with a return that has not been shown.
    fn reader(&self) -> Option<usize> {
        let is_unread = |(index, own): &(usize, &Corporation)| {
            self.session.is_person(*index) && self.session.record.read[*index] < own.returns.len()
        };
        self.career().corporations().iter().enumerate().find(is_unread).map(|(index, _)| index)
    }

    /// The person who must be handed the screen before it shows their corporation.
    fn awaited(&self) -> Option<usize> {
        let people = (0..self.career().corporations().len()).filter(|&index| self.session.is_person(index)).count();
        self.reader().or(self.planner()).filter(|&next| people > 1 && self.seated != Some(next))
    }

    fn decide(&mut self, decision: &CareerDecision) -> Result<(), String> {
        self.doubt = None;
        let Some(planner) = self.planner().filter(|_| !self.working.is_working()) else { return Ok(()) };
        self.session.record.career.decide(planner, decision)?;
        match decision {
            CareerDecision::Launch | CareerDecision::Rest => {
                self.tab = Tab::Chart;
                self.selected = None;
            }
            &CareerDecision::About(id, Personal::Learn(_)) => self.selected = Some(id),
            CareerDecision::Hire(_) => {
                self.selected = self.career().corporations()[planner].crew.last().map(|hired| hired.id)
            }
            _ => {}
        }
        Ok(())
    }

    fn set_to_work(&mut self) {
        self.working = Background::of(self.session.clone());
    }

    fn fight(&mut self, commands: &mut Commands) {
        let Some(battle) = self.session.battle(true).filter(|_| !self.working.is_working()) else { return };
        let seat = Seat::within(battle, Host::Career(self.session.clone().into()));
        BattleScreen::play(seat, Some(self.save_file.clone())).returning_to(Screen::Career).open(commands);
        self.is_in_battle = true;
    }

    fn save_copy(&self) -> String {
        let name = format!("saved-career-week-{}", self.career().week());
        let written = UserFolder::Saves.create(&name).and_then(|mut file| self.session.record.write(&mut file));
        written.map_or_else(|error| format!("Not saved: {error}"), |()| "A copy is under Saves and replays".into())
    }

    fn hand_in(&mut self, saves: &mut Autosaves) {
        if std::mem::take(&mut self.is_save_due) {
            saves.keep(&self.save_file, Saved::Career(self.session.record.clone().into()).into());
        }
    }
}

fn open(mut requests: ResMut<Messages<OpenCareer>>, mut commands: Commands) {
    for OpenCareer(session, file) in requests.drain() {
        commands.insert_resource(CareerScreen {
            is_save_due: !matches!(session.career().prompt(), CareerPrompt::Over),
            session,
            working: default(),
            save_file: SaveFile::new("career", file),
            is_in_battle: false,
            tab: Tab::Chart,
            selected: None,
            doubt: None,
            seated: None,
            chart: None,
        });
        commands.set_state(Screen::Career);
    }
}

fn take_back_battle(mut screen: ResMut<CareerScreen>, battle: Option<Res<BattleScreen>>, mut commands: Commands) {
    let was_in_battle = std::mem::take(&mut screen.is_in_battle);
    if let Some(Host::Career(session)) = battle.filter(|_| was_in_battle).and_then(|battle| battle.seat.adjourn()) {
        screen.session = *session;
        screen.is_save_due = true;
    }
    commands.remove_resource::<BattleScreen>();
}

fn obey(
    mut actions: MessageReader<CareerAction>,
    mut typed: MessageReader<Typed>,
    mut screen: ResMut<CareerScreen>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for Typed(_, name) in typed.read().filter(|typed| typed.0 == NAME_FIELD) {
        let chosen =
            screen.planner().and_then(|planner| parts::Office::of(&screen, planner).selected()).map(|member| member.id);
        // A name that has been rubbed out stays until there is another.
        chosen
            .into_iter()
            .for_each(|id| _ = screen.decide(&CareerDecision::About(id, Personal::Rename(Name::new(name.trim())))));
        screen.is_save_due = true;
    }
    for action in actions.read() {
        match action {
            &CareerAction::Turn(tab) => screen.tab = tab,
            &CareerAction::Select(id) => screen.selected = Some(id),
            CareerAction::Decide(decision) => screen.decide(decision).unwrap_or_else(|why| toast.say(why)),
            &CareerAction::Ask(doubt) => screen.doubt = doubt,
            &CareerAction::TakeSeat(corporation) => screen.seated = Some(corporation),
            CareerAction::Fight => screen.fight(&mut commands),
            CareerAction::Delegate if !screen.working.is_working() => screen.set_to_work(),
            CareerAction::Delegate => {}
            CareerAction::Read => {
                screen.reader().into_iter().for_each(|reader| screen.session.record.read[reader] += 1)
            }
            CareerAction::SaveCopy => toast.say(screen.save_copy()),
        }
        screen.is_save_due |= matches!(action, CareerAction::Decide(_) | CareerAction::Read);
    }
}

fn drive(
    mut screen: ResMut<CareerScreen>,
    mut activity: ResMut<Activity>,
    mut trophies: ResMut<Trophies>,
    mut gallery: Gallery,
) {
    if let Some(session) = screen.working.take() {
        screen.session = session;
        screen.is_save_due = true;
    }
    if screen.is_save_due {
        screen.session.award(&mut trophies);
    }
    if !screen.working.is_working() && screen.session.is_ai_turn() {
        screen.set_to_work();
    }
    activity.is_working |= screen.working.is_working();
    let career = screen.career();
    let contract = match career.prompt() {
        CareerPrompt::Plan(planner) => career.corporations()[planner].contract,
        CareerPrompt::Fight(engagement) => Some(engagement.contract),
        CareerPrompt::Over => None,
    };
    let shown = contract.map(|contract| (career.week(), contract));
    if shown != screen.chart.as_ref().map(|(known, _)| *known) {
        screen.chart = shown.map(|shown| (shown, DeckChart::new(&career.contract(shown.1).level, &mut gallery)));
    }
}

fn save_when_due(mut screen: ResMut<CareerScreen>, mut saves: ResMut<Autosaves>) {
    if saves.is_idle() || saves.is_closing() {
        screen.hand_in(&mut saves);
    }
}

fn save_now(mut screen: ResMut<CareerScreen>, mut saves: ResMut<Autosaves>, mut toast: ResMut<Toast>) {
    screen.hand_in(&mut saves);
    saves.flush(&mut toast);
}
