### At a career's wreck, before its battle.

career_boarding_suits_lent = Anyone with no spacesuit is lent one.
career_boarding_pulling_out = Anyone can go back to the entry and board the shuttle, with what they carry. Whoever is still aboard when the rounds run out, or the wreck is lost, is lost too. So are the fallen, if the team pulls out, though one marked by Fate still has a chance.

## A label and its value, for a battle that was left unfinished

career_boarding_stands_at = It stands at
career_boarding_round = round { $round }

## Buttons

career_boarding_board = Board the wreck
career_boarding_fight_on = Fight on
career_boarding_ai_fights = Let the AI fight
career_boarding_ai_finishes = Let the AI finish
career_boarding_ai_hint = It fights the same battle, may burn your Fate Points, and pulls out if it is beaten
