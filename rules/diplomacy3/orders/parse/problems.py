"""Why a line could not be read, and the sentence for each reason."""

from typing import Any

from rules.core.misread import unread
from rules.core.orders import Problem
from rules.core.records import Cause
from rules.core.words import N_


class Unreadable(Exception):
    """`mend` is a span of the line and what should stand there."""

    def __init__(self, code: str, mend: tuple[int, int, str] | None = None, /, **values: Any) -> None:
        super().__init__(code, values)
        self.cause = Cause(code, values)
        self.mend = mend

    @property
    def is_telling(self) -> bool:
        """It says more than that some word did not fit."""
        return self.cause.code in _TELLING

    def problem(self, suggestion: str = "") -> Problem:
        return unread(self.cause, "D11", suggestion)


def form_of(verb: str) -> str:
    """The code of the sentence that shows how orders with this verb are written."""
    return f"form_{verb}" if verb in _FORMS else "form_any"


_FAULTS = {
    "misspelt_word": N_("{name}: did you mean “{meant}”?"),
    "unknown_word": N_("“{name}” is not a word of the orders. {form:cause}"),
    "misplaced_word": N_("“{name}” does not fit here. {form:cause}"),
    "expected_other": N_("Expected {expected:cause}, not “{name}”. {form:cause}"),
    "expected_more": N_("The order ends too soon: expected {expected:cause}. {form:cause}"),
    "ends_too_soon": N_("The order ends too soon. {form:cause}"),
    "another_order": N_("“{name}” begins another order: give it a line or a sentence of its own."),
    "part_missing": N_("The order does not give {part:cause}. {form:cause}"),
    "part_repeated": N_("The order gives {part:cause} twice. {form:cause}"),
    "part_unwanted": N_("This order does not take {part:cause}. {form:cause}"),
    "no_subject": N_("Say whose order this is: begin with an army, a navy, a fleet or “garrison”."),
    "not_for_subject": N_("This order is not for {unit:cause}. {form:cause}"),
    "not_for_hq": N_("This order is for infantry or cavalry, not for an HQ alone."),
    "corps_not_counted": N_("All the corps of one kind in a province fight together, so give no number."),
    "no_attack_before": N_("This says what follows an attack, but this army has no attack before it."),
    "line_too_long": N_("A line may have at most {limit} words."),
    "no_such_level": N_("The levels of training are 0, 1, 2 and 3."),
}

_TELLING = {
    "understood_but_missing": N_(
        "Understood: {order:cause}, {places:places}. It lacks {part:cause}. {form:cause}"
    ),
    "origin_unclear": N_(
        "Understood: {order:cause}, to {target:place}. Say from where: {places:places} all fit."
    ),
    "origin_too_far": N_(
        "Understood: {order:cause}, to {target:place}. Those troops cannot get there from {places:places}."
    ),
    "not_there": N_("You have no such troops in {place:place}."),
    "corps_miscounted": N_(
        "You wrote {said} corps, but {corps:n} stand there ({kind:cause}), and they act only together. "
        "Leave the number out to send them all."
    ),
    "denied": N_("This says what not to do, so it gives no order."),
    "nobody_left": N_("The exception cannot be applied to this order. Name the units that take part."),
    "ambiguous_orders": N_("It is not clear where one order ends. Give each a line of its own."),
}

_OFFERS = {
    "guessed": N_(
        "The line does not clearly give {part:cause}. Take the line offered if it is what you meant."
    ),
    "skipped_word": N_("“{name}” is not a word of the orders. Without it, the line says what is offered."),
    "skipped_remark": N_("“{text}” is not understood. Without it, the line says what is offered."),
    "stays_and_goes": N_("Line {line} says that these troops stay, so this order is not given."),
    "exception_unread": N_(
        "Line {line} may leave some of these troops out, but was not understood. Mend it first."
    ),
}

_ORDERS = {
    "order_attack": N_("an attack"),
    "order_defend": N_("a defence"),
    "order_support": N_("a support"),
    "order_move": N_("a move"),
    "order_transport": N_("a transport"),
    "order_land": N_("a landing"),
    "order_bombard": N_("a bombardment"),
}

_WARNINGS = {
    "staying": N_(
        "These units get no order from this line, and are left out of those that do not name them."
    ),
    "taken_as_title": N_("This line is taken as a title, and gives no order."),
    "deploys_nothing": N_("No provinces follow this deployment, so nothing moves."),
    "restated_corps": N_("Army {army}, {kind:cause}: it has {corps:n} corps, not {said:n}."),
    "restated_places": N_("Army {army}, {kind:cause}: it is in {places:places}. To move it, say “deploy”."),
    "restated_hq": N_("That HQ is in {place:place}. To move it, say “deploy”."),
    "restated_fleet": N_("Fleet {fleet} is in {place:place}. To move it, say “move”."),
}

_PARTS = {
    "part_verb": N_("the kind of order"),
    "part_end": N_("where each order ends"),
    "part_place": N_("a place"),
    "part_nation": N_("a nation"),
    "part_number": N_("a number"),
    "part_kind": N_("a kind of unit"),
    "part_army": N_("an army"),
    "part_navy": N_("a navy"),
    "part_fleet": N_("a fleet"),
    "part_garrison": N_("a garrison"),
    "part_target": N_("a target"),
    "part_origin": N_("a starting province"),
    "part_against": N_("the directions to defend"),
    "part_foes": N_("nations to fight"),
    "part_via": N_("a route"),
    "part_spread": N_("what follows a victory"),
    "part_hq": N_("an HQ"),
    "part_corps": N_("a number of corps"),
    "part_amount": N_("an amount"),
    "part_rate": N_("a rate of interest"),
    "part_turns": N_("a number of turns"),
    "part_branch": N_("the forces to train"),
    "part_level": N_("a level"),
}

_FORMS = {
    "any": N_("An order begins like “army 1 attack”, “fleet 1-2 move” or “build”."),
    "deploy": N_("Write: army 1 deploy hq PLACE infantry PLACE, PLACE cavalry PLACE"),
    "attack": N_("Write: army 1 attack PLACE from PLACE, or: fleet 1-2 attack SEA"),
    "defend": N_("Write: army 1 defend PLACE against PLACE, or: army 1 defend PLACE all-round"),
    "support": N_("Write: army 1 support PLACE from PLACE"),
    "move": N_(
        "Write: army 1 move from PLACE to PLACE, or: garrison move 2 infantry from PLACE to PLACE, "
        "or: fleet 1-2 move SEA"
    ),
    "transport": N_(
        "Write: army 1 transport from PLACE to PLACE, or: garrison transport 2 infantry from PLACE to PLACE"
    ),
    "land": N_("Write: army 1 land PLACE from PLACE"),
    "bombard": N_("Write: fleet 1-2 bombard PLACE"),
    "replenish": N_("Write: army 1 replenish infantry in PLACE, or: fleet 1-2 replenish"),
    "attach": N_("Write: attach 2 infantry in PLACE to army 1, or: attach fleet 0-1 to navy 1"),
    "detach": N_("Write: detach 2 infantry in PLACE from army 1, or: detach fleet 1-2"),
    "transfer": N_("Write: transfer 2 infantry in PLACE from army 1 to army 2"),
    "disband": N_("Write: disband 2 infantry in PLACE from army 1, or: disband fleet 1-2"),
    "build": N_("Write: build 2 infantry in PLACE"),
    "buy": N_("Write: buy 200 ammo"),
    "train": N_("Write: train land 1, or: train naval 1"),
    "pay": N_("Write: pay 50 to NATION"),
    "lend": N_("Write: lend 100 to NATION at 5% for 4 turns"),
    "borrow": N_("Write: borrow 100 from NATION at 5% for 4 turns"),
    "repay": N_("Write: repay NATION"),
    "allow": N_("Write: allow NATION"),
    "forbid": N_("Write: forbid NATION"),
    "cede": N_("Write: cede PLACE to NATION"),
    "annex": N_("Write: annex NATION"),
    "vassalize": N_("Write: vassalize NATION keeping PLACE, PLACE"),
    "restore": N_("Write: restore NATION with PLACE, PLACE for 100"),
    "accept": N_("Write: accept NATION"),
    "release": N_("Write: release NATION"),
}

READING_CAUSES = _FAULTS | _TELLING | _OFFERS | _ORDERS | _WARNINGS | _PARTS
READING_CAUSES |= {f"form_{verb}": form for verb, form in _FORMS.items()}
