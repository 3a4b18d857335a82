//! The action bar.

use bevy::prelude::*;

use crate::battle::can_fire;
use crate::battle::{Figure, FireMode, Order, Prompt, Reach, Refusal, View, cost, gun_of};
use crate::content::{WeaponId, WeaponTrait};
use crate::game::battle::commands::Command;

use crate::game::battle::orders::ends_on_watch;
use crate::game::battle::screen::Shown;
use crate::game::battle::selection::Mode;
use crate::game::ui::Bind;
use crate::game::ui::*;
use crate::game::words::side_name;
use crate::save::Settings;

const GEAR_KEYS: [Bind; 4] = [Bind::Gear1, Bind::Gear2, Bind::Gear3, Bind::Gear4];

struct BarButton {
    icon: &'static str,
    label: String,
    key: Bind,
    price: String,
    hint: String,
    command: Command,
    off: Option<String>,
}

fn tool(icon: &'static str, label: &str, key: Bind, ap: Option<i32>, hint: &str, command: Command) -> BarButton {
    BarButton {
        icon,
        label: label.into(),
        key,
        price: ap.map_or(String::new(), |ap| format!("{ap} AP")),
        hint: hint.into(),
        command,
        off: None,
    }
}

impl BarButton {
    fn unless(self, reason: Option<impl ToString>) -> Self {
        Self { off: self.off.clone().or(reason.map(|reason| reason.to_string())), ..self }
    }

    fn button(self, mode: Option<Mode>, settings: &Settings) -> El {
        let is_armed = mode.is_some_and(|mode| self.command == Command::Arm(mode)) && self.off.is_none();
        let ink = if is_armed { AMBER } else { INK };
        let corners = row().spread().style(|node| node.width = percent(100));
        let corners = corners
            .with(text(self.key.label(settings), 11.0).bold().one_line().colour(MUTED))
            .with(text(self.price, 11.0).one_line().colour(MUTED));
        let frame = column()
            .grow()
            .height(68.0)
            .pad(5.0, 4.0)
            .round(8.0)
            .centred()
            .spread()
            .style(|node| node.max_width = px(84))
            .clipped();
        let frame = if is_armed { frame.fill(ARMED).border(AMBER) } else { frame.fill(CARD).border(LINE) };
        let face = frame
            .with(corners)
            .with(picture(self.icon, 26.0).colour(ink))
            .with(text(self.label, 12.0).bold().one_line().colour(ink));
        face.on(self.command).bind(self.key).hint(self.hint).off(self.off)
    }
}

pub(super) fn area_icon(view: &View, id: WeaponId) -> &'static str {
    match view.level.catalogue.weapon(id) {
        weapon if weapon.is(WeaponTrait::Flame) => "icons/flame",
        weapon if weapon.is(WeaponTrait::Gas) => "icons/gas",
        weapon if !weapon.is(WeaponTrait::Thrown) => "icons/launcher",
        weapon if weapon.is(WeaponTrait::NeedsAir) => "icons/molotov",
        _ => "icons/grenade",
    }
}

pub(super) fn layout(battle: &Shown, settings: &Settings) -> El {
    let view = &battle.playback.view;
    let undo = tool(
        "icons/undo",
        "Undo",
        Bind::Undo,
        None,
        "Take back an order that rolled no die and revealed nothing.",
        Command::Undo,
    );
    let undo =
        undo.unless((!battle.selection.can_undo()).then_some("Nothing to undo")).button(None, settings).repeatable();
    let big = |label: &str, key: &str, ink| {
        column()
            .centred()
            .size(150.0, 68.0)
            .round(8.0)
            .with(text(label, 16.0).lettered(800, 0.0).colour(ink))
            .with(text(key, 12.0).bold().colour(ink))
    };
    let Some(live) = battle.selection.live() else {
        let waiting = view.progress.turn.filter(|&side| side != view.side).map(|side| {
            match battle.thinking.is_working() && battle.playback.is_idle() {
                _ if battle.selection.holding.is_some() => "Holding until contact. Click the board to stop".into(),
                true if !side.is_team() && view.level.has_hive() => "The hive is thinking…".into(),
                true => format!("{}: thinking…", side_name(&view.level, side)),
                false => format!("{} to move…", side_name(&view.level, side)),
            }
        });
        let skip = big("Skip", &format!("{}, or hold Shift", Bind::Skip.label(settings)), INK)
            .fill(CARD)
            .border(LINE)
            .on(Command::Skip)
            .bind(Bind::Skip);
        return row()
            .with(row().grow().centred().with(text(waiting.unwrap_or_default(), 16.0).colour(MUTED)))
            .with(skip);
    };
    let tools = battle
        .selection
        .figure()
        .filter(|_| live.prompt == Some(Prompt::Act))
        .map(|figure| tools(live, figure))
        .unwrap_or_default();
    let hint = if ends_on_watch(live, settings) {
        "Figures with AP to spare go on watch, unless that would draw fire."
    } else {
        "AP that are not banked on watch are lost."
    };
    let end =
        big("End activation", &Bind::End.label(settings), SPACE).fill(CYAN).on(Command::End).bind(Bind::End).hint(hint);
    let end = end.off(live.check(&Order::End).err());
    let buttons = row()
        .grow()
        .gap(5.0)
        .with_all(tools.into_iter().map(|tool| tool.button(Some(battle.selection.mode), settings)))
        .with(undo);
    row().with(buttons).with(end).with(bound(Bind::Skip, Command::Skip)).with(shortcut(KeyCode::KeyZ, Command::Undo))
}

fn tools(view: &View, actor: &Figure) -> Vec<BarButton> {
    let figure = actor.id;
    let short_of = |needed: i32| {
        actor
            .blip
            .then_some(Refusal::BlipCannot)
            .or((actor.ap < needed).then_some(Refusal::NotEnoughAp { needed, left: actor.ap }))
    };
    let gun = gun_of(&view.level, actor).map(|(_, gun)| gun);
    let shot = |icon, label, key, mode, hint: &str| {
        let no_burst = gun.is_ok_and(|gun| mode == FireMode::Burst && gun.shots < 2).then_some(Refusal::NoBurst);
        let ap = cost::shot(mode);
        tool(icon, label, key, Some(ap), hint, Command::Arm(Mode::Shoot(mode)))
            .unless(gun.err().or(no_burst).or(short_of(ap)))
    };
    let single = gun.map_or("One shot.".into(), |gun| {
        format!("One shot: {} to wound. Short range {}, long range {}.", gun.damage, gun.short, gun.long)
    });
    let burst = gun
        .ok()
        .filter(|gun| gun.shots > 1)
        .map_or("Several shots, each at −1 to hit.".into(), |gun| format!("{} shots, each at −1 to hit.", gun.shots));
    let mut tools = vec![
        shot("icons/shoot", "Shoot", Bind::Shoot, FireMode::Single, &single),
        shot("icons/aim", "Aim", Bind::Aim, FireMode::Aimed, "One shot at +1 to hit."),
        shot("icons/burst", "Burst", Bind::Burst, FireMode::Burst, &burst),
    ];
    let areas = view.area_weapons(actor);
    let is_held = areas.first().is_some_and(|&first| actor.weapon.is_some_and(|arm| arm.id == first));
    for (id, key) in areas.into_iter().zip(is_held.then_some(Bind::Held).into_iter().chain(GEAR_KEYS)) {
        let weapon = view.level.catalogue.weapon(id);
        let uses = actor.arms().filter(|arm| arm.id == id).map(|arm| arm.uses).sum::<Option<i32>>();
        let name = view.level.catalogue.weapon_title(id).split(' ').next().unwrap_or_default().to_owned();
        let burns = if weapon.is(WeaponTrait::DestroysNests) { " Can destroy a nest." } else { "" };
        let left = uses.map_or(String::new(), |uses| format!(" {uses} left."));
        let hint = format!(
            "{}: {} on everyone it catches, friend or foe. Range {}.{burns}{left}",
            view.level.catalogue.weapon_title(id),
            weapon.damage,
            weapon.long
        );
        let label = uses.filter(|&uses| uses > 1).map_or(name.clone(), |uses| format!("{name}×{uses}"));
        tools.push(
            tool(area_icon(view, id), &label, key, Some(cost::BLAST), &hint, Command::Arm(Mode::Area(id)))
                .unless(short_of(cost::BLAST).or(can_fire(&view.occupancy, actor, weapon).err())),
        );
    }
    let order = |icon, label, key, ap, hint, order: Order| {
        tool(icon, label, key, ap, hint, Command::Order(order.clone())).unless(view.check(&order).err())
    };
    let fight = cost::fight(view.kind(actor));
    let answer = cost::watch(view, actor);
    let too_few = (actor.ap < answer).then_some(Refusal::NotEnoughAp { needed: answer, left: actor.ap });
    let near = if gun.is_ok() {
        "Bank the AP that are left, and fire at enemies that act within short range: 1 AP a shot at a creature, and 2 at anything else."
    } else {
        "Bank the AP that are left, and fight enemies that step adjacent."
    };
    let (stance_icon, stance_label, stance) = if actor.down {
        ("icons/stand", "Stand", Order::Stand { figure })
    } else {
        ("icons/keep-down", "Keep down", Order::KeepDown { figure })
    };
    tools.extend([
        tool(
            "icons/fight",
            "Fight",
            Bind::Fight,
            Some(fight),
            "Melee: the higher roll, yours or theirs, may wound.",
            Command::Arm(Mode::Fight),
        )
        .unless(short_of(fight)),
        order(
            if gun.is_ok() { "icons/watch" } else { "icons/fist" },
            "Watch",
            Bind::Watch,
            None,
            near,
            Order::Watch { figure, reach: Reach::Short },
        )
        .unless(too_few),
        order(
            "icons/watch",
            "Far watch",
            Bind::FarWatch,
            None,
            "As watch, but fire at any range.",
            Order::Watch { figure, reach: Reach::Any },
        )
        .unless(gun.err().or(too_few)),
        order(
            stance_icon,
            stance_label,
            Bind::Stance,
            Some(cost::STANCE),
            "Keeping down, a figure is harder to hit and friends can fire over it, but each step costs 2 AP.",
            stance,
        ),
        tool(
            "icons/march",
            "March",
            Bind::Squad,
            None,
            "Move the whole squad towards a square, opening doors on the way, until contact.",
            Command::Arm(Mode::March),
        ),
    ]);
    tools
}
