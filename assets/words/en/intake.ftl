### Taking in a file that is dropped on the window, or picked.

# $report says what became of the file, or what is wrong with it.
intake_about_file = { $file }: { $report }
intake_refused = That file cannot be opened
intake_unknown_ending = { $file } is not a save (.json), a level or the like (.toml), or a pack (.{ $pack_ending }).

## Where it went

intake_already_there = You have { $id } already
intake_level = You now have a level: { $id }
intake_operation = You now have an operation: { $id }
intake_campaign = You now have a campaign: { $id }
intake_career = You now have a career: { $id }
intake_settings = Your settings now follow that file
intake_trophies = What you won there is added to your record
intake_seating = The seats are remembered from that file
intake_roster = The team is now in the builder
intake_draft = The draft is in the editor's File menu
intake_save = It is now under Saves and replays

## An archive of all the player's files. These are joined with full stops.

intake_restored = { $files ->
        [one] 1 file added, and nothing replaced
       *[other] { $files } files added, and nothing replaced
    }
intake_not_restored = Its { $file } cannot be read
