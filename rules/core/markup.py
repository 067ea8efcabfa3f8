"""What a forum, a chat or a list puts around an order."""

import re

from rules.core.names import tidy

# A struck-out order is not markup to pass over, so [s] and ~~ are missing here.
_MARKUP = re.compile(
    r"(?=[\[<`*_])(?:"  # spares other characters the trial of every branch
    r"\[/?(?:b|i|u|\*|li|ul|ol|list|code|quote|color|size|font|center|left|spoiler)(?:=[^\]\[]*)?\]"
    r"|</?(?:b|i|u|em|strong|p|li|br) ?/?>|```|(?<!\d)[*_]|[*_](?![*_]?\d))",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"^(?:[-+>•·▪◦●○■►→] ?|\(?\d{1,3}[.)](?!\d) ?|#\d{1,3}[.)] |[^\W\d_]\) )+")
_RULER = re.compile(r"[-=~ ]*")


def unmarked(line: str) -> str:
    """A tidy line without BBCode, Markdown and list marks. Nothing is left of a ruler."""
    text = tidy(_MARKUP.sub(" ", line))
    return "" if _RULER.fullmatch(text) else _LIST_MARK.sub("", text)
