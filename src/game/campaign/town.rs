//! The picture of the town, with all that it has built.

use bevy::prelude::*;

use super::CampaignScreen;
use super::words::benefit;
use crate::art::{Painting, town_layer};
use crate::campaign::{End, FactionId, Motion};
use crate::content::{BuildingId, CampaignRules};
use crate::game::ui::Gallery;
use crate::game::ui::*;

/// Another layer of damage is drawn once more than each of these shares of the town, in per cent, has been killed at home.
const DAMAGE: [usize; 4] = [0, 15, 35, 60];

/// The last picture that was drawn, and its layers. It shows until the next is painted over it.
#[derive(Default)]
pub(super) struct Easel {
    layers: Vec<(String, bool)>,
    image: Option<Handle<Image>>,
}

#[derive(Resource, Default)]
pub(super) struct Scenery {
    /// The town as everyone knows it.
    pub public: Easel,
    /// With what one faction has picked, which may be its secret ballot. No other faction is ever shown this image.
    private: Option<(FactionId, Easel)>,
}

impl Scenery {
    /// From the back to the front. What is under way, or has been picked, is drawn faint.
    pub fn of(&mut self, screen: &CampaignScreen, is_night: bool, gallery: &mut Gallery) -> Vec<Handle<Image>> {
        let town = &screen.town;
        let planned = town.works.iter().map(|&(id, _)| (id, false));
        let mut buildings: Vec<_> = town.built.iter().map(|&id| (id, true)).chain(planned).collect();
        let killed = town.citizens.iter().filter(|one| one.end == Some(End::InTheNight)).count();
        let damage = DAMAGE.iter().filter(|&&share| 100 * killed > share * town.citizens.len()).count();
        let mut images = vec![self.public.showing(&town.rules, &buildings, (damage, is_night), gallery)];
        let earlier = self.private.take();
        if let (Some(Motion::Build(id)), Some((faction, _))) = (screen.choices.motion, screen.asked()) {
            let mut easel = earlier.filter(|(owner, _)| *owner == faction).map(|(_, easel)| easel).unwrap_or_default();
            buildings.push((id, false));
            images.push(easel.showing(&town.rules, &buildings, (damage, is_night), gallery));
            self.private = Some((faction, easel));
        }
        images
    }
}

impl Easel {
    pub fn showing(
        &mut self,
        rules: &CampaignRules,
        buildings: &[(BuildingId, bool)],
        (damage, is_night): (usize, bool),
        gallery: &mut Gallery,
    ) -> Handle<Image> {
        let layer = |(index, &(id, is_finished)): (usize, &(BuildingId, bool))| {
            let number = buildings[..=index].iter().filter(|(other, _)| *other == id).count();
            Some((town_layer(&rules.building(id).picture, number)?, is_finished))
        };
        let layers: Vec<_> = buildings
            .iter()
            .enumerate()
            .filter_map(layer)
            .chain((1..=damage).filter_map(|number| Some((town_layer("damage", number)?, true))))
            .chain(is_night.then(|| ("town/night".into(), true)))
            .collect();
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
    picture.style(|node| (node.width, node.height, node.aspect_ratio) = (percent(100), Val::Auto, Some(proportions)))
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
    let built = town.rules.building_ids().filter_map(|id| {
        let name = town.rules.building(id).name;
        match town.built.iter().filter(|&&other| other == id).count() {
            0 => None,
            1 => Some(label(name.to_string(), INK, id)),
            number => Some(label(format!("{name} ×{number}"), INK, id)),
        }
    });
    let works = town
        .works
        .iter()
        .map(|&(id, left)| label(format!("{}: {left} labour to go", town.rules.building(id).name), AMBER, id));
    let labels =
        row().wrapping().gap(4.0).at(6.0, 6.0).style(|node| node.right = px(6)).with_all(built).with_all(works);
    let pictures = images.iter().enumerate().map(|(index, image)| {
        spanning(plan(image, Vec2::ONE, Vec2::ONE), 16.0 / 9.0).round(8.0).when(index > 0, |over| over.at(0.0, 0.0))
    });
    column().rigid().with_all(pictures).with(labels)
}
