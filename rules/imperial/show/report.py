"""The report of a round. It grows while the round goes on, so the newest battle comes first."""

from collections.abc import Iterator, Sequence

from rules.core.document import Article, Block, Bullets, Cell, Figures, Fold, Heading, Paragraph, Table
from rules.core.events import Event, of_kind
from rules.core.turns import faces, verdict_list
from rules.core.words import N_, Words
from rules.imperial.model import events as ev
from rules.imperial.model.view import View
from rules.imperial.orders.write import card_name, write
from rules.imperial.show import ledgers, standings
from rules.imperial.turn.accounts import region_income


def report(events: Sequence[Event], view: View, words: Words) -> Article:
    blocks = [*_battles(of_kind(ev.Battle, events), words)]
    if news := [Paragraph(text, event.clause) for event in events if (text := _news(event, words))]:
        blocks += [Heading(words("Events")), Bullets(tuple(news))]
    blocks += _books(events, view, words)
    blocks += [Heading(words("Standings")), *ledgers.investors(view, words), *ledgers.bonds(view, words)]
    blocks += ledgers.nations(view, words)
    if verdicts := of_kind(ev.Verdict, events):
        blocks.append(Fold(words("Orders"), (verdict_list(verdicts, write, words),)))
    return Article(_headline(events, view, words), tuple(blocks))


def _headline(events: Sequence[Event], view: View, words: Words) -> str:
    if won := of_kind(ev.Won, events):
        return words.explain(won[0].cause)
    if any(laid.clause == "M1.2" for laid in of_kind(ev.Laid, events)):
        return words("The first bonds are turned up")
    changes = of_kind(ev.TookControl, events)
    battles = sorted(of_kind(ev.Battle, events), key=lambda battle: len(battle.attack + battle.defence))
    by_weight = [*changes, *battles, *(c for c in changes if c.rival), *of_kind(ev.Bankrupt, events)]
    if by_weight:
        top = by_weight[-1]
        return (_outcome(top, words) if isinstance(top, ev.Battle) else _news(top, words)).removesuffix(".")
    best, *others = standings.standings(view)
    if level := [row.faction for row in others if row.money == best.money]:
        players = [best.faction, *level]
        return words("{players:factions} are level at {wealth:n} million", players=players, wealth=best.money)
    return words("{player:faction} leads with {wealth:n} million", player=best.faction, wealth=best.money)


def _battles(battles: Sequence[ev.Battle], words: Words) -> Iterator[Block]:
    if not battles:
        return
    last = battles[-1]
    yield Heading(words("Battles, the newest first"))
    sides = ((last.nation, last.attack), (last.defender, last.defence))
    yield Figures(tuple((words.faction(nation), _total(dice)) for nation, dice in sides))
    for battle in reversed(battles):
        throws = (
            words(
                "{nation:faction} attacks and throws {dice}.",
                nation=battle.nation,
                dice=_total(battle.attack),
            ),
            words(
                "{nation:faction} defends and throws {dice}.",
                nation=battle.defender,
                dice=_total(battle.defence),
            ),
            words("The losers are removed.") if battle.margin else words("On a tie, the attacker goes back."),
            *_reward(battle, words),
        )
        summary = f"{_outcome(battle, words)} {sum(battle.attack)} : {sum(battle.defence)}"
        yield Fold(summary, tuple(Paragraph(text, battle.clause) for text in throws), battle.place)


def _reward(battle: ev.Battle, words: Words) -> Iterator[str]:
    if battle.reward:
        yield words("The victory pays {reward} to the attacker's controller.", reward=battle.reward)


def _total(dice: Sequence[int]) -> str:
    return f"{faces(dice, ' + ')} = {sum(dice)}" if len(dice) > 1 else str(dice[0])


def _outcome(battle: ev.Battle, words: Words) -> str:
    if not battle.margin:
        return words("{place:place}: the battle ends in a tie.", place=battle.place)
    winner, loser = (battle.nation, battle.defender)[:: 1 if battle.margin > 0 else -1]
    return words(
        "{place:place}: {winner:faction} wins, {loser:faction} loses.",
        place=battle.place,
        winner=winner,
        loser=loser,
    )


def _news(event: Event, words: Words) -> str:
    match event:
        case ev.Played(player=player, card=card, from_bank=True):
            text = N_("{player:faction} has no cards, and plays {card} from the bank.")
        case ev.Played(player=player, card=card):
            text = N_("{player:faction} plays {card}.")
        case ev.Laid(player=player, bond=card):
            text = N_("{player:faction} lays {card} as a bond.")
        case ev.Invested(player=player, bond=card, kept=True):
            text = N_("{player:faction} pays for {card}, and keeps it in hand.")
        case ev.Invested(player=player, bond=card):
            text = N_("{player:faction} pays for {card}.")
        case ev.Passed(player=player):
            return words("{player:faction} passes.", player=player)
        case _:
            return _news_of_nations(event, words)
    return words(text, player=player, card=card_name(card, words))


def _news_of_nations(event: Event, words: Words) -> str:
    match event:
        case ev.TookControl(player=player, nation=nation):
            return words("{player:faction} takes control of {nation:faction}.", player=player, nation=nation)
        case ev.Taxed(nation=nation, amount=amount):
            return words("{nation:faction} collects a tax of {amount}.", nation=nation, amount=amount)
        case ev.FactoryBuilt(nation=nation, place=place):
            return words("{nation:faction} builds a factory in {place:place}.", nation=nation, place=place)
        case ev.ArmiesBuilt(nation=nation, places=places, cost=cost):
            return words(
                "{nation:faction} pays {cost} for armies in {places:places}.",
                nation=nation,
                places=places,
                cost=cost,
            )
        case ev.Marched(nation=nation, source=source, target=target, armies=n):
            way = f"{words.place(source)} → {words.place(target)}"
            return words("{nation:faction} moves armies ({n}): {way}.", nation=nation, n=n, way=way)
        case ev.Sold(nation=nation, values=values):
            return words(
                "{nation:faction} is in debt, and sells its bonds: {values}.",
                nation=nation,
                values=faces(values),
            )
        case ev.Bankrupt(nation=nation):
            return words("{nation:faction} goes bankrupt.", nation=nation)
    return ""


def _books(events: Sequence[Event], view: View, words: Words) -> Iterator[Block]:
    if produced := of_kind(ev.Produced, events):
        yield Heading(words("The end of the round"))
        columns = (
            words("Nation"),
            words("From factories"),
            words("From regions"),
            words("Upkeep"),
            words("Treasury"),
        )
        rows = tuple(
            (
                words.mention_faction(p.nation),
                p.factories,
                region_income(view.board, p.regions),
                -p.upkeep,
                p.treasury,
            )
            for p in produced
        )
        yield Table("production", columns, rows, words("Production"))
    if dividends := of_kind(ev.Dividend, events):
        yield _dividends(dividends, view.seats, words)


def _dividends(dividends: Sequence[ev.Dividend], seats: Sequence[str], words: Words) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (words.mention_faction(d.nation), *(d.shares.get(id_, 0) for id_ in seats)) for d in dividends
    ]
    rows.append(
        (
            words("Rewards for regions"),
            *(sum(d.reward for d in dividends if d.controller == id_) for id_ in seats),
        )
    )
    if any(d.factory_reward for d in dividends):
        paid = (sum(d.factory_reward for d in dividends if d.controller == id_) for id_ in seats)
        rows.append((words("Rewards for factories"), *paid))
    return Table("dividends", (words("Nation"), *map(words.faction, seats)), tuple(rows), words("Dividends"))
