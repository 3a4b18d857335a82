//! Starting a career: its difficulty, who plays, Ironman, and the seed.

use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantArray;

use super::parts::{SHEPHERD, panel, scene};
use crate::career::CareerOptions;
use crate::content::{CareerRules, Difficulty, Library, Name, title as capitalised};
use crate::game::Phase;
use crate::game::navigation::{OpenCareer, Screen, draws};
use crate::game::ui::*;
use crate::play::{CareerSession, random_seed, short_seed};
use crate::save::{Owner, Player};
use crate::workshop::load_career;

const SEED_FIELD: TextField = TextField::number("career seed");
const FIRM_FIELDS: [TextField; 2] = [TextField::text("first firm", 22), TextField::text("second firm", 22)];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choices>().add_message::<Begin>().add_systems(OnEnter(Screen::NewCareer), read);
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

#[derive(Resource)]
struct NewCareer {
    /// By id, or why each cannot be played.
    careers: Vec<(String, Result<Arc<CareerRules>, String>)>,
    choices: Choices,
    seed: String,
    firms: [String; 2],
}

fn read(mut commands: Commands) {
    let load = |(id, file): (_, Result<_, _>)| {
        (id, file.and_then(|file| load_career(&file)).map(|read| read.0).map_err(|error| error.to_string()))
    };
    let choices = Choices { career: 0, difficulty: Difficulty::Normal, players: 1, is_ironman: false };
    commands.insert_resource(NewCareer {
        careers: Library::Careers.files().into_iter().map(load).collect(),
        choices,
        seed: default(),
        firms: default(),
    });
}

fn obey(
    mut choices: MessageReader<Choices>,
    mut begins: MessageReader<Begin>,
    mut typed: MessageReader<Typed>,
    mut screen: ResMut<NewCareer>,
    mut open: MessageWriter<OpenCareer>,
) {
    let NewCareer { careers, choices: chosen, seed, firms } = &mut *screen;
    for Typed(field, words) in typed.read() {
        let fields = FIRM_FIELDS.iter().zip(firms.iter_mut()).chain([(&SEED_FIELD, &mut *seed)]);
        fields.filter(|(own, _)| *own == field).for_each(|(_, text)| text.clone_from(words));
    }
    choices.read().for_each(|&made| *chosen = made);
    let Some((_, Ok(rules))) = begins.read().last().and(careers.get(chosen.career)) else { return };
    let mut rules = CareerRules::clone(rules);
    for (plan, name) in
        rules.corporations.iter_mut().zip(&firms[..chosen.players]).filter(|(_, name)| !name.trim().is_empty())
    {
        plan.name = Name::new(name.trim());
    }
    let terms = CareerOptions {
        seed: seed.parse().unwrap_or_else(|_| short_seed()),
        difficulty: chosen.difficulty,
        players: chosen.players,
    };
    let mut session = CareerSession::start(
        Arc::new(rules),
        terms,
        Owner { management: None, captain: Player::Normal },
        random_seed(),
    );
    session.record.is_ironman = chosen.is_ironman;
    open.write(OpenCareer(session, None));
}

fn draw(screen: Res<NewCareer>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let now = screen.choices;
    let indices: Vec<_> = (0..screen.careers.len()).collect();
    let Some((id, rules)) = screen.careers.get(now.career) else { return };
    let field = |label: &str, field, value: &str, usual: &str| {
        row().with(note(label).grow()).with(text_field(field, value, usual, &typing))
    };
    let story: Vec<_> = match rules {
        Ok(rules) => rules.briefing.split("\n\n").map(|words| text(words, 15.5)).collect(),
        Err(report) => report_lines(report, 12).map(|line| line.colour(RED)).collect(),
    };
    let firms =
        rules.iter().flat_map(|rules| &rules.corporations).zip(FIRM_FIELDS).zip(&screen.firms).take(now.players);
    let firms = firms
        .zip(["Your corporation", "The second player's"])
        .map(|(((plan, own), name), label)| field(label, own, name, plan.name.as_str()));
    let share = rules.as_ref().ok().and_then(|rules| rules.money.by_difficulty.get(&now.difficulty)).unwrap_or(&100);
    let options = [
        (indices.len() > 1)
            .then(|| stepper("Career", id, |by| Choices { career: cycled(&indices, now.career, by), ..now })),
        Some(stepper("Difficulty", capitalised(&now.difficulty.to_string()), |by| Choices {
            difficulty: cycled(Difficulty::VARIANTS, now.difficulty, by),
            ..now
        })),
        Some(note(format!("Wrecks are defended by the {} AI, and fees are {share}%.", now.difficulty))),
        Some(
            stepper("Players", now.players.to_string(), |_| Choices { players: 3 - now.players, ..now })
                .hint("A second person runs a rival, at this computer. If you choose the same wreck, you race"),
        ),
        Some(
            stepper("Ironman", if now.is_ironman { "On" } else { "Off" }, |_| Choices {
                is_ironman: !now.is_ironman,
                ..now
            })
            .hint("One save, and no button to keep a copy. It is on your honour: a file can always be copied"),
        ),
        Some(field("Seed of the wrecks", SEED_FIELD, &screen.seed, "random")),
    ];
    let left =
        column().width(560.0).gap(10.0).scrolling().with(panel().rigid().gap(10.0).pad(20.0, 16.0).with_all(story));
    let left = left.with(panel().rigid().gap(6.0).with_all(firms).with_all(options.into_iter().flatten()));
    let begin =
        primary("Begin", Begin).key(KeyCode::Enter).off(rules.is_err().then_some("The career's file has errors"));
    let name = title(rules.as_ref().map_or(id, |rules| &rules.name), 30.0);
    layers.show(
        Layer::Screen,
        scene(
            SHEPHERD,
            name,
            row().stretched().with(left),
            [button("Back", Screen::Menu).key(KeyCode::Escape), spacer(), begin],
        ),
    );
}
