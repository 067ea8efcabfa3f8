"""Each battle with its arithmetic, step by step. Hidden factors appear only for those who may know them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rules.core.document import Document, Fold, Paragraph
from rules.core.events import Event, of_kind
from rules.core.words import N_, Words
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.events import Battle, Contingent, Factors, Front, Reckoning, Role, Side
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED

_ROLES: dict[Role, tuple[str, str]] = {
    "attack": (N_("attacking"), "D5.2"),
    "march": (N_("on the march"), "D5.5"),
    "landing": (N_("landing"), "D5.7"),
    "support": (N_("supporting"), "D5.4"),
    "defence": (N_("defending"), "D5.3"),
    "unprepared": (N_("unprepared"), "D6.4"),
    "afloat": (N_("not attacking"), "D8.2"),
    "convoy": (N_("aboard transports"), "D8.3"),
}


def bloodshed(battle: Battle) -> Decimal:
    return total(side.loss for side in battle.sides)


def against_the_odds(battle: Battle) -> bool:
    """Hidden factors decided it."""
    return any(side.won and side.power < side.facing for side in battle.sides)


def outcome(battle: Battle, words: Words) -> str:
    place, first, last = battle.places[0], battle.sides[0].nations, battle.sides[-1].nations
    winners = [nation for side in battle.sides if side.won for nation in side.nations]
    if battle.stage == "interception":
        return words(
            "A convoy of {nations:factions} is turned back in {place:place}", nations=last, place=place
        )
    if battle.stage == "sea" and winners:
        return words("Victory at sea for {nations:factions} in {place:place}", nations=winners, place=place)
    if battle.stage == "sea":
        return words("An undecided sea battle in {place:place}", place=place)
    if battle.stage == "meeting" and winners:
        return words(
            "Victory for {nations:factions} between {places:places}", nations=winners, places=battle.places
        )
    if battle.stage == "meeting":
        return words("An undecided battle between {places:places}", places=battle.places)
    if battle.taken_by:
        return words("{nation:faction} takes {place:place}", nation=battle.taken_by, place=place)
    return words("{place:place} holds against {nations:factions}", place=place, nations=first)


def folds(events: Sequence[Event], words: Words) -> Document:
    """The bloodiest first."""
    factors: dict[str, list[Factors]] = defaultdict(list)
    for own in of_kind(Factors, events):
        factors[own.battle].append(own)
    reckonings = {reckoning.battle: reckoning for reckoning in of_kind(Reckoning, events)}
    return tuple(
        Fold(
            _summary(battle, words),
            tuple(_steps(battle, factors[battle.id], reckonings.get(battle.id), words)),
            battle.places[0],
        )
        for battle in sorted(of_kind(Battle, events), key=bloodshed, reverse=True)
    )


def _summary(battle: Battle, words: Words) -> str:
    """Powers are given only for an attack and a defence, where it is plain whose each is."""
    assault = battle.stage == "province"
    powers = " : ".join(words.number(round(side.power)) for side in battle.sides)
    text = powers if assault else outcome(battle, words)
    if against_the_odds(battle):
        text = words("{powers}, against the odds", powers=text)
    return f"{outcome(battle, words)} ({text})" if assault else text


def _steps(
    battle: Battle, factors: list[Factors], reckoning: Reckoning | None, words: Words
) -> Iterator[Paragraph]:
    for index, side in enumerate(battle.sides):
        yield from (_contingent(contingent, words) for contingent in side.contingents)
        if battle.fronts and index:
            yield from (_front(front, words) for front in battle.fronts)
        yield from _sum(battle, side, words)
    hidden = words("These figures come before quality, experience, HQs and morale, which are secret.")
    yield Paragraph(hidden, "D1.5", "muted")
    yield from (_factors(own, words) for own in factors)
    if reckoning:
        yield _reckoning(reckoning, words)
    yield _result(battle, words)
    for side in battle.sides:
        text = words(
            "Losses of {nations:factions}: {loss:n} of {strength:n}.",
            nations=side.nations,
            loss=side.loss,
            strength=side.strength,
        )
        yield Paragraph(text, "D6.6")


def _contingent(unit: Contingent, words: Words) -> Paragraph:
    role, clause = _ROLES[unit.role]
    terms = [words.number(unit.strength)]
    terms += [f"× {words.number(unit.bonus)}"] if unit.bonus != 1 else []
    terms += [f"× {words.number(100 * unit.readiness)}%"] if unit.readiness != 1 else []
    terms += [words("× {share:n}% by events", share=100 * unit.fortune)] if unit.fortune != 1 else []
    terms += (
        [words.plural("÷ {n} direction", "÷ {n} directions", unit.directions)] if unit.directions > 1 else []
    )
    sum_ = f"{' '.join(terms)} = {words.number(unit.power)}" if len(terms) > 1 else terms[0]
    return Paragraph(f"{words.faction(unit.nation)}, {_name(unit, words)}, {words(role)}: {sum_}", clause)


def _name(unit: Contingent, words: Words) -> str:
    if unit.kind is Kind.FLEET:
        return words("fleet {fleet}", fleet=f"{unit.army}-{unit.number}")
    if unit.army == UNATTACHED:
        return words("garrison {kind:cause} ({place:place})", kind=unit.kind, place=unit.place)
    return words(
        "{kind:cause} of army {army} ({place:place})", kind=unit.kind, army=unit.army, place=unit.place
    )


def _front(front: Front, words: Words) -> Paragraph:
    text = words(
        "From {place:place}: {attack:n} attacks, and {held:n} is held.",
        place=front.direction,
        attack=front.attack,
        held=front.held,
    )
    if front.counted != front.held:
        text += " " + words(
            "It is not the main attack, so only {counted:n} of that counts.", counted=front.counted
        )
    return Paragraph(text, "D6.4")


def _sum(battle: Battle, side: Side, words: Words) -> Iterator[Paragraph]:
    if battle.stage == "province":
        attacking = side is battle.sides[0]
        text = (
            words("The attack: {power:n}.", power=side.power)
            if attacking
            else words("The defence: {power:n}.", power=side.power)
        )
    else:
        text = words(
            "{nations:factions}: {power:n} against {facing:n}.",
            nations=side.nations,
            power=side.power,
            facing=side.facing,
        )
    yield Paragraph(text, battle.clause)
    if side.luck:
        yield Paragraph(words("Luck changes this by {luck}%.", luck=f"{side.luck:+}"), "D6.1")


def _factors(own: Factors, words: Words) -> Paragraph:
    bonuses = words.join(f"{words.number(100 * bonus)}%" for bonus in own.hq_bonuses.values() or [Decimal(0)])
    text = words(
        "Secret, {nation:faction}: with quality {quality:n}, experience {experience:n} and an HQ bonus of "
        "{bonuses}, its units come to {power:n} before morale.",
        nation=own.nation,
        quality=own.quality,
        experience=own.experience,
        bonuses=bonuses,
        power=own.power,
    )
    if own.fortune != 1:
        text += " " + words("That includes a secret event, which leaves {share:n}%.", share=100 * own.fortune)
    return Paragraph(text, "D7.1")


def _reckoning(reckoning: Reckoning, words: Words) -> Paragraph:
    powers = " : ".join(map(words.number, reckoning.powers))
    morale = words.join(
        f"{words.faction(id_)} {words.number(figure)}" for id_, figure in reckoning.morale.items()
    )
    return Paragraph(
        words("For the GM: with all factors, {powers}. Morale: {morale}.", powers=powers, morale=morale),
        "D7.1",
    )


def _result(battle: Battle, words: Words) -> Paragraph:
    if battle.stage != "province":
        return Paragraph(outcome(battle, words) + ".", battle.clause)
    if battle.taken_by:
        text = words(
            "With all factors the attack is the greater, and {nation:faction} enters.", nation=battle.taken_by
        )
        return Paragraph(text, "D6.7")
    if battle.sides[0].won and battle.needed:
        text = words(
            "The attack is the greater, but no nation sent the {least:n} strength that it takes to enter.",
            least=battle.needed,
        )
        return Paragraph(text, "D6.7")
    if battle.sides[0].won:
        return Paragraph(
            words("The attack is the greater, but its strongest nations are equal, so nobody enters."), "D6.7"
        )
    return Paragraph(words("With all factors the attack is no greater than the defence, and fails."), "D6.6")
