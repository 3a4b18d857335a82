### The packs that are installed, and installing one.

packs_title = Packs
packs_how = A pack is a .derelict file of levels, operations and campaigns. Drop one on this window, or open it, or put it in your downloads and it is listed here. Its levels appear under New battle, and saves go on working if you remove it.
packs_how_in_a_browser = A pack is a .derelict file of levels, operations and campaigns. Drop one on this window, or open it. Its levels appear under New battle, and saves go on working if you remove it.
packs_open = Open a pack

## The lists

packs_installed_heading = Installed
packs_files = { $count ->
        [one] 1 file
       *[other] { $count } files
    }
packs_remove = Remove
packs_not_removed = Cannot remove { $path }: { $cause }
packs_found_heading = On this computer
packs_install = Install
packs_busy = One is being installed

## How installing went. $pack says what it is and holds, and $earlier is the version that was there.

packs_installed = Installed { $pack }
packs_installed_over_older = Installed { $pack }, in place of { $earlier }
packs_installed_over_newer = Installed { $pack }, a step back from the newer { $earlier }
packs_installed_with_remarks = Installed, with remarks
packs_not_installed = Nothing was installed
