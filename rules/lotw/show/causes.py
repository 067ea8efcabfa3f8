"""The sentence for every code."""

from rules.core.words import N_

_UNREADABLE = {
    "form_unknown": N_(
        "No order was found here. A move names where from, where to and how much: from 5 to 4 3000"
    ),
    "unknown_word": N_(
        "The word “{word}” is not understood. It may change the order, so the line is not played."
    ),
    "misspelt_word": N_("{name}: did you mean “{meant}”?"),
    "stray_word": N_("It is not clear what “{word}” does in this order. Write the order without it."),
    "denied": N_("This says what is not to be done. Write only the orders that are to be played."),
    "conditional": N_(
        "Orders cannot have conditions. Only a counterattack waits, for a defence that succeeds."
    ),
    "crowded_line": N_("A line of this sheet may hold at most {limit} orders or balances."),
    "needs_amount": N_("From {origins:places} to {targets:places}: say how much goes, or write “all”."),
    "needs_target": N_("From {places:places}: say where the money goes."),
    "needs_origin": N_("To {place:place}: say where the money comes from. In reach: {places:places}."),
    "no_origin": N_("To {place:place}: no army of yours within one step has that much fresh money."),
    "needs_receiver": N_("Giving {place:place}: say which faction gets it."),
    "needs_verb": N_("{factions:factions}: say whether you allow or forbid them."),
    "no_money_gifts": N_(
        "Money cannot be given, and a price is outside the game. Give a province as: give 5 to Gaul"
    ),
    "permission_is_whole": N_("A permission covers all your land, so it cannot name a province."),
    "rest_unknown": N_(
        "{place:place}: “the rest” depends on a line above that was refused. Mend that first."
    ),
    "ambiguous_which": N_("Say which of these is meant: {places:places}."),
    "ambiguous_role": N_("{name}: say whether the money goes from there or to there."),
    "ambiguous_figures": N_(
        "“{typed}” may be one sum, or a province and a sum. Write the sum without a space."
    ),
    "ambiguous_each": N_(
        "Is {amount:n} for each move or for all of them? Write “each”, or give each its sum."
    ),
    "ambiguous_sum": N_("{place:place}: the line says {stated:n}, but its other words come to {right:n}."),
    "ambiguous_share": N_("{place:place}: a part of {opening:n}, or of the {fresh:n} left? Write the sum."),
    "ambiguous_exception": N_("It is not clear what is left out. Write the sum that goes."),
    "ambiguous_attack": N_(
        "{place:place}: it is not clear whether this is an attack. Give each move its own line."
    ),
    "ambiguous_counterattack": N_("Is the second order a counterattack too? Give each its own line."),
    "ambiguous_permission": N_("{faction:faction}: are they allowed or forbidden? Give each its own line."),
    "form_move": N_("Write a move as: from 5 to 4 3000"),
    "form_counterattack": N_("Write it as: counterattack from 5 to 4 3000"),
    "form_allow": N_("Write it as: allow Gaul"),
    "form_forbid": N_("Write it as: forbid Gaul"),
    "form_protest": N_("Write it as: protest 5"),
    "form_plague": N_("To declare a plague, write that one word."),
    "form_capital": N_("Write it as: capital 8"),
    "form_give": N_("Write it as: give 5 to Gaul"),
    "form_swap": N_("Write it as: swap 5 for 4 with Gaul"),
    "line_too_long": N_("A line may have at most {limit:n} characters."),
    "not_whole": N_("{typed} is not one whole number."),
    "not_positive": N_("An amount must be a whole number above zero."),
}
_ILLEGAL = {
    "not_in_play": N_("A faction that is dead or unplayed gives no orders."),
    "manoeuvres_closed": N_("The manoeuvres of this turn are closed."),
    "capital_is_chosen": N_("A capital is picked only before the first turn."),
    "only_capitals": N_("Before the first turn you only pick a capital."),
    "one_capital": N_("This sheet has already picked a capital."),
    "no_battles_at_sea": N_("There are no battles at sea."),
    "plague_used": N_("A plague can be declared only once in a game."),
    "repeated": N_("This repeats an earlier order."),
    "not_yours": N_("{place:place} is not your province."),
    "not_theirs": N_("{faction:faction}: {place:place} is not their province."),
    "too_little_money": N_("{place:place}: you have only {fresh:n} fresh there."),
    "money_is_spent": N_(
        "{place:place}: you have only {fresh:n} fresh there; money that has moved is spent."
    ),
    "out_of_reach": N_("{target:place} is more than one step from {origin:place}."),
    "attack_too_small": N_("An attack takes at least your minimum garrison, {least:n}."),
    "no_attack_by_sea": N_("An attack goes over a border or through a corridor, never by sea."),
    "no_landing": N_("{place:place}: money lands only in your own provinces or where the owner allows it."),
    "yourself": N_("Name a faction other than your own."),
    "not_in_game": N_("{faction:faction}: this faction is not in the game, or is dead."),
    "one_permission": N_("{faction:faction}: this sheet has already allowed or forbidden them."),
    "one_deal": N_("Only one province a turn can be given or swapped."),
    "unplayed_receiver": N_("{faction:faction}: nobody plays this faction."),
    "enclave": N_("{faction:faction} cannot gain {place:place}, which does not border their land."),
}
_DOUBTFUL = {
    "own_plague": N_("A plague cancels the moves of whoever declares it."),
    "last_province": N_("This is your last province. Without it your faction dies."),
    "giving_capital": N_("This is your capital. Its walls will be razed."),
    "landing_needs_permission": N_("The landing needs permission this turn from {faction:faction}."),
    "attack_on_host": N_("You are a guest of {faction:faction}. The attack mark turns you against them."),
    "closed_land": N_("Nobody plays {place:place}, so it cannot be captured."),
    "unmarked_attack": N_("Without permission from {faction:faction} this is an attack."),
    "too_small_to_enter": N_(
        "{place:place}: entering would be an attack, which takes at least {least:n}. This money will stay "
        "unless you are allowed in this turn."
    ),
    "below_garrison": N_(
        "{place:place} is left with {left:n} of the {needed:n} it needs. Refill it next turn, or it revolts."
    ),
    "will_revolt": N_(
        "{place:place} will revolt this turn: it is left with {left:n} of the {needed:n} it needs."
    ),
    "wrong_opening": N_("{place:place} starts the turn with {right:n}, not {stated:n}."),
    "wrong_closing": N_("{place:place} closes with {right:n}, not {stated:n}."),
    "wrong_spent": N_("{place:place}: the spent money comes to {right:n}, not {stated:n}."),
    "wrong_total": N_("The grand total is {right:n}, not {stated:n}."),
    "wrong_turn": N_("This is turn {right}, not {stated}."),
    "other_sender": N_("This line names another faction: {faction:faction}."),
}
_VERDICTS = {
    "done": N_("Carried out."),
    "deal_agreed": N_("The province changes owner at the start of the next turn."),
    "swap_unmatched": N_("No matching order came from {faction:faction}."),
    "plague_ahead": N_("There is plague in {place:place}."),
    "permission_gone": N_("Permission to land in {place:place} was withdrawn, so the army stayed."),
    "no_standing": N_(
        "{place:place}: only the owner may protest, or an army that has not just landed there."
    ),
    "kept_secret": N_("Kept secret for the battles."),
    "counter_not_earned": N_("No attack from there was beaten off with fresh money to spare."),
    "counter_replaced": N_("Another decision took its place."),
    "counter_too_large": N_("A counterattack takes only fresh money that survived: at most {limit:n}."),
}
_BATTLES = {
    "kind_meeting": N_("Meeting battle"),
    "kind_province": N_("Battle"),
    "kind_counter": N_("Counterattack"),
    "title_meeting": N_("Meeting battle between {places:places}"),
    "title_province": N_("Battle for {places:places}"),
    "title_counter": N_("Counterattack on {places:places}"),
    "title_gathering": N_("Allies meet in {places:places}"),
    "title_offer": N_("Chance to counterattack from {place:place}"),
    "status_to_play": N_("To be played"),
    "status_waits": N_("Waits for the meeting battle {borders}"),
    "status_reported": N_("Reported as won by {factions:factions}"),
    "status_disputed": N_("Disputed; the GM decides"),
    "status_no_show": N_("No-show claimed against {factions:factions}; the GM decides"),
    "status_won": N_("Won by {factions:factions}"),
    "status_may_protest": N_("No battle, unless somebody protests"),
    "status_no_battle": N_("No battle is needed"),
    "status_offered": N_("The defender has yet to decide"),
    "status_decided": N_("Decided, and secret until all counterattacks set out"),
    "status_set_out": N_("Launched against {place:place}"),
    "status_declined": N_("Declined"),
    "status_lapsed": N_("Not used before the turn ended"),
    "not_open": N_("That is not open to you here, or no longer is."),
    "too_late_to_dispute": N_("The time to dispute this result ({hours} h) has run out."),
    "name_winners": N_("Name at least one winner from among those who fought."),
    "name_absentees": N_("Name who did not turn up. It cannot be you, or everyone."),
    "no_teams": N_("In a rebel province each faction fights alone, so there is one winner."),
    "bad_survivors": N_("{faction:faction}: survivors are a whole number from 0 to {brought:n}."),
    "bad_link": N_("A link starts with https:// or http:// and has no spaces."),
    "text_too_long": N_("This must be text of at most {limit} characters."),
    "bad_captor": N_("The province can go only to one of these: {factions:factions}."),
    "bad_counter_target": N_("A counterattack goes only where the attack came from: {places:places}."),
}
_GM = {
    "phase_setup": N_("Choosing capitals"),
    "phase_manoeuvres": N_("Turn {turn}: manoeuvres"),
    "phase_battles": N_("Turn {turn}: battles"),
    "call_fine": N_("Wrong figures in the sheet of {faction:faction}: {wrong}. Fine them for one turn?"),
    "call_stand_in": N_("{faction:faction}: which province serves in place of the lost capital?"),
    "call_absent": N_("Turns in a row without a sheet from {faction:faction}: {turns}. Remove the player?"),
    "call_no_shows": N_(
        "Turns in a row with a battle missed by {faction:faction}: {turns}. Remove the player?"
    ),
    "call_unplayed": N_("{battle:cause} ({places:places}): no result stands. How does it end?"),
    "call_disputed": N_("{battle:cause} ({places:places}): the players disagree. How does it end?"),
    "option_automatic": N_("By the automatic result"),
    "option_report": N_("As reported: won by {factions:factions}"),
    "option_win": N_("Won without loss by {factions:factions}"),
    "option_no_show": N_("Lost for not turning up by {factions:factions}"),
    "option_keep": N_("Keep the player"),
    "option_rebel": N_("Remove the player; the land turns rebel"),
    "option_vacant": N_("Remove the player; the land waits for a newcomer"),
    "won_by_land": N_("Provinces needed to win: {provinces}. That many are now owned."),
    "won_as_last": N_("Only one played faction is left."),
    "nobody_left": N_("No played faction is left."),
    "already_won": N_(
        "A win takes {needed:n} provinces, and these start with as many: {factions:factions}. "
        "Raise it in the house rules."
    ),
    "factions_do_not_touch": N_(
        "The land of {some:factions} does not touch that of {others:factions}. "
        "Seat neighbours, or make unplayed land rebel."
    ),
}
_FAULTS = {
    "fault_place": N_("{name} is not a province or sea region of this map, or not of the kind needed here."),
    "fault_faction": N_("{name} is not a faction of this game."),
    "fault_amount": N_("{place:place}: money must be a whole number, and not below zero."),
    "fault_idle_money": N_("{faction:faction}: a dead or unplayed faction holds no money."),
    "fault_landless": N_("{faction:faction}: a living faction has a province, and a dead one has none."),
    "fault_rebel": N_("{place:place}: only land without an owner is rebel, and only rebel land is pacified."),
    "fault_count": N_("{place:place}: the count toward revolt or pacifying is out of range."),
    "fault_march": N_("{place:place}: the money that marched in must still be there, spent."),
    "fault_correction": N_("This correction has a missing or impossible value."),
    "fault_during_battles": N_("During the battles, correct only money. Land can be corrected next turn."),
}
_GROUPS = {  # of factions, by their allowance (L1.2)
    "barbarians": N_("Gaul, Spain, Thrace, Numidia, Dacia"),
    "germania": N_("Germania"),
    "other_factions": N_("All others"),
}
_BOTS = {
    "bot_signs": N_("It has no quarrel with the other parties, and none of them is close to winning."),
    "bot_means_to_win": N_("It is close to winning, and wants a free hand."),
    "bot_fears_leader": N_("{faction:faction}: they are too close to winning."),
    "bot_wants_homeland": N_("{faction:faction}: they hold {place:place}, a part of its homeland."),
    "bot_needs_a_rival": N_("The treaty would leave it no neighbour to fight."),
}
CAUSES = _BOTS | _GROUPS | _UNREADABLE | _ILLEGAL | _DOUBTFUL | _VERDICTS | _BATTLES | _GM | _FAULTS
