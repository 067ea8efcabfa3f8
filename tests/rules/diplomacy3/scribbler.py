"""Sheets of every kind of order, written at random about a nation's real units. Many are illegal."""

from decimal import Decimal

from rules.diplomacy3.model import ground


def scribble(view, rng):
    return "\n".join(_line(view, rng) for _ in range(rng.randint(0, 14)))


def _near(view, rng, place, steps):
    for _ in range(rng.randint(1, steps)):
        place = rng.choice(view.board.neighbours[place])
    return place


def _line(view, rng):
    units = view.units_of(view.me)
    if not units or rng.random() < 0.25:
        return rng.choice(_dealings(view, rng))
    unit = rng.choice(units)
    return rng.choice((_at_sea if unit.kind in ("fleet", "command") else _on_land)(view, rng, unit))


def _dealings(view, rng):
    other = rng.choice([id_ for id_ in view.factions if id_ != view.me])
    own = rng.choice(ground.holdings(view)[view.me] or [view.factions[view.me].capital])
    kind = rng.choice(["infantry", "infantry", "cavalry", "fleet", "hq", "command"])
    return [
        *(f"{verb} {other}" for verb in ("allow", "allow", "forbid", "accept", "accept", "repay", "release")),
        f"pay {rng.randint(1, 40)}.37 to {other}",
        f"lend 33.33 to {other} at 7% for 3 turns\nlend 33.33 to {other} at 7% for 3 turns",
        "\n".join(f"borrow 33.33 from {id_} at 7% for 3 turns" for id_ in view.factions),
        *(f"lend {o.amount} to {o.borrower} at 4% for {o.turns} turns" for o in view.offers),
        f"cede {own} to {other}",
        f"vassalize {other}",
        f"vassalize {other} keeping {own}",
        f"restore {other} with {view.factions[other].capital} for 90",
        *[f"build {rng.randint(1, 3)} {kind} in {own}"] * 5,
        *[f"buy {rng.randint(1, 400)} ammo"] * 2,
        f"train {rng.choice(['land', 'naval'])} {rng.randint(0, 3)}",
    ]


def _on_land(view, rng, unit):
    here, army, other_army = unit.place, f"army {unit.army or 1}", f"army {rng.randint(1, 2)}"
    next_, far = _near(view, rng, here, 1), _near(view, rng, here, 3)
    kind = unit.kind if unit.is_troops else "infantry"
    some = f"{rng.choice([unit.corps, unit.corps, 1, Decimal('0.33'), Decimal('0.01')])} {kind}"
    only = rng.choice(["", f" with {kind}"])
    manner = rng.choice(["", " spread"]) + rng.choice(["", " with hq"])
    if not unit.army:
        return [
            f"attach {some} in {here} to {other_army}",
            f"garrison move {some} from {here} to {next_}",
            f"garrison transport {some} from {here} to {far} joining {other_army}",
            f"garrison defend {here} against {next_}",
            f"garrison replenish {kind} in {here}",
        ]
    return [
        *[f"{army} attack {next_} from {here}{only}{manner}"] * 4,
        f"{army} support {next_} from {here}{only} for {rng.choice(list(view.factions))}",
        f"{army} defend {here} against {next_}{only}",
        f"{army} move {unit.kind} from {here} to {far}{manner}",
        f"{army} transport from {here} to {far}{manner}",
        *[f"{army} land {far} from {here}{only}{manner}"] * 2,
        f"{army} deploy hq {next_} {kind} {here}, {far}",
        f"{army} replenish {unit.kind} {rng.choice(['', '0.07', '55'])}",
        f"transfer {some} in {here} from {army} to {other_army}",
        f"detach {some} in {here} from {army}",
        f"disband {army}" if rng.random() < 0.1 else f"disband 0.5 {kind} in {here} from {army}",
    ]


def _at_sea(view, rng, unit):
    fleet, navy, far = (
        f"fleet {unit.army}-{unit.number or 1}",
        f"navy {unit.army or 1}",
        _near(view, rng, unit.place, 3),
    )
    return [
        *(f"{who} {verb} {far}" for who in (fleet, navy) for verb in ("move", "attack", "attack", "bombard")),
        f"{navy} move hq to {far}",
        f"{navy} replenish hq",
        f"{fleet} replenish",
        f"attach {fleet} to {navy}",
        f"detach {fleet}",
        f"disband {rng.choice([fleet, navy])}" if rng.random() < 0.2 else "",
    ]
