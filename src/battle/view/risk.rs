//! How likely a figure is to be hurt, and to fall, on a square in the enemy's next activations.

use super::View;
use super::threat::{Stand, Threat};
use crate::battle::{
    Cause, Figure, FireMode, Harm, Sighting, check_throw, cost, duel, gun_of, harm, hit_chance, needed, throw_modifiers,
};
use crate::board::Square;
use crate::content::{Weapon, WeaponTrait};

/// Only so many enemies are counted on one square: those that could do the most there.
const MOST_ATTACKERS: usize = 3;

/// One attack, made so many times.
#[derive(Clone, Copy)]
struct Assault {
    each: Harm,
    times: i32,
}

impl Assault {
    /// `lands` is what it does if it hits.
    fn new(lands: Harm, hit: f64, times: i32) -> Self {
        Self { each: Harm { wound: hit * lands.wound, kill: hit * lands.kill }, times }
    }

    fn chance_to_wound(self) -> f64 {
        1.0 - (1.0 - self.each.wound).powi(self.times)
    }
}

fn worst(assaults: impl IntoIterator<Item = Assault>) -> Option<Assault> {
    let made = assaults.into_iter().filter(|assault| assault.times > 0);
    made.max_by(|one, other| one.chance_to_wound().total_cmp(&other.chance_to_wound()))
}

/// One enemy, with what each of its attacks would do to the victim, wherever the two stood.
struct Menace<'a> {
    threat: &'a Threat<'a>,
    melee: Harm,
    shots: Vec<(FireMode, Harm)>,
    blasts: Vec<(&'a Weapon, Harm)>,
}

impl<'a> Menace<'a> {
    fn new(view: &'a View, threat: &'a Threat<'a>, victim: &Figure) -> Self {
        let level = &view.level;
        let foe = threat.foe();
        let mut shots = Vec::new();
        if let Ok((_, gun)) = gun_of(level, foe) {
            let single = harm(level, victim, gun.damage, Cause::Shot, 1.0, 1);
            shots.extend([(FireMode::Single, single), (FireMode::Aimed, single)]);
            if gun.shots > 1 {
                shots.push((FireMode::Burst, harm(level, victim, gun.damage, Cause::Shot, 1.0, gun.shots)));
            }
        }
        let weapons = view.area_weapons(foe).into_iter().map(|id| level.catalogue.weapon(id));
        let blasts = weapons.map(|weapon| (weapon, harm(level, victim, weapon.damage, Cause::Blast, 1.0, 1))).collect();
        Self { threat, melee: duel(level, foe, victim).dealt, shots, blasts }
    }

    /// The most that it could do, from the best square that it can get to.
    fn at(&self, view: &View, victim: &Figure) -> Option<Assault> {
        let at = victim.at;
        let mut foe = self.threat.foe().clone();
        let mut assaults = Vec::new();
        for Stand { at: from, ap, occupancy } in self.threat.stands().iter().filter(|stand| stand.at != at) {
            foe.at = *from;
            if from.is_beside(at) && !occupancy.is_solid(at) {
                assaults.push(Assault::new(self.melee, 1.0, ap / cost::fight(view.kind(&foe))));
            }
            if *ap >= cost::shot(FireMode::Single)
                && let Ok((_, gun)) = gun_of(&view.level, &foe)
                && let Ok(sighting) = Sighting::of(&view.level, occupancy, &foe, gun, victim)
            {
                for &(mode, lands) in &self.shots {
                    let Ok(modifiers) = sighting.modifiers(&foe, gun, mode) else { continue };
                    assaults.push(Assault::new(lands, hit_chance(needed(&modifiers)), ap / cost::shot(mode)));
                }
            }
            if *ap < cost::BLAST {
                continue;
            }
            for &(weapon, lands) in &self.blasts {
                let Ok(range) = check_throw(occupancy, &foe, weapon, at) else { continue };
                let is_sure = weapon.is(WeaponTrait::Flame);
                let hit = if is_sure { 1.0 } else { hit_chance(needed(&throw_modifiers(&foe, range))) };
                assaults.push(Assault::new(lands, hit, 1));
            }
        }
        worst(assaults)
    }
}

/// The risk to one figure from some threats, to be asked of any square.
pub struct Risk<'a> {
    view: &'a View,
    victim: &'a Figure,
    menaces: Vec<Menace<'a>>,
}

impl<'a> Risk<'a> {
    pub fn new(view: &'a View, threats: impl IntoIterator<Item = &'a Threat<'a>>, victim: &'a Figure) -> Self {
        Self { view, victim, menaces: threats.into_iter().map(|threat| Menace::new(view, threat, victim)).collect() }
    }

    /// `None` if nothing could strike there.
    pub fn at(&self, at: Square) -> Option<Harm> {
        let assaults: Vec<_> = self.worst_at(at).into_iter().map(|(_, assault)| assault).collect();
        (!assaults.is_empty()).then(|| outcome(&assaults, self.victim.wounds))
    }

    /// Where the enemies stand who are counted there, the worst first.
    pub fn attackers_at(&self, at: Square) -> Vec<Square> {
        self.worst_at(at).into_iter().map(|(attacker, _)| attacker).collect()
    }

    /// A blip counts once, as the worst that it may hide.
    fn worst_at(&self, at: Square) -> Vec<(Square, Assault)> {
        let victim = Figure { at, ..self.victim.clone() };
        let place = |menace: &Menace| menace.threat.foe().at;
        let mut assaults = Vec::new();
        for guesses in self.menaces.chunk_by(|one, other| place(one) == place(other)) {
            let in_range = guesses.iter().filter(|guess| place(guess).distance(at) <= guess.threat.range());
            let assault = worst(in_range.filter_map(|guess| guess.at(self.view, &victim)));
            assaults.extend(assault.map(|assault| (place(&guesses[0]), assault)));
        }
        assaults.sort_by(|(_, one), (_, other)| other.chance_to_wound().total_cmp(&one.chance_to_wound()));
        assaults.truncate(MOST_ATTACKERS);
        assaults
    }
}

/// Of one with so many wounds, after all these.
fn outcome(assaults: &[Assault], wounds: i32) -> Harm {
    // The chance that it stands with none lost, with one lost, and so on.
    let mut standing = vec![0.0; wounds.max(1) as usize];
    standing[0] = 1.0;
    for Assault { each, times } in assaults {
        for _ in 0..*times {
            for lost in (0..standing.len()).rev() {
                let wounded = lost.checked_sub(1).map_or(0.0, |fewer| standing[fewer] * (each.wound - each.kill));
                standing[lost] = standing[lost] * (1.0 - each.wound) + wounded;
            }
        }
    }
    Harm { wound: 1.0 - standing[0], kill: 1.0 - standing.iter().sum::<f64>() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    #[test]
    fn two_attacks_fell_one_with_two_wounds_if_both_wound_or_either_kills() {
        let harm = outcome(&[Assault { each: Harm { wound: 0.5, kill: 0.1 }, times: 2 }], 2);
        assert!((harm.wound - 0.75).abs() < 1e-9 && (harm.kill - (0.19 + 0.16)).abs() < 1e-9, "{harm:?}");
    }

    #[test]
    fn there_is_risk_just_where_an_enemy_can_strike_and_less_of_it_behind_cover_and_far_off() {
        let map = "a...#..............\n....#..............\n.......x..........z\n...................";
        for foe in ["weapon = 'carbine'", "weapon = 'flamer'", "kind = 'cockroach'", "gear = ['bomb']"] {
            let table = Table::new(map).with("z", foe);
            let view = table.view(Side::Team1);
            let victim = table.figure('a');
            let threats = view.threats(|_| true);
            let risk = Risk::new(&view, &threats, &victim);
            for at in view.deck().squares().filter(|&at| view.occupancy.is_open(at)) {
                assert_eq!(risk.at(at).is_some(), threats[0].can_strike(&victim, at), "{foe} {at:?}");
            }
            if foe.contains("carbine") {
                let chance = |x| risk.at(table.figure('z').at.offset(x, 0)).map_or(0.0, |harm| harm.kill);
                assert!(chance(-12) < chance(-13) && chance(-13) < chance(-3), "{:?}", [-12, -13, -3].map(chance));
            }
        }
    }
}
