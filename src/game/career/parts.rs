//! What the career's pages share: one corporation's point of view, its buttons, and the frame of a page.

use bevy::prelude::*;

use super::actions::CareerAction;
use super::{CareerScreen, wording};
use crate::career::{
    CareerDecision, CareerRefusal, CareerView, Contract, Corporation, CorporationId, Member, Personal, livery,
};
use crate::content::{CareerRules, Name, Recruit};
use crate::game::ui::*;
use crate::game::words::rank;

pub const CHART: &str = "backdrops/chart";
pub const QUARTERS: &str = "backdrops/quarters";
pub const STORE: &str = "backdrops/store";
pub const SHEPHERD: &str = "backdrops/shepherd";
pub const MEMORIAL: &str = "backdrops/memorial";

/// The corporation that a page is about.
#[derive(Clone, Copy)]
pub struct Office<'a> {
    pub screen: &'a CareerScreen,
    pub career: &'a CareerView,
    pub rules: &'a CareerRules,
    pub id: CorporationId,
    pub own: &'a Corporation,
}

impl<'a> Office<'a> {
    pub fn of(screen: &'a CareerScreen, id: CorporationId) -> Self {
        let career = screen.view();
        Self { screen, career, rules: career.rules(), id, own: &career.corporations()[id] }
    }

    pub fn selected(self) -> Option<&'a Member> {
        self.screen.selected_member(self.id)
    }

    pub fn check(self, decision: &CareerDecision) -> Result<i32, CareerRefusal> {
        self.career.check(self.id, decision)
    }

    /// Makes a box a button for a decision, which is dimmed with the reason if that would be refused.
    pub fn offer(self, frame: El, decision: CareerDecision) -> El {
        let refusal = self.check(&decision).err().map(|why| wording::refusal(&why));
        frame.on(CareerAction::Decide(decision)).off(refusal)
    }

    /// A chip that says what its decision would cost.
    pub fn priced(self, label: String, member: &Member, personal: Personal, credits: i32) -> El {
        let decision = CareerDecision::About(member.id, personal);
        let mut frame = chip(label, CareerAction::Decide(decision.clone()));
        if credits != 0 {
            frame = frame.with(price(credits));
        }
        self.offer(frame, decision)
    }

    pub fn face(self, recruit: &Recruit, size: f32) -> El {
        likeness_of_recruit(&self.rules.catalogue, recruit, livery(self.id), size)
    }

    pub fn rank(self, recruit: &Recruit) -> String {
        rank(&self.rules.catalogue, recruit.quality, recruit.kind)
    }

    pub fn name_and_rank(self, recruit: &Recruit) -> String {
        format!("{} · {}", recruit.name.map_or("", Name::as_str), self.rank(recruit))
    }

    pub fn kit(self, recruit: &Recruit) -> String {
        wording::kit(&self.rules.catalogue, recruit)
    }

    pub fn colour(self) -> Color {
        side_colour(livery(self.id))
    }
}

pub fn panel() -> El {
    card().fill(PANEL.with_alpha(0.93))
}

/// A box within a panel, for a button.
pub fn tile() -> El {
    row().gap(8.0).round(7.0).fill(CARD).border(LINE)
}

pub fn price(credits: i32) -> El {
    let amount = if credits < 0 { format!("+{}", -credits) } else { credits.to_string() };
    tally("icons/credits", amount, AMBER)
}

/// What a contract pays.
pub fn pay(office: Office, contract: &Contract) -> Vec<El> {
    let scaled = |credits| office.career.scaled(office.id, credits);
    let mut facts = Vec::new();
    if contract.fee > 0 {
        facts.push(fact(say!(career_fee), scaled(contract.fee).to_string(), AMBER));
    }
    if let Some(clause) = contract.clause {
        facts.push(fact(wording::clause(clause), format!("+{}", scaled(contract.bonus())), AMBER));
    }
    let share = office.rules.money.salvage;
    if share != 100 {
        facts.push(fact(say!(career_counters_pay), say!(career_counters_share, share), AMBER));
    }
    facts
}

pub fn paragraphs(story: &str) -> impl Iterator<Item = El> {
    story.split("\n\n").map(|words| text(words, 15.0).rigid())
}

/// As `page_over`, with the picture left bright enough to see.
pub fn scene(art: &'static str, head: El, body: El, foot: impl IntoIterator<Item = El>) -> El {
    let content = column().pad(24.0, 14.0).gap(10.0).style(|node| {
        node.width = percent(100);
        node.max_width = px(1400);
        node.height = percent(100);
    });
    let content = content.with(head.rigid()).with(body.grow()).with(row().gap(10.0).rigid().with_all(foot));
    row().covering().centred().with(backdrop(art, Color::srgb(0.8, 0.8, 0.84))).with(content)
}

/// A line of text, coloured by how good its news is.
pub struct Remark {
    pub words: String,
    pub colour: Color,
}

impl Remark {
    pub fn new(words: String, colour: Color) -> Self {
        Self { words, colour }
    }

    pub fn shown(self, size: f32) -> El {
        text(self.words, size).colour(self.colour)
    }
}
