### Following a link that challenges the player to a battle.

challenge_followed = You have been challenged to this wreck. If you are new, the main menu has a tutorial.

## One that comes in the middle of something else

challenge_offer = A link to another battle has been opened.
challenge_accept = Go to it
challenge_accept_hint = Any game under way is saved
challenge_decline = No, thanks

## What is wrong with one. Its keys and their values, such as seed and hard, are the same in every language.

challenge_broken = That link does not work
challenge_no_level = It has no “level”.
challenge_unknown_level = There is no level “{ $id }”.
challenge_no_such_side = This level has no “{ $side }”.
challenge_repeated_key = It has “{ $key }” twice.
challenge_unknown_key = “{ $key }” means nothing for this level.
challenge_bad_seed = Its “seed” is “{ $value }”, and should be a whole number.
challenge_bad_ai = Its “ai” is “{ $value }”, and should be easy, normal, hard or expert.
challenge_bad_seat = Its “{ $side }” is “{ $value }”, and should be human, easy, normal, hard or expert.
challenge_bad_teams = Its “teams” is “{ $value }”, and should be 1 to 4.
challenge_bad_job = Its “job” is “{ $value }”, and should be a job, such as hunt.
challenge_bad_size = Its “size” is “{ $value }”, and should be like 40x22, and at most 72 each way.
