### The level editor, but for its forms.

## The bar

editor_to_menu = ← Menu
editor_no_file_yet = No file yet
editor_file_unsaved = { $file }, not saved
editor_undo_hint = Ctrl+Z
editor_nothing_to_undo = Nothing to undo
editor_redo = Redo
editor_redo_hint = Ctrl+Y
editor_nothing_to_redo = Nothing to redo
editor_file = File
editor_file_hint = New, open, save as, rename, delete
editor_folder = Operation, pack
editor_folder_hint = Saves, and then links this folder's levels or packs them
editor_save = Save
editor_save_hint = Ctrl+S
editor_simulate = Simulate  F6
editor_play = Play  F5
editor_play_hint = F5 again comes back here

## Over the map

editor_level_is_sound = The level is sound
editor_whole_ship = Whole ship
editor_whole_ship_hint = Shows all of it, or comes back close
# $table is a key of the file.
editor_ask_for_square = { $table ->
        [figure] Click the square for the figure
        [objective] Click the square for the objective
        [event] Click the square for the event
        [lesson] Click the square for the lesson
        [door] Click the square for the door
        [entry] Click the square for the entry
        [counter] Click the square for the counter
        [vacuum] Click the square for the vacuum
        [blast] Click the square for the blast
        [breach] Click the square for the breach
        [nest] Click the square for the nest
       *[other] Click the square for the { $table }
    }
# $size is the map's, such as 15×6.
editor_status_no_square = { $size }. Right-drag to pan, wheel to zoom
editor_status = { $square } of { $size }

## The tools

editor_tool_select = Select
editor_tool_room = Room
editor_tool_corridor = Corridor
editor_tool_erase = Erase
editor_tool_wall = Wall
editor_tool_floor = Floor
editor_tool_door = Door
editor_tool_tunnel = Tunnel
editor_tool_crate = Crate
editor_tool_entry = Entry
editor_tool_nest = Nest
editor_tool_counter = Counter
editor_tool_defender = Defender
editor_tool_figure = Figure
editor_tool_objective = Objective
editor_tool_event = Event
editor_tool_console = Console
editor_tool_lock = Lock
editor_tool_team = Team
editor_tool_vacuum = Vacuum
editor_tool_prize = Prize
editor_tool_select_usage = Click a thing to inspect it, or drag it. Drag a box round squares, and then drag the box.
editor_tool_room_usage = Drag from corner to corner. Start on a wall to share it.
editor_tool_corridor_usage = Drag from inside one room to inside another. It gets its walls and doors.
editor_tool_erase_usage = Click, or drag a box. It removes what stands there or, with nothing there, the squares.
editor_tool_wall_usage = Click or drag.
editor_tool_floor_usage = Click or drag. It also clears a site or a crate.
editor_tool_door_usage = One square of a wall, or two that touch.
editor_tool_tunnel_usage = Drag it one square wide: it brings its own walls. Large figures cannot enter.
editor_tool_crate_usage = Cover, which nobody can walk through.
editor_tool_entry_usage = Where a team boards. Squares that touch are one entry.
editor_tool_nest_usage = A site. Spare sites vary the battle.
editor_tool_counter_usage = A site for salvage of random value.
editor_tool_defender_usage = A site. Defenders start here, and in the same room.
editor_tool_figure_usage = Click where it stands, and set it up on the right. The next is like the last.
editor_tool_objective_usage = Click a figure, a square or an entry. Objectives replace the scenario's own victory.
editor_tool_event_usage = Click the room whose first visitor sets it off, and give it effects on the right.
editor_tool_console_usage = Click where it stands, and give it effects on the right.
editor_tool_lock_usage = Click a door: closed, open, welded, sealed, locked.
editor_tool_team_usage = Click an entry to give it to a team, and again for the next.
editor_tool_vacuum_usage = Click a room to let its air out, or back in.
editor_tool_prize_usage = Click to lay a counter of a set value, face up.
editor_tool_paste_usage = Click where its top left corner goes.
editor_drag_box_first = Drag a box first
editor_copy = Copy
editor_copy_hint = Ctrl+C
editor_cut = Cut
editor_cut_hint = Ctrl+X
editor_paste = Paste
editor_paste_hint = Ctrl+V
editor_flip_x = Flip ↔
editor_flip_x_hint = Left for right
editor_flip_y = Flip ↕
editor_flip_y_hint = Top for bottom
editor_delete_hint = Del
editor_mirror_x = Mirror left and right
editor_mirror_y = Mirror top and bottom
editor_mirror_hint = All that you draw or place is repeated across the line
editor_nudge_mirror_hint = Moves the line by half a square

## What a tool says when it is used

editor_click_square = Click a square
editor_click_ship = Click a square of the ship
editor_drag_room = Drag from one corner of the room to the other
editor_click_room = Click inside a room
editor_click_for_console = Click floor, or a wall or a crate beside it
editor_click_floor = Click a square of floor
editor_click_for_objective = Click a figure, an entry or a square of floor
editor_click_door = Click a door
editor_last_stand_has_no_entry = In a last stand the team starts in a room, and has no entry
editor_click_entry = Click an entry
editor_entries_all_given = Every team has its entry. Click one of those to free it
editor_nothing_to_copy = Select a box of the map first, or something that stands on it
editor_copy_first = Copy something first
editor_nothing_to_flip = Drag a box round what is to be flipped
editor_select_first = Select something first
# Each of these four is an item of the list $things, below.
editor_erased_events = { $count ->
        [one] 1 event
       *[other] { $count } events
    }
editor_erased_figures = { $count ->
        [one] 1 figure that an event brought
       *[other] { $count } figures that an event brought
    }
editor_erased_doors = { $count ->
        [one] 1 door that an event worked
       *[other] { $count } doors that an event worked
    }
editor_erased_objectives = { $count ->
        [one] 1 objective
       *[other] { $count } objectives
    }
editor_erased = Erased { $things }. Ctrl+Z undoes that

## The panel

editor_no_games = Simulate (F6) has the AI play the level, and shows here who wins and what happens.
editor_tab_level = Level
editor_tab_script = Script
editor_tab_figures = Figures
editor_tab_kit = Kit
editor_tab_games = Games
editor_find = Find
editor_find_hint = On the map

## What the checks find. A $cause or a $hint is a diagnostic, in English.

editor_hint_at_line = Line { $line }: { $hint }
editor_mend_first = Mend this first: { $cause }
editor_errors = { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }
editor_warnings = { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }

## The AI's games

editor_close_games_hint = Stops, and closes this
editor_games_title = { $games ->
        [one] 1 game, AI against AI
       *[other] { $games } games, AI against AI
    }
editor_games_stale = From before your changes. F6 runs it again
editor_games_starting = starting
editor_seconds_left = about { $seconds } s left
editor_minutes_left = { $minutes ->
        [one] about 1 minute left
       *[other] about { $minutes } minutes left
    }
editor_trying_ratios = Trying ratios
editor_games_played = { $played } of { $games } games
editor_ratio_found = With a ratio of { $ratio }
editor_use_ratio = Use it
editor_no_ratio = No ratio came near { $wanted }%: at best the teams won { $share }%, so something else decides this level
editor_from_entry = From the entry at { $square }
editor_quiet_rounds = Rounds with no attack
editor_chosen_shots = Chosen shots that hit
editor_rounds_after_plain = Rounds once the winner is plain
editor_game_length = { $median ->
        [one] Median 1 round; { $unfinished } ran out of rounds
       *[other] Median { $median } rounds; { $unfinished } ran out of rounds
    }
# With the range in which the true share is likely to lie.
editor_win_rate = { $share }% ({ $low }–{ $high })
editor_lopsided_to_side = Lopsided: over { $limit }% to { $side }
editor_lopsided_to_entry = Lopsided: over { $limit }% to the entry at { $square }
editor_fair_race = Fair: no side or entry wins over { $limit }%
editor_fair = Fair: no side wins over { $limit }%
editor_aim = Teams
# The value beside that label: the share of games that the teams should win.
editor_aim_share = win { $share }%
editor_find_ratio = Find ratio
editor_find_ratio_hint = Searches for the defenders' ratio that gives this
editor_no_defenders_drawn = This level draws no defenders
editor_deaths = Deaths
editor_deaths_salvagers = Salvagers
editor_deaths_defenders = Defenders
editor_deaths_hint = The redder a square, the more figures fell on it

## Dialogs

editor_about_replacing = Another program has changed the file, and the editor cannot read it. Saving replaces those changes.
editor_replace = Replace
editor_replace_title = Replace the file?
editor_delete = Delete
editor_delete_title = Delete for good?
editor_about_unreadable = Mend it in a text editor. It opens here as soon as you save it, and is left as it is until then.
editor_unreadable_title = This file cannot be read
editor_about_changed = Another program has saved this level, and you have changes here that are not saved. If you take the file's, Undo brings yours back.
editor_keep_mine = Keep mine
editor_take_theirs = Take the file's
editor_changed_title = The file has changed
editor_has_no_file_yet = The level has no file yet
editor_new_level = New level
editor_open = Open
editor_save_as = Save as
editor_save_as_hint = A copy, under another name or in another folder
editor_rename_or_move = Rename or move
editor_restore_draft = Restore { $name }
editor_drafts = Unsaved drafts
editor_about_unsaved = { $name } has changes that are not saved.
editor_discard = Discard
editor_unsaved_title = Save your work?
# Beside each level: whose it is.
editor_level_shipped = shipped
editor_level_of_pack = pack
editor_level_yours = yours
editor_about_opening = A shipped level, or one of a pack, is saved as a copy of your own.
editor_open_title = Open a level
editor_save_title = Save the level
editor_rename = Rename
editor_share_title = Start a project
editor_save_there = Save it there
editor_about_sharing = Operations and packs are made of a project: a folder of levels. Put this level in one.
editor_about_projects = A project is a folder of levels that belong together.
editor_path_to_be = It will be { $path }
editor_file_name = Name of the file
editor_file_name_empty = a name
editor_project = Project
editor_project_empty = type a new one, or choose below
editor_same_folder = Where it is
editor_my_levels = My levels
editor_about_pictures = Drop an SVG or a PNG on the window, or put it in the level's folder, and it is listed here.
editor_nothing_offered = The level has none yet. Make one first.

## The level's file

# What a diagnostic calls a level that has no file.
editor_new_level_label = new level
editor_mend_file_first = Mend the file first
editor_map_too_large = A map is at most { $most } squares each way
editor_reloaded = Reloaded from the file
editor_needs_project_name = Type a name for the project
editor_needs_file_name = Type a name for the file
editor_name_reserved = That name is kept for a pack's own file
editor_name_unchanged = Type another name, or choose another folder
editor_name_taken = There is a file called { $name } there already
editor_level_in_use = { $operation } plays this level. Take it out of that first, or use Save as
editor_has_no_file = The level has no file
editor_saved_to = Saved to { $path }
editor_deleted = Deleted. The level stays open, unsaved, until you leave
editor_cannot_delete = Cannot delete { $path }: { $cause }
editor_not_saved = Not saved: { $cause }
editor_old_file_stays = Saved to { $path }, but the old file is still there: { $cause }
# $cause is a diagnostic, in English, such as "has no size".
editor_picture_faulty = { $name } { $cause }
editor_picture_needs_folder = Save the level first, so that its pictures have a folder
editor_picture_taken = { $name } is now in the level's folder, to choose as the picture of a kind or a weapon

## Work that was never saved

editor_no_draft_kept = Save often, as no draft of your work can be kept: { $cause }
editor_later = Later
editor_later_hint = It stays in the editor's File menu
editor_restore = Restore
editor_was_stopped = The editor was stopped with changes to { $name } that had not been saved.
editor_restore_title = Restore your work?

## Operations and the pack

editor_file_is_sound = It is sound
editor_folder_title = Operations and pack
editor_operations = Operations
editor_new_operation = New operation
editor_new_operation_hint = Missions that one crew plays in turn, starting with this level
editor_to_share = To share
editor_pack = Pack
editor_about_packs = A pack is the levels, operations, careers and campaigns in this folder, the pictures that they name, and a README or licence, checked and zipped as one file. Nothing else goes in.
editor_back_to_level = Back to the level
editor_delete_operation = Delete it for good?
editor_saved_at_once = Every change is saved at once
editor_make_pack = Make the pack
editor_play_operation = Play it
editor_not_toml = { $path } is not TOML. Mend it in a text editor
editor_needs_mission = An operation needs a mission
editor_not_packed = Not packed: { $cause }
editor_pack_written = Written to { $path }
editor_cannot_delete_it = Cannot delete it: { $cause }
