### Choosing an operation.

operation_list_title = Operations
operation_list_about = One crew plays every mission. Survivors keep their names, kit and Fate Points, and a defeat need not be the end.
operation_list_against = Against
operation_list_packs = Packs
operation_list_begin = Begin
operation_list_begin_again = Begin again
operation_list_continue = Continue

## Labels beside an operation's name

operation_list_missions = { $count ->
        [one] 1 mission
       *[other] { $count } missions
    }
operation_list_crew = a crew of { $points } points
operation_list_from_pack = from { $pack }
