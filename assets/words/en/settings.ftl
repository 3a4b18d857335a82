### The settings, and keeping them.

settings_title = Settings
settings_tab_general = General
settings_tab_keys = Keys
settings_restore = Restore these defaults

## Sound

settings_sound = Sound
settings_volume = Volume
settings_effects = Effects and the motion tracker
settings_music = Music
settings_ambience = Ambience
settings_silent = Off

## Battle

settings_battle = Battle
settings_speed = Animation speed
settings_auto_watch = Watch on ending an activation
settings_auto_watch_note = Figures with AP for an attack go on watch, unless that would draw fire.

## Display

settings_display = Display
settings_full_screen = Full screen (F11)
settings_scale = Size of text and panels
settings_scale_automatic = Automatic
settings_scale_note = A larger window allows larger sizes.
settings_brightness = Brightness of the dark
settings_graphics = Lights and shadows
settings_graphics_automatic = If fast enough
settings_graphics_full = On
settings_graphics_plain = Off
settings_reduced_motion = Reduced motion
settings_reduced_motion_note = Nothing shakes, flickers or sways, and the camera cuts rather than glides.
settings_palette = Colours
settings_palette_usual = Usual
settings_palette_red_green = Red–green safe
settings_palette_blue_yellow = Blue–yellow safe
settings_swatch_good = Good
settings_swatch_careful = Careful
settings_swatch_danger = Danger

## Keys

settings_keys_note = Choose an action, and press its new key. If another has that key, the two swap.
settings_press_a_key = Press a key
settings_key_reserved = That key has a job of its own
settings_restore_keys = Restore the usual keys

## When the settings, the progress or the seats cannot be read or written

profile_settings_unread = Your settings are back to their defaults: { $cause }
profile_trophies_unread = The record of what you have won could not be read: { $cause }
profile_seating_unread = Who sat where could not be read: { $cause }
profile_not_stored = This will last only until you quit: { $cause }
