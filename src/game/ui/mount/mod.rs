//! Turning `El` trees into UI entities. Only what differs from the last frame is touched, so hover and scrolling last.

mod pairing;

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::LetterSpacing;
use bevy::ui::widget::NodeImageMode;
use bevy::ui::{FocusPolicy, RelativeCursorPosition};

use self::pairing::Tree;
use super::element::{Content, El, Look, Region, column, row};
use super::gallery::Gallery;
use super::{CARD, adapted};
use crate::game::Phase;
use crate::save::Palette;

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
    header: Option<El>,
    mounted: BTreeMap<Layer, Mounted>,
}

impl Layers {
    /// For this frame only: a layer that nobody shows is taken down.
    pub fn show(&mut self, layer: Layer, content: El) {
        self.wanted.insert(layer, El::default().covering().with(content));
    }

    /// For this frame only: a bar along the top of the window, with the screen in the rest of it.
    pub fn show_header(&mut self, header: El) {
        self.header = Some(header);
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
    shade: Shade,
    children: Vec<Mounted>,
}

impl Tree for Mounted {
    fn look(&self) -> &Look {
        &self.look
    }

    fn children(&self) -> &[Self] {
        &self.children
    }
}

/// What changes a box's colours, though the screen describes it as before.
#[derive(Clone, Copy, PartialEq)]
struct Shade {
    palette: Palette,
    /// It is a button that works, and the mouse is on it.
    is_lit: bool,
}

impl Shade {
    fn fill(self, look: &Look) -> Color {
        let fill = look.fill.map(|fill| adapted(fill, self.palette));
        if self.is_lit {
            fill.map_or(CARD, |fill| Color::from(fill.to_srgba().mix(&Srgba::WHITE, 0.1)))
        } else {
            fill.unwrap_or(Color::NONE)
        }
    }
}

#[derive(SystemParam)]
struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    gallery: Gallery<'w>,
    interactions: Query<'w, 's, &'static Interaction>,
}

fn mount(mut layers: ResMut<Layers>, mut mounter: Mounter) {
    let mut old = std::mem::take(&mut layers.mounted);
    if let Some(header) = layers.header.take() {
        let screen = row().grow().with_all(layers.wanted.remove(&Layer::Screen));
        layers.show(Layer::Screen, column().covering().with(header).with(screen));
    }
    for (layer, content) in std::mem::take(&mut layers.wanted) {
        let root = match old.remove(&layer) {
            Some(root) => mounter.update(root, content, layer),
            None => {
                let root = mounter.create(content, layer);
                mounter.commands.entity(root.entity).insert(GlobalZIndex(layer as i32));
                root
            }
        };
        layers.mounted.insert(layer, root);
    }
    for root in old.values() {
        mounter.commands.entity(root.entity).despawn();
    }
}

impl Mounter<'_, '_> {
    fn create(&mut self, El { look, children }: El, layer: Layer) -> Mounted {
        let entity = self.spawn(&look, layer);
        let shade = self.shade(entity, &look);
        self.dress(entity, &look, shade);
        let children = self.update_children(entity, Vec::new(), children, layer);
        Mounted { entity, look, shade, children }
    }

    fn update(&mut self, old: Mounted, new: El, layer: Layer) -> Mounted {
        if self.is_up_to_date(&old, &new) {
            return old;
        }
        let entity = old.entity;
        let shade = self.shade(entity, &new.look);
        if old.look != new.look || old.shade != shade {
            self.dress(entity, &new.look, shade);
        }
        let children = self.update_children(entity, old.children, new.children, layer);
        Mounted { entity, look: new.look, shade, children }
    }

    /// With all that is in it. This is the whole work of a frame in which nothing has changed.
    fn is_up_to_date(&self, old: &Mounted, new: &El) -> bool {
        old.children.len() == new.children.len()
            && old.look == new.look
            && old.shade == self.shade(old.entity, &new.look)
            && old.children.iter().zip(&new.children).all(|(old, new)| self.is_up_to_date(old, new))
    }

    fn update_children(&mut self, parent: Entity, old: Vec<Mounted>, new: Vec<El>, layer: Layer) -> Vec<Mounted> {
        let partners = pairing::pair(&old, &new);
        let before: Vec<_> = old.iter().map(|child| child.entity).collect();
        let mut unused: Vec<_> = old.into_iter().map(Some).collect();
        let mut children = Vec::with_capacity(new.len());
        for (child, partner) in new.into_iter().zip(partners) {
            children.push(match partner.and_then(|index| unused[index].take()) {
                Some(old) => self.update(old, child, layer),
                None => self.create(child, layer),
            });
        }
        for gone in unused.iter().flatten() {
            self.commands.entity(gone.entity).despawn();
        }
        let after: Vec<_> = children.iter().map(|child| child.entity).collect();
        if before != after && !after.is_empty() {
            self.commands.entity(parent).replace_children(&after);
        }
        children
    }

    fn shade(&self, entity: Entity, look: &Look) -> Shade {
        let works = look.control.as_ref().is_some_and(|control| control.action.is_some() && control.off.is_none());
        let is_lit = works && self.interactions.get(entity).is_ok_and(|interaction| *interaction != Interaction::None);
        Shade { palette: self.gallery.palette(), is_lit }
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

    fn dress(&mut self, entity: Entity, look: &Look, shade: Shade) {
        let adapt = |colour| adapted(colour, shade.palette);
        let mut entity = self.commands.entity(entity);
        entity.insert((
            look.node.clone(),
            BackgroundColor(shade.fill(look)),
            BorderColor::all(look.border.map_or(Color::NONE, adapt)),
        ));
        if let Some(control) = &look.control {
            entity.insert(control.clone());
        }
        let stretched = |image, color| ImageNode { image, color, image_mode: NodeImageMode::Stretch, ..default() };
        match &look.content {
            Content::Nothing | Content::Input { .. } => &mut entity,
            Content::Art(art, tint) => entity.insert(stretched(self.gallery.get(art), adapt(*tint))),
            Content::Image(image) => entity.insert(stretched(image.clone(), Color::WHITE)),
            Content::Text { text, size, weight, colour, spacing, justify, wraps } => entity.insert((
                Text::new(text),
                TextFont { font_size: FontSize::Px(*size), weight: FontWeight(*weight), ..default() },
                TextColor(adapt(*colour)),
                LetterSpacing::Px(*spacing),
                TextLayout::new(*justify, if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap }),
            )),
        };
    }
}
