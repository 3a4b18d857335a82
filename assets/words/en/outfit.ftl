### Fitting a team out, in the builder and between an operation's missions.

outfit_points_spent = { $spent } / { $allowed } points
outfit_not_allowed = Not allowed: { $fault }.

## The list of squads

outfit_named_squad = { $name } squad
outfit_numbered_squad = Squad { $number }
outfit_kit_armour = armour { $value }
outfit_kit_suit = suit { $value }
outfit_hire = Hire another

## The panel for one figure

outfit_name = Name
# Stands in the field of the name while it is empty.
outfit_random_name = chosen at random
# $item is one of the five labels below. Poor quality has a negative price.
outfit_priced = { $points ->
        [one] { $item } · { $points } point
       *[other] { $item } · { $points } points
    }
outfit_role = Role
outfit_quality = Quality
outfit_weapon = Weapon
outfit_armour = Armour
outfit_suit = Spacesuit
# $item is a thrown weapon.
outfit_priced_each = { $points ->
        [one] { $item } · { $points } point each
       *[other] { $item } · { $points } points each
    }
# $bonus is a modifier with its sign.
outfit_quality_gives = { $ap } AP, { $bonus } to shooting, melee and nerve.
outfit_leader_gives = Helps initiative and nerve.
outfit_tech_gives = +3 to tech tests; welds doors.
outfit_no_weapon = None
outfit_weapon_profile = { $damage } to wound, short range { $short }, long { $long }
outfit_weapon_profile_with_bursts = { $damage } to wound, short range { $short }, long { $long }, bursts of { $shots }
outfit_compare = Compare
outfit_no_protection = None
outfit_protection = +{ $value } toughness
outfit_suit_gives = A worn suit gives air. Its toughness replaces lesser armour, and does not add.
outfit_next_squad = Move to the next squad
outfit_dismiss = Dismiss
outfit_one_of_the_crew = One of the crew already: only the name and the kit can change

## Advice on a team that is legal but unwise

outfit_advice_nests = Nobody can destroy a nest: that takes a flamer, a grenade or, in air, a Molotov.
outfit_advice_suits = Nobody has a spacesuit, so nobody could breathe after a breach.
outfit_advice_tech = There is no tech to work on the doors.
outfit_advice_points = Teams are normally { $least } to { $most } points. This will play, but may not be balanced.

## Ready-made teams

outfit_preset_standard = Standard
outfit_preset_shotguns = Close quarters
outfit_preset_rifles = Riflemen
outfit_preset_elite = The few
outfit_preset_green = The many

## The table that compares weapons

weapon_table_title = Weapons
weapon_table_points = Points
weapon_table_damage = Damage
weapon_table_short = Short
weapon_table_long = Long
weapon_table_burst = Burst
weapon_table_wounds = Wounds
weapon_table_key = Wounds: the chance that a hit wounds an unarmoured { $kind }, of toughness { $toughness }. Within short range a shot is at +1.
weapon_table_done = Done

## Remarks on a weapon, which are joined with full stops

weapon_table_uses = { $uses ->
        [one] 1 use
       *[other] { $uses } uses
    }
weapon_table_blast = Blast of radius { $radius }
weapon_table_close = Fires with an enemy adjacent
weapon_table_heavy = Not from tunnels
weapon_table_flame = Hits a whole line
weapon_table_destroys_nests = Burns nests
weapon_table_needs_air = Needs air
