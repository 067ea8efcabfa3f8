"""News of land that was taken by force, and of treaties that were broken for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rules.core.story.deeds import Capture, Deeds, Item, rounded
from rules.core.story.teller import Teller
from rules.core.words import N_

MOST_NAMED = 3  # places in one sentence
REPEATED = 5  # what an item weighs less for each of its kind before it, so that a lead is mixed

_TAKES = (
    N_("{who:nom} {who:takes|take} {places:object}"),
    N_("{whom:nom} {whom:loses|lose} {places:object}"),
    N_("{who:nom} {who:strikes|strike} at {whom:acc}"),
)
_TAKES_TOLD = (
    N_("{who:nom} {who:attacks|attack} {whom:acc} and {who:takes|take} {places:object}."),
    N_("{who:nom} {who:wrests|wrest} {places:object} from {whom:gen}."),
    N_("{whom:nom} {whom:fails|fail} to hold {places:object} against {who:gen}."),
    N_("{who:nom} {who:pushes|push} into the land of {whom:gen} and {who:seizes|seize} {places:object}."),
)
_CAPITAL = (
    N_("{who:nom} {who:takes|take} {place:object}, the capital of {whom:gen}"),
    N_("{who:nom} {who:enters|enter} the capital of {whom:gen}"),
)
_CAPITAL_TOLD = (
    N_("{whom:nom} {whom:is|are} left without a capital as {who:nom} {who:seizes|seize} {places:object}."),
    N_("{who:nom} {who:strikes|strike} at the heart of {whom:gen}, taking {places:object}."),
    N_("{who:nom} {who:takes|take} {places:object}, and the capital of {whom:gen} is in enemy hands."),
)
_FREES_TOLD = (
    N_("{who:nom} {who:drives|drive} {whom:acc} from the capital and {who:frees|free} {places:object}."),
    N_("{who:nom} {who:regains|regain} the capital, wresting {places:object} from {whom:gen}."),
)
_RETAKES_TOLD = (
    N_("{who:nom} {who:wins|win} back {places:object} from {whom:gen}."),
    N_("{whom:nom} {whom:does|do} not keep {places:object} for long: {who:nom} {who:is|are} back."),
    N_("{who:nom} {who:strikes|strike} back at {whom:acc} and {who:recovers|recover} {places:object}."),
    N_("{whom:nom} must give up {places:object}, so lately taken from {who:gen}."),
)
_OVERRUNS = (
    N_("{who:nom} {who:overruns|overrun} {whom:acc}"),
    N_("{who:nom} {who:crushes|crush} {whom:acc}"),
)
_OVERRUNS_TOLD = (
    N_("{who:nom} {who:takes|take} the last land of {whom:gen}."),
    N_("{who:nom} {who:wipes|wipe} {whom:acc} off the map."),
    N_("{who:nom} {who:completes|complete} the conquest of {whom:gen}."),
)
_EXPANDS_TOLD = (
    N_("{who:nom} {who:grows|grow} at the expense of {whom:gen}, taking {places:object}."),
    N_("{who:nom} {who:advances|advance} against {whom:gen} and {who:occupies|occupy} {places:object}."),
)
_BETRAYS = (
    N_("{who:nom} {who:betrays|betray} {whom:acc}"),
    N_("{who:nom} {who:breaks|break} the treaty with {whom:ins}"),
)
_BETRAYS_TOLD = (
    N_("A treaty does not stop {who:acc} from attacking {whom:acc}."),
    N_("{who:nom} {who:turns|turn} on {whom:acc}, in spite of the treaty between them."),
)


def conquests(teller: Teller) -> Iterator[Item]:
    """An item for each war between players, and one for all that a player took from unplayed factions."""
    wars: dict[tuple[str, str], list[Capture]] = defaultdict(list)
    for capture in sorted(teller.deeds.captures, key=lambda each: (not each.home, not each.capital)):
        apart = capture.old in teller.played or capture.home
        wars[capture.new, capture.old if apart else ""].append(capture)
    alike: Counter[float] = Counter()
    for (_, old), captures in sorted(wars.items(), key=lambda war: -len(war[1])):
        item = _war(captures, teller) if old else _expansion(captures, teller)
        yield item.but(weight=item.weight + min(len(captures), 9) / 2 - REPEATED * alike[item.weight])
        alike[item.weight] += 1


def _named(captures: list[Capture]) -> list[str]:
    return [capture.place for capture in captures[:MOST_NAMED]]


def _war(captures: list[Capture], teller: Teller) -> Item:
    words, first = teller.words, captures[0]
    values = {"who": first.new, "whom": first.old, "places": _named(captures), "place": first.place}
    detail = _how(first, teller)
    last_blow = next(each for each in reversed(teller.deeds.captures) if each.old == first.old)
    if first.old in teller.deeds.fallen and first.old in teller.played and last_blow in captures:
        told = N_("{who:nom} {who:takes|take} {places:object}, and nothing is left of {whom:gen}.")
        return Item(90, words("The fall of {whom:gen}", **values), words(told, **values), detail)
    if first.home:
        headline = words("{who:nom} {who:retakes|retake} the capital", **values)
        return Item(85, headline, teller.vary(_FREES_TOLD, **values), detail)
    if first.capital:
        return Item(80, teller.vary(_CAPITAL, **values), teller.vary(_CAPITAL_TOLD, **values), detail)
    if all(_was_lost(capture, teller.earlier.values()) for capture in captures):
        headline = words("{who:nom} {who:retakes|retake} {places:object}", **values)
        return Item(62, headline, teller.vary(_RETAKES_TOLD, **values), detail)
    return Item(60, teller.vary(_TAKES, **values), teller.vary(_TAKES_TOLD, **values), detail)


def _was_lost(capture: Capture, earlier: Iterable[Deeds]) -> bool:
    undone = (capture.place, capture.new, capture.old)
    return any((each.place, each.old, each.new) == undone for deeds in earlier for each in deeds.captures)


def _expansion(captures: list[Capture], teller: Teller) -> Item:
    who = captures[0].new
    if ended := list(dict.fromkeys(each.old for each in captures if each.old in teller.deeds.fallen)):
        headline, told = (teller.vary(each, who=who, whom=ended) for each in (_OVERRUNS, _OVERRUNS_TOLD))
        return Item(45, headline, told)
    victims = list(dict.fromkeys(capture.old for capture in captures[:MOST_NAMED]))
    values = {"who": who, "whom": victims, "places": _named(captures)}
    return Item(30, teller.words(_TAKES[0], **values), teller.vary(_EXPANDS_TOLD, **values))


def _how(capture: Capture, teller: Teller) -> str:
    """What the attack broke."""
    words, place = teller.words, capture.place
    battles = (each for each in teller.deeds.clashes if each.kind == "province" and place in each.places)
    clash = next((each for each in battles if capture.old in each.losers), None)
    if clash is None:
        return ""
    if clash.unprepared:
        return words("The troops that were to hold {place:object} are caught unprepared.", place=place)
    if clash.upset:
        return words("The battle for {place:object} is won against the odds.", place=place)
    had, lost = (rounded(clash.total(figures, (capture.old,))) for figures in (clash.forces, clash.losses))
    if lost < had:
        told = N_("The battle for {place:object} costs the defenders {lost:n} of their {had:n}.")
        return words(told, place=place, lost=lost, had=had)
    sent, cost = (rounded(clash.total(figures, clash.winners)) for figures in (clash.forces, clash.losses))
    if sent >= 3 * had:
        told = N_("The battle for {place:object} is a rout: {sent:n} against {had:n}.")
        return words(told, place=place, sent=sent, had=had)
    if 3 * cost >= sent:
        told = N_("The battle for {place:object} is dearly won, with {cost:n} lost of {sent:n}.")
        return words(told, place=place, cost=cost, sent=sent)
    return words("In the battle for {place:object} the defenders are wiped out.", place=place)


def _attacks(deeds: Deeds) -> Iterator[tuple[str, str]]:
    yield from ((capture.new, capture.old) for capture in deeds.captures)
    for clash in deeds.clashes:
        if clash.kind == "province" and clash.holder in clash.factions:
            yield from ((attacker, clash.holder or "") for attacker in clash.attackers)


def betrayals(teller: Teller) -> Iterator[Item]:
    """Only the first blow, and only if one side struck it."""
    attacks = dict.fromkeys(_attacks(teller.deeds))
    at_war = {frozenset(pair) for deeds in teller.earlier.values() for pair in _attacks(deeds)}
    met = [clash for deeds in teller.earlier.values() for clash in deeds.clashes]
    for who, whom in attacks:
        bound = any(who in parties and whom in parties for parties in teller.past.treaties)
        old_news = frozenset((who, whom)) in at_war or any(clash.opposes(who, whom) for clash in met)
        if bound and not old_news and (whom, who) not in attacks:
            headline, told = (teller.vary(each, who=who, whom=whom) for each in (_BETRAYS, _BETRAYS_TOLD))
            yield Item(88 if whom in teller.played else 50, headline, told)
