"""A cap on the work of parsing one Markdown text, counted in steps and so the same on every machine."""

from typing import Any

from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

MOST_STEPS = 8000  # the longest post, with a link and some bold type on every line, takes about half


class TooIntricate(Exception):
    pass


def _step(state: StateBlock | StateInline, *_rest: Any) -> bool:
    """As a rule it comes first, and matches nothing."""
    state.env["steps"] = state.env.get("steps", 0) + 1
    if state.env["steps"] > MOST_STEPS:
        raise TooIntricate
    return False


class _Inline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        """The search for the end of a link's label, which can pass over text without trying any rule."""
        _step(state)
        super().skipToken(state)


def capped(options: dict[str, Any]) -> MarkdownIt:
    """A CommonMark parser whose `render` may raise `TooIntricate`."""
    parser = MarkdownIt()
    parser.inline = _Inline()
    parser.configure("commonmark", options)
    parser.inline.ruler.before("text", "step", _step)
    parser.block.ruler.before("table", "step", _step, {"alt": ["paragraph", "blockquote", "list"]})
    return parser
