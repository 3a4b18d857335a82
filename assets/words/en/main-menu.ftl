### The main menu.

menu_motto = Board the wreck. Burn the nest. Get out alive.
menu_version = Version { $version }

## Buttons

menu_continue = Continue
menu_new_career = New career
menu_new_battle = New battle
menu_operations = Operations
menu_new_campaign = New campaign
menu_two_players = Two players
menu_tutorial = Tutorial
menu_random_wreck = Random wreck
menu_editor = Level editor
menu_saves = Saves and replays
menu_packs = Packs
menu_play_online = Play online
