### What salvagers say over the radio. Each occasion may have any number of remarks, numbered from 1 with no gap.
### At a contact or a kill, $foe is the kind of enemy and $a_foe the same with its article. In mourning, $friend is the one who fell.

## The first enemy of the battle is seen

radio_first_contact_1 = There. Tell me you see that too.
radio_first_contact_2 = We are not alone in here.
radio_first_contact_3 = That was no sensor ghost.
radio_first_contact_4 = So that's what the tracker meant.
radio_first_contact_5 = Nobody mentioned this in the contract.
radio_first_contact_6 = Company. Safeties off.

## An enemy is seen

radio_contact_1 = Contact. It's { $a_foe }.
radio_contact_2 = Movement, dead ahead!
radio_contact_3 = Eyes front. That is { $a_foe }, and they keep company.
radio_contact_4 = It's seen us.
radio_contact_5 = Got { $a_foe } in my lamp.
radio_contact_6 = More of them.
radio_contact_7 = How many are there?
radio_contact_8 = Here they come again.
radio_contact_9 = Another { $foe }. Of course.
radio_contact_10 = They don't stop coming.

## The first kill of the battle

radio_first_kill_1 = They do die, then.
radio_first_kill_2 = First one's mine.
radio_first_kill_3 = So that's what the inside of { $a_foe } looks like.
radio_first_kill_4 = It's stopped moving. I think.

## A kill

radio_kill_1 = One less.
radio_kill_2 = That one's staying down.
radio_kill_3 = Scratch one { $foe }.
radio_kill_4 = Got it. Who's next?
radio_kill_5 = Put that on my share.
radio_kill_6 = Down. Watch for its friends.
radio_kill_7 = And another.
radio_kill_8 = That was too close.
radio_kill_9 = I'm counting that one.
radio_kill_10 = Stay there.
radio_kill_11 = Mind the mess.
radio_kill_12 = Good. Keep moving.

## The speaker is wounded

radio_wounded_1 = I'm hit. Still standing.
radio_wounded_2 = That got through the plate.
radio_wounded_3 = It's only blood. Keep going.
radio_wounded_4 = I can't take another like that.
radio_wounded_5 = Ribs. Definitely ribs.
radio_wounded_6 = Don't look at it. I'm not going to.

## The speaker has burnt a nest

radio_nest_1 = Burn, all of you.
radio_nest_2 = Nest's gone. Listen to it scream.
radio_nest_3 = Nothing more comes out of that.
radio_nest_4 = I'll be smelling this for a month.
radio_nest_5 = That's what we came for.
radio_nest_6 = Nursery's closed.

## The hull is breached

radio_breach_1 = Hull's holed! Suits, now!
radio_breach_2 = My ears just popped. That's bad.
radio_breach_3 = We're losing air!
radio_breach_4 = Out, before the doors seal!
radio_breach_5 = I can see stars. I should not see stars.
radio_breach_6 = Who shot the wall?

## The speaker panics

radio_panic_1 = Get it away from me!
radio_panic_2 = I can't. I can't, I can't.
radio_panic_3 = Which way is the airlock?
radio_panic_4 = My hands won't work.
radio_panic_5 = They're in the walls!
radio_panic_6 = I want to go home.
radio_panic_7 = We're all going to die in here.
radio_panic_8 = No pay is worth this!
radio_panic_9 = Somebody talk to me. Anybody.

## The speaker has patched a friend up

radio_saved_1 = On your feet, { $friend }.
radio_saved_2 = That will hold, { $friend }. Don't test it.
radio_saved_3 = You owe me a drink, { $friend }.
radio_saved_4 = Breathe, { $friend }. There you are.
radio_saved_5 = That was my last sealant, { $friend }.

## A friend is down, and can be saved

radio_down_1 = { $friend }! { $friend }, get up!
radio_down_2 = { $friend } is down, and still breathing.
radio_down_3 = Hold on, { $friend }. We're coming.
radio_down_4 = Somebody get to { $friend }!
radio_down_5 = I've still got a pulse from { $friend }.
radio_down_6 = Cover me. I'm going for { $friend }.
radio_down_7 = We are not leaving { $friend } here.
radio_down_8 = Stay awake, { $friend }. Talk to me.

## A friend is dead

radio_mourning_1 = Oh, { $friend }. No.
radio_mourning_2 = { $friend }'s gone.
radio_mourning_3 = Not { $friend }. Not like that.
radio_mourning_4 = I was right beside { $friend }.
radio_mourning_5 = { $friend } had one more run to go.
radio_mourning_6 = Who's going to tell { $friend }'s people?
radio_mourning_7 = I've lost { $friend }'s signal.
radio_mourning_8 = That was meant for me, { $friend }.
radio_mourning_9 = There is nothing to do for { $friend }.
radio_mourning_10 = { $friend } still has my lighter.
radio_mourning_11 = Close up. Don't look at { $friend }.
radio_mourning_12 = They'll pay for { $friend }.
