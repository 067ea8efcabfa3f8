"""M2.4: movement and battles."""

from collections import Counter
from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.events import Fate
from rules.core.records import cause
from rules.core.turns import Result, require
from rules.imperial.model.events import Battle, Marched
from rules.imperial.model.orders import March
from rules.imperial.model.turn import Stack, Turn

CLAUSE = "M2.4"


def columns(turn: Turn, marches: Sequence[March]) -> dict[str, Counter[str]]:
    """For each target, the armies that enter it from each source."""
    gone: Counter[str] = Counter()
    entering: dict[str, Counter[str]] = {}
    for march in marches:
        left = turn.stacks[march.source].size - gone[march.source]
        armies = left if march.armies is None else march.armies
        require(0 < armies <= left, CLAUSE, "too_few", place=march.source, left=left)
        gone[march.source] += armies
        entering.setdefault(march.target, Counter())[march.source] += armies
    return entering


def check(turn: Turn, investor: str, marches: Sequence[March]) -> None:
    for march in marches:
        source, target = march.source, march.target
        require(source in turn.stacks, CLAUSE, "too_few", place=source, left=0)
        nation = turn.stacks[source].nation
        require(turn.controller(nation) == investor, CLAUSE, "not_controlled", nation=nation)
        require(nation == turn.stacks[marches[0].source].nation, CLAUSE, "one_nation")
        require(
            target in turn.board.land_neighbours[source],
            CLAUSE,
            "not_neighbours",
            source=source,
            target=target,
        )
    columns(turn, marches)


def move(turn: Turn, marches: Sequence[March], dice: Dice) -> Result:
    nation, repelled = turn.stacks[marches[0].source].nation, []
    for target, sources in columns(turn, marches).items():
        for source, armies in sources.items():
            turn.events.append(
                Marched(clause=CLAUSE, nation=nation, source=source, target=target, armies=armies)
            )
        if not _enter(turn, nation, target, sources, dice):
            repelled.append(target)
    return Result(CLAUSE, cause("repelled", places=repelled), Fate.FAILED) if repelled else Result(CLAUSE)


def _enter(turn: Turn, nation: str, target: str, sources: Counter[str], dice: Dice) -> bool:
    enemy = turn.foreign(target, nation)
    margin = _battle(turn, target, Stack(nation, sources.total()), enemy, dice) if enemy else 1
    if margin != 0:  # on a tie they are back where they stood
        for source, armies in sources.items():
            turn.station(source, nation, -armies)
    if margin > 0:
        if enemy:
            del turn.stacks[target]
        turn.station(target, nation, sources.total())
    return margin > 0


def reward(turn: Turn, investor: str, defender: Stack) -> int:
    """Only a rival's armies count, or an investor could raise armies in order to destroy them."""
    is_rivals = turn.controller(defender.nation) not in (investor, None)
    return turn.rules.battle_reward * defender.size * is_rivals


def _battle(turn: Turn, place: str, attacker: Stack, defender: Stack, dice: Dice) -> int:
    turn.rolls += 1
    attack, defence = (
        tuple(dice.roll(6, "battle", turn.rolls, side.nation, die) for die in range(side.size))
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
    if battle.margin > 0 and (investor := turn.controller(attacker.nation)):
        battle = battle.but(reward=reward(turn, investor, defender))
        turn.credit(investor, battle.reward)
    turn.events.append(battle)
    return battle.margin
