//! The exact odds of an attack, as lines of the card at the cursor.

use bevy::prelude::Color;

use crate::battle::{
    Aim, Cause, Figure, Harm, NEST_TOUGHNESS, Throw, View, blast_damage, breach_chance, breached_section, duel, harm,
    hit_chance, is_gasproof, toughness,
};
use crate::board::Square;
use crate::content::{Weapon, WeaponTrait};
use crate::game::ui::*;
use crate::game::words::{count, needed, on_hit, percent as chance};

/// On each side of a blast.
const MOST_LISTED: usize = 3;

fn headline(odds: f64, what: &str, detail: String) -> El {
    let words = column().with(text(what, 14.0).bold()).with(text(detail, 12.5).colour(MUTED));
    row().gap(10.0).with(text(chance(odds), 32.0).lettered(800, 0.0).one_line().rigid().colour(AMBER)).with(words)
}

fn modifiers(modifiers: &[(&str, i32)]) -> Option<El> {
    let named: Vec<_> = modifiers
        .iter()
        .filter(|(_, value)| *value != 0)
        .map(|(name, value)| format!("{name} {value:+}").replace('-', "−"))
        .collect();
    (!named.is_empty()).then(|| text(named.join(", "), 12.5).colour(MUTED).pad(8.0, 0.0))
}

pub(super) fn shot(view: &View, figure: &Figure, target: &Figure, aim: &Aim) -> Vec<El> {
    let weapon = view.level.catalogue.weapon(aim.weapon);
    let hit = hit_chance(aim.needed);
    let harm = harm(&view.level, target, weapon.damage, Cause::Shot, hit, aim.shots);
    let toughness = toughness(&view.level, target, Cause::Shot);
    let shots = if aim.shots > 1 { format!("over {} shots", aim.shots) } else { "with this shot".into() };
    let mut lines = vec![if target.wounds > 1 {
        headline(harm.wound, "to wound", format!("{} to kill outright", chance(harm.kill)))
    } else {
        headline(harm.kill, "to kill", shots)
    }];
    lines.push(fact(format!("Hit on {}", needed(aim.needed)), chance(hit), INK));
    lines.extend(modifiers(&aim.modifiers));
    lines.extend((aim.needed > 6).then(|| note("So hard a shot takes a 6, and then a second die.")));
    lines.push(fact(
        format!("Wound: {}, {toughness} or more", weapon.damage),
        chance(weapon.damage.chance_of_at_least(toughness)),
        INK,
    ));
    lines.extend(breach(view, weapon, figure.at, target.at));
    lines.extend(on_hit(weapon).into_iter().map(|words| note(crate::content::title(&words))));
    lines.extend((figure.edge.kill_ap > 0).then(|| note(format!("A kill gives back {} AP", figure.edge.kill_ap))));
    lines.extend(aftermath(view, target, harm.kill));
    lines
}

/// Whom the target's death would catch, given the chance that it dies.
fn aftermath(view: &View, target: &Figure, kill: f64) -> Vec<El> {
    let Some(weapon) = view.kind(target).on_death.blast.map(|id| view.level.catalogue.weapon(id)) else {
        return Vec::new();
    };
    let squares = view.occupancy.blast(target.at, weapon.radius.unwrap_or(0));
    let cause = if weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
    let caught = view.figures.iter().filter(|one| {
        one.id != target.id && squares.contains(&one.at) && (cause != Cause::Gas || !is_gasproof(&view.level, one))
    });
    let victims = caught
        .map(|one| (one, harm(&view.level, one, blast_damage(&view.occupancy, weapon, one.at), cause, kill, 1).wound));
    let (enemies, friends) = victims.partition(|(other, _)| view.occupancy.truce.are_enemies(view.side, other.side));
    [casualties(enemies, "enemy", GREEN), casualties(friends, "friend", RED)].concat()
}

fn breach(view: &View, weapon: &Weapon, from: Square, at: Square) -> Option<El> {
    breached_section(view.deck(), &view.hazards, from, at)?;
    Some(fact("A miss breaches the hull", chance(breach_chance(&view.level, weapon)?), RED))
}

pub(super) fn melee(view: &View, figure: &Figure, target: &Figure) -> Vec<El> {
    let odds = duel(&view.level, figure, target);
    let Harm { wound, kill } = odds.taken;
    let risks = [("wounded", wound - kill, wound - kill > 1e-9), ("killed", kill, kill > 1e-9 || wound == 0.0)];
    [
        headline(odds.dealt.wound, if target.wounds > 1 { "to wound" } else { "to kill" }, "in melee".into()),
        fact("Win the roll", chance(odds.win), INK),
        fact("Be struck back", chance(odds.lose), INK),
    ]
    .into_iter()
    .chain(
        risks
            .into_iter()
            .filter(|(.., applies)| *applies)
            .map(|(fate, odds, _)| fact(format!("{} is {fate}", figure.name), chance(odds), RED)),
    )
    .chain(aftermath(view, target, odds.dealt.kill))
    .collect()
}

pub(super) fn area(
    view: &View,
    figure: &Figure,
    weapon: &Weapon,
    throw: &Throw,
    landings: &[(Square, f64)],
) -> Vec<El> {
    let caught = |at| throw.chance_to_catch(&view.occupancy, weapon, landings, at);
    let cause = if weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
    let nests = view.nests.iter().filter(|_| weapon.is(WeaponTrait::DestroysNests));
    let burnt =
        nests.map(|nest| caught(nest.at) * weapon.damage.chance_of_at_least(NEST_TOUGHNESS)).fold(0.0, f64::max);
    let is_at_nest = throw.squares.iter().any(|&at| view.occupancy.has_nest(at));
    let mut lines = Vec::from_iter(
        (burnt > 0.0 && is_at_nest)
            .then(|| headline(burnt, "to destroy the nest", format!("{}, {NEST_TOUGHNESS} or more", weapon.damage))),
    );
    match throw.needed {
        Some(face) => lines.extend(
            [fact(format!("On target on {}", needed(face)), chance(throw.hit_chance()), INK)]
                .into_iter()
                .chain(modifiers(&throw.modifiers))
                .chain([note("A miss bounces to one of the dots.")]),
        ),
        None => lines.push(note("Hits every square on the line.")),
    }
    let exposed = view.figures.iter().filter(|other| cause != Cause::Gas || !is_gasproof(&view.level, other));
    let risk = |other: &Figure| {
        harm(&view.level, other, blast_damage(&view.occupancy, weapon, other.at), cause, caught(other.at), 1).wound
    };
    let victims = exposed.map(|other| (other, risk(other))).filter(|(_, risk)| *risk > 1e-9);
    let (enemies, friends) = victims.partition(|(other, _)| view.occupancy.truce.are_enemies(view.side, other.side));
    lines.extend([casualties(enemies, "enemy", GREEN), casualties(friends, "friend", RED)].concat());
    let blips = view.blips.iter().filter(|blip| caught(blip.at) > 1e-9).count();
    lines.extend((blips > 0).then(|| note(format!("It may also catch {}.", count(blips, "blip")))));
    lines.extend((burnt > 0.0 && !is_at_nest).then(|| fact("A miss destroys a nest", chance(burnt), GREEN)));
    lines.extend(throw.needed.and_then(|_| breach(view, weapon, figure.at, throw.at)));
    lines
}

/// One side's share of a blast: the sum, and then those most at risk.
fn casualties(mut victims: Vec<(&Figure, f64)>, what: &str, colour: Color) -> Vec<El> {
    victims.sort_by(|one, other| other.1.total_cmp(&one.1));
    let line = |(victim, risk): &(&Figure, f64)| {
        let name = if victim.wounds > 1 { format!("Wounds {}", victim.name) } else { format!("Kills {}", victim.name) };
        fact(if what == "friend" { name + ", a friend" } else { name }, chance(*risk), colour)
    };
    let expected: f64 = victims.iter().map(|(_, risk)| risk).sum();
    let sum = (victims.len() > 1).then(|| {
        text(format!("{} at risk: {expected:.1} hurt on average", count(victims.len(), what)), 13.5)
            .bold()
            .colour(colour)
    });
    sum.into_iter().chain(victims.iter().take(MOST_LISTED).map(line)).collect()
}
