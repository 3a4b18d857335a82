### The campaign's chronicle and reports.

## Each piece of news

# Throughout, $faction is such as "The Wardens", and $name such as "Mara Okafor (Wardens)".
town_news_marked = { $faction } mark { $names }.
town_news_mended = { $name } is fit again.
town_news_produced = The town's buildings yield { $goods }.
town_news_ate = { $supplies ->
        [one] The town eats 1 supply.
       *[other] The town eats { $supplies } supplies.
    }
town_news_hungry = The town is short of supplies, and today's labour is halved.
town_news_bonus = { $faction } gain { $gains } at dawn.
town_news_forecast = The lookout expects { $range } scavvies tonight, against a defence of { $defence }.
town_news_chose = { $faction } answer: { $label }.
town_news_hurt = { $days ->
        [one] { $name } is hurt, and out for 1 day.
       *[other] { $name } is hurt, and out for { $days } days.
    }
town_news_bought = { $name } is equipped for { $goods }: { $item }.
town_news_rested = { $faction } rest.
town_news_marched = { $faction } march on { $area }, { $party } strong.
town_news_strode = { $points ->
        [one] { $name } burns 1 Fate Point to lead them on through { $area }.
       *[other] { $name } burns { $points } Fate Points to lead them on through { $area }.
    }
town_news_halted = { $faction } meet a rival at { $area }, and get no further.
town_news_fortified = { $sentries ->
        [one] { $faction } fortify { $area }, which now has 1 sentry gun.
       *[other] { $faction } fortify { $area }, which now has { $sentries } sentry guns.
    }
town_news_levied = { $troops ->
        [one] { $name } burns { $points } Fate Points, and 1 more comes to fight.
       *[other] { $name } burns { $points } Fate Points, and { $troops } more come to fight.
    }
town_news_battle_on_wall = Battle on the wall: { $factions }.
town_news_battle = Battle at { $area }: { $factions }.
town_news_burnt = { $points ->
        [one] { $name } burnt 1 Fate Point.
       *[other] { $name } burnt { $points } Fate Points.
    }
town_news_banked = { $faction } bring back { $goods }.
town_news_took = { $faction } take { $area }.
town_news_took_from = { $faction } take { $area } from { $loser }.
town_news_reprieved = { $days ->
        [0] { $name } burns { $points } Fate Points to live, and is out until tomorrow.
        [one] { $name } burns { $points } Fate Points to live, and is out for 1 day.
       *[other] { $name } burns { $points } Fate Points to live, and is out for { $days } days.
    }
town_news_earned = { $name } gains a Fate Point for { $feat }.
town_news_opened_fire = { $faction } opened fire on { $victim }. A witness tells, which costs { $faction } { $fine } influence.
town_news_opened_fire_unseen = { $faction } opened fire on { $victim }, and no witness got home.
town_news_exiled = { $name } is put out of the gate.
town_news_killed = { $name } was killed outright.
town_news_left_behind = { $name } fell, and was left behind.
town_news_dead = { $name } is dead.
town_news_out = { $faction } are no more.
town_news_handed_in = { $faction } hand in { $goods }, having brought back { $haul }.
town_news_proposed = { $faction } propose: { $building }.
town_news_moved_exile = { $faction } spend { $influence } influence to move the exile of { $name }.
town_news_adjourned = The council has no motion. Nobody sees anything that { $labour } labour a day could build in time.
town_news_backed = { $votes ->
        [one] { $faction } lead in influence, and the neutrals add 1 vote to theirs.
       *[other] { $faction } lead in influence, and the neutrals add { $votes } votes to theirs.
    }
town_news_voted = { $votes ->
        [one] { $faction } cast 1 vote for: { $building }.
       *[other] { $faction } cast { $votes } votes for: { $building }.
    }
town_news_abstained = { $faction } abstain.
town_news_judged = { $votes ->
        [one] { $agrees ->
            [yes] { $faction } cast 1 vote to exile { $name }.
           *[no] { $faction } cast 1 vote to keep { $name }.
        }
       *[other] { $agrees ->
            [yes] { $faction } cast { $votes } votes to exile { $name }.
           *[no] { $faction } cast { $votes } votes to keep { $name }.
        }
    }
town_news_credited = { $faction } gain { $influence } influence: the council chose their proposal.
town_news_verdict = { $votes ->
        [one] The exile of { $name } has 1 vote, and needs { $needed }.
       *[other] The exile of { $name } has { $votes } votes, and needs { $needed }.
    }
town_news_built = Finished: { $building }.
town_news_night_held = { $attackers ->
        [one] Night: 1 scavvy against a defence of { $defence }. The town is untouched.
       *[other] Night: { $attackers } scavvies against a defence of { $defence }. The town is untouched.
    }
town_news_night_breached = { $attackers ->
        [one] Night: 1 scavvy against a defence of { $defence }, which lets in { $surplus }.
       *[other] Night: { $attackers } scavvies against a defence of { $defence }, which lets in { $surplus }.
    }
town_news_posted_nobody = { $faction } put nobody on the wall.
# $posts is a list of town_news_post_wall and the two after it.
town_news_posted = { $faction } have { $posts }.
town_news_all_killed = Every scavvy was killed.
town_news_broke_in = { $scavvies ->
        [one] 1 scavvy lived to kill.
       *[other] { $scavvies } scavvies lived to kill.
    }
town_news_won = { $faction } are the last faction in town.
town_news_refused = { $faction } refuse.
town_news_accepted = { $faction } accept.
town_news_broke_word = { $faction } break their word to { $partner }. They had promised { $promise }.
town_news_event = { $event }. { $story }
town_news_recovery_dead = { $name } fell, and rolled a { $roll }: a mortal wound.
town_news_recovery_unfit = { $days ->
        [0] { $name } fell, and rolled a { $roll }: unfit and, by a second die, out until tomorrow.
        [one] { $name } fell, and rolled a { $roll }: unfit and, by a second die, out for 1 day.
       *[other] { $name } fell, and rolled a { $roll }: unfit and, by a second die, out for { $days } days.
    }
town_news_recovery_unhurt = { $name } fell, and rolled a { $roll }: only knocked out.
town_news_carried = { $votes ->
        [one] The council chooses: { $building }. It has 1 vote.
       *[other] The council chooses: { $building }. It has { $votes } votes.
    }
town_news_carried_by_influence = { $votes ->
        [one] The council chooses: { $building }. It has 1 vote, and the tie goes to influence.
       *[other] The council chooses: { $building }. It has { $votes } votes, and the tie goes to influence.
    }
town_news_carried_by_lot = { $votes ->
        [one] The council chooses: { $building }. It has 1 vote, and the tie goes to lot.
       *[other] The council chooses: { $building }. It has { $votes } votes, and the tie goes to lot.
    }
town_news_post_wall = { $wall } on the wall
town_news_post_reserve = { $reserve } in reserve
town_news_post_home = { $home } at home
town_news_offered = { $price ->
        [0] { $faction } ask { $rival } for { $promise }.
       *[other] { $faction } ask { $rival } for { $promise }, and offer { $price } from their hoard for it.
    }

## Runs of like news, told once

town_feed_watch = Watch
town_feed_shelters = { $count ->
        [one] { $faction } build 1 shelter.
       *[other] { $faction } build { $count } shelters.
    }
town_feed_loans = { $faction } borrow { $names } for the day.
town_feed_fate = Fate Points are earned by { $names }.
town_feed_kills = Kills, which earn influence: { $tallies }.
town_feed_kill_tally = { $faction } { $scavvies }
town_feed_wrecked = { $wrecked ->
        [one] { $faction } lose 1 shelter rather than a life.
       *[other] { $faction } lose { $wrecked } shelters rather than a life.
    }
town_feed_dead = Killed in the night, of { $faction }: { $names }.
town_feed_dead_neutrals = Killed in the night, of the neutrals: { $names }.

## The report

town_report_members = members { $change }
town_report_hoard = hoard { $change }
town_report_influence = influence { $change }
town_report_shelters = shelters { $change }
town_report_land = land { $change }
town_report_quiet = Nothing new for you.
town_report_out = { $faction } are no more
town_report_morning = The morning of day { $day }
town_report_return = Back from the wastes
town_report_tonight = Tonight: { $range } scavvies, against a defence of { $defence }.
town_report_fold = Only what matters (M)
town_report_unfold = All that happened (M)
town_report_skip = Skip to the end
town_report_watch_on = Watch the next day
town_continue = Continue
town_report_toll = { $count } lost:
