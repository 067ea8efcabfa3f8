"""The turn's two newspapers: the manoeuvres with the battle list, then the results with the new balances."""

from collections.abc import Container, Iterator, Mapping, Sequence

from rules.core import incident_words
from rules.core.document import Article, Block, Bullets, Fold, Heading, Paragraph, Table, Tone
from rules.core.events import GUEST, Event, Fate, known_to, of_kind
from rules.core.story.deeds import Past
from rules.core.words import N_, Words
from rules.lotw.model import events as happened
from rules.lotw.model import land, money
from rules.lotw.model.events import BattleAhead, BattleFought, Paid, SheetClosed, Unrest, Verdict
from rules.lotw.model.orders import Allow, Forbid, Protest
from rules.lotw.model.position import Position
from rules.lotw.model.view import View
from rules.lotw.orders.write import write
from rules.lotw.show import race
from rules.lotw.show.battles import account
from rules.lotw.show.battles.pending import title
from rules.lotw.show.news import item, permission
from rules.lotw.show.story import story

_TONES: dict[Fate, Tone] = {Fate.DONE: "", Fate.FAILED: "muted", Fate.REFUSED: "bad"}
_MISHAPS = {Fate.FAILED: N_("Failed."), Fate.REFUSED: N_("Refused.")}
_NEWS = (
    (N_("The end of the game"), (happened.Won,)),
    (N_("Capitals"), (happened.CapitalChosen, happened.StandInChosen)),
    (N_("Plague"), (happened.PlagueDeclared, happened.Fled)),
    (N_("Scattered armies"), (happened.Scattered,)),
    (N_("Counterattacks"), (happened.Counterattacked,)),
    (N_("Changes of owner"), (happened.OwnerChanged, happened.CaptureBarred, happened.DealVoid)),
    (N_("Revolts and pacifying"), (happened.Unrest, happened.Pacifying)),
    (N_("Factions"), (happened.Dismissed, happened.Died)),
)


def report(events: Sequence[Event], view: View, words: Words) -> Article:
    events = [told for event in events for told in _still_so(event, view.world)]
    blocks = (
        *((Heading(words("Events")), *befell) if (befell := incident_words.report(events, words)) else ()),
        *_battle_list(events, words),
        *_battles(of_kind(BattleFought, events), words),
        *_news(events, view.world, words),
        *_balances(of_kind(Paid, events), view.world, words),
        *_sheets(events, view.world, words),
    )
    return Article(story(known_to(GUEST, events), view, Past(), words).headline, blocks)


def _still_so(event: Event, world: Position) -> Iterator[Event]:
    """Unrest is counted before land changes hands, and passes to whoever is given the province (L1.5)."""
    if not isinstance(event, Unrest):
        yield event
    elif (province := world.provinces[event.place]).unrest and province.owner:
        yield event.but(faction=province.owner)


def _battle_list(events: Sequence[Event], words: Words) -> Iterator[Block]:
    ahead = of_kind(BattleAhead, events)
    if not ahead:
        return
    columns = words("Battle"), words("Armies"), words("Host"), words("Battlefield"), words("Notes")
    rows = tuple(
        (
            words.explain(title(event.battle)),
            account.sides(event.battle, words),
            words.mention_faction(event.battle.host),
            account.ground(event.battle, words),
            _remark(event, words),
        )
        for event in ahead
    )
    yield Heading(words("Battles to be fought"))
    yield Table("battles", columns, rows)


def _remark(event: BattleAhead, words: Words) -> str:
    if event.battle.attacker:
        return f"{words('Attacker')}: {words.faction(event.battle.attacker)}"
    return words("After the meeting battle") if event.waits else ""


def _battles(fought: list[BattleFought], words: Words) -> Iterator[Block]:
    if fought:
        yield Heading(words("Battles"))
    for event in fought:
        battle, result = event.battle, event.result
        summary = (
            f"{words.explain(title(battle))}. {words('Won by {factions:factions}', factions=result.winners)}"
        )
        walls = [Paragraph(words("The defenders stood behind the capital's walls."), "L3.3")] * battle.walls
        blocks = (account.forces(battle, result, words), *walls, *account.outcome(result, words))
        yield Fold(summary, blocks, battle.places[0])


def _news(events: Sequence[Event], world: Position, words: Words) -> Iterator[Block]:
    for heading, kinds in _NEWS:
        if items := [
            Paragraph(_item(event, world, words), event.clause)
            for event in events
            if isinstance(event, kinds)
        ]:
            yield Heading(words(heading))
            yield Bullets(tuple(items))


def _item(event: Event, world: Position, words: Words) -> str:
    """Money is paid after unrest is counted, and may have refilled the province (L4.2)."""
    if isinstance(event, Unrest) and money.is_garrisoned(world, event.faction, event.place):
        text = N_(
            "{who:faction}: {place:place} was below its garrison. It is refilled, and must stay so next turn."
        )
        return words(text, who=event.faction, place=event.place)
    return item(event, words)


def _balances(paid: list[Paid], world: Position, words: Words) -> Iterator[Block]:
    if not paid:
        return
    ranked = sorted(paid, key=lambda event: (-event.provinces, -sum(event.balance.values())))
    yield Heading(words("New balances"))
    rows = tuple((words.mention_faction(e.faction), e.provinces, sum(e.balance.values())) for e in ranked)
    yield Table("balances", (words("Faction"), words("Provinces"), words("Money")), rows)
    yield race.target(world, words)
    for event in ranked:
        table = _money(f"balance-{event.faction}", event.balance, words)
        summary = f"{words.faction(event.faction)}: {words.number(sum(event.balance.values()))}"
        yield Fold(summary, (*_arithmetic(event, words), table))


def _arithmetic(paid: Paid, words: Words) -> Iterator[Paragraph]:
    values = {"count": paid.provinces, "each": paid.allowance, "due": paid.allowance * paid.provinces}
    yield Paragraph(words("The land pays {count} × {each:n} = {due:n}.", **values), "L4.1")
    if paid.fine:
        yield Paragraph(words("Less a fine of {fine:n}.", fine=paid.fine), "L2.5", "bad")
    if paid.fortune:
        yield Paragraph(words("Events change that by {money:n}.", money=paid.fortune), "L7.2")
    if paid.plague:
        yield Paragraph(words("After the plague all the money is spread anew."), "L2.7")
    else:
        yield Paragraph(words("Left after the battles: {left:n}.", left=paid.left), "L4.1")
    if paid.gained:
        text = N_("New provinces bring {money:n} to {capital:place}.")
        yield Paragraph(words(text, money=paid.gained, capital=paid.capital), "L4.1")
    yield from (Paragraph(sentence, "L4.2") for sentence in _spreading(paid, words))


def _spreading(paid: Paid, words: Words) -> Iterator[str]:
    if difference := paid.share * paid.sharers + paid.rest:
        yield words("The difference is {money:n}.", money=difference)
    if paid.share:
        yield words("Spread evenly: {count} × {share:n}.", count=paid.sharers, share=paid.share)
    if paid.rest:
        yield words(
            "The remainder, {money:n}, falls to {capital:place}.", money=paid.rest, capital=paid.capital
        )
    if paid.shortfall:
        text = N_("Provinces could not give {money:n} of it, so the capital and then the largest armies did.")
        yield words(text, money=paid.shortfall)


def _money(id_: str, balance: Mapping[str, int], words: Words) -> Table:
    rows = tuple((words.mention_place(place), balance[place]) for place in land.in_order(balance))
    return Table(id_, (words("Place"), words("Money")), rows)


def _sheets(events: Sequence[Event], world: Position, words: Words) -> Iterator[Block]:
    closed = {event.faction: event for event in of_kind(SheetClosed, events)}
    verdicts = sorted(of_kind(Verdict, events), key=lambda verdict: verdict.line)
    factions = sorted({*closed, *(verdict.faction for verdict in verdicts)}, key=words.faction)
    contested = {event.battle.id for event in of_kind(BattleAhead, events)}
    if factions:
        yield Heading(words("Orders"))
    for faction in factions:
        lines = tuple(_verdict(v, contested, world, words) for v in verdicts if v.faction == faction)
        closing = _closing(closed[faction], words) if faction in closed else ()
        yield Fold(words.faction(faction), (*([Bullets(lines)] if lines else []), *closing))


def _verdict(verdict: Verdict, contested: Container[str], world: Position, words: Words) -> Paragraph:
    order = verdict.order
    text = write(order, words) if order else verdict.text.strip()
    why = words.explain(verdict.cause) if verdict.cause else ""
    if verdict.fate is not Fate.DONE:
        why = f"{words(_MISHAPS[verdict.fate])} {why}"
    elif isinstance(order, Allow | Forbid):
        why = f"{permission(verdict.faction, order, words)}."
    elif isinstance(order, Protest) and order.place not in contested:
        # L3.1: a guest who protests takes an empty province.
        why = why if land.is_guest(world, verdict.faction, order.place) else words("No battle comes of it.")
    return Paragraph(f"{text} – {why}", verdict.clause, _TONES[verdict.fate])


def _closing(sheet: SheetClosed, words: Words) -> Iterator[Block]:
    if not sheet.sent:
        yield Paragraph(words("No sheet came, so the armies stayed."), "L2.6", "muted")
    if sheet.misstated:
        yield Paragraph(words("Wrong figures in the sheet: {count}.", count=sheet.misstated), "L2.5")
    if sheet.fined:
        yield Paragraph(words("The GM fined them a part of the next turn's money."), "L2.5", "bad")
    yield _money(f"closing-{sheet.faction}", sheet.closing, words)
