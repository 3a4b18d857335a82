### Saving as play goes on, and the list of saved games.

autosave_moved = This game now saves to { $path }, because it { $why }
autosave_failed = Autosave failed, and will be tried again: { $error }
autosave_works_again = Autosave works again
copy_saved = Saved. It is under Saves and replays
copy_not_saved = Not saved: { $error }
replay_not_kept = The battle's replay was not kept: { $error }
replays_not_deleted = Its replays could not be deleted: { $cause }
replay_is_secret = Only those who came back from it know what happened. It can be watched once the campaign is over
replay_is_unreadable = The replay cannot be shown: { $cause }

## Quitting while a save cannot be written

unsaved_title = Your last moves are not saved
unsaved_would_be_lost = Quitting now would lose them: { $error }.
unsaved_saved_now = They are saved now.
unsaved_quit_anyway = Quit anyway
unsaved_try_again = Try again

## What a saved game is

listing_campaign = Campaign
listing_career = Career
listing_ironman_career = Ironman career
listing_operation = Operation
listing_damaged = This file is damaged, and has been left as it is ({ $cause })
listing_newer = This was saved by a newer version of the game

## How it stands

listing_day = Day { $day }
listing_won_on_day = { $winner } won on day { $day }
listing_won = Won
listing_lost_at = Lost at { $place }
listing_bankrupt = Bankrupt in week { $week }
listing_week = Week { $week } of { $weeks }
listing_mission = Mission { $mission }: { $level }
listing_crew = A crew of { $crew }
listing_set_up = Set-up
listing_round = Round { $round } of { $rounds }
listing_drawn = Drawn in round { $round }
listing_won_in_round = { $winner } won in round { $round }
listing_race = Race { $race } of a match
listing_between_races = A match at { $one }–{ $other }, before race { $race }
