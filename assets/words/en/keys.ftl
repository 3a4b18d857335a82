### What keys do in a battle, and what they are called.

## The actions that a key can be bound to

bind_next_figure = Next figure
bind_next_target = Cursor to the next target
bind_cursor_up = Cursor up
bind_cursor_down = Cursor down
bind_cursor_left = Cursor left
bind_cursor_right = Cursor right
bind_click = Act at the cursor
bind_end = End the activation
bind_undo = Undo
bind_skip = Skip the animations
bind_squad = Move the squad
bind_danger = Show danger
bind_hint = Hint
bind_stance = Keep down, stand
bind_watch = Watch
bind_far_watch = Far watch
bind_shoot = Shoot
bind_aim = Aim
bind_burst = Burst
bind_held = Flamer or launcher
bind_gear1 = First gear
bind_gear2 = Second gear
bind_gear3 = Third gear
bind_gear4 = Fourth gear
bind_fight = Fight
bind_open = Open a door, use a console
bind_close = Close a door
bind_break = Break a door
bind_pick_up = Pick up
bind_give = Give
bind_suit = Put on a suit
bind_repair = Repair a suit
bind_bank = Bank
bind_leave = Leave
bind_stop_welding = Weld no more
bind_pan_up = Pan up
bind_pan_down = Pan down
bind_pan_left = Pan left
bind_pan_right = Pan right
bind_zoom_in = Zoom in
bind_zoom_out = Zoom out
bind_overview = Whole ship, and back

## The keys that go by no letter, digit or sign

keyboard_numpad_digit = Numpad{ $digit }
keyboard_numpad_add = NumpadAdd
keyboard_numpad_subtract = NumpadSubtract
keyboard_numpad_enter = NumpadEnter
keyboard_tab = Tab
keyboard_enter = Enter
keyboard_space = Space
keyboard_backspace = Backspace
keyboard_insert = Insert
keyboard_delete = Delete
keyboard_home = Home
keyboard_end = End
keyboard_page_up = PageUp
keyboard_page_down = PageDown
keyboard_comma = Comma
keyboard_period = Period
keyboard_slash = Slash
keyboard_backslash = Backslash
keyboard_semicolon = Semicolon
keyboard_quote = Quote
keyboard_backquote = Backquote
keyboard_bracket_left = BracketLeft
keyboard_bracket_right = BracketRight
