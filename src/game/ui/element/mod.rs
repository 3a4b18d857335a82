//! `El`: one box of a screen, described with chained calls.

mod layout;

use std::hash::{BuildHasher, Hash};

use bevy::prelude::*;
use rustc_hash::FxBuildHasher;

use super::INK;
use super::action::Action;
use super::gallery::Art;
use super::keys::Bind;
use super::typing::TextField;

#[derive(Clone, Default)]
pub struct El {
    pub(super) look: Look,
    pub(super) children: Vec<El>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Look {
    pub node: Node,
    pub fill: Option<Color>,
    pub border: Option<Color>,
    pub content: Content,
    pub control: Option<Control>,
    pub region: Option<Region>,
    /// A box is made anew, unscrolled, when this changes.
    pub identity: Option<u64>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text {
        text: String,
        size: f32,
        weight: u16,
        colour: Color,
        spacing: f32,
        justify: Justify,
        wraps: bool,
    },
    Art(Art, Color),
    Image(Handle<Image>),
    /// A field that is being typed in. Its text is only what it starts with.
    Input {
        field: TextField,
        text: String,
        size: f32,
        lines: f32,
    },
}

/// Makes a box answer the mouse, and keeps clicks from whatever is behind it.
#[derive(Component, Clone, Default, PartialEq)]
pub(super) struct Control {
    pub action: Option<Action>,
    pub key: Option<KeyCode>,
    /// A key that the player may have changed.
    pub bind: Option<Bind>,
    /// The key counts only with Control.
    pub is_chord: bool,
    /// In a dialog, Enter presses it.
    pub is_marked: bool,
    /// Each press of a quick run counts.
    pub is_repeatable: bool,
    pub hint: Option<String>,
    /// Why it does nothing just now.
    pub off: Option<String>,
}

/// A box that a system needs to find, for its size or for the cursor's place in it.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Region {
    Board,
    Minimap,
    Log,
    Scrolling,
}

/// Where a box is, in the UI's units.
pub fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation * node.inverse_scale_factor, node.size * node.inverse_scale_factor)
}

pub fn row() -> El {
    El::default().style(|node| node.align_items = AlignItems::Center)
}

pub fn column() -> El {
    El::default().style(|node| node.flex_direction = FlexDirection::Column)
}

pub fn text(text: impl Into<String>, size: f32) -> El {
    let content = Content::Text {
        text: text.into(),
        size,
        weight: 400,
        colour: INK,
        spacing: 0.0,
        justify: Justify::Left,
        wraps: true,
    };
    El { look: Look { content, ..default() }, ..default() }
}

pub(super) fn input(field: TextField, text: &str, size: f32, lines: f32) -> El {
    let content = Content::Input { field, text: text.into(), size, lines };
    El { look: Look { content, ..default() }, ..default() }.style(|node| node.width = percent(100))
}

pub fn picture(art: impl Into<Art>, size: f32) -> El {
    El { look: Look { content: Content::Art(art.into(), Color::WHITE), ..default() }, ..default() }.size(size, size)
}

/// An image of these proportions, as large as fits `within`.
pub fn plan(image: &Handle<Image>, proportions: Vec2, within: Vec2) -> El {
    let size = proportions * (within / proportions.max(Vec2::ONE)).min_element();
    El { look: Look { content: Content::Image(image.clone()), ..default() }, ..default() }.size(size.x, size.y)
}

impl El {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.look.node);
        self
    }

    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Also takes an `Option`.
    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn when(self, applies: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if applies { change(self) } else { self }
    }

    pub fn fill(mut self, colour: Color) -> Self {
        self.look.fill = Some(colour);
        self
    }

    pub fn border(self, colour: Color) -> Self {
        self.edge(colour, UiRect::all(px(1)))
    }

    pub fn edge(mut self, colour: Color, widths: UiRect) -> Self {
        self.look.border = Some(colour);
        self.style(|node| node.border = widths)
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// The colour of text, or the tint of a picture.
    pub fn colour(mut self, new: Color) -> Self {
        if let Content::Text { colour, .. } | Content::Art(_, colour) = &mut self.look.content {
            *colour = new;
        }
        self
    }

    pub fn bold(self) -> Self {
        self.lettered(680, 0.0)
    }

    pub fn lettered(mut self, new_weight: u16, new_spacing: f32) -> Self {
        if let Content::Text { weight, spacing, .. } = &mut self.look.content {
            *weight = new_weight;
            *spacing = new_spacing;
        }
        self
    }

    /// For text in a box that is only as large as it is. Layout measures the height of wrapped text rightly only in a
    /// column of a set width, so text that may be too long for one line is put in one.
    pub fn no_wider_than(self, widest: f32) -> Self {
        let Content::Text { text, size, .. } = &self.look.content else { return self };
        let may_wrap = 0.58 * size * text.chars().count() as f32 > widest;
        self.when(may_wrap, |long| column().width(widest).with(long))
    }

    pub fn one_line(mut self) -> Self {
        if let Content::Text { wraps, .. } = &mut self.look.content {
            *wraps = false;
        }
        self
    }

    /// For a list that shows different things in the same place, or a row that its text and its action do not identify.
    pub fn known_as(mut self, what: impl Hash) -> Self {
        self.look.identity = Some(FxBuildHasher.hash_one(what));
        self
    }

    pub fn region(mut self, region: Region) -> Self {
        self.look.region = Some(region);
        self
    }

    fn control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        change(self.look.control.get_or_insert_default());
        self
    }

    /// Keeps the mouse from whatever is behind it.
    pub fn solid(self) -> Self {
        self.control(|_| {})
    }

    pub fn on(self, action: impl Into<Action>) -> Self {
        self.control(|control| control.action = Some(action.into()))
    }

    pub fn key(self, key: KeyCode) -> Self {
        self.control(|control| control.key = Some(key))
    }

    pub fn keyless(mut self) -> Self {
        if let Some(control) = &mut self.look.control {
            control.key = None;
        }
        self
    }

    pub fn bind(self, bind: Bind) -> Self {
        self.control(|control| control.bind = Some(bind))
    }

    pub fn chord(self, key: KeyCode) -> Self {
        self.key(key).control(|control| control.is_chord = true)
    }

    /// For a button that is pressed over and over, such as a stepper's arrow.
    pub fn repeatable(self) -> Self {
        self.control(|control| control.is_repeatable = true)
    }

    pub(super) fn marked(self) -> Self {
        self.control(|control| control.is_marked = true)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.control(|control| control.hint = Some(hint.into()))
    }

    /// Given a reason, the button is dimmed and says why. So is any button within it.
    pub fn off(self, reason: Option<impl ToString>) -> Self {
        let Some(reason) = reason else { return self };
        let is_button = self.look.fill.is_some();
        self.solid().dimmed(&reason.to_string()).when(is_button, |button| button.fill(super::PANEL).border(super::LINE))
    }

    fn dimmed(mut self, reason: &str) -> Self {
        self.children = self.children.into_iter().map(|child| child.dimmed(reason)).collect();
        if let Some(control) = &mut self.look.control {
            control.off = Some(reason.into());
        }
        self.colour(super::FAINT)
    }
}

#[cfg(test)]
impl El {
    fn flattened(&self) -> Vec<&Look> {
        [&self.look].into_iter().chain(self.children.iter().flat_map(Self::flattened)).collect()
    }

    /// The message of the last button that has this label, or else of the first control after the label.
    pub fn action_by<M: Clone + 'static>(&self, label: &str) -> Option<M> {
        let looks = self.flattened();
        let place =
            looks.iter().rposition(|look| matches!(&look.content, Content::Text { text, .. } if text == label))?;
        looks[place - 1..].iter().find_map(|look| look.control.as_ref()?.action.as_ref()?.message())
    }
}
