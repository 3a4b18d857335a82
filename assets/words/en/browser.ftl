### What only the game in a browser says.

browser_no_full_screen = This browser does not let a page fill the screen

## A battle's link, in its report

challenge_a_friend = Challenge a friend
challenge_hint = A link to this ship, with the same dice and the same enemy
challenge_needs_own_settings = A link names only a shipped level or a random wreck, on its own settings
browser_cannot_host = That game is hosted by the installed game. Open it there.
browser_notify_me = Tell me when it is my turn
