//! What the screens of an operation, a career and a campaign share: opening on the host's first update, keeping their
//! mirror, and coming back from a battle.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::battle::{BattleScreen, Exits, Opener};
use super::connection::{Received, Receiving};
use super::navigation::Screen;
use super::ui::Toast;
use super::words::refused;
use crate::seat::{Answer, Refused, Request, SeriesMirror, SeriesView};

pub trait SeriesScreen: Resource<Mutability = Mutable> + Sized {
    const SCREEN: Screen;
    type View;

    /// `None` for another kind of series.
    fn view_of(view: &SeriesView) -> Option<Self::View>;

    fn open(seat: SeriesMirror<Self::View>) -> Self;

    fn seat(&self) -> &SeriesMirror<Self::View>;

    /// The game has changed, by these answers or by the AI's move.
    fn follow(&mut self, seat: SeriesMirror<Self::View>, answers: &[Answer]);

    /// Why its own rules refused a decision.
    fn word_refusal(&self, refusal: &Refused) -> Option<String>;

    /// Of its battles.
    fn exits(&self) -> impl Exits + 'static;

    /// Whether it opens straight into its battle, and so is not shown yet.
    fn opens_in_battle(&self) -> bool {
        false
    }
}

pub fn plugin<S: SeriesScreen>(app: &mut App) {
    app.add_systems(Update, receive::<S>.in_set(Receiving)).add_systems(OnEnter(S::SCREEN), come_back::<S>);
}

/// `None` unless the update is of this kind of series.
pub fn mirror_of<S: SeriesScreen>(received: &Received) -> Option<SeriesMirror<S::View>> {
    let series = received.update.series.as_ref()?;
    Some(SeriesMirror { view: S::view_of(&series.view)?, status: series.status.clone(), line: received.line.clone() })
}

fn receive<S: SeriesScreen>(
    mut inbox: MessageReader<Received>,
    mut screen: Option<ResMut<S>>,
    current: Res<State<Screen>>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for received in inbox.read() {
        let Received { update, answers, .. } = received;
        let seat = mirror_of::<S>(received);
        if update.number == 0 {
            if let Some(seat) = seat {
                open(S::open(seat), &mut commands);
            }
            continue;
        }
        let Some(screen) = &mut screen else { continue };
        if let Some(seat) = seat {
            screen.follow(seat, answers);
        }
        if **current == S::SCREEN {
            for refusal in answers.iter().filter_map(|answer| answer.result.as_ref().err()) {
                if let Some(why) = screen.word_refusal(refusal).or_else(|| refused(refusal)) {
                    toast.say(why);
                }
            }
        }
    }
}

fn open<S: SeriesScreen>(screen: S, commands: &mut Commands) {
    commands.remove_resource::<BattleScreen>();
    commands.insert_resource(Opener::new(screen.exits()));
    if screen.opens_in_battle() {
        screen.seat().line.send(Request::Fight(Vec::new()));
    } else {
        commands.set_state(S::SCREEN);
    }
    commands.insert_resource(screen);
}

fn come_back<S: SeriesScreen>(screen: Res<S>, battle: Option<Res<BattleScreen>>, mut commands: Commands) {
    if battle.is_some() {
        screen.seat().line.send(Request::Leave);
        commands.remove_resource::<BattleScreen>();
    }
}
