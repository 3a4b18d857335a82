//! Fitting a team out, for any screen that has one: the list of its squads, and the panel for one figure.

mod outfitter;
pub mod shop;
mod weapon_table;

use bevy::prelude::*;

use crate::battle::{SQUAD_NAMES, squad_count};
use crate::content::{KindId, Level, Name, Recruit, Side};
use crate::game::ui::*;
use crate::game::words::rank;

const FIGURE_NAME_FIELD: TextField = TextField::text("figure", 24);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Outfit>();
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outfit {
    Select(usize),
    /// Replaces the selected figure.
    Change(Recruit),
    Add(Recruit),
    Remove,
    /// Opens or shuts the table of weapons.
    Compare(bool),
    /// Swaps the selected figure with the next, which is in the next squad.
    Shift,
}

/// Which figure of a team is being fitted out.
#[derive(Default)]
pub struct Outfitting {
    selected: usize,
    is_comparing: bool,
}

impl Outfitting {
    pub fn obey(&mut self, action: &Outfit, team: &mut Vec<Recruit>) {
        match (action, team.get_mut(self.selected)) {
            (&Outfit::Select(index), _) => self.selected = index,
            (&Outfit::Compare(is_open), _) => self.is_comparing = is_open,
            (Outfit::Change(changed), Some(figure)) => figure.clone_from(changed),
            (Outfit::Remove, Some(_)) => {
                team.remove(self.selected);
            }
            (Outfit::Add(recruit), _) => {
                self.selected = team.len();
                team.push(recruit.clone());
            }
            (Outfit::Shift, Some(_)) => {
                let next = (self.selected + 1) % team.len();
                team.swap(std::mem::replace(&mut self.selected, next), next);
            }
            (_, None) => {}
        }
        self.keep_within(team);
    }

    pub fn keep_within(&mut self, team: &[Recruit]) {
        self.selected = self.selected.min(team.len().saturating_sub(1));
    }

    pub fn take_name(&self, Typed(field, name): &Typed, team: &mut [Recruit]) {
        if let Some(figure) = team.get_mut(self.selected).filter(|_| *field == FIGURE_NAME_FIELD) {
            figure.rename((!name.trim().is_empty()).then(|| Name::new(name.trim())));
            figure.face.take_if(|_| figure.crew.is_none());
        }
    }

    /// The squads, and beside them the selected figure with what is wrong with the team, or unwise.
    pub fn columns(&self, level: &Level, side: Side, team: &[Recruit], faults: &[String], typing: &Typing) -> [El; 2] {
        let recruit = team.last().map_or(Recruit::plain(KindId::new("leader")), |last| Recruit {
            kind: KindId::new("trooper"),
            name: None,
            fate_points: None,
            crew: None,
            face: None,
            weapon: last.weapon.filter(|&id| !level.catalogue.weapon(id).withheld),
            ..last.clone()
        });
        let squads = squad_count(level.team_points, team.len());
        let squad = |number: usize| {
            let name = SQUAD_NAMES.get(number).map_or(format!("Squad {}", number + 1), |name| format!("{name} squad"));
            let listed = move |index| {
                let item = listing(level, side, &team[index]).on(Outfit::Select(index));
                item.when(index == self.selected, chosen)
            };
            [heading(&name)].into_iter().chain((number..team.len()).step_by(squads).map(listed))
        };
        let list = column().grow().gap(4.0).scrolling().with_all((0..squads).flat_map(squad));
        let list = column().grow().gap(8.0).with(list).with(button("Hire another", Outfit::Add(recruit)).height(34.0));
        let faults = faults.iter().map(|fault| text(format!("Not allowed: {fault}."), 13.5).colour(RED));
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

    pub fn dialog(&self, level: &Level, team: &[Recruit]) -> Option<El> {
        team.get(self.selected).filter(|_| self.is_comparing).map(|figure| weapon_table::layout(level, figure))
    }
}

/// A figure's face, name, kit and price, on one row.
pub fn listing(level: &Level, side: Side, figure: &Recruit) -> El {
    let catalogue = &level.catalogue;
    let rank = rank(catalogue, figure.quality, figure.kind);
    let protection = [("armour", figure.armour), ("suit", figure.suit)]
        .into_iter()
        .filter(|(_, value)| *value > 0)
        .map(|(what, value)| format!("{what} {value}"));
    let kit: Vec<_> = figure.weapons().map(|id| catalogue.weapon_name(id)).chain(protection).collect();
    let name = text(figure.name.map_or(rank.clone(), |name| format!("{name} · {rank}")), 14.0).bold().one_line();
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
