### What many screens say.

## Buttons

button_back = Back
button_cancel = Cancel
button_close = Close
button_main_menu = Main menu
button_menu = Menu
button_quit = Quit
button_resume = Resume
button_settings = Settings
button_how_to_play = How to play
button_save_a_copy = Save a copy
button_undo = Undo
button_ready = I am ready (Enter)
your_turn = { $name }: your turn

## Counts that stand alone, as a label or a value

count_rounds = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
count_points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }

## Lists and numbers

list_with_last = { $rest } and { $last }
quoted = “{ $text }”
percentage = { $share }%
needs_two_sixes = 6, then 6
needs_second_die = 6, then { $face }+

## Sides and players

side_salvagers = Salvagers
side_team1 = Circle team
side_team2 = Triangle team
side_team3 = Square team
side_team4 = Diamond team
side_aliens = Aliens
side_robots = Robots
side_scavvies = Scavvies
side_vermin = Vermin
squad_pack = Pack { $number }
squad_numbered = Squad { $number }
squad_call_sign =
    { $sign ->
        [alpha] Alpha
        [bravo] Bravo
        [charlie] Charlie
        [delta] Delta
        [echo] Echo
        [foxtrot] Foxtrot
        [golf] Golf
        [hotel] Hotel
        [india] India
        [juliet] Juliet
        [kilo] Kilo
       *[lima] Lima
    }
player_person = Person
player_ai = AI, { $skill }
skill_human = human
skill_easy = easy
skill_normal = normal
skill_hard = hard
skill_expert = expert
skill_random = random
skill_rush = rush

## Figures

quality_green = Green
quality_average = Average
quality_veteran = Veteran
quality_elite = Elite
rank_with_kind = { $quality } { $kind }
# A kind that a designer has named. $initial is the first letter of its name.
own_kind_one = { $initial ->
        [a] an { $name }
        [e] an { $name }
        [i] an { $name }
        [o] an { $name }
        [u] an { $name }
       *[other] a { $name }
    }
# $last is the last letter of its name, $stem the rest, and $ending the last two.
own_kind_count = { $count ->
        [one] 1 { $name }
       *[other] { $count } { $ending ->
            [ch] { $name }es
            [ay] { $name }s
            [ey] { $name }s
            [oy] { $name }s
           *[other] { $last ->
                [y] { $stem }ies
               *[other] { $name }s
            }
        }
    }
offer_fate_always = Always
offer_fate_life_at_stake = Life at stake
offer_fate_never = Never

## How a figure died

death_shot = Shot
death_shot_by = Shot by { $killer }
death_melee = Struck down
death_melee_by = Struck down by { $killer }
death_blast = Caught in a blast
death_blast_by = Caught in a blast from { $killer }
death_gas = Gassed
death_gas_by = Gassed by { $killer }
death_vacuum = Caught in the vacuum
death_alien_air = Choked on alien air
death_rout = Cut down while running

## What a weapon or a kind does, as the items of a list

hit_slows = a hit costs its target { $ap } AP next time
hit_pushes = { $squares ->
        [one] a hit throws its target back 1 square
       *[other] a hit throws its target back { $squares } squares
    }
ability_weapon = { $name }: { $damage }, range { $range }
ability_weapon_effect = { $weapon }, and { $effect }
ability_bursts = bursts when it dies: { $damage } on everyone within { $radius }
ability_spills = spills { $dice } × { $kind } when it dies
ability_mends = { $wounds ->
        [one] mends 1 wound each round
       *[other] mends { $wounds } wounds each round
    }
ability_breeds = breeds { $dice } × { $kind } each round

## Why a file could not be read or written. Each follows a colon.

file_unreadable = cannot read { $path }: { $cause }
file_damaged = { $path } is damaged: { $cause }
file_newer = { $path } is format { $format }, from a newer version of the game. This one reads format { $newest }
file_wrong_kind = { $path } holds { $found }, not { $wanted }
file_of_kind = { $kind ->
        [battle] a battle
        [campaign] a campaign
        [career] a career
        [operation] an operation
        [roster] a roster
        [draft] a draft
       *[other] “{ $kind }”
    }
file_tiled_map = { $path } is a Tiled map, not a save: make a level of it with `derelict import`
file_no_home = there is no folder for your files: set DERELICT_HOME
file_write_failed = cannot write { $path }: { $cause }. Any earlier file there is untouched
file_write_refused = cannot write { $path }: { $why }, so it is left as it is
file_changed = cannot write { $path }: another program has changed it, and those changes are kept
file_too_large = cannot write { $path }: at over { $most } MiB it could not be read again. Any earlier file there is untouched
