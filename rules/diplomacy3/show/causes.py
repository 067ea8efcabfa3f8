"""The sentence for each cause."""

from rules.core.words import N_
from rules.diplomacy3.model.clauses import OUTCOMES, PROBLEMS

_LABELS = {
    "infantry": N_("infantry"),
    "cavalry": N_("cavalry"),
    "fleet": N_("fleet"),
    "hq": N_("HQ"),
    "command": N_("naval command"),
    "own1": N_("new kind 1"),
    "own2": N_("new kind 2"),
    "own3": N_("new kind 3"),
    "own4": N_("new kind 4"),
    "land": N_("land forces"),
    "naval": N_("naval forces"),
    "broken": N_("broken"),
    "shaken": N_("shaken"),
    "steady": N_("steady"),
    "high": N_("high"),
    "soaring": N_("soaring"),
    "set_up": N_("Set-up"),
    "turn": N_("Turn {turn}"),
    "game_over": N_("The game is over"),
    "flank_attack": N_(
        "{place:place} is attacked from {direction:place}, which its defence order does not cover."
    ),
    "flank_unprepared": N_("The troops are unprepared in that direction"),
    "flank_covered": N_("They turn in time, and hold it like a covered direction"),
    "flank_open": N_("They hold nothing in that direction"),
    "dominance": N_("{nation:faction} is as strong as the next two players together. Does it win?"),
    "won_on_points": N_("Victory for {winners:factions}. Points: {points:n}."),
    "won_by_dominance": N_("Victory for {winners:factions}, as strong as the next two players together."),
}

# What is wrong with a position, a correction or a change of seats.
_FAULTS = {
    "fault_place": N_("{place} is not a province of this map."),
    "fault_nation": N_("{nation} is not a nation of this game."),
    "fault_landless": N_("{nation:faction} must have a province, or else be defeated."),
    "fault_defeated": N_("{nation:faction} is defeated, and can have no land, units, loans or vassals."),
    "fault_suzerain": N_("{nation:faction} cannot be its own suzerain, even through others."),
    "fault_figure": N_(
        "{nation:faction}: {name} must be from {low:n} to {high:n}, with at most two decimals."
    ),
    "fault_unit_place": N_("{nation:faction}: the {kind:cause} cannot be in {place:place}."),
    "fault_unit_twice": N_("{nation:faction}: the {kind:cause} in {place:place} is listed twice."),
    "fault_strength": N_(
        "{nation:faction}: the {kind:cause} in {place:place} has an impossible size or strength."
    ),
    "fault_headless": N_("{nation:faction}: the {kind:cause} in {place:place} needs HQ or command {army}."),
    "fault_loan": N_("The loan from {lender:faction} to {borrower:faction} has impossible terms."),
    "fault_offer": N_("{nation:faction} cannot seek this loan: it must be unplayed, and seek one at a time."),
    "name_short": N_("“{name}” is too short for a name. Use at least three letters."),
    "name_shared": N_("“{name}” is already the name of another kind of unit."),
    "name_of_place": N_("“{name}” is a place or a nation on this map. Choose another name."),
    "name_of_order": N_("“{name}” already means something in an order. Choose another name."),
    "fault_form": N_("The form is not filled in correctly: {error}"),
}

CAUSES = {
    code: sentence
    for sentences in (*PROBLEMS.values(), *OUTCOMES.values(), _LABELS, _FAULTS)
    for code, sentence in sentences.items()
}
