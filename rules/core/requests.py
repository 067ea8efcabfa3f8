"""Requests to the GM: the free words of a sheet after "GM:". They order nothing until the GM answers."""

import re
from typing import Any

from rules.core.markup import unmarked
from rules.core.orders import AsideKind, Reading

_TO_THE_GM = r"g\.? ?m\.?|game ?master|гм[уа]?|водещ(?:ия|ият)?|ведущ(?:ий|ему)|мастеру"
_REQUEST = re.compile(
    rf"(?:^|(?<=[.;!]) )(?:@ ?|(?:to|for) (?:the )?|(?:до|за|към|для) )?(?:{_TO_THE_GM}) ?: ?(?=.*\w)",
    re.IGNORECASE,
)


def split_request(typed: str) -> tuple[str, str]:
    """What stands before a request, and the request. A line that has none is left as it is."""
    if ":" in typed and (found := _REQUEST.search(text := unmarked(typed))):
        return text[: found.start()], text[found.end() :].strip()
    return typed, ""


def requests_in(reading: Reading[Any]) -> list[str]:
    asides = (aside for line in reading.lines for aside in line.asides)
    return list(dict.fromkeys(aside.text for aside in asides if aside.kind is AsideKind.REQUEST))
