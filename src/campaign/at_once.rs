//! For factions that play apart: the choices that all make in secret are made at the same time.

use super::{AgendaItem, Campaign, CampaignDecision, CampaignRefusal, FactionId, Matter, Speech};

/// Whether nothing in it hangs on what the others have answered.
fn is_asked_at_once(matter: &Matter) -> bool {
    match matter {
        Matter::Mark
        | Matter::Dilemma(_)
        | Matter::Muster
        | Matter::HandIn
        | Matter::Vote
        | Matter::Judge { .. }
        | Matter::Post => true,
        Matter::Bargain(_) | Matter::Consider(_) | Matter::Reprieve(_) | Matter::Crown { .. } | Matter::Propose => {
            false
        }
    }
}

struct OpenQuestion<'a> {
    /// On the agenda.
    place: usize,
    faction: FactionId,
    matter: &'a Matter,
}

impl Campaign {
    /// The questions at the head of the agenda that are all on one matter, with any offers among them.
    fn open_questions(&self) -> Vec<OpenQuestion<'_>> {
        let mut open = Vec::new();
        let mut common = None;
        for (place, item) in self.agenda.iter().enumerate() {
            let &AgendaItem::Ask(faction, ref matter) = item else { break };
            let is_an_offer = matches!(matter, Matter::Consider(_));
            let is_alike = is_asked_at_once(matter) && *common.get_or_insert(matter) == matter;
            if is_an_offer || is_alike || place == 0 {
                open.push(OpenQuestion { place, faction, matter });
            }
            if !is_an_offer && !is_alike {
                break;
            }
        }
        open.retain(|question| !self.is_passed_over(question.faction, question.matter));
        open
    }

    /// An offer is answered before anything else, and its maker waits for that.
    fn open_question(&self, faction: FactionId) -> Option<OpenQuestion<'_>> {
        let open = self.open_questions();
        let awaits_an_answer =
            open.iter().any(|one| matches!(one.matter, Matter::Consider(deal) if deal.by == faction));
        let is_an_offer = |one: &OpenQuestion| matches!(one.matter, Matter::Consider(_));
        let own = open.into_iter().filter(|one| one.faction == faction && (is_an_offer(one) || !awaits_an_answer));
        own.min_by_key(|one| !is_an_offer(one))
    }

    /// What a faction may decide now, without waiting for its turn.
    pub fn question_for(&self, faction: FactionId) -> Option<&Matter> {
        Some(self.open_question(faction)?.matter)
    }

    /// As `decide`, for the matter that `question_for` gives.
    pub fn decide_at_once(
        &mut self,
        faction: FactionId,
        decision: CampaignDecision,
        why: Option<Speech>,
    ) -> Result<(), CampaignRefusal> {
        let OpenQuestion { place, matter, .. } = self.open_question(faction).ok_or(CampaignRefusal::NotAsked)?;
        self.town.check(faction, matter, &decision)?;
        self.agenda.make_contiguous()[..=place].rotate_right(1);
        self.decide(faction, decision, why)
    }
}
