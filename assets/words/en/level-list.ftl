### The list of levels.

level_list_title = Choose a wreck

## Which levels are shown

level_list_all = All
level_list_only_one_team = One team
level_list_only_races = Races

## Headings

level_list_shipped = Derelict's own
level_list_own = Your levels

## On a level's card

level_list_start_here = Start here
level_list_next = Next
level_list_one_team = one team
level_list_race = race for { $teams }
