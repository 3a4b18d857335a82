//! The pieces that the campaign's panels are made of.

use bevy::prelude::*;
use strum::VariantArray;

use super::CampaignScreen;
use super::actions::CampaignAction;
use super::choices::Choices;
use super::words::{day_name, listed};
use crate::campaign::{CampaignDecision, FactionId, LEVY_FATE, LEVY_POINTS, Levy, Matter, TownState};
use crate::content::{CitizenId, Good, Goods, TroopId};
use crate::game::ui::*;
use crate::game::words::{count, offer_fate_name, plain, rank, shortened};
use crate::save::OfferFate;

/// A longer list of kit may be cut off, and is given in a hint too.
const LONG_KIT: usize = 50;

/// One question to one player, and all that its panel is made from.
#[derive(Clone, Copy)]
pub struct PanelContext<'a> {
    pub screen: &'a CampaignScreen,
    pub town: &'a TownState,
    pub choices: &'a Choices,
    pub faction: FactionId,
    pub matter: &'a Matter,
}

/// What the right of the screen holds: what to do next, the means to do it, and the buttons that end it.
pub struct Panel {
    pub name: String,
    pub advice: String,
    pub body: Vec<El>,
    pub buttons: Vec<El>,
}

pub fn colour_of(faction: Option<FactionId>) -> Color {
    faction.map_or(MUTED, |faction| side_colour(faction.side()))
}

pub fn good_icon(good: Good, amount: impl ToString) -> El {
    let colour = match good {
        Good::Scrap => Color::srgb(0.85, 0.6, 0.42),
        Good::Parts => FROST,
        Good::Supplies => GREEN,
    };
    tally(format!("icons/{good}"), amount, colour)
}

/// With `all`, what there is none of is shown too.
pub fn goods_row(goods: Goods, all: bool) -> El {
    let shown = Good::VARIANTS.iter().filter(|&&good| all || goods[good] > 0);
    row().gap(9.0).rigid().with_all(shown.map(|&good| good_icon(good, goods[good])))
}

pub fn warning(words: impl Into<String>) -> El {
    text(words, 13.0).colour(AMBER).rigid()
}

pub fn remark(words: impl Into<String>) -> El {
    note(words).rigid()
}

pub fn kit_of(town: &TownState, id: CitizenId) -> String {
    let recruit = town.as_fielded(id);
    let catalogue = &town.rules.catalogue;
    let mut parts = vec![rank(catalogue, recruit.quality, recruit.kind)];
    parts.extend(recruit.weapon.map(|id| catalogue.weapon_name(id)));
    parts.extend((recruit.armour > 0).then(|| format!("armour {}", recruit.armour)));
    parts.extend(recruit.gear.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => catalogue.weapon_name(same[0]),
        several => count(several, &catalogue.weapon_name(same[0])),
    }));
    parts.join(" · ")
}

/// In the colours of whoever it fights for.
pub fn face(town: &TownState, id: CitizenId, size: f32) -> El {
    let catalogue = &town.rules.catalogue;
    let recruit = &town[id].recruit;
    let mark = town[id].faction.map(|faction| badge(faction.side(), 0.3 * size).at(1.0, 0.68 * size));
    let face = match town[id].faction.or(town[id].borrowed_by) {
        Some(faction) => likeness_of_recruit(catalogue, recruit, faction.side(), size),
        None => likeness_of_a_neutral(catalogue, recruit, size),
    };
    face.rigid().with_all(mark)
}

pub fn face_of_the_lost(town: &TownState, id: CitizenId, size: f32) -> El {
    in_mourning(face(town, id, size), size)
}

/// A faction's head, or the last that it had, and what it says.
pub fn speaker(town: &TownState, faction: FactionId, line: Option<&str>) -> El {
    let head = town.members(faction).next().or(town.everyone().find(|&id| town[id].faction == Some(faction)));
    let name = text(town.house(faction).name.as_str(), 15.0).bold().one_line().colour(colour_of(Some(faction)));
    let words = column().grow().with(name).with_all(line.map(|line| text(format!("“{line}”"), 14.0)));
    row().gap(10.0).rigid().with_all(head.map(|id| face(town, id, 46.0))).with(words)
}

/// A citizen's face, name, kit and state. It is always the same height.
pub fn person(town: &TownState, id: CitizenId) -> El {
    person_with(town, id, None)
}

/// With buttons beside the name, which leave the kit its whole line.
pub fn person_with(town: &TownState, id: CitizenId, buttons: Option<El>) -> El {
    let citizen = &town[id];
    let recruit = town.as_fielded(id);
    let kit = kit_of(town, id);
    let state = match citizen.borrowed_by {
        _ if !town.is_fit(id) => Some(text(format!("out until {}", day_name(town, citizen.fit_on)), 12.0).colour(RED)),
        Some(_) => Some(text("borrowed", 12.0).colour(MUTED)),
        None => None,
    };
    let name = row()
        .gap(7.0)
        .with(text(shortened(citizen.name().as_str(), if buttons.is_some() { 16 } else { 28 }), 14.0).bold().one_line())
        .with_all(recruit.fate_points.map(fate_points));
    let words = column()
        .grow()
        .clipped()
        .with(row().gap(4.0).with(name.with_all(state.map(El::one_line)).grow().clipped()).with_all(buttons))
        .with(text(&kit, 12.0).one_line().colour(MUTED));
    row()
        .gap(8.0)
        .pad(6.0, 3.0)
        .round(7.0)
        .rigid()
        .fill(CARD)
        .border(LINE)
        .when(kit.len() > LONG_KIT, |card| card.hint(&kit))
        .with(face(town, id, 34.0))
        .with(words)
}

pub fn tick(is_on: bool) -> El {
    let frame = row().centred().size(20.0, 20.0).round(4.0).border(if is_on { CYAN } else { FAINT });
    frame.with_all(is_on.then(|| picture("icons/done", 16.0).colour(CYAN)))
}

pub fn asking_row(screen: &CampaignScreen, id: CitizenId, label: &str) -> El {
    let name = screen.town[id].name();
    let asking = screen.session.record.prompting.get(&name).copied().unwrap_or_default();
    small_stepper(label, offer_fate_name(asking), |by| {
        CampaignAction::Ask(name, cycled(OfferFate::VARIANTS, asking, by))
    })
}

impl PanelContext<'_> {
    /// Makes a control carry out a decision, or say why it cannot.
    pub fn deciding(self, control: El, decision: CampaignDecision) -> El {
        let refusal = self.town.check(self.faction, self.matter, &decision).err();
        let breach = self.breach(&decision);
        // The panel itself warns of what its main button would break.
        let is_told = self.choices.pending(self.matter).as_ref() == Some(&decision);
        control
            .on(decision)
            .when(breach.is_some(), |control| control.border(RED))
            .when(breach.is_some() && !is_told, |control| control.hint(breach.unwrap_or_default()))
            .off(refusal)
    }

    /// The warning that a decision would break a promise.
    pub fn breach(self, decision: &CampaignDecision) -> Option<String> {
        let broken = self.town.broken_by(self.faction, self.matter, decision);
        let partners = broken.iter().filter_map(|deal| deal.partner(self.faction)).map(|id| self.town.house(id).name);
        (!broken.is_empty()).then(|| format!("This breaks your word to {}.", listed(partners)))
    }

    /// The button that ends the step.
    pub fn confirm(self, label: impl Into<String>, decision: CampaignDecision) -> El {
        self.deciding(primary(label, decision.clone()).key(KeyCode::Enter).grow(), decision)
    }

    /// Extra troops for Fate, which one of `party` must pay.
    pub fn levy(self, party: &[CitizenId]) -> Vec<El> {
        let town = self.town;
        let choices = self.choices;
        let payers: Vec<_> = party.iter().copied().filter(|&id| town[id].fate() >= LEVY_FATE).collect();
        let with = |levy| Choices { levy, ..choices.clone() };
        let Some(levy) = &choices.levy else {
            let first = payers.first().map(|&payer| Levy { payer, troops: Vec::new() });
            let off =
                first.is_none().then(|| format!("One character who takes part must have {LEVY_FATE} Fate Points"));
            let raise = chip("Call up extra troops", with(first)).with(fate_points(LEVY_FATE)).off(off);
            return vec![raise.hint(format!("Up to {LEVY_POINTS} points, of at most two kinds, for this one battle"))];
        };
        let name = heading(&format!("Extra troops: {} of {LEVY_POINTS} points", town.troop_points(&levy.troops)));
        let payer = small_stepper(&format!("Burns {LEVY_FATE} Fate Points"), town[levy.payer].name().as_str(), |by| {
            with(Some(Levy { payer: cycled(&payers, levy.payer, by), ..levy.clone() }))
        });
        let lines = town.rules.troops.iter().enumerate().map(|(troop, recruit)| {
            let id = TroopId { troop };
            let name =
                recruit.name.map_or_else(|| town.rules.catalogue.kind_title(recruit.kind), |name| name.to_string());
            let number = levy.troops.iter().filter(|&&other| other == id).count();
            let step = |by: i32| {
                let others = levy.troops.iter().copied().filter(|&other| other != id);
                let troops: Vec<_> = others.chain(vec![id; number.saturating_add_signed(by as isize)]).collect();
                with(Some(if town.check_troops(&troops).is_ok() {
                    Levy { troops, ..levy.clone() }
                } else {
                    levy.clone()
                }))
            };
            let label = format!("{name}, {}", count(town.troop_points(&[id]) as usize, "point"));
            small_stepper(&label, number.to_string(), step).hint(format!(
                "{} with {}",
                rank(&town.rules.catalogue, recruit.quality, recruit.kind),
                recruit.weapon.map_or("no gun".into(), plain)
            ))
        });
        [row().spread().rigid().with(name).with(chip("Cancel", with(None)).height(22.0)), payer]
            .into_iter()
            .chain(lines)
            .collect()
    }
}
