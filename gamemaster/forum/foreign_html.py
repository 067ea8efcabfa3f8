"""What the writer of a post on another site wrote themselves, from that post's HTML."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag


NOT_THEIR_WORDS = (
    "blockquote, aside.quote, .bbcode_quote, .bbcode_container, .quoteheader, .quotetitle, .quotecontent, "
    ".signature, .message-signature, .signaturecontainer, script, style, head, button, time, "
    "aside.onebox, .codebox > p"
)
_STRUCK = "s, strike, del, .bbc_strike, .bbcode-s, [style*=line-through]"
_LINES = ("p", "div", "li", "tr", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "pre", "summary")
_BREAK, _EDGE = "\0", "\1"  # a <br>, and the edge of a block; neither can come from a page


def parse(html: str) -> BeautifulSoup:
    from bs4 import BeautifulSoup  # large, and seldom needed

    return BeautifulSoup(html.replace(_BREAK, "").replace(_EDGE, ""), "html.parser")


def own_words(post: Tag) -> str:
    """Plain lines, without quotations or a signature. Struck text stays, between `[s]` and `[/s]`."""
    from bs4.element import NavigableString, Tag

    left_out, struck = ({id(tag) for tag in post.select(kind)} for kind in (NOT_THEIR_WORDS, _STRUCK))
    pieces: list[str] = []
    waiting: list[tuple[object, bool]] = [
        (post, _keeps_lines(post))
    ]  # a list, since pages nest without limit
    while waiting:
        node, keeps_lines = waiting.pop()
        if type(node) in (str, NavigableString):
            pieces.append(str(node).replace("\n", _BREAK if keeps_lines else " "))
        elif id(node) in left_out:
            pieces.append(_EDGE)
        elif isinstance(node, Tag):
            before, after = ("[s]", "[/s]") if id(node) in struck else _edges(node)
            inside = keeps_lines or _keeps_lines(node)
            waiting += [(part, inside) for part in reversed([before, *node.contents, after])]
    text = re.sub(f" ?{_EDGE}[ {_EDGE}]*", _BREAK, " ".join("".join(pieces).split()))
    return "\n".join(line.strip() for line in text.split(_BREAK)).strip()


def _keeps_lines(tag: Tag) -> bool:
    """Discord's messages break their lines by a style sheet."""
    return tag.name == "pre" or str(tag.get("id")).startswith("message-content")


def _edges(tag: Tag) -> tuple[str, str]:
    if tag.name == "br":
        return _BREAK, ""
    if tag.name == "img":  # forums draw the "8)" of "(move 8)" as a smiley, and keep the text here
        return str(tag.get("alt", "")) if "smil" in str(tag.get("class")) else "", ""
    return (_EDGE, _EDGE) if tag.name in _LINES else ("", " " if tag.name in ("td", "th") else "")
