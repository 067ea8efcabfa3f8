"""An article as the text of private messages."""

from dataclasses import replace

from gamemaster.reports.markups import MARKUPS
from gamemaster.reports.splitting import Writer, split
from rules.core.document import Article

WHOLE = 10**7  # a limit that no article reaches
PLAIN = replace(
    MARKUPS["markdown"],
    escape=str,
    escape_code=str,
    title="{}",
    heading="== {} ==",
    bold="{}",
    code=("", ""),
)


def parts(article: Article, markup: str, limit: int, extras: bool = False) -> list[str]:
    """`markup` is "plain", "bbcode", "markdown" or "discord". `limit` is at least 500."""
    tags = PLAIN if markup == "plain" else MARKUPS[markup]
    writer = Writer(tags, limit, extras and markup != "plain")
    return split([*writer.text(article.title, tags.bold), *writer.blocks(article.blocks)], limit)


def text(article: Article, markup: str = "plain") -> str:
    """In one piece."""
    return parts(article, markup, WHOLE)[0]
