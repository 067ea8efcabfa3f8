"""Users' text that a spreadsheet or an XML file would take for something else."""

import re

from rules.core.records import Number

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def looks_like_formula(value: str | Number) -> bool:
    return isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
