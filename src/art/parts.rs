//! The parts of a figure's picture, which the board moves one by one. Each is a group of its SVG, such as `<g id="head">`.

use strum::{Display, VariantArray};

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    /// The two sets of limbs, which swing in turn.
    Left,
    Right,
    Tail,
    Body,
    /// What shines on the body, and so is never in shadow.
    Glow,
    Head,
    /// What shines on the head.
    Eyes,
}

impl Part {
    pub(super) fn all_in(svg: &str) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|part| svg.contains(&format!("<g id=\"{part}\""))).collect()
    }

    /// Hides every other part.
    pub(super) fn style_sheet(self) -> String {
        let others = Self::VARIANTS.iter().filter(|&&other| other != self);
        others.map(|other| format!("#{other} {{ display: none }}\n")).collect()
    }
}
