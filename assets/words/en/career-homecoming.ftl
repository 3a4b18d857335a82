### The report on a career's week.

career_homecoming_in_port = A week in port
career_homecoming_carry_on = Carry on

## Beside the wreck's name

career_homecoming_won = won
career_homecoming_pulled_out = pulled out
career_homecoming_lost = lost

## How the battle went

career_debrief = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } aboard, { $kills ->
        [one] 1 kill
       *[other] { $kills } kills
    }, and { $fell } of { $party } fell.
career_debrief_nothing_to_burn_with = Nothing was left that could burn a nest.
career_debrief_round_limit = Time ran out.
career_debrief_job_lost = The job was lost before they could finish it.
career_debrief_left_behind = The shuttle left without them.
career_debrief_all_fell = Nobody was left standing.
career_debrief_pulled_out = They could not finish the job, and took the shuttle home.
career_debrief_beaten_to_it = Another team got the job done.

## What happened to one of the party

career_happened_home_safe = Home safe
career_happened_unhurt = Unhurt
career_happened_died = Dead
career_happened_left_aboard = Left aboard, and lost
career_happened_shaken = Fell, and is only shaken
career_happened_reprieved = Should have died
career_happened_hurt = Hurt
# $mark is the name of a lasting wound.
career_happened_marked = For good: { $mark } ({ $effect })
career_happened_no_longer_green = Promoted: no longer green
career_happened_promoted = Promoted to { $quality }
career_happened_earned = { $points ->
        [one] Earned 1 Fate Point
       *[other] Earned { $points } Fate Points
    }
career_happened_burnt = { $points ->
        [one] Burnt 1 Fate Point
       *[other] Burnt { $points } Fate Points
    }

## The books

career_books = The books
career_account_fee = Fee
career_account_clause = Clause
career_account_salvage = Salvage
career_account_supplies = Supplies
career_account_hiring = Hiring
career_account_kit = Kit
career_account_shuttle = Shuttle
career_account_care = Care
career_account_wages = Wages
career_account_debt = Debt
career_books_this_week = This week
career_books_in_hand = In hand
# $clause is such as "Let nobody fall".
career_books_clause_met = { $clause }: done.
career_books_clause_missed = { $clause }: no bonus.
career_books_find = An alien find.
career_books_unlocked_weapon = The store now has the { $weapon }.
career_books_unlocked_armour = The store now has armour { $value }.
career_books_unlocked_suit = The store now has spacesuit { $value }.
career_books_bankrupt = The bank has called in the debt.
