//! The words across the board.

use bevy::prelude::*;

use crate::game::battle::playback::{Banner, Playback};
use crate::game::ui::*;

/// A lesson's card gives way only to a moment.
pub(super) fn layout(playback: &Playback) -> Option<El> {
    let banner = playback.banner.as_ref().filter(|banner| playback.lesson().is_none() || banner.moment.is_some())?;
    let Banner { words, colour, seconds_left, moment } = banner;
    let opacity = (seconds_left * 3.0).min(1.0);
    let strip =
        row().centred().fill(SPACE.with_alpha(0.88 * opacity)).at(0.0, 0.0).style(|node| node.width = percent(100));
    let words = title(words, 28.0).colour(colour.with_alpha(opacity));
    let Some(moment) = moment else {
        return Some(strip.height(64.0).style(|node| node.top = percent(18)).with(words));
    };
    let picture_frame = row().round(10.0).fill(SLATE.with_alpha(opacity)).border(colour.with_alpha(opacity));
    let words = column()
        .gap(2.0)
        .style(|node| node.max_width = px(520))
        .with(words)
        .with(text(&moment.detail, 15.0).colour(INK.with_alpha(opacity)));
    let art = picture(moment.art.clone(), 84.0).round(9.0).colour(Color::WHITE.with_alpha(opacity));
    let strip = strip.gap(18.0).height(104.0).with(picture_frame.with(art)).with(words);
    let edges =
        picture("effects/vignette", 0.0).covering().colour(colour.mix(&Color::BLACK, 0.84).with_alpha(0.85 * opacity));
    Some(column().covering().with(edges).with(strip))
}
