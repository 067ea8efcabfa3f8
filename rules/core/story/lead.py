"""A turn's headline and lead: its few heaviest pieces of news, and then the state of the race."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core import incident_words
from rules.core.events import Event, of_kind
from rules.core.incidents import Befell
from rules.core.scene import Standing
from rules.core.story import battles, conquests
from rules.core.story.deeds import Item, Telling
from rules.core.story.race import race
from rules.core.story.teller import Teller
from rules.core.words import Words

MOST_ITEMS = 4
HEADLINE_LENGTH = 80


def tell(teller: Teller, own: Iterable[Item], standings: Iterable[Standing], goal: int) -> Telling:
    """`own` is the news that only this game has. It includes a headline for a turn with no other."""
    items = [
        *conquests.betrayals(teller),
        *conquests.conquests(teller),
        *battles.battles(teller),
        *battles.losing_streak(teller),
        *own,
    ]
    items.sort(key=lambda item: -item.weight)
    told = [item for item in items if item.sentence][:MOST_ITEMS]
    lead = [item.sentence for item in told]
    if detailed := next((item for item in told[:2] if item.detail), None):
        lead.insert(told.index(detailed) + 1, detailed.detail)
    top = items[0]
    if standing := race(standings, goal, teller):
        lead.append(standing.sentence)
        top = max(top, standing, key=lambda item: item.weight)
    lines = (
        f"{battles.line(clash, teller)} {clash.note}".strip() for clash in battles.weightiest_first(teller)
    )
    return Telling(top.headline, tuple(lead), tuple(lines))


def incidents(events: Sequence[Event], turn: int, words: Words) -> Iterator[Item]:
    """The GM's news can be the headline of the turn in which it begins. Its own section tells the rest."""
    for event in of_kind(Befell, events):
        news = incident_words.news(event.incident, words).removesuffix(".")
        if 0 < len(news) <= HEADLINE_LENGTH and event.incident.start >= turn and not event.incident.request:
            yield Item(40, news)
