"""The rulebook's tables: the nations at the start (D1.2) and the units (D3.3)."""

from rules.core.words import N_
from rules.diplomacy3.model.figures import FIGURES, figures_of
from rules.diplomacy3.model.orders import OWN_KINDS, Kind

NATIONS = (
    (
        N_("Nations"),
        N_("Provinces"),
        N_("Infantry"),
        N_("Cavalry"),
        N_("HQs"),
        N_("Fleets"),
        N_("Naval commands"),
    ),
    (N_("Austria, France, Germany, Ottoman Empire, Russia"), "12", "10", "5", "1", "1", "1"),
    (N_("Italy, Spain, Sweden"), "12", "7", "3", "1", "2", "1"),
    (N_("Britain, Japan"), "12", "3", "2", "1", "3", "1"),
    (N_("India"), "19", "15", "7", "2", "1", "1"),
    (N_("China"), "29", "22", "12", "3", "1", "1"),
    (N_("Persia"), "15", "16", "8", "2", "0", "0"),
    (N_("A minor nation"), "2", "4", "2", "1", "0", "0"),
    (N_("A minor nation"), "3", "5", "2", "1", "0", "0"),
    (N_("A minor nation"), "4", "6", "3", "1", "0", "0"),
    (N_("A minor nation"), "5", "7", "4", "1", "0", "0"),
    (N_("A minor nation"), "6", "8", "4", "1", "0", "0"),
)


def _row(figure: str) -> tuple[str, ...]:
    """The Rules page fills each cell in from the game's house rules."""
    times = "×" if figure in ("attack", "defence", "landing") else ""
    kinds = (kind for kind in Kind if kind not in OWN_KINDS)
    cells = (f"{times}{{{kind}_{figure}}}" if figure in figures_of(kind) else "–" for kind in kinds)
    return FIGURES[figure].label, *cells


UNITS = (
    (N_("Unit"), N_("Infantry corps"), N_("Cavalry corps"), N_("Fleet"), N_("Army HQ"), N_("Naval command")),
    *map(_row, FIGURES),
)
