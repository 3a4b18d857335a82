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

const HELP_TABS: [Sheet; 4] = [Sheet::Guide, Sheet::Rulebook(0), Sheet::Bestiary, Sheet::Armoury];
const SETTINGS_TABS: [Sheet; 2] = [Sheet::Settings, Sheet::Keys(None)];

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
    let opened = openings.read().last().copied();
    let is_closed = closings.read().count() > 0;
    if let Some(Sheet::Keys(Some(bind))) = open.0
        && let Some(press) = keys.presses().find(|press| !press.is_repeat)
    {
        if press.key != KeyCode::Escape && !bind.rebind(press.key, &mut settings) {
            toast.say(say!(settings_key_reserved));
        }
        open.0 = Some(Sheet::Keys(None));
    } else if opened.is_some() {
        open.0 = opened;
    } else if is_closed {
        open.0 = None;
    } else if keys.just_pressed(KeyCode::F1) {
        open.0 = if open.0.is_some() { None } else { Some(Sheet::Guide) };
    }
}

fn tab_name(sheet: Sheet) -> String {
    match sheet {
        Sheet::Guide => say!(guide_tab_guide),
        Sheet::Rulebook(_) => say!(guide_tab_rulebook),
        Sheet::Bestiary => say!(guide_tab_bestiary),
        Sheet::Armoury => say!(guide_tab_armoury),
        Sheet::Settings => say!(settings_tab_general),
        Sheet::Keys(_) => say!(settings_tab_keys),
    }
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
    let catalogue = match &battle {
        Some(battle) if **screen == Screen::Battle => &battle.view.level.catalogue,
        _ => Catalogue::shipped(),
    };
    let body = match sheet {
        Sheet::Guide => guide::layout(&settings),
        Sheet::Rulebook(chapter) => rulebook::layout(chapter),
        Sheet::Bestiary => bestiary::figures(catalogue),
        Sheet::Armoury => bestiary::weapons(catalogue),
        Sheet::Settings => settings::general(&settings, &window),
        Sheet::Keys(waiting) => settings::keys(&settings, waiting),
    };
    let frame = if matches!(sheet, Sheet::Settings | Sheet::Keys(_)) {
        frame(say!(settings_title), &SETTINGS_TABS, sheet).height(540.0)
    } else {
        frame(say!(guide_sheet_title), &HELP_TABS, sheet).height(680.0)
    };
    let veil = row().covering().centred().fill(SPACE.with_alpha(0.85)).solid();
    layers.show(Layer::Help, veil.with(frame.with(body.grow())));
}

fn frame(name: String, tabs: &[Sheet], open: Sheet) -> El {
    let is_open = |tab: Sheet| std::mem::discriminant(&tab) == std::mem::discriminant(&open);
    let tabs = tabs.iter().map(|&tab| chip(tab_name(tab), tab).height(32.0).when(is_open(tab), chosen));
    let close = primary(say!(button_close), CloseSheet).height(34.0).key(KeyCode::Escape);
    let name = title(name, 20.0).one_line().width(190.0);
    let head = row().gap(8.0).rigid().with(name).with_all(tabs).with(spacer()).with(close);
    card().width(1160.0).pad(24.0, 18.0).gap(14.0).fill(PANEL).with(head)
}
