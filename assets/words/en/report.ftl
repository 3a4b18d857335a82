### The tables and advice of the report after a battle.

## Columns and totals

report_kills = Kills
report_on_target = On target
report_hits = Hits
report_melees_won = Melees won
report_points = Points
report_nests = Nests
report_score = Score
report_lost = Lost
report_luck = Luck, against average dice
report_share = { $some } of { $all }

## What became of a figure

report_fell_and_left = Fell in round { $round }, and was left aboard
report_left_aboard = Left aboard, and lost
# $cause is such as "Shot by a robot".
report_died = { $cause }, round { $round }
report_down = { $cause }, round { $round }: alive
report_killed = { $cause }, round { $round }: dead
report_brought_out = Fell in round { $round }, and was carried out
report_patched_up = Fell, and was patched up
report_gave_up = Gave up
report_got_out = Got out
report_never_arrived = Never arrived
report_wounded = Wounded
report_unhurt = Unhurt

## What went wrong

report_advice_tied = You both scored { $own }, and a tie goes to the team with more left. Loot counts only once it is banked at your entry.
report_advice_outscored = You scored { $own } to the winner's { $winner }. Loot counts only once it is banked at your entry.
report_advice_nothing_to_burn_with = Nothing was left that could burn a nest. Keep the flamer behind the guns, and a grenade in reserve.
report_advice_time = Time ran out. March while nothing is in sight, and keep caution for contact.
report_advice_protect = The enemy makes for whoever you must protect. Show danger, and keep them out of the red.
report_advice_countdown = The countdown ran out. Once one starts, march, and fight only what is in the way.
report_advice_vacuum = { $count } died in the vacuum. After a breach, leave the room or put on a suit at once.
report_advice_friendly_fire = { $count } fell to your own weapons. The odds card lists each friend that a blast may catch.
report_advice_melee_all = Melee killed { $count }.
report_advice_melee_some = Melee killed { $count } of your { $dead } dead.
report_advice_less_watch = Watch alone will not stop a swarm. In your own turn, use grenades and the flamer where they bunch up.
report_advice_more_watch = Show danger before you move, and keep AP for watch wherever it is red.
report_advice_gunfire_all = Gunfire killed { $count }.
report_advice_gunfire_some = Gunfire killed { $count } of your { $dead } dead.
report_advice_cover = End your moves out of sight, behind a crate or keeping down, and avoid red steps.
report_advice_hive = The hive hatched { $hatched } while you killed { $kills }. Every round's delay feeds the hive.
report_advice_luck = The dice were against you: { $fewer } fewer hits and won melees than average.
report_advice_conceded = You conceded. A weaker AI in the defenders' seat makes for an easier battle.
report_advice_replay = You lost { $dead } and killed { $kills }. The replay marks each death, and can show the defender's view.
