"""What a turn means for the race to win."""

from collections.abc import Iterable

from rules.core.records import Number
from rules.core.scene import Standing
from rules.core.story.deeds import Item
from rules.core.story.teller import Teller
from rules.core.words import N_

_OVERTAKES = (
    N_("{who:nom} now {who:leads|lead} the race, with {ours:n} to the {theirs:n} of {whom:gen}."),
    N_("First place passes to {who:dat}, {gap:n} ahead of {whom:gen}."),
    N_("The race has a new leader: {who:nom}, with {ours:n}."),
)
_PULLS_AWAY = (
    N_("{who:nom} {who:pulls|pull} further ahead of {whom:gen}, {ours:n} to {theirs:n}."),
    N_("The lead of {who:gen} over {whom:ins} grows to {gap:n}."),
)
_CLOSES_IN = (
    N_("{who:nom} still {who:leads|lead}, but {whom:nom} {whom:is|are} closing in: {ours:n} to {theirs:n}."),
    N_("The lead of {who:gen} over {whom:ins} shrinks to {gap:n}."),
)


def _best(points: dict[str, Number], without: Iterable[str] = ()) -> tuple[list[str], Number]:
    rest = {faction: score for faction, score in points.items() if faction not in without}
    best = max(rest.values(), default=0)
    return [faction for faction, score in rest.items() if score == best], best


def race(standings: Iterable[Standing], goal: int, teller: Teller) -> Item | None:
    """Nothing, if nothing changed at the top. `goal` is the points that win."""
    words = teller.words
    now, before = (
        {row.faction: row.points for row in rows if row.faction in teller.played}
        for rows in (standings, teller.past.standings)
    )
    (leaders, ours), (old_leaders, old_best) = _best(now), _best(before)
    seconds, theirs = _best(now, leaders)
    if not before or len(now) < 2 or ours >= goal:
        return None
    values = {"who": leaders, "whom": seconds[:2], "ours": ours, "theirs": theirs, "gap": ours - theirs}
    if len(leaders) > 1:
        changed = set(leaders) != set(old_leaders) and len(leaders) <= 3
        return Item(0, "", words("{who:nom} now share the lead, on {ours:n}.", **values)) if changed else None
    if leaders != old_leaders:
        told = teller.vary(_OVERTAKES, **values)
        return Item(
            58 if len(old_leaders) == 1 else 40, words("{who:nom} {who:takes|take} the lead", **values), told
        )
    if ours > old_best and 5 * ours >= 4 * goal:
        told = words("{who:nom} {who:needs|need} only {left:n} more to win.", who=leaders, left=goal - ours)
        return Item(70, words("{who:nom} {who:nears|near} victory", **values), told)
    old_gap = old_best - _best(before, leaders)[1]
    if ours - theirs == old_gap:
        return None
    return Item(0, "", teller.vary(_PULLS_AWAY if ours - theirs > old_gap else _CLOSES_IN, **values))
