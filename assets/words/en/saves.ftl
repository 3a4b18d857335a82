### The list of saved games and, in a browser, of the player's other files.

saves_title = Saves and replays
saves_no_games = Nothing yet. Every game saves itself here as you play.
saves_newer = Newer
saves_older = Older
saves_no_more = There are no more
saves_open_a_file = Open a file
saves_open_a_file_hint = A save, a level, a pack, or an archive of all your files

## One saved game

saves_autosave = Autosave
saves_copy = Saved copy
saves_just_now = just now
saves_minutes_ago = { $minutes ->
        [one] 1 minute ago
       *[other] { $minutes } minutes ago
    }
saves_hours_ago = { $hours ->
        [one] 1 hour ago
       *[other] { $hours } hours ago
    }
saves_days_ago = { $days ->
        [one] 1 day ago
       *[other] { $days } days ago
    }
saves_continue = Continue
saves_open = Open
saves_watch = Watch

## Deleting a save, a roster or a pack

saves_delete = Delete
saves_delete_question = Delete for good?
saves_keep = Keep it
saves_not_deleted = Cannot delete { $path }: { $cause }

## In a browser

saves_kept_in_browser = These are kept in this browser alone, and go if you clear its data for this site. They are the same files as the installed game's.
saves_tab_saves = Saves
saves_tab_levels = Levels
saves_tab_packs = Packs
saves_tab_other = Settings, progress and teams
saves_no_files = Nothing yet.
saves_file_size = { $kilobytes } kB
saves_installed_pack = Installed { $version }
saves_download = Download
saves_download_all = Download all
saves_download_all_hint = One archive, which Open a file takes back
