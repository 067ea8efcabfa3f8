"""Players' shorthand, rewritten as the forms that `grammar.lark` knows.

There are three passes, and each counts on those before it. The patterns of the last pass look at how a line
begins and where its numbers stand, so remarks and punctuation must be gone, and amounts written in full.
"""

import re
from collections.abc import Callable

Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]  # a pattern, and what takes its place

_DROP_REMARKS: list[Rewrite] = [
    # A remark that changes nothing: "from 8 to 7 500 (defence)". It is known by its brackets.
    (r"\((?:столица|перевод|защита|оборона|подкрепление|в гости|capital|defen[cs]e|visit)\)", ""),
    # The place already says who is attacked: "(attack on Gaul)" is "(attack)".
    (r"\((атака|attack) (?:на|on) [^\W\d]+!*\)", r"(\1)"),
    # Then the brackets go, with a colon before a word, a comma outside a number, and the word "province".
    (r"\.?[()]|:(?= ?[^\W\d])|,(?![0-9])|\b(?:province|провинци[яиюей]|prov|пров[аыуе]?)\b\.?", " "),
]

_SPELL_NUMBERS: list[Rewrite] = [
    # A missing space: "from8" is "from 8".
    (r"\b(из|в|от|from|to)(?=[0-9])", r"\1 "),
    # A Russian ordinal: «из 8-й в 7-ю» is «из 8 в 7».
    (r"(?<=[0-9])-(?:й|ю|я|ой|ую)\b", ""),
    # Thousands: "4.5k" is "4500". Before another number «к» is the preposition, and stays.
    (
        r"(?<![0-9.,])([0-9]+)(?:[.,]([0-9]{1,3}))? ?(?:[kк]|тыс(?:яч[аи]?)?)\b\.?(?! ?#?[0-9])",
        lambda found: found[1] + f"{found[2] or '':0<3}",
    ),
]

_COMPLETE_THE_FORM: list[Rewrite] = [
    # Another Russian "from": «с 8 в 7» is «из 8 в 7». It comes first, as the arrow's pattern knows only «из».
    (r"^с (?=#?[0-9])", "из "),
    # An arrow: "8 -> 7 500" is "from 8 to 7 500".
    (r"^(?:from |из |от )?([^>→]{1,40}?) ?(?:-{0,3}>|=>|→)", r"from \1 to "),
    # No "from": "8 to 7 500" is "from 8 to 7 500".
    (r"^(?=#?[0-9]{1,3} (?:to|в|до) #?[0-9]+ )", "from "),
    # Two cells of a spreadsheet: "8 5000" is the balance "8 - 5000".
    (r"^(#?[0-9]{1,3}) (?=(?:[0-9]+00|0)$)", r"\1 - "),
    # A permission's last words: "allow Gaul to enter" is "allow Gaul".
    (r"(?<=[^\W\d]) (?:to enter|passage|проход)$", ""),
    # An attack with no preposition: "attack 4 from 5 3000" is "attack to 4 from 5 3000".
    (r"^((?:i )?attack|атакую|атакувам) (?!(?:.* )?(?:to|into|in|в|во|във|на|до|към) )", r"\1 to "),
    # The amount first: "500 from 8 to 7" is "move 500 from 8 to 7".
    (r"^(?=[0-9][0-9 .,']* (?:from|из|от) )", "move "),
]

_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (*_DROP_REMARKS, *_SPELL_NUMBERS, *_COMPLETE_THE_FORM)
]


def spelt_out(line: str) -> str:
    for pattern, replacement in _REWRITES:
        line = pattern.sub(replacement, line)
    return line
