//! Fitting a team out, for any screen that has one: the list of its squads, and the panel for one figure.

mod action;
mod outfitter;
pub mod shop;
mod weapon_table;

use bevy::prelude::*;

use self::outfitter::FIGURE_NAME_FIELD;
use crate::battle::{SQUAD_NAMES, squad_count};
use crate::content::{KindId, Level, Name, Recruit, Side};
use crate::game::ui::*;
use crate::game::words::{rank, weapon_name};

pub use action::Outfit;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Outfit>();
}

/// Which figure of a team is being fitted out.
#[derive(Default)]
pub struct Outfitting {
    selected: usize,
    is_comparing: bool,
}

impl Outfitting {
    pub fn obey(&mut self, action: &Outfit, team: &mut Vec<Recruit>) {
        let has_figure = self.selected < team.len();
        match action {
            &Outfit::Select(index) => self.selected = index,
            &Outfit::Compare(is_open) => self.is_comparing = is_open,
            Outfit::Add(recruit) => {
                self.selected = team.len();
                team.push(recruit.clone());
            }
            Outfit::Change(_) | Outfit::Remove | Outfit::Shift if !has_figure => {}
            Outfit::Change(changed) => team[self.selected].clone_from(changed),
            Outfit::Remove => {
                team.remove(self.selected);
            }
            Outfit::Shift => {
                let next = (self.selected + 1) % team.len();
                team.swap(self.selected, next);
                self.selected = next;
            }
        }
        self.keep_within(team);
    }

    pub fn keep_within(&mut self, team: &[Recruit]) {
        self.selected = self.selected.min(team.len().saturating_sub(1));
    }

    pub fn take_name(&self, Typed(field, name): &Typed, team: &mut [Recruit]) {
        if *field != FIGURE_NAME_FIELD {
            return;
        }
        let Some(figure) = team.get_mut(self.selected) else { return };
        let name = name.trim();
        figure.rename((!name.is_empty()).then(|| Name::new(name)));
        if figure.crew.is_none() {
            figure.face = None;
        }
    }

    /// The squads, and beside them the selected figure with what is wrong with the team, or unwise.
    pub fn columns(&self, level: &Level, side: Side, team: &[Recruit], faults: &[String], typing: &Typing) -> [El; 2] {
        let hire = button(say!(outfit_hire), Outfit::Add(next_recruit(level, team))).height(34.0);
        let list = column().grow().gap(8.0).with(self.squads(level, side, team)).with(hire);
        let faults = faults.iter().map(|fault| text(say!(outfit_not_allowed, fault), 13.5).colour(RED));
        let advice = shop::advice(level, team).into_iter().map(|warning| text(warning, 13.5).colour(AMBER));
        let remarks: Vec<_> = faults.chain(advice).collect();
        let panel = column()
            .width(430.0)
            .gap(8.0)
            .scrolling()
            .with_all(team.get(self.selected).map(|figure| outfitter::layout(level, figure, typing)))
            .with_all((!remarks.is_empty()).then(|| card().rigid().gap(4.0).with_all(remarks)));
        [list, panel]
    }

    /// The figures are dealt to the squads in turn.
    fn squads(&self, level: &Level, side: Side, team: &[Recruit]) -> El {
        let squads = squad_count(level.team_points, team.len());
        let mut list = column().grow().gap(4.0).scrolling();
        for squad in 0..squads {
            let name = match SQUAD_NAMES.get(squad) {
                Some(name) => say!(outfit_named_squad, name),
                None => say!(outfit_numbered_squad, number = squad + 1),
            };
            list = list.with(heading(name));
            for index in (squad..team.len()).step_by(squads) {
                let item = listing(level, side, &team[index]).on(Outfit::Select(index));
                list = list.with(item.when(index == self.selected, chosen));
            }
        }
        list
    }

    pub fn dialog(&self, level: &Level, team: &[Recruit]) -> Option<El> {
        let figure = team.get(self.selected)?;
        self.is_comparing.then(|| weapon_table::layout(level, figure))
    }
}

/// A team starts with its leader. Anyone after is a trooper, fitted out as the last one is.
fn next_recruit(level: &Level, team: &[Recruit]) -> Recruit {
    let Some(last) = team.last() else { return Recruit::plain(KindId::new("leader")) };
    Recruit {
        kind: KindId::new("trooper"),
        name: None,
        fate_points: None,
        crew: None,
        face: None,
        weapon: last.weapon.filter(|&id| !level.catalogue.weapon(id).withheld),
        ..last.clone()
    }
}

/// For the head of a page on which figures are bought.
pub fn points_spent(spent: i32, allowed: i32) -> El {
    text(say!(outfit_points_spent, spent, allowed), 22.0).bold().colour(if spent > allowed { RED } else { CYAN })
}

/// A figure's face, name, kit and price, on one row.
pub fn listing(level: &Level, side: Side, figure: &Recruit) -> El {
    let catalogue = &level.catalogue;
    let rank = rank(catalogue, figure.quality, figure.kind);
    let mut kit: Vec<_> = figure.weapons().map(|id| weapon_name(catalogue, id)).collect();
    if figure.armour > 0 {
        kit.push(say!(outfit_kit_armour, value = figure.armour));
    }
    if figure.suit > 0 {
        kit.push(say!(outfit_kit_suit, value = figure.suit));
    }
    let name = match figure.name {
        Some(name) => format!("{name} · {rank}"),
        None => rank,
    };
    let name = text(name, 14.0).bold().one_line();
    let details = column().grow().clipped().with(name).with(text(kit.join(", "), 12.5).colour(MUTED).one_line());
    let price = row()
        .width(30.0)
        .style(|node| node.justify_content = JustifyContent::End)
        .with(text(catalogue.price(figure).to_string(), 15.0).bold());
    let item = row().gap(10.0).pad(10.0, 4.0).round(8.0).rigid().fill(CARD).border(LINE);
    item.with(likeness_of_recruit(catalogue, figure, side, 38.0))
        .with(details)
        .with_all(figure.fate_points.map(fate_points))
        .with(price)
}
