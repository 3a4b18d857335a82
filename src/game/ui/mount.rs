//! Turning `El` trees into UI entities. Only what differs from the last frame is touched, so hover and scrolling last.

use std::collections::BTreeMap;
use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::LetterSpacing;
use bevy::ui::widget::NodeImageMode;
use bevy::ui::{FocusPolicy, RelativeCursorPosition};

use super::element::{Content, Control, El, Look, Region};
use super::gallery::Gallery;
use crate::game::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layers>().add_systems(Update, mount.in_set(Phase::Show));
}

/// From the back to the front.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Screen,
    Card,
    Notice,
    /// While a dialog or the help is up, the keys of the layers behind do nothing.
    Dialog,
    Help,
    /// A question that comes before anything else.
    Alert,
    Tip,
}

#[derive(Resource, Default)]
pub struct Layers {
    wanted: BTreeMap<Layer, El>,
    mounted: BTreeMap<Layer, Mounted>,
}

impl Layers {
    /// For this frame only: a layer that nobody shows is taken down.
    pub fn show(&mut self, layer: Layer, content: El) {
        self.wanted.insert(layer, El::default().covering().with(content));
    }

    /// The layer whose keys count.
    pub fn in_front(&self) -> Layer {
        [Layer::Alert, Layer::Help, Layer::Dialog]
            .into_iter()
            .find(|layer| self.mounted.contains_key(layer))
            .unwrap_or(Layer::Screen)
    }
}

struct Mounted {
    entity: Entity,
    look: Look,
    children: Vec<Mounted>,
}

#[derive(SystemParam)]
struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    gallery: Gallery<'w>,
    interactions: Query<'w, 's, &'static Interaction>,
}

fn mount(mut layers: ResMut<Layers>, mut mounter: Mounter) {
    let mut old = std::mem::take(&mut layers.mounted);
    for (layer, content) in std::mem::take(&mut layers.wanted) {
        let is_new = !old.contains_key(&layer);
        let root = mounter.update(old.remove(&layer), content, layer);
        if is_new {
            mounter.commands.entity(root.entity).insert(GlobalZIndex(layer as i32));
        }
        layers.mounted.insert(layer, root);
    }
    old.values().for_each(|root| mounter.commands.entity(root.entity).despawn());
}

impl Mounter<'_, '_> {
    fn update(&mut self, old: Option<Mounted>, El { mut look, children }: El, layer: Layer) -> Mounted {
        let kind = |look: &Look| (discriminant(&look.content), look.control.is_some(), look.region, look.identity);
        let (entity, old_look, old_children) = match old {
            Some(old) if kind(&old.look) == kind(&look) => (old.entity, Some(old.look), old.children),
            unusable => {
                unusable.into_iter().for_each(|old| self.commands.entity(old.entity).despawn());
                (self.spawn(&look, layer), None, Vec::new())
            }
        };
        look.adapt(self.gallery.palette());
        let is_live =
            look.control.as_ref().is_some_and(|control: &Control| control.action.is_some() && control.off.is_none());
        if is_live && self.interactions.get(entity).is_ok_and(|interaction| *interaction != Interaction::None) {
            look.fill =
                Some(look.fill.map_or(super::CARD, |fill| Color::from(fill.to_srgba().mix(&Srgba::WHITE, 0.1))));
        }
        if old_look.as_ref() != Some(&look) {
            self.dress(entity, &look);
        }

        let before: Vec<_> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let children: Vec<_> =
            children.into_iter().map(|child| self.update(old_children.next(), child, layer)).collect();
        old_children.for_each(|extra| self.commands.entity(extra.entity).despawn());
        let after: Vec<_> = children.iter().map(|child| child.entity).collect();
        if before != after && !after.is_empty() {
            self.commands.entity(entity).replace_children(&after);
        }
        Mounted { entity, look, children }
    }

    fn spawn(&mut self, look: &Look, layer: Layer) -> Entity {
        let mut entity = self.commands.spawn(layer);
        if look.control.is_some() {
            entity.insert((Interaction::None, FocusPolicy::Block));
        }
        if let Content::Input { field, text, size, lines } = &look.content {
            let font = TextFont { font_size: FontSize::Px(*size), ..default() };
            let layout = TextLayout::new(
                Justify::Left,
                if *lines > 1.0 { LineBreak::WordOrCharacter } else { LineBreak::NoWrap },
            );
            entity.insert((
                look.node.clone(),
                super::typing::input(*field, text, *lines),
                font,
                TextColor(super::INK),
                layout,
            ));
        }
        if let Some(region) = look.region {
            entity.insert((region, RelativeCursorPosition::default()));
            if region != Region::Scrolling {
                entity.insert(Interaction::None);
            }
        }
        entity.id()
    }

    fn dress(&mut self, entity: Entity, look: &Look) {
        let mut entity = self.commands.entity(entity);
        entity.insert((
            look.node.clone(),
            BackgroundColor(look.fill.unwrap_or(Color::NONE)),
            BorderColor::all(look.border.unwrap_or(Color::NONE)),
        ));
        if let Some(control) = &look.control {
            entity.insert(control.clone());
        }
        let stretched = |image, color| ImageNode { image, color, image_mode: NodeImageMode::Stretch, ..default() };
        match &look.content {
            Content::Nothing | Content::Input { .. } => &mut entity,
            Content::Art(art, tint) => entity.insert(stretched(self.gallery.get(art), *tint)),
            Content::Image(image) => entity.insert(stretched(image.clone(), Color::WHITE)),
            Content::Text { text, size, weight, colour, spacing, justify, wraps } => entity.insert((
                Text::new(text),
                TextFont { font_size: FontSize::Px(*size), weight: FontWeight(*weight), ..default() },
                TextColor(*colour),
                LetterSpacing::Px(*spacing),
                TextLayout::new(*justify, if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap }),
            )),
        };
    }
}
