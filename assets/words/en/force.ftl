### Buying the defender's force.

force_look_away = Anyone who plays a team should look away
force_at_random = Draw it at random
force_accept = Use this force

## One sort of figure

force_armed_kind = { $kind } with { $weapon }
# $melee is a modifier with its sign, and $damage is dice.
force_profile = { $wounds ->
        [one] Toughness { $toughness }, 1 wound, melee { $melee } for { $damage }
       *[other] Toughness { $toughness }, { $wounds } wounds, melee { $melee } for { $damage }
    }
force_spend_the_rest = Spend the rest
force_too_few_points = Too few points are left
