"""A draft's ids never change, so that a position survives a renaming. A game gets ids made of the names."""

import re
from collections.abc import Mapping
from typing import TypeVar

from gamemaster.mapmaking.drafts import with_ids_from_names
from rules.core.board import Banner, MapFile, Place

_DRAFT_ID = re.compile(r"[afp][0-9]+")
Named = TypeVar("Named", Place, Banner)


def readable(file: MapFile) -> MapFile:
    """Places and factions keep their order. A bundled map keeps its ids, which its rules may use."""
    made = with_ids_from_names(file.but(places=_by_id(file.places), factions=_by_id(file.factions)))
    return made.but(places=_named(made.places, file.places), factions=_named(made.factions, file.factions))


def _by_id(named: Mapping[str, Named]) -> dict[str, Named]:
    return {
        id_: each if _DRAFT_ID.fullmatch(id_) else each.but(names={"en": id_}) for id_, each in named.items()
    }


def _named(made: Mapping[str, Named], draft: Mapping[str, Named]) -> dict[str, Named]:
    """A language without a name falls back on English, so there is always an English one."""
    return {
        id_: each.but(names={"en": next(iter(was.names.values())), **was.names} if was.names else {})
        for (id_, each), was in zip(made.items(), draft.values(), strict=True)
    }
