### An operation, between its missions.

## Leaving

operation_menu_hint = The operation saves itself as you go
operation_back_to_editor = Back to the editor
operation_trial_hint = A trial is not saved

## The story and the briefing

operation_to_briefing = To the briefing
operation_to_story = The story
operation_own_team = This mission has a team of its own. Your crew sits it out.
operation_suits_lent = Anyone with no spacesuit is lent one.
operation_fit_out = Fit out the crew
operation_board = Board the wreck
operation_board_as_we_are = Board as we are

## Fitting the crew out

operation_crew = The crew
operation_crew_advice = Kit is bought and sold at the same price. Points that you do not spend are kept for the next mission.
operation_points_left = { $points ->
        [one] 1 point to spend
       *[other] { $points } points to spend
    }
operation_points_over = { $points ->
        [one] 1 point over
       *[other] { $points } points over
    }
operation_spend = Spend them for me
operation_spend_hint = Hires for the empty places, and buys grenades
operation_no_points = No points are left
operation_undo_all = Undo all changes
operation_nothing_changed = Nothing has changed
operation_done = Done

## Why a party may not go, or may not be changed so. Each follows a colon.

operation_not_allowed = Not allowed: { $why }
operation_refusal_overspent = it costs { $points } more than you have
operation_refusal_nobody_going = somebody must go
operation_refusal_second_leader = it has a leader already
operation_refusal_unarmed = everyone must be armed
operation_refusal_too_many_figures = { $most ->
        [one] it may have 1 figure
       *[other] it may have { $most } figures
    }
operation_refusal_not_in_catalogue = this level has no such kind, weapon or armour
operation_refusal_veteran_changed = those who have been aboard stay, and change only their kit

## Beside the name of a mission, or of the operation

operation_won = won
operation_lost = lost

## After a mission

operation_fell = Fell
operation_fit = Fit
operation_nobody = Nobody
operation_supplies = { $points ->
        [one] 1 point of supplies has come in.
       *[other] { $points } points of supplies have come in.
    }
operation_carry_on = Carry on

## What has become of one of the crew

operation_left_behind = Left aboard
operation_dead = Dead
operation_died_in = Died in { $mission }
operation_wounded = { $missions ->
        [one] Wounded, and misses 1 mission
       *[other] Wounded, and misses { $missions } missions
    }
operation_shaken = Fell, and is only shaken
operation_first_to_mend = Wounded, and the first to mend
operation_alive = Alive at the end

## The end, where the operation's file tells none

operation_usual_victory = The job is done.
operation_usual_defeat = The job was more than this crew could do.
operation_to_list = Operations
