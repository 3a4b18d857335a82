//! The actions that are shown only while a figure can take them, in a row above the action bar, which is in `tools.rs`.

use super::forecast;
use crate::battle::{Figure, Order, Refusal, View};
use crate::content::WeaponId;
use crate::game::battle::commands::Command;
use crate::game::battle::homing::Homing;
use crate::game::battle::screen::Shown;
use crate::game::battle::selection::Mode;
use crate::game::ui::*;
use crate::game::words::{figure_name, percent as chance, refusal, subject, weapon_name};
use crate::save::Settings;

pub(super) fn layout(battle: &Shown, settings: &Settings) -> El {
    let Some(view) = battle.selection.live() else { return row() };
    let Some(actor) = battle.selection.figure() else { return row() };
    let mut extras = Extras { view, actor, settings, taken_keys: Vec::new(), pills: Vec::new() };
    extras.offer_doors_and_consoles();
    extras.offer_pick_ups();
    extras.offer_aid();
    extras.offer_suits();
    extras.offer_at_entry();
    extras.offer_gift(battle.selection.mode);
    row().centred().wrapping().gap(6.0).with_all(extras.pills)
}

struct Extras<'a> {
    view: &'a View,
    actor: &'a Figure,
    settings: &'a Settings,
    taken_keys: Vec<Bind>,
    pills: Vec<El>,
}

/// Everyone starts on an entry, where leaving a lesson, or at once, would only lose it.
fn is_leaving_offered(view: &View) -> bool {
    let is_under_way = view.progress.round > 1;
    let rules = view.rules;
    let has_reason = if view.level.lessons.is_empty() {
        is_under_way || rules.crews_last || rules.pulls_out
    } else {
        is_under_way && rules.pulls_out
    };
    has_reason || view.level.objectives.iter().any(|objective| objective.goal.is_escape())
}

fn leaving_label(view: &View) -> String {
    if view.rules.crews_last {
        say!(hud_go_home)
    } else if view.rules.pulls_out {
        say!(hud_board_shuttle)
    } else {
        say!(hud_leave_wreck)
    }
}

impl Extras<'_> {
    fn offer_doors_and_consoles(&mut self) {
        let view = self.view;
        let figure = self.actor.id;
        for console in &view.progress.consoles {
            let order = Order::Use { figure, at: console.at };
            self.offer("props/console", Bind::Open, order, || say!(hud_use, console = console.name));
        }
        for door in self.actor.at.neighbours().into_iter().filter(|&at| view.door_at(at).is_some()) {
            self.offer("icons/door", Bind::Open, Order::Open { figure, door }, || say!(hud_open_door));
            self.offer("icons/door", Bind::Close, Order::Close { figure, door }, || say!(hud_close_door));
            self.offer("icons/break", Bind::Break, Order::Break { figure, door }, || say!(hud_break_door));
        }
    }

    fn offer_pick_ups(&mut self) {
        let Self { view, actor, .. } = *self;
        let pick_up = |weapon| Order::PickUp { figure: actor.id, weapon };
        if let Some(index) = view.thing_at(actor.at) {
            let label = || say!(hud_pick_up_prize, prize = subject(&view.level.objectives[index]));
            self.offer("icons/objective", Bind::PickUp, pick_up(None), label);
        } else if view.counters.iter().any(|counter| counter.at == actor.at) && actor.has_a_free_hand() {
            self.offer("icons/counter", Bind::PickUp, pick_up(None), || say!(hud_pick_up_counter));
        }
        for lying in view.loose_weapons().filter(|lying| lying.at == actor.at) {
            let label = || say!(hud_pick_up_weapon, weapon = weapon_name(&view.level.catalogue, lying.weapon.id));
            self.offer("icons/pick-up", Bind::PickUp, pick_up(Some(lying.weapon.id)), label);
        }
    }

    fn offer_aid(&mut self) {
        let Self { view, actor, .. } = *self;
        let figure = actor.id;
        for fallen in &view.fallen {
            let target = fallen.id;
            let name = figure_name(&view.level.catalogue, fallen);
            self.offer("icons/patch-up", Bind::Repair, Order::PatchUp { figure, target }, || say!(hud_patch_up, name));
            let label = || if actor.side.is_team() { say!(hud_carry, name) } else { say!(hud_drag, name) };
            self.offer("icons/carry", Bind::PickUp, Order::Carry { figure, target }, label);
            if actor.carrying == Some(target) {
                self.offer("icons/carry", Bind::PickUp, Order::PutDown { figure }, || say!(hud_put_down, name));
            }
        }
    }

    fn offer_suits(&mut self) {
        let Self { view, actor, .. } = *self;
        let figure = actor.id;
        for wearer in view.own().filter(|wearer| wearer.at.distance(actor.at) <= 1) {
            let label = || say!(hud_repair_suit, name = figure_name(&view.level.catalogue, wearer));
            self.offer("icons/repair", Bind::Repair, Order::RepairSuit { figure, target: Some(wearer.id) }, label);
        }
        self.offer("icons/suit", Bind::Suit, Order::WearSuit { figure }, || say!(hud_put_on_suit));
    }

    fn offer_at_entry(&mut self) {
        let Self { view, actor, .. } = *self;
        let figure = actor.id;
        let label = || match actor.carrying.and_then(|id| view.fallen_figure(id)) {
            Some(load) => say!(hud_bring_out, name = figure_name(&view.level.catalogue, load)),
            None if view.has_thing(actor) => say!(hud_bank_prize),
            None => say!(hud_bank_counters),
        };
        self.offer("icons/bank", Bind::Bank, Order::Bank { figure }, label);
        if is_leaving_offered(view) {
            self.offer("icons/leave", Bind::Leave, Order::Leave { figure }, || leaving_label(view));
        }
        if let Some(aim) = Homing::of(view) {
            let pill = match aim {
                Homing::Leave => self.pill("icons/leave", Bind::Leave, say!(hud_pull_out), Command::GoHome(aim)),
                Homing::Bank => self.pill("icons/bank", Bind::Bank, say!(hud_head_home), Command::GoHome(aim)),
            };
            self.pills.push(pill.hint(if aim == Homing::Leave {
                say!(hud_pull_out_hint)
            } else {
                say!(hud_head_home_hint)
            }));
        }
    }

    /// Each press arms the next thing that a neighbour could take.
    fn offer_gift(&mut self, mode: Mode) {
        let Self { view, actor, .. } = *self;
        let can_give = |&weapon: &Option<WeaponId>| {
            view.own().any(|friend| view.check(&Order::Give { figure: actor.id, target: friend.id, weapon }).is_ok())
        };
        let belongings = [None].into_iter().chain(actor.arms().map(|arm| Some(arm.id)));
        let mut gifts: Vec<_> = belongings.filter(can_give).map(Mode::Give).collect();
        gifts.dedup();
        let Some(&first) = gifts.first() else { return };
        let next = if gifts.contains(&mode) { cycled(&gifts, mode, 1) } else { first };
        let pill = self.pill("icons/give", Bind::Give, say!(hud_give), Command::Arm(next));
        self.pills.push(pill.hint(say!(hud_give_hint)));
    }

    /// An order is shown only where it could be given, with AP enough.
    fn offer(&mut self, icon: &'static str, key: Bind, order: Order, label: impl FnOnce() -> String) {
        let pill = match self.view.check(&order) {
            Ok(ap) => self.priced_pill(icon, key, label(), order, ap),
            Err(short @ Refusal::NotEnoughAp { .. }) => {
                self.pill(icon, key, label(), Command::Order(order)).off(Some(refusal(&short)))
            }
            Err(_) => return,
        };
        self.pills.push(pill);
    }

    fn priced_pill(&mut self, icon: &'static str, key: Bind, label: String, order: Order, ap: i32) -> El {
        let roll = forecast::roll(self.view, self.actor, &order);
        let air = forecast::air(self.view, self.actor, &order);
        let mut labels = vec![label, say!(hud_ap, ap)];
        if let Some(roll) = &roll {
            labels.push(chance(roll.chance));
        }
        if let Some(air) = &air {
            labels.push(air.brief.clone());
        }
        let pill = self.pill(icon, key, labels.join(" · "), Command::Order(order));
        if let Some(air) = air {
            pill.border(air.colour).hint(air.words)
        } else if let Some(roll) = roll {
            pill.hint(say!(hud_roll_hint, roll = roll.words, chance = chance(roll.chance)))
        } else {
            pill
        }
    }

    fn pill(&mut self, icon: &'static str, key: Bind, label: String, command: Command) -> El {
        let frame = row().gap(6.0).height(30.0).pad(10.0, 0.0).round(15.0).fill(CARD).border(FAINT).on(command);
        let pill = frame.with(picture(icon, 17.0)).with(text(label, 13.0).one_line());
        // Two offers of one kind share a key, which goes to the first.
        if self.taken_keys.contains(&key) {
            return pill;
        }
        self.taken_keys.push(key);
        pill.bind(key).with(text(key.label(self.settings), 11.0).bold().colour(MUTED))
    }
}
