//! What can be laid over any screen: the guide, the rulebook, the bestiary and the settings.

mod bestiary;
mod guide;
mod rulebook;
mod settings;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Phase;
use super::battle::Playback;
use super::navigation::{CloseSheet, Screen, Sheet};
use super::ui::*;
use crate::content::Catalogue;
use crate::save::Settings;

#[derive(Resource, Default)]
struct Open(Option<Sheet>);

const HELP: [(&str, Sheet); 4] = [
    ("Quick guide", Sheet::Guide),
    ("Rulebook", Sheet::Rulebook(0)),
    ("Bestiary", Sheet::Bestiary),
    ("Armoury", Sheet::Armoury),
];
const OPTIONS: [(&str, Sheet); 2] = [("General", Sheet::Settings), ("Keys", Sheet::Keys(None))];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Open>().add_systems(Update, (obey.in_set(Phase::Act), draw.in_set(Phase::Draw)));
}

fn obey(
    mut openings: MessageReader<Sheet>,
    mut closings: MessageReader<CloseSheet>,
    keys: Res<Keyboard>,
    mut open: ResMut<Open>,
    mut settings: ResMut<Settings>,
    mut toast: ResMut<Toast>,
) {
    let asked = openings.read().last().map(|&sheet| Some(sheet)).or(closings.read().last().map(|_| None));
    if let (Some(Sheet::Keys(Some(bind))), Some(key)) =
        (open.0, keys.presses().find(|press| !press.is_repeat).map(|press| press.key))
    {
        if key != KeyCode::Escape && !bind.rebind(key, &mut settings) {
            toast.say("That key has a job of its own");
        }
        open.0 = Some(Sheet::Keys(None));
        return;
    }
    if keys.just_pressed(KeyCode::F1) {
        open.0 = open.0.xor(Some(Sheet::Guide));
    }
    open.0 = asked.unwrap_or(open.0);
}

fn draw(
    open: Res<Open>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    battle: Option<Res<Playback>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut layers: ResMut<Layers>,
) {
    let Some(sheet) = open.0 else { return };
    // In a battle, the figures are those that it is played with.
    let battle = battle.filter(|_| **screen == Screen::Battle);
    let catalogue = battle.as_ref().map_or(Catalogue::shipped(), |battle| &battle.view.level.catalogue);
    let (name, tabs, body) = match sheet {
        Sheet::Guide => ("How to play", &HELP[..], guide::layout(&settings)),
        Sheet::Rulebook(chapter) => ("How to play", &HELP[..], rulebook::layout(chapter)),
        Sheet::Bestiary => ("How to play", &HELP[..], bestiary::figures(catalogue)),
        Sheet::Armoury => ("How to play", &HELP[..], bestiary::weapons(catalogue)),
        Sheet::Settings => ("Settings", &OPTIONS[..], settings::general(&settings, &window)),
        Sheet::Keys(waiting) => ("Settings", &OPTIONS[..], settings::keys(&settings, waiting)),
    };
    let is_open = |tab: &Sheet| std::mem::discriminant(tab) == std::mem::discriminant(&sheet);
    let tabs = tabs.iter().map(|(label, tab)| chip(*label, *tab).height(32.0).when(is_open(tab), chosen));
    let close = primary("Close", CloseSheet).height(34.0).key(KeyCode::Escape);
    let head = row()
        .gap(8.0)
        .rigid()
        .with(title(name, 20.0).one_line().width(190.0))
        .with_all(tabs)
        .with(spacer())
        .with(close);
    let height = if name == "Settings" { 540.0 } else { 680.0 };
    let frame = card().size(1160.0, height).pad(24.0, 18.0).gap(14.0).fill(PANEL).with(head).with(body.grow());
    layers.show(Layer::Help, row().covering().centred().fill(SPACE.with_alpha(0.85)).solid().with(frame));
}
