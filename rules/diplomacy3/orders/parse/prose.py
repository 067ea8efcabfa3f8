"""From statements to orders, by what was said before: whose orders these are, and which attack is meant."""

from collections.abc import Sequence

import msgspec

from rules.core import numerals
from rules.core.records import Record
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.orders import AnyOrder, Kind
from rules.diplomacy3.orders.parse.assemble import COMMANDS, DECREES, assemble, command
from rules.diplomacy3.orders.parse.phrases import Fields, add, fault, fleet_name, said, unique
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.statements import Statement
from rules.diplomacy3.orders.parse.staying import Stay

Assault = o.Attack | o.Land | o.Move
_UNITS = ("army", "navy", "fleet", "garrison")


class Subject(Record, frozen=True, gc=False):
    """What one line hands on to the next."""

    unit: str = ""  # army, navy, fleet or garrison
    name: Fields = {}
    deploying: bool = False
    attack: Assault | None = None  # the unit's latest

    @classmethod
    def army(cls, number: int) -> "Subject":
        return cls("army", {"army": number})


class Passage(msgspec.Struct, gc=False):
    """One line being read. `amended` pairs an attack of an earlier line with what this line makes of it."""

    subject: Subject
    orders: list[AnyOrder] = []
    amended: list[tuple[Assault, Assault]] = []
    header: Fields | None = None
    stays: tuple[Stay, ...] = ()
    rest: tuple[AnyOrder, ...] = ()  # those of its orders that are only for troops with no other
    guess: str = ""  # a part that was left out and is not certain
    # What a later clause may leave unsaid:
    verb: str = ""
    target: str = ""  # of the latest attack
    kinds: tuple[Kind, ...] | None = None  # None until the line has given troops an order
    in_header: bool = False
    rules: Figures = USUAL  # for what is ordered by its price


def understand(statements: Sequence[Statement], subject: Subject) -> Passage:
    return go_on(Passage(subject), statements)


def go_on(passage: Passage, statements: Sequence[Statement]) -> Passage:
    for statement in statements:
        verb = statement.rule
        if verb in COMMANDS:
            _command(passage, statement)
        elif verb in DECREES:
            _decree(passage, statement)
        else:
            _STATEMENTS[verb](passage, statement)
    _end_header(passage)
    return passage


def _name_unit(passage: Passage, statement: Statement) -> None:
    _end_header(passage)
    passage.subject = Subject(statement.rule, said([statement], ""))
    passage.header = {}


def _command(passage: Passage, statement: Statement) -> None:
    verb, phrases = statement.rule, statement.parts
    if phrases and phrases[0].rule in _UNITS:
        _name_unit(passage, phrases[0])
        phrases = phrases[1:]
    fields = _counted_kind(passage, phrases) | said(phrases, verb)
    passage.header = passage.header or None  # a bare name before a verb restates nothing
    _end_header(passage)
    if (army := fields.pop("performer", None)) and passage.subject.name != {"army": army}:
        passage.subject = Subject.army(army)
    unit, name, attack = passage.subject.unit, passage.subject.name, passage.subject.attack
    if not unit:
        raise Unreadable("no_subject")
    if verb == "support" and attack:
        fields.setdefault("target", attack.target)
    passage.orders += command(verb, unit, name | fields)
    latest = passage.orders[-1]
    if isinstance(latest, Assault):
        attack, passage.target = latest, latest.target
    elif isinstance(latest, o.FleetBombard | o.NavyBombard):
        passage.target = latest.target
    passage.subject = Subject(unit, name, attack=attack)
    passage.verb, passage.kinds = verb, (fields["kind"],) if "kind" in fields else ()


def _counted_kind(passage: Passage, phrases: Sequence[Statement]) -> Fields:
    """In "3 cavalry attack" the count is read as a header, yet the infantry must stay."""
    if not passage.header:
        return {}
    naming = (phrase for phrase in phrases if phrase.rule in ("actor", "cargo", "kinds", "escort"))
    if any(said([phrase], "") != {"with_hq": True} for phrase in naming):
        return {}
    return next(({"kind": kind} for kind in o.CORPS if passage.header.keys() == {f"{kind}_corps"}), {})


def _squadron(passage: Passage, statement: Statement) -> None:
    *fleets, order = statement.parts
    for fleet in fleets:
        _name_unit(passage, fleet)
        _command(passage, order)
    passage.subject = Subject()  # or the next sentence would go to the last fleet alone


def _decree(passage: Passage, statement: Statement) -> None:
    """One order for each number of corps."""
    verb = statement.rule
    shared = [phrase for phrase in statement.parts if phrase.rule != "cargo"]
    for cargo in [[phrase] for phrase in statement.parts if phrase.rule == "cargo"] or [[]]:
        passage.orders += assemble(DECREES[verb], verb, said(cargo + shared, verb))


def _afterwards(passage: Passage, statement: Statement) -> None:
    amend(passage, said(statement.parts, "attack"))


def amend(passage: Passage, fields: Fields) -> None:
    """Adds to the latest attack what follows it."""
    attack = passage.subject.attack
    if attack is None or fields.pop("target", attack.target) != attack.target:
        raise Unreadable("no_attack_before")
    kind = fields.pop("kind", None)
    if kind is Kind.HQ:
        fields["with_hq"] = True
    elif kind not in (None, attack.kind):
        raise fault("part_repeated", "kind", "attack")
    if attack.spread:
        add(fields, {"spread": True}, "attack")
    amended = attack.but(**fields)
    if any(order is attack for order in passage.orders):
        passage.orders = [amended if order is attack else order for order in passage.orders]
    else:
        passage.amended.append((attack, amended))
    passage.subject = passage.subject.but(attack=amended)


def _build(passage: Passage, statement: Statement) -> None:
    """Several kinds may share one site."""
    passage.verb = "build"
    shared = [phrase for phrase in statement.parts if phrase.rule != "units"]
    for units in statement.parts:
        if units.rule == "units":
            fields = said([units, *shared], "build")
            # "Infantry for 40 L" is not one corps.
            if len(units.parts) == 1 and fields.get("price") not in (
                None,
                passage.rules.units[fields["kind"]].price,
            ):
                raise fault("part_missing", "count", "build")
            passage.orders += assemble(o.Build, "build", fields)


def _buy_ammo(passage: Passage, statement: Statement) -> None:
    """By the round, or by what it costs."""
    fields = said(statement.parts, "buy")
    amount = fields.get("amount") or int(fields["price"] / passage.rules.ammo_price)
    passage.orders.append(o.BuyAmmo(amount=numerals.count(str(amount))))


def _train(passage: Passage, statement: Statement) -> None:
    """Each branch may have a level of its own."""
    parts = statement.parts
    paired = sum(phrase.rule == "level" for phrase in parts) > 1
    for phrases in [parts[i : i + 2] for i in range(0, len(parts), 2)] if paired else [parts]:
        passage.orders += assemble(o.Train, "train", said(phrases, "train"))


def _stop_training(passage: Passage, statement: Statement) -> None:
    passage.orders += assemble(o.Train, "train", said(statement.parts, "train") | {"level": 0})


def _deploy(passage: Passage, _: Statement) -> None:
    _note(passage, {})
    passage.subject = passage.subject.but(deploying=True)


def _strength(passage: Passage, statement: Statement) -> None:
    number, kind = statement.parts
    _note(passage, {f"{kind}_corps": numerals.number(number)} if kind in o.CORPS else {})


def _station(passage: Passage, statement: Statement) -> None:
    kinds, places = (unique(phrase.parts) for phrase in statement.parts)
    if Kind.HQ in kinds and len(places) > 1:
        raise fault("part_repeated", "hq", "deploy")
    _note(passage, {kind: places[0] if kind == Kind.HQ else places for kind in kinds})


def _berth(passage: Passage, statement: Statement) -> None:
    _end_header(passage)
    fleet, place = fleet_name(statement.parts[0]), statement.parts[1]
    deploying = passage.subject.deploying and passage.subject.unit in ("navy", "fleet")
    passage.orders.append(
        o.FleetMove(fleet=fleet, target=place) if deploying else o.RestateFleet(fleet=fleet, place=place)
    )
    passage.subject = Subject("fleet", {"fleet": fleet}, deploying)


def _note(passage: Passage, fields: Fields) -> None:
    if not passage.subject.unit:
        raise Unreadable("no_subject")
    passage.header = passage.header or {}
    add(passage.header, fields, "deploy")


def _end_header(passage: Passage) -> None:
    header, passage.header = passage.header, None
    if header is None:
        return
    unit, name, deploying = passage.subject.unit, passage.subject.name, passage.subject.deploying
    if unit == "army":
        passage.orders += _army_header(name, header, deploying)
    elif unit == "navy" and deploying and header.keys() == {"hq"}:
        passage.orders.append(o.CommandMove(**name, target=header["hq"]))
    elif unit == "navy":
        passage.orders += assemble(o.RestateNavy, "deploy", name | header)
    elif header:
        raise Unreadable("not_for_subject", unit=f"part_{unit}", form=form_of("deploy"))
    else:
        raise Unreadable("ends_too_soon", form=form_of(""))


def _army_header(name: Fields, header: Fields, deploying: bool) -> list[AnyOrder]:
    """D11: a header moves troops only if it says so."""
    stations = {kind: header.pop(kind) for kind in ("hq", *o.CORPS) if deploying and kind in header}
    restated: list[AnyOrder] = [o.Restate(**name, **header)] if header or not stations else []
    return [*restated, o.Deploy(**name, **stations)] if stations else restated


_STATEMENTS = {
    **dict.fromkeys(_UNITS, _name_unit),
    "squadron": _squadron,
    "build": _build,
    "buy_ammo": _buy_ammo,
    "train": _train,
    "stop_training": _stop_training,
    "deploy": _deploy,
    "strength": _strength,
    "station": _station,
    "berth": _berth,
    "afterwards": _afterwards,
}
