### What the campaign's AI factions say. An id is voice_TEMPERAMENT_OCCASION_NUMBER, and an occasion's lines are said in turn.
###
### $name is the faction, citizen, building or area that a line is about. A wrong was done $today, or else on $day.

## A rival handed in too little

voice_loyal_hoarded_1 = { $name } came home laden and gave the town next to nothing.
voice_loyal_hoarded_2 = { $name } are holding back stores. People will go short.
voice_loyal_hoarded_3 = { $name } draw their rations but do not pull their weight.

voice_grasping_hoarded_1 = { $name } declared far less than they carried in.
voice_grasping_hoarded_2 = { $name } are behind with their dues. We weighed their sacks.
voice_grasping_hoarded_3 = { $name } keep even more than we do. That takes effort.

voice_vengeful_hoarded_1 = { $name } sit on full sacks while our children lick the pot.
voice_vengeful_hoarded_2 = { $name } hide what they find. May they choke on it.
voice_vengeful_hoarded_3 = { $name } grow fat, and my family goes thin!

voice_scheming_hoarded_1 = { $name } have such heavy floorboards lately. I wonder why.
voice_scheming_hoarded_2 = { $name } must have forgotten to share. Easily done.
voice_scheming_hoarded_3 = { $name } look so well fed. Has anyone else noticed?

## A rival stayed off the wall

voice_loyal_shirked_1 = { $today ->
        [yes] { $name } left their post empty today.
       *[no] { $name } left their post empty on day { $day }.
    }
voice_loyal_shirked_2 = { $today ->
        [yes] We called the roll on the wall today. { $name } did not answer.
       *[no] We called the roll on the wall on day { $day }. { $name } did not answer.
    }
voice_loyal_shirked_3 = { $today ->
        [yes] { $name } stayed in bed today while others stood to.
       *[no] { $name } stayed in bed on day { $day } while others stood to.
    }

voice_grasping_shirked_1 = { $today ->
        [yes] { $name } had a night's safety today at our expense.
       *[no] { $name } had a night's safety on day { $day } at our expense.
    }
voice_grasping_shirked_2 = { $today ->
        [yes] { $name } owe one shift on the wall, missed today.
       *[no] { $name } owe one shift on the wall, missed on day { $day }.
    }
voice_grasping_shirked_3 = { $today ->
        [yes] { $name } spent no bullets today. Someone else met the bill.
       *[no] { $name } spent no bullets on day { $day }. Someone else met the bill.
    }

voice_vengeful_shirked_1 = { $today ->
        [yes] { $name } cowered today and let other people bleed.
       *[no] { $name } cowered on day { $day } and let other people bleed.
    }
voice_vengeful_shirked_2 = { $today ->
        [yes] Cowards! { $name } heard the screams today and never stirred.
       *[no] Cowards! { $name } heard the screams on day { $day } and never stirred.
    }
voice_vengeful_shirked_3 = { $today ->
        [yes] { $name } hid under their blankets today. We spit on them.
       *[no] { $name } hid under their blankets on day { $day }. We spit on them.
    }

voice_scheming_shirked_1 = { $today ->
        [yes] { $name } slept beautifully today, I am told.
       *[no] { $name } slept beautifully on day { $day }, I am told.
    }
voice_scheming_shirked_2 = { $today ->
        [yes] { $name } were missed on the wall today. We made sure of it.
       *[no] { $name } were missed on the wall on day { $day }. We made sure of it.
    }
voice_scheming_shirked_3 = { $today ->
        [yes] { $name } had their shutters closed today. A headache, perhaps.
       *[no] { $name } had their shutters closed on day { $day }. A headache, perhaps.
    }

## A rival took its land

voice_loyal_took_area_1 = { $today ->
        [yes] { $name } overran our position today.
       *[no] { $name } overran our position on day { $day }.
    }
voice_loyal_took_area_2 = { $today ->
        [yes] { $name } seized ground today that we held for the town.
       *[no] { $name } seized ground on day { $day } that we held for the town.
    }
voice_loyal_took_area_3 = { $today ->
        [yes] { $name } pulled down our flag today. That was out of order.
       *[no] { $name } pulled down our flag on day { $day }. That was out of order.
    }

voice_grasping_took_area_1 = { $today ->
        [yes] { $name } acquired our property today, without a receipt.
       *[no] { $name } acquired our property on day { $day }, without a receipt.
    }
voice_grasping_took_area_2 = { $today ->
        [yes] { $name } cut off part of our income today.
       *[no] { $name } cut off part of our income on day { $day }.
    }
voice_grasping_took_area_3 = { $today ->
        [yes] { $name } moved on to our land today. Rent is accruing.
       *[no] { $name } moved on to our land on day { $day }. Rent is accruing.
    }

voice_vengeful_took_area_1 = { $today ->
        [yes] { $name } stole ground today that our blood paid for.
       *[no] { $name } stole ground on day { $day } that our blood paid for.
    }
voice_vengeful_took_area_2 = { $today ->
        [yes] { $name } trampled our hearth today. We will have it back.
       *[no] { $name } trampled our hearth on day { $day }. We will have it back.
    }
voice_vengeful_took_area_3 = { $today ->
        [yes] Thieves! { $name } drove us off our own soil today.
       *[no] Thieves! { $name } drove us off our own soil on day { $day }.
    }

voice_scheming_took_area_1 = { $today ->
        [yes] { $name } borrowed a little place of ours today.
       *[no] { $name } borrowed a little place of ours on day { $day }.
    }
voice_scheming_took_area_2 = { $today ->
        [yes] { $name } called on our land today, and forgot to leave.
       *[no] { $name } called on our land on day { $day }, and forgot to leave.
    }
voice_scheming_took_area_3 = { $today ->
        [yes] { $name } admired our corner so much today that they kept it.
       *[no] { $name } admired our corner so much on day { $day } that they kept it.
    }

## A rival fired on it

voice_loyal_shot_us_1 = { $today ->
        [yes] { $name } opened fire on our patrol today.
       *[no] { $name } opened fire on our patrol on day { $day }.
    }
voice_loyal_shot_us_2 = { $today ->
        [yes] { $name } turned their guns on us today. We had been covering them.
       *[no] { $name } turned their guns on us on day { $day }. We had been covering them.
    }
voice_loyal_shot_us_3 = { $today ->
        [yes] We took fire today, and not from scavvies. { $name } must answer for it.
       *[no] We took fire on day { $day }, and not from scavvies. { $name } must answer for it.
    }

voice_grasping_shot_us_1 = { $today ->
        [yes] { $name } shot at our staff today. We counted the rounds.
       *[no] { $name } shot at our staff on day { $day }. We counted the rounds.
    }
voice_grasping_shot_us_2 = { $today ->
        [yes] { $name } ran up a large bill today, in bullet holes.
       *[no] { $name } ran up a large bill on day { $day }, in bullet holes.
    }
voice_grasping_shot_us_3 = { $today ->
        [yes] Item: gunfire, received today. { $name } will be repaid.
       *[no] Item: gunfire, received on day { $day }. { $name } will be repaid.
    }

voice_vengeful_shot_us_1 = { $today ->
        [yes] { $name } fired on my family today. Blood for blood.
       *[no] { $name } fired on my family on day { $day }. Blood for blood.
    }
voice_vengeful_shot_us_2 = { $today ->
        [yes] { $name } aimed at our kin today. We know every face.
       *[no] { $name } aimed at our kin on day { $day }. We know every face.
    }
voice_vengeful_shot_us_3 = { $today ->
        [yes] { $name } lit a fire today, and they will burn in it.
       *[no] { $name } lit a fire on day { $day }, and they will burn in it.
    }

voice_scheming_shot_us_1 = { $today ->
        [yes] { $name } mistook us for scavvies today. We make mistakes too.
       *[no] { $name } mistook us for scavvies on day { $day }. We make mistakes too.
    }
voice_scheming_shot_us_2 = { $today ->
        [yes] { $name } were careless with their guns today. How unwise.
       *[no] { $name } were careless with their guns on day { $day }. How unwise.
    }
voice_scheming_shot_us_3 = { $today ->
        [yes] { $name } shot at us today. They should have made sure.
       *[no] { $name } shot at us on day { $day }. They should have made sure.
    }

## A rival fired on another

voice_loyal_shot_others_1 = { $name } fired on fellow citizens. There is no excuse.
voice_loyal_shot_others_2 = { $name } have forgotten who the enemy is.
voice_loyal_shot_others_3 = { $name } shot at people we are sworn to protect.

voice_grasping_shot_others_1 = { $name } are shooting our customers.
voice_grasping_shot_others_2 = { $name } waste good ammunition on the neighbours.
voice_grasping_shot_others_3 = { $name } are now classed as a dangerous risk.

voice_vengeful_shot_others_1 = { $name } are mad dogs. They will bite us next.
voice_vengeful_shot_others_2 = { $name } shot at somebody's child. Think on that.
voice_vengeful_shot_others_3 = { $name } have the town's blood on their sleeves.

voice_scheming_shot_others_1 = { $name } do seem to have accidents around their friends.
voice_scheming_shot_others_2 = { $name } thought nobody was looking. Somebody always is.
voice_scheming_shot_others_3 = { $name } are so quick on the trigger. I should walk behind them.

## A rival moved to exile one of its members

voice_loyal_moved_exile_1 = { $name } tried to drum out one of our best.
voice_loyal_moved_exile_2 = { $name } put a good soldier on trial for nothing.
voice_loyal_moved_exile_3 = { $name } would have sent our comrade out to die.

voice_grasping_moved_exile_1 = { $name } tried to strike one of our clerks off the roll.
voice_grasping_moved_exile_2 = { $name } moved to cut our payroll by one. It is noted.
voice_grasping_moved_exile_3 = { $name } tried to throw out someone we paid to train.

voice_vengeful_moved_exile_1 = { $name } tried to tear one of us from the family.
voice_vengeful_moved_exile_2 = { $name } would feed my kin to the ash. Never forget it.
voice_vengeful_moved_exile_3 = { $name } dared to point at our blood in council!

voice_scheming_moved_exile_1 = { $name } wished a friend of ours a long walk. We heard.
voice_scheming_moved_exile_2 = { $name } have been naming names. We know a few ourselves.
voice_scheming_moved_exile_3 = { $name } showed one of us the gate. It opens for anyone.

## A rival broke a promise

voice_loyal_broke_word_1 = { $today ->
        [yes] { $name } gave an undertaking and failed it today.
       *[no] { $name } gave an undertaking and failed it on day { $day }.
    }
voice_loyal_broke_word_2 = { $today ->
        [yes] We kept to the plan today. { $name } did not.
       *[no] We kept to the plan on day { $day }. { $name } did not.
    }
voice_loyal_broke_word_3 = { $today ->
        [yes] { $name } left us waiting today, against their sworn word.
       *[no] { $name } left us waiting on day { $day }, against their sworn word.
    }

voice_grasping_broke_word_1 = { $today ->
        [yes] { $name } defaulted today.
       *[no] { $name } defaulted on day { $day }.
    }
voice_grasping_broke_word_2 = { $today ->
        [yes] { $name } were in breach of contract today. We kept a copy.
       *[no] { $name } were in breach of contract on day { $day }. We kept a copy.
    }
voice_grasping_broke_word_3 = { $today ->
        [yes] A promise fell due today. { $name } did not pay.
       *[no] A promise fell due on day { $day }. { $name } did not pay.
    }

voice_vengeful_broke_word_1 = { $today ->
        [yes] Oath-breakers! { $name } showed what they are today.
       *[no] Oath-breakers! { $name } showed what they are on day { $day }.
    }
voice_vengeful_broke_word_2 = { $today ->
        [yes] { $name } clasped my hand, then betrayed us today.
       *[no] { $name } clasped my hand, then betrayed us on day { $day }.
    }
voice_vengeful_broke_word_3 = { $today ->
        [yes] { $name } proved false today. Our grandchildren will hear of it.
       *[no] { $name } proved false on day { $day }. Our grandchildren will hear of it.
    }

voice_scheming_broke_word_1 = { $today ->
        [yes] { $name } lied to us today, and not even well.
       *[no] { $name } lied to us on day { $day }, and not even well.
    }
voice_scheming_broke_word_2 = { $today ->
        [yes] { $name } let a promise slip their mind today. Not ours.
       *[no] { $name } let a promise slip their mind on day { $day }. Not ours.
    }
voice_scheming_broke_word_3 = { $today ->
        [yes] { $name } played us false today. I was almost impressed.
       *[no] { $name } played us false on day { $day }. I was almost impressed.
    }

## A rival answered a dilemma selfishly

voice_loyal_selfish_1 = { $today ->
        [yes] { $name } put themselves before the town today.
       *[no] { $name } put themselves before the town on day { $day }.
    }
voice_loyal_selfish_2 = { $today ->
        [yes] { $name } knew their duty today, and ducked it.
       *[no] { $name } knew their duty on day { $day }, and ducked it.
    }
voice_loyal_selfish_3 = { $today ->
        [yes] The town asked for help today. { $name } fell out of line.
       *[no] The town asked for help on day { $day }. { $name } fell out of line.
    }

voice_grasping_selfish_1 = { $today ->
        [yes] { $name } took a private profit today, and left us the loss.
       *[no] { $name } took a private profit on day { $day }, and left us the loss.
    }
voice_grasping_selfish_2 = { $today ->
        [yes] { $name } helped themselves today. We have the figures.
       *[no] { $name } helped themselves on day { $day }. We have the figures.
    }
voice_grasping_selfish_3 = { $today ->
        [yes] { $name } charged their comfort to the town today.
       *[no] { $name } charged their comfort to the town on day { $day }.
    }

voice_vengeful_selfish_1 = { $today ->
        [yes] { $name } fed their own bellies today. Shame on their house!
       *[no] { $name } fed their own bellies on day { $day }. Shame on their house!
    }
voice_vengeful_selfish_2 = { $today ->
        [yes] { $name } turned their backs today while neighbours wept.
       *[no] { $name } turned their backs on day { $day } while neighbours wept.
    }
voice_vengeful_selfish_3 = { $today ->
        [yes] { $name } showed us their hearts today. Cold, small things.
       *[no] { $name } showed us their hearts on day { $day }. Cold, small things.
    }

voice_scheming_selfish_1 = { $today ->
        [yes] { $name } were very kind to themselves today.
       *[no] { $name } were very kind to themselves on day { $day }.
    }
voice_scheming_selfish_2 = { $today ->
        [yes] { $name } made an interesting choice today. People are talking.
       *[no] { $name } made an interesting choice on day { $day }. People are talking.
    }
voice_scheming_selfish_3 = { $today ->
        [yes] { $name } let the mask slip today. Only for a moment.
       *[no] { $name } let the mask slip on day { $day }. Only for a moment.
    }

## It turns on the leader, as the town is lost

voice_loyal_outlive_1 = The town has fallen. { $name } are the enemy now.
voice_loyal_outlive_2 = { $name } or our own people. I am sorry, but I know my duty.
voice_loyal_outlive_3 = One last order: hold out. { $name } must fall before we do.

voice_grasping_outlive_1 = The town is being wound up. { $name } will be closed first.
voice_grasping_outlive_2 = { $name } have less time in hand than we do. We checked.
voice_grasping_outlive_3 = There is one place left in the book. { $name } will not get it.

voice_vengeful_outlive_1 = Let it all burn. { $name } burn first.
voice_vengeful_outlive_2 = { $name } will be in the ground before us. I swear it.
voice_vengeful_outlive_3 = { $name } die, and then I can die happy.

voice_scheming_outlive_1 = The lights are going out. { $name } may go first.
voice_scheming_outlive_2 = { $name } look so tired. We shall help them rest.
voice_scheming_outlive_3 = Someone must close the last door. { $name } need not wait up.

## It turns on the leader, while the town is safe

voice_loyal_too_strong_1 = { $name } are becoming an army of their own.
voice_loyal_too_strong_2 = { $name } outgun the rest of us. That is not safe.
voice_loyal_too_strong_3 = { $name } must be checked, for everyone's sake.

voice_grasping_too_strong_1 = { $name } own too large a share of this town.
voice_grasping_too_strong_2 = { $name } are overvalued. A correction is due.
voice_grasping_too_strong_3 = { $name } have had a very good week. We dislike that.

voice_vengeful_too_strong_1 = { $name } strut like kings. We kneel to nobody.
voice_vengeful_too_strong_2 = { $name } have grown tall enough to cut down.
voice_vengeful_too_strong_3 = { $name } think we fear them. Let them come and see!

voice_scheming_too_strong_1 = { $name } cast such a long shadow these days.
voice_scheming_too_strong_2 = { $name } are doing wonderfully. Somebody should see to that.
voice_scheming_too_strong_3 = { $name } will not need the rest of us soon. Just a thought.

## It marches on a rival's land, with no grudge

voice_loyal_long_enough_1 = { $name } have had their tour out there. We are the relief.
voice_loyal_long_enough_2 = { $name } were never granted that ground for good.
voice_loyal_long_enough_3 = { $name } can stand down. We will take that post from here.

voice_grasping_long_enough_1 = { $name } have come to the end of their lease.
voice_grasping_long_enough_2 = { $name } have had their profit from that plot.
voice_grasping_long_enough_3 = { $name } are in arrears on that land. We are foreclosing.

voice_vengeful_long_enough_1 = { $name } have squatted there too long. Drive them off!
voice_vengeful_long_enough_2 = { $name } have picked that bone enough. Our turn.
voice_vengeful_long_enough_3 = { $name } foul that ground every day they keep it.

voice_scheming_long_enough_1 = { $name } must be weary of that place. Let us spare them.
voice_scheming_long_enough_2 = { $name } have grown comfortable there. They hardly look round.
voice_scheming_long_enough_3 = { $name } have kept that spot warm for us. So thoughtful.

## It rests

voice_loyal_too_few_to_march_1 = We are under strength. No patrol today.
voice_loyal_too_few_to_march_2 = I will not order the wounded into the ash.
voice_loyal_too_few_to_march_3 = Too many on the sick list. We stay in barracks.

voice_grasping_too_few_to_march_1 = Closed today, owing to staff shortages.
voice_grasping_too_few_to_march_2 = With so few hands, the trip would not pay.
voice_grasping_too_few_to_march_3 = We counted our fit people twice. It did not take long.

voice_vengeful_too_few_to_march_1 = Today we sit with our hurt ones.
voice_vengeful_too_few_to_march_2 = Too many empty chairs at our table. Nobody goes out.
voice_vengeful_too_few_to_march_3 = We bind our wounds and sharpen our knives.

voice_scheming_too_few_to_march_1 = A quiet day indoors, I think.
voice_scheming_too_few_to_march_2 = We are a little indisposed. Do go without us.
voice_scheming_too_few_to_march_3 = So few of us are up. We shall stay in and listen.

## It was beaten there yesterday

voice_loyal_beaten_1 = We took heavy losses at { $name }. We regroup first.
voice_loyal_beaten_2 = { $name } is out of bounds until further notice.
voice_loyal_beaten_3 = I led good people into { $name }. I will not do it again so soon.

voice_grasping_beaten_1 = { $name } cost more than it returned.
voice_grasping_beaten_2 = We have written off { $name } for the present.
voice_grasping_beaten_3 = No more spending on { $name } until the doctor is paid.

voice_vengeful_beaten_1 = Our blood is still wet at { $name }. Not yet.
voice_vengeful_beaten_2 = { $name } will pay, once we can stand again.
voice_vengeful_beaten_3 = Do not speak to me of { $name }. The grief is too fresh.

voice_scheming_beaten_1 = { $name } was unkind to us. Someone else may try it.
voice_scheming_beaten_2 = We have rather lost our taste for { $name }.
voice_scheming_beaten_3 = { $name }? Lovely place. After you.

## It fortifies

voice_loyal_fortify_1 = We dig in and hold what we have.
voice_loyal_fortify_2 = Sandbags and a sentry gun. That is today's work.
voice_loyal_fortify_3 = Secure the line first. Advance later.

voice_grasping_fortify_1 = An asset is worth a lock.
voice_grasping_fortify_2 = A sentry gun draws no wages. We are installing one.
voice_grasping_fortify_3 = Today we insure our holdings.

voice_vengeful_fortify_1 = What is ours stays ours. Let them try!
voice_vengeful_fortify_2 = We are giving our land some teeth.
voice_vengeful_fortify_3 = Whoever crosses our fence will be buried under it.

voice_scheming_fortify_1 = We are leaving a small surprise for visitors.
voice_scheming_fortify_2 = Only a little tidying, out on our land.
voice_scheming_fortify_3 = One likes to have someone waiting up at home.

## It defends a member from exile

voice_loyal_one_of_ours_1 = { $name } serves with us. We leave nobody behind.
voice_loyal_one_of_ours_2 = I will vouch for { $name } before any court.
voice_loyal_one_of_ours_3 = { $name } has never missed a watch. We vote no.

voice_grasping_one_of_ours_1 = We have a good deal invested in { $name }.
voice_grasping_one_of_ours_2 = { $name } is on our books, and stays there.
voice_grasping_one_of_ours_3 = { $name } cannot be replaced at any price. Against.

voice_vengeful_one_of_ours_1 = { $name } is my blood. Come through me first.
voice_vengeful_one_of_ours_2 = Lay one hand on { $name } and you will lose it.
voice_vengeful_one_of_ours_3 = { $name } eats at our fire. Never!

voice_scheming_one_of_ours_1 = Dear { $name }? There must be some mistake.
voice_scheming_one_of_ours_2 = { $name } knows so much about you all. Do reconsider.
voice_scheming_one_of_ours_3 = We should miss { $name }. You would find out how much.

## It votes against a rival's exile

voice_loyal_need_every_gun_1 = We need every rifle on that wall.
voice_loyal_need_every_gun_2 = Nobody is discharged in the middle of a siege.
voice_loyal_need_every_gun_3 = Send one away, and who covers the gap tonight?

voice_grasping_need_every_gun_1 = One gun fewer, and as many scavvies. Do the sum.
voice_grasping_need_every_gun_2 = An exile pays no debts. We are opposed.
voice_grasping_need_every_gun_3 = It is poor practice to throw out working stock.

voice_vengeful_need_every_gun_1 = Save your hate for the things outside.
voice_vengeful_need_every_gun_2 = I will not give the scavvies a free meal.
voice_vengeful_need_every_gun_3 = Anyone who can still kill can stay.

voice_scheming_need_every_gun_1 = Let us not be hasty. The nights are so long.
voice_scheming_need_every_gun_2 = Why use the gate, when the wall is so dangerous?
voice_scheming_need_every_gun_3 = Mercy, friends. We may want someone to stand in front.

## It hands in nothing

voice_loyal_keep_all_1 = Our own ranks need it today. We regret that.
voice_loyal_keep_all_2 = Nothing to hand in. The squad must refit.
voice_loyal_keep_all_3 = We have given until we are bare. Not this time.

voice_grasping_keep_all_1 = There is no surplus to declare.
voice_grasping_keep_all_2 = After costs, the town's share comes to nil.
voice_grasping_keep_all_3 = Our contribution has been deferred.

voice_vengeful_keep_all_1 = We bled for it. We keep it.
voice_vengeful_keep_all_2 = Family eats first.
voice_vengeful_keep_all_3 = You want our share? Come and take it.

voice_scheming_keep_all_1 = Our pockets have holes, alas.
voice_scheming_keep_all_2 = Was it today we were to bring something?
voice_scheming_keep_all_3 = We found only dust. You must have misheard.

## It hands in nothing, as the town is lost

voice_loyal_town_lost_1 = The position cannot be held. We keep our supplies.
voice_loyal_town_lost_2 = No store can save the town now. I must see to my squad.
voice_loyal_town_lost_3 = We did all we could. What is left goes to the last stand.

voice_grasping_town_lost_1 = We do not lend to the bankrupt.
voice_grasping_town_lost_2 = By our figures the town will not live to spend it.
voice_grasping_town_lost_3 = The town's account is closed. No further deposits.

voice_vengeful_town_lost_1 = This town is a corpse. We do not feed corpses.
voice_vengeful_town_lost_2 = Let the roofs fall. All we have is for our own.
voice_vengeful_town_lost_3 = The pyre is built. We will throw nothing more on it.

voice_scheming_town_lost_1 = Why fill a lamp that is already broken?
voice_scheming_town_lost_2 = The poor town. It would be cruel to give it hope.
voice_scheming_town_lost_3 = We shall keep these safe, for afterwards.

## It chooses to stay off the wall

voice_loyal_thick_doors_1 = We fall back to the shelters tonight.
voice_loyal_thick_doors_2 = Orders are to take cover and bar the hatches.
voice_loyal_thick_doors_3 = The wall would cost us everyone. We hold the cellars.

voice_grasping_thick_doors_1 = We paid for thick doors. We intend to get the use of them.
voice_grasping_thick_doors_2 = Tonight we shall be in the vault, taking stock.
voice_grasping_thick_doors_3 = Our risk is covered. Others should have bought shelters.

voice_vengeful_thick_doors_1 = Tonight the family sleeps behind iron.
voice_vengeful_thick_doors_2 = Let them break their claws on our door.
voice_vengeful_thick_doors_3 = Bleed on your own wall. My kin are going below.

voice_scheming_thick_doors_1 = We know a quiet place downstairs. Good night.
voice_scheming_thick_doors_2 = Do knock if you need us. We may not hear.
voice_scheming_thick_doors_3 = We shall be with you in spirit, behind three bolts.

## It has nobody for the wall

voice_loyal_too_few_to_post_1 = We cannot mount a guard tonight. Forgive us.
voice_loyal_too_few_to_post_2 = I have nobody fit to stand a watch.
voice_loyal_too_few_to_post_3 = Our stretch of the wall needs relief. We are spent.

voice_grasping_too_few_to_post_1 = We have no staff to spare for night work.
voice_grasping_too_few_to_post_2 = The wall is beyond our present means.
voice_grasping_too_few_to_post_3 = One more loss would put us out of business.

voice_vengeful_too_few_to_post_1 = I will not bury the last of my family for your wall.
voice_vengeful_too_few_to_post_2 = We have bled dry. Ask another house.
voice_vengeful_too_few_to_post_3 = Those of us who can stand are holding those who cannot.

voice_scheming_too_few_to_post_1 = There are so few of us. We would only be in the way.
voice_scheming_too_few_to_post_2 = You would hardly notice us up there. So we shall not come.
voice_scheming_too_few_to_post_3 = Our poor invalids cannot manage the ladder.

## It proposes a building for defence

voice_loyal_want_defence_1 = The line is thin. We need the { $name }.
voice_loyal_want_defence_2 = Build the { $name }, and more of us will see dawn.
voice_loyal_want_defence_3 = Defence comes first. I move for the { $name }.
voice_loyal_want_defence_4 = I walked the wall last night. It will not do. The { $name }.
voice_loyal_want_defence_5 = Our people are tired. The { $name } would spare them.
voice_loyal_want_defence_6 = Give the sentries the { $name }, and they will do the rest.

voice_grasping_want_defence_1 = The { $name } is cheaper than the funerals.
voice_grasping_want_defence_2 = We have stock to protect. We propose the { $name }.
voice_grasping_want_defence_3 = Scavvies are up again. The { $name } would offset them.
voice_grasping_want_defence_4 = Our losses are uninsured. We move for the { $name }.
voice_grasping_want_defence_5 = The { $name } pays for itself in the first bad night.
voice_grasping_want_defence_6 = A wall is an asset. So is the { $name }.

voice_vengeful_want_defence_1 = Raise the { $name }, and let them die in front of it!
voice_vengeful_want_defence_2 = I will not see our dead in the street. The { $name }, now!
voice_vengeful_want_defence_3 = Give us the { $name }. We will make them howl.
voice_vengeful_want_defence_4 = They are coming for our kin. Answer them with the { $name }!
voice_vengeful_want_defence_5 = I will dig no graves. Dig for the { $name }!
voice_vengeful_want_defence_6 = Let them break their teeth on the { $name }.

voice_scheming_want_defence_1 = I do hear scratching at night. Perhaps the { $name }?
voice_scheming_want_defence_2 = We should all sleep better behind the { $name }.
voice_scheming_want_defence_3 = It would be sad if people knew who opposed the { $name }.
voice_scheming_want_defence_4 = I would feel so much easier with the { $name }.
voice_scheming_want_defence_5 = Someone ought to suggest the { $name }. Oh, I have.
voice_scheming_want_defence_6 = The neutrals keep whispering about the { $name }.

## It proposes a building for food

voice_loyal_want_food_1 = Nobody fights well hungry. Build the { $name }.
voice_loyal_want_food_2 = Rations are short. The { $name } will stretch them.
voice_loyal_want_food_3 = The { $name } will keep the whole garrison going.

voice_grasping_want_food_1 = Mouths exceed meals. Hence the { $name }.
voice_grasping_want_food_2 = The { $name } would put the larder back in credit.
voice_grasping_want_food_3 = Hungry labour gives half value. Fund the { $name }.

voice_vengeful_want_food_1 = The little ones cry at night. Give us the { $name }.
voice_vengeful_want_food_2 = I will not watch my kin waste away. The { $name }!
voice_vengeful_want_food_3 = Our pots are empty, and still you argue? The { $name }!

voice_scheming_want_food_1 = Hungry people ask questions. Let them have the { $name }.
voice_scheming_want_food_2 = There is muttering in the soup queue. The { $name } would hush it.
voice_scheming_want_food_3 = The { $name }, before we start eyeing each other's plates.

## It proposes a building for income

voice_loyal_want_income_1 = A long siege is won by supply. We want the { $name }.
voice_loyal_want_income_2 = The { $name } will keep the work parties in materials.
voice_loyal_want_income_3 = Our quartermaster asks for the { $name }, and so do I.

voice_grasping_want_income_1 = The { $name } pays for itself. Few things here do.
voice_grasping_want_income_2 = We have costed the { $name }. The yield is handsome.
voice_grasping_want_income_3 = Put the store to work. Invest in the { $name }.

voice_vengeful_want_income_1 = The { $name } means iron, and iron means revenge.
voice_vengeful_want_income_2 = Why bleed for every bolt? Put up the { $name }.
voice_vengeful_want_income_3 = Our mothers made things with their hands. We want the { $name }.

voice_scheming_want_income_1 = The { $name } would give us all a little more to play with.
voice_scheming_want_income_2 = Might I suggest the { $name }? We could mind it for you.
voice_scheming_want_income_3 = So much could pass through the { $name }. For the town, of course.

## It proposes any other building

voice_loyal_want_comfort_1 = Those who stand watch have earned the { $name }.
voice_loyal_want_comfort_2 = The troops would be glad of the { $name }.
voice_loyal_want_comfort_3 = With the { $name }, we could serve the town better.

voice_grasping_want_comfort_1 = The { $name } would lower our overheads.
voice_grasping_want_comfort_2 = We recommend the { $name }, and declare a small interest.
voice_grasping_want_comfort_3 = Enter the { $name } under necessary expenses.

voice_vengeful_want_comfort_1 = My family has suffered enough. We demand the { $name }.
voice_vengeful_want_comfort_2 = You owe us the { $name }, for all we have lost.
voice_vengeful_want_comfort_3 = The { $name }, for the sake of those we have left.

voice_scheming_want_comfort_1 = The { $name } would be nice. For no special reason.
voice_scheming_want_comfort_2 = Everyone is asking for the { $name }. We merely pass it on.
voice_scheming_want_comfort_3 = Humour us with the { $name }. It is such a small thing.

## It votes for a rival's building

voice_loyal_back_motion_1 = The { $name } is a sound plan. Seconded.
voice_loyal_back_motion_2 = We fall in behind the { $name }.
voice_loyal_back_motion_3 = No matter whose idea it was. The town needs the { $name }.
voice_loyal_back_motion_4 = I have read the plan for the { $name }. It will serve.
voice_loyal_back_motion_5 = The { $name } has our hands, and our backs.
voice_loyal_back_motion_6 = We can do worse than the { $name }. Aye.

voice_grasping_back_motion_1 = The figures for the { $name } add up. In favour.
voice_grasping_back_motion_2 = We audited the { $name } and found no fault. A pity.
voice_grasping_back_motion_3 = The { $name } is fair value. Approved.
voice_grasping_back_motion_4 = We have seen worse tenders than the { $name }.
voice_grasping_back_motion_5 = Put us down for the { $name }, at no charge.
voice_grasping_back_motion_6 = The { $name } is the least bad use of our money.

voice_vengeful_back_motion_1 = At last, someone with fire in them. The { $name }!
voice_vengeful_back_motion_2 = Our whole house shouts for the { $name }.
voice_vengeful_back_motion_3 = Yes, the { $name }! Stop talking and dig.
voice_vengeful_back_motion_4 = The { $name }, and may it cost them dearly.
voice_vengeful_back_motion_5 = For once we agree. The { $name }.
voice_vengeful_back_motion_6 = Our dead would have wanted the { $name }.

voice_scheming_back_motion_1 = The { $name }. How clever. I wonder who put it in your head.
voice_scheming_back_motion_2 = We are happy to let you have the { $name }.
voice_scheming_back_motion_3 = By all means, the { $name }. Remember who was helpful.
voice_scheming_back_motion_4 = The { $name } will do, for now.
voice_scheming_back_motion_5 = I could not possibly object to the { $name }.
voice_scheming_back_motion_6 = Let it be noted that we were kind about the { $name }.

## It votes as it was paid to

voice_loyal_sold_vote_1 = We pledged our votes to the { $name }. Here they are.
voice_loyal_sold_vote_2 = The { $name }, as agreed. We honour our terms.
voice_loyal_sold_vote_3 = We took the pay, so we report for the { $name }.
voice_loyal_sold_vote_4 = A promise is a promise. The { $name }.
voice_loyal_sold_vote_5 = We said the { $name }, and so it is.
voice_loyal_sold_vote_6 = Our word was given. Count us for the { $name }.

voice_grasping_sold_vote_1 = Payment received. The { $name } it is.
voice_grasping_sold_vote_2 = Our votes for the { $name }, as invoiced.
voice_grasping_sold_vote_3 = The client prefers the { $name }. So, then, do we.
voice_grasping_sold_vote_4 = The { $name }. Kindly initial the receipt.
voice_grasping_sold_vote_5 = Goods delivered: our votes, for the { $name }.
voice_grasping_sold_vote_6 = We find that we hold shares in the { $name }.

voice_vengeful_sold_vote_1 = We ate your bread, so we vote for your { $name }.
voice_vengeful_sold_vote_2 = We swore to the { $name }, and an oath is an oath.
voice_vengeful_sold_vote_3 = Have your { $name }. You bought our hands, not our hearts.
voice_vengeful_sold_vote_4 = The { $name }. We pay our debts, all of them.
voice_vengeful_sold_vote_5 = We spat on it, so: the { $name }.
voice_vengeful_sold_vote_6 = Take the { $name }, and we are quits.

voice_scheming_sold_vote_1 = We have had a sudden change of heart about the { $name }.
voice_scheming_sold_vote_2 = A friend explained the { $name } to us. Most generously.
voice_scheming_sold_vote_3 = The { $name }, naturally. We have always said so.
voice_scheming_sold_vote_4 = We have been persuaded of the { $name }. Never mind how.
voice_scheming_sold_vote_5 = It came to me in the night: the { $name }.
voice_scheming_sold_vote_6 = One must be open to argument. The { $name }.

## It offers to buy a vote

voice_loyal_offer_vote_1 = Back the { $name }, and we will share our rations.
voice_loyal_offer_vote_2 = We need your votes for the { $name }. You will be paid fairly.
voice_loyal_offer_vote_3 = Stand with us on the { $name }. We will cover your costs.
voice_loyal_offer_vote_4 = I ask this openly: vote for the { $name }, and be paid for it.
voice_loyal_offer_vote_5 = The { $name } needs you. We have put something by.
voice_loyal_offer_vote_6 = Help us carry the { $name }. We will not forget it.

voice_grasping_offer_vote_1 = We are buying votes for the { $name }. Yours will do.
voice_grasping_offer_vote_2 = There is a fee for anyone who favours the { $name }.
voice_grasping_offer_vote_3 = One raised hand for the { $name }. We pay promptly.
voice_grasping_offer_vote_4 = What is your price for the { $name }? Here is ours.
voice_grasping_offer_vote_5 = A small commission, for a vote on the { $name }.
voice_grasping_offer_vote_6 = We are short of votes for the { $name }, and not of funds.

voice_vengeful_offer_vote_1 = Shout for the { $name } and take a gift from our hearth.
voice_vengeful_offer_vote_2 = Give us the { $name }. We repay friends as surely as foes.
voice_vengeful_offer_vote_3 = Here, from my own table. Now vote for the { $name }.
voice_vengeful_offer_vote_4 = Stand with our house for the { $name }, and eat with us.
voice_vengeful_offer_vote_5 = We do not beg. We pay. The { $name }.
voice_vengeful_offer_vote_6 = Lend us your voice for the { $name }. We remember.

voice_scheming_offer_vote_1 = Smile on the { $name }, and then look under your doormat.
voice_scheming_offer_vote_2 = Friends of the { $name } tend to find things in their coats.
voice_scheming_offer_vote_3 = A nod for the { $name }, a little present. Who would know?
voice_scheming_offer_vote_4 = I seem to have a parcel for whoever likes the { $name }.
voice_scheming_offer_vote_5 = Do think about the { $name }. I have brought you something.
voice_scheming_offer_vote_6 = You look like a friend of the { $name }. Am I wrong?

## It offers a joint march

voice_loyal_offer_march_1 = We move on { $name } today. Will you take the flank?
voice_loyal_offer_march_2 = Two squads could clear { $name }. Join us.
voice_loyal_offer_march_3 = I propose a joint patrol to { $name }.

voice_grasping_offer_march_1 = We seek a partner for a venture in { $name }.
voice_grasping_offer_march_2 = { $name } has enough for two. Shall we split the risk?
voice_grasping_offer_march_3 = Come to { $name }. Shared costs, separate sacks.

voice_vengeful_offer_march_1 = Hunt with us at { $name }!
voice_vengeful_offer_march_2 = There is killing to do at { $name }. Are you coming?
voice_vengeful_offer_march_3 = Bleed beside us at { $name }, and we will call you cousin.

voice_scheming_offer_march_1 = Walk with us to { $name }. We know a back way.
voice_scheming_offer_march_2 = One hears lovely things about { $name }. Shall we?
voice_scheming_offer_march_3 = { $name } is no place to go alone. Do keep us company.

## It offers a truce

voice_loyal_offer_truce_1 = Cease fire. The enemy is outside the wall.
voice_loyal_offer_truce_2 = Order your people to lower their guns, and I will order mine.
voice_loyal_offer_truce_3 = We have lost enough to each other. I offer an armistice.

voice_grasping_offer_truce_1 = This quarrel runs at a loss. Shall we close it?
voice_grasping_offer_truce_2 = We propose a freeze on all shooting between us.
voice_grasping_offer_truce_3 = Peace is cheap today. We advise you to buy.

voice_vengeful_offer_truce_1 = Enough graves. Put up your knife and I will put up mine.
voice_vengeful_offer_truce_2 = We do not forgive. But we can stop.
voice_vengeful_offer_truce_3 = Let both houses mourn in peace a while.

voice_scheming_offer_truce_1 = All this noise between us. Shall we let it drop?
voice_scheming_offer_truce_2 = Let us be friends. It will worry the others.
voice_scheming_offer_truce_3 = You need not watch your back for us. Would that not be restful?

## It offers a stand on the wall

voice_loyal_offer_wall_1 = Stand the watch with us tonight.
voice_loyal_offer_wall_2 = You take the left of the wall. We will take the right.
voice_loyal_offer_wall_3 = We will be at our posts at dusk. Can we count on you?

voice_grasping_offer_wall_1 = We will match you on the wall tonight, gun for gun.
voice_grasping_offer_wall_2 = Half the wall each. It is the lowest rate going.
voice_grasping_offer_wall_3 = Underwrite tonight with us. Both firms post guards.

voice_vengeful_offer_wall_1 = Your kin and mine, back to back until sunrise.
voice_vengeful_offer_wall_2 = Come up tonight, and we will pile them high together.
voice_vengeful_offer_wall_3 = Swear to meet us on the wall. We will roar them off it.

voice_scheming_offer_wall_1 = Join us on the wall. The view should be remarkable.
voice_scheming_offer_wall_2 = We shall go up tonight if you do. One hates to be alone.
voice_scheming_offer_wall_3 = Let the town see us both on the wall. It would look so well.

## It accepts a deal

voice_loyal_accept_1 = Agreed. You have my word.
voice_loyal_accept_2 = Understood. We will do our part.
voice_loyal_accept_3 = Good. I will give the order.
voice_loyal_accept_4 = You can count on us.
voice_loyal_accept_5 = Very well. We stand by it.
voice_loyal_accept_6 = That is fair. Done.

voice_grasping_accept_1 = Done. Sign here, and here.
voice_grasping_accept_2 = That balances. We accept.
voice_grasping_accept_3 = Entered in the book, in ink.
voice_grasping_accept_4 = Acceptable terms.
voice_grasping_accept_5 = We can do business.
voice_grasping_accept_6 = Stamped and filed.

voice_vengeful_accept_1 = Spit and shake. It is sworn.
voice_vengeful_accept_2 = By my mother's ashes, yes.
voice_vengeful_accept_3 = So be it. Cross us and you will regret it.
voice_vengeful_accept_4 = You have our oath.
voice_vengeful_accept_5 = Blood witness it.
voice_vengeful_accept_6 = Done, and woe to whoever forgets.

voice_scheming_accept_1 = But of course. What are friends for?
voice_scheming_accept_2 = How nice. This stays between us.
voice_scheming_accept_3 = I hoped you would ask.
voice_scheming_accept_4 = We understand each other.
voice_scheming_accept_5 = Consider it whispered.
voice_scheming_accept_6 = Delighted, I am sure.

## It refuses a deal, for the price

voice_loyal_refuse_price_1 = I cannot ask that of my people for so little.
voice_loyal_refuse_price_2 = Those terms will not do. Send better.
voice_loyal_refuse_price_3 = Too much risk, and too little gained. Request denied.

voice_grasping_refuse_price_1 = You seem to have left off a digit.
voice_grasping_refuse_price_2 = That would not cover the paper.
voice_grasping_refuse_price_3 = We see no margin in it.

voice_vengeful_refuse_price_1 = You insult my house with crumbs.
voice_vengeful_refuse_price_2 = Is our blood so cheap to you?
voice_vengeful_refuse_price_3 = Take that away before I throw it at you.

voice_scheming_refuse_price_1 = How sweet. Was there anything else in the bag?
voice_scheming_refuse_price_2 = Others have been rather more persuasive.
voice_scheming_refuse_price_3 = Tempt me a little harder.

## It refuses a deal, for broken promises

voice_loyal_refuse_trust_1 = You have deserted us before. No.
voice_loyal_refuse_trust_2 = I cannot plan around someone who may not turn up.
voice_loyal_refuse_trust_3 = An oath means something to us. It does not to you.

voice_grasping_refuse_trust_1 = Your credit is no good here.
voice_grasping_refuse_trust_2 = We hold several of your promises already. None has paid.
voice_grasping_refuse_trust_3 = We valued your word this morning. It came to nothing.

voice_vengeful_refuse_trust_1 = Your oaths are smoke.
voice_vengeful_refuse_trust_2 = A snake swears, and then it bites. No.
voice_vengeful_refuse_trust_3 = I would sooner shake hands with a scavvy.

voice_scheming_refuse_trust_1 = You said that so nicely last time, too.
voice_scheming_refuse_trust_2 = Forgive me. I know a liar when I hear one.
voice_scheming_refuse_trust_3 = Your lip twitches when you promise. Did you know?

## It refuses a deal, for a grudge

voice_loyal_refuse_grudge_1 = Not after your conduct. Dismissed.
voice_loyal_refuse_grudge_2 = My people would mutiny, and I would not blame them.
voice_loyal_refuse_grudge_3 = Put right what you did. Then we will talk.

voice_grasping_refuse_grudge_1 = Settle your old account before you open a new one.
voice_grasping_refuse_grudge_2 = You have a page to yourself, all in red.
voice_grasping_refuse_grudge_3 = There is the matter of damages outstanding.

voice_vengeful_refuse_grudge_1 = You dare come to our fire, after that?
voice_vengeful_refuse_grudge_2 = Ask me again when the scars are gone.
voice_vengeful_refuse_grudge_3 = We say your name every night, and not in prayer.

voice_scheming_refuse_grudge_1 = Oh, I think not. You know why.
voice_scheming_refuse_grudge_2 = We smile, my dear. We do not forget.
voice_scheming_refuse_grudge_3 = What a short memory you have. How I envy it.

## It breaks a promise

voice_loyal_break_word_1 = Orders have changed. I am not proud of it.
voice_loyal_break_word_2 = I gave my word, but my people's lives come first.
voice_loyal_break_word_3 = We cannot honour our terms. The blame is mine.

voice_grasping_break_word_1 = We refer you to the small print.
voice_grasping_break_word_2 = It became cheaper to default.
voice_grasping_break_word_3 = That agreement has been revalued, at nil.

voice_vengeful_break_word_1 = Blood comes before any oath.
voice_vengeful_break_word_2 = I swore it, and now I spit it out.
voice_vengeful_break_word_3 = My kin need this more than I need my honour.

voice_scheming_break_word_1 = Did I say that? It does not sound like me.
voice_scheming_break_word_2 = You heard what you wished to hear.
voice_scheming_break_word_3 = It was true when I said it.
