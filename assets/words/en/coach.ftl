### The coach: hints in a battle, and its review in the report.

## Asking for a hint

coach_hint = Hint
coach_thinking = Thinking…
coach_hint_hint = Shows the order that the expert would give, knowing only what you know.
coach_hint_title = Take a hint?
coach_hint_warning = A battle with hints earns no stars.
coach_take_hint = Take the hint
coach_follow = Do it
coach_no_stars = No stars with the coach's help

## The order. Whoever is to act has a ring, and the place has brackets.

coach_activate = Activate those who are ringed.
coach_move = { $name }: move to the marked square.
coach_open = { $name }: open the marked door.
coach_close = { $name }: shut the marked door.
coach_break = { $name }: break the marked door.
coach_shoot = { $name }: shoot the marked enemy.
coach_aim = { $name }: take an aimed shot at the marked enemy.
coach_burst = { $name }: fire a burst at the marked enemy.
coach_blast = { $name }: aim the { $weapon } at the marked square.
coach_fight = { $name }: fight the marked enemy.
coach_watch = { $far ->
    [yes] { $name }: keep watch, at any range.
   *[no] { $name }: keep watch.
}
coach_keep_down = { $name }: keep down.
coach_stand = { $name }: stand up, to move.
coach_wear_suit = { $name }: put on a suit.
coach_repair_suit = { $name }: repair the torn suit.
coach_pick_up = { $name }: pick up what lies there.
coach_give = { $name }: hand it to { $other }.
coach_patch_up = { $name }: patch up { $other }.
coach_carry = { $name }: take up { $other }.
coach_put_down = { $name }: put down the load.
coach_bank = { $name }: bank the load.
coach_leave = { $name }: leave the wreck.
coach_use = { $name }: use the console.
coach_choose = Choose the marked place.
coach_weld_no_more = Weld no more doors.
coach_end = End the activation.

## Why

coach_because_way_on = It is on the way, and there are AP left to use what it opens.
coach_because_shut_out = The enemy must then spend AP to get at you, and cannot fire through it.
coach_because_best_attack = No other use of these AP is worth as much.
coach_because_watch = The AP that are left can still answer the enemy's move.
coach_because_keep_down = It makes a harder target for the enemy's reply.
coach_because_air = Without a sound suit, the air here or ahead would kill.
coach_because_fallen = The fallen are worth the AP.
coach_because_job = It brings the job nearer to done.
coach_because_done = Nobody has a better use for what is left.
coach_reason_attack = There is a better attack from there.
coach_reason_progress = It gains the most ground for the risk.
coach_reason_watch = From there it can keep watch on the enemy's way.
coach_reason_company = It keeps the right distance from its friends.
coach_reason_safety = The enemy's reply can do least harm there.
coach_reason_footing = Where it stands is unsafe, or in the way.
coach_reason_experience = In the battles that the expert has learned from, places like that did best.
coach_plan_usual = Its plan: take the good attacks, and gain ground where that is safe.
coach_plan_storm = Its plan: press forward, whatever that costs.
coach_plan_raid = Its plan: strike, and leave nobody in the open.
coach_plan_hold_back = Its plan: stay out of harm's way, and gather strength.
coach_plan_ambush = Its plan: come no nearer, and keep every AP for watch.
coach_plan_hunt = Its plan: go round, for whoever carries the flamer or the loot.
coach_plan_barrage = Its plan: spare no grenades or fuel.

## The review

coach_chart = Chance of winning, by round
coach_reviewing = The coach is going over the battle…
coach_point_dice = { $number }. Round { $round }: { $from } to { $to }, by the dice
coach_point_decision = { $number }. Round { $round }: { $from } to { $to }, by the decision
coach_toll = In that activation and the reply to it, { $own } of this side fell, and { $others } of the enemy.
coach_was_dice = { $good ->
    [yes] The dice were kind. On other dice, the same orders leave a chance of about { $mean }.
   *[no] The dice were cruel. On other dice, the same orders leave a chance of about { $mean }.
}
coach_was_decision = { $good ->
    [yes] That was earned. On other dice too, the same orders leave a chance of about { $mean }.
   *[no] That was not bad luck. On other dice too, the same orders leave a chance of about { $mean }.
}
coach_expert_better = The expert had better: its orders leave about { $experts }.
coach_expert_alike = The expert had nothing better: its orders leave about { $experts }.
coach_expert_worse = The expert would have done worse: its orders leave about { $experts }.
coach_watch_it = Watch what happened
coach_show_expert = Watch the expert
coach_play_on = Play on from here
coach_play_on_hint = Begins a new battle at this moment, with the same dice to come. It earns no stars.
coach_result_stands = This battle is part of a longer game, and its result stands.
coach_needs_one_player = Only a battle that one person played can be taken up again.
coach_what_if = What the expert would have done in round { $round }
