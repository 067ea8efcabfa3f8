"""What a GM may put right in a position."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Any

from rules.core.corrections import Ask, Correction, Corrections
from rules.core.records import Cause, Record, Refusal
from rules.core.words import N_, Words
from rules.diplomacy3.gm.validate import MOST, validate
from rules.diplomacy3.model.amounts import ONE, ZERO
from rules.diplomacy3.model.orders import CORPS, Branch, Kind
from rules.diplomacy3.model.position import Loan, Offer, Position, Unit
from rules.diplomacy3.model.units import LEAST_MORALE, MOST_EXPERIENCE, MOST_MORALE
from rules.diplomacy3.orders.planning.dealings import MAX_RATE, MAX_TERM


def _by_name(named: Iterable[tuple[str, str]]) -> dict[str, str]:
    return dict(sorted(named, key=lambda item: item[1]))


def _living(position: Position, words: Words) -> dict[str, str]:
    return _by_name((id_, words.faction(id_)) for id_, nation in position.factions.items() if nation.alive)


def _unplayed(position: Position, words: Words) -> dict[str, str]:
    return {id_: name for id_, name in _living(position, words).items() if not position.factions[id_].played}


def _provinces(position: Position, words: Words) -> dict[str, str]:
    return _by_name((id_, words.place(id_)) for id_ in position.provinces)


def _places(position: Position, words: Words) -> dict[str, str]:
    return _provinces(position, words) | _by_name((id_, words.place(id_)) for id_ in position.board.seas)


def _worded(values: Iterable[Kind | Branch], words: Words) -> dict[str, str]:
    return {each.value: words.explain(Cause(each.value)) for each in values}


_Nation = Annotated[str, Ask(N_("Nation"), _living)]
_Amount = Annotated[Decimal, Ask(N_("Amount"), low=0, high=MOST)]
_Turns = Annotated[int, Ask(N_("Turns"), low=1, high=MAX_TERM, initial=3)]
_Rate = Annotated[Decimal, Ask(N_("Interest a turn, %"), low=0, high=MAX_RATE, initial="5")]
_CORPS = Ask(N_("Corps"), low=0, high=MOST, initial="1", help=N_("0 removes the unit."))
_STRENGTH = Ask(N_("Strength"), low=0, high=MOST, help=N_("Blank is full."))
_EXPERIENCE = Ask(N_("Experience"), low=0, high=MOST_EXPERIENCE, secret=True)  # D1.5
_MORALE = Ask(N_("Morale"), low=LEAST_MORALE, high=MOST_MORALE, secret=True)


class _Owner(Record, frozen=True):
    place: Annotated[str, Ask(N_("Province"), _provinces)]
    nation: _Nation


class _Money(Record, frozen=True):
    nation: _Nation
    amount: Annotated[Decimal, Ask(N_("Treasury"), low=-MOST, high=MOST)]


class _Ammo(Record, frozen=True):
    nation: _Nation
    amount: Annotated[Decimal, Ask(N_("Ammunition"), low=0, high=MOST)]


class _Units(Record, frozen=True):
    nation: _Nation
    kind: Annotated[Kind, Ask(N_("Kind"), lambda position, words: _worded(position.house_rules.kinds, words))]
    army: Annotated[int, Ask(N_("Army or navy"), low=0, high=999, initial=1, help=N_("0 is unattached."))]
    place: Annotated[str, Ask(N_("Place"), _places)]
    corps: Annotated[Decimal, _CORPS] = ONE
    strength: Annotated[Decimal | None, _STRENGTH] = None
    number: Annotated[int, Ask(N_("A fleet's own number"), low=1, high=999)] = 1


class _Service(Record, frozen=True):
    nation: _Nation
    branch: Annotated[Branch, Ask(N_("Forces"), lambda _, words: _worded(Branch, words))]
    experience: Annotated[Decimal | None, _EXPERIENCE] = None
    morale: Annotated[Decimal | None, _MORALE] = None


class _Offer(Record, frozen=True):
    nation: Annotated[str, Ask(N_("Nation"), _unplayed)]
    amount: _Amount
    turns: _Turns = 1
    rate: _Rate = ZERO


class _Debt(Record, frozen=True):
    nation: _Nation
    lender: Annotated[str, Ask(N_("Lender"), _living)]
    amount: _Amount
    turns: _Turns = 1
    rate: _Rate = ZERO


def _check_nation(position: Position, given: Any) -> None:
    if given.nation not in position.factions:
        raise Refusal("fault_nation", nation=given.nation)


def _set_money(position: Position, given: _Money) -> Position:
    return position.with_faction(given.nation, treasury=given.amount)


def _set_ammo(position: Position, given: _Ammo) -> Position:
    return position.with_faction(given.nation, ammo=given.amount)


def _set_owner(position: Position, given: _Owner) -> Position:
    if given.place not in position.provinces:
        raise Refusal("fault_place", place=given.place)
    province = position.provinces[given.place].but(owner=given.nation, unsettled=False)
    return position.but(provinces={**position.provinces, given.place: province})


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
        strength=corps * position.house_rules.units[given.kind].strength
        if given.strength is None
        else given.strength,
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


# No form shows a hidden figure, so a GM who also plays may use them all.
_KINDS: tuple[Correction[Position], ...] = (
    Correction("owner", N_("Change an owner"), _Owner, _set_owner),
    Correction("money", N_("Set a treasury"), _Money, _set_money),
    Correction("ammo", N_("Set ammunition"), _Ammo, _set_ammo),
    Correction(
        "units",
        N_("Set units"),
        _Units,
        _set_units,
        N_("Sets the troops of one army and kind in one province, or places an HQ, a command or a fleet."),
    ),
    Correction(
        "service",
        N_("Set experience and morale"),
        _Service,
        _set_service,
        N_("A blank leaves that figure as it is."),
    ),
    Correction(
        "debt",
        N_("Set a debt"),
        _Debt,
        _set_debt,
        N_("It replaces all that the nation owes this lender. An amount of 0 cancels the debt."),
    ),
    Correction(
        "offer",
        N_("Edit a loan offer"),
        _Offer,
        _set_offer,
        N_("What an unplayed nation seeks this turn, at its highest rate. An amount of 0 withdraws it."),
        offered=lambda position: any(each.alive and not each.played for each in position.factions.values()),
    ),
)
_ALL = Corrections(_KINDS, validate, lambda _, error: Refusal("fault_form", error=error), _check_nation)
corrections, correct = _ALL.forms, _ALL.correct
