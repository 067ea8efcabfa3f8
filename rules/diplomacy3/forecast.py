"""What a sheet will cost and is likely to do, from what its nation may know."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from rules.core.document import Bullets, Document, Figures, Heading, Paragraph, Table
from rules.core.words import N_, Words
from rules.diplomacy3 import power, prices
from rules.diplomacy3.amounts import ZERO, cents, total
from rules.diplomacy3.check import Plan, plan
from rules.diplomacy3.events import Role
from rules.diplomacy3.forces import ASSAULTS, LAND_ROLES, OFFENSIVE, Force, Task, mobilise
from rules.diplomacy3.orders import CORPS, AnyOrder, Borrow, Kind, Lend, Pay, Repay
from rules.diplomacy3.planning.staff import Staff
from rules.diplomacy3.report.tables import PURPOSES
from rules.diplomacy3.steps.contact import in_contact
from rules.diplomacy3.steps.credit import fall_due, new_loan
from rules.diplomacy3.units import UNITS
from rules.diplomacy3.view import View

Tasks = Mapping[Force, Task]
_STANCES: tuple[Role, ...] = ("defence", "unprepared")


def forecast(view: View, orders: Sequence[AnyOrder], words: Words) -> Document:
    if view.turn == 0:
        return (Paragraph(words("Deploying before turn 1 is free, anywhere in your homeland."), "D1.3"),)
    if not view.factions[view.me].alive:
        return (Paragraph(words("A defeated nation can only accept its restoration."), "D9.1"),)
    planned = plan(view, orders)
    staff = planned.staff
    tasks = {force: force.task for force in staff.forces if force.task}
    attacks = tuple(_attacks(view, tasks, words))
    warnings = (
        *_ammunition(view, staff, tasks, words),
        *_cut_off(view, staff, words),
        *_unguarded(view, staff, words),
        *_idle(view, staff, words),
    )
    return (
        *_money(view, planned, words),
        *((Heading(words("Your attacks")), Bullets(attacks)) if attacks else ()),
        *((Heading(words("Warnings")), Bullets(warnings)) if warnings else ()),
    )


def _money(view: View, planned: Plan, words: Words) -> Document:
    """If every loan is made, no province changes hands and every debtor pays."""
    staff, treasury = planned.staff, view.factions[view.me].treasury
    orders = [entry.order for entry in planned.entries if not entry.refused]
    unpaid = total(
        e.cost for e in planned.entries if any(doubt.code == "short_of_money" for doubt in e.doubts)
    )
    given = total(order.amount for order in orders if isinstance(order, Pay | Lend))
    lines = [
        (words("Borrowed"), total(order.amount for order in orders if isinstance(order, Borrow))),
        (words("Gifts and loans"), -given),
        *((words(PURPOSES[purpose]), -amount) for purpose, amount in staff.spent.items()),
        (words("Income"), _income(view, view.me)),
        (words("Tribute"), _tribute(view)),
        (words("Upkeep"), -prices.upkeep(staff.forces)),
    ]
    before_debts = treasury + total(amount for _, amount in lines)
    owed, owing = _loan_payments(view, orders)
    lines.append((words("Loan payments"), owed - min(owing, max(before_debts, ZERO))))
    after = before_debts + lines[-1][1]
    cost = given + total(staff.spent.values()) + unpaid
    figures = (
        (words("Treasury"), treasury),
        (words("This sheet costs"), cost),
        (words("After this turn"), after),
    )
    table = Table("budget", (words("Item"), words("Lira")), tuple(line for line in lines if line[1]))
    return (
        Figures(figures),
        table,
        *_money_troubles(view, unpaid, after, owing - max(before_debts, ZERO), words),
    )


def _money_troubles(
    view: View, unpaid: Decimal, after: Decimal, overdue: Decimal, words: Words
) -> Iterator[Paragraph]:
    if unpaid:
        yield Paragraph(
            words("Orders worth {sum:n} L will be refused unless money arrives.", sum=unpaid), "D3.8", "bad"
        )
    if after < 0:
        text = words(
            "Upkeep will leave you in debt, which costs {morale:n} morale.",
            morale=view.house_rules.debt_morale,
        )
        yield Paragraph(text, "D3.8", "bad")
    if overdue > 0:
        yield Paragraph(words("{sum:n} L of your debts will be overdue.", sum=overdue), "D3.6", "bad")


def _income(view: View, nation: str) -> Decimal:
    return prices.income(
        view.factions[nation], (place for place, p in view.provinces.items() if p.owner == nation)
    )


def _tribute(view: View) -> Decimal:
    received = total(
        _income(view, id_) for id_, nation in view.factions.items() if nation.suzerain == view.me
    )
    return cents(
        prices.TRIBUTE * (received - (_income(view, view.me) if view.factions[view.me].suzerain else 0))
    )


def _loan_payments(view: View, orders: Sequence[AnyOrder]) -> tuple[Decimal, Decimal]:
    """What is due to the nation at the end of this turn, and what is due from it."""
    repaid = {(view.me, order.nation) for order in orders if isinstance(order, Repay)}
    loans = list(view.loans)
    for order in orders:
        if isinstance(order, Lend | Borrow):
            lender, borrower = (view.me, order.nation) if isinstance(order, Lend) else (order.nation, view.me)
            loans.append(new_loan(lender, borrower, order, view.turn))
    due = [
        fall_due(x.but(due=view.turn) if (x.borrower, x.lender) in repaid else x, view.turn) for x in loans
    ]
    return total(x.overdue for x in due if x.lender == view.me), total(
        x.overdue for x in due if x.borrower == view.me
    )


def _attacks(view: View, tasks: Tasks, words: Words) -> Iterator[Paragraph]:
    for target in dict.fromkeys(task.target for task in tasks.values() if task.duty in ASSAULTS):
        aimed = {force: task for force, task in tasks.items() if task.target == target}
        bombarding = sum(task.duty == "bombard" for task in aimed.values())
        powers = {
            f: _plain(f, LAND_ROLES[t.duty], bombarding)
            for f, t in aimed.items()
            if f.kind in CORPS and t.duty in LAND_ROLES
        }
        by_direction: dict[str, Decimal] = defaultdict(Decimal)
        for force in (force for force in powers if aimed[force].duty in ASSAULTS):
            by_direction[aimed[force].direction] += powers[force]
        yield _odds(view, target, total(powers.values()), by_direction, words)
    if any(task.duty in ASSAULTS for task in tasks.values()):
        yield _own_factors(view, words)


def _plain(force: Force, role: Role, bombarding: int = 0) -> Decimal:
    return force.strength * power.order_bonus(force, role, bombarding) * power.readiness(force, role)


def _odds(
    view: View, target: str, attack: Decimal, by_direction: Mapping[str, Decimal], words: Words
) -> Paragraph:
    """From a defence all round to one that faces only the main attack."""
    defenders = [mobilise(u) for u in view.armies if u.place == target and u.is_troops and u.owner != view.me]
    if not defenders:
        return Paragraph(
            words(
                "{place:place}: {attack:n} against nobody, unless troops arrive.",
                place=target,
                attack=round(attack),
            ),
            "D6.6",
            "good",
        )
    directions = len(view.board.neighbours[target])
    prepared, plain = (total(_plain(force, role) for force in defenders) for role in _STANCES)
    main = max(by_direction, key=by_direction.__getitem__)

    def defence(at_main: Decimal, elsewhere: Decimal) -> Decimal:
        held = {direction: at_main if direction == main else elsewhere for direction in by_direction}
        return total(front.counted for front in power.fronts(by_direction, held))

    low, high = defence(prepared / directions, prepared / directions), defence(prepared, plain / directions)
    text = words(
        "{place:place}: {attack:n} against {low:n} to {high:n}, depending on their orders, "
        "or {least:n} if unprepared.",
        place=target,
        attack=round(attack),
        low=round(low),
        high=round(high),
        least=round(defence(plain / directions, plain / directions)),
    )
    return Paragraph(text, "D6.4", "good" if attack > high else "bad" if attack <= low else "")


def _own_factors(view: View, words: Words) -> Paragraph:
    land = view.dossiers[view.me].land
    text = words(
        "Your quality, experience and a whole HQ multiply your figures by {skill:n}, and your morale is "
        "{mood:cause}. Their factors are secret.",
        skill=power.skill(view, view.me, land.experience, Decimal(UNITS[Kind.HQ].strength)),
        mood=land.mood,
    )
    return Paragraph(text, "D7.1", "muted")


def _ammunition(view: View, staff: Staff, tasks: Tasks, words: Words) -> Iterator[Paragraph]:
    stock = view.factions[view.me].ammo
    need = prices.ammunition(force for force, task in tasks.items() if task.duty in OFFENSIVE)
    if need > stock:
        text = words(
            "Your attacks may need {need:n} ammunition and you have {stock:n}, so they may "
            "fight at {share:n}%.",
            need=need,
            stock=stock,
            share=round(100 * power.supply(stock, need)),
        )
        yield Paragraph(text, "D6.2", "bad")
    elif (everyone := prices.ammunition(f for f in staff.forces if f.kind in CORPS)) > stock:
        text = words(
            "One battle of all your troops takes {need:n} ammunition, and you have {stock:n}.",
            need=everyone,
            stock=stock,
        )
        yield Paragraph(text, "D6.2")


def _cut_off(view: View, staff: Staff, words: Words) -> Iterator[Paragraph]:
    won = {f.task.target for f in staff.forces if f.task and f.task.duty in ASSAULTS}
    enlarged = view.but(
        provinces={**view.provinces, **{p: view.provinces[p].but(owner=view.me) for p in won}}
    )
    for army in staff.hqs:
        failing, winning = (
            _out_of_contact(view, staff, army, set()),
            _out_of_contact(enlarged, staff, army, won),
        )
        for places, message in (
            (
                failing & winning,
                N_("Troops of army {army} in {places:places} will be cut off from their HQ."),
            ),
            (
                winning - failing,
                N_("If your attacks succeed, troops of army {army} in {places:places} will be cut off."),
            ),
            (
                failing - winning,
                N_("If your attacks fail, troops of army {army} in {places:places} will be cut off."),
            ),
        ):
            if places:
                yield Paragraph(words(message, army=army, places=sorted(places)), "D4.4", "bad")


def _out_of_contact(world: View, staff: Staff, army: int, won: set[str]) -> set[str]:
    def ends(force: Force) -> list[str]:
        if (task := force.task) and task.duty in ASSAULTS and task.target in won:
            return [task.target, force.station] if task.spread else [task.target]
        return [force.station]

    troops = (f for f in staff.forces if f.kind in CORPS and army in (f.army, f.task and f.task.joining))
    places = {place for force in troops for place in ends(force)}
    return places - in_contact(world, staff.nation, ends(staff.hqs[army])[0], places)


def _unguarded(view: View, staff: Staff, words: Words) -> Iterator[Paragraph]:
    """D6.3: troops that attack do not defend. Only a player's troops ever attack (D1.4)."""

    def stays(force: Force) -> bool:
        return not (force.task and force.task.duty in ASSAULTS)

    guarded = {force.station for force in staff.forces if force.kind in CORPS and stays(force)}
    rivals = {
        u.place for u in view.armies if u.is_troops and u.owner != view.me and view.factions[u.owner].played
    }
    for army, hq in staff.hqs.items():
        if stays(hq) and hq.station not in guarded and rivals & set(view.board.land_neighbours[hq.station]):
            text = N_("Nobody stays to defend the HQ of army {army} in {place:place}.")
            yield Paragraph(words(text, army=army, place=hq.station), "D6.3", "bad")


def _idle(view: View, staff: Staff, words: Words) -> Iterator[Paragraph]:
    rules = view.house_rules
    for army, hq in staff.hqs.items():
        troops = [force for force in staff.forces if force.army == army and force.kind in CORPS]
        if places := sorted({force.place for force in troops if not force.task and not force.replenishing}):
            text = words(
                "Army {army} has troops without orders, and so unprepared, in {places:places}.",
                army=army,
                places=places,
            )
            yield Paragraph(text, "D6.4")
        duties = {force.task.duty for force in troops if force.task}
        attacking = hq.idle_attacks + 1 >= rules.idle_attack_turns and duties & {"attack", "landing"}
        if attacking or (hq.idle_defences + 1 >= rules.idle_defence_turns and "defence" in duties):
            text = words(
                "If army {army} meets no enemy this turn, you will lose morale and experience.", army=army
            )
            yield Paragraph(text, "D7.4", "bad")
