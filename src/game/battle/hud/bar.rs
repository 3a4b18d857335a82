//! The action bar.

use bevy::prelude::*;

use super::tools::{Tool, tools};
use crate::battle::{Order, Prompt, View};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::ui::*;
use crate::game::words::{refusal, side_name};
use crate::save::Settings;

pub(super) fn layout(battle: &Shown, settings: &Settings) -> El {
    let Some(view) = battle.selection.live() else { return while_waiting(battle, settings) };
    let mut buttons = row().grow().gap(5.0);
    if view.prompt == Some(Prompt::Act)
        && let Some(figure) = battle.selection.figure()
    {
        for tool in tools(view, figure) {
            let is_armed = tool.command == Command::Arm(battle.selection.mode) && tool.off.is_none();
            buttons = buttons.with(tool_button(tool, is_armed, settings));
        }
    }
    let undo = Tool::undo(battle.selection.can_undo());
    row()
        .with(buttons.with(tool_button(undo, false, settings).repeatable()))
        .with(end_button(view, settings))
        .with(bound(Bind::Skip, Command::Skip))
        .with(shortcut(KeyCode::KeyZ, Command::Undo))
}

fn while_waiting(battle: &Shown, settings: &Settings) -> El {
    let skip = big_button(say!(hud_skip), say!(hud_skip_keys, key = Bind::Skip.label(settings)), INK);
    let status = text(waiting_for(battle).unwrap_or_default(), 16.0).colour(MUTED);
    row()
        .with(row().grow().centred().with(status))
        .with(skip.fill(CARD).border(LINE).on(Command::Skip).bind(Bind::Skip))
}

fn waiting_for(battle: &Shown) -> Option<String> {
    let view = &battle.playback.view;
    let side = view.progress.turn.filter(|&side| side != view.side)?;
    let is_thinking = battle.line.is_host_working() && battle.playback.is_idle();
    let words = if battle.selection.holding.is_some() {
        say!(hud_holding)
    } else if !is_thinking {
        say!(hud_side_to_move, side = side_name(&view.level, side))
    } else if !side.is_team() && view.level.has_hive() {
        say!(hud_hive_thinking)
    } else {
        say!(hud_side_thinking, side = side_name(&view.level, side))
    };
    Some(words)
}

fn end_button(view: &View, settings: &Settings) -> El {
    let hint = if settings.auto_watch { say!(hud_end_hint_watch) } else { say!(hud_end_hint) };
    big_button(say!(hud_end), Bind::End.label(settings), SPACE)
        .fill(CYAN)
        .on(Command::End)
        .bind(Bind::End)
        .hint(hint)
        .off(view.check(&Order::End).err().as_ref().map(refusal))
}

fn big_button(label: String, key: String, ink: Color) -> El {
    column()
        .centred()
        .size(150.0, 68.0)
        .round(8.0)
        .with(text(label, 16.0).lettered(800, 0.0).colour(ink))
        .with(text(key, 12.0).bold().colour(ink))
}

fn tool_button(tool: Tool, is_armed: bool, settings: &Settings) -> El {
    let ink = if is_armed { AMBER } else { INK };
    let price = tool.ap.map(|ap| say!(hud_ap, ap)).unwrap_or_default();
    let corners = row()
        .spread()
        .style(|node| node.width = percent(100))
        .with(text(tool.key.label(settings), 11.0).bold().one_line().colour(MUTED))
        .with(text(price, 11.0).one_line().colour(MUTED));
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
        .with(picture(tool.icon, 26.0).colour(ink))
        .with(text(tool.label, 12.0).bold().one_line().colour(ink));
    face.on(tool.command).bind(tool.key).hint(tool.hint).off(tool.off)
}
