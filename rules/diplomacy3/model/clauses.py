"""Why an order is refused, is doubted or fails, by the clause that says so."""

from rules.core.words import CORE_CAUSES, N_

# Why an order is refused or doubted, by the clause that says so.
PROBLEMS = {
    "D1.1": {
        "not_neighbours": N_("{place:place} does not border {other:place}."),
        "not_a_port": N_("{place:place} is not a port."),
        "not_a_province": N_("{place:place} is a sea, and this order needs a province."),
        "not_a_sea": N_("{place:place} is a province, and fleets attack only sea zones."),
        "out_of_play": N_("{place:place} is out of play."),
        "not_in_game": N_("{nation:faction} is not in this game."),
    },
    "D1.3": {
        "setting_up": N_("Before turn 1 you may only deploy armies, fleets and naval commands."),
        "not_homeland": N_("{place:place} is not in your homeland."),
    },
    "D2.2": {
        "oneself": N_("That is your own nation."),
        "said_before": N_("An earlier order already decides this."),
        "needs_permission": N_("This needs ground that {hosts:factions} must open to you this turn."),
        "ground_closed": N_("The way led over ground of {hosts:factions} that was closed to you."),
        "ends_permission": N_("If you attack {host:faction}, it closes its ground to you."),
    },
    "D2.3": {
        "not_yours": N_("{place:place} is not yours."),
        "own_capital": N_("You cannot give away your capital."),
        "needs_acceptance": N_("{nation:faction} must accept in this same turn."),
        "troops_remain": N_("{place:place} cannot be ceded while your troops are in it."),
        "land_unwanted": N_(
            "{nation:faction} has no player, and accepts only provinces that it started with. "
            "{place:place} is not one."
        ),
    },
    "D3.4": {"too_many_at_once": N_("One order builds at most {most} fleets, HQs or naval commands.")},
    "D3.9": {"no_such_kind": N_("This game has no such kind of unit.")},
    "D3.6": {
        "loan_limits": N_("A loan runs for at most {turns:n} turns, at no more than {rate:n}%."),
        "needs_match": N_("{nation:faction} must name the same terms in this same turn."),
        "no_debt": N_("You owe {nation:faction} nothing."),
    },
    "D3.7": {
        "unplayed_partner": N_("{nation:faction} has no player, and has announced no loan on these terms.")
    },
    "D3.8": {
        "beyond_treasury": N_("This takes {price:n} L of the opening treasury, of which {cash:n} L is left."),
        "lent_already": N_("If the loans above are made, too little is left for this."),
        "short_of_money": N_(
            "This costs {price:n} L and {cash:n} L is left. "
            "It will be refused unless money arrives this turn."
        ),
        "cannot_pay": N_("It cost {price:n} L, and {cash:n} L was left."),
    },
    "D4.1": {
        "no_army": N_("You have no army {army}."),
        "no_troops": N_("Army {army} has no troops in {place:place}."),
        "no_such_troops": N_("Army {army} has no {kind:cause} in {place:place}."),
        "none_of_kind": N_("Army {army} has no {kind:cause}."),
        "hq_elsewhere": N_("The HQ of army {army} is in {place:place}."),
        "too_few_corps": N_("Too few corps of {kind:cause} in {place:place}: there are {corps:n}."),
    },
    "D4.2": {
        "no_garrison": N_("You have no unattached {kind:cause} in {place:place}."),
        "no_garrison_at_all": N_("You have no garrison in {place:place}."),
        "fleet_is_unattached": N_("Fleet {fleet} is not attached to a naval command."),
    },
    "D4.3": {
        "army_not_there": N_("Army {army} has neither its HQ nor any {kind:cause} in {place:place}."),
        "same_army": N_("The corps are in that army already."),
        "fleet_is_attached": N_("Fleet {fleet} is attached already."),
    },
    "D4.4": {
        "cut_off": N_("Troops that are cut off from their HQ cannot replenish."),
        "corps_abroad_are_lost": N_(
            "Without its HQ, the corps of army {army} outside the homeland are lost."
        ),
    },
    "D4.5": {
        "at_full_strength": N_("There is no strength to restore."),
        "fights_replenishing": N_(
            "Those who replenish this turn fight at 50%, and without the order's bonus."
        ),
        "not_in_port": N_("Fleet {fleet} can replenish only in port."),
    },
    "D5.1": {"nowhere_to_deploy": N_("No listed province is in range of the {kind:cause} in {place:place}.")},
    "D5.2": {
        "second_order": N_("Line {line} already gives an order to the {kind:cause} in {place:place}."),
        "all_named": N_("Other lines give orders to all the troops of army {army} in {place:place}."),
        "hq_does_not_follow": N_(
            "The HQ of army {army} does not go with them: it is busy or in {place:place}."
        ),
        "own_province": N_("{place:place} is your own province."),
    },
    "D5.4": {"supports_nothing": N_("You have ordered no attack on {place:place} for them to support.")},
    "D5.5": {
        "already_there": N_("They are in {place:place} already."),
        "out_of_range": N_("{place:place} is out of range for the {kind:cause}, whose range is {steps}."),
        "move_is_attack": N_(
            "{place:place} is not friendly ground, so this move is an attack at plain strength."
        ),
    },
    "D5.6": {
        "no_route": N_(
            "No route to {place:place} is within 5 provinces, 3 zones, 1 zone and 3 provinces, or 2 and 2."
        )
    },
    "D6.2": {
        "no_ammunition": N_("You have no ammunition. What you buy now can be used from the next turn."),
        "short_of_ammunition": N_(
            "If all these attacks meet an enemy they need {need:n} ammunition, and you have {stock:n}."
        ),
    },
    "D6.7": {
        "too_few_to_take": N_(
            "It takes {least:n} strength to take {place:place}, even if it is empty, "
            "and you send {strength:n}."
        )
    },
    "D7.2": {"training_unpaid": N_("No money is left for the standing order to train your {branch:cause}.")},
    "D8.1": {
        "no_navy": N_("You have no navy {navy}."),
        "no_fleet": N_("You have no fleet {fleet}."),
        "no_free_fleets": N_("Navy {navy} has no fleet that is free for this order."),
        "fleet_stays": N_("Fleet {fleet} cannot reach {place:place}, and stays where it is."),
    },
    "D8.4": {
        "covers_no_landing": N_(
            "Bombardment only helps a landing, and you have ordered none on {place:place}."
        )
    },
    "D9.1": {
        "you_are_defeated": N_("A defeated nation can only accept its restoration."),
        "nation_defeated": N_("{nation:faction} is defeated."),
        "not_defeated": N_("{nation:faction} is not defeated."),
        "annexed_for_good": N_("{nation:faction} has been annexed, and that is final."),
        "not_the_victor": N_("Only the holder of {place:place} may settle the fate of {nation:faction}."),
        "not_your_victor": N_("{nation:faction} does not hold your capital."),
        "not_spoils": N_("{place:place} is not a province of {nation:faction} that you hold."),
        "needs_capital": N_("{nation:faction} must have its capital, {place:place}."),
        "vassal_too_small": N_(
            "Too few provinces for {nation:faction} as a vassal: {left}, and it needs {least}."
        ),
        "handed_back_first": N_(
            "If {nation:faction} is restored, {place:place} closes to you before anybody moves: "
            "a move that ends there is an attack, and no route passes through it."
        ),
        "indemnity_too_high": N_("{nation:faction} accepts an indemnity of at most {most:n} L."),
    },
    "D9.2": {
        "feudal_peace": N_("You and {nation:faction} are vassal and suzerain, and always at peace."),
        "suzerain_decides": N_("A vassal allows whom its suzerain, {nation:faction}, allows."),
        "not_your_vassal": N_("{nation:faction} is not your vassal."),
    },
    "D12.4": {code: CORE_CAUSES[code] for code in ("closed_border", "closed_place")},
}

# How an order that was tried came out.
OUTCOMES = {
    "D10": {"carried_out": N_("Carried out.")},
    "D2.3": {
        "not_accepted": N_("{nation:faction} did not accept."),
        "nothing_offered": N_("{nation:faction} handed nothing over."),
        "province_lost": N_("{place:place} was lost."),
    },
    "D3.6": {
        "no_match": N_("{nation:faction} did not name the same terms."),
        "lender_cannot_pay": N_("{nation:faction} did not have the money."),
    },
    "D3.7": {"outbid": N_("{nation:faction} made the loan, at {rate:n}%.")},
    "D5.3": {"held": N_("{place:place} held."), "untested": N_("Nobody attacked {place:place}.")},
    "D5.4": {"no_attack": N_("The attack on {place:place} did not happen.")},
    "D6.6": {
        "fell": N_("{place:place} fell."),
        "took": N_("{place:place} was taken."),
        "repulsed": N_("The attack on {place:place} was no greater than the defence."),
    },
    "D6.7": {
        "stronger_rival": N_("{nation:faction} attacked {place:place} with more power, and took it."),
        "stand_off": N_("The strongest attackers of {place:place} were equal, so nobody entered."),
        "were_too_few": N_("It takes {least:n} strength to take {place:place}, and only {strength:n} came."),
    },
    "D6.9": {"stopped_on_border": N_("They were stopped in a meeting battle on the way to {place:place}.")},
    "D8.2": {
        "met_nobody": N_("No enemy fleet was in {place:place}."),
        "held_the_sea": N_("They fought in {place:place} and were not beaten."),
        "beaten_at_sea": N_("They were beaten in {place:place}."),
    },
    "D8.3": {
        "intercepted": N_("Enemy fleets turned them back in {place:place}."),
        "stopped_convoy": N_("They turned back a convoy in {place:place}."),
    },
    "D8.4": {"no_landing": N_("Nobody landed on {place:place}.")},
}

CLAUSE_OF = {code: clause for table in (PROBLEMS, OUTCOMES) for clause in table for code in table[clause]}
