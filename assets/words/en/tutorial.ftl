### The list of the tutorial's lessons.

tutorial_title = Tutorial
tutorial_lesson = { $number }. { $name }

## The offer at the first start

tutorial_offer_title = First time aboard?
tutorial_offer = { $lessons ->
        [one] The tutorial teaches the game by playing it, in 1 lesson of a minute or two.
       *[other] The tutorial teaches the game by playing it, in { $lessons } lessons of a minute or two each.
    }
tutorial_stays_in_menu = It stays in the menu, for whenever you want it.
tutorial_decline = Not now
tutorial_accept = Start the tutorial
