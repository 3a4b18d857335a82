### What a battle is fought for, how it stands, and how it ended.

## What an objective is about, where the level does not name it. Each becomes the $name of a goal.

subject_figure = the { $figure }
subject_room = the marked room
subject_square = the marked square
subject_prize = the prize
subject_way_out = the way out

## One objective, as an order

goal_kill = Kill { $name }
goal_reach = Reach { $name }
goal_protect = Keep { $name } alive
goal_hold = Hold { $name } for { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
goal_retrieve = Retrieve { $name }
goal_escape_by_name = { $figures ->
        [1] Get someone out by { $name }
       *[other] Get { $figures } salvagers out by { $name }
    }
goal_escape_by_marked_entry = { $figures ->
        [1] Get someone out by the marked entry
       *[other] Get { $figures } salvagers out by the marked entry
    }
goal_escape_by_own_entry = { $figures ->
        [1] Get someone out by your own entry
       *[other] Get { $figures } salvagers out by your own entry
    }
goal_optional = { $points ->
        [one] { $goal } (optional, 1 point)
       *[other] { $goal } (optional, { $points } points)
    }
goal_with_points = { $points ->
        [one] { $goal } (1 point)
       *[other] { $goal } ({ $points } points)
    }

## How the teams win

mission_goal = { $goal }.
mission_score_most = Score the most.
mission_wall = Kill the scavvies before they reach the ways into town. Each that lives kills one citizen, and each kill earns influence.
mission_expedition = Carry counters to your own entry and bank them: they are the resources. Whoever banks the most holds the area. A lone party that kills every defender takes them all.
mission_infested_race = Score the most: { $points } points a nest, and counters banked at your entry. { $nests ->
        [1] Everyone loses unless the nest burns.
       *[other] Everyone loses unless all { $nests } nests burn.
    }
mission_race_set_counters = Score the most, by carrying counters back to your own entry and banking them. Each shows its worth.
mission_race = Score the most, by carrying counters back to your own entry and banking them. Each is worth { $points } points.
mission_infested = { $nests ->
        [1] Destroy the nest with a flamer, a grenade or a Molotov. Guns cannot.
       *[other] Destroy all { $nests } nests with a flamer, a grenade or a Molotov. Guns cannot.
    }
mission_rescue = Hold out until rescue comes in round { $round }, then get half of those left out by its entry.
mission_last_stand = { $rounds ->
        [one] Keep anyone alive for 1 round.
       *[other] Keep anyone alive for { $rounds } rounds.
    }
mission_clear = Clear the ship.
mission_clear_or_bank = { $counters ->
        [one] Clear the ship, or bank 1 counter at your entry.
       *[other] Clear the ship, or bank { $counters } counters at your entry.
    }

## The mission as it now stands, in the bar over the board

standing_raid = { $due } to come · { $through } in town
standing_banked = Banked { $banked } / { $counters }
standing_objectives = Objectives { $done } / { $tasks }
standing_destroy_nest = Destroy the nest
standing_guard_nest = Guard the nest
standing_nests = Nests burnt { $burnt } / { $nests }
standing_race = { $counters ->
        [one] 1 counter to bank
       *[other] { $counters } counters to bank
    }
standing_escaped = Escaped { $escaped } / { $needed }
standing_no_survivors = Leave no survivors
standing_stop_banking = Stop them banking: { $banked } / { $needed }
standing_rescue = Rescue comes in round { $round }
standing_survive = { $rounds ->
        [one] Survive 1 round
       *[other] Survive { $rounds } rounds
    }
standing_clear = Clear the ship
standing_bank_or_clear = Bank { $banked } / { $needed }, or clear the ship

## How it ended

ending_repelled = Not one scavvy got into town.
ending_broke_in = The wall is clear, but scavvies are in the town.
ending_area_cleared = The last defender is down, and everything here is gathered up.
ending_area_stripped = Everything here has been carried off.
ending_no_citizens = Nobody from the town is left on the field.
ending_over_the_wall = The scavvies that still live are over the wall.
ending_dusk = The light is going. What is not banked is left behind.
ending_nests_destroyed = Nothing is left to breed aboard.
ending_routed = The defence broke, and the rest was only a walk.
ending_clear_run = Nothing could stop the run home.
ending_ship_cleared = The last defender is down. The ship is clear.
ending_counters_banked = The salvage is off the ship.
ending_survived = The team held out to the end.
ending_escaped = The survivors got out with the rescue.
ending_objectives_met = Every objective is met.
ending_no_salvagers = No salvager is left aboard.
ending_nothing_to_burn_with = No weapon is left that could destroy a nest.
ending_too_few_to_rescue = Too few of the first team are left to rescue.
ending_hopeless = The job can no longer be finished by those who are left, in the time that is left.
ending_decided = Nothing that is left to do could change who wins.
ending_round_limit = Time ran out.
ending_objective_failed = The one that you were to protect is dead.
ending_scripted = It is over.
ending_conceded = The battle was conceded.

hive_swarming = This hive was swarming: it liked to come early, by the shortest way, seen or not.
hive_stalking = This hive was stalking: where it had the choice, it kept out of sight, came from several sides and took whoever strayed.
hive_guarding = This hive was guarding: it fell back on its nests, and waited for you there.
