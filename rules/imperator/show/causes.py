"""The sentence for each cause."""

from rules.core.words import N_

CAUSES = {
    # Phases and endings
    "phase_setup": N_("Placing the first armies"),
    "phase_battle": N_("Round {round}, {player:faction}: battle"),
    "phase_movement": N_("Round {round}, {player:faction}: movement"),
    "phase_placement": N_("Round {round}, {player:faction}: placement"),
    "game_over": N_("The game is over."),
    "won_mission": N_("{winner:faction} fulfils the mission and wins"),
    "won_world": N_("{winner:faction} conquers the world"),
    "won_points": N_("Victory on points ({points}): {winners:factions}"),
    # A bot's answers to a treaty
    "bot_signs": N_("I sign, and will not attack you while another rival is left."),
    "bot_fears_leader": N_("I sign nothing with {player:faction}, who has the most countries."),
    "bot_needs_rival": N_("I will not sign: it would leave me nobody to fight."),
    # Reading
    "unreadable": N_("This is not an order. Write one a line, such as: attack Brazil from Peru"),
    "how_many": N_("{country:place}: say how many armies, with one figure for each country."),
    "attack_has_no_size": N_(
        "{number}: an attack has no size. Limit it with “with 3 dice” or “until 2 are left”."
    ),
    "trade_letters": N_("Give the letters of the three cards, such as: trade APJ"),
    "pact_parts": N_("A pact names one player, and an offer also names two continents."),
    "unknown_region": N_("{name}: there is no such continent."),
    "misspelt_region": N_("{name}: did you mean {meant:region}?"),
    "ambiguous_region": N_("{name} may mean more than one continent."),
    "will_be_spread": N_("Armies not yet placed: {stock}. They will be spread along your borders."),
    # Refusals
    "not_your_turn": N_("It is not your turn."),
    "setting_up": N_("For now, armies can only be placed."),
    "battle_over": N_("The battle is over once you have moved or begun to place armies."),
    "movement_over": N_("The movement is over once you have begun to place armies."),
    "reinforced": N_("You have already taken your reinforcements."),
    "not_yours": N_("{country:place} is not yours."),
    "no_enemy": N_("{country:place} is not another player's country."),
    "not_neighbours": N_("{source:place} and {target:place} are not neighbours."),
    "single_army": N_("{country:place} has a single army, which cannot attack."),
    "dice_limit": N_("The limit of dice is from 3 to 9."),
    "stop_at": N_("Stop at one army or more, and at fewer than {country:place} has now."),
    "exhausted": N_("{country:place}: armies at energy 1 cannot attack."),
    "pact_binds": N_("Your pact with {other:faction} covers this border."),
    "banned": N_(
        "You broke the pact on this border, and may not attack across it until round {until} is over."
    ),
    "pacts_full": N_("{player:faction} already has two pacts."),
    "no_rival": N_("{other:faction} is not one of your opponents."),
    "no_border": N_("{first:region} and {second:region} have no common border."),
    "no_foothold": N_("You need a country in one of these continents, and the other player in the other."),
    "pact_exists": N_("That pact is already offered or in force."),
    "no_pact": N_("You have no such pact with {other:faction}."),
    "no_offer": N_("{other:faction} has made you no such offer."),
    "which_border": N_("You and {other:faction} have more than one: name the two continents."),
    "no_armies": N_("Name at least one army."),
    "no_way": N_("No way leads from {source:place} to {target:place} through your own countries."),
    "one_stays": N_("{country:place} has too few armies: one must stay."),
    "too_far": N_("Army-borders needed: {cost}; left: {left}."),
    "full": N_("{country:place} holds at most {most} armies."),
    "no_such_set": N_("The sets are AAAAA, PPP, AAA, APJ and JJJ."),
    "lacks_cards": N_("Your cards do not make {letters}."),
    "short_of_armies": N_("Too many. Armies to place: {stock}."),
    "unplaced": N_("All new armies must be placed first. Armies to place: {stock}."),
    # Verdicts
    "no_new_armies": N_("There were no armies to take or place."),
    "done": N_("Done."),
    "fell": N_("{country:place} falls."),
    "held": N_("{country:place} holds out."),
    # Seats, corrections and faults of a position
    "player_count": N_("Imperator is for 2 to 5 players, each with a country."),
    "limit_needs_energy": N_("The movement limit does nothing without energy."),
    "not_dealt_in": N_("{player:faction} was not dealt into this game."),
    "bad_seats": N_("Every player needs exactly one seat."),
    "bad_turn": N_("The turn must belong to a player who is still in the game."),
    "bad_country": N_(
        "{country:place} must be on the map once, with 1 to 999 armies and energy from 1 to 20."
    ),
    "bad_player": N_("{player:faction} has a negative stock, or a continent or mission that cannot be."),
    "bad_cards": N_("A card is held twice, or is not in the deck."),
    "bad_pact": N_("A pact needs two players and two continents of this game, and nobody has more than two."),
}
