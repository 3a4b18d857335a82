//! The top of the report: who won and how, the stars, and how a match stands.

use bevy::prelude::*;

use super::Report;
use crate::battle::{Ending, Outcome};
use crate::content::Level;
use crate::game::battle::award::Award;
use crate::game::ui::*;
use crate::game::words::{ending, shortened, side_name, skill_name};
use crate::matches::{Match, RIVALS};
use crate::save::Star;

struct Verdict {
    words: String,
    colour: Color,
    icon: &'static str,
}

impl Report {
    pub(super) fn heading(&self, outcome: Outcome) -> El {
        let level = &self.view.level;
        let Verdict { words, colour, icon } = self.verdict(outcome);
        let how = match &self.last_words {
            Some(last_words) if outcome.ending == Ending::Scripted => shortened(last_words, 240),
            _ => self.cut_short.clone().unwrap_or_else(|| ending(level, outcome.ending)),
        };
        let summary = text(say!(result_summary, level = level.name, round = self.view.progress.round, how), 17.0);
        row()
            .gap(18.0)
            .with(picture(icon, 68.0).colour(colour))
            .with(column().grow().with(title(words, 42.0).colour(colour)).with(summary))
            .with_all(self.award.as_ref().map(stars_won))
            .with_all(self.long_match().map(|standing| score(level, standing)))
    }

    /// One of more than a single race.
    fn long_match(&self) -> Option<&Match> {
        self.standing.as_ref().filter(|standing| standing.best_of > 1)
    }

    fn verdict(&self, outcome: Outcome) -> Verdict {
        let level = &self.view.level;
        let verdict = |words, colour, icon| Verdict { words, colour, icon };
        if outcome.ending == Ending::Repelled {
            return verdict(say!(result_wall_holds), GREEN, "icons/defence");
        }
        if level.is_wall() {
            return verdict(say!(result_in_the_town), RED, "icons/skull");
        }
        if self.has_pulled_out {
            return verdict(say!(result_pulled_out), AMBER, "icons/shuttle");
        }
        let Some(side) = outcome.winner else { return verdict(say!(result_draw), INK, "icons/squad") };
        match self.people[..] {
            [player] if player == side => verdict(say!(result_victory), GREEN, "icons/trophy"),
            [_] => verdict(say!(result_defeat), RED, "icons/skull"),
            _ => {
                let winner = side_name(level, side);
                let has_won_match = self.long_match().and_then(Match::champion).is_some();
                let words = if has_won_match { say!(result_won_match, winner) } else { say!(result_won, winner) };
                verdict(words, side_colour(level.livery(side)), "icons/trophy")
            }
        }
    }
}

fn stars_won(award: &Award) -> El {
    let star = |star, label| {
        let is_lit = award.stars.contains(&star);
        let icon = picture("icons/star", 32.0).colour(if is_lit { AMBER } else { LINE });
        let label = text(label, 12.0).one_line().colour(if is_lit { INK } else { FAINT });
        column().centred().pad(6.0, 0.0).style(|node| node.min_width = px(64)).with(icon).with(label)
    };
    let stars = row().with_all([
        star(Star::Won, say!(result_star_won)),
        star(Star::HalfLived, say!(result_star_half_lived)),
        star(Star::AllLived, say!(result_star_all_lived)),
    ]);
    let terms = if award.is_kept {
        say!(result_stars_against, skill = skill_name(award.against))
    } else if award.is_coached {
        say!(coach_no_stars)
    } else {
        say!(result_stars_not_kept)
    };
    card().centred().gap(0.0).pad(10.0, 4.0).with(stars).with(text(terms, 12.0).colour(MUTED))
}

fn score(level: &Level, standing: &Match) -> El {
    let wins = RIVALS.map(|side| {
        let wins = text(standing.wins(side).to_string(), 34.0).lettered(800, 0.0).colour(side_colour(side));
        column().centred().with(wins).with(note(shortened(&side_name(level, side), 24)).one_line())
    });
    let length = heading(say!(result_best_of, races = standing.best_of));
    card().centred().gap(0.0).pad(18.0, 6.0).with(length).with(row().gap(26.0).with_all(wins))
}
