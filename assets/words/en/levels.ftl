### What sort of battle a level is, the limits on buying for it, and the packs that levels come in.

## A scenario, as one of a choice

scenario_cold = Cold
scenario_robot = Robot
scenario_inhabited = Inhabited
scenario_infested = Infested
scenario_last_stand = Last stand

## What a level is, beside its name

scenario_cold_wreck = Cold wreck
scenario_robot_wreck = Robot wreck
scenario_inhabited_wreck = Inhabited wreck
scenario_infested_wreck = Infested wreck
scenario_last_stand_with_rescue = Last stand with rescue
scenario_wall_battle = Wall battle
scenario_expedition = Expedition

## What a team is sent aboard a random wreck to do

wreck_job_plain = Plain
wreck_job_recover = Recover
wreck_job_hunt = Hunt
wreck_job_vault = Vault
wreck_job_scuttle = Scuttle
wreck_job_hold = Hold

## What there is to breathe

atmosphere_air = Air
atmosphere_vacuum = Vacuum
atmosphere_alien = Alien

## A difficulty, within a sentence

difficulty_easy = easy
difficulty_normal = normal
difficulty_hard = hard

## Why a team or a defender's force may not be bought. Each follows a colon.

buying_too_costly = { $points ->
        [one] it costs 1 point, and may cost { $allowed }
       *[other] it costs { $points } points, and may cost { $allowed }
    }
# There are none, or more than one.
buying_not_one_leader = it has { $leaders } leaders, and needs exactly one
buying_unarmed = everyone must be armed
# There are always at least two.
buying_too_many = it has { $figures } figures, and may have { $most }
buying_too_few = { $squads ->
        [one] it needs enough figures for 1 squad
       *[other] it needs enough figures for { $squads } squads
    }
buying_no_spacesuit = in vacuum everyone needs a spacesuit
buying_empty = it needs at least one figure
buying_not_offered = it has a figure that this wreck does not offer

## What a pack holds

# $pack is its name and version, and $files a list of the counts below.
pack_holds = { $pack }: { $files }
pack_holds_levels = { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
pack_holds_operations = { $count ->
        [one] 1 operation
       *[other] { $count } operations
    }
pack_holds_campaigns = { $count ->
        [one] 1 campaign
       *[other] { $count } campaigns
    }
pack_holds_careers = { $count ->
        [one] 1 career
       *[other] { $count } careers
    }
pack_left_out = Left out, as nothing uses them: { $files }
pack_left_out_and_more = Left out, as nothing uses them: { $files }, and { $more } more
