"""Names and tags for factions that have only a colour."""

import math
from collections.abc import Container
from itertools import count

from django.utils import translation
from django.utils.translation import pgettext_lazy

from rules.core.board import MapFile

COLOURS = (
    (pgettext_lazy("faction", "Red"), "#d83030 #e07878 #901818"),
    (pgettext_lazy("faction", "Pink"), "#e8a0b0 #ff80c0"),
    (pgettext_lazy("faction", "Orange"), "#f08020 #e8a070"),
    (pgettext_lazy("faction", "Yellow"), "#f0e030 #f0d070 #f8f0a0"),
    (pgettext_lazy("faction", "Green"), "#30a030 #98c888 #206020 #c0d078"),
    (pgettext_lazy("faction", "Teal"), "#208888 #78c8c0"),
    (pgettext_lazy("faction", "Blue"), "#3050d0 #88a8d8 #182870"),
    (pgettext_lazy("faction", "Purple"), "#8030b0 #c0a0d8"),
    (pgettext_lazy("faction", "Brown"), "#885828 #c0a070"),
    (pgettext_lazy("faction", "Grey"), "#505050 #989898"),
    (pgettext_lazy("faction", "White"), "#f0f0f0"),
)


def with_named_factions(file: MapFile, language: str) -> MapFile:
    """Every faction has a name and a tag, which the GM may change."""
    factions = dict(file.factions)
    for id_, banner in file.factions.items():
        names = banner.names
        if not names:
            taken = {name for each in factions.values() for name in each.names.values()}
            names = {language: _unlike(_colour_name(banner.colour, language), taken)}
        letters = "".join(filter(str.isalnum, next(iter(names.values())))).upper()
        tag = banner.tag or _tag(letters, {each.tag for each in factions.values()})
        factions[id_] = banner.but(names=names, tag=tag)
    return file.but(factions=factions)


def _colour_name(colour: str, language: str) -> str:
    def distance(shades: str) -> float:
        return min(math.dist(bytes.fromhex(colour[1:]), bytes.fromhex(s[1:])) for s in shades.split())

    with translation.override(language):
        return str(min(COLOURS, key=lambda each: distance(each[1]))[0])


def _unlike(name: str, taken: Container[str]) -> str:
    return name if name not in taken else next(new for n in count(2) if (new := f"{name} {n}") not in taken)


def _tag(letters: str, taken: Container[str]) -> str:
    tags = (letters[:3] if n == 1 else f"{letters[: 3 - len(str(n))]}{n}" for n in count(1))
    return next(tag for tag in tags if tag not in taken)
