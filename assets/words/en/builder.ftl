### The team builder.

builder_accept = Use this team
builder_not_allowed = Not allowed: { $fault }

## Ready-made teams, and the player's own

builder_presets = Ready-made
builder_take_back = Back to my own team
builder_own_rosters = Your rosters
builder_name_placeholder = name this team
builder_save = Save roster
builder_name_it_first = Give the roster a name first
builder_saved = Saved { $name }
builder_not_saved = Not saved: { $cause }
builder_unreadable = Unreadable roster
builder_delete_hint = Delete this roster
