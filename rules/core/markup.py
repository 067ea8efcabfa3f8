"""What a forum, a chat or a list puts around an order."""

import re

from rules.core.names import tidy

# Quotations and strikes are not markup to pass over: see `quotations.py`.
_MARKUP = re.compile(
    r"(?=[\[<`*_|&])(?:"  # spares other characters the trial of every branch
    r"\[(img|youtube|video|attachment)[^\]\[]*\][^\[]*\[/\1\]"
    r"|\[/?(?:b|i|u|\*|li|ul|ol|list|code|pre|tt|colou?r|size|font|center|left|right|justify|align|indent|spoiler"
    r"|hide|hr|br|h[1-6]|p|url|sub|sup|highlight|glow|shadow|table|tr|td|спойлер)(?:[= ][^\]\[]*)?\]"
    r"|</?(?:b|i|u|em|strong|p|li|ul|ol|br|hr|div|span|code|pre|h[1-6])(?: [^<>]*)?/?>|&nbsp;"
    r"|`+|\|\||(?<!\d)[*_]|[*_](?![*_]?\d))",
    re.IGNORECASE,
)
_SPOILER_TITLE = re.compile(r'\[(?:spoiler|спойлер|hide)="?([^\]\["]*[^\W\d][^\]\["]*)"?\]', re.IGNORECASE)
_LIST_MARK = re.compile(r"^(?:(?:->|=>|[-+>•·▪◦●○■►→]) ?|\(?\d{1,3}[.)](?!\d) ?|#\d{1,3}[.)] |[^\W\d_]\) )+")
_RULER = re.compile(r"[-=~ ]*")


def unformatted(line: str) -> str:
    """A tidy line without BBCode, HTML and Markdown. A spoiler's title is kept as a heading."""
    if "=" in line:
        line = _SPOILER_TITLE.sub(r" \1: ", line)
    return tidy(_MARKUP.sub(" ", line))


def unmarked(line: str) -> str:
    """Without list marks too. Nothing is left of a ruler."""
    text = unformatted(line)
    return "" if _RULER.fullmatch(text) else _LIST_MARK.sub("", text)
