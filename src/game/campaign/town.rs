//! The picture of the town, with all that it has built.

use bevy::prelude::*;

use super::screen::CampaignScreen;
use super::words::benefit;
use crate::art::{Painting, town_layer};
use crate::campaign::{End, FactionId, Motion};
use crate::content::{BuildingId, CampaignRules};

use crate::game::ui::*;

/// Another layer of damage is drawn once more than each of these shares of the town, in per cent, has been killed at home.
const DAMAGE: [usize; 4] = [0, 15, 35, 60];

/// What the town is drawn with, besides its buildings.
#[derive(Clone, Copy, Default)]
pub(super) struct Overlays {
    /// How many layers of it.
    damage: usize,
    is_night: bool,
}

/// The last picture that was drawn, and its layers. It shows until the next is painted over it.
#[derive(Default)]
pub(super) struct TownPicture {
    layers: Vec<(String, bool)>,
    image: Option<Handle<Image>>,
}

#[derive(Resource, Default)]
pub(super) struct Scenery {
    /// The town as everyone knows it.
    pub public: TownPicture,
    /// With what one faction has picked, which may be its secret ballot. No other faction is ever shown this image.
    private: Option<(FactionId, TownPicture)>,
}

impl Scenery {
    /// From the back to the front. What is under way, or has been picked, is drawn faint.
    pub fn of(&mut self, screen: &CampaignScreen, is_night: bool, gallery: &mut Gallery) -> Vec<Handle<Image>> {
        let town = &screen.town;
        let planned = town.works.iter().map(|&(id, _)| (id, false));
        let mut buildings: Vec<_> = town.built.iter().map(|&id| (id, true)).chain(planned).collect();
        let killed = town.citizens.iter().filter(|one| one.end == Some(End::InTheNight)).count();
        let damage = DAMAGE.iter().filter(|&&share| 100 * killed > share * town.citizens.len()).count();
        let overlays = Overlays { damage, is_night };
        let mut images = vec![self.public.showing(&town.rules, &buildings, overlays, gallery)];
        let earlier = self.private.take();
        if let (Some(Motion::Build(id)), Some((faction, _))) = (screen.choices.motion, screen.asked()) {
            let mut picked =
                earlier.filter(|(owner, _)| *owner == faction).map(|(_, picked)| picked).unwrap_or_default();
            buildings.push((id, false));
            images.push(picked.showing(&town.rules, &buildings, overlays, gallery));
            self.private = Some((faction, picked));
        }
        images
    }
}

impl TownPicture {
    pub fn showing(
        &mut self,
        rules: &CampaignRules,
        buildings: &[(BuildingId, bool)],
        overlays: Overlays,
        gallery: &mut Gallery,
    ) -> Handle<Image> {
        let mut layers = Vec::new();
        for (index, &(id, is_finished)) in buildings.iter().enumerate() {
            let number = buildings[..=index].iter().filter(|(other, _)| *other == id).count();
            if let Some(layer) = town_layer(&rules.building(id).picture, number) {
                layers.push((layer, is_finished));
            }
        }
        let damage = (1..=overlays.damage).filter_map(|number| town_layer("damage", number));
        layers.extend(damage.map(|layer| (layer, true)));
        if overlays.is_night {
            layers.push(("town/night".into(), true));
        }
        let image = match self.image.take() {
            Some(image) if self.layers == layers => image,
            outdated => gallery.paint(Painting::Town(layers.clone()), outdated),
        };
        self.layers = layers;
        self.image.insert(image).clone()
    }
}

/// A picture as wide as its column, in the proportions given.
pub fn spanning(picture: El, proportions: f32) -> El {
    picture.style(|node| {
        node.width = percent(100);
        node.height = Val::Auto;
        node.aspect_ratio = Some(proportions);
    })
}

pub(super) fn view(screen: &CampaignScreen, images: &[Handle<Image>]) -> El {
    let town = &screen.town;
    let label = |words: String, colour, id| {
        let name = text(words, 12.0).bold().one_line().colour(colour);
        row()
            .pad(7.0, 2.0)
            .round(9.0)
            .fill(SPACE.with_alpha(0.8))
            .hint(benefit(town.rules.building(id).gives))
            .with(name)
    };
    let mut labels = row().wrapping().gap(4.0).at(6.0, 6.0).style(|node| node.right = px(6));
    for id in town.rules.building_ids() {
        let name = town.rules.building(id).name;
        let words = match town.built.iter().filter(|&&other| other == id).count() {
            0 => continue,
            1 => name.to_string(),
            number => format!("{name} ×{number}"),
        };
        labels = labels.with(label(words, INK, id));
    }
    for &(id, labour) in &town.works {
        labels = labels.with(label(say!(town_under_way, building = town.rules.building(id).name, labour), AMBER, id));
    }
    let pictures = images.iter().enumerate().map(|(index, image)| {
        spanning(plan(image, Vec2::ONE, Vec2::ONE), 16.0 / 9.0).round(8.0).when(index > 0, |over| over.at(0.0, 0.0))
    });
    column().rigid().with_all(pictures).with(labels)
}
