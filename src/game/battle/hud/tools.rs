//! What the action bar offers a figure.

use crate::battle::{Figure, FireMode, Order, Reach, Refusal, View, can_fire, cost, gun_of};
use crate::content::{WeaponId, WeaponTrait};
use crate::game::battle::commands::Command;
use crate::game::battle::nouns::weapon_label;
use crate::game::battle::selection::Mode;
use crate::game::ui::Bind;
use crate::game::words::{refusal, weapon_title};

const GEAR_KEYS: [Bind; 4] = [Bind::Gear1, Bind::Gear2, Bind::Gear3, Bind::Gear4];

pub(super) struct Tool {
    pub icon: &'static str,
    pub key: Bind,
    pub label: String,
    pub hint: String,
    pub command: Command,
    pub ap: Option<i32>,
    /// Why it cannot be used.
    pub off: Option<String>,
}

impl Tool {
    fn new(icon: &'static str, key: Bind, label: String, hint: String, command: Command) -> Self {
        Self { icon, key, label, hint, command, ap: None, off: None }
    }

    pub fn undo(can_undo: bool) -> Self {
        let mut undo = Self::new("icons/undo", Bind::Undo, say!(button_undo), say!(hud_undo_hint), Command::Undo);
        if !can_undo {
            undo.off = Some(say!(hud_nothing_to_undo));
        }
        undo
    }

    fn costing(self, ap: i32) -> Self {
        Self { ap: Some(ap), ..self }
    }

    /// The first reason that it is given is the one shown.
    fn unless(mut self, reason: Option<Refusal>) -> Self {
        if self.off.is_none() {
            self.off = reason.as_ref().map(refusal);
        }
        self
    }

    fn attack_costing(self, ap: i32, actor: &Figure) -> Self {
        self.costing(ap).unless(actor.blip.then_some(Refusal::BlipCannot)).unless(short_of(ap, actor))
    }
}

fn short_of(needed: i32, actor: &Figure) -> Option<Refusal> {
    (actor.ap < needed).then_some(Refusal::NotEnoughAp { needed, left: actor.ap })
}

pub(super) fn area_icon(view: &View, id: WeaponId) -> &'static str {
    let weapon = view.level.catalogue.weapon(id);
    if weapon.is(WeaponTrait::Flame) {
        "icons/flame"
    } else if weapon.is(WeaponTrait::Gas) {
        "icons/gas"
    } else if !weapon.is(WeaponTrait::Thrown) {
        "icons/launcher"
    } else if weapon.is(WeaponTrait::NeedsAir) {
        "icons/molotov"
    } else {
        "icons/grenade"
    }
}

pub(super) fn watch_icon(view: &View, figure: &Figure) -> &'static str {
    if gun_of(&view.level, figure).is_ok() { "icons/watch" } else { "icons/fist" }
}

pub(super) fn tools(view: &View, actor: &Figure) -> Vec<Tool> {
    let mut tools = Vec::from([FireMode::Single, FireMode::Aimed, FireMode::Burst].map(|mode| shot(view, actor, mode)));

    let area_weapons = view.area_weapons(actor);
    let is_first_held = area_weapons.first().is_some_and(|&first| actor.weapon.is_some_and(|arm| arm.id == first));
    let keys = is_first_held.then_some(Bind::Held).into_iter().chain(GEAR_KEYS);
    for (weapon, key) in area_weapons.into_iter().zip(keys) {
        tools.push(area_weapon(view, actor, weapon, key));
    }

    let fight = Tool::new("icons/fight", Bind::Fight, say!(hud_fight), say!(hud_fight_hint), Command::Arm(Mode::Fight));
    let march = Tool::new("icons/march", Bind::Squad, say!(hud_march), say!(hud_march_hint), Command::Arm(Mode::March));
    tools.extend([
        fight.attack_costing(cost::fight(view.kind(actor)), actor),
        watch(view, actor),
        far_watch(view, actor),
        stance(view, actor),
        march,
    ]);
    tools
}

fn shot(view: &View, actor: &Figure, mode: FireMode) -> Tool {
    let gun = gun_of(&view.level, actor).map(|(_, gun)| gun);
    let command = Command::Arm(Mode::Shoot(mode));
    let tool = match mode {
        FireMode::Single => {
            let hint = match gun {
                Ok(gun) => say!(hud_shoot_hint, damage = gun.damage.to_string(), short = gun.short, long = gun.long),
                Err(_) => say!(hud_shoot_hint_unarmed),
            };
            Tool::new("icons/shoot", Bind::Shoot, say!(hud_shoot), hint, command)
        }
        FireMode::Aimed => Tool::new("icons/aim", Bind::Aim, say!(hud_aim), say!(hud_aim_hint), command),
        FireMode::Burst => {
            let hint = match gun {
                Ok(gun) if gun.shots > 1 => say!(hud_burst_hint, shots = gun.shots),
                _ => say!(hud_burst_hint_unarmed),
            };
            let no_burst = gun.is_ok_and(|gun| gun.shots < 2).then_some(Refusal::NoBurst);
            Tool::new("icons/burst", Bind::Burst, say!(hud_burst), hint, command).unless(no_burst)
        }
    };
    tool.unless(gun.err()).attack_costing(cost::shot(mode), actor)
}

fn area_weapon(view: &View, actor: &Figure, id: WeaponId, key: Bind) -> Tool {
    let catalogue = &view.level.catalogue;
    let weapon = catalogue.weapon(id);
    let uses: Option<i32> = actor.arms().filter(|arm| arm.id == id).map(|arm| arm.uses).sum();
    let label = match uses {
        Some(uses @ 2..) => say!(hud_area_uses, weapon = weapon_label(catalogue, id), uses),
        _ => weapon_label(catalogue, id),
    };
    let damage = weapon.damage.to_string();
    let mut hint = vec![say!(hud_area_hint, weapon = weapon_title(catalogue, id), damage, range = weapon.long)];
    if weapon.is(WeaponTrait::DestroysNests) {
        hint.push(say!(hud_area_hint_nest));
    }
    if let Some(uses) = uses {
        hint.push(say!(hud_area_hint_uses, uses));
    }
    Tool::new(area_icon(view, id), key, label, hint.join(" "), Command::Arm(Mode::Area(id)))
        .attack_costing(cost::BLAST, actor)
        .unless(can_fire(&view.occupancy, actor, weapon).err())
}

/// A tool that gives its order at once.
fn ordering(view: &View, icon: &'static str, key: Bind, label: String, hint: String, order: Order) -> Tool {
    let refusal = view.check(&order).err();
    Tool::new(icon, key, label, hint, Command::Order(order)).unless(refusal)
}

fn watch(view: &View, actor: &Figure) -> Tool {
    let hint = if gun_of(&view.level, actor).is_ok() { say!(hud_watch_hint) } else { say!(hud_watch_hint_unarmed) };
    let order = Order::Watch { figure: actor.id, reach: Reach::Short };
    ordering(view, watch_icon(view, actor), Bind::Watch, say!(hud_watch), hint, order)
        .unless(short_of(cost::watch(&view.level, actor), actor))
}

fn far_watch(view: &View, actor: &Figure) -> Tool {
    let order = Order::Watch { figure: actor.id, reach: Reach::Any };
    ordering(view, "icons/watch", Bind::FarWatch, say!(hud_far_watch), say!(hud_far_watch_hint), order)
        .unless(gun_of(&view.level, actor).err())
        .unless(short_of(cost::watch(&view.level, actor), actor))
}

fn stance(view: &View, actor: &Figure) -> Tool {
    let figure = actor.id;
    let hint = say!(hud_stance_hint);
    let tool = if actor.down {
        ordering(view, "icons/stand", Bind::Stance, say!(hud_stand), hint, Order::Stand { figure })
    } else {
        ordering(view, "icons/keep-down", Bind::Stance, say!(hud_keep_down), hint, Order::KeepDown { figure })
    };
    tool.costing(cost::STANCE)
}
