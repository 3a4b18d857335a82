//! Setting up a campaign: which one, who heads each faction, and the seed.

use std::sync::Arc;

use bevy::prelude::*;

use super::CampaignScreen;
use super::parts::colour_of;
use super::town::{Scenery, spanning};
use super::words::{manner, power, ruler_name};
use crate::campaign::FactionId;
use crate::content::{CampaignRules, Difficulty, Library, LoadError, Variant, title as capitalised};
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::ui::*;
use crate::game::ui::{Gallery, TextField};
use crate::play::{CampaignSession, random_seed};
use crate::save::Ruler;
use crate::workshop::load_campaign;

const CAMPAIGN_SEED_FIELD: TextField = TextField::number("campaign seed");
const RULERS: [Ruler; 4] = [Ruler::Human, Ruler::Easy, Ruler::Normal, Ruler::Hard];
const DAY: &str = "Each day you march into the wastes for resources, hand some to the town, and vote on what to build. \
    Each night more scavvies come. Those that get past the wall kill citizens at random, and the last faction with anyone alive wins.";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NewCampaignAction>().add_systems(OnEnter(Screen::NewCampaign), read_campaigns);
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::NewCampaign)));
    draws(app, Screen::NewCampaign, draw);
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum NewCampaignAction {
    Pick(usize),
    /// One of the campaign's variants, or none.
    Vary(Option<usize>),
    Seat(FactionId, Ruler),
    Begin,
}

#[derive(Resource)]
struct NewCampaign {
    /// By id, or why each cannot be played.
    campaigns: Vec<(String, Result<Arc<CampaignRules>, String>)>,
    picked: usize,
    variant: Option<usize>,
    seats: [Ruler; 4],
    seed: String,
}

impl NewCampaign {
    fn variant(&self) -> Option<&Variant> {
        self.campaigns.get(self.picked)?.1.as_ref().ok()?.variants.get(self.variant?)
    }

    /// The AI's seats follow the variant, unless they have been set by hand.
    fn vary(&mut self, variant: Option<usize>) {
        let rivals = |this: &Self| match this.variant().map(|variant| variant.rivals) {
            Some(Difficulty::Easy) => Ruler::Easy,
            Some(Difficulty::Hard) => Ruler::Hard,
            _ => Ruler::Normal,
        };
        let before = rivals(self);
        self.variant = variant;
        self.seats = self.seats.map(|ruler| if ruler == before { rivals(self) } else { ruler });
    }
}

fn variants(rules: &CampaignRules, setup: &NewCampaign) -> Vec<El> {
    let names = rules.variants.iter().enumerate().map(|(index, variant)| (Some(index), variant.name.as_str()));
    let option =
        |(variant, name)| chip(name, NewCampaignAction::Vary(variant)).grow().when(variant == setup.variant, chosen);
    let about = setup.variant().map_or("The whole siege, as it was written.", |variant| &variant.about);
    let options = row().gap(6.0).wrapping().with_all([(None, "Full")].into_iter().chain(names).map(option));
    if rules.variants.is_empty() { Vec::new() } else { vec![options, note(about).height(34.0)] }
}

fn read_campaigns(mut commands: Commands) {
    let load = |(id, file): (_, Result<_, _>)| {
        (id, file.and_then(|file| Ok(load_campaign(&file)?.0)).map_err(|error: LoadError| error.to_string()))
    };
    let campaigns = Library::Campaigns.files().into_iter().map(load).collect();
    let seats = [Ruler::Human, Ruler::Normal, Ruler::Normal, Ruler::Normal];
    commands.insert_resource(NewCampaign { campaigns, picked: 0, variant: None, seats, seed: String::new() });
}

fn obey(
    mut actions: MessageReader<NewCampaignAction>,
    mut typed: MessageReader<Typed>,
    mut setup_screen: ResMut<NewCampaign>,
    mut commands: Commands,
) {
    typed
        .read()
        .filter(|typed| typed.0 == CAMPAIGN_SEED_FIELD)
        .for_each(|Typed(_, seed)| setup_screen.seed.clone_from(seed));
    for action in actions.read() {
        match action {
            &NewCampaignAction::Pick(index) => {
                setup_screen.picked = index;
                setup_screen.variant = None;
            }
            &NewCampaignAction::Vary(variant) => setup_screen.vary(variant),
            &NewCampaignAction::Seat(faction, ruler) => setup_screen.seats[faction as usize] = ruler,
            NewCampaignAction::Begin => {
                let Some((_, Ok(rules))) = setup_screen.campaigns.get(setup_screen.picked) else { continue };
                let seed = setup_screen.seed.parse().unwrap_or_else(|_| random_seed());
                let rules =
                    setup_screen.variant().map_or_else(|| rules.clone(), |variant| rules.varied(variant).into());
                CampaignScreen::new(CampaignSession::start(rules, seed, setup_screen.seats), None).open(&mut commands);
            }
        }
    }
}

fn draw(
    setup_screen: Res<NewCampaign>,
    typing: Res<Typing>,
    mut scenery: ResMut<Scenery>,
    mut gallery: Gallery,
    mut layers: ResMut<Layers>,
) {
    let Some((id, rules)) = setup_screen.campaigns.get(setup_screen.picked) else { return };
    let seat = |rules: &CampaignRules, faction: FactionId| {
        let house = &rules.factions[faction as usize];
        let ruler = setup_screen.seats[faction as usize];
        let name = text(house.name.as_str(), 16.0).bold().one_line().colour(colour_of(Some(faction)));
        let picker = stepper("", ruler_name(ruler), |by| NewCampaignAction::Seat(faction, cycled(&RULERS, ruler, by)));
        let nature = (ruler != Ruler::Human).then(|| {
            format!("{}: {}", capitalised(&house.temperament.to_string()), manner(house.temperament).to_lowercase())
        });
        let head = row().gap(8.0).with_all([badge(faction.side(), 18.0), name, spacer(), picker]);
        card()
            .rigid()
            .gap(1.0)
            .pad(14.0, 8.0)
            .hint(format!("“{}”", house.motto))
            .with(head)
            .with(text(power(&house.power), 13.5))
            .with(note(nature.unwrap_or_else(|| "Played at this computer.".into())))
    };
    let (story, seats) = match rules {
        Ok(rules) => {
            let everything: Vec<_> = rules.building_ids().map(|id| (id, true)).collect();
            let town = spanning(
                plan(&scenery.public.showing(rules, &everything, (0, false), &mut gallery), Vec2::ONE, Vec2::ONE),
                16.0 / 9.0,
            )
            .round(6.0);
            (
                vec![town, text(&rules.briefing, 15.0).rigid(), note(DAY).rigid()],
                FactionId::ALL.map(|faction| seat(rules, faction)).into(),
            )
        }
        Err(report) => (report_lines(report, usize::MAX).map(|line| line.colour(RED)).collect(), Vec::new()),
    };
    let indices: Vec<_> = (0..setup_screen.campaigns.len()).collect();
    let picker = (indices.len() > 1)
        .then(|| stepper("Campaign", id, |by| NewCampaignAction::Pick(cycled(&indices, setup_screen.picked, by))));
    let seed = row().with(note("Seed of the dice").grow()).with(text_field(
        CAMPAIGN_SEED_FIELD,
        &setup_screen.seed,
        "random",
        &typing,
    ));
    let setup = column().width(500.0).gap(8.0).scrolling().with_all(seats).with(
        card()
            .rigid()
            .with_all(picker)
            .with_all(rules.iter().flat_map(|rules| variants(rules, &setup_screen)))
            .with(seed),
    );
    let begin = primary("Begin", NewCampaignAction::Begin)
        .key(KeyCode::Enter)
        .off(rules.is_err().then_some("The campaign's file has errors"));
    let body = row().stretched().gap(14.0).with(card().grow().gap(10.0).scrolling().with_all(story)).with(setup);
    let name = title(rules.as_ref().map_or(id, |rules| &rules.name), 26.0);
    layers.show(
        Layer::Screen,
        page_over(ASH_TOWN, name, body, [button("Back", Screen::Menu).key(KeyCode::Escape), spacer(), begin]),
    );
}
