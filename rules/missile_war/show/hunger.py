"""A turn's events as a reader who knows of hunger should be told them.

The events keep hunger secret (W5.1), so they tell a starved building as lost when fire reaches it, and a
starved capital as destroyed. A view that shows the whole country knows better.
"""

from collections.abc import Iterable

from rules.core.events import Event
from rules.core.records import Cause
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Burnt, Defeated, Hungry, Salvo
from rules.missile_war.model.grid import Cells
from rules.missile_war.model.view import View


def ruins(view: View) -> Cells:
    """What the viewer knows to have starved or been sabotaged."""
    return frozenset(cell for nation in view.nations.values() for cell in nation.damage.abandoned)


def lost_to_hunger(country: Country) -> Cells:
    """An air defence is abandoned only to sabotage (W4.5)."""
    return frozenset(country.damage.abandoned) - country.built(Kind.DEFENCE)


def in_hindsight(events: Iterable[Event], view: View) -> list[Event]:
    """Once the war is over, no next turn comes for the hungry."""
    return [_retold(event, view) for event in events if not (view.over and isinstance(event, Hungry))]


def _retold(event: Event, view: View) -> Event:
    gone = ruins(view)
    match event:
        case Burnt(losses=losses):
            return event.but(losses=tuple(loss for loss in losses if loss.cell not in gone))
        case Salvo(missiles=missiles):
            return event.but(missiles=tuple(m.but(struck=None) if m.target in gone else m for m in missiles))
        case Defeated(side=side, cause=Cause(code="capital_destroyed")):
            return event.but(cause=_end_of_the_capital(view.country(side)))
    return event


def _end_of_the_capital(country: Country) -> Cause:
    """A settlement starves whole (W3.1), so a capital with one starved cell was finished by hunger."""
    starved = [bool(capital.cells & lost_to_hunger(country)) for capital in country.capitals]
    if not any(starved):
        return Cause("capital_destroyed")
    return Cause("capital_starved" if all(starved) else "one_capital_starved")
