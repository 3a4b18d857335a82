### How to play, on one page.

## The tabs of the help

guide_sheet_title = How to play
guide_tab_guide = Quick guide
guide_tab_rulebook = Rulebook
guide_tab_bestiary = Bestiary
guide_tab_armoury = Armoury

## The rules in brief, each under its name

guide_turns = Take turns by squad
guide_turns_rule = Each figure of the active squad has about 6 action points (AP). Spend them in any order.
guide_shooting = Shoot
guide_shooting_rule = Roll to hit, then to wound. Hover over an enemy for the exact odds. With an enemy adjacent, only pistols and shotguns fire.
guide_watch = End on watch
guide_watch_rule = Spare AP are banked, and fire at enemies that come near. A shot takes 1 AP at a creature, and 2 at anything else.
guide_melee = Melee and nerve
guide_melee_rule = The higher roll may wound, but a creature is seldom struck back. A figure that is hit may panic, and then has only 3 AP.
guide_blips = Blips
guide_blips_rule = Red blips are defenders that nobody has seen. Hover over one to see where it can strike. They gather behind doors, so open one with AP in hand.
guide_doorways = Doorways
guide_doorways_rule = Figures that fill a doorway block the fire of those behind, unless they keep down. Steps then cost 2 AP.
guide_nests = Nests
guide_nests_rule = They hatch every round. Only a flamer, a grenade or a Molotov destroys one, so keep some.
guide_breaches = Breaches
guide_breaches_rule = A miss can hole a thin hull. The room seals at the end of the round, and at the end of the next kills anyone with no suit on.
guide_counters = Counters
guide_counters_rule = Carry up to two back to your own entry, and bank them there.

## What the mouse and the fixed keys do, and how

guide_act = Move, open a door, attack
guide_act_input = Click
guide_keep_firing = Keep firing: alone, as a squad
guide_keep_firing_input = Shift, Ctrl + click
guide_cancel = Close a door, cancel
guide_cancel_input = Right-click
guide_look = Pan, zoom
guide_look_input = Right-drag, wheel
guide_hurry = Hurry the animations
guide_hurry_input = Shift
guide_menu = Menu, this page
guide_menu_input = Esc  F1
guide_display = Watch the AI think, full screen
guide_display_input = F3  F11

## What the keys that can be changed do. The keys stand beside each, in the same order.

guide_keys_cursor = Move the cursor, and act there
guide_keys_next = Next figure, next target
guide_keys_shoot = Shoot, aim, burst
guide_keys_gear = Flamer, grenades
guide_keys_doors = Open, close, break a door
guide_keys_carry = Suit, take, give, bank, leave
guide_keys_watch = Watch, near or far
guide_keys_stance = Keep down, fight
guide_keys_squad = March the squad, show danger
guide_keys_undo = Undo, skip the animations
guide_keys_end = End the activation
guide_keys_pan = Pan
guide_keys_zoom = Zoom
guide_keys_overview = The whole ship, and back
