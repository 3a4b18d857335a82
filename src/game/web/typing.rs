//! Typing in a browser. A field of the page's lies over the game's, and brings its clipboard, input methods and keyboards.

use bevy::prelude::*;
use bevy::text::EditableText;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Phase;
use crate::game::pacing::Activity;
use crate::game::ui::{Entered, TextField, Typing, area_of};

const FONT_SIZE: f32 = 14.0;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = beginTyping)]
    fn begin_typing(text: &str, longest: usize, has_lines: bool, is_number: bool);
    /// In the page's pixels.
    #[wasm_bindgen(js_name = placeTyping)]
    fn place_typing(left: f32, top: f32, width: f32, height: f32, font_size: f32);
    #[wasm_bindgen(js_name = typedText)]
    fn typed_text() -> String;
    #[wasm_bindgen(js_name = isTyping)]
    fn is_typing() -> bool;
    #[wasm_bindgen(js_name = wasEntered)]
    fn was_entered() -> bool;
    #[wasm_bindgen(js_name = endTyping)]
    fn end_typing();
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Covered>().add_systems(Update, (copy_text.before(Phase::Input), cover.after(Phase::Show)));
}

/// The field that the page's lies over.
#[derive(Resource, Default)]
struct Covered(Option<TextField>);

/// Into the game's own field, which reports it as it would a key.
fn copy_text(covered: Res<Covered>, mut inputs: Query<&mut EditableText>) {
    if covered.0.is_some()
        && let Some(mut input) = inputs.iter_mut().next()
    {
        let text = typed_text();
        if input.value().to_string() != text {
            input.editor_mut().set_text(&text);
        }
    }
}

fn cover(
    mut typing: ResMut<Typing>,
    mut covered: ResMut<Covered>,
    mut activity: ResMut<Activity>,
    inputs: Query<&ChildOf, With<EditableText>>,
    frames: Query<(&ComputedNode, &UiGlobalTransform)>,
    scale: Res<UiScale>,
    mut entered: MessageWriter<Entered>,
) {
    let wanted = typing.0.as_ref().map(|(field, _)| *field);
    if wanted != covered.0 {
        match &typing.0 {
            Some((field, text)) => begin_typing(text, field.longest, field.has_lines(), field.is_number),
            None => end_typing(),
        }
    } else if let Some(field) = wanted
        && !is_typing()
    {
        typing.0 = None;
        entered.write_batch(was_entered().then_some(Entered(field)));
    }
    covered.0 = typing.0.as_ref().map(|(field, _)| *field);
    // The page's keys never reach the canvas, so they would bring no frame.
    activity.is_working |= wanted.is_some();
    if let Some((node, place)) = inputs.iter().next().and_then(|input| frames.get(input.parent()).ok()) {
        let frame = area_of(node, place);
        let corner = frame.min * scale.0;
        let size = frame.size() * scale.0;
        place_typing(corner.x, corner.y, size.x, size.y, FONT_SIZE * scale.0);
    }
}
