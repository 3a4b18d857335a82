//! How large a box is, and where its children go.

use bevy::prelude::*;

use super::{Content, El, Region};

impl El {
    pub fn width(self, width: f32) -> Self {
        self.style(|node| {
            node.width = px(width);
            node.flex_shrink = 0.0;
        })
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| {
            node.height = px(height);
            node.flex_shrink = 0.0;
        })
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Takes whatever room its siblings leave.
    pub fn grow(self) -> Self {
        // Text with a minimum width of 0 is laid out at that width, and vanishes.
        if matches!(self.look.content, Content::Text { .. }) {
            return self.style(|node| node.flex_grow = 1.0);
        }
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_basis = px(0);
            node.min_width = px(0);
            node.min_height = px(0);
        })
    }

    /// Keeps its size, however little room there is.
    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| {
            node.row_gap = px(gap);
            node.column_gap = px(gap);
        })
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn centred(mut self) -> Self {
        if let Content::Text { justify, .. } = &mut self.look.content {
            *justify = Justify::Center;
        }
        self.style(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
    }

    /// Stretches the children of a row to its height.
    pub fn stretched(self) -> Self {
        self.style(|node| node.align_items = AlignItems::Stretch)
    }

    pub fn spread(self) -> Self {
        self.style(|node| node.justify_content = JustifyContent::SpaceBetween)
    }

    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn at(self, left: f32, top: f32) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(left);
            node.top = px(top);
        })
    }

    /// Covers its parent.
    pub fn covering(self) -> Self {
        self.at(0.0, 0.0).style(|node| {
            node.width = percent(100);
            node.height = percent(100);
        })
    }

    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// It is never taller than its parent, or it would run off the screen with nothing to scroll.
    pub fn scrolling(self) -> Self {
        self.region(Region::Scrolling).style(|node| {
            node.overflow = Overflow::scroll_y();
            node.max_height = percent(100);
        })
    }
}
