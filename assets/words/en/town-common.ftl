### What several of the campaign's screens say.

## Names and phrases

# A faction's short name is its name without this first word.
town_faction_article = The
town_neutrals = Neutrals
town_member_named = { $name } ({ $faction })
town_neutral_named = { $name } (neutral)
town_out_until_today = out until today
town_out_until_tomorrow = out until tomorrow
town_out_until_day = out until day { $day }
# Each of these is the $promise of other messages.
town_promise_vote = a vote for { $building }
town_promise_march = a joint march on { $area }
town_promise_truce = a truce
town_promise_verdict = { $agrees ->
        [yes] a vote to exile { $name }
       *[no] a vote to keep { $name }
    }
town_promise_wall = a stand on the wall
town_power_votes = { $votes ->
        [one] 1 vote more
       *[other] { $votes } votes more
    }
town_power_kill = { $influence } more influence for each kill on the wall
town_power_mending = { $days ->
        [one] its fallen mend 1 day sooner
       *[other] its fallen mend { $days } days sooner
    }
town_power_income = { $goods } for its hoard each dawn
town_power_unnamed = Its power: { $effects }.
town_power_named = { $name }: { $effects }.
town_ruler_idle = AI, idle
town_ruler_hoarder = AI, hoarder
town_ruler_bunker = AI, bunker
town_temperament_loyal = Loyal
town_temperament_grasping = Grasping
town_temperament_vengeful = Vengeful
town_temperament_scheming = Scheming
town_manner_loyal = Gives freely, keeps its word, and wants everyone fed.
town_manner_grasping = Keeps back what it can, and votes for whatever pays.
town_manner_vengeful = Wants walls, does its share, and forgets no wrong.
town_manner_scheming = Promises easily, and turns on whoever leads.
town_the_wall = the wall
town_terrain_infested = Fallen ship, with a nest
town_terrain_inhabited = Fallen ship, with alien doors
town_terrain_ship = Fallen ship
town_terrain_dunes = Dunes
town_terrain_ruins = Ruins
town_good_scrap = scrap
town_good_parts = parts
town_good_supplies = supplies
# A list of these is the $goods of other messages.
town_amount_scrap = { $count } scrap
town_amount_parts = { $count ->
        [one] 1 part
       *[other] { $count } parts
    }
town_amount_supplies = { $count ->
        [one] 1 supply
       *[other] { $count } supplies
    }
town_amount_nothing = nothing
town_amount_influence = { $influence } influence
# What a building gives, as the items of a list.
town_benefit_defence = +{ $defence } defence
town_benefit_income = { $goods } each dawn
town_benefit_labour = +{ $labour } labour a day
town_benefit_mending = { $days ->
        [one] the fallen mend 1 day sooner
       *[other] the fallen mend { $days } days sooner
    }
town_benefit_sight = a closer count of the attackers
town_benefit_gear = gear costs { $saving } less
town_benefit_shelter = shelters cost { $saving } less
town_benefit_borrow = neutrals cost { $saving } less to borrow
town_item_armour = armour { $value }
town_item_train_green = train to green
town_item_train_average = train to average
town_item_train_veteran = train to veteran
town_item_train_elite = train to elite
# $shipped is the weapon's id in the catalogue, unless a designer has named it. $count is 2 or more.
town_gear_several = { $shipped ->
        [grenade] { $count } grenades
        [molotov] { $count } molotovs
        [gas_grenade] { $count } gas grenades
       *[other] { $count } × { $name }
    }
# $shipped is the kind's id in the catalogue, unless a designer has named it.
town_kind_plural = { $shipped ->
        [trooper] troopers
        [tech] techs
        [leader] leaders
        [cockroach] cockroaches
        [feeder] feeders
        [queen] queens
        [spitter] spitters
        [burster] bursters
        [lurker] lurkers
        [carrier] carriers
        [builder] builders
        [warden] wardens
        [drone] drones
        [sentinel] sentinels
        [replicant] replicants
        [scavvy] scavvies
        [sentry] sentries
       *[other] { $name }
    }
# Each of these is the $feat of other messages: what a Fate Point is gained for.
town_feat_unwounded = coming through unwounded
town_feat_melee_wounds = wounds dealt in melee
town_feat_armour_saves = blows turned by armour
town_feat_victory = the victory
town_feat_drained_opponent = making the enemy burn all its Fate
town_vote_count = { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }
town_list_empty = nobody

## A citizen

town_person_borrowed = borrowed

## Why a decision is not allowed

town_refusal_not_asked = That is not what this faction is being asked
town_refusal_too_many_characters = A faction marks at most { $most } characters
town_refusal_not_yours = They are not this faction's to command
town_refusal_influence = Needs { $price } influence
town_refusal_hoard = Needs { $price } from the hoard
town_refusal_full_strength = Neutrals are borrowed only in place of dead or unfit members
town_refusal_unavailable = That neutral cannot be borrowed today
town_refusal_already_has = Already has that, or better
town_refusal_hands_full = Cannot carry any more
town_refusal_no_party = Somebody must go
town_refusal_resting = A resting faction sends nobody out
town_refusal_out_of_reach = It is not next to the gate, or to land of yours that links to the gate
town_refusal_way_held = A rival holds the way there
town_refusal_not_held = Only an area that you hold can be fortified
town_refusal_fully_fortified = It has all the sentry guns that it can
town_refusal_fate = One character who takes part must pay all { $points } Fate Points
town_refusal_too_many_troops = Extra troops are at most { $points } points, of at most { $kinds } kinds
town_refusal_no_troops = Choose some extra troops, or cancel them
town_refusal_store = The store lacks { $goods }
town_refusal_needs = Needs the { $building } first
town_refusal_all_built = The town has all that it can use
town_refusal_already_proposed = It is already before the council
town_refusal_not_proposed = Nobody has proposed that
town_refusal_not_a_rival = Only a living member of a rival faction can be exiled
town_refusal_already_asked = They have heard enough of your offers for now
town_refusal_already_promised = They have given their word on that already
town_refusal_not_for_both = It must be within reach of you both
town_refusal_nothing_bought = You have bought nothing this morning
