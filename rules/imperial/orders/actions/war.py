"""M2.4: movement and battles."""

from collections import Counter
from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.events import Fate
from rules.core.records import cause
from rules.core.turns import Result, require
from rules.imperial.model.events import Battle, Marched
from rules.imperial.model.orders import March
from rules.imperial.model.turn import Stack, Table

CLAUSE = "M2.4"


def columns(table: Table, marches: Sequence[March]) -> dict[str, Counter[str]]:
    """For each target, the armies that enter it from each source."""
    gone: Counter[str] = Counter()
    entering: dict[str, Counter[str]] = {}
    for march in marches:
        left = table.stacks[march.source].size - gone[march.source]
        armies = left if march.armies is None else march.armies
        require(0 < armies <= left, CLAUSE, "too_few", place=march.source, left=left)
        gone[march.source] += armies
        entering.setdefault(march.target, Counter())[march.source] += armies
    return entering


def check(table: Table, investor: str, marches: Sequence[March]) -> None:
    for march in marches:
        source, target = march.source, march.target
        require(source in table.stacks, CLAUSE, "too_few", place=source, left=0)
        nation = table.stacks[source].nation
        require(table.controller(nation) == investor, CLAUSE, "not_controlled", nation=nation)
        require(nation == table.stacks[marches[0].source].nation, CLAUSE, "one_nation")
        require(
            target in table.board.land_neighbours[source],
            CLAUSE,
            "not_neighbours",
            source=source,
            target=target,
        )
    columns(table, marches)


def move(table: Table, marches: Sequence[March], dice: Dice) -> Result:
    nation, repelled = table.stacks[marches[0].source].nation, []
    for target, sources in columns(table, marches).items():
        for source, armies in sources.items():
            table.events.append(
                Marched(clause=CLAUSE, nation=nation, source=source, target=target, armies=armies)
            )
        if not _enter(table, nation, target, sources, dice):
            repelled.append(target)
    return Result(CLAUSE, cause("repelled", places=repelled), Fate.FAILED) if repelled else Result(CLAUSE)


def _enter(table: Table, nation: str, target: str, sources: Counter[str], dice: Dice) -> bool:
    enemy = table.foreign(target, nation)
    margin = _battle(table, target, Stack(nation, sources.total()), enemy, dice) if enemy else 1
    if margin != 0:  # on a tie they are back where they stood
        for source, armies in sources.items():
            table.station(source, nation, -armies)
    if margin > 0:
        if enemy:
            del table.stacks[target]
        table.station(target, nation, sources.total())
    return margin > 0


def _battle(table: Table, place: str, attacker: Stack, defender: Stack, dice: Dice) -> int:
    table.rolls += 1
    attack, defence = (
        tuple(dice.roll(6, "battle", table.rolls, side.nation, die) for die in range(side.size))
        for side in (attacker, defender)
    )
    battle = Battle(
        clause=CLAUSE,
        nation=attacker.nation,
        defender=defender.nation,
        place=place,
        attack=attack,
        defence=defence,
    )
    table.events.append(battle)
    return battle.margin
