//! The career in the window: who is planning, what they are looking at, and the AI's work between their turns.
//!
//! The pages read the screen's `view` and its methods, and never the session.

mod actions;
mod advice;
mod boarding;
mod chart;
mod crew_list;
mod ending;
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

use crate::career::{CareerDecision, CareerPrompt, CareerRefusal, CareerView, Member, Personal, WeekReport};
use crate::content::{CrewId, Name};
use crate::game::Phase;
use crate::game::autosave::{Autosaves, HandIn, SaveFile};
use crate::game::background::Background;
use crate::game::battle::BattleScreen;
use crate::game::briefing::DeckChart;
use crate::game::navigation::{OpenCareer, Screen, draws};
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::game::words::save_error;
use crate::play::{CareerSession, Host, Seat};
use crate::save::{Saved, Trophies, UserFolder};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CareerAction>();
    app.add_plugins(new_career::plugin);
    app.add_systems(Update, open.in_set(Phase::Advance));
    app.add_systems(Update, (obey.in_set(Phase::Act), drive.in_set(Phase::Advance)).run_if(in_state(Screen::Career)));
    app.add_systems(OnEnter(Screen::Career), take_back_battle);
    app.add_systems(OnExit(Screen::Career), save_now);
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Career)));
    draws(app, Screen::Career, frame::draw);
}

#[derive(Clone, Copy, PartialEq)]
struct WreckKey {
    week: i32,
    contract: usize,
}

#[derive(Resource)]
struct CareerScreen {
    session: CareerSession,
    /// That of the person whose page is shown. `refresh` follows every change to the session.
    view: CareerView,
    /// The AI's work, on a copy.
    working: Background<CareerSession>,
    save_file: SaveFile,
    is_save_due: bool,
    is_in_battle: bool,
    tab: Tab,
    selected: Option<CrewId>,
    confirming: Option<Confirmation>,
    /// Of two people, the one who last took the seat.
    seated: Option<usize>,
    /// The wreck that is chosen or about to be boarded, and its map.
    charted: Option<WreckKey>,
    chart: Option<DeckChart>,
}

impl CareerScreen {
    fn refresh(&mut self) {
        self.view = self.session.career().view(self.viewer());
    }

    /// Whose page is shown.
    fn viewer(&self) -> Option<usize> {
        if let Some(person) = self.reader().or(self.planner()) {
            return Some(person);
        }
        let CareerPrompt::Fight(engagement) = self.session.career().prompt() else { return None };
        engagement.corporations.iter().copied().find(|&index| self.session.is_person(index))
    }

    fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.view.corporations().len()).filter(|&index| self.session.is_person(index))
    }

    /// The person who is planning.
    fn planner(&self) -> Option<usize> {
        match self.session.career().prompt() {
            CareerPrompt::Plan(index) if self.session.is_person(index) => Some(index),
            _ => None,
        }
    }

    /// A person with a week's report that has not been shown.
    fn reader(&self) -> Option<usize> {
        let corporations = self.session.career().corporations();
        self.people().find(|&index| self.session.record.read[index] < corporations[index].returns.len())
    }

    fn unread_report(&self, corporation: usize) -> Option<&WeekReport> {
        self.view.corporations()[corporation].returns.get(self.session.record.read[corporation])
    }

    /// The person who must be handed the screen before it shows their corporation.
    fn awaited(&self) -> Option<usize> {
        let next = self.reader().or(self.planner())?;
        (self.people().count() > 1 && self.seated != Some(next)).then_some(next)
    }

    fn is_waiting_for_ai(&self) -> bool {
        self.working.is_working() || self.session.is_ai_turn()
    }

    fn is_ironman(&self) -> bool {
        self.session.record.is_ironman
    }

    /// The round of the battle that has been left unfinished.
    fn adjourned_round(&self) -> Option<i32> {
        self.session.record.battle.as_ref().map(|save| save.current.round())
    }

    /// At first, one who has a knack to choose.
    fn selected_member(&self, corporation: usize) -> Option<&Member> {
        let own = &self.view.corporations()[corporation];
        let clicked = self.selected.and_then(|id| own.member(id));
        clicked.or_else(|| own.crew.iter().find(|member| member.has_offer())).or(own.crew.first())
    }

    fn decide(&mut self, decision: &CareerDecision) -> Result<(), CareerRefusal> {
        self.confirming = None;
        if self.working.is_working() {
            return Ok(());
        }
        let Some(planner) = self.planner() else { return Ok(()) };
        self.session.record.career.decide(planner, decision)?;
        self.take_change();
        match *decision {
            CareerDecision::Launch | CareerDecision::Rest => {
                self.tab = Tab::Chart;
                self.selected = None;
            }
            CareerDecision::About(id, Personal::Learn(_)) => self.selected = Some(id),
            CareerDecision::Hire(_) => {
                self.selected = self.view.corporations()[planner].crew.last().map(|hired| hired.id);
            }
            _ => {}
        }
        Ok(())
    }

    fn rename_selected(&mut self, name: &str) -> Result<(), CareerRefusal> {
        let Some(member) = self.planner().and_then(|planner| self.selected_member(planner)) else { return Ok(()) };
        let rename = CareerDecision::About(member.id, Personal::Rename(Name::new(name)));
        match self.decide(&rename) {
            // The name is still being typed, and the old one stays until there is another.
            Err(CareerRefusal::EmptyName | CareerRefusal::NameTaken) => Ok(()),
            result => result,
        }
    }

    fn mark_read(&mut self) {
        if let Some(reader) = self.reader() {
            self.session.record.read[reader] += 1;
            self.take_change();
        }
    }

    /// The session has changed, and is to be shown and saved.
    fn take_change(&mut self) {
        self.refresh();
        self.is_save_due = true;
    }

    fn set_ai_to_work(&mut self) {
        if !self.working.is_working() {
            self.working = Background::of(self.session.clone());
        }
    }

    fn fight(&mut self, commands: &mut Commands) {
        if self.working.is_working() {
            return;
        }
        let Some(battle) = self.session.battle(true) else { return };
        let seat = Seat::within(battle, Host::Career(self.session.clone().into()));
        BattleScreen::play(seat, Some(self.save_file.clone())).returning_to(Screen::Career).open(commands);
        self.is_in_battle = true;
    }

    fn update_chart(&mut self, gallery: &mut Gallery) {
        let contract = match self.view.prompt() {
            CareerPrompt::Plan(planner) => self.view.corporations()[planner].contract,
            CareerPrompt::Fight(engagement) => Some(engagement.contract),
            CareerPrompt::Over => None,
        };
        let wanted = contract.map(|contract| WreckKey { week: self.view.week(), contract });
        if wanted != self.charted {
            self.charted = wanted;
            self.chart = contract.map(|contract| DeckChart::new(&self.view.contract(contract).level, gallery));
        }
    }

    /// Returns what to tell the player.
    fn save_copy(&self) -> String {
        let name = format!("saved-career-week-{}", self.view.week());
        match UserFolder::Saves.create(&name).and_then(|mut file| self.session.record.write(&mut file)) {
            Ok(()) => say!(career_copy_saved),
            Err(error) => say!(career_copy_not_saved, why = save_error(&error)),
        }
    }

    fn hand_in(&mut self, saves: &mut Autosaves) {
        if std::mem::take(&mut self.is_save_due) {
            saves.keep(&self.save_file, Saved::Career(self.session.record.clone().into()).into());
        }
    }
}

fn open(mut requests: ResMut<Messages<OpenCareer>>, mut commands: Commands) {
    for OpenCareer(session, file) in requests.drain() {
        let mut screen = CareerScreen {
            is_save_due: session.career().prompt() != CareerPrompt::Over,
            view: session.career().view(None),
            session,
            working: default(),
            save_file: SaveFile::new("career", file),
            is_in_battle: false,
            tab: Tab::Chart,
            selected: None,
            confirming: None,
            seated: None,
            charted: None,
            chart: None,
        };
        screen.refresh();
        commands.insert_resource(screen);
        commands.set_state(Screen::Career);
    }
}

fn take_back_battle(mut screen: ResMut<CareerScreen>, battle: Option<Res<BattleScreen>>, mut commands: Commands) {
    let was_in_battle = std::mem::take(&mut screen.is_in_battle);
    if was_in_battle
        && let Some(battle) = battle
        && let Some(Host::Career(session)) = battle.seat.adjourn()
    {
        screen.session = *session;
        screen.take_change();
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
    for Typed(field, name) in typed.read() {
        if *field == NAME_FIELD
            && let Err(why) = screen.rename_selected(name.trim())
        {
            toast.say(wording::refusal(&why));
        }
    }
    for action in actions.read() {
        match *action {
            CareerAction::Turn(tab) => screen.tab = tab,
            CareerAction::Select(id) => screen.selected = Some(id),
            CareerAction::Decide(ref decision) => {
                if let Err(why) = screen.decide(decision) {
                    toast.say(wording::refusal(&why));
                }
            }
            CareerAction::Ask(confirmation) => screen.confirming = confirmation,
            CareerAction::TakeSeat(corporation) => screen.seated = Some(corporation),
            CareerAction::Fight => screen.fight(&mut commands),
            CareerAction::Delegate => screen.set_ai_to_work(),
            CareerAction::Read => screen.mark_read(),
            CareerAction::SaveCopy => toast.say(screen.save_copy()),
        }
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
        screen.take_change();
    }
    if screen.is_save_due {
        screen.session.award(&mut trophies);
    }
    if screen.session.is_ai_turn() {
        screen.set_ai_to_work();
    }
    activity.is_working |= screen.working.is_working();
    screen.update_chart(&mut gallery);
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
