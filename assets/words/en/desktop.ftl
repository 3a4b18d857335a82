### What only the installed game says.

# The title of the system's window for choosing files.
desktop_file_chooser = Open in Derelict
desktop_cannot_host = This computer cannot host: { $cause }.
desktop_your_turn = Your turn – { $game }
