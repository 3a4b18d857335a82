### The career's chart of wrecks, and the probe's report.

career_chart_race = Race with { $rival }

## The odds of a win

career_odds_very_good = Very good odds
career_odds_good = Good odds
career_odds_fair = A fair fight
career_odds_poor = Poor odds
career_odds_little_hope = Little hope

## The probe's report

career_probe = The probe's report
career_probe_none_chosen = Click a wreck. The fee is paid only for a win. Counters that you bring home are paid for either way, and the crew can pull out at any time.
career_probe_size = Size
career_probe_squares = { $width }×{ $height } squares
career_probe_air = Air
career_air_suits_lent = Vacuum: suits are lent
career_air_none = None: everyone needs a suit
career_air_alien = Alien
career_air_thin_hull = Good, but the hull is thin
career_air_good = Good
career_probe_defenders = Defenders
career_probe_no_defenders = None
career_probe_strength = { $least } to { $most } points
career_probe_signs = Signs of: { $kinds }
career_probe_odds_about = These are the odds of a win for the party that is ticked. Even a win can leave many of them down.
career_probe_race = { $rival } will board too. Only the winner is paid, and they shoot.
# $latecomer is the second player's corporation.
career_probe_race_or_latecomer = { $rival } will board too, or { $latecomer } in their place if they choose it. Only the winner is paid, and they shoot.
career_probe_find = A win brings home an alien find.

## The news. $finale is the name of the last operation.

career_news = News
career_news_first_week = Your first contract is a small one, and it will teach you the work. Look round the quarters and the store if you like, and then launch.
career_news_last_week = This is the last contract. Next week you board { $finale }, with whoever is fit.

## The standings, with each corporation's last week

career_standings = Standings, by net worth
career_standing_hint = “{ $motto }” The figure is money and crew, less debt.
career_standing_bankrupt = Bankrupt
career_standing_won = Won { $wreck }
career_standing_pulled_out = Came away from { $wreck }
career_standing_lost = Lost a crew on { $wreck }
career_standing_rested = Stayed in port

## The last operation

career_finale_setback = To lose this deck, or pull out of it, is a setback and not the end.
career_finale_last_chance = To lose this deck, or pull out of it, ends the career.
career_finale_rules = There are no more bills and no more weeks off. Nobody else can be hired once you are aboard, and each deck counts as a week for the wounded.
