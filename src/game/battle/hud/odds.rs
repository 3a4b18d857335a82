//! The exact odds of an attack, as lines of the card at the cursor.

use crate::battle::{
    Cause, Factor, Figure, FireMode, Harm, Modifier, NEST_TOUGHNESS, Throw, View, blast_damage, breach_chance,
    breached_section, cost, duel, harm, hit_chance, is_gasproof, toughness,
};
use crate::board::Square;
use crate::content::Quality;
use crate::content::{Weapon, WeaponTrait};
use crate::game::battle::intent::Shot;
use crate::game::ui::*;
use crate::game::words::{figure_name, needed, on_hit, percent as chance, sentence, signed};

/// On each side of a blast.
const MOST_LISTED: usize = 3;
/// A chance below this is a rounding error.
const NEGLIGIBLE: f64 = 1e-9;

fn headline(odds: f64, what: String, detail: String) -> El {
    let words = column().with(text(what, 14.0).bold()).with(text(detail, 12.5).colour(MUTED));
    row().gap(10.0).with(text(chance(odds), 32.0).lettered(800, 0.0).one_line().rigid().colour(AMBER)).with(words)
}

fn factor_name(factor: Factor) -> String {
    match factor {
        Factor::ShortRange => say!(hud_modifier_short_range),
        Factor::LongRange => say!(hud_modifier_long_range),
        Factor::Quality(Quality::Green) => say!(hud_modifier_green),
        Factor::Quality(Quality::Average) => say!(hud_modifier_average),
        Factor::Quality(Quality::Veteran) => say!(hud_modifier_veteran),
        Factor::Quality(Quality::Elite) => say!(hud_modifier_elite),
        Factor::Aimed => say!(hud_modifier_aimed),
        Factor::Crossfire => say!(hud_modifier_crossfire),
        Factor::Opportunity => say!(hud_modifier_opportunity),
        Factor::TargetDown => say!(hud_modifier_target_down),
        Factor::Cover => say!(hud_modifier_cover),
        Factor::FigureInWay => say!(hud_modifier_figure_in_way),
        Factor::OldWound => say!(hud_modifier_old_wound),
        Factor::Knack => say!(hud_modifier_knack),
    }
}

fn modifiers(modifiers: &[Modifier]) -> Option<El> {
    let applied = modifiers.iter().filter(|(_, value)| *value != 0);
    let named: Vec<_> = applied.map(|&(factor, value)| format!("{} {}", factor_name(factor), signed(value))).collect();
    (!named.is_empty()).then(|| text(named.join(", "), 12.5).colour(MUTED).pad(8.0, 0.0))
}

pub(super) fn shot(view: &View, figure: &Figure, target: &Figure, shot: &Shot) -> Vec<El> {
    let aim = &shot.aim;
    let weapon = view.level.catalogue.weapon(aim.weapon);
    let hit = hit_chance(aim.needed);
    let harm = shot.harm_to(view, target);
    let headline = if target.wounds > 1 {
        headline(harm.wound, say!(hud_odds_to_wound), say!(hud_odds_outright, chance = chance(harm.kill)))
    } else {
        headline(harm.kill, say!(hud_odds_to_kill), say!(hud_odds_rolls, rolls = shot.rolls_on(target)))
    };
    let mut lines = vec![headline, fact(say!(hud_odds_hit, needed = needed(aim.needed)), chance(hit), INK)];
    lines.extend(modifiers(&aim.modifiers));
    let toughness = toughness(&view.level, target, Cause::Shot);
    let wound_roll = say!(hud_odds_wound, damage = weapon.damage.to_string(), toughness);
    lines.push(fact(wound_roll, chance(weapon.damage.chance_of_at_least(toughness)), INK));
    let others = view.figures.iter().filter(|other| other.id != target.id && shot.rolls_on(other) > 0);
    lines.extend(casualties(view, others.map(|figure| Victim { figure, risk: shot.harm_to(view, figure).wound })));
    if shot.mode == FireMode::Single {
        lines.extend(
            [FireMode::Aimed, FireMode::Burst].into_iter().filter_map(|mode| instead(view, figure, target, mode)),
        );
    }
    lines.extend(breach(view, weapon, figure.at, target.at));
    lines.extend(on_hit(weapon).iter().map(|effect| note(sentence(effect))));
    if figure.edge.kill_ap > 0 {
        lines.push(note(say!(hud_odds_kill_ap, ap = figure.edge.kill_ap)));
    }
    lines.extend(death_blast(view, target, harm.kill));
    lines
}

/// The chance that another way of firing would hurt the target, if the figure can afford it.
fn instead(view: &View, figure: &Figure, target: &Figure, mode: FireMode) -> Option<El> {
    let ap = cost::shot(mode);
    if ap > figure.ap {
        return None;
    }
    let shot = Shot::of(view, figure, target, mode).ok()?;
    let label = if mode == FireMode::Aimed {
        say!(hud_odds_if_aimed, ap)
    } else {
        let others = view.figures.iter().filter(|other| other.id != target.id && shot.rolls_on(other) > 0);
        say!(hud_odds_if_burst, ap, others = others.count())
    };
    Some(fact(label, chance(shot.harm_to(view, target).wound), MUTED))
}

fn breach(view: &View, weapon: &Weapon, from: Square, at: Square) -> Option<El> {
    breached_section(view.deck(), &view.hazards, from, at)?;
    let odds = breach_chance(&view.level, weapon)?;
    Some(fact(say!(hud_odds_breach), chance(odds), RED))
}

pub(super) fn melee(view: &View, figure: &Figure, target: &Figure) -> Vec<El> {
    let odds = duel(&view.level, figure, target);
    let what = if target.wounds > 1 { say!(hud_odds_to_wound) } else { say!(hud_odds_to_kill) };
    let mut lines = vec![
        headline(odds.dealt.wound, what, say!(hud_odds_in_melee)),
        fact(say!(hud_odds_win), chance(odds.win), INK),
        fact(say!(hud_odds_lose), chance(odds.lose), INK),
    ];
    let name = figure_name(&view.level.catalogue, figure);
    let Harm { wound, kill } = odds.taken;
    if wound - kill > NEGLIGIBLE {
        lines.push(fact(say!(hud_odds_attacker_wounded, name), chance(wound - kill), RED));
    }
    if kill > NEGLIGIBLE || wound == 0.0 {
        lines.push(fact(say!(hud_odds_attacker_killed, name), chance(kill), RED));
    }
    lines.extend(death_blast(view, target, odds.dealt.kill));
    lines
}

pub(super) fn area(
    view: &View,
    figure: &Figure,
    weapon: &Weapon,
    throw: &Throw,
    landings: &[(Square, f64)],
) -> Vec<El> {
    let caught = |at| throw.chance_to_catch(&view.occupancy, weapon, landings, at);
    let burns_nest = if weapon.is(WeaponTrait::DestroysNests) {
        let likeliest = view.nests.iter().map(|nest| caught(nest.at)).fold(0.0, f64::max);
        likeliest * weapon.damage.chance_of_at_least(NEST_TOUGHNESS)
    } else {
        0.0
    };
    let is_at_nest = throw.squares.iter().any(|&at| view.occupancy.has_nest(at));

    let mut lines = Vec::new();
    if burns_nest > 0.0 && is_at_nest {
        let roll = say!(hud_odds_nest_roll, damage = weapon.damage.to_string(), toughness = NEST_TOUGHNESS);
        lines.push(headline(burns_nest, say!(hud_odds_to_destroy_nest), roll));
    }
    if let Some(face) = throw.needed {
        lines.push(fact(say!(hud_odds_on_target, needed = needed(face)), chance(throw.hit_chance()), INK));
        lines.extend(modifiers(&throw.modifiers));
        lines.push(note(say!(hud_odds_bounce)));
    } else {
        lines.push(note(say!(hud_odds_line)));
    }
    let victims = view.figures.iter().filter_map(|other| Victim::of(view, weapon, other, caught(other.at)));
    lines.extend(casualties(view, victims.filter(|victim| victim.risk > NEGLIGIBLE)));
    let blips = view.blips.iter().filter(|blip| caught(blip.at) > NEGLIGIBLE).count();
    if blips > 0 {
        lines.push(note(say!(hud_odds_blips, blips)));
    }
    if burns_nest > 0.0 && !is_at_nest {
        lines.push(fact(say!(hud_odds_miss_destroys_nest), chance(burns_nest), GREEN));
    }
    if throw.needed.is_some() {
        lines.extend(breach(view, weapon, figure.at, throw.at));
    }
    lines
}

/// Whom the target's death would catch, given the chance that it dies.
fn death_blast(view: &View, target: &Figure, kill: f64) -> Vec<El> {
    let Some(blast) = view.kind(target).on_death.blast else { return Vec::new() };
    let weapon = view.level.catalogue.weapon(blast);
    let squares = view.occupancy.blast(target.at, weapon.radius.unwrap_or(0));
    let caught = view.figures.iter().filter(|other| other.id != target.id && squares.contains(&other.at));
    casualties(view, caught.filter_map(|other| Victim::of(view, weapon, other, kill)))
}

struct Victim<'a> {
    figure: &'a Figure,
    /// The chance that it is hurt.
    risk: f64,
}

impl<'a> Victim<'a> {
    /// `caught` is the chance that the blast reaches it. `None` if it is proof against that.
    fn of(view: &View, weapon: &Weapon, figure: &'a Figure, caught: f64) -> Option<Self> {
        let cause = if weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
        if cause == Cause::Gas && is_gasproof(&view.level, figure) {
            return None;
        }
        let damage = blast_damage(&view.occupancy, weapon, figure.at);
        Some(Self { figure, risk: harm(&view.level, figure, damage, cause, caught, 1).wound })
    }
}

fn casualties<'a>(view: &View, victims: impl Iterator<Item = Victim<'a>>) -> Vec<El> {
    let (enemies, friends) =
        victims.partition(|victim| view.occupancy.truce.are_enemies(view.side, victim.figure.side));
    let mut lines = casualties_among(view, enemies, false);
    lines.extend(casualties_among(view, friends, true));
    lines
}

/// The sum, and then those most at risk.
fn casualties_among(view: &View, mut victims: Vec<Victim>, is_friend: bool) -> Vec<El> {
    victims.sort_by(|one, other| other.risk.total_cmp(&one.risk));
    let colour = if is_friend { RED } else { GREEN };
    let mut lines = Vec::new();
    let count = victims.len();
    if count > 1 {
        let hurt = format!("{:.1}", victims.iter().map(|victim| victim.risk).sum::<f64>());
        let sum = if is_friend {
            say!(hud_odds_friends_at_risk, count, hurt)
        } else {
            say!(hud_odds_enemies_at_risk, count, hurt)
        };
        lines.push(text(sum, 13.5).bold().colour(colour));
    }
    for victim in victims.iter().take(MOST_LISTED) {
        let name = figure_name(&view.level.catalogue, victim.figure);
        let fate = if victim.figure.wounds > 1 {
            say!(hud_odds_wounds, name, is_friend)
        } else {
            say!(hud_odds_kills, name, is_friend)
        };
        lines.push(fact(fate, chance(victim.risk), colour));
    }
    lines
}
