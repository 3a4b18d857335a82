//! What the career's pages share: one corporation's point of view, its buttons, and the words for its things.

use bevy::prelude::*;

use super::{CareerAction, CareerScreen};
use crate::career::{Career, CareerDecision, Contract, Corporation, Member, Personal, livery};
use crate::content::{CareerRules, ClauseKind, ClausePlan, Knack, Recruit, count};
use crate::game::ui::*;
use crate::game::words::rank;

pub const CHART: &str = "backdrops/chart";
pub const QUARTERS: &str = "backdrops/quarters";
pub const SHEPHERD: &str = "backdrops/shepherd";
pub const MEMORIAL: &str = "backdrops/memorial";

#[derive(Clone, Copy)]
pub struct Office<'a> {
    pub screen: &'a CareerScreen,
    pub career: &'a Career,
    pub rules: &'a CareerRules,
    pub index: usize,
    pub own: &'a Corporation,
}

impl<'a> Office<'a> {
    pub fn of(screen: &'a CareerScreen, index: usize) -> Self {
        let career = screen.career();
        Self { screen, career, rules: career.rules(), index, own: &career.corporations()[index] }
    }

    /// At first, one who has a knack to choose.
    pub fn selected(self) -> Option<&'a Member> {
        let promoted = || self.own.crew.iter().find(|member| !member.offers.is_empty());
        self.screen.selected.and_then(|id| self.own.member(id)).or_else(promoted).or(self.own.crew.first())
    }

    /// Makes a box a button for a decision, which is dimmed with the reason if that would be refused.
    pub fn offer(self, frame: El, decision: CareerDecision) -> El {
        let refusal = self.career.check(self.index, &decision).err();
        frame.on(CareerAction::Decide(decision)).off(refusal)
    }

    /// A chip that says what its decision would cost.
    pub fn priced(self, label: &str, member: &Member, personal: Personal, credits: i32) -> El {
        let decision = CareerDecision::About(member.id, personal);
        self.offer(
            chip(label, CareerAction::Decide(decision.clone())).with_all((credits != 0).then(|| price(credits))),
            decision,
        )
    }

    pub fn face(self, recruit: &Recruit, size: f32) -> El {
        likeness_of_recruit(&self.rules.catalogue, recruit, livery(self.index), size)
    }

    pub fn rank(self, recruit: &Recruit) -> String {
        rank(&self.rules.catalogue, recruit.quality, recruit.kind)
    }

    pub fn kit(self, recruit: &Recruit) -> String {
        let worn = [("armour", recruit.armour), ("suit", recruit.suit)].into_iter().filter(|(_, value)| *value > 0);
        let weapons = recruit.weapons().map(|id| self.rules.catalogue.weapon_name(id));
        weapons.chain(worn.map(|(what, value)| format!("{what} {value}"))).collect::<Vec<_>>().join(", ")
    }

    /// The crew, a row each, with a box to tick for those who go.
    pub fn crew_list(self) -> El {
        let points = self.own.party_points(self.rules);
        let most = self.career.shuttle(self.index);
        let load =
            text(format!("{points} / {most} points"), 15.0).bold().colour(if points > most { RED } else { CYAN });
        let head = row().gap(8.0).rigid().with_all([
            picture("icons/shuttle", 20.0),
            text(format!("{} going", self.own.party().count()), 15.0).bold(),
            spacer(),
            load,
        ]);
        let rows =
            column().grow().gap(3.0).scrolling().with_all(self.own.crew.iter().map(|member| self.crew_row(member)));
        panel()
            .width(440.0)
            .with(head.hint(format!(
                "What the shuttle can carry, and {} more each week. Better hands and kit take more of it",
                self.rules.shuttle.each_week
            )))
            .with(rows)
    }

    fn crew_row(self, member: &Member) -> El {
        let tick =
            row().size(26.0, 26.0).centred().round(5.0).fill(SPACE).border(if member.is_going { CYAN } else { FAINT });
        let tick = tick.with_all(member.is_going.then(|| picture("icons/done", 16.0).colour(CYAN)));
        let tick = self.offer(
            tick.hint("Whether this one goes aboard"),
            CareerDecision::About(member.id, Personal::Send(!member.is_going)),
        );
        let (state, colour) = state(member).unwrap_or_else(|| (self.kit(&member.recruit), MUTED));
        let name = text(format!("{} · {}", member.name(), self.rank(&member.recruit)), 13.5).bold().one_line();
        let words = column().grow().clipped().with(name).with(text(state, 12.0).colour(colour).one_line());
        let marks = [
            (!member.knacks.is_empty()).then(|| tally("icons/knack", member.knacks.len(), GREEN)),
            member.recruit.fate_points.map(fate_points),
            Some(row().width(26.0).centred().with(text(member.points(self.rules).to_string(), 13.5).bold())),
        ];
        let frame =
            row().gap(8.0).pad(6.0, 3.0).round(7.0).rigid().fill(CARD).border(LINE).on(CareerAction::Select(member.id));
        let frame = frame.when(self.selected().is_some_and(|selected| selected.id == member.id), chosen);
        frame.with_all([tick, self.face(&member.recruit, 34.0), words]).with_all(marks.into_iter().flatten())
    }
}

/// Whatever most needs the player's eye.
fn state(member: &Member) -> Option<(String, Color)> {
    match member {
        _ if !member.is_fit() => {
            let knack = if member.offers.is_empty() { "" } else { "; has a knack to choose" };
            Some((format!("Laid up for {}{knack}", count(member.weeks_out as usize, "week")), RED))
        }
        Member { is_hurt: true, .. } if !member.offers.is_empty() => {
            Some(("Hurt; has a knack to choose".into(), AMBER))
        }
        _ if !member.offers.is_empty() => Some(("Promoted: has a knack to choose".into(), GREEN)),
        Member { is_hurt: true, .. } => Some(("Hurt: −1 toughness until rested".into(), AMBER)),
        Member { is_damaged: true, .. } => Some(("Kit needs mending".into(), AMBER)),
        _ => None,
    }
}

pub fn panel() -> El {
    card().fill(PANEL.with_alpha(0.93))
}

pub fn price(credits: i32) -> El {
    tally("icons/credits", if credits < 0 { format!("+{}", -credits) } else { credits.to_string() }, AMBER)
}

pub fn effect(knack: &Knack) -> String {
    knack.edge.phrases().join(", ")
}

/// What a contract pays.
pub fn terms(office: Office, contract: &Contract) -> impl Iterator<Item = El> {
    let scaled = |credits| office.career.scaled(office.index, credits);
    let rate = office.rules.money.salvage;
    let terms = [
        (contract.fee > 0).then(|| fact("Fee, for a win", scaled(contract.fee).to_string(), AMBER)),
        contract.clause.map(|clause| fact(clause_words(clause), format!("+{}", scaled(contract.bonus())), AMBER)),
        (rate != 100).then(|| fact("Counters pay", format!("{rate}% of their worth"), AMBER)),
    ];
    terms.into_iter().flatten()
}

pub fn clause_words(clause: ClausePlan) -> String {
    match clause.kind {
        ClauseKind::Recorder => "Bring back the voyage recorder".into(),
        ClauseKind::NoBreach => "Do not let the hull be breached".into(),
        ClauseKind::Deadline => format!("Finish by round {}", clause.round),
        ClauseKind::NoLosses => "Let nobody fall".into(),
    }
}

/// As `page_over`, with the picture left bright enough to see.
pub fn scene(art: &'static str, head: El, body: El, foot: impl IntoIterator<Item = El>) -> El {
    let content = column()
        .pad(24.0, 14.0)
        .gap(10.0)
        .style(|node| (node.width, node.max_width, node.height) = (percent(100), px(1400), percent(100)));
    let content = content.with(head.rigid()).with(body.grow()).with(row().gap(10.0).rigid().with_all(foot));
    row().covering().centred().with(backdrop(art, Color::srgb(0.8, 0.8, 0.84))).with(content)
}
