### The Mac's menu bar.

mac_hide = Hide Derelict
mac_hide_others = Hide Others
mac_quit = Quit Derelict
