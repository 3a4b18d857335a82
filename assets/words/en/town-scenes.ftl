### The campaign's staged scenes.

## Any scene

town_scene_vote = The council of day { $day }
town_scene_night = Night { $day }
town_scene_show_all = Show it all

## The ballots

town_ballot_for = { $votes } for { $building }
town_ballot_abstain = Abstain
town_ballot_on_exile = { $agrees ->
        [yes] { $votes } to exile
       *[no] { $votes } to keep
    }
town_ballot_breach = They promised { $partner } { $promise }
town_ballot_moved_by = Moved by { $faction }
town_ballot_you_carried = Your votes carried it.
town_ballot_you_could_have = Your votes could have changed it.
town_ballot_tie_influence = It is a tie, and its mover has more influence.
town_ballot_tie_lot = It is a tie, and lots are drawn.
town_ballot_carried = The council chooses: { $building }
town_ballot_exile = Exile
town_ballot_exile_needs = { $needed ->
        [one] It takes 1 vote.
       *[other] It takes { $needed } votes.
    }
town_ballot_keep = Keep
town_ballot_keep_needs = Anything less.
town_ballot_exiled = The gate closes behind { $name }
town_ballot_kept = { $name } stays
town_ballot_kept_detail = They will remember who moved it.

## The night

town_night_counting = The lookout counts…
town_night_odds = { $attackers ->
        [one] 1 scavvy against a defence of { $defence }.
       *[other] { $attackers } scavvies against a defence of { $defence }.
    }
town_night_breached = { $surplus } over the wall
town_night_held = The wall holds
town_night_all_killed = Every scavvy was killed
town_night_broke_in = { $scavvies ->
        [one] 1 scavvy in the streets
       *[other] { $scavvies } scavvies in the streets
    }
town_night_broke_in_detail = Each draws one of the living.
town_night_saved = A shelter saves { $name }
town_night_killed = { $name } is killed
town_night_fell = { $name } dies on the wall
town_night_out = { $factions } are no more
town_night_toll_final = { $dead } dead by morning.
town_night_toll = { $loose ->
        [one] { $dead } dead, and 1 scavvy still loose.
       *[other] { $dead } dead, and { $loose } scavvies still loose.
    }
town_night_nobody_posted = Nobody on the wall
town_night_posted = { $reserve ->
        [0] { $wall } of { $fighters } on the wall
       *[other] { $wall } of { $fighters } on the wall, { $reserve } in reserve
    }
town_night_broke_word = Broke their word
town_night_kills = { $scavvies ->
        [one] 1 kill
       *[other] { $scavvies } kills
    }
town_night_shelters = Shelters
