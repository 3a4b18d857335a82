### The panels round a battle's board. $key is the label of a key.

## Nouns for other messages. $id is the kind's or the weapon's in assets/catalogue.toml, or "other" for a designer's own.

hud_the_kind = { $id ->
       *[other] the { $name }
    }
hud_the_weapon = { $id ->
       *[other] the { $name }
    }
hud_a_weapon = { $id ->
        [autocannon] an { $name }
        [smg] an { $name }
       *[other] a { $name }
    }
# On a button of the action bar. $first_word is that of the weapon's name.
hud_weapon_label = { $id ->
        [gas_grenade] Gas
       *[other] { $first_word }
    }
hud_ap = { $ap } AP

## The top bar

hud_set_up = Set-up
hud_round = Round { $round } of { $rounds }
hud_no_air = No air: a torn suit must be repaired by the end of the next round
hud_alien_air = Alien air: a near miss can wreck breathing gear
hud_races_won = Races won, in the best of { $best_of }
hud_score_kills = { $side }: kills
hud_score_points = { $side }: { $banked } scored, and { $carried } more being carried
hud_menu = Menu (Esc)
hud_turns = Who acts now, and who is still to act this round
hud_turns_uncertain = Who acts now, and who is known to be left. Blips may have more activations
hud_team1_short = Circle
hud_team2_short = Triangle
hud_team3_short = Square
hud_team4_short = Diamond

## The roster

hud_squad = { $squad } squad
hud_rescue_squad = { $squad } rescue
hud_squad_has_acted = has acted
hud_squad_activate = activate
hud_squad_size = { $count ->
    [one] { $count } figure
   *[other] { $count } figures
}
hud_squad_waiting = waiting
hud_reserves = { $count } yet to arrive
hud_fallen = Dead
hud_show_danger = Show danger
hud_hide_danger = Hide danger
hud_danger_hint = Marks every square that an enemy or blip could strike next, the larger the worse, and gives each salvager's chance to fall
hud_marker_hint = Off screen this way. Click to look.

## A figure's state, beside its name

hud_state_suit_torn = suit torn
hud_state_watch_spent = watch spent
hud_state_watch = watch ×{ $shots }
hud_state_fists = melee watch
hud_state_panicked = panicked
hud_state_slowed = −{ $ap } AP
hud_state_down = keeping down
hud_state_unseen = unseen
hud_state_empty = { $weapon } empty

## Over the board

hud_zoom_in = Zoom in
hud_zoom_out = Zoom out
hud_zoom_whole = The whole ship, and back
hud_no_target = No target is in sight
hud_lesson_step = Step { $number } of { $steps }
hud_radio_quiet = The radio is quiet

## Objectives. $goal is such as "Hold the marked room for 3 rounds".

hud_countdown = { $rounds ->
        [one] { $countdown }: 1 round
       *[other] { $countdown }: { $rounds } rounds
    }
hud_countdown_ending = { $countdown }: after this round
hud_goal_progress = { $goal }: { $done } / { $needed }
hud_goal_last = { $goal }, once the rest is done
hud_goal_carried = { $goal }: { $carrier } has it, to bank at an entry

## What to do next. $whose is a side's name, or "Your turn".

hud_your_turn = Your turn
hud_activate_squad = { $whose }: click a figure, or press { $key }, to activate a squad
hud_activate_room = { $whose }: click a figure to activate its room, or a pack on the left
hud_activations_left = { $left ->
        [one] { $whose }: click a figure to activate its room, or a pack on the left. 1 activation left
       *[other] { $whose }: click a figure to activate its room, or a pack on the left. { $left } activations left
    }
hud_march_all = March ({ $key })
hud_march_all_hint = Squad after squad heads where you click, until contact
# The button hud_hold follows it.
hud_nothing_in_sight = Nothing in sight. Take up positions, or
hud_hold = Hold until contact (F6)
hud_hold_hint = Everyone stays put and on watch, round after round, until something happens
# $weapon comes with its article.
hud_click_to_aim = Click a square to aim { $weapon }. Esc cancels
hud_click_to_fight = Click an enemy to close in and fight. Esc cancels
hud_click_to_march = Click where the squad should head, then { $key }. Esc ends the march
hud_click_to_give_counter = Click a neighbour to hand over a counter. Esc cancels
# $weapon comes with its article.
hud_click_to_give_weapon = Click a neighbour to hand over { $weapon }. Esc cancels
hud_click_to_act = Click a square to move, a door to open it, an enemy to attack
hud_all_have_acted = Everyone has acted. End the activation with { $key }

## Warnings of vacuum. $count is how many $names there are.

hud_airless_this_round = { $count ->
       *[other] { $names } will die in the vacuum after this round. Get out, or into a working suit
    }
hud_airless_next_round = { $count ->
       *[other] { $names } will have no air after the next round. Get out now, or into a working suit
    }

## Set-up

hud_click_to_weld = { $welds ->
        [one] Click a door to weld it shut: 1 weld left
       *[other] Click a door to weld it shut: { $welds } welds left
    }
hud_click_for_nest = Click a marked square for nest { $number } of { $nests }
# $squad is such as "2 cockroaches, 1 feeder".
hud_click_for_squad = Click a room for { $squad }
hud_click_for_stand = Click the room in which to make your stand
hud_choose_for_me = Choose for me
hud_choose_for_me_by_key = Choose for me ({ $key })
hud_weld_no_more = Weld no more ({ $key })

## The action bar

hud_shoot = Shoot
hud_shoot_hint = One shot: { $damage } to wound. Short range { $short }, long range { $long }.
hud_shoot_hint_unarmed = One shot.
hud_aim = Aim
hud_aim_hint = One shot at +2 to hit.
hud_burst = Burst
hud_burst_hint = One roll to hit, and then { $shots } wound rolls, shared among the target and the enemies that touch it.
hud_burst_hint_unarmed = One roll to hit, and then several wound rolls.
hud_area_uses = { $weapon }×{ $uses }
hud_area_hint = { $weapon }: { $damage } on everyone it catches, friend or foe. Range { $range }.
hud_area_hint_nest = Can destroy a nest.
hud_area_hint_uses = { $uses } left.
hud_fight = Fight
hud_fight_hint = Melee: the higher roll, yours or theirs, may wound.
hud_watch = Watch
hud_watch_hint = Bank the AP that are left, and fire at enemies that act within short range: 2 AP a shot, at −2 to hit anything but a creature.
hud_watch_hint_unarmed = Bank the AP that are left, and fight enemies that step adjacent.
hud_far_watch = Far watch
hud_far_watch_hint = As watch, but fire at any range.
hud_stand = Stand
hud_keep_down = Keep down
hud_stance_hint = Keeping down, a figure is harder to hit and friends can fire over it, but each step costs 2 AP.
hud_march = March
hud_march_hint = Move the whole squad towards a square, opening doors on the way, until contact. It spreads out to fire, and near the enemy keeps a shot for watch.
hud_undo_hint = Take back an order that rolled no die and revealed nothing.
hud_nothing_to_undo = Nothing to undo
hud_end = End activation
hud_end_hint = AP that are not banked on watch are lost.
hud_end_hint_watch = Figures with AP to spare go on watch, unless that would draw fire.

## The action bar, while it is not the player's move

hud_holding = Holding until contact. Click the board to stop
hud_hive_thinking = The hive is thinking…
hud_side_thinking = { $side }: thinking…
hud_side_to_move = { $side } to move…
hud_skip = Skip
hud_skip_keys = { $key }, or hold Shift

## Actions that only some squares offer

hud_use = Use: { $console }
hud_open_door = Open door
hud_close_door = Close door
hud_break_door = Break door
hud_pick_up_prize = Pick up { $prize }
hud_pick_up_counter = Pick up counter
hud_pick_up_weapon = Pick up { $weapon }
hud_repair_suit = Repair { $name }'s suit
hud_put_on_suit = Put on suit
hud_bank_prize = Bank it
hud_bank_counters = Bank counters
hud_go_home = Go home
hud_board_shuttle = Board the shuttle
hud_leave_wreck = Leave the wreck
hud_give = Give
hud_give_hint = Press again for the next thing that the figure carries.
# $roll is such as "Tech test, 4 or more".
hud_roll_hint = { $roll }: { $chance }

## An offer of Fate

hud_peril_missed_shot = { $name } has missed the shot
hud_peril_missed_throw = { $name } has missed the throw
hud_peril_lost_fight = { $name } has lost the round of melee
hud_peril_failed_to_wound = { $name } has failed to wound
hud_peril_failed_to_burn = { $name } has failed to destroy the nest
hud_peril_panic = { $name } is about to panic
hud_peril_failed_tech_test = { $name } has failed the tech test
hud_peril_failed_to_break = { $name } has failed to break the door
hud_peril_choking = { $name } is about to choke
hud_peril_failed_to_arrive = { $name } has failed to arrive
hud_peril_hit = { $name } is hit, and the wound roll comes next
hud_peril_falling = { $name } is about to fall
hud_peril_wounded = { $name } is wounded
hud_peril_instant_death = { $name } is about to be killed outright
hud_fate_left = { $points ->
        [one] 1 Fate Point left
       *[other] { $points } Fate Points left
    }
hud_fate_and_wounds_left = { $points ->
        [one] { $wounds ->
            [one] 1 Fate Point and 1 wound left
           *[other] 1 Fate Point and { $wounds } wounds left
        }
       *[other] { $wounds ->
            [one] { $points } Fate Points and 1 wound left
           *[other] { $points } Fate Points and { $wounds } wounds left
        }
    }
hud_fate_reroll = Roll again
hud_fate_pass_hit = { $wounds ->
        [one] Pass the hit to { $name }, who has 1 wound
       *[other] Pass the hit to { $name }, who has { $wounds } wounds
    }
hud_fate_pass_wound = { $wounds ->
        [one] Pass the wound to { $name }, who has 1 wound
       *[other] Pass the wound to { $name }, who has { $wounds } wounds
    }
hud_fate_pass_blow = Pass the blow to { $name }
hud_fate_cheat_death = Stay up on 1 wound, once a battle
hud_fate_accept = Burn nothing
hud_fate_enter_key = Enter
hud_fate_to_die = { $chance } to fall
hud_fate_hurt_or_die = { $hurt } hurt, { $die } to fall
hud_fate_to_succeed = { $chance } to succeed
hud_fate_dies = { $name } falls
hud_fate_is_wounded = { $name } is wounded
hud_fate_keep_two = With 2 points kept, a wound can still be passed to a friend close by.
hud_fate_setting = Offer Fate

## A replay

hud_replay_again = Watch again
hud_replay_play = Play
hud_replay_pause = Pause
hud_replay_play_hint = Space
hud_replay_step = Step
hud_replay_step_hint = One event (full stop)
hud_replay_back = ← Round
hud_replay_back_hint = Page Up
hud_replay_forward = Round →
hud_replay_forward_hint = Page Down
hud_replay_speed = Speed
hud_replay_view_of = View of
hud_replay_secret = The other side keeps its secrets until this battle is over
hud_replay_report = Report
hud_replay_not_over = This battle is not over
hud_replay_leave = Leave
hud_replay_death = { $name } falls

## The AI's thoughts, on F3

hud_thoughts = What the AI thought (F3)
# $purpose is a developer's diagnostic, in English.
hud_thoughts_purpose = { $who }: { $purpose }
hud_thoughts_attack = Attack
hud_thoughts_progress = Progress
hud_thoughts_watch = Watch
hud_thoughts_company = Company
hud_thoughts_reply = Enemy reply
hud_thoughts_watch_risk = Watched lanes
hud_thoughts_footing = Footing
hud_thoughts_learned = Experience
hud_thoughts_total = In all, at { $square }
hud_thoughts_waiting = The AI waits for you. What is shown here may give its blips away.
hud_thoughts_next = Its next order (F4)

## The fallen

hud_patch_up = Patch up { $name }
hud_carry = Carry { $name }
hud_drag = Drag { $name }
hud_put_down = Put { $name } down
hud_bring_out = Put { $name } in the shuttle
hud_intent_approach_fallen = Go towards { $name }
hud_card_lying = { $name } lies here, and can be patched up or carried.
hud_card_lying_spent = { $name } lies here. Patched up once already, and can only be carried.
hud_card_nested = The nest eats { $name } at the end of round { $round }.
hud_card_patch_up = Back up with 1 wound, to act from next round. It works once.
hud_state_carrying = Carrying { $name }
hud_state_patched = Patched up, and cannot be again
hud_label_patched_up = Back up
hud_label_lifts = Lifted
hud_label_brought_out = Safe
hud_banner_dragged = { $name } is being dragged away
hud_banner_nested = The nest has { $name }
hud_banner_dies = { $name } is dead
hud_moment_killed = { $name } is killed
# $cause is such as "Shot by a robot".
hud_moment_can_be_saved = { $cause }, and still breathing
hud_plight_lying = Down: { $names }
hud_plight_carried = { $name } is being carried
hud_plight_dragged = { $name } is being dragged to a nest
hud_plight_nested = { $name }: eaten at the end of round { $round }

## The alarm, and endings

hud_alarm = { $rounds ->
        [1] Alarm: more come next round, at the mark
       *[other] Alarm: more come in { $rounds } rounds
    }
hud_alarm_hint = About { $points } points of defenders. They come every other round, and each time there are more.
hud_card_alarm = About { $points } points of defenders come in here at the start of round { $round }.
hud_banner_alarm = The alarm sounds
hud_banner_routed = The defence breaks
hud_banner_clear_run = A clear run home

## Orders for a whole squad

hud_pull_out = Pull out
hud_pull_out_hint = The squad heads for its way out, round after round, banks what it carries and leaves. It stops for new orders when an enemy is in sight.
hud_head_home = Head home
hud_head_home_hint = Those of the squad with something to bank head for the entry, round after round, and bank it. They stop for new orders when an enemy is in sight.
hud_line_up = Change places
hud_line_up_hint = Choose who stands where, before the team's first move
hud_line_up_done = Done
hud_click_first_to_swap = Click a salvager, and then the one to change places with
hud_click_second_to_swap = Click whom { $name } should change places with
hud_intent_step_up = Move, and attack { $name }
hud_intent_swap = Change places with { $name }
hud_card_cover = { $covered ->
        [0] No cover from the guns in sight
       *[other] In cover from { $covered } of the { $guns } in sight
    }
