//! Starting a career: its difficulty, who plays, Ironman, and the seed.

use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantArray;

use super::parts::{SHEPHERD, panel, scene};
use crate::career::CareerOptions;
use crate::content::{CareerRules, Difficulty, Library, Name};
use crate::game::Phase;
use crate::game::connection::connect;
use crate::game::navigation::{Screen, draws};
use crate::game::ui::*;
use crate::game::words::{difficulty_name, sentence};
use crate::play::{Host, short_seed};
use crate::workshop::load_career;

const SEED_FIELD: TextField = TextField::number("career_seed");
const FIRM_FIELDS: [TextField; 2] = [TextField::text("first_firm", 22), TextField::text("second_firm", 22)];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choices>().add_message::<Begin>();
    app.add_systems(OnEnter(Screen::NewCareer), read);
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::NewCareer)));
    draws(app, Screen::NewCareer, draw);
}

/// As a message, it makes these the choices.
#[derive(Message, Clone, Copy, PartialEq)]
struct Choices {
    career: usize,
    difficulty: Difficulty,
    players: usize,
    is_ironman: bool,
}

#[derive(Message, Clone, PartialEq)]
struct Begin;

struct CareerFile {
    id: String,
    /// Or the report on why it cannot be played.
    rules: Result<Arc<CareerRules>, String>,
}

#[derive(Resource)]
struct NewCareer {
    careers: Vec<CareerFile>,
    choices: Choices,
    seed: String,
    firms: [String; 2],
}

impl NewCareer {
    fn text_of(&mut self, field: TextField) -> Option<&mut String> {
        if field == SEED_FIELD {
            return Some(&mut self.seed);
        }
        let player = FIRM_FIELDS.iter().position(|&firm| firm == field)?;
        Some(&mut self.firms[player])
    }

    /// `None` if the chosen career cannot be played.
    fn start(&self) -> Option<Host> {
        let Choices { career, difficulty, players, is_ironman } = self.choices;
        let Ok(rules) = &self.careers.get(career)?.rules else { return None };
        let mut rules = CareerRules::clone(rules);
        for (plan, typed) in rules.corporations.iter_mut().zip(&self.firms[..players]) {
            let name = typed.trim();
            if !name.is_empty() {
                plan.name = Name::new(name);
            }
        }
        let seed = self.seed.parse().unwrap_or_else(|_| short_seed());
        let options = CareerOptions { seed, difficulty, players };
        Some(Host::career(Arc::new(rules), options, is_ironman))
    }
}

fn read(mut commands: Commands) {
    let mut careers = Vec::new();
    for (id, file) in Library::Careers.files() {
        let rules = match file.and_then(|file| load_career(&file)) {
            Ok((rules, _warnings)) => Ok(rules),
            Err(error) => Err(error.to_string()),
        };
        careers.push(CareerFile { id, rules });
    }
    let choices = Choices { career: 0, difficulty: Difficulty::Normal, players: 1, is_ironman: false };
    commands.insert_resource(NewCareer { careers, choices, seed: default(), firms: default() });
}

fn obey(
    mut choices: MessageReader<Choices>,
    mut begins: MessageReader<Begin>,
    mut typed: MessageReader<Typed>,
    mut screen: ResMut<NewCareer>,
    mut commands: Commands,
) {
    for Typed(field, words) in typed.read() {
        if let Some(text) = screen.text_of(*field) {
            text.clone_from(words);
        }
    }
    if let Some(&made) = choices.read().last() {
        screen.choices = made;
    }
    if begins.read().last().is_some()
        && let Some(host) = screen.start()
    {
        connect(&mut commands, host);
    }
}

fn draw(screen: Res<NewCareer>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let Some(file) = screen.careers.get(screen.choices.career) else { return };
    let mut name = &file.id;
    let mut story = panel().rigid().gap(10.0).pad(20.0, 16.0);
    let mut form = panel().rigid().gap(6.0);
    let mut begin = primary(say!(career_new_begin), Begin).key(KeyCode::Enter);
    match &file.rules {
        Ok(rules) => {
            name = &rules.name;
            story = story.with_all(rules.briefing.split("\n\n").map(|words| text(words, 15.5)));
            form = form.with_all(firm_fields(&screen, rules, &typing));
        }
        Err(report) => {
            story = story.with_all(report_lines(report, 12).map(|line| line.colour(RED)));
            begin = begin.off(Some(say!(career_new_has_errors)));
        }
    }
    let seed = text_field(SEED_FIELD, &screen.seed, say!(career_new_seed_placeholder), &typing);
    let form = form.with_all(steppers(&screen, file)).with(labelled(say!(career_new_seed), seed));
    let body = row().stretched().with(column().width(560.0).gap(10.0).scrolling().with(story).with(form));
    let foot = [button(say!(button_back), Screen::Menu).key(KeyCode::Escape), spacer(), begin];
    layers.show(Layer::Screen, scene(SHEPHERD, title(name, 30.0), body, foot));
}

fn labelled(label: String, field: El) -> El {
    row().with(note(label).grow()).with(field)
}

fn firm_fields(screen: &NewCareer, rules: &CareerRules, typing: &Typing) -> Vec<El> {
    let mut fields = Vec::new();
    for (player, plan) in rules.corporations.iter().enumerate().take(screen.choices.players) {
        let label = if player == 0 { say!(career_new_first_firm) } else { say!(career_new_second_firm) };
        let field = text_field(FIRM_FIELDS[player], &screen.firms[player], plan.name.as_str(), typing);
        fields.push(labelled(label, field));
    }
    fields
}

fn steppers(screen: &NewCareer, file: &CareerFile) -> Vec<El> {
    let now = screen.choices;
    let mut rows = Vec::new();
    if screen.careers.len() > 1 {
        let indices: Vec<_> = (0..screen.careers.len()).collect();
        let step = |by| Choices { career: cycled(&indices, now.career, by), ..now };
        rows.push(stepper(say!(career_new_career), &file.id, step));
    }

    let difficulty = difficulty_name(now.difficulty);
    let step = |by| Choices { difficulty: cycled(Difficulty::VARIANTS, now.difficulty, by), ..now };
    rows.push(stepper(say!(career_new_difficulty), sentence(&difficulty), step));
    let share = file.rules.as_ref().ok().and_then(|rules| rules.money.by_difficulty.get(&now.difficulty));
    rows.push(note(say!(career_new_difficulty_about, difficulty, share = share.unwrap_or(&100))));

    let other_count = Choices { players: if now.players == 1 { 2 } else { 1 }, ..now };
    let players = stepper(say!(career_new_players), now.players.to_string(), |_| other_count);
    rows.push(players.hint(say!(career_new_players_hint)));

    let state = if now.is_ironman { say!(career_new_ironman_on) } else { say!(career_new_ironman_off) };
    let ironman = stepper(say!(career_new_ironman), state, |_| Choices { is_ironman: !now.is_ironman, ..now });
    rows.push(ironman.hint(say!(career_new_ironman_hint)));
    rows
}
