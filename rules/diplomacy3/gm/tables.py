"""The position as tables, for the workshop and the GM's desk."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.tables import (
    ALLOWS,
    CAPITAL,
    FACTION,
    OWNER,
    PLACE,
    TREASURY,
    TURN,
    Change,
    Column,
    Row,
    Table,
    Tables,
    amount,
    ids,
    row,
)
from rules.core.words import N_
from rules.diplomacy3.gm import army_table
from rules.diplomacy3.gm.setup import setup
from rules.diplomacy3.model import ground, prices
from rules.diplomacy3.model.establishment import first_secrets
from rules.diplomacy3.model.orders import Branch
from rules.diplomacy3.model.position import Loan, Position, Province
from rules.diplomacy3.model.units import LEAST_MORALE, MOST_EXPERIENCE, MOST_MORALE
from rules.diplomacy3.orders.planning.dealings import MAX_RATE

_USUAL_TERM = 3
_EXPERIENCE = Column("land_experience", N_("Army experience"), "decimal", 0, MOST_EXPERIENCE, secret=True)
_MORALE = Column("land_morale", N_("Army morale"), "decimal", LEAST_MORALE, MOST_MORALE, secret=True)
_PROVINCES = Table(
    "provinces",
    N_("Provinces"),
    (PLACE,),
    (
        OWNER,
        Column("founder", N_("Taken from"), "faction", optional=True),
        Column("overseas", N_("Colony"), "flag"),
    ),
    help=N_("A province that was taken from another nation, or is a colony, is not in its owner's homeland."),
)
_NATIONS = Table(
    "factions",
    N_("Nations"),
    (FACTION,),
    (
        CAPITAL,
        TREASURY,
        Column("ammo", N_("Ammunition"), "decimal", also=N_("ammo, shells")),
        Column("undeveloped", N_("Undeveloped"), "flag"),
        ALLOWS,
        Column("suzerain", N_("Suzerain"), "faction", optional=True),
        replace(_EXPERIENCE, also=N_("experience")),
        replace(_MORALE, also=N_("morale")),
        replace(_EXPERIENCE, id="naval_experience", label=N_("Navy experience")),
        replace(_MORALE, id="naval_morale", label=N_("Navy morale")),
    ),
)
_LOANS = Table(
    "loans",
    N_("Loans"),
    (
        Column("borrower", N_("Borrower"), "faction", also=N_("debtor")),
        Column("lender", N_("Lender"), "faction", also=N_("creditor")),
        Column("loan", N_("Loan No."), "integer", 1, 999, default="1", counts=True),
    ),
    (
        Column("principal", N_("Amount"), "decimal", also=N_("principal, debt, loan, sum"), optional=True),
        Column("rate", N_("Interest a turn, %"), "decimal", 0, MAX_RATE, N_("interest, rate"), optional=True),
        Column("due", N_("Due in turn"), "integer", 0, 9999, N_("due"), optional=True),
        Column("overdue", N_("Overdue"), "decimal", optional=True),
    ),
    belongs_to="borrower",
    help=N_("Number the loans between the same two nations. One with no turn given runs for three turns."),
)


def rows(position: Position) -> Mapping[str, Iterable[Row]]:
    return {
        "provinces": (_province_row(position, id_) for id_ in position.board.provinces),
        "factions": (_nation_row(position, id_) for id_ in position.factions),
        "armies": army_table.rows(position),
        "loans": (
            row(borrower=borrower, lender=lender, loan=number, principal=loan.principal, rate=loan.rate)
            | row(due=loan.due, overdue=loan.overdue or None)
            for (borrower, lender, number), loan in _numbered(position.loans)
        ),
        "game": [row(turn=position.turn)],
    }


def _province_row(position: Position, place: str) -> Row:
    held = position.provinces.get(place, Province())
    founder = None if held.founder == held.owner else held.founder
    return row(place=place, owner=held.owner, founder=founder, overseas=held.overseas)


def _nation_row(position: Position, id_: str) -> Row:
    nation, secrets = position.factions[id_], position.secrets[id_]
    public = ("capital", "treasury", "ammo", "undeveloped", "allows", "suzerain")
    hidden = {
        f"{b.value}_{n}": getattr(secrets.service(b), n) for b in Branch for n in ("experience", "morale")
    }
    return row(faction=id_, **{name: getattr(nation, name) for name in public}, **hidden)


def _numbered(loans: Iterable[Loan]) -> Iterator[tuple[tuple[str, str, int], Loan]]:
    seen: Counter[tuple[str, str]] = Counter()
    for loan in loans:
        seen[loan.borrower, loan.lender] += 1
        yield (loan.borrower, loan.lender, seen[loan.borrower, loan.lender]), loan


def apply(position: Position, changes: Sequence[Change]) -> Position:
    def of(table: str) -> list[Change]:
        return [change for change in changes if change.table == table]

    for change in of("game"):
        position = position.but(turn=int(change.new["turn"]))
    for change in of("factions"):
        position = _with_nation(position, change.new)
    position = _with_loans(_with_provinces(position, of("provinces")), of("loans"))
    return army_table.apply(position, of("armies"))


def _with_provinces(position: Position, changes: Sequence[Change]) -> Position:
    provinces = dict(position.provinces)
    for change in changes:
        place, owner = change.new["place"], change.new["owner"]
        if not owner:
            provinces.pop(place, None)
            continue
        old = provinces.get(place, Province(founder=owner))
        provinces[place] = Province(
            owner=owner,
            founder=(change.new["founder"] or owner) if change.has("founder") else old.founder,
            overseas=bool(change.new["overseas"]),
            unsettled=old.unsettled and not change.has("owner"),
        )
    return position.but(provinces=provinces)


def _with_nation(position: Position, new: Row) -> Position:
    id_ = new["faction"]
    services = {
        branch.value: position.secrets[id_]
        .service(branch)
        .but(**{name: amount(new[f"{branch.value}_{name}"]) for name in ("experience", "morale")})
        for branch in Branch
    }
    return position.with_faction(
        id_,
        capital=new["capital"],
        treasury=amount(new["treasury"]),
        ammo=amount(new["ammo"]),
        undeveloped=bool(new["undeveloped"]),
        allows=tuple(other for other in ids(new["allows"]) if other != id_),
        suzerain=new["suzerain"] or None,
    ).but(secrets={**position.secrets, id_: position.secrets[id_].but(**services)})


def _with_loans(position: Position, changes: Sequence[Change]) -> Position:
    loans = dict(_numbered(position.loans))
    for new in (change.new for change in changes):
        key = new["borrower"], new["lender"], int(new["loan"])
        loans[key] = Loan(
            borrower=new["borrower"],
            lender=new["lender"],
            principal=amount(new["principal"]),
            rate=amount(new["rate"]),
            made=loans[key].made if key in loans else position.turn,
            due=int(new["due"] or max(position.turn, 1) + _USUAL_TERM - 1),
            overdue=amount(new["overdue"]),
        )
    return position.but(loans=tuple(loan for loan in loans.values() if loan.owed))


def opening(options: Options, dice: Dice, edit: Callable[[Position], Position]) -> Position:
    """The defaults of D1.3 follow from the edited armies and capitals, and then give way to the edits."""
    position = edit(setup(options, dice))
    held, founded = ground.holdings(position), Counter(p.founder for p in position.provinces.values())
    nations = {
        id_: nation.but(
            allows=(),
            size=max(founded[id_], 1),
            treasury=prices.income(nation, held[id_], position.house_rules),
            ammo=2
            * prices.ammunition(
                (unit for unit in position.armies if unit.owner == id_), position.house_rules
            ),
        )
        for id_, nation in position.factions.items()
    }
    return edit(position.but(factions=nations, secrets={id_: first_secrets(n) for id_, n in nations.items()}))


TABLES: Tables[Position] = Tables(
    tables=(_PROVINCES, _NATIONS, army_table.TABLE, _LOANS, TURN),
    tables_under=lambda rules: (_PROVINCES, _NATIONS, army_table.table_under(rules), _LOANS, TURN),
    rows=rows,
    apply=apply,
    opening=opening,
    unowned=N_("These provinces have no owner, so they are out of play for good: {places}."),
    blurb=N_(
        "Raise armies and fleets, borrow, make alliances and break them. Everybody's secret orders are "
        "carried out at once."
    ),
    notes=lambda _, words: [words(N_("The game opens with no treaties."))],
    case_defaults={
        "treasury": N_("No `treasury` is given for {factions}, so it is 100."),
        "ammo": N_(
            "No `ammo` is given for {factions}, so it is 10,000. A nation usually starts with enough for two "
            "battles, which is 650 for France."
        ),
        "armies": N_("No `armies` are given for {factions}, so there are none."),
        "experience": N_("No `experience` is given for {factions}, so it is 0, where it is usually 10."),
    },
)
