### The crew's quarters in a career.

## The list of the crew, which the store shows too

career_crew_going = { $count } going
career_crew_load = { $points } / { $most } points
career_crew_load_hint = What the shuttle can carry, and { $growth } more each week. Better hands and kit take more of it
career_crew_tick_hint = Whether this one goes aboard
career_crew_laid_up_with_knack = { $weeks ->
        [one] Laid up for 1 week; has a knack to choose
       *[other] Laid up for { $weeks } weeks; has a knack to choose
    }
career_crew_hurt_with_knack = Hurt; has a knack to choose
career_crew_promoted = Promoted: has a knack to choose
career_crew_hurt = Hurt: −1 toughness until rested
career_crew_damaged = Kit needs mending

## The one who is selected

career_quarters_name_placeholder = a name
career_quarters_name_hint = Click to rename
career_quarters_experience = { $experience } experience
career_quarters_experience_for = { $experience } of { $needed } experience, for { $quality }
career_quarters_experience_hint = 1 for each wreck, 1 for a win, and up to 2 for kills. Each promotion brings a knack
career_quarters_choose_knack = Promoted: choose a knack
career_quarters_marked = Marked by Fate: 2 wounds, and points to burn
career_quarters_mend = Mend kit
career_quarters_mend_hint = Until then its armour is a point worse, and its suit no use
career_quarters_treat_hurt = Treat the hurt
career_quarters_treat_wound = A week less in the clinic
career_quarters_treat_hint = A week at home does the same for nothing
career_quarters_mark = Mark by Fate
career_quarters_mark_hint = Three may be marked. It gives 2 wounds and a Fate Point
career_quarters_dismiss_hint = Saves the wage. The kit goes too

## Hiring, and the shuttle

career_quarters_applicants = Asking for work
career_quarters_no_applicants = Nobody else this week.
career_quarters_applicant_kit = { $points ->
        [one] { $kit }; 1 point
       *[other] { $kit }; { $points } points
    }
career_quarters_hire_hint = Click to hire, at { $wage } a week
career_quarters_shuttle = The shuttle
career_quarters_berth = Add a berth
career_quarters_berth_about = { $points } more points can go, for good
