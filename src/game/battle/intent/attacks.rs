//! A click on an enemy or a nest, or with an area weapon armed.

use super::{Attack, Intent};
use crate::battle::{Figure, FireMode, Order, Refusal, View, aim, gun_of};
use crate::board::Square;
use crate::content::{WeaponId, WeaponTrait};
use crate::game::battle::selection::Mode;
use crate::game::words::{figure_name, weapon_title};

impl Intent {
    /// A gun if it can fire; else an area weapon in hand; else melee.
    pub fn attack(view: &View, actor: &Figure, enemy: &Figure, mode: Mode) -> Self {
        let Mode::Shoot(mode) = mode else { return Self::fight(view, actor, enemy) };
        let is_beside = actor.at.is_beside(enemy.at);
        if gun_of(&view.level, actor).is_ok() {
            let aimed = aim(&view.level, &view.occupancy, actor, enemy, mode, false);
            let must_fight = is_beside && mode == FireMode::Single && aimed == Err(Refusal::Engaged);
            if !must_fight {
                let shot = Self { attack: aimed.ok().map(Attack::Shot), ..Self::against(view, enemy) };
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
