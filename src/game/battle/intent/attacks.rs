//! A click on an enemy or a nest, or with an area weapon armed.

use super::{Attack, Intent, Shot};
use crate::battle::{Figure, FireMode, Order, Refusal, View, cost, gun_of, has_cover, routes};
use crate::board::Square;
use crate::content::{WeaponId, WeaponTrait};
use crate::game::battle::projection::after_walk;
use crate::game::battle::selection::Mode;
use crate::game::words::{figure_name, weapon_title};

impl Intent {
    /// A gun if it can fire; else an area weapon in hand; else melee.
    pub fn attack(view: &View, actor: &Figure, enemy: &Figure, mode: Mode) -> Self {
        let Mode::Shoot(mode) = mode else { return Self::fight(view, actor, enemy) };
        let is_beside = actor.at.is_beside(enemy.at);
        if gun_of(&view.level, actor).is_ok() {
            let aimed = Shot::of(view, actor, enemy, mode);
            let must_fight = is_beside && mode == FireMode::Single && matches!(aimed, Err(Refusal::Engaged));
            if !must_fight {
                let marked = aimed.iter().flat_map(|shot| shot.struck.clone()).filter(|&at| at != enemy.at).collect();
                let shot = Self { marked, attack: aimed.ok().map(Attack::Shot), ..Self::against(view, enemy) };
                return shot.then(view, Order::Shoot { figure: actor.id, target: enemy.id, mode });
            }
        } else if let Some(in_hand) = actor.weapon
            && !is_beside
            && view.area_weapons(actor).contains(&in_hand.id)
        {
            return Self::blast(view, actor, in_hand.id, enemy.at);
        }
        Self::fight(view, actor, enemy)
    }

    /// An attack from where it stands or, with no line of fire there, from the best square that leaves it the AP.
    pub(super) fn step_up_and_attack(view: &View, actor: &Figure, enemy: &Figure, mode: Mode) -> Self {
        let standing = Self::attack(view, actor, enemy, mode);
        let has_no_line = matches!(
            standing.refusal,
            Some(Refusal::NotInSight | Refusal::OutOfRange | Refusal::DoorwayBlocked | Refusal::TunnelBlocked)
        );
        if !has_no_line {
            return standing;
        }
        let steps = (actor.ap - cost::shot(FireMode::Single)).max(0) / cost::step(actor);
        let reach = routes(&view.level, &view.occupancy, actor, steps);
        let is_fit = |at| view.occupancy.is_free(at) && view.occupancy.sees(at, enemy.at) && !view.hazards.has_gas(at);
        let posts = reach.reached().map(|(at, _)| at).filter(|&at| is_fit(at));
        let attacks = posts.filter_map(|post| Self::attack_from(view, actor, enemy, mode, post));
        let rank = |intent: &Self| {
            let needed = if let Some(Attack::Shot(shot)) = &intent.attack { shot.aim.needed } else { 0 };
            let is_covered = intent.walk.last().is_some_and(|post| has_cover(&view.occupancy, enemy.at, post.at));
            (intent.risk > 0.0, needed, !is_covered, intent.ap)
        };
        attacks.min_by_key(rank).unwrap_or(standing)
    }

    /// `None` if that would be refused, or would catch a friend.
    fn attack_from(view: &View, actor: &Figure, enemy: &Figure, mode: Mode, post: Square) -> Option<Self> {
        let heading = say!(hud_intent_step_up, name = figure_name(&view.level.catalogue, enemy));
        let walked = Self::new(enemy.at, heading).walking(view, actor, view.path(actor, post).ok()?);
        let there = after_walk(view, actor, post, walked.ap);
        let Self { mut orders, attack, marked, .. } = Self::attack(&there, there.figure(actor.id)?, enemy, mode);
        let is_safe = match &attack {
            Some(Attack::Shot(_)) => true,
            Some(Attack::Area { throw, .. }) => there.own().all(|friend| !throw.squares.contains(&friend.at)),
            Some(Attack::Melee) | None => false,
        };
        let whole = Self { attack, marked, ..walked }.then(&there, orders.pop()?);
        (is_safe && whole.refusal.is_none()).then_some(whole)
    }

    fn against(view: &View, enemy: &Figure) -> Self {
        Self::new(enemy.at, figure_name(&view.level.catalogue, enemy))
    }

    fn fight(view: &View, actor: &Figure, enemy: &Figure) -> Self {
        let melee = Self { attack: Some(Attack::Melee), ..Self::against(view, enemy) };
        let order = Order::Fight { figure: actor.id, target: enemy.id };
        let mut fight = melee.walk_then(view, actor, enemy.at.neighbours().into_iter(), order);
        // A blip is revealed on the way, and can then be told to fight.
        if fight.refusal == Some(Refusal::BlipCannot) {
            fight.refusal = None;
            fight.orders.pop();
        }
        fight
    }

    pub(super) fn blast(view: &View, figure: &Figure, weapon: WeaponId, at: Square) -> Self {
        let mut intent = Self::new(at, weapon_title(&view.level.catalogue, weapon));
        if let Ok(throw) = view.throw(figure, weapon, at) {
            intent.attack = Some(Attack::Area { weapon, landings: throw.landings(&view.occupancy), throw });
        }
        intent.then(view, Order::Blast { figure: figure.id, weapon, at })
    }

    /// With the first weapon that can. With none, the intent only names the nest.
    pub(super) fn burn_nest(view: &View, actor: &Figure, at: Square) -> Self {
        if !view.side.is_team() {
            return Self::new(at, say!(hud_card_nest));
        }
        let can_burn = |&id: &WeaponId| view.level.catalogue.weapon(id).is(WeaponTrait::DestroysNests);
        let burns =
            view.area_weapons(actor).into_iter().filter(can_burn).map(|weapon| Self::blast(view, actor, weapon, at));
        let best = burns.min_by_key(|burn| burn.refusal.is_some()).unwrap_or_default();
        if best.attack.is_some() { best } else { Self { at, heading: say!(hud_card_nest), ..best } }
    }
}
