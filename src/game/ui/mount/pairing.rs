//! Which of a box's children are those of the last frame. One that is keeps its entity, and with it the focus.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use crate::game::ui::action::Action;
use crate::game::ui::element::{Content, El, Look, Region};

/// A box and all that is in it, as it is described or as it is mounted.
pub(super) trait Tree: Sized {
    fn look(&self) -> &Look;
    fn children(&self) -> &[Self];

    fn first_action(&self) -> Option<&Action> {
        let own = self.look().control.as_ref().and_then(|control| control.action.as_ref());
        own.or_else(|| self.children().iter().find_map(Self::first_action))
    }

    fn first_text(&self) -> Option<&str> {
        match &self.look().content {
            Content::Text { text, .. } => Some(text),
            _ => self.children().iter().find_map(Self::first_text),
        }
    }
}

impl Tree for El {
    fn look(&self) -> &Look {
        &self.look
    }

    fn children(&self) -> &[Self] {
        &self.children
    }
}

/// What an entity is given as it is spawned, and so cannot change.
#[derive(PartialEq)]
struct Kind {
    content: Discriminant<Content>,
    is_control: bool,
    region: Option<Region>,
    identity: Option<u64>,
}

/// What a child is known by. A row goes by the first action and the first text in it.
struct Key<'a> {
    index: usize,
    kind: Kind,
    action: Option<&'a Action>,
    label: Option<&'a str>,
    /// The old index of the nearest sibling before it that has been recognised.
    follows: Option<usize>,
}

impl<'a> Key<'a> {
    fn of_each(children: &'a [impl Tree]) -> impl Iterator<Item = Self> {
        children.iter().enumerate().map(|(index, child)| {
            let look = child.look();
            let kind = Kind {
                content: discriminant(&look.content),
                is_control: look.control.is_some(),
                region: look.region,
                identity: look.identity,
            };
            let action = child.first_action();
            // Text with no control about it is often a value, and tells nothing of whose it is.
            let label = if action.is_some() { child.first_text() } else { None };
            Self { index, kind, action, label, follows: None }
        })
    }

    fn has_action_of(&self, other: &Self) -> bool {
        self.action.is_some() && self.action == other.action
    }

    fn has_label_of(&self, other: &Self) -> bool {
        self.label.is_some() && self.label == other.label
    }

    fn is_surely(&self, other: &Self) -> bool {
        let is_named_alike = self.kind.identity.is_some() && self.kind.identity == other.kind.identity;
        is_named_alike || (self.has_action_of(other) && self.label == other.label)
    }
}

/// For each new child, the index of the old one whose entity it takes over. The surest signs are tried first.
pub(super) fn pair(old: &[impl Tree], new: &[El]) -> Vec<Option<usize>> {
    let partners = vec![None; new.len()];
    if old.is_empty() {
        return partners;
    }
    let mut pairing = Pairing { old: Key::of_each(old).collect(), new: Key::of_each(new).collect(), partners };
    // Twins do not change places.
    pairing.pair_where(|old, new| old.index == new.index && old.is_surely(new));
    pairing.pair_where(Key::is_surely);
    // Toggles and tabs trade labels and actions among themselves, and stay where they are.
    if old.len() == new.len() {
        pairing.pair_where(|old, new| old.index == new.index);
    }
    // An action may hold a value or a place in a list, which changes more often than a label does.
    pairing.pair_where(Key::has_label_of);
    pairing.pair_where(Key::has_action_of);
    // The rest are known only by the siblings that they lie between.
    pairing.note_recognised_siblings(old.len());
    pairing.pair_where(|old, new| old.follows == new.follows && old.action.is_some() == new.action.is_some());
    pairing.pair_where(|old, new| old.follows == new.follows);
    pairing.partners
}

struct Pairing<'a> {
    /// Those that have no partner yet, in order.
    old: VecDeque<Key<'a>>,
    new: Vec<Key<'a>>,
    partners: Vec<Option<usize>>,
}

impl<'a> Pairing<'a> {
    fn pair_where(&mut self, is_same: impl Fn(&Key<'a>, &Key<'a>) -> bool) {
        self.new.retain(|new| {
            let found = self.old.iter().position(|old| old.kind == new.kind && is_same(old, new));
            let partner = found.and_then(|found| self.old.remove(found));
            self.partners[new.index] = partner.map(|old| old.index);
            self.partners[new.index].is_none()
        });
    }

    fn note_recognised_siblings(&mut self, old_count: usize) {
        let mut is_recognised = vec![false; old_count];
        for &index in self.partners.iter().flatten() {
            is_recognised[index] = true;
        }
        for old in &mut self.old {
            old.follows = is_recognised[..old.index].iter().rposition(|&is_recognised| is_recognised);
        }
        for new in &mut self.new {
            new.follows = self.partners[..new.index].iter().rev().find_map(|&partner| partner);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::Message;

    use super::*;
    use crate::game::ui::{row, text};

    #[derive(Message, Clone, PartialEq)]
    struct Set(i32);

    fn button(label: &str, value: i32) -> El {
        row().on(Set(value)).with(text(label, 13.0))
    }

    #[test]
    fn a_button_is_known_as_siblings_before_it_come_and_go() {
        let old = [button("a", 1), button("b", 2), button("c", 3)];
        assert_eq!(pair(&old, &[button("b", 2), button("c", 3)]), [Some(1), Some(2)]);
        assert_eq!(pair(&old[1..], &old), [None, Some(0), Some(1)]);
        assert_eq!(pair(&old, &[button("b", 2), button("c", 3), button("d", 4)]), [Some(1), Some(2), None]);
    }

    #[test]
    fn a_row_is_known_by_its_text_though_its_button_holds_its_place_in_the_list() {
        let line = |name: &str, place| row().with(text(name, 13.0)).with(button("x", place));
        assert_eq!(pair(&[line("a", 0), line("b", 1)], &[line("b", 0)]), [Some(1)]);
    }

    #[test]
    fn a_steppers_arrows_keep_their_places_though_one_takes_the_others_action() {
        let old = [button("<", 2), button(">", 1)];
        assert_eq!(pair(&old, &[button("<", 0), button(">", 2)]), [Some(0), Some(1)]);
    }

    #[test]
    fn a_toggle_is_known_though_its_label_and_its_action_both_change() {
        assert_eq!(
            pair(&[button("on", 0), button("off", 3)], &[button("off", 1), button("on", 2)]),
            [Some(0), Some(1)]
        );
        let old = [button("a", 7), button("b", 8), button("on", 0)];
        assert_eq!(pair(&old, &[button("b", 8), button("off", 1)]), [Some(1), Some(2)]);
    }

    #[test]
    fn a_box_that_is_known_as_something_is_that_and_nothing_else() {
        let old = [row().known_as(1), row().known_as(2)];
        assert_eq!(pair(&old, &[row().known_as(2), row().known_as(3)]), [Some(1), None]);
    }
}
