"""What is shown, from one viewer's part of the position and of the events."""

from collections.abc import Sequence

from rules.hills.model import Taken, View

from rules.core.document import Article, Document, Figures, Paragraph
from rules.core.events import Event, of_kind
from rules.core.scene import Scene, Standing
from rules.core.words import Words


def scene(view: View, words: Words) -> Scene:
    return Scene({id_: province.owner for id_, province in view.provinces.items()})


def overview(view: View, faction: str, words: Words) -> Document:
    return (Figures(((words("Reserve"), view.reserves.get(faction, "?")),)),)


def report(events: Sequence[Event], view: View, words: Words) -> Article:
    news = [
        Paragraph(words("{who:faction} takes {hill:place}", who=event.faction, hill=event.hill), event.clause)
        for event in of_kind(Taken, events)
    ]
    return Article(news[0].text if news else words("All quiet"), tuple(news))


def standings(view: View) -> tuple[Standing, ...]:
    owners = [province.owner for province in view.provinces.values()]
    ranked = sorted(view.factions, key=owners.count, reverse=True)
    return tuple(Standing(id_, owners.count(id_), owners.count(id_), 0, 0) for id_ in ranked)
