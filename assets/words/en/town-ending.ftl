### The end of a campaign.

## The standings, and each citizen's fate

town_ending_alive = { $count } alive
town_ending_out_on = out on day { $day }
town_ending_handed_in = Handed in
town_ending_wall_kills = Wall kills
town_ending_deals = Deals
# Of the deals.
town_ending_broken = Broken
town_ending_standings = Standings
town_ending_place = { $place }. { $faction }
town_fate_lives = Lives
town_fate_exiled = Exiled on day { $day }
town_fate_fell_on_wall = Fell at the wall on day { $day }
town_fate_fell = Fell at { $area } on day { $day }
town_fate_killed = { $escapes ->
        [0] Killed on night { $day }
        [one] Killed on night { $day }, after 1 escape
       *[other] Killed on night { $day }, after { $escapes } escapes
    }
town_ending_turning_points = Turning points
town_ending_title = { $faction } outlive the town
town_ending_read = Read the chronicle
town_ending_length = { $days ->
        [one] 1 day, seed { $seed }
       *[other] { $days } days, seed { $seed }
    }
town_ending_new = New campaign

## Turning points

town_point_exile = The council put { $name } out of the gate.
town_point_out = The last of { $faction } was lost.
town_point_breach = { $faction } promised { $partner } { $promise }, and broke their word.
town_point_failed_exile = { $lacking ->
        [one] A motion to exile { $name } fell 1 vote short.
       *[other] A motion to exile { $name } fell { $lacking } votes short.
    }
town_point_first_shot = { $faction } fired the first shot, at { $victim }.
town_point_secret_shot = Nobody knew it, but { $faction } shot down a party of { $victim }.
town_point_wall_failed = The wall failed for the first time, { $attackers } against { $defence }.
town_point_closest_vote = The closest vote: { $won } over { $lost }, { $votes } to { $against }.
# $dead is 2 or more.
town_point_worst_night = The worst night: { $dead } were killed in their homes.
town_point_last_neutral = { $name }, the last neutral, died. Nobody was left to build.
