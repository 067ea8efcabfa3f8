"""How BBCode and Markdown spell the few things that a post needs, and how each keeps text as text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
class Frame:
    """Markup around some lines. If a post ends inside it, it is closed there and opened again in the next."""

    opening: str
    closing: str


@dataclass(frozen=True, kw_only=True)
class Markup:
    escape: Callable[[str], str]  # at most doubles the length
    escape_code: Callable[[str], str]
    title: str
    heading: str
    bold: str
    item: str
    link: str
    picture: str
    code: tuple[str, str]
    bullets: tuple[str, str]
    quote: tuple[str, str]
    spoiler: tuple[str, str]
    table_head: Callable[[list[str], set[int]], tuple[str, str]]  # also given the columns that hold numbers
    table_row: Callable[[list[str]], str]


# BBCode has no escapes, and some forums strip zero-width spaces, so look-alikes stand in.
_INERT_BBCODE = str.maketrans("[]<>@", "［］‹›＠")
_INERT_CODE = str.maketrans("`@", "ˋ＠")
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=\d)[.)](?=\s|$)")
# It holds nothing that can open a tag, a link, code or a table's cell.
_ADDRESS = re.compile(r"""(https?://(?:/@|[^\s<>\[\]\\`*|@"])+)""")


def _sparing_addresses(escape: Callable[[str], str]) -> Callable[[str], str]:
    """An escape inside a bare address stays in the link that a forum makes of it."""

    def escaped(text: str) -> str:
        pieces = enumerate(_ADDRESS.split(text))
        return "".join(piece.replace("@", "%40") if i % 2 else escape(piece) for i, piece in pieces)

    return escaped


def _bbcode_text(text: str) -> str:
    return text.translate(_INERT_BBCODE)


def _bbcode_row(cells: list[str]) -> str:
    return f"[tr]{''.join(f'[td]{cell}[/td]' for cell in cells)}[/tr]"


def _bbcode_head(names: list[str], _numeric: set[int]) -> tuple[str, str]:
    return f"[table]{_bbcode_row([f'[b]{name}[/b]' for name in names])}", "[/table]"


def _markdown_text(text: str) -> str:
    def escaped(mark: re.Match[str]) -> str:
        harmless = mark[0] in ".)" and not text[: mark.start()].isdigit()  # only "1." starts a list
        return mark[0] if harmless else f"\\{mark[0]}"

    return _MARKDOWN_MARKS.sub(escaped, text).replace("@", "＠")


def _markdown_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _markdown_head(names: list[str], numeric: set[int]) -> tuple[str, str]:
    rule = ["--:" if i in numeric else "---" for i in range(len(names))]
    return f"{_markdown_row(names)}\n{_markdown_row(rule)}", ""


MARKUPS = {
    "bbcode": Markup(
        escape=_sparing_addresses(_bbcode_text),
        escape_code=_bbcode_text,
        title="[b]{}[/b]",
        heading="[b][u]{}[/u][/b]",
        bold="[b]{}[/b]",
        item="[*]{}",
        link="[url={url}]{text}[/url]",
        picture="[url={url}][img]{url}[/img][/url]",
        code=("[code]", "[/code]"),
        bullets=("[list]", "[/list]"),
        quote=("[quote]", "[/quote]"),
        spoiler=("[spoiler]", "[/spoiler]"),
        table_head=_bbcode_head,
        table_row=_bbcode_row,
    ),
    "markdown": Markup(
        escape=_sparing_addresses(_markdown_text),
        escape_code=lambda text: text.translate(_INERT_CODE),
        title="# {}",
        heading="## {}",
        bold="**{}**",
        item="- {}",
        link="[{text}]({url})",
        picture="![{text}]({url})",
        code=("```", "```"),
        bullets=("", ""),
        quote=("", ""),
        spoiler=("<details>\n", "\n</details>"),
        table_head=_markdown_head,
        table_row=_markdown_row,
    ),
}
MARKUPS["discord"] = replace(MARKUPS["markdown"], picture="{url}")  # it has no `![]()`
