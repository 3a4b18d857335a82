### The shipped kinds and weapons, by their ids in assets/catalogue.toml.

## Each kind within a sentence, with its article, and with a number

kind_trooper = trooper
a_trooper = a trooper
count_trooper = { $count ->
        [one] 1 trooper
       *[other] { $count } troopers
    }

kind_tech = tech
a_tech = a tech
count_tech = { $count ->
        [one] 1 tech
       *[other] { $count } techs
    }

kind_leader = leader
a_leader = a leader
count_leader = { $count ->
        [one] 1 leader
       *[other] { $count } leaders
    }

kind_cockroach = cockroach
a_cockroach = a cockroach
count_cockroach = { $count ->
        [one] 1 cockroach
       *[other] { $count } cockroaches
    }

kind_feeder = feeder
a_feeder = a feeder
count_feeder = { $count ->
        [one] 1 feeder
       *[other] { $count } feeders
    }

kind_queen = queen
a_queen = a queen
count_queen = { $count ->
        [one] 1 queen
       *[other] { $count } queens
    }

kind_spitter = spitter
a_spitter = a spitter
count_spitter = { $count ->
        [one] 1 spitter
       *[other] { $count } spitters
    }

kind_burster = burster
a_burster = a burster
count_burster = { $count ->
        [one] 1 burster
       *[other] { $count } bursters
    }

kind_lurker = lurker
a_lurker = a lurker
count_lurker = { $count ->
        [one] 1 lurker
       *[other] { $count } lurkers
    }

kind_carrier = carrier
a_carrier = a carrier
count_carrier = { $count ->
        [one] 1 carrier
       *[other] { $count } carriers
    }

kind_builder = builder
a_builder = a builder
count_builder = { $count ->
        [one] 1 builder
       *[other] { $count } builders
    }

kind_warden = warden
a_warden = a warden
count_warden = { $count ->
        [one] 1 warden
       *[other] { $count } wardens
    }

kind_drone = drone
a_drone = a drone
count_drone = { $count ->
        [one] 1 drone
       *[other] { $count } drones
    }

kind_sentinel = sentinel
a_sentinel = a sentinel
count_sentinel = { $count ->
        [one] 1 sentinel
       *[other] { $count } sentinels
    }

kind_replicant = replicant
a_replicant = a replicant
count_replicant = { $count ->
        [one] 1 replicant
       *[other] { $count } replicants
    }

kind_scavvy = scavvy
a_scavvy = a scavvy
count_scavvy = { $count ->
        [one] 1 scavvy
       *[other] { $count } scavvies
    }

kind_sentry = sentry
a_sentry = a sentry
count_sentry = { $count ->
        [one] 1 sentry
       *[other] { $count } sentries
    }

## Each weapon within a sentence

weapon_pistol = pistol
weapon_shotgun = shotgun
weapon_smg = SMG
weapon_carbine = carbine
weapon_rifle = rifle
weapon_blast_gun = blast gun
weapon_autocannon = autocannon
weapon_launcher = launcher
weapon_flamer = flamer
weapon_grenade = grenade
weapon_molotov = molotov
weapon_gas_grenade = gas grenade
weapon_acid = acid
weapon_bile = bile
