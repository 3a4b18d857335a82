### The frame round a week's planning in a career.

career_waiting = The shuttles are out…
career_hand_over_news = There is news of your week.
career_hand_over_plan = Your week is still to plan.

## The bar at the top

career_week = Week { $week } of { $weeks }
career_tab_chart = Chart
career_tab_quarters = Quarters
career_tab_store = Store
career_tab_memorial = Memorial

## Each label is under a number.

career_total_credits = credits
career_total_credits_hint = You are bankrupt if a week ends more than { $overdraft } below zero
career_total_bills = bills
career_total_bills_hint = Wages of { $wages }, and { $instalment } off the debt, at the end of the week
career_total_debt = debt
career_total_debt_hint = It counts against you in the final ranking
career_total_finds = finds
career_total_finds_hint = A win against aliens brings one home. They unlock kit in the store

## The buttons at the foot

career_menu_hint = The career saves itself at every step
career_take_back = Take back
career_take_back_hint = The last thing that you did this week. Ctrl+Z
career_week_off = Week off
career_give_up = Give up
career_launch = Launch

## The one thing that most needs doing

career_advice_choose = Choose a contract on the chart.
# $why is a refusal: a sentence without its full stop.
career_advice_refused = { $why }.
career_advice_bankrupt = { $credits ->
        [one] Bring home 1 credit this week, or you are bankrupt.
       *[other] Bring home { $credits } credits this week, or you are bankrupt.
    }
career_advice_unarmed = { $name } has no gun. Buy one in the store.
career_advice_room_for = The shuttle has room for { $name }.
career_advice_knack = { $name } has a knack to choose, in the quarters.
career_advice_nests = Nobody who is going can burn a nest. Buy grenades or a flamer.
career_advice_mend = { $name }'s kit needs mending, in the quarters.
career_advice_hire = { $points ->
        [one] The shuttle has 1 point to spare. Hire, or buy better kit.
       *[other] The shuttle has { $points } points to spare. Hire, or buy better kit.
    }
career_advice_berth = You can afford a berth, in the quarters, to take more of the crew.
career_advice_ready = All is ready. Nothing is final until you launch.

## Whether a decision is meant

career_yes = Yes
career_no = No
career_dismiss = Dismiss
career_dismiss_question = Dismiss { $name }?
career_dismiss_warning = { $name } leaves the firm, with all that kit. It saves the wage.
career_give_up_question = Give up?
career_give_up_warning = The career ends here, unwon.
career_week_off_question = Take the week off?
career_week_off_warning = The wounded mend. Nothing comes in, and the bills of { $bills } leave you with { $left }.
career_week_off_ruin = The bills of { $bills } would bankrupt you, and end the career.
