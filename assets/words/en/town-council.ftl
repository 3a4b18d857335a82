### The campaign's council, and deals between factions.

## Proposals, votes and exiles

town_building_never_ready = { $benefit }. Nobody is left to build it.
town_building_ready_tonight = { $benefit }. Ready tonight.
town_building_ready_on = { $benefit }. Ready on night { $night }.
town_building_starves = It may leave too little to eat, and halve tomorrow's labour.
town_exile_too_dear = You need { $least } influence to move an exile, and have { $has }.
town_exile_rival_votes = the { $faction } { $votes }
# $others is a list of town_exile_rival_votes.
town_exile_price = { $needed ->
        [one] Moving it costs { $price } influence, three quarters of yours, win or lose. It then takes 1 vote. You would have { $own }, { $others }.
       *[other] Moving it costs { $price } influence, three quarters of yours, win or lose. It then takes { $needed } votes. You would have { $own }, { $others }.
    }
town_propose_build = Build
town_propose_exile = Exile a rival
town_propose_unchosen = Click something to propose first
town_propose_title = Council
town_propose_advice = Propose one thing. The store pays for the winner, which earns its mover { $influence } influence. The town has { $labour } labour a day. Tonight: { $range } against { $defence } defence.
town_propose_pass = Pass
town_propose_confirm = Propose
town_moved_by_saying = { $votes ->
        [one] Moved by { $faction } (1 vote): “{ $line }”
       *[other] Moved by { $faction } ({ $votes } votes): “{ $line }”
    }
town_moved_by = { $votes ->
        [one] Moved by { $faction } (1 vote)
       *[other] Moved by { $faction } ({ $votes } votes)
    }
town_vote_pledged = { $votes ->
        [one] { $faction } have promised it their 1 vote
       *[other] { $faction } have promised it their { $votes } votes
    }
town_vote_unchosen = Click a proposal first
town_vote_title = The vote
town_vote_advice = { $votes ->
        [one] Click a proposal for your 1 vote. The ballots are opened together. The most votes wins; a tie goes to the mover with more influence, and then to lot.
       *[other] Click a proposal for your { $votes } votes. The ballots are opened together. The most votes wins; a tie goes to the mover with more influence, and then to lot.
    }
town_vote_abstain = Abstain
town_vote_confirm = Vote
town_judge_breach = { $agrees ->
        [yes] Exile: { $breach }
       *[no] Let them stay: { $breach }
    }
town_judge_advice = { $needed ->
        [one] With 1 vote, { $faction } lose this member for good. You have { $own }.
       *[other] With { $needed } votes, { $faction } lose this member for good. You have { $own }.
    }
town_judge_advice_neutral = { $needed ->
        [one] With 1 vote, the town loses this member for good. You have { $own }.
       *[other] With { $needed } votes, the town loses this member for good. You have { $own }.
    }
town_judge_title = A motion to exile
town_judge_exile = Exile
town_judge_keep = Let them stay

## Deals

town_terms_vote = { $faction } cast all their votes for: { $building }.
town_terms_verdict = { $faction } promise { $promise }, with all their votes.
town_terms_march = Both march on { $area } today, and hold their fire. Each keeps what it banks.
town_terms_truce = { $days ->
        [one] For 1 day, neither fires on the other, marches on its land, or backs an exile of its members.
       *[other] For { $days } days, neither fires on the other, marches on its land, or backs an exile of its members.
    }
town_terms_wall = Each puts at least half of its fighters on the wall tonight.
town_terms_price = { $faction } pay { $price } from their hoard, at once.
town_deal_record_clean = { $faction } have never broken their word.
town_deal_record_broken = { $broken ->
        [one] { $faction } have broken 1 promise.
       *[other] { $faction } have broken { $broken } promises.
    }
town_deal_open = Offer a deal (D)
town_deal_price = You pay, from your hoard
town_deal_title = Offer a deal
town_deal_advice = Deals are made in the open. Either side can break one, and the whole town remembers who did.
town_deal_back = Back (D)
town_deal_confirm = Make the offer
town_offer_other_motions = Also before the council
town_offer_title = An offer
town_offer_advice = { $from_person ->
        [yes] Nothing makes you keep your word. If you break it, the whole town will know.
       *[no] Nothing makes you keep your word. If you break it, they will not deal with you again.
    }
town_offer_refuse = Refuse
town_offer_accept = Accept
# Here $name is a faction's short name, such as "Wardens".
town_standing_truce = A truce with the { $name }, through day { $day }
town_standing_given = You promised the { $name } { $promise }
town_standing_received = The { $name } promised you { $promise }
