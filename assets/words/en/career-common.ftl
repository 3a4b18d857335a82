### What several of the career's pages say.

## What a contract pays

career_fee = Fee, for a win
career_counters_pay = Counters pay
career_counters_share = { $share }% of their worth
career_clause_recorder = Bring back the voyage recorder
career_clause_no_breach = Do not let the hull be breached
career_clause_deadline = Finish by round { $round }
career_clause_no_losses = Let nobody fall

## In a career's battles

# A team that belongs to no corporation.
career_freebooters = Freebooters
# It becomes the $name of a goal.
career_recorder = the voyage recorder

## One of the crew

career_record = { $wrecks ->
        [one] 1 wreck
       *[other] { $wrecks } wrecks
    }, { $kills ->
        [one] 1 kill
       *[other] { $kills } kills
    }
# $record is such as "3 wrecks, 1 kill".
career_record_with_wage = { $record }; { $wage } a week
career_record_with_knacks = { $record }. { $knacks }
career_laid_up = { $weeks ->
        [one] Laid up for 1 week
       *[other] Laid up for { $weeks } weeks
    }
# $manner is such as "Shot by a warden".
career_blow = { $manner } in round { $round }

## Within a sentence, or as the items of a list

career_quality_green = green
career_quality_average = average
career_quality_veteran = veteran
career_quality_elite = elite
career_kit_armour = armour { $value }
career_kit_suit = suit { $value }

## Why a decision is refused. None ends with a full stop.

career_refusal_not_planning = The shuttle has left
career_refusal_too_dear = It costs { $cost }, and you have { $money }
career_refusal_nothing_to_undo = Nothing to take back
career_refusal_not_on_chart = It is not on your chart
career_refusal_kept_for_players = It is kept for the players
career_refusal_contract_taken = It has room for one team, and is taken
career_refusal_no_contract = Choose a contract on the chart
career_refusal_nobody_going = Nobody is going. Choose a party in the quarters
career_refusal_overloaded = { $points ->
        [one] The party is 1 point too many for the shuttle
       *[other] The party is { $points } points too many for the shuttle
    }
career_refusal_unsuited = There is no air, and no working spacesuit for { $names }
career_refusal_most_berths = The shuttle can take no more
career_refusal_crew_full = The tug has only { $most } bunks
career_refusal_no_such_applicant = Nobody is waiting
career_refusal_no_such_member = There is no such hand
career_refusal_laid_up = Still laid up
career_refusal_healthy = In good health
career_refusal_knack_not_offered = It is not on offer
career_refusal_already_marked = Marked already
career_refusal_most_marked = Fate marks only three at a time
career_refusal_empty_name = Everyone has a name
career_refusal_name_taken = Somebody else has that name
career_refusal_last_of_crew = Somebody must fly the tug
career_refusal_not_for_sale = It is not for sale
career_refusal_too_few_finds = { $needed ->
        [one] It takes 1 alien find, and you have { $found }
       *[other] It takes { $needed } alien finds, and you have { $found }
    }
career_refusal_gear_full = No room for more
career_refusal_already_held = Has it already
career_refusal_nothing_to_sell = Nothing to sell
career_refusal_not_damaged = Nothing is damaged
career_refusal_supply_not_needed = Nobody who is going needs it
career_refusal_supply_too_dear = You cannot afford it
career_refusal_supply_too_heavy = The shuttle has no room for it
