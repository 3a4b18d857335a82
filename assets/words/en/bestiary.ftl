### The sheets of every kind of figure and of every weapon.

## Under each of a kind's numbers

bestiary_points = points
bestiary_ap = AP
bestiary_toughness = tough
bestiary_wounds = wounds
bestiary_melee = melee
bestiary_melee_damage = blow

## A kind's traits, as the items of a list

bestiary_kind_tech = +3 on tech tests
bestiary_kind_leader = +1 to initiative, and to nerve nearby
bestiary_kind_creature = fights for 1 AP, never panics, shot at +1
bestiary_kind_machine = needs no air, never panics
bestiary_kind_airless = lives in vacuum
bestiary_kind_large = too large for tunnels
bestiary_kind_smash = smashes doors
bestiary_kind_fixed = never moves

## A weapon's traits, as the items of a list

bestiary_weapon_close = fires with an enemy adjacent
bestiary_weapon_heavy = heavy: not from a tunnel, and can breach any hull
bestiary_weapon_flame = hits every square on its line
bestiary_weapon_thrown = thrown
bestiary_weapon_gas = lingers, and ignores armour
bestiary_weapon_destroys_nests = destroys nests
bestiary_weapon_needs_air = needs air
bestiary_weapon_natural = part of a creature

## The columns of the table of weapons

armoury_weapon = Weapon
armoury_points = Points
armoury_damage = To wound
armoury_range = Short / long
armoury_burst = Burst
armoury_radius = Radius
armoury_uses = Uses

## Under the table

# $prices is a list, each item of which is an armoury_armour_price.
armoury_armour = Armour, or a spacesuit that is worn, adds to toughness: { $prices } points.
armoury_armour_price = +{ $value } for { $points }
