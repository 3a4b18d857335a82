//! The game in a browser: what the page calls, and what the game asks of the page. The page's side is in web/src.

mod files;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Phase;
use super::audio::music::Composition;
use super::board::touch::Fingers;
use super::navigation::{FollowLink, Screen, ShareLink};
use super::ui::{Typed, Typing};
use crate::art::Painting;
use crate::play::{AiTurn, CampaignSession, CareerSession, Challenge, Games, Job, Launch, PlannedMarch};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// What follows the `#` of the address, once.
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    /// Where the files that have been dropped or picked are stored, once.
    #[wasm_bindgen(js_name = takeArrivals)]
    fn take_arrivals() -> Vec<String>;
    #[wasm_bindgen(js_name = showScreen)]
    fn show_screen(name: &str);
    #[wasm_bindgen(js_name = shareLink)]
    fn share_link(link: &str);
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(text: &str) -> Option<String>;
}

/// Returns as soon as the game has started.
#[wasm_bindgen]
pub fn play() -> Result<(), String> {
    super::run(Launch::Menu).map_err(|failure| format!("{failure:?}"))
}

/// For a worker: a job in JSON, and its result. `None` for a job that it does not know.
#[wasm_bindgen]
pub fn work(name: &str, job: &str) -> Option<String> {
    fn run<J: Job>(name: &str, job: &str) -> Option<String> {
        let job: J = (name == J::NAME).then(|| serde_json::from_str(job).ok())??;
        serde_json::to_string(&job.run()).ok()
    }
    let jobs = [
        run::<AiTurn>,
        run::<CampaignSession>,
        run::<CareerSession>,
        run::<Challenge>,
        run::<Composition>,
        run::<Games>,
        run::<Painting>,
        run::<PlannedMarch>,
    ];
    jobs.into_iter().find_map(|run| run(name, job))
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShareLink>().add_plugins(files::plugin).add_systems(
        Update,
        (listen.in_set(Phase::Input), type_by_touch.in_set(Phase::Advance), tell.in_set(Phase::Show)),
    );
}

/// A link waits for the menu, so that it ends no game and closes no editor.
fn listen(window: Single<Entity, With<PrimaryWindow>>, screen: Res<State<Screen>>, mut commands: Commands) {
    for path in take_arrivals() {
        commands.write_message(FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() });
    }
    if let Some(link) = matches!(**screen, Screen::Menu | Screen::Briefing | Screen::Report).then(take_link).flatten() {
        commands.write_message(FollowLink(link));
    }
}

fn tell(screen: Res<State<Screen>>, mut links: MessageReader<ShareLink>) {
    if screen.is_changed() {
        show_screen(&format!("{:?}", **screen));
    }
    links.read().for_each(|ShareLink(link)| share_link(link));
}

/// A canvas cannot call up a tablet's keyboard, so the browser asks for the text.
fn type_by_touch(fingers: Res<Fingers>, mut typing: ResMut<Typing>, mut typed: MessageWriter<Typed>) {
    if fingers.are_in_use
        && let Some((field, text)) = typing.0.take()
        && let Some(text) = ask_for_text(&text)
    {
        typed.write(Typed(field, field.tidy(&text)));
    }
}
