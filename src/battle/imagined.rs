//! A whole battle made from one side's view. Whatever the view does not hold is drawn afresh, so it can tell no secret.

use super::arithmetic::BLIP_AP;
use super::ruleset::Victory;
use super::setup::{hire, suited};
use super::snapshot::{BattleState, Snapshot};
use super::state::{Counter, Effect, Figure, Pending, Presence, Roller, Script, Serials, Turn};
use super::steps::Steps;
use super::view::View;
use crate::board::Square;
use crate::content::{FigureId, Goal, KindTrait, Recruit, Side, SquadId, Trigger};

/// A room that there is not. What waits on it may always happen, and never does.
const NEVER: Trigger = Trigger::Enter(Square::new(-1, -1));

impl View {
    /// One of the battles that this view could be of, between activations. The level's events are unknown, and left out.
    pub fn imagine(&self, seed: u64) -> Snapshot {
        let mut nests = [&self.nests[..], &self.burnt_nests].concat();
        nests.sort_by_key(|nest| nest.at);
        let mut state = BattleState {
            progress: self.progress.clone(),
            hazards: self.hazards.clone(),
            dice: Roller::new(seed),
            serials: Serials::imagined(),
            steps: Steps::default(),
            figures: [&self.figures[..], &self.reserves, &self.fallen].concat(),
            doors: self.doors.clone(),
            nests,
            counters: Vec::new(),
            weapons: self.weapons.clone(),
            script: Script::default(),
        };
        for counter in &self.counters {
            let value = counter.value.unwrap_or_else(|| state.dice.roll(self.rules.counter_value).total);
            state.counters.push(Counter { at: counter.at, known: counter.value.is_some(), value });
        }
        // Who is to blame for a hazard may have fallen, and changes nothing that a plan weighs.
        for breach in &mut state.hazards.breaches {
            breach.by = None;
        }
        for cloud in &mut state.hazards.gas {
            cloud.by = None;
        }
        for figure in &mut state.figures {
            figure.suit_torn_by = None;
        }
        self.imagine_blips(&mut state);
        self.imagine_quarries(&mut state);
        self.imagine_rescuers(&mut state);
        self.imagine_events(&mut state);
        Snapshot { level: self.level.clone(), state }
    }

    /// Each makes a squad with the last if they share a room.
    fn imagine_blips(&self, state: &mut BattleState) {
        let level = &self.level;
        let mut last = None;
        for blip in &self.blips {
            let recruit = self.imagine_defender(blip.at, &mut state.dice);
            let room = self.deck().section_at(blip.at);
            let squad = match last {
                Some((last_room, squad)) if last_room == room => squad,
                _ => state.serials.squad(),
            };
            last = Some((room, squad));

            let id = state.serials.figure(Side::Defender);
            let mut figure = Figure::new(id, Side::Defender, squad, &recruit, &level.catalogue);
            figure.at = blip.at;
            figure.presence = Presence::Aboard;
            figure.hide_as(blip.id);
            figure.dress_if(self.is_vacuum(blip.at));
            if self.progress.round > 1 && state.dice.lot(3) == 0 {
                figure.watching = true;
                figure.ap = BLIP_AP / 2;
            }
            if self.progress.defender_activations > 0 && state.dice.lot(3) == 0 {
                figure.turn = Turn::Done;
            }
            state.figures.push(figure);
        }
    }

    /// Drawn from those of the level's list that would fit on the square.
    fn imagine_defender(&self, at: Square, dice: &mut Roller) -> Recruit {
        let level = &self.level;
        let fits = |kind| !self.occupancy.is_tunnel(at) || !level.catalogue.kind(kind).is(KindTrait::Large);
        let recruit = match dice.by_weight(&level.defenders, |line| if fits(line.kind) { line.weight } else { 0 }) {
            Some(line) => line.recruit(),
            None => Recruit::plain(level.nest_kind),
        };
        suited(level, recruit, self.is_vacuum(at))
    }

    /// A figure that must be killed and has not been seen is the blip nearest its lair or, with no blips, is yet to come.
    fn imagine_quarries(&self, state: &mut BattleState) {
        for (_, goal, _) in self.open_objectives() {
            let Goal::Kill { figure: id, at: lair } = goal else { continue };
            if state.figures.iter().any(|figure| figure.id == id) {
                continue;
            }
            let unknown =
                state.figures.iter_mut().filter(|one| one.blip && one.side != self.side && !self.is_quarry(one.id));
            match unknown.min_by_key(|blip| lair.map(|lair| lair.distance(blip.at))) {
                Some(blip) => blip.profile.id = id,
                None => self.imagine_latecomer(id, state),
            }
        }
    }

    fn imagine_latecomer(&self, id: FigureId, state: &mut BattleState) {
        let recruit = Recruit::plain(self.level.nest_kind);
        let figure = Figure::new(id, Side::Defender, state.serials.squad(), &recruit, &self.level.catalogue);
        state.figures.push(Figure { presence: Presence::Scripted, ..figure });
        state.script.events.push(Pending::new(NEVER, vec![Effect::Bring(id)]));
    }

    /// The event that an objective waits for is taken to hang on an unused console, if there is one.
    fn imagine_events(&self, state: &mut BattleState) {
        let mut consoles = self.progress.consoles.iter().filter(|console| !console.used);
        for (_, goal, _) in self.open_objectives() {
            if let Goal::Trigger { event } = goal {
                let trigger = consoles.next().map_or(NEVER, |&console| Trigger::Use(console));
                state.script.events.push(Pending { id: Some(event), ..Pending::new(trigger, Vec::new()) });
            }
        }
    }

    /// The defender knows that a rescue is coming, and takes it for the standard team.
    fn imagine_rescuers(&self, state: &mut BattleState) {
        if self.rules.victory == Victory::Rescue && self.progress.rescue.is_none() && !self.side.is_team() {
            for recruit in hire(&self.level) {
                let id = state.serials.figure(Side::Team1);
                let squad = SquadId::new("rescue#1");
                let mut rescuer = Figure::new(id, Side::Team1, squad, &recruit, &self.level.catalogue);
                rescuer.profile.rescuer = true;
                state.figures.push(rescuer);
            }
        }
    }
}
