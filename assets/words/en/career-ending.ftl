### The end of a career.

career_ending_won = The career is won
career_ending_failed = So near
career_ending_bankrupt = Bankrupt
career_ending_bankrupt_story =
    The bank's agent is very polite. She has the tug's name painted out while you are still signing.

    The others go on without you. You follow it on the news, in a bar at the foot of the docks.
career_ending_seed = Seed { $seed }, { $difficulty }
career_ending_new_career = New career

## The ranking

career_ending_ranking = The corporations: victors first, then by money and crew less debt
career_ending_place = { $place }. { $name }
career_ending_record = { $wins ->
        [one] 1 win, { $dead } dead
       *[other] { $wins } wins, { $dead } dead
    }
# $record is such as "3 wins, 1 dead".
career_ending_record_bankrupt = { $record }; bankrupt in week { $week }
# $finale is the name of the last operation.
career_ending_record_won = { $record }; won { $finale }

## What became of each of the crew: one with an old wound

career_life_never_healed = Never quite healed, and never went out again.
career_life_drinks_for_free = Drinks for free, on the story of that wound.
career_life_teaches = Teaches new hands what not to do.
career_life_works_in_clinic = Works in the dock clinic, and is good with the frightened ones.

## What became of each of the crew: one who was never paid off

career_life_joined_rival = Signed on with a rival the same week.
career_life_loads_freight = Went back to loading freight.
career_life_is_owed_pay = Is still owed two weeks' pay.
career_life_took_kettle = Took the galley kettle in place of wages.
career_life_sends_cards = Sends a card every year, with no message.

## What became of each of the crew: a veteran of a career that was won

career_life_bought_tug = Bought a tug, and has a crew of their own.
career_life_has_dock = Has a dock named after them.
career_life_went_back = Went back in, with the scientists.
career_life_wrote_book = Wrote the book, and was fair to everyone in it.
career_life_refused_medal = Turned down the medal, and kept the helmet.
career_life_pays_for_lamp = Pays for the lamp at the memorial.

## What became of each of the crew: anyone of a career that was won

career_life_went_home = Went home rich, and stayed there.
career_life_tells_tales = Tells it a little larger each year.
career_life_stays_with_firm = Is still with the firm.
career_life_lost_at_cards = Lost it all at cards, and does not mind.
career_life_keeps_bees = Keeps bees, a long way from any port.

## What became of each of the crew: one of a career that was lost

career_life_keeps_silent = Does not talk about it.
career_life_watches_sky = Watches the sky on clear nights.
career_life_tries_again = Is putting a crew together, to try again.
career_life_sleeps_with_light = Sleeps with the light on.
career_life_hauls_ice = Hauls ice now, and likes the quiet.
career_life_visits_families = Visits the families, one each year.
