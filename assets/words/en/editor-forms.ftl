### The editor's forms: their labels, hints and choices. A field's default stands faintly in it while it is empty.

## Any form

form_remove = Remove it
form_earlier = Earlier
form_reset = Back to the default
# In an empty field.
form_no_value = none
form_id_hint = What the rest of the file calls it. If you change it, they follow
form_id = Id
form_yes = Yes
form_no = No
form_square_hint = Click, and then click the map

## The level

form_level_name = Its name
form_briefing = Its briefing
form_scenario = Scenario
form_teams = Teams
form_team_points = Team points
form_rounds = Rounds
form_counters = Counters
form_atmosphere = Atmosphere
form_hull_toughness_hint = A miss that rolls this much holes the hull. 17 is usual
form_hull_toughness = Hull toughness
form_alarm = Alarm in round
form_alarm_hint = From this round, more defenders come every other round
form_rescue = Rescue
form_first = Goes first
form_first_rolled = Rolled
form_difficulty = Difficulty
form_no_difficulty = not set
form_setting = Setting
form_side_names = Names of the sides
form_defenders = Defenders
form_defence = Defence
form_ratio_hint = The starting defenders' points, over those of all the teams
form_ratio = Ratio
form_temperament = Temperament
form_temperament_drawn = Drawn
form_nests = Nests
form_nest_dice = Nests hatch
form_nest_kind = Of the kind
form_drawn_from = Drawn from
form_weight_hint = How often it is drawn, against the others
form_weight = Weight
form_add_draw = Add a kind to draw from
form_first_draw = Draw from kinds of my choosing
form_door_state = State
form_team = Team
form_value = Value

## Figures

form_no_figures = No figure is listed, so every side is bought or drawn. The Figure tool places one.
form_some_figures = A side that has listed figures has only those, unless each is an extra.
form_many_figures = These are the first. Click any other on the map, with the Select tool.
form_side = Side
form_square = Square
form_its_entry = Its entry
form_named_by_kind = its kind
form_named_at_random = at random
form_name = Name
form_squad_by_room = by room
form_squad = Squad
form_quality = Quality
form_no_weapon = None
form_gear = Gear
form_add_gear = Add gear
form_armour = Armour
form_suit = Spacesuit
form_suit_worn = Suit is on
form_fate_points_hint = Any makes it a character, if the level has Fate Points
form_fate_points = Fate Points
form_blip = Is a blip
form_reserve_hint = It arrives on a 4 or more, from round 2
form_reserve = In reserve
form_extra_hint = It joins its side's bought or drawn force, rather than replacing it
form_extra = An extra

## Objectives, events and lessons

form_objectives = Objectives
form_new_objective = New objective
form_which_goal = What is to be done
form_events = Events
form_new_event = New event
form_which_trigger = What sets it off
form_lessons = Lessons
form_new_lesson_text = Do this.
form_new_lesson = New lesson
form_goal = Kind
form_look_in_hint = The room that the teams are told to look in
form_look_in = Look in
form_not_told = Not told
form_way_out = Way out
form_own_entries = Each team's own
form_survivors = Survivors
form_room = Room
form_for_rounds = For rounds
form_objective_order = The order, such as: open the vault
form_objective_name = Its name, such as: the bridge
form_objective_points_hint = What it scores in a race
form_optional_hint = It scores, and victory does not wait for it
form_optional = Optional
form_hidden_hint = Nobody knows of it until an event reveals it
form_hidden = Hidden
form_timing = Timing
form_delay_hint = Rounds from the trigger's
form_delay = Delay
form_countdown_hint = With a name, every side sees the rounds left
form_countdown = Countdown
form_no_countdown = not shown
form_repeat = Repeat every
form_no_repeat = never
form_unless_hint = It does not happen, or stops repeating, once that has
form_unless = Unless
form_effects = Effects
form_message = A message for every side
form_add_effect = Add an effect
form_set_off_by = Set off by
form_round = Round
form_console = Console
form_console_label = Its label
form_usual_console_label = console
form_tech_test_hint = The total that a tech test must reach. 7 is fair
form_tech_test = Tech test
form_after = After
form_add_after = Wait for another too
form_reveals = Reveals
form_breach = Breach
form_nest = Nest
form_brings = Brings { $figure }
form_ends = Ends, won by
form_lesson_text = What it says
form_until_hint = What the player must do to get past it
form_until = Until
form_until_the_end = The end
form_points_at = Points at

## Kinds of objective, and what sets an event off

form_goal_kill = Kill
form_goal_reach = Reach
form_goal_retrieve = Retrieve
form_goal_escape = Escape
form_goal_hold = Hold
form_goal_protect = Protect
form_goal_trigger = Trigger
form_goal_scenario = Scenario
form_goal_kill_about = A listed figure must fall
form_goal_reach_about = A salvager must step on a square
form_goal_retrieve_about = A thing must be picked up and banked
form_goal_escape_about = So many must leave, once all else is done
form_goal_hold_about = A salvager must stay in a room for some rounds
form_goal_protect_about = The battle is lost if a listed figure falls
form_goal_trigger_about = An event must happen, such as a console's
form_goal_scenario_about = The scenario's own victory, beside the other objectives
form_trigger_round = A round
form_trigger_enter = A room
form_trigger_use = A console
form_trigger_after = Another
form_trigger_falls = A death
form_trigger_round_about = That round starts
form_trigger_enter_about = The first salvager comes into it
form_trigger_use_about = A salvager uses it
form_trigger_after_about = An event has happened, or an objective is met
form_trigger_falls_about = A listed figure falls

## Kinds, weapons and prices

form_kinds = Kinds
form_new_kind = New kind
form_new_kind_question = Start from which kind?
form_change_kind = Change a shipped kind
form_change_kind_question = Change which kind, in this level?
form_weapons = Weapons
form_new_weapon = New weapon
form_new_weapon_question = Start from which weapon?
form_change_weapon = Change a shipped weapon
form_change_weapon_question = Change which weapon, in this level?
form_prices = Prices
form_armour_price = Armour { $armour }
form_add_armour = Add heavier armour
form_change_armour = Change the prices of armour
form_entry_name_hint = As it reads within a sentence
form_named_by_id = its id
form_picture_hint = An SVG or a PNG in the level's folder, facing right
form_picture = Picture
form_shipped_art = Shipped art
form_entry_description = For the bestiary or the armoury
form_points = Points
form_for_sale_hint = Whether the team builder offers it
form_for_sale = For sale
form_spawns = Spawns
form_nothing = Nothing
form_how_many = How many
form_toughness = Toughness
form_wounds = Wounds
form_ap = AP
form_ap_by_quality = by quality
form_melee = Melee
form_melee_damage = Melee damage
form_own_weapon_hint = What it has, at no cost, unless it is given another
form_on_death = When it dies
form_bursts_as = Bursts as
form_each_round = Each round
form_heal = Mends wounds
form_damage = Damage
form_short_range = Short range
form_long_range = Long range
form_shots = Shots in a burst
form_radius = Blast radius
form_uses = Uses
form_no_limit = no limit
form_on_hit = On a hit
form_hit_ap_hint = Taken from its target's next activation
form_push = Pushes

## Operations and packs

form_operation_name = Its name
form_operation_description = A line for the menu
form_operation_points = Points of the first crew
form_operation_victory = What is told when it is won
form_operation_defeat = What is told when it is lost
form_missions = Missions, from the first
form_to_victory = victory
form_to_defeat = defeat
# $won and $lost are the ids of missions, or else the two words above.
form_mission_line =
    { $id }
    won → { $won }     lost → { $lost }
form_add_mission = Add a mission
form_which_level = Its level
form_mission_level = Level
form_if_won = If it is won
form_victory = Victory
form_if_lost = If it is lost
form_defeat = Defeat
form_resupply_hint = Points to spend after it. A salvager costs about 45
form_resupply = Resupply
form_story = The story that is shown before its briefing
form_version = Version
form_pack_description = What is in it, and who made it

## The values that a key may have

form_winner_nobody = Nobody: a draw
form_side_team = Team{ $number }
form_side_defender = Defender
form_setting_ship = ship
form_setting_ruins = ruins
form_setting_dunes = dunes
form_setting_rampart = rampart
form_defence_blips = blips
form_defence_open = open
form_temperament_swarming = swarming
form_temperament_stalking = stalking
form_temperament_guarding = guarding
form_door_closed = closed
form_door_open = open
form_door_welded = welded
form_door_sealed = sealed
form_door_locked = locked
form_door_broken = broken
form_deed_activate = activate
form_deed_move = move
form_deed_open = open
form_deed_shoot = shoot
form_deed_kill = kill
form_deed_watch = watch
form_deed_keep_down = keep down
form_deed_blast = blast
form_deed_wear_suit = wear suit
form_deed_pick_up = pick up
form_deed_patch_up = patch up
form_deed_carry = carry
form_deed_end = end
form_deed_reveal = reveal
form_deed_breach = breach
form_trait_tech = tech
form_trait_leader = leader
form_trait_creature = creature
form_trait_machine = machine
form_trait_airless = airless
form_trait_large = large
form_trait_smash = smash
form_trait_fixed = fixed
form_trait_close = close
form_trait_heavy = heavy
form_trait_flame = flame
form_trait_thrown = thrown
form_trait_gas = gas
form_trait_destroys_nests = destroys nests
form_trait_needs_air = needs air
form_trait_natural = natural

## A table, in a word or a line

form_event_number = Event { $number }
form_objective_number = Objective { $number }
form_lesson_number = Lesson { $number }
form_kind = Kind
form_weapon = Weapon
form_figure = Figure
form_event = Event
form_objective = Objective
form_lesson = Lesson
form_door = Door
form_entry = Entry
form_counter = Counter
form_vacuum = Vacuum
form_blast = Blast
form_mission = Mission
# $thing is such as "Door" or "cockroach", and $square such as [3, 4].
form_thing_at = { $thing } at { $square }
form_goal_of = { $goal }: { $subject }
form_is_hidden = hidden
form_is_optional = optional
form_cause_delayed = { $cause } + { $rounds }
form_cause_repeated = { $cause }, every { $rounds }
form_event_without_effects = { $cause } → nothing yet
form_event_with_effects = { $cause } → { $effects }
# What sets an event off. Each becomes a $cause.
form_cause_none = Never
form_cause_round = Round { $round }
form_cause_enter = Entering { $square }
form_cause_use = Console at { $square }
form_cause_after = After { $ids }
form_cause_falls = When { $figure } falls
# What an event does, as the items of a list.
form_effect_doors = { $count ->
        [one] 1 door
       *[other] { $count } doors
    }
form_effect_figures = { $count ->
        [one] 1 figure
       *[other] { $count } figures
    }
form_effect_blasts = { $count ->
        [one] 1 blast
       *[other] { $count } blasts
    }
form_effect_breaches = { $count ->
        [one] 1 breach
       *[other] { $count } breaches
    }
form_effect_nests = { $count ->
        [one] 1 nest
       *[other] { $count } nests
    }
form_effect_counters = { $count ->
        [one] 1 counter
       *[other] { $count } counters
    }
form_effect_reveals = reveals { $objectives }
form_effect_ends = ends it
form_effect_message = a message

## Lists to choose from

form_which_figure = Which figure?
form_which_event = Which event?
form_after_what = After what?
form_which_objective = Which objective?
form_who_wins = Who wins?
form_door_about = Opens, shuts, locks or welds one
form_figure_about = Brings one aboard
form_blast_about = Lands an area weapon
form_breach_about = Holes the hull in a room
form_nest_about = Grows one
form_counter_about = Lays one face up
form_reveal = Reveal
form_reveal_about = Hides an objective until now
form_end = End
form_end_about = Ends the battle
form_level_in_folder = { $name }, in this folder
form_level_shipped = { $name }, shipped
form_picture_blank = It has nothing on its page
# $cause is a diagnostic, in English, such as "has no size".
form_picture_faulty = It { $cause }
# What a kind or a weapon is like, as the items of a list.
form_about_toughness = toughness { $toughness }
form_about_wounds = { $count ->
        [one] 1 wound
       *[other] { $count } wounds
    }
form_about_melee = melee { $bonus } for { $damage }
form_about_range = range { $short } / { $long }
form_about_bursts = bursts of { $shots }
form_about_radius = radius { $radius }
