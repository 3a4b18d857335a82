### Starting a career.

career_new_first_firm = Your corporation
career_new_second_firm = The second player's
career_new_career = Career
career_new_difficulty = Difficulty
career_new_difficulty_about = Wrecks are defended by the { $difficulty } AI, and fees are { $share }%.
career_new_players = Players
career_new_players_hint = A second person runs a rival, at this computer. If you choose the same wreck, you race
career_new_ironman = Ironman
career_new_ironman_on = On
career_new_ironman_off = Off
career_new_ironman_hint = One save, and no button to keep a copy. It is on your honour: a file can always be copied
career_new_seed = Seed of the wrecks
career_new_seed_placeholder = random
career_new_begin = Begin
career_new_has_errors = The career's file has errors
