### The briefing before a battle, and the battle's set-up.

briefing_start = Board the wreck
briefing_edit = Edit
briefing_edit_hint = Open this level in the editor
briefing_reloaded = Reloaded from the file
# $fault is why what this side has bought is not allowed.
briefing_side_fault = { $side }: { $fault }

## What is special about the wreck

briefing_no_air = There is no air. A torn spacesuit must be repaired by the end of the next round.
briefing_thin_hull = A miss that rolls { $toughness } or more breaches the hull: the room seals, and a round later it kills anyone without a suit on.
briefing_alien_air = The air is alien. Everyone wears breathing gear, which a near miss can wreck.
briefing_rooms_in_vacuum = Some rooms are in vacuum. Put a suit on before opening their sealed doors.
briefing_alien_doors = The doors are alien too. Working one takes a tech test of 9.
briefing_nests_hatch = Each nest hatches { $dice } creatures every round, so do not linger.
briefing_alarm = From round { $round } the alarm brings more defenders, every other round.
briefing_round_limit = { $rounds ->
        [one] The battle lasts at most 1 round.
       *[other] The battle lasts at most { $rounds } rounds.
    }

## Who plays each side

briefing_seats = Seats
briefing_team = Team of { $figures }
briefing_team_hint = See the team, change it, or buy your own
briefing_team_fixed = This level brings its own team
briefing_own_force = Own force
briefing_buy_force = Buy force
briefing_force_hint = Choose what defends the wreck. Otherwise it is drawn at random

## The player's changes to the level

briefing_options = Battle
briefing_reset = Reset
briefing_teams = Teams
briefing_team_points = Points for each team
briefing_defender_ratio = Defenders, against the teams' points
briefing_atmosphere = Atmosphere
briefing_hull_toughness = Hull toughness
briefing_no_breaches = No breaches
briefing_darker = Darker game: nests hatch 1d8
briefing_fate = Fate Points
briefing_fate_hint = The first three of each team are characters, with 2 wounds and 3 Fate Points to burn on re-rolls and narrow escapes. Fate is offered when a life is at stake; the pause menu can offer it for every roll
briefing_seed = Seed of the dice
# Stands in the field of the seed while it is empty.
briefing_random_seed = random
briefing_setting_refused = Not on this wreck: { $cause }

## What sort of random wreck to build

random_wreck_title = Random wreck
random_wreck_another = Another ship
random_wreck_scenario = Scenario
random_wreck_size = Size
random_wreck_small = Small
random_wreck_medium = Medium
random_wreck_large = Large
random_wreck_vast = Vast
random_wreck_job = Job
random_wreck_any_job = Any
random_wreck_every_strain = Hive: every strain
random_wreck_cockroaches = Hive: cockroaches
random_wreck_hive_hint = Click to change. With every strain, a blip may also be a spitter, a burster, a lurker or a carrier
