### A battle's banners and dialogs, its pause menu, and the frame of its report.

## Banners and notices

battle_restarted = The level's file has changed, so the battle starts again
battle_since_your_last_turn = Since your last turn
battle_others_play_it_out = The others play it out
battle_at_the_door = They are at the door
battle_contact = Contact
battle_thoughts_are_secret = The AI's thoughts would give its secrets away. They show when it plays every side, or in the editor's trial
battle_hand_over_team = You will be shown all that your team saw.
battle_hand_over_defender = Everyone else, look away. You will be shown what you missed.

## Warnings

battle_open_fire_title = Open fire?
battle_open_fire_warning = You are at peace with { $victim }. This ends it for the battle, and costs you influence and their goodwill if a witness gets home.
battle_open_fire = Open fire
battle_hold_fire = Hold fire
battle_friendly_fire_title = Fire on your own side?
battle_friendly_fire_warning = This would catch { $friends }, and no enemy that you know of.
battle_fire_anyway = Fire anyway
battle_no_air_title = No air
battle_no_air_warning = { $names } will die in the vacuum at the end of this round. Get out of the room, or into a working spacesuit.
battle_go_back = Go back
battle_end_anyway = End anyway

## Giving up

battle_fight_on = Fight on
battle_withdraw_title = Withdraw?
battle_withdraw_warning = Anyone that an enemy can see is cut down, and rolls for recovery. The rest get home with what is banked.
battle_abandon_title = Leave without them?
battle_abandon_warning = Everyone who is still aboard is lost for good. To pull out with them, walk them back to the entry, and have each board the shuttle.
battle_abandon = Leave them
battle_concede_title = Concede?
battle_concede_alone = { $name } cannot win, and the battle ends now.
battle_concede_duel = { $name } will leave the wreck, and cannot win.
battle_concede_race = { $name } will leave the wreck, and cannot win. The others race on.

## The pause menu

pause_title = Paused
pause_offer_fate = Offer Fate to { $name }
pause_ai_plays_every_side = The AI plays every side
pause_only_in_your_turn = Only in your own turn
pause_copy_hint = The battle saves itself after every order. A copy stays as it is now.
pause_concede = Concede
pause_withdraw = Withdraw
pause_abandon = Leave without them
pause_wait_or_delegate = Wait, or hand over to the AI
pause_battle_waits = The battle waits, and you can hand it to the AI there
pause_restart_lesson = Start the lesson again
trial_back_to_editor = Back to the editor
trial_back_to_editor_by_key = Back to the editor (F5)
trial_editor_shortcut = Editor  F5

## The report

result_wall_holds = The wall holds
result_in_the_town = They are in the town
result_pulled_out = Pulled out
result_draw = A draw
result_victory = Victory
result_defeat = Defeat
result_won = { $winner } won
result_won_match = { $winner } won the match
# $how is a whole sentence.
result_summary = { $level }, round { $round }. { $how }
result_what_went_wrong = What went wrong
result_remember = Remember
result_seed = Seed of the dice: { $seed }
result_star_won = Win
result_star_half_lived = Half live
result_star_all_lived = All live
result_stars_against = Against { $skill }
result_stars_not_kept = Kept only on a listed wreck's own settings
result_best_of = Best of { $races }

## Where the report leads

result_watch_replay = Watch the replay
result_play_again = Play again
result_try_again = Try again
result_carry_on = Carry on
result_back_to_town = Back to town
result_rematch = Rematch
result_next_race = Next race
result_new_teams = New teams
result_new_ship = New ship
result_fixed_teams = This ship brings its own teams
result_next_lesson = Next lesson
result_real_wreck = On to a real wreck
result_all_lessons = All lessons
result_choose_wreck = Choose a wreck
