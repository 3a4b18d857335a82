//! The game in a browser: what the page calls, and what the game asks of the page. The page's side is in web/src.

mod transfers;
mod typing;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Phase;
use super::audio::music::Composition;
use super::editor::Editor;
use super::navigation::{FollowLink, LinkInHand, Screen, ShareLink};
use super::online::OnlineGame;
use super::ui::Toast;
use crate::art::Painting;
use crate::online::GameLink;
use crate::play::{Challenge, Games, Job, Launch, PlannedMarch, Work};
use crate::save::Settings;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// What follows the `#` of the address or, for a game online, all of it. It is given once.
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    /// Takes it out of the address.
    #[wasm_bindgen(js_name = dropLink)]
    fn drop_link();
    /// Puts it there, as one that has been taken.
    #[wasm_bindgen(js_name = showLink)]
    fn show_link(link: &str);
    #[wasm_bindgen(js_name = shareLink)]
    fn share_link(link: &str);
    #[wasm_bindgen(js_name = showScreen)]
    fn show_screen(name: &str);
    #[wasm_bindgen(js_name = canFillScreen)]
    fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    fn fill_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = isFillingScreen)]
    fn is_filling_screen() -> bool;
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
        if name != J::NAME {
            return None;
        }
        let job: J = serde_json::from_str(job).ok()?;
        serde_json::to_string(&job.run()).ok()
    }
    let jobs = [run::<Work>, run::<Challenge>, run::<Composition>, run::<Games>, run::<Painting>, run::<PlannedMarch>];
    jobs.into_iter().find_map(|run| run(name, job))
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShareLink>().add_plugins((transfers::plugin, typing::plugin));
    app.add_systems(
        Update,
        (follow_address.in_set(Phase::Input), (tell, show_game, fill_the_screen).in_set(Phase::Show)),
    );
}

/// A link stays in the address while it is in hand. It waits for the editor to close, whose work may be unsaved.
fn follow_address(
    in_hand: Res<LinkInHand>,
    editor: Option<Res<Editor>>,
    mut has_taken: Local<bool>,
    mut links: MessageWriter<FollowLink>,
) {
    if *has_taken && *in_hand == LinkInHand::None {
        *has_taken = false;
        drop_link();
    }
    if editor.is_none()
        && let Some(link) = take_link()
    {
        *has_taken = true;
        links.write(FollowLink(link));
    }
}

/// So that a reload leads back to a game online, however it was opened.
fn show_game(game: Option<Res<OnlineGame>>, mut shown: Local<Option<GameLink>>) {
    let link = game.as_ref().map(|game| &game.remote.ticket.link);
    if link != shown.as_ref() {
        *shown = link.cloned();
        match link {
            Some(link) => show_link(&link.to_string()),
            None => drop_link(),
        }
    }
}

/// A trial counts as the editor, since the page must leave F5 to both.
fn tell(screen: Res<State<Screen>>, editor: Option<Res<Editor>>, mut links: MessageReader<ShareLink>) {
    if screen.is_changed() {
        let is_trial = editor.is_some() && matches!(**screen, Screen::Battle | Screen::Report);
        show_screen(&format!("{:?}", if is_trial { Screen::Editor } else { **screen }));
    }
    for ShareLink(link) in links.read() {
        share_link(link);
    }
}

/// The setting follows the page. A browser fills the screen only for a click or a key, so never as the game starts.
fn fill_the_screen(mut settings: ResMut<Settings>, mut toast: ResMut<Toast>, mut last: Local<Option<bool>>) {
    if *last == Some(!settings.full_screen) {
        if can_fill_screen() {
            fill_screen(settings.full_screen);
        } else {
            toast.say(say!(browser_no_full_screen));
        }
    }
    let is_full = is_filling_screen();
    *last = Some(is_full);
    if settings.full_screen != is_full {
        settings.full_screen = is_full;
    }
}
