### A faction's day in the campaign, up to the council, and its battles.

## Events and dilemmas

# What an event or an answer brings, as the items of a list.
town_effect_price = costs { $price } from your hoard
town_effect_hoard = { $goods } for your hoard
town_effect_store_gains = { $goods } for the store
town_effect_store_loses = the store loses { $goods }
town_effect_influence = { $change } influence
town_effect_shelters = { $change } to your shelters
town_effect_more_attackers = { $count ->
        [one] 1 scavvy more tonight
       *[other] { $count } scavvies more tonight
    }
town_effect_fewer_attackers = { $count ->
        [one] 1 scavvy fewer tonight
       *[other] { $count } scavvies fewer tonight
    }
town_effect_wounds = { $days ->
        [one] a member is out for 1 day
       *[other] a member is out for { $days } days
    }
town_effect_selfish = the others will hold it against you
town_effect_summary = { $effects }.
town_dilemma_heading = Click your faction's answer

## Marking characters, and the muster

town_mark_full = Unmark another first
town_mark_offer_fate = Offer Fate in battle
town_mark_remark = A Fate Point re-rolls a failed roll, or passes a hit to a friend. Two pass a melee wound, cancel an instant death, or march two areas. Five call up troops, or undo a death.
town_mark_title = Mark your characters
town_mark_advice = Choose up to { $most }. Each has 2 wounds and { $points } Fate Points, but is twice as likely to die after falling.
town_mark_confirm = Begin
# This and the next are the $profile of what follows.
town_ware_profile_bursts = { $damage }, short range { $short }, long { $long }, bursts of { $shots }
town_ware_profile = { $damage }, short range { $short }, long { $long }
town_ware_gear = Wounds with { $profile }. Used up when thrown
town_ware_weapon_replaces = Wounds with { $profile }. Replaces the { $held }: { $held_profile }
town_ware_weapon = Wounds with { $profile }
town_ware_armour = +{ $value } toughness
town_ware_training = { $bonus } to shooting, melee and nerve
town_shelter_from_hoard = From the hoard
town_shelter_with_influence = With influence
town_shelter_hint = When a scavvy draws one of your members, a shelter is wrecked instead, and it draws someone else
town_muster_borrowed = Borrowed until dawn
town_muster_shelter = Build a shelter
town_muster_gear = Gear for { $name }
town_muster_borrow = Borrow a neutral for the day
town_muster_take_back = Take back
town_muster_take_back_hint = Undoes your last purchase of this morning (Ctrl+Z)
town_muster_title = Muster
town_muster_advice = Gear wins battles. A shelter saves one member from a scavvy that gets in.
town_muster_onward = Plan the march

## The march

town_march_party = { $points ->
        [one] The party: 1 point
       *[other] The party: { $points } points
    }
town_march_plots = Orders to open fire on
town_march_fortify = Fortify
town_march_confirm = March
town_march_no_area = Click an area on the map first
town_march_rest = Rest
town_march_rest_hint = Nobody goes out, and your wounded mend a day sooner
town_march_title = March
town_march_advice = Click an area on the map. Every faction chooses in secret, and those that choose the same one share the battle.
town_march_plot_hint = If they meet and the AI leads your party, it opens fire. A witness who gets home costs you { $fine } influence.
town_march_mode_salvage = Salvage here again
town_march_mode_fortify = Fortify: add a sentry gun
town_march_fortify_remark = You bring nothing back, and fight only if a rival comes.
town_march_held = Bank the most here, and you take it from { $holder }. They will remember.
town_march_out_of_reach = Out of reach. Hold a chain of areas from the gate to its side, or burn { $points } Fate Points to pass through one that no rival holds.
town_march_stride = This is two areas off. If a rival goes to the first, you stop there and burn nothing.
town_march_via = By way of

## Extra troops

town_levy_no_payer = One character who takes part must have { $points } Fate Points
town_levy_raise = Call up extra troops
town_levy_hint = Up to { $most } points, of at most two kinds, for this one battle
town_levy_heading = Extra troops: { $points } of { $most } points
town_burns_fate = { $points ->
        [one] Burns 1 Fate Point
       *[other] Burns { $points } Fate Points
    }
town_levy_troop_armed = { $rank } with { $weapon }
town_levy_troop_unarmed = { $rank } with no gun

## The wall, a battle, and what follows it

town_post_wall = Wall
town_post_reserve = Reserve
town_post_home = Home
town_post_remark = A reserve joins on a 4 or more, from round 2. Those at home cannot fall in the battle, but the scavvies that get in draw from everyone alive.
town_post_shirking = That is under a third of your fighters. The other factions will call it shirking.
town_post_title = Man the wall
town_post_advice = { $scavvies ->
        [one] 1 scavvy over the defence will break in. Post your fighters in secret. Each kill saves a life, and earns you { $reward } influence.
       *[other] { $scavvies } scavvies over the defence will break in. Post your fighters in secret. Each kill saves a life, and earns you { $reward } influence.
    }
town_post_confirm = Take your posts
town_battle_fighters = { $count ->
        [one] 1 fighter
       *[other] { $count } fighters
    }
town_battle_by_ai = By the AI
town_battle_by_hand = By hand
town_battle_against = Against
town_battle_scavvies = { $count ->
        [one] 1 scavvy
       *[other] { $count } scavvies
    }
town_battle_defenders = { $points ->
        [one] 1 point of defenders
       *[other] { $points } points of defenders
    }
town_battle_expect = Expect
town_battle_stands_at = It stands at
town_battle_round = round { $round }
town_battle_lasts = It lasts at most
town_battle_peace = The factions are at peace until one opens fire on another.
town_battle_remark = Those who fall roll afterwards: dead, out for up to 3 days, or unhurt. If the AI leads, it fights the same battle, may burn your Fate Points to save a life, and leaves a replay.
town_battle_delegate = { $begun ->
        [yes] Let the AI finish (A)
       *[no] Let the AI fight (A)
    }
town_battle_fight = { $begun ->
        [yes] Fight on
       *[no] Fight
    }
town_reprieve_title = A mortal wound
town_reprieve_advice = { $name } is dying. For { $points } Fate Points, { $name } is only out for up to 3 days. Otherwise the points die too, and your nerve is at −1 in your next battle.
town_reprieve_decline = Let go
town_reprieve_confirm = Burn { $points } Fate Points
town_crown_title = A Fate Point
town_crown_advice = One character gains a Fate Point for { $feat }. Click whoever it should be.

## Handing in

town_hand_in_nothing = Nothing
town_hand_in_haul = Today's haul
town_hand_in_everything = Everything
town_hand_in_brought = Brought back today
town_hand_in_influence = Influence gained
town_hand_in_left = Left in your hoard
town_hand_in_remark = The council can build only from the store. A shelter costs you { $from_hoard } from the hoard, or { $influence } influence.
town_hand_in_hoarding = That is under a third of today's haul. The other factions will call it hoarding.
town_hand_in_title = Return
town_hand_in_advice = Choose what to hand to the town. Each resource earns 1 influence; the rest stays in your hoard.
town_hand_in_confirm = Hand in { $count }
town_amount_of = { $amount } of { $most }
