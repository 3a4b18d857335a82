## The list of games

online_your_games = Your games
online_no_games = None yet. Make one, or open a friend's link.
online_new_game = New game
online_new_game_about = Choose what to play, and get a link to send to each friend. Nobody needs an account.
online_got_a_link = Were you sent a link?
online_paste_link = Paste it here
online_join = Join
online_broken_link = That is not a whole link to a game. Copy all of it, with everything after the #.
online_open = Open
online_untitled = A game not yet seen
online_as_a_watcher = Watching
online_looking = Looking…
online_hosted_here = Hosted on this computer. Open it to let the others in.
online_is_over = Over
online_overdue = Time is up for { $names }. Open the game, and the AI takes the turn.
online_forget = Forget this game
online_forget_warning = The key to your seat is kept only here. Without it you cannot take the seat again.
profile_networking_unread = Your name and server were not read: { $cause }

## Making one

online_sort_race = Race
online_sort_race_about = A team each on one wreck. Whoever banks the most wins.
online_sort_aliens = Team against aliens
online_sort_aliens_about = One of you boards the wreck. The other is what lives there, and only that one knows what the blips are.
online_sort_together = Together
online_sort_together_about = Two to four of you share one team, by squads, against the AI.
online_sort_town = Town
online_sort_town_about = A faction each, live or over days. You choose in secret and at the same time, and can talk in private.
online_sharing = Team shared by
online_sharing_hint = Each has squads of the team to command.
online_people = { $count ->
    [one] One person
   *[other] { $count } people
}
online_your_seat = Your seat
online_clock = Time for a turn
online_clock_hint = When it runs out, the AI plays the rest of that round or day. The player can come back at any time.
online_no_clock = No limit
online_days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
online_hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
online_minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
online_seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
online_server = Server
online_host_here = This computer
online_use_a_server = Another server
online_server_example = Its address, such as https://example.org
online_bad_server = Type the server's address, such as https://example.org.
online_hosted_here_about = For friends on your home network. They can play while Derelict is open here.
online_no_site = This copy has no browser build beside it, so friends need the installed game, and paste their link under Play online.
online_needs_a_person = Give at least one seat to a person.
online_make = Make the game
online_making = Making it…
online_from_briefing_hint = With these settings, and a link for each person.

## The lobby

online_connecting = Connecting to { $server }…
online_keeps_trying = The game keeps trying.
online_partner = Player { $number }
online_defender = Defender
online_your_name = Type your name
online_name_first = Type your name first.
online_send_this = Send a friend this link
online_copy_link = Copy link
online_qr_code = QR code
online_copied = The link is copied.
online_not_copied = The link could not be copied. Its QR code shows it in full.
online_link_about = Whoever opens this link first gets the seat.
online_watch = Watch
online_watch_about = Anyone with this link can watch, and sees only what every side may.
online_hand_over = Move to another device
online_hand_over_about = Open this link there. The seat stays here until you do.
online_watchers = { $count ->
    [0] For watchers
   *[other] { $count } watching
}
online_connected = Connected
online_not_connected = Not connected
online_has_not_come = Has not come
online_is_ready = Ready
online_is_not_ready = Not ready
online_to_play = To play
online_away = The AI is standing in
online_your_team = Your side
online_change_team = Buy your team
online_force_is_drawn = Unless you buy one, your force is drawn at random.
online_unready_first = Press Not ready first.
online_not_ready = Not ready
online_begin_without = Begin without them
online_begin_without_hint = The AI plays for whoever has not come, until they open their link.
online_it_waits = The game waits for you there.
online_to_the_lobby = Back to the lobby

## During play

online_your_turn = Your turn
online_any_partner = Your team's turn: any of you may go next
online_menu = Menu
online_waiting_for = Waiting for { $names }
online_waiting_for_others = You are ready, and the others are not yet.
online_ai_is_playing = The AI is playing
online_ai = AI
online_are_ready = { $count ->
    [one] { $names } is ready to play again
   *[other] { $names } are ready to play again
}
online_reconnecting = The connection is lost. Coming back…
online_time_ran_out = Your time ran out, and the AI is playing for you.
online_back = I'm back
online_keep = Keep the replay
online_keep_hint = Puts it among your saves.
online_kept = It is among your saves.
online_not_kept = It was not kept: { $cause }
online_ping = Ping
online_ping_hint = Then click a square, for everyone to see. Alt and a click does the same.
online_seats = Seats
online_talk = Chat
online_talk_hint = F2
online_talk_unread = Chat ({ $count })
online_say = Click to say something
online_say_to = Only to { $name }
online_send = Send
online_everyone = Everyone
online_in_private = { $name }, only to { $to }
online_watchers_listen = Watchers can read, but not write.
online_earlier = Earlier
online_later = Later

## Refusals

online_not_now = That cannot be done just now.
online_not_your_squad = That squad is your partner's.
online_stale = That turn had passed before your order arrived.
online_bad_team = The server refused that team: it has something that is not for sale here.
online_bad_text = A name or a message must be one line of plain text.
online_ended = Not connected
online_play_here = Play here
online_watch_instead = Watch instead
online_try_again = Try again
online_other_version = The server has version { $theirs }, and this is { $ours }. Get the server's version, or open the link in a browser, and reload the page if it is open there.
online_no_such_game = The server has no such game. The link may be incomplete, or the game was left for 90 days.
online_wrong_link = That is no link to a seat of this game. Ask for it again.
online_seat_taken = That seat is taken: a link goes to whoever opens it first. If the seat is yours, choose Seats and Move to another device, where you have it.
online_replaced = Your seat has been opened somewhere else.
online_unreadable = A message could not be read: { $cause }.
online_too_large = That is over the server's limit of { $kilobytes } KB.
online_bad_plan = The server cannot host that: { $cause }.
online_too_fast = The server is being asked too much at once.
online_too_many_games = Too many games have been made from your address. Try again in a minute.
online_too_many_connections = There are too many connections from your address, or to this game.
online_fault = The server could not go on with this game. All that was played is stored.
online_unreachable = The server cannot be reached. Check its address, and that it is running.
