"""The sentence for each cause."""

from rules.core.words import N_

CAUSES = {
    # Phases and endings
    "phase_setup": N_("Laying the first bonds"),
    "phase_turns": N_("Round {round}, {player:faction}: a card and an action"),
    "phase_investing": N_("Round {round}, {player:faction}: a new bond"),
    "game_over": N_("The game is over."),
    "richest": N_("Victory with {wealth:n} million: {winners:factions}"),
    # Reading
    "unreadable": N_("This is not an order. Write one such as: play France 4, buy Italy 3"),
    "action_missing": N_("The card is understood, but not what to do with it. Add an action, such as tax."),
    "which_cards": N_("Name one card to play and, if you buy, one bond: play France 4, buy Italy 3"),
    "one_in_each": N_("One action builds one factory, or one army in each place that you name."),
    "whose_tax": N_("Name the nation to be taxed."),
    "one_order": N_("Only one order can be given now."),
    # Refusals
    "not_your_turn": N_("It is not your turn."),
    "setting_up": N_("First lay a card as your first bond."),
    "laid": N_("The first bonds are laid; now a bond has to be bought."),
    "investing": N_("Now you may only buy a bond with your own money, or pass."),
    "card_needed": N_("You must play a card, such as: play France 4, pass"),
    "not_in_hand": N_("{nation:faction} {value} is not in your hand."),
    "not_lowest": N_(
        "Your hand is empty, and {nation:faction} {value} is not one of the bank's lowest cards."
    ),
    "buy_with_card": N_("In a turn, a bond is paid for with a card and is laid at once."),
    "not_in_bank": N_("{nation:faction} {value} is not in the bank."),
    "worth_more": N_("The bond is worth more than the card."),
    "cannot_pay": N_("That costs {cost}, and {who:faction} has {has:n}."),
    "other_nation": N_("{nation:faction} can be taxed only with one of its own cards."),
    "no_bonds": N_("{nation:faction} has no bonds in play, and so no tax."),
    "taxed": N_("{nation:faction} has already been taxed in this round."),
    "neutral": N_("{place:place} belongs to no nation."),
    "not_controlled": N_("{nation:faction} is not under your control."),
    "one_nation": N_("An action is for one nation only."),
    "occupied": N_("{place:place}: foreign armies stand there."),
    "has_factory": N_("{place:place} already has a factory."),
    "one_each": N_("Only one army can be built in each province."),
    "no_base": N_("{place:place} is not a capital and has no factory."),
    "too_few": N_("{place:place}: that many armies cannot move. Armies free to move: {left}."),
    "not_neighbours": N_("{source:place} and {target:place} are not neighbours."),
    # Verdicts
    "done": N_("Done."),
    "repelled": N_("Not taken: {places:places}."),
    # A bot's answers to a treaty
    "bot_signs": N_("I sign, and will leave your nations' armies and factories alone."),
    "bot_fears_leader": N_("I sign nothing with the richest investor, {player:faction}."),
    "bot_has_partner": N_("I have a partner already, and one is enough."),
    # Seats, corrections and faults of a position
    "player_count": N_("Imperial 2030 is for 2 to 6 investors, and needs nations."),
    "not_dealt_in": N_("{player:faction} is not an investor in this game."),
    "bad_seats": N_("Every investor needs exactly one seat, and the turn must belong to one of them."),
    "bad_party": N_(
        "{party:faction}: money is kept to 0.1, wealth is never negative, and only investors hold cards."
    ),
    "bad_land": N_(
        "{place:place} must be on the map, and only a nation's province can be a capital or have a factory."
    ),
    "bad_armies": N_("{place:place} must be on the map and hold 1 to 999 armies of one nation."),
    "bad_cards": N_(
        "Each card must be in one place: a hand, an investor's bonds, the bank, or out of the game."
    ),
}
