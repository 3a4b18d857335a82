//! The AI in its seats: its secrets, its seeds, and playing the same wherever it runs.

use super::*;

#[test]
fn a_careful_player_wins_every_lesson_of_the_tutorial_and_its_creatures_come_on() {
    let lessons: Vec<_> = Library::Levels.shipped().iter().filter(|file| file.is_tutorial()).collect();
    assert!(!lessons.is_empty());
    for (file, seed) in lessons.into_iter().flat_map(|file| (0..5).map(move |seed| (file, seed))) {
        let level = crate::workshop::load(file, &[]).unwrap().level;
        let has_creatures = level.figures.iter().any(|figure| figure.recruit.kind.as_str() == "cockroach");
        let play = |team| {
            let seats = level.sides().map(|side| (side, if side.is_team() { team } else { Player::Rush })).collect();
            Session::start(Setup::new(level.clone(), seed), seats)
        };
        let mut careful = play(Player::Normal);
        careful.play_on();
        assert_eq!(careful.battle().outcome().unwrap().winner, Some(Side::Team1), "{}, seed {seed}", file.id);

        let mut idle = play(Player::Human);
        let squad = idle.battle().view(Side::Team1).ready_squads(Side::Team1)[0];
        idle.apply(Side::Team1, Order::activate_squad(squad)).unwrap();
        idle.apply(Side::Team1, Order::End).unwrap();
        idle.play_on();
        let has_moved = idle.history().any(|logged| matches!(logged.public(), Some(Event::Moved { .. })));
        assert_eq!(has_moved, has_creatures, "{}", file.id);
    }
}

/// The other sides think first, on the same thread, so that any secret that they leave in the AI's caches would show.
#[test]
fn secrets_change_no_ai_order() {
    let mut told_apart = 0;
    for (moment, player) in sample(30).zip(MACHINES.into_iter().cycle()) {
        let order_of = |battle: &Battle| {
            let seats = battle.level().sides().map(|side| (side, player)).collect();
            AiRequest::of(battle, &seats, 1, OrdersSoFar::default()).unwrap().decide()
        };
        let think = |position: &Snapshot| {
            let battle = Battle::restore(position);
            let think_as = |side| {
                let mut view = View::clone(&battle.view(side));
                view.prompt = Some(Prompt::Activate);
                Mind::Skilled(Skill::Hard).decide(&view, &OrdersSoFar::default(), 1)
            };
            let others: Vec<_> = battle.level().sides().filter(|&side| side != moment.side).map(think_as).collect();
            (order_of(&battle), others)
        };
        let [real, other] = [&moment.before, &with_other_secrets(&moment.before, moment.side)].map(think);
        assert_eq!(real.0, other.0, "{}", moment.name);
        told_apart += usize::from(real.1 != other.1);
    }
    assert!(told_apart > 20, "the secrets changed only {told_apart} choices of those who know them");
}

#[test]
fn any_change_to_the_seed_of_the_dice_or_the_count_scrambles_the_ais_seed() {
    for bit in 0..SEED_BITS {
        let changes = [ai_seed(7 ^ (1 << bit), 3), ai_seed(7, 3 ^ (1 << bit))].map(|other| other ^ ai_seed(7, 3));
        assert!(changes.iter().all(|changed| (16..=48).contains(&changed.count_ones())), "bit {bit}");
    }
}

/// Every recorded battle of an AI's hangs on this.
#[test]
fn the_ais_seed_is_the_one_that_it_has_always_been() {
    assert_eq!(ai_seed(7, 3), 278_560_235_514_357_524);
}

#[test]
fn a_simulation_plays_the_battle_that_a_session_does_and_no_order_is_refused() {
    for ((name, setup), player) in setups(2).zip(MACHINES.into_iter().cycle()) {
        let mut session = seat_all(setup.clone(), player);
        session.play_on();
        let game = play_out(&setup, session.seats());
        assert_eq!((game.outcome, game.orders), (session.battle().outcome(), session.save().orders.len()), "{name}");
        assert_eq!((game.refused_orders, session.refused_orders()), (0, 0), "{name}");
    }
}

#[test]
fn a_stance_ends_with_its_activation_in_a_session_as_in_a_simulation() {
    let mut has_taken_a_stance = false;
    for id in ["first-contact", "dead-reckoning", "night-shift", "the-tenants", "finders-keepers"] {
        let file = Library::Levels.shipped().iter().find(|file| file.id == id).unwrap();
        let setup = Setup::new(crate::workshop::load(file, &[]).unwrap().level, 7);
        let mut session = seat_all(setup.clone(), Player::Hard);
        session.play_on();
        has_taken_a_stance |= session.save().orders.iter().any(|given| given.stance != Stance::Usual);
        assert_eq!(play_out(&setup, session.seats()).orders, session.save().orders.len(), "{id}");
    }
    assert!(has_taken_a_stance);
}

#[test]
fn a_refused_order_of_an_ai_is_counted_and_play_goes_on() {
    let (_, setup) = setups(0).next().unwrap();
    let mut session = seat_all(setup.clone(), Player::Normal);
    let wrong = Order::Choose { option: 99 };
    let game =
        crate::play::simulation::play_by(&setup, session.seats(), |_| ReasonedOrder::plain("wrongly", wrong.clone()));
    assert!(game.outcome.is_some() && game.refused_orders == game.orders);
    session.answer(session.battle().to_act().unwrap(), &ReasonedOrder::plain("wrongly", wrong));
    assert_eq!((session.refused_orders(), session.save().orders.len()), (1, 1));
}

#[test]
fn secrets_and_future_dice_change_no_plan_of_the_expert() {
    let plan_at = |position: &Snapshot| {
        let battle = Battle::restore(position);
        let seats = battle.level().sides().map(|side| (side, Player::Expert)).collect();
        AiRequest::of(&battle, &seats, 1, OrdersSoFar::default()).unwrap().decide()
    };
    let has_secrets = |view: &View| !view.blips.is_empty() || (!view.side.is_team() && !view.counters.is_empty());
    let choices = sample(1).filter(|moment| moment.view.prompt == Some(Prompt::Activate) && has_secrets(&moment.view));
    let mut searched = 0;
    for moment in choices.step_by(25).take(12) {
        let [real, other] = [&moment.before, &with_other_secrets(&moment.before, moment.side)].map(plan_at);
        // A decision holds the chance that each plan came to, so any leak would show.
        assert_eq!(real, other, "{}", moment.name);
        searched += usize::from(real.thought.options.len() > 2);
    }
    assert!(searched >= 6, "only {searched} positions were searched");
}

#[test]
fn the_experts_stance_is_saved_with_its_activation_and_governs_it_after_a_reload() {
    let (_, setup) = setups(0).find(|(name, _)| name.contains("infested")).unwrap();
    let mut session = seat_all(setup, Player::Hard);
    let mut differences = 0;
    while let Some(request) = session.ai_request() {
        let side = request.side;
        let decision = request.decide();
        if !matches!(decision.order, Order::Activate { .. }) {
            session.answer(side, &decision);
            continue;
        }
        session.answer(side, &ReasonedOrder { stance: Stance::Storm, ..decision });
        let text = serde_json::to_string(session.save()).unwrap();
        let next = |session: &Session| session.ai_request().map(AiRequest::decide);
        let reloaded = |text: &str| next(&Session::resume(serde_json::from_str(text).unwrap()));
        assert_eq!(reloaded(&text), next(&session));
        differences += usize::from(reloaded(&text.replace("\"storm\"", "\"usual\"")) != next(&session));
    }
    assert!(differences > 0);
}

/// As a browser's worker gets it, and gives it back.
fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

#[test]
fn a_battle_whose_turns_go_to_a_worker_is_the_one_that_is_played_in_place() {
    let level = crate::workshop::load(&LevelFile::find("first-contact").unwrap(), &[]).unwrap().level;
    let start = || {
        Session::start(
            Setup::new(level.clone(), 5),
            [(Side::Team1, Player::Hard), (Side::Defender, Player::Random)].into(),
        )
    };
    let mut here = start();
    let mut away = start();
    here.play_on();
    let stale = away.ai_turn(false).play();
    for turn in 0.. {
        if away.battle().outcome().is_some() {
            break;
        }
        let is_watched = turn % 3 == 0;
        let orders = through_json(&through_json(&away.ai_turn(is_watched)).play());
        assert_eq!(away.take_orders(orders).is_some(), is_watched);
    }
    away.take_orders(stale);
    assert!(here.save() == away.save() && away.refused_orders() == 0);
}
