### The battle's log. $name, $target and the like are a figure's own name, or such as "the cockroach". A heading or a
### result is given its capital letter by the game. $total is a roll, such as "7" or "6 + 1 = 7".

## The panel

log_title = Log
log_title_scrolled_back = Log · earlier
log_dice = Dice
log_dice_hint = Unfold every entry. A click unfolds one.
log_repeated = { $result } ×{ $times }
# Stands for the name of a figure that has not been seen.
log_a_blip = a blip

## Rounds and activations

log_round = Round { $round }
log_side_first = { $side } first
log_nobody_first = Nobody first
log_leader_bonus = leader +1
log_rerolled = re-rolled
log_on_watch = On watch
log_keeps_down = { $name } keeps down
log_stands_up = { $name } stands up
log_calls_reserve = { $side } call on a reserve
log_reserve_roll = { $arrives ->
        [yes] it arrives
       *[no] not yet: needs 4+
    }
log_contact = Contact!

## Loot and objectives. $weapon comes with its article.

log_picks_up_counter = { $name } picks up a counter worth { $value }
log_picks_up_weapon = { $name } picks up { $weapon }
log_picks_up_prize = { $name } picks up { $prize }
log_hands_counter = { $name } hands { $target } a counter
log_hands_weapon = { $name } hands { $target } { $weapon }
log_banks = { $counters ->
        [one] { $name } banks 1 counter for { $points }
       *[other] { $name } banks { $counters } counters for { $points }
    }
log_gets_into_town = { $name } gets into town
log_heads_home = { $name } heads home
log_leaves_wreck = { $name } leaves the wreck
log_rescue = Rescue has come: get { $needed } out by its entry
log_objective_done = Done: { $goal }
log_objective_failed = Failed: { $goal }
log_objective_new = New: { $goal }
log_prize_dropped = Dropped: { $prize }
log_message = Message

## Attacks. $weapon comes with its article.

log_fires = { $name } fires at { $target }
log_fires_from_watch = { $name } fires from watch at { $target }
log_hit_roll = { $hit ->
        [yes] hit, needed { $needed }
       *[no] miss, needed { $needed }
    }
# Two shots or more in a row. $name may be several. $tolls is one or more of the next three, and $victims is such as "2 drones".
log_volley = { $name }, { $shots } shots: { $tolls }
log_volley_killed = { $victims } killed
log_volley_down = { $victims } down
log_volley_wounded = { $victims } wounded
log_volley_harmless = { $name }, { $shots } shots: no harm done
log_volley_roll = { $hit ->
        [yes] { $name } hits { $target }, needed { $needed }
       *[no] { $name } misses { $target }, needed { $needed }
    }
log_fights = { $name } fights { $target }
log_melee_roll = { $wins ->
        [yes] { $total } for { $name }: wins
       *[no] { $total } for { $name }
    }
log_throws = { $name } lets fly { $weapon }
# $direction runs clockwise from north.
log_scatters = { $direction ->
       *[1] scatters { $distance } north
        [2] scatters { $distance } north-east
        [3] scatters { $distance } east
        [4] scatters { $distance } south-east
        [5] scatters { $distance } south
        [6] scatters { $distance } south-west
        [7] scatters { $distance } west
        [8] scatters { $distance } north-west
    }
log_flames = { $name } fires { $weapon }
log_dud = it fails in the vacuum
log_bursts = { $name } bursts
log_brood = A brood spills out
log_brood_roll = { $placed ->
        [one] 1 crawls out
       *[other] { $placed } crawl out
    }

## What attacks do. In a wound roll, a creature's $name has no article.

log_mends = { $name } mends
log_slowed = { $name } will be { $ap } AP short
log_breathes_gas = { $name } breathes gas
log_caught_in_blast = { $name } is caught in a blast
log_wound_roll_unharmed = { $total } against { $toughness }: { $name } unharmed
log_wound_roll_saved = { $total } against { $toughness }: { $name } saved by armour
log_wound_roll_wounded = { $total } against { $toughness }: { $name } wounded
log_wound_roll_killed = { $total } against { $toughness }: { $name } killed
log_wound_roll_killed_outright = { $total } against { $toughness }: { $name } killed outright
log_nerve_roll = { $passed ->
        [yes] nerve, { $total } against 4: { $name } holds
       *[no] nerve, { $total } against 4: { $name } panics
    }
log_breathing_gear_roll = { $holds ->
        [yes] the breathing gear holds
       *[no] the breathing gear fails
    }
log_dies_in_vacuum = { $name } dies in the vacuum
log_cut_down = { $name } is cut down while running
log_nest_roll = { $destroyed ->
        [yes] { $total } against { $toughness }: nest destroyed
       *[no] { $total } against { $toughness }: nest survives
    }
log_hull_roll = { $breached ->
        [yes] { $total } against { $toughness }: hull breached
       *[no] { $total } against { $toughness }: hull holds
    }

## Doors, consoles, nests and air

log_breaks_door = { $name } breaks a door down
log_closes_door = { $name } closes a door
log_opens_door = { $name } opens a door
log_door_welded = A door is welded
log_door_locks = A door locks
log_doors_seal = The doors seal
log_door_closes = A door closes
log_door_opens = A door opens
log_batters_door = { $name } batters a door
log_door_roll = { $success ->
        [yes] { $total } against { $toughness }: it buckles
       *[no] { $total } against { $toughness }: it holds
    }
log_uses = { $name } uses: { $console }
log_uses_unknown_console = { $name } uses: console
log_takes_tech_test = { $name } takes a tech test
log_tech_roll = { $passed ->
        [yes] { $total } against { $difficulty }: passed
       *[no] { $total } against { $difficulty }: failed
    }
log_countdown = { $rounds ->
        [one] { $countdown }: 1 round
       *[other] { $countdown }: { $rounds } rounds
    }
log_countdown_stopped = { $countdown }: stopped
log_countdown_over = { $countdown }: now
log_only_nest_hatches = The nest hatches
log_nest_hatches = A nest hatches
log_hatch_roll = { $placed ->
        [one] 1 hatchling crawls out
       *[other] { $placed } hatchlings crawl out
    }
log_nest_grows = A nest grows
log_breach = Hull breach!
log_breach_spreads = The breach spreads
log_breach_rounds = doors seal after round { $sealed }; no air after round { $airless }
log_thrown_back = { $name } is thrown back
log_pushed_from_doorway = { $name } is pushed from the doorway
log_suit_torn = one short: the spacesuit is torn
log_suit_sealed = { $name } is sealed in a spacesuit

## Fate. $left is how many Fate Points are left.

log_burns_fate = { $points ->
        [one] { $name } burns 1 Fate Point
       *[other] { $name } burns { $points } Fate Points
    }
log_passes_hit = { $name } passes the hit to { $friend }; { $left } left
log_passes_wound = { $name } passes the wound to { $friend }; { $left } left
log_cheats_death = { $name } stays up on 1 wound; { $left } left
log_rolls_again = { $name } rolls again; { $left } left
log_passed_wound = { $lives ->
        [yes] { $name } is wounded
       *[no] { $name } is killed
    }

## What whole sides do

log_opened_fire = { $side } open fire on { $victim }!
log_gathered = { $side } gather { $points } more
log_withdrew = { $side } withdrew
log_conceded = { $side } conceded
log_wave = A wave of { $size }, with { $due } to come

## What came of an entry

log_result_shot = { $hit ->
        [yes] { $name } hits { $target }
       *[no] { $name } misses { $target }
    }
log_result_past_guard = { $name } gets past { $target }'s guard
log_result_strikes_back = { $target } strikes back at { $name }
log_result_holds_off = { $target } holds off { $name }
log_result_fails_to_hurt = { $name } fails to hurt { $target }
log_result_unharmed = { $target } is unharmed
log_result_wounds = { $name } wounds { $target }
log_result_wounded = { $target } is wounded
log_result_strikes_down = { $name } strikes down { $target }
log_result_struck_down = { $target } is struck down
log_result_kills = { $name } kills { $target }
log_result_dies = { $target } dies
log_result_panics = { $name } panics
log_result_suit_torn = { $name }'s suit is torn
log_result_burns_nest = { $destroyed ->
        [yes] { $name } burns the nest
       *[no] { $name } fails to burn the nest
    }
log_result_nest = { $destroyed ->
        [yes] The nest burns
       *[no] The nest survives
    }
log_result_nothing_hatches = Nothing hatches
log_result_hatched = { $placed ->
        [one] 1 more hatches
       *[other] { $placed } more hatch
    }
log_result_tech_test = { $passed ->
        [yes] { $name } passes a tech test
       *[no] { $name } fails a tech test
    }
log_result_door_holds = A door holds against { $name }
log_result_door_buckles = A door buckles under { $name }
log_result_throw_wide = { $name }'s throw goes wide
log_result_reserve = { $arrives ->
        [yes] A reserve arrives
       *[no] A reserve is delayed
    }

## The fallen, the alarm and endings

log_wound_roll_down = { $total } against { $toughness }: { $name } is down
log_patches_up = { $name } patches up { $target }
log_carries = { $name } lifts { $target }
log_drags = { $name } drags { $target } away
log_put_down = { $name } lies on the deck
log_nested = The nest takes hold of { $name }, until the end of round { $round }
log_brought_out = { $name } is safe in the shuttle
log_dies_lying = { $name } dies
log_alarm = { $count ->
        [0] The alarm sounds, and nothing comes
        [one] The alarm brings 1 more
       *[other] The alarm brings { $count } more
    }
log_alarm_marked = Something is about to come through
log_routed = The defence breaks
log_clear_run = Nothing can stop { $names } getting home
