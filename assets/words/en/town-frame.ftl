### The campaign's main screen.

## The top bar

town_phase_muster = Muster
town_phase_march = March
town_phase_return = Return
town_phase_council = Council
town_phase_night = Night
town_bar_defence = Defence
town_bar_tonight = Tonight
town_bar_odds_hint = The true number of attackers is in this range. Those over the town's defence break in, and each that is not killed on the wall kills a citizen.
town_bar_store_hint = { $supplies ->
        [one] The common store: { $goods }. The town eats 1 supply each dawn; short of them, its labour is halved.
       *[other] The common store: { $goods }. The town eats { $supplies } supplies each dawn; short of them, its labour is halved.
    }
town_bar_store = Store
town_bar_labour_hint = Labour today: one for each living neutral. It goes into what the council votes to build.
town_bar_menu_hint = Menu (Esc)

## The tabs

town_tab_town = Town
town_tab_wastes = Wastes
town_tab_people = People
town_tab_chronicle = Chronicle
town_chronicle_pager = All that happened, and every battle to watch again
town_day = Day { $day }

## The factions and their people

town_people_died = died of wounds
town_people_slain = killed in battle
town_people_left_behind = left behind
town_people_killed = killed in the night
town_people_exiled = exiled
town_people_pip_hint = { $name }: { $state }
town_people_neutrals_back = { $votes ->
        [one] Each gives one labour a day. 1 of them votes with { $faction }, who lead in influence.
       *[other] Each gives one labour a day. { $votes } of them vote with { $faction }, who lead in influence.
    }
town_people_neutrals_abstain = Each gives one labour a day. Nobody leads in influence, so none of them votes.
town_people_neutrals = { $count ->
        [one] 1 neutral
       *[other] { $count } neutrals
    }
town_people_you = You
town_people_a_person = A person
town_people_influence_hint = Influence: earned by handing in and by kills on the wall. It borrows neutrals, buys shelters, and sways the council.
town_people_shelters_hint = Shelters: when a scavvy draws a member, one is wrecked instead.
town_people_land_hint = Areas held
town_people_votes_hint = Votes: one for each living member, any for its power, and the neutrals' if it leads in influence.
town_people_shaken_hint = It has lost a character: nerve tests are at −1 in its next battle
town_people_hoard_hint = Your secret hoard: scrap, parts and supplies. Any of them buys gear and shelters.
town_people_hoard = Hoard
town_people_wary = Is wary of { $rival }. “{ $why }”
town_people_resentful = Would vote to exile one of { $rival }. “{ $why }”
town_people_hostile = Would open fire on { $rival }. “{ $why }”
town_people_fate_offer_hint = When to offer this character's Fate Points in battle

## The town

town_under_way = { $building }: { $labour } labour to go

## An area of the wastes

town_area_nobody = Nobody
town_area_holder = { $guns ->
        [0] { $holder }
        [one] { $holder }, with 1 sentry gun
       *[other] { $holder }, with { $guns } sentry guns
    }
town_area_defenders_label = Defenders
town_area_defenders = { $points ->
        [one] 1 point of { $kinds }
       *[other] { $points } points of { $kinds }
    }
town_area_riches_label = To be had
# $yields is such as "parts and scrap".
town_area_riches = { $counters ->
        [one] about { $riches } { $yields }, in 1 counter
       *[other] about { $riches } { $yields }, in { $counters } counters
    }
town_area_bonus_label = To its holder, each dawn
town_area_holder_label = Held by

## The risk of a march

town_risk_working = Working out the risk…
# $fallen is an average, such as 1.5.
town_risk_losses_slight = { $fallen } fall, { $worst } at worst; a death under 5%
town_risk_losses = { $fallen } fall, { $worst } at worst; a death about { $chance }%
town_risk_label = Risk to this party
town_risk_haul_label = It brings back
town_risk_haul = about { $haul }; nothing in { $empty } of { $trials }
town_risk_note = From { $trials } trial battles on other dice, led by the AI, with no rival there.

## While no person is asked

town_waiting_title = Meanwhile
town_waiting_battle = There is fighting at { $area }…
town_waiting_wall = There is fighting at the wall…
town_waiting_faction = { $faction } are deciding…
town_over_title = { $faction } win
town_over_advice = The chronicle has every day of it, and every battle.
town_over_ending = The ending

## Any decision

town_breach = This breaks your word to { $partners }.

## Dialogs

town_hand_over = Everyone else, look away: this choice is secret.
town_pause_note = The campaign saves itself at every step.
town_pause_title = Paused

## Saving a replay


## Watching a replay

