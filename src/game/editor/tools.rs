//! The editor's tools, and what each does to a level.

use toml_edit::Value;

use crate::board::{Square, Tile};
use crate::content::{DoorState, Goal, KindId, Level, Quality, Recruit, Scenario, Side, Trigger, count};
use crate::game::ui::cycled;
use crate::workshop::{LevelDraft, Stroke, block, corridor, room, square_value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Room,
    Corridor,
    Erase,
    /// Paints a map letter.
    Letter(char),
    Figure,
    DoorState,
    TeamEntry,
    Vacuum,
    SetCounter,
    Objective,
    Message,
}

pub const GOALS: [&str; 4] = ["kill", "reach", "retrieve", "escape"];

/// The tool in hand, and the settings of every tool.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolSettings {
    pub tool: Tool,
    pub side: Side,
    pub recruit: Recruit,
    pub is_extra: bool,
    pub value: i32,
    pub goal: &'static str,
    pub survivors: i32,
    /// What the next objective is called.
    pub name: String,
    pub message: String,
}

impl Default for ToolSettings {
    fn default() -> Self {
        Self {
            tool: Tool::Room,
            side: Side::Defender,
            recruit: Recruit::plain(KindId::new("cockroach")),
            is_extra: true,
            value: 20,
            goal: GOALS[0],
            survivors: 1,
            name: String::new(),
            message: String::new(),
        }
    }
}

fn at_field(at: Square) -> (&'static str, Value) {
    ("at", square_value(at))
}

fn number(number: i32) -> Value {
    i64::from(number).into()
}

/// Removes the tables of a kind that name any of these squares. True if there was one.
fn take_all(draft: &mut LevelDraft, kind: &str, key: &str, squares: impl IntoIterator<Item = Square>) -> bool {
    squares.into_iter().filter(|&at| draft.take(kind, &[(key, square_value(at))])).count() > 0
}

impl ToolSettings {
    /// The squares that a drag over `trail` would change, if this tool draws.
    pub fn strokes(&self, level: &Level, trail: &[Square]) -> Vec<Stroke> {
        let (Some(&from), Some(&to)) = (trail.first(), trail.last()) else { return Vec::new() };
        let letter = |at| level.deck.letter(at);
        match self.tool {
            Tool::Room if from.x.abs_diff(to.x).min(from.y.abs_diff(to.y)) < 2 => Vec::new(),
            Tool::Room => room(from, to, letter),
            Tool::Corridor => corridor(from, to, letter),
            Tool::Erase => block(from, to).map(|at| (at, ' ')).collect(),
            // A tunnel brings its own walls.
            Tool::Letter('~') => {
                let round = trail.iter().flat_map(|at| at.around(1)).filter(|&at| letter(at) == ' ');
                round.map(|at| (at, '#')).chain(trail.iter().map(|&at| (at, '~'))).collect()
            }
            Tool::Letter(letter) => trail.iter().map(|&at| (at, letter)).collect(),
            _ => Vec::new(),
        }
    }

    /// Uses the tool along a drag, which for a click is one square. Says how far the map moved, or why nothing was done.
    pub fn apply(&mut self, draft: &mut LevelDraft, level: &Level, trail: &[Square]) -> Result<Square, &'static str> {
        let at = *trail.last().ok_or("Click a square")?;
        match self.tool {
            Tool::Erase if erase_things(draft, level, trail[0], at) => {}
            Tool::Room | Tool::Corridor | Tool::Erase | Tool::Letter(_) => {
                let strokes = Some(self.strokes(level, trail)).filter(|strokes| !strokes.is_empty());
                let strokes = strokes.ok_or("Drag from one corner of the room to the other")?;
                return draft.paint(&strokes).ok_or("A map is at most 256 squares each way");
            }
            Tool::Figure => self.place_figure(draft, level, at)?,
            Tool::DoorState => next_door_state(draft, level, at)?,
            Tool::TeamEntry => next_owner(draft, level, at)?,
            Tool::Vacuum => {
                let room = level.deck.section_at(at).ok_or("Click inside a room")?;
                let marks = level.vacuum.iter().copied().filter(|&mark| level.deck.section_at(mark) == Some(room));
                if !take_all(draft, "vacuum", "at", marks) {
                    draft.add("vacuum", &[at_field(at)]);
                }
            }
            Tool::SetCounter => {
                floor(level, at)?;
                draft.take("counter", &[at_field(at)]);
                draft.add("counter", &[at_field(at), ("value", number(self.value))]);
            }
            Tool::Objective => self.set_objective(draft, level, at)?,
            Tool::Message => self.set_message(draft, level, at)?,
        }
        Ok(Square::default())
    }

    /// A room that has an event keeps it, with the new words. With none typed, the old ones are fetched to be changed.
    fn set_message(&mut self, draft: &mut LevelDraft, level: &Level, at: Square) -> Result<(), &'static str> {
        let room = level.deck.section_at(at).ok_or("Click inside a room")?;
        let in_room = level.events.iter().filter_map(|event| match event.trigger {
            Trigger::Enter(square) if level.deck.section_at(square) == Some(room) => {
                Some((square, event.message.clone()))
            }
            _ => None,
        });
        match (in_room.min_by_key(|(square, _)| square.distance(at)), std::mem::take(&mut self.message).trim()) {
            (Some((_, Some(old))), "") => {
                self.message = old;
                return Err("Change the message on the left, then click the room again");
            }
            (_, "") => return Err("Type the message first"),
            (Some((square, _)), words) => draft.amend("event", ("enter", square), "message", Some(&words.into())),
            (None, words) => draft.add("event", &[("enter", square_value(at)), ("message", words.into())]),
        }
        Ok(())
    }

    /// A figure that stands there already keeps whatever the tool does not set, such as its id.
    fn place_figure(&self, draft: &mut LevelDraft, level: &Level, at: Square) -> Result<(), &'static str> {
        floor(level, at)?;
        let Recruit { kind, quality, weapon, armour, .. } = self.recruit;
        let earlier = level.figures.iter().find(|figure| figure.at == Some(at) && figure.event.is_none());
        let breathes = level.catalogue.kinds.get(&kind).is_some_and(|kind| kind.breathes());
        let needs_suit =
            level.starts_in_vacuum(at) && breathes && earlier.is_none_or(|figure| figure.recruit.suit == 0);
        let mut fields = vec![
            ("side", Some(self.side.to_string().into())),
            ("kind", Some(kind.as_str().into())),
            ("at", Some(square_value(at))),
            ("quality", (quality != Quality::Average).then(|| quality.to_string().into())),
            ("weapon", weapon.map(|weapon| weapon.as_str().into())),
            ("armour", (armour > 0).then(|| number(armour))),
            ("extra", self.is_extra.then(|| true.into())),
        ];
        fields.extend(needs_suit.then(|| ("suit", Some(number(1)))));
        match earlier {
            Some(_) => fields.iter().for_each(|(key, value)| draft.amend("figure", ("at", at), key, value.as_ref())),
            None => draft
                .add("figure", &fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect::<Vec<_>>()),
        }
        Ok(())
    }

    fn set_objective(&mut self, draft: &mut LevelDraft, level: &Level, at: Square) -> Result<(), &'static str> {
        let mut fields = vec![("kind", self.goal.into())];
        match self.goal {
            "kill" => {
                let quarry = level.figures.iter().find(|figure| figure.at == Some(at) && figure.event.is_none());
                let quarry = quarry.ok_or("Click a figure. The Figure tool places one")?;
                let kind = quarry.recruit.kind;
                let is_free = |id: &String| level.figures.iter().all(|one| one.id.is_none_or(|own| own.as_str() != id));
                let fresh =
                    [kind.to_string()].into_iter().chain((2..).map(|number| format!("{kind}-{number}"))).find(is_free);
                let id: Value = quarry.id.map(|id| id.to_string()).or(fresh).unwrap_or_default().into();
                draft.amend("figure", ("at", at), "id", Some(&id));
                draft.take("objective", &[("figure", id.clone())]);
                fields.push(("figure", id));
            }
            "escape" => {
                level.deck.entry_at(at).ok_or("Click the entry that is the way out")?;
                draft.take("objective", &fields);
                fields.push(("survivors", number(self.survivors)));
            }
            _ => {
                floor(level, at)?;
                draft.take("objective", &[fields[0].clone(), at_field(at)]);
            }
        }
        fields.extend(Some(self.name.trim()).filter(|name| !name.is_empty()).map(|name| ("name", name.into())));
        fields.push(at_field(at));
        draft.add("objective", &fields);
        self.name.clear();
        Ok(())
    }
}

/// What a change took away that the map may not have shown.
pub fn what_went(before: &Level, after: &Level) -> Option<String> {
    let sizes = |level: &Level| {
        let (brought, worked) = (
            level.figures.iter().filter(|one| one.event.is_some()),
            level.events.iter().map(|event| event.doors.len()),
        );
        [level.events.len(), brought.count(), worked.sum(), level.objectives.len()]
    };
    let [events, figures, doors, objectives] =
        std::array::from_fn(|index| sizes(before)[index].saturating_sub(sizes(after)[index]));
    let parts = [
        (events, "event", ""),
        (figures, "figure", " that it brought"),
        (doors, "door", " that it worked"),
        (objectives, "objective", ""),
    ];
    let parts: Vec<_> =
        parts.iter().filter(|part| part.0 > 0).map(|&(gone, thing, how)| count(gone, thing) + how).collect();
    (!parts.is_empty()).then(|| format!("Erased {}. Ctrl+Z undoes that", parts.join(", ")))
}

fn floor(level: &Level, at: Square) -> Result<(), &'static str> {
    if matches!(level.deck.tile(at), Tile::Floor | Tile::Tunnel) { Ok(()) } else { Err("Click a square of floor") }
}

pub fn remove_objective(draft: &mut LevelDraft, goal: Goal) {
    let fields = match goal {
        Goal::Kill { figure, .. } | Goal::Protect { figure } => vec![("figure", figure.as_str().into())],
        Goal::Hold { at, .. } => vec![("kind", "hold".into()), at_field(at)],
        Goal::Trigger { event } => vec![("event", event.as_str().into())],
        Goal::Reach { at } => vec![("kind", "reach".into()), at_field(at)],
        Goal::Retrieve { at } => vec![("kind", "retrieve".into()), at_field(at)],
        Goal::Escape { .. } => vec![("kind", "escape".into())],
        Goal::Scenario => vec![("kind", "scenario".into())],
    };
    draft.take("objective", &fields);
}

/// The objective to kill it goes with it.
fn erase_figure(draft: &mut LevelDraft, level: &Level, at: Square) -> bool {
    for figure in level.figures.iter().filter(|one| one.at == Some(at) && one.event.is_none()).filter_map(|one| one.id)
    {
        remove_objective(draft, Goal::Kill { figure, at: None });
    }
    draft.take("figure", &[at_field(at)])
}

/// Removes whatever stands between two corners. False if nothing did.
fn erase_things(draft: &mut LevelDraft, level: &Level, one: Square, other: Square) -> bool {
    let kinds =
        [("objective", "at"), ("counter", "at"), ("vacuum", "at"), ("entry", "at"), ("door", "at"), ("event", "enter")];
    let (before, named) = (draft.clone(), draft.named_squares());
    let squares: Vec<_> = block(one, other).filter(|at| named.contains(at)).collect();
    squares.iter().for_each(|&at| _ = erase_figure(draft, level, at));
    kinds.iter().for_each(|(kind, key)| _ = take_all(draft, kind, key, squares.iter().copied()));
    *draft != before
}

fn next_door_state(draft: &mut LevelDraft, level: &Level, at: Square) -> Result<(), &'static str> {
    let squares = level.deck.door_squares(level.deck.door_at(at).ok_or("Click a door")?);
    let next = cycled(&DoorState::INTACT, level.door_state(at), 1);
    take_all(draft, "door", "at", squares.iter().copied());
    if next != (Level { doors: Vec::new(), ..level.clone() }).door_state(at) {
        draft.add("door", &[at_field(squares[0]), ("state", next.to_string().into())]);
    }
    Ok(())
}

/// Gives an entry to the next team that has none or, after the last, to nobody.
fn next_owner(draft: &mut LevelDraft, level: &Level, at: Square) -> Result<(), &'static str> {
    if level.scenario == Scenario::LastStand {
        return Err("In a last stand the team starts in a room, and has no entry");
    }
    let squares = &level.deck.entries()[level.deck.entry_at(at).ok_or("Click an entry")?];
    let owner = level.entries.iter().find(|(given, _)| squares.contains(given)).map(|&(_, side)| side);
    let is_free = |team: &Side| Some(*team) > owner && level.entries.iter().all(|(_, side)| side != team);
    let had_owner = take_all(draft, "entry", "at", squares.iter().copied());
    match level.team_sides().find(is_free) {
        Some(team) => draft.add("entry", &[at_field(squares[0]), ("side", team.to_string().into())]),
        None if !had_owner => return Err("Every team has its entry. Click one of those to free it"),
        None => {}
    }
    Ok(())
}
