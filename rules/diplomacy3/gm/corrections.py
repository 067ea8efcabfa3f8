"""What a GM may put right in a position."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from rules.core.entry import Field, Form
from rules.core.files import convert
from rules.core.records import Cause, FileError, Number, Record, Refusal
from rules.core.words import Words
from rules.diplomacy3.gm.validate import MOST, validate
from rules.diplomacy3.model.amounts import ONE, ZERO
from rules.diplomacy3.model.orders import CORPS, Branch, Kind
from rules.diplomacy3.model.position import Loan, Offer, Position, Unit
from rules.diplomacy3.model.units import LEAST_MORALE, MOST_EXPERIENCE, MOST_MORALE, UNITS
from rules.diplomacy3.orders.planning.dealings import MAX_RATE, MAX_TERM


class _Owner(Record, frozen=True):
    place: str
    nation: str


class _Amount(Record, frozen=True):
    nation: str
    amount: Decimal


class _Units(Record, frozen=True):
    nation: str
    kind: Kind
    army: int
    place: str
    corps: Decimal = ONE
    strength: Decimal | None = None
    number: int = 1


class _Service(Record, frozen=True):
    nation: str
    branch: Branch
    experience: Decimal | None = None
    morale: Decimal | None = None


class _Offer(Record, frozen=True):
    nation: str
    amount: Decimal
    turns: int = 1
    rate: Decimal = ZERO


class _Debt(Record, frozen=True):
    lender: str
    nation: str
    amount: Decimal
    turns: int = 1
    rate: Decimal = ZERO


def corrections(position: Position, words: Words) -> tuple[Form, ...]:
    """No form shows a hidden figure, so a GM who also plays may use them all."""
    living = _sorted({id_: words.faction(id_) for id_, nation in position.factions.items() if nation.alive})
    unplayed = {id_: name for id_, name in living.items() if not position.factions[id_].played}
    provinces = _sorted({id_: words.place(id_) for id_ in position.provinces})
    nation = Field("nation", words("Nation"), "one", living)
    terms = (
        Field("amount", words("Amount"), "decimal", low=0, high=MOST),
        Field("turns", words("Turns"), "integer", low=1, high=MAX_TERM, initial=3),
        Field("rate", words("Interest a turn, %"), "decimal", low=0, high=MAX_RATE, initial="5"),
    )
    forms = (
        Form(
            "owner", words("Change an owner"), (Field("place", words("Province"), "one", provinces), nation)
        ),
        Form(
            "money",
            words("Set a treasury"),
            (nation, Field("amount", words("Treasury"), "decimal", {}, -MOST, MOST)),
        ),
        Form(
            "ammo",
            words("Set ammunition"),
            (nation, Field("amount", words("Ammunition"), "decimal", {}, 0, MOST)),
        ),
        _units_form(
            nation, provinces | _sorted({id_: words.place(id_) for id_ in position.board.seas}), words
        ),
        _service_form(nation, words),
        Form(
            "debt",
            words("Set a debt"),
            (nation, Field("lender", words("Lender"), "one", living), *terms),
            words("It replaces all that the nation owes this lender. An amount of 0 cancels the debt."),
        ),
    )
    offer = Form(
        "offer",
        words("Edit a loan offer"),
        (nation.but(options=unplayed), *terms),
        words("What an unplayed nation seeks this turn, at its highest rate. An amount of 0 withdraws it."),
    )
    return (*forms, offer) if unplayed else forms


def _sorted(names: Mapping[str, str]) -> dict[str, str]:
    return dict(sorted(names.items(), key=lambda item: item[1]))


def _units_form(nation: Field, places: Mapping[str, str], words: Words) -> Form:
    fields = (
        nation,
        Field("kind", words("Kind"), "one", {kind.value: words.explain(Cause(kind.value)) for kind in Kind}),
        Field(
            "army",
            words("Army or navy"),
            "integer",
            low=0,
            high=999,
            initial=1,
            help=words("0 is unattached."),
        ),
        Field("place", words("Place"), "one", places),
        Field(
            "corps",
            words("Corps"),
            "decimal",
            low=0,
            high=MOST,
            initial="1",
            help=words("0 removes the unit."),
        ),
        Field(
            "strength",
            words("Strength"),
            "decimal",
            low=0,
            high=MOST,
            required=False,
            help=words("Blank is full."),
        ),
        Field("number", words("A fleet's own number"), "integer", low=1, high=999, required=False),
    )
    advice = words(
        "Sets the troops of one army and kind in one province, or places an HQ, a command or a fleet."
    )
    return Form("units", words("Set units"), fields, advice)


def _service_form(nation: Field, words: Words) -> Form:
    fields = (
        nation,
        Field("branch", words("Forces"), "one", {b.value: words.explain(Cause(b.value)) for b in Branch}),
        _hidden_figure("experience", words("Experience"), 0, MOST_EXPERIENCE),
        _hidden_figure("morale", words("Morale"), LEAST_MORALE, MOST_MORALE),
    )
    return Form(
        "service", words("Set experience and morale"), fields, words("A blank leaves that figure as it is.")
    )


def _hidden_figure(name: str, label: str, low: Number, high: Number) -> Field:
    """D1.5"""
    return Field(name, label, "decimal", low=low, high=high, required=False, secret=True)


def correct(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    if kind not in _CORRECTIONS:
        raise Refusal("fault_form", error=kind)
    record, apply = _CORRECTIONS[kind]
    try:
        given = convert(dict(values), record, kind)
    except FileError as error:
        raise Refusal("fault_form", error=str(error)) from error
    if given.nation not in position.factions:
        raise Refusal("fault_nation", nation=given.nation)
    corrected = apply(position, given)
    if faults := validate(corrected):
        raise Refusal(faults[0].code, **faults[0].values)
    return corrected


def _set_owner(position: Position, given: _Owner) -> Position:
    if given.place not in position.provinces:
        raise Refusal("fault_place", place=given.place)
    province = position.provinces[given.place].but(owner=given.nation, unsettled=False)
    return position.but(provinces={**position.provinces, given.place: province})


def _amended(position: Position, nation: str, **changes: Decimal) -> Position:
    return position.but(factions={**position.factions, nation: position.factions[nation].but(**changes)})


def _set_units(position: Position, given: _Units) -> Position:
    """Troops are known by their province too; anything else is moved to the place given."""
    troops = given.kind in CORPS
    corps = given.corps if troops else ONE
    new = Unit(
        owner=given.nation,
        army=given.army,
        kind=given.kind,
        place=given.place,
        number=given.number if given.kind is Kind.FLEET else 0,
        corps=corps,
        strength=corps * UNITS[given.kind].strength if given.strength is None else given.strength,
    )
    kept = [u for u in position.armies if u.key != (new.key if troops else new.key._replace(place=u.place))]
    units = [*kept, new] if given.corps and new.strength else kept
    return position.but(armies=tuple(sorted(units, key=lambda unit: unit.key)))


def _set_service(position: Position, given: _Service) -> Position:
    secrets = position.secrets[given.nation]
    figures = {"experience": given.experience, "morale": given.morale}
    service = secrets.service(given.branch).but(**{k: v for k, v in figures.items() if v is not None})
    return position.but(
        secrets={**position.secrets, given.nation: secrets.but(**{given.branch.value: service})}
    )


def _set_offer(position: Position, given: _Offer) -> Position:
    offers = [offer for offer in position.offers if offer.borrower != given.nation]
    offers += [Offer(given.nation, given.amount, given.turns, given.rate)] if given.amount else []
    return position.but(offers=tuple(sorted(offers, key=lambda offer: offer.borrower)))


def _set_debt(position: Position, given: _Debt) -> Position:
    loans = [loan for loan in position.loans if (loan.lender, loan.borrower) != (given.lender, given.nation)]
    if given.amount:
        made, due = position.turn, position.turn + given.turns - 1
        loans.append(
            Loan(
                lender=given.lender,
                borrower=given.nation,
                principal=given.amount,
                rate=given.rate,
                made=made,
                due=due,
            )
        )
    return position.but(loans=tuple(loans))


_CORRECTIONS: Mapping[str, tuple[Any, Callable[[Position, Any], Position]]] = {
    "owner": (_Owner, _set_owner),
    "money": (_Amount, lambda position, given: _amended(position, given.nation, treasury=given.amount)),
    "ammo": (_Amount, lambda position, given: _amended(position, given.nation, ammo=given.amount)),
    "units": (_Units, _set_units),
    "service": (_Service, _set_service),
    "debt": (_Debt, _set_debt),
    "offer": (_Offer, _set_offer),
}
