### A level that follows its file while it is open.

reload_bad_save = The file cannot be used as it was saved. This is the last good level.
