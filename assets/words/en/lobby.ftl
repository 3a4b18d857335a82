### Setting up a match for two.

lobby_title = Two players
lobby_no_ships = No race for two can be read

## The players

lobby_first_player = Player 1
lobby_second_player = Player 2
lobby_team = Team
lobby_teams_fixed = This ship brings its own teams

## How long the match is

lobby_length = Length
lobby_one_race = One race
lobby_best_of = Best of { $races }
lobby_has_begun = The match has begun

## Buttons

lobby_start_match = Start the match
lobby_start_race = Start race { $race }
# $first and $second are the races that each player has won.
lobby_continue = Continue the last match, at { $first }–{ $second }
