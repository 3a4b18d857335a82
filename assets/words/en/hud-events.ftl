### What is said over the board as a battle's events are shown.

## Banners

hud_banner_round = Round { $round }
hud_banner_first = Round { $round }: { $side } rolled first
hud_banner_rescue = Rescue has come
hud_banner_breach_spreads = The breach spreads
hud_banner_objective_met = Objective met
hud_banner_new_objective = New objective
hud_banner_countdown = { $rounds ->
        [one] { $countdown }: 1 round
       *[other] { $countdown }: { $rounds } rounds
    }
hud_banner_betrayal = Betrayal
hud_banner_wave = { $size } over the wall

## Banners that stop the battle, and their second lines

hud_moment_falls = { $name } falls
# $cause is such as "Shot by a robot". $spared passed the blow on.
hud_moment_in_place_of = { $cause }, in { $spared }'s place
hud_moment_patched = { $name } is back up
hud_moment_brought_out = { $name } is safe
hud_moment_saved_by = Thanks to { $rescuer }
hud_moment_breach = Hull breach
hud_moment_breach_detail = The room seals at the end of this round, and has no air after the next
hud_moment_nest = The nest burns
hud_moment_last_nest = It was the last
hud_moment_nests_left = { $nests ->
        [one] 1 nest left
       *[other] { $nests } nests left
    }

## What a new creature does, as the items of a list

hud_menace_wounds = { $wounds ->
        [one] takes 1 wound to kill
       *[other] takes { $wounds } wounds to kill
    }
hud_menace_smashes = smashes doors

## Labels that float up from a figure or a square

hud_label_halts = halts
hud_label_test_passed = done
hud_label_test_failed = failed
hud_label_miss = miss
hud_label_unharmed = unharmed
hud_label_armour = armour
hud_label_wounded = wounded
hud_label_panics = panics!
hud_label_suit_torn = suit torn!
hud_label_suit_sealed = suit sealed
hud_label_slowed = −{ $ap } AP
hud_label_mends = mends
hud_label_worth = worth { $value }
hud_label_fate = Fate!
hud_label_nest_destroyed = nest destroyed!
hud_label_nest_survives = it survives
hud_label_no_air = no air

## What another side has just done

# $deeds is a list of the items below. Where verbs would have to agree with the side, they can be nouns after a colon.
hud_recap = { $side } { $deeds }.
hud_recap_nothing = { $side } kept still.
hud_recap_killed = felled { $names }
hud_recap_killed_many = felled { $count }
hud_recap_wounded = wounded { $names }
hud_recap_wounded_many = wounded { $count }
hud_recap_attacked = { $attacks ->
        [one] made an attack in vain
       *[other] made { $attacks } attacks in vain
    }
hud_recap_banked = banked { $points }
hud_recap_took = { $counters ->
        [one] took a counter
       *[other] took { $counters } counters
    }
hud_recap_broke = { $doors ->
        [one] broke a door
       *[other] broke { $doors } doors
    }
hud_recap_battered = battered a door
hud_recap_opened = { $doors ->
        [one] opened a door
       *[other] opened { $doors } doors
    }
hud_recap_drew_back = drew back ({ $moved } moved)
hud_recap_shifted = shifted ({ $moved } moved)
hud_recap_closed_in = closed in ({ $moved } moved)
hud_recap_lost = lost { $count }
hud_recap_hatched = hatched { $count } more
