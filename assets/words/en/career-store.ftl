### The career's store.

career_store_trade_in = Prices allow for the old kit, which goes back at half its own.
career_store_weapon = Weapon
career_store_gear = Gear: { $carried } of { $slots }
career_store_protection = Protection
career_store_sell = Sell { $gear }

## A ware

career_store_armour = Armour { $value }
career_store_armour_about = +{ $value } toughness
career_store_suit = Spacesuit { $value }
career_store_suit_about = Air, and +{ $value } toughness if that beats the armour
# $about is what the ware does.
career_store_ware_hint = { $points ->
        [one] { $about }. It takes 1 point of the shuttle
       *[other] { $about }. It takes { $points } points of the shuttle
    }

## What a weapon does, as the items of a list

career_store_damage_and_range = { $damage }, range { $short } / { $long }
career_store_bursts = bursts of { $shots }
career_store_radius = radius { $radius }
career_store_trait_close = close
career_store_trait_heavy = heavy
career_store_trait_flame = flame
career_store_trait_thrown = thrown
career_store_trait_gas = gas
career_store_trait_destroys_nests = destroys nests
career_store_trait_needs_air = needs air
career_store_trait_natural = natural

## For the whole party

career_store_all_grenades = Grenades all round
career_store_all_suits = Suits all round
career_store_mend_all = Mend all
career_store_supply_hint = For each of the party who needs it, as far as your credits and the shuttle allow
