//! The map of the wastes, and what is known of an area.

use bevy::prelude::*;

use super::choices::Choices;
use super::parts::colour_of;
use super::screen::CampaignScreen;
use super::town::spanning;
use super::words::{gains, good_name, kind_plural, listed, terrain};
use crate::campaign::{FactionId, Matter};
use crate::content::{AreaId, Setting};
use crate::game::ui::*;

/// Where the town stands, in hundredths of the map.
const GATE: [i32; 2] = [50, 90];
const DOT_SPACING: f32 = 1.9;

/// Centres a box of this size on a point of the map.
fn pinned(item: El, at: Vec2, size: Vec2) -> El {
    item.size(size.x, size.y).style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = percent(at.x);
        node.top = percent(at.y);
        node.margin = UiRect { left: px(-size.x / 2.0), top: px(-size.y / 2.0), ..default() };
    })
}

fn point(at: [i32; 2]) -> Vec2 {
    IVec2::from(at).as_vec2()
}

fn trail(from: Vec2, to: Vec2, colour: Color) -> impl Iterator<Item = El> {
    let dots = (((to - from) * Vec2::new(1.0, 0.625)).length() / DOT_SPACING) as usize;
    (2..dots.saturating_sub(1)).map(move |dot| {
        pinned(row().round(2.0).fill(colour), from.lerp(to, dot as f32 / dots as f32), Vec2::splat(4.0))
    })
}

/// The faction that is choosing where to march.
fn marcher(screen: &CampaignScreen) -> Option<FactionId> {
    match screen.asked() {
        Some((faction, Matter::Muster)) if screen.choices.is_marching => Some(faction),
        _ => None,
    }
}

pub(super) fn map(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let rules = &screen.town.rules;
    let mut marks = Vec::new();
    for id in rules.area_ids() {
        let area = rules.area(id);
        let holder = town[id].holder;
        let road = |is_own: bool| if is_own && holder.is_some() { colour_of(holder) } else { INK.with_alpha(0.45) };
        if area.by_gate {
            marks.extend(trail(point(area.at), point(GATE), road(true)));
        }
        for &other in area.links.iter().filter(|&&other| other > id) {
            marks.extend(trail(point(area.at), point(rules.area(other).at), road(town[other].holder == holder)));
        }
    }
    marks.push(pinned(picture("wastes/gate", 0.0), point(GATE), Vec2::splat(62.0)));
    marks.extend(rules.area_ids().map(|id| marker(screen, id)));
    column().rigid().with(spanning(picture("wastes/map", 0.0), 1.6).round(8.0)).with_all(marks)
}

fn marker(screen: &CampaignScreen, id: AreaId) -> El {
    let town = &screen.town;
    let area = screen.town.rules.area(id);
    let holding = screen.town[id];
    let is_open =
        marcher(screen).is_none_or(|faction| town.reach(faction).contains(&id) || holding.holder == Some(faction));
    let art = match area.setting {
        Setting::Ship => "wastes/ship",
        Setting::Dunes => "wastes/dunes",
        Setting::Ruins | Setting::Rampart => "wastes/ruins",
    };
    let is_picked = screen.choices.area == Some(id);
    let ink = if is_picked {
        SPACE
    } else if is_open {
        INK
    } else {
        MUTED
    };
    let name =
        row().gap(3.0).pad(6.0, 1.0).round(8.0).rigid().fill(if is_picked { CYAN } else { SPACE.with_alpha(0.85) });
    let border = if holding.holder.is_some() {
        colour_of(holding.holder)
    } else if is_open && marcher(screen).is_some() {
        INK
    } else {
        LINE
    };
    let name = name
        .border(border)
        .with_all(holding.holder.map(|holder| badge(holder.side(), 11.0).when(is_picked, |badge| badge.colour(SPACE))))
        .with(text(area.name.as_str(), 11.5).bold().one_line().colour(ink))
        .with_all((0..holding.sentries).map(|_| picture("icons/watch", 11.0).colour(ink)));
    let pick = match marcher(screen) {
        Some(faction) => screen.choices.bound_for(town, faction, id),
        None => Choices { area: Some(id), ..screen.choices.clone() },
    };
    let sign = picture(art, 48.0).colour(if is_open { Color::WHITE } else { Color::srgb(0.55, 0.55, 0.58) });
    pinned(column().centred().round(10.0).on(pick).with(sign).with(name), point(area.at), Vec2::new(84.0, 68.0))
}

pub(super) fn details(screen: &CampaignScreen) -> Option<El> {
    let town = &screen.town;
    let id = screen.choices.area?;
    let area = town.rules.area(id);
    let holding = town[id];
    let mut kinds: Vec<_> = area.defenders.iter().map(|line| kind_plural(&town.rules.catalogue, line.kind)).collect();
    kinds.dedup();
    let mut yields: Vec<_> = area.yields.iter().map(|&good| good_name(good)).collect();
    yields.sort();
    yields.dedup();
    let holder = match holding.holder {
        Some(holder) => town.house(holder).name.to_string(),
        None => say!(town_area_nobody),
    };
    let holder = say!(town_area_holder, guns = holding.sentries, holder);
    let riches = format!("{:.0}", area.riches());
    let facts = [
        row().gap(10.0).with(text(area.name.as_str(), 17.0).bold()).with(note(terrain(area))),
        fact(
            say!(town_area_defenders_label),
            say!(town_area_defenders, points = area.strength, kinds = listed(kinds)),
            RED,
        ),
        fact(
            say!(town_area_riches_label),
            say!(town_area_riches, yields = listed(yields), counters = area.counters, riches),
            GREEN,
        ),
        fact(say!(town_area_bonus_label), gains(area.bonus, area.bonus_influence), AMBER),
        fact(say!(town_area_holder_label), holder, colour_of(holding.holder)),
    ];
    let lines = facts.into_iter().chain(screen.estimate.lines()).map(El::rigid);
    Some(card().gap(3.0).pad(14.0, 8.0).scrolling().with_all(lines))
}
