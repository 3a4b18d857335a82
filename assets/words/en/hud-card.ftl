### The card at the cursor in a battle.

## Its heading: what a click would do

hud_intent_stand = Make the stand here
hud_intent_deploy = Put the squad here
hud_intent_weld = Weld this door
hud_intent_nest = Grow a nest here
hud_intent_activate_squad = Activate { $squad } squad
hud_intent_activate_room = { $figures ->
        [one] Activate 1 figure
       *[other] Activate { $figures } figures
    }
hud_intent_give_counter = Hand { $name } a counter
# $weapon comes with its article.
hud_intent_give_weapon = Hand { $name } { $weapon }
hud_intent_open = Open the door
hud_intent_close = Close the door
hud_intent_break = Break the door down
hud_intent_approach_door = Move towards the door
hud_intent_approach_console = Move towards the console
hud_intent_move = Move
hud_intent_move_partway = Move as far as the AP go
hud_intent_pick_up_prize = Pick it up
hud_intent_pick_up_counter = Pick up the counter
hud_intent_bank_prize = Bank it
hud_intent_bank_counters = Bank the counters
hud_intent_march = { $doors ->
        [0] March
        [1] March, opening a door
       *[other] March, opening doors
    }
hud_intent_march_to_contact = March until contact
hud_intent_march_stuck = The squad can get no nearer

## A figure

hud_card_profile = { $wounds ->
        [one] Toughness { $toughness } · falls to 1 wound
       *[other] Toughness { $toughness } · falls to { $wounds } wounds
    }
hud_card_fate_points = { $points ->
        [one] 1 Fate Point
       *[other] { $points } Fate Points
    }
hud_card_unarmed_watcher = It has no gun, and answers only a step beside it.
hud_card_carries = Carries
hud_card_at_peace = { $side }: at peace with you
hud_card_can_strike = It can strike the marked squares next. A larger mark is worse.
hud_card_risk = Chance to fall there

## A square

hud_card_nest = Nest
hud_card_nest_detail = Hatches { $dice } each round. Only a flamer, a grenade or a Molotov can destroy it.
hud_card_blip = Blip
hud_card_blip_detail = Something unseen. It has { $ap } AP, and may be on watch.
hud_card_counter = A counter: carry it to your entry, and bank it.
hud_card_tunnel = Service tunnel: single file.
hud_card_gas = Gas hangs here.
hud_card_weapon = On the floor: { $weapon }.
hud_card_airless = Deadly without a suit from the end of round { $round }
hud_card_console_used = { $console }: already used.
hud_card_open_door = Right-click to close the door.
hud_card_covered = ◆ Your watch covers this square

## A choice of set-up

hud_card_doors_and_welds = { $doors ->
        [one] { $welds ->
            [one] 1 door, and the team has 1 weld
           *[other] 1 door, and the team has { $welds } welds
        }
       *[other] { $welds ->
            [one] { $doors } doors, and the team has 1 weld
           *[other] { $doors } doors, and the team has { $welds } welds
        }
    }
hud_card_tunnel_weld = A tunnel cannot be welded
hud_card_weld = { $hits ->
        [one] Nobody can open it again, and it takes 1 hit to break.
       *[other] Nobody can open it again, and it takes { $hits } hits to break.
    }

## What a click would cost

# Beside the AP that it would take.
hud_price_left = { $ap } left
hud_price_ap_left = { $ap } AP left
hud_price_attack_left = AP left for an attack
hud_price_no_attack_left = No attack left
hud_price_cannot_bank = No AP left to bank
hud_price_gas = The way leads through gas
hud_price_watchers = { $watchers ->
        [one] 1 watcher will answer this
       *[other] { $watchers } watchers will answer this
    }
hud_price_risk = Hit by watch on the way
hud_price_odds_on_arrival = The odds above are for if it gets there.
hud_price_own_shots = { $shots ->
        [one] Shift-click: 1 shot
       *[other] Shift-click: up to { $shots } shots
    }
hud_price_squad_shots = { $shots ->
        [one] Ctrl-click: the squad's 1 shot
       *[other] Ctrl-click: the squad's { $shots } shots
    }

## Rolls and air, at a door or a console

hud_forecast_tech_test = Tech test, { $difficulty } or more
# Beside the chance of each hit on a door.
hud_forecast_hits = { $hits ->
        [one] 1 hit to go, each
       *[other] { $hits } hits to go, each
    }
hud_forecast_vents = vents
hud_forecast_vents_here = It cannot seal again, so this room vents: deadly from the end of round { $round }
hud_forecast_vents_beyond = It cannot seal again, so the room beyond vents: deadly from the end of round { $round }
hud_forecast_reseals = reseals
hud_forecast_reseals_now = No air is lost. It seals again at the end of this round, with anyone who is beyond it
hud_forecast_reseals_later = No air is lost. It seals again at the end of round { $round }, with anyone who is beyond it

## How things would stand after a move

hud_outlook_shoot = Shoot { $name }
hud_outlook_fight = Fight { $name }
hud_outlook_blast = { $weapon } at { $name }
hud_outlook_wound = { $chance } wound
hud_outlook_kill = { $chance } kill
hud_outlook_more = and { $count } more
hud_outlook_safe = No known enemy can strike there
hud_outlook_exposed = An enemy can strike { $names } there
hud_outlook_in_reach = In reach of { $enemies }
hud_outlook_blips = { $blips ->
        [one] 1 blip
       *[other] { $blips } blips
    }

## The odds of an attack. Those in lower case stand beside a large percentage.

hud_odds_to_wound = to wound
hud_odds_to_kill = to kill
hud_odds_to_destroy_nest = to destroy the nest
hud_odds_outright = { $chance } to kill outright
hud_odds_in_melee = in melee
hud_odds_nest_roll = { $damage }, { $toughness } or more
hud_odds_rolls = { $rolls ->
        [1] with this shot
       *[other] with { $rolls } wound rolls
    }
hud_odds_if_aimed = Aimed, for { $ap } AP
hud_odds_if_burst = { $others ->
        [0] A burst, for { $ap } AP
       *[other] A burst, for { $ap } AP, shared with { $others } more
    }
hud_odds_hit = Hit on { $needed }
hud_odds_wound = Wound: { $damage }, { $toughness } or more
hud_odds_kill_ap = A kill gives back { $ap } AP
hud_odds_breach = A miss breaches the hull
hud_odds_win = Win the roll
hud_odds_lose = Be struck back
hud_odds_attacker_wounded = { $name } is wounded
hud_odds_attacker_killed = { $name } is killed
hud_odds_on_target = On target on { $needed }
hud_odds_bounce = A miss bounces to one of the dots.
hud_odds_line = Hits every square on the line.
hud_odds_blips = { $blips ->
        [one] It may also catch 1 blip.
       *[other] It may also catch { $blips } blips.
    }
hud_odds_miss_destroys_nest = A miss destroys a nest
hud_odds_wounds = { $is_friend ->
        [yes] Wounds { $name }, a friend
       *[no] Wounds { $name }
    }
hud_odds_kills = { $is_friend ->
        [yes] Kills { $name }, a friend
       *[no] Kills { $name }
    }
hud_odds_enemies_at_risk = { $count ->
        [one] 1 enemy at risk: { $hurt } hurt on average
       *[other] { $count } enemies at risk: { $hurt } hurt on average
    }
hud_odds_friends_at_risk = { $count ->
        [one] 1 friend at risk: { $hurt } hurt on average
       *[other] { $count } friends at risk: { $hurt } hurt on average
    }

## What makes a roll to hit easier or harder. Each is followed by such as "+1".

hud_modifier_short_range = short range
hud_modifier_green = green
hud_modifier_average = average
hud_modifier_veteran = veteran
hud_modifier_elite = elite
hud_modifier_long_range = long range
hud_modifier_aimed = aimed
hud_modifier_cover = in cover
hud_modifier_crossfire = crossfire
hud_modifier_opportunity = from watch
hud_modifier_target_down = target keeping down
hud_modifier_figure_in_way = figure in the way
hud_modifier_old_wound = an old wound
hud_modifier_knack = a knack
