### What a knack or an old wound does, as the items of a list. $change is a number with its sign, such as +1.

stat_change_ap = { $change } AP
stat_change_kill_ap = { $change } AP after each kill
stat_change_shooting = { $change } to shoot
stat_change_aimed = { $change } to aimed shots
stat_change_burst = { $change } to bursts
stat_change_watch = { $change } to shots from watch
stat_change_angles = { $change } against cover and figures in the way
stat_change_throwing = { $change } to throw
stat_change_melee = { $change } in melee
stat_change_toughness = { $change } toughness
stat_change_nerve = { $change } nerve
stat_change_tech = { $change } on tech tests
stat_change_crawling = keeps down at full speed

## $count is the same number, without its sign.

stat_change_counters = { $count ->
        [one] { $change } counter carried
       *[other] { $change } counters carried
    }
stat_change_gear = { $count ->
        [one] { $change } grenade carried
       *[other] { $change } grenades carried
    }
