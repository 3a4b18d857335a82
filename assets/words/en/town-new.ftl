### Setting up a campaign.

# The campaign with none of its variants.
town_new_full = Full
town_new_full_about = The whole siege, as it was written.
town_new_loyal = Loyal: gives freely, keeps its word, and wants everyone fed.
town_new_grasping = Grasping: keeps back what it can, and votes for whatever pays.
town_new_vengeful = Vengeful: wants walls, does its share, and forgets no wrong.
town_new_scheming = Scheming: promises easily, and turns on whoever leads.
town_new_person = Played at this computer.
town_new_day = Each day you march into the wastes for resources, hand some to the town, and vote on what to build. Each night more scavvies come. Those that get past the wall kill citizens at random, and the last faction with anyone alive wins.
town_new_campaign = Campaign
town_new_seed_random = random
town_new_seed = Seed of the dice
town_new_faulty = The campaign's file has errors
town_new_begin = Begin
