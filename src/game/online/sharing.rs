//! Passing a link on: by the clipboard, or as a QR code.

use bevy::prelude::*;
use qrcode::QrCode;

use super::{WhileOnline, platform};
use crate::art::Pixels;
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::online::GameLink;

/// In modules: the blank border that a reader needs. Each module is so many pixels wide.
const QUIET_ZONE: usize = 4;
const MODULE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sharing>().init_resource::<Shown>();
    app.add_systems(Update, (obey.in_set(Phase::Act), draw.in_set(Phase::Draw).in_set(WhileOnline)));
}

#[derive(Message, Clone, PartialEq)]
pub enum Sharing {
    Copy(GameLink),
    /// With whom it is for.
    Show(GameLink, String),
    HandOver(GameLink),
    Close,
}

#[derive(Resource, Default)]
struct Shown(Option<Code>);

struct Code {
    link: GameLink,
    name: String,
    about: String,
    picture: Option<Handle<Image>>,
}

/// `None` for a text that is too long for one.
fn qr_code(text: &str) -> Option<Pixels> {
    let code = QrCode::new(text).ok()?;
    let side = (code.width() + 2 * QUIET_ZONE) * MODULE;
    let module_at = |pixel: usize| (pixel / MODULE).checked_sub(QUIET_ZONE).filter(|&module| module < code.width());
    let mut rgba = Vec::with_capacity(4 * side * side);
    for pixel in 0..side * side {
        let is_dark =
            module_at(pixel % side).zip(module_at(pixel / side)).is_some_and(|at| code[at] == qrcode::Color::Dark);
        rgba.extend(if is_dark { [0, 0, 0, 255] } else { [255; 4] });
    }
    Some(Pixels { width: side as u32, height: side as u32, rgba })
}

fn obey(
    mut actions: MessageReader<Sharing>,
    screen: Res<State<Screen>>,
    mut shown: ResMut<Shown>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if screen.is_changed() {
        shown.0 = None;
    }
    let mut code = |link: GameLink, name, about| {
        let picture = qr_code(&link.to_string()).map(|pixels| images.add(image(pixels)));
        Some(Code { link, name, about, picture })
    };
    for action in actions.read().cloned() {
        match action {
            Sharing::Copy(link) => commands.queue(move |world: &mut World| {
                let is_copied = platform::copy(link.to_string(), world);
                world.resource_mut::<Toast>().say(if is_copied {
                    say!(online_copied)
                } else {
                    say!(online_not_copied)
                });
            }),
            Sharing::Show(link, name) if link.invitation.is_some() => {
                shown.0 = code(link, name, say!(online_link_about))
            }
            Sharing::Show(link, name) => shown.0 = code(link, name, say!(online_watch_about)),
            Sharing::HandOver(link) => shown.0 = code(link, say!(online_hand_over), say!(online_hand_over_about)),
            Sharing::Close => shown.0 = None,
        }
    }
}

fn draw(shown: Res<Shown>, mut layers: ResMut<Layers>) {
    let Some(Code { link, name, about, picture }) = &shown.0 else { return };
    let picture = picture.as_ref().map(|picture| plan(picture, Vec2::ONE, Vec2::splat(300.0)));
    let buttons = [
        button(say!(button_close), Sharing::Close).key(KeyCode::Escape),
        spacer(),
        primary(say!(online_copy_link), Sharing::Copy(link.clone())),
    ];
    let body = [
        note(about),
        row().centred().with_all(picture),
        row().centred().clipped().with(text(link.to_string(), 13.0).one_line()),
        row().with_all(buttons),
    ];
    layers.show(Layer::Help, dialog(name, 680.0, body));
}
