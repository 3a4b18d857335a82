//! Setting up a campaign: which one, who heads each faction, and the seed.

use std::sync::Arc;

use bevy::prelude::*;

use super::parts::colour_of;
use super::town::{Overlays, Scenery, spanning};
use super::words::{power, ruler_name};
use crate::campaign::FactionId;
use crate::content::{CampaignRules, Difficulty, Library, Temperament, Variant};
use crate::game::Phase;
use crate::game::connection::connect;
use crate::game::navigation::{Screen, draws};
use crate::game::ui::*;
use crate::play::Host;

use crate::play::random_seed;
use crate::seat::Ruler;
use crate::workshop::load_campaign;

const CAMPAIGN_SEED_FIELD: TextField = TextField::number("campaign_seed");
const RULERS: [Ruler; 4] = [Ruler::Human, Ruler::Easy, Ruler::Normal, Ruler::Hard];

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

struct Listed {
    id: String,
    /// Or why it cannot be played.
    rules: Result<Arc<CampaignRules>, String>,
}

#[derive(Resource)]
struct NewCampaign {
    campaigns: Vec<Listed>,
    picked: usize,
    variant: Option<usize>,
    seats: [Ruler; 4],
    seed: String,
}

impl NewCampaign {
    fn rules(&self) -> Option<&Arc<CampaignRules>> {
        self.campaigns.get(self.picked)?.rules.as_ref().ok()
    }

    fn variant(&self) -> Option<&Variant> {
        self.rules()?.variants.get(self.variant?)
    }

    fn usual_rivals(&self) -> Ruler {
        match self.variant().map(|variant| variant.rivals) {
            Some(Difficulty::Easy) => Ruler::Easy,
            Some(Difficulty::Hard) => Ruler::Hard,
            _ => Ruler::Normal,
        }
    }

    /// The AI's seats follow the variant, unless they have been set by hand.
    fn vary(&mut self, variant: Option<usize>) {
        let before = self.usual_rivals();
        self.variant = variant;
        self.seats = self.seats.map(|ruler| if ruler == before { self.usual_rivals() } else { ruler });
    }
}

fn variants(rules: &CampaignRules, setup: &NewCampaign) -> Vec<El> {
    if rules.variants.is_empty() {
        return Vec::new();
    }
    let option = |name: &str, variant| {
        chip(name, NewCampaignAction::Vary(variant)).grow().when(variant == setup.variant, chosen)
    };
    let mut options = vec![option(&say!(town_new_full), None)];
    for (index, variant) in rules.variants.iter().enumerate() {
        options.push(option(variant.name.as_str(), Some(index)));
    }
    let about = match setup.variant() {
        Some(variant) => variant.about.clone(),
        None => say!(town_new_full_about),
    };
    vec![row().gap(6.0).wrapping().with_all(options), note(about).height(34.0)]
}

fn read_campaigns(mut commands: Commands) {
    let mut campaigns = Vec::new();
    for (id, file) in Library::Campaigns.files() {
        let loaded = file.and_then(|file| load_campaign(&file));
        let rules = loaded.map(|(rules, _warnings)| rules).map_err(|error| error.to_string());
        campaigns.push(Listed { id, rules });
    }
    let seats = [Ruler::Human, Ruler::Normal, Ruler::Normal, Ruler::Normal];
    commands.insert_resource(NewCampaign { campaigns, picked: 0, variant: None, seats, seed: String::new() });
}

fn obey(
    mut actions: MessageReader<NewCampaignAction>,
    mut typed: MessageReader<Typed>,
    mut setup: ResMut<NewCampaign>,
    mut commands: Commands,
) {
    for Typed(field, seed) in typed.read() {
        if *field == CAMPAIGN_SEED_FIELD {
            setup.seed.clone_from(seed);
        }
    }
    for action in actions.read() {
        match action {
            &NewCampaignAction::Pick(index) => {
                setup.picked = index;
                setup.variant = None;
            }
            &NewCampaignAction::Vary(variant) => setup.vary(variant),
            &NewCampaignAction::Seat(faction, ruler) => setup.seats[faction as usize] = ruler,
            NewCampaignAction::Begin => {
                let Some(rules) = setup.rules() else { continue };
                let seed = setup.seed.parse().unwrap_or_else(|_| random_seed());
                let rules = match setup.variant() {
                    Some(variant) => rules.varied(variant).into(),
                    None => rules.clone(),
                };
                connect(&mut commands, Host::campaign(rules, seed, setup.seats));
            }
        }
    }
}

fn nature(temperament: Temperament) -> String {
    match temperament {
        Temperament::Loyal => say!(town_new_loyal),
        Temperament::Grasping => say!(town_new_grasping),
        Temperament::Vengeful => say!(town_new_vengeful),
        Temperament::Scheming => say!(town_new_scheming),
    }
}

fn seat_card(rules: &CampaignRules, faction: FactionId, ruler: Ruler) -> El {
    let house = &rules.factions[faction as usize];
    let name = text(house.name.as_str(), 16.0).bold().one_line().colour(colour_of(Some(faction)));
    let picker = stepper("", ruler_name(ruler), |by| NewCampaignAction::Seat(faction, cycled(&RULERS, ruler, by)));
    let head = row().gap(8.0).with_all([badge(faction.side(), 18.0), name, spacer(), picker]);
    let about = if ruler == Ruler::Human { say!(town_new_person) } else { nature(house.temperament) };
    let frame = card().rigid().gap(1.0).pad(14.0, 8.0).hint(say!(quoted, text = house.motto));
    frame.with_all([head, text(power(&house.power), 13.5), note(about)])
}

/// Under a picture of the town with everything built.
fn story(rules: &CampaignRules, scenery: &mut Scenery, gallery: &mut Gallery) -> Vec<El> {
    let everything: Vec<_> = rules.building_ids().map(|id| (id, true)).collect();
    let image = scenery.public.showing(rules, &everything, Overlays::default(), gallery);
    let town = spanning(plan(&image, Vec2::ONE, Vec2::ONE), 16.0 / 9.0).round(6.0);
    vec![town, text(&rules.briefing, 15.0).rigid(), note(say!(town_new_day)).rigid()]
}

fn options_card(setup: &NewCampaign, id: &str, typing: &Typing) -> El {
    let mut options = card().rigid();
    if setup.campaigns.len() > 1 {
        let indices: Vec<_> = (0..setup.campaigns.len()).collect();
        let pick = |by| NewCampaignAction::Pick(cycled(&indices, setup.picked, by));
        options = options.with(stepper(say!(town_new_campaign), id, pick));
    }
    if let Some(rules) = setup.rules() {
        options = options.with_all(variants(rules, setup));
    }
    let seed = text_field(CAMPAIGN_SEED_FIELD, &setup.seed, say!(town_new_seed_random), typing);
    options.with(row().with(note(say!(town_new_seed)).grow()).with(seed))
}

fn draw(
    setup: Res<NewCampaign>,
    typing: Res<Typing>,
    mut scenery: ResMut<Scenery>,
    mut gallery: Gallery,
    mut layers: ResMut<Layers>,
) {
    let Some(Listed { id, rules }) = setup.campaigns.get(setup.picked) else { return };
    let story = match rules {
        Ok(rules) => story(rules, &mut scenery, &mut gallery),
        Err(report) => report_lines(report, usize::MAX).map(|line| line.colour(RED)).collect(),
    };
    let mut right = column().width(500.0).gap(8.0).scrolling();
    if let Ok(rules) = rules {
        right = right.with_all(FactionId::ALL.map(|faction| seat_card(rules, faction, setup.seats[faction as usize])));
    }
    let left = card().grow().gap(10.0).scrolling().with_all(story);
    let body = row().stretched().gap(14.0).with(left).with(right.with(options_card(&setup, id, &typing)));
    let name = title(rules.as_ref().map_or(id, |rules| &rules.name), 26.0);
    let back = button(say!(button_back), Screen::Menu).key(KeyCode::Escape);
    let fault = rules.is_err().then(|| say!(town_new_faulty));
    let begin = primary(say!(town_new_begin), NewCampaignAction::Begin).key(KeyCode::Enter).off(fault);
    layers.show(Layer::Screen, page_over(ASH_TOWN, name, body, [back, spacer(), begin]));
}
