### What only the game in a browser says.

browser_no_full_screen = This browser does not let a page fill the screen
