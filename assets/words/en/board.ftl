### What is written on the ship, and what its camera says.

## Labels on the deck

board_way_out = way out
# $name is what an objective is about, such as "the queen".
board_look_here = { $name }: look here
board_hold = hold { $name }
board_nest_returns = back in round { $round }
board_vacuum = VACUUM
board_last_air = NO AIR AFTER THIS ROUND
board_doors_seal =
    DOORS SEAL AFTER THIS ROUND
    Air for 2 rounds
board_air_left = { $rounds ->
        [one] Air for 1 round
       *[other] Air for { $rounds } rounds
    }

## The camera

board_key_moved = On this keyboard that key pans, so “{ $action }” is now { $key }
