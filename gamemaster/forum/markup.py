"""Users' Markdown and BBCode as safe HTML. Nothing in a post makes a reader's browser fetch anything."""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from html import escape, unescape
from typing import Any
from urllib.parse import unquote

import bbcode
import nh3
from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from gamemaster.forum import steps
from gamemaster.recent import Recent

MOST_CELLS, MOST_TAGS = 5000, 4000
rendered = Recent(most_bytes=8_000_000)  # in the default cache, texts would push out the rate limits
_CLEANER = nh3.Cleaner(
    tags={
        *("p", "br", "hr", "strong", "em", "u", "s", "strike", "sub", "sup", "a", "code", "pre"),
        *("blockquote", "cite", "ul", "ol", "li", "details", "summary"),
        *("table", "thead", "tbody", "tr", "th", "td"),
    },
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    link_rel="nofollow ugc noopener noreferrer",
)
# An address in running text; or, to be passed over, a link, code or a tag.
_ADDRESS = re.compile(r'<(a|code|pre)\b.*?</\1>|<[^>]*>|(https?://(?:[^\s<>&"]|&amp;)*[\w/=])', re.DOTALL)
_LINK = re.compile(r'<a [^>]*?href="([^"]+)"[^>]*>(.*?)</a>', re.DOTALL)
_GAPS = {  # what stands for these tags in plain text
    "/td|/th": " ",
    "br|/cite|/summary|/li|/tr": "\n",
    "/p|/pre|/blockquote|/details|/table|/ul|/ol|hr": "\n\n",
}


def render(text: str, markup: str = "markdown") -> SafeString:
    """For an element of the class `prose`. It is kept by its text, so an edit needs nothing cleared."""
    if not text:
        return SafeString("")
    language = get_language() if markup == "bbcode" else ""  # for the word on a spoiler
    key = markup, language, sha256(text.encode(errors="replace")).digest()
    if (html := rendered.get(key)) is None:
        rendered.add(key, html := _render(text, markup).encode())
    return SafeString(html.decode())


def _html(text: str, markup: str) -> str:
    """A text that would take too long is shown as it was typed."""
    if markup == "bbcode":
        if text.count("[") <= MOST_TAGS:
            return str(_BBCODE.format(text))
    else:
        with suppress(steps.TooIntricate):
            return str(_markdown_for(text).render(text))
    return f"<p>{'<br>'.join(escape(text).splitlines())}</p>"


def _render(text: str, markup: str) -> str:
    html = _html(text, markup)
    linked = _ADDRESS.sub(
        lambda found: f'<a href="{found[2]}">{found[2]}</a>' if found[2] else found[0], html
    )
    return _CLEANER.clean(linked)


def plain(text: str, markup: str) -> str:
    """The words, and the addresses of links."""
    return as_text(render(text, markup))


def as_text(html: str) -> str:
    """What `render` gave, with an empty line between paragraphs."""
    html = _LINK.sub(_spelt_link, html)
    for ends, gap in _GAPS.items():
        html = re.sub(rf"(?:\n?<(?:{ends})>\n?)+", gap, html)
    return re.sub(r"\n{3,}", "\n\n", unescape(nh3.clean(html, tags=set()))).strip()


def _spelt_link(link: re.Match[str]) -> str:
    address, label = link.groups()
    if unquote(address).removeprefix("mailto:") == unquote(label):
        return label
    if address.startswith("/") and not address.startswith("//"):
        address = settings.SITE_URL + address
    return f"{label} ({address})"


def quote(text: str, author: str, markup: str) -> str:
    """The opening of a reply."""
    if markup == "bbcode":
        return f'[quote="{author}"]{text}[/quote]\n'
    name = author.replace("_", r"\_")
    return "".join(f"> {line}\n" for line in [f"**{name}:**", "", *text.splitlines()]) + "\n"


def _image_as_link(_renderer: Any, tokens: Any, at: int, *_rest: Any) -> str:
    address = tokens[at].attrs["src"]
    return f'<a href="{escape(address)}">{escape(tokens[at].content or address)}</a>'


def _markdown_for(text: str) -> MarkdownIt:
    """Short rows are padded to the header's width, so a small text can ask for a vast table."""
    lines = text.splitlines()
    cells = len(lines) * max((line.count("|") for line in lines), default=0)
    return _MARKDOWN if cells <= MOST_CELLS else _WITHOUT_TABLES


def _markdown() -> MarkdownIt:
    parser = steps.capped({"html": False, "breaks": True}).enable("strikethrough")
    parser.disable("reference")  # one long address could be repeated thousands of times
    parser.add_render_rule("image", _image_as_link)
    # A post's headings stay out of the page's outline.
    parser.add_render_rule("heading_open", lambda *_: "<p><strong>")
    parser.add_render_rule("heading_close", lambda *_: "</strong></p>")
    return parser


def _quotation(name: str, inner: str, options: Mapping[str, str], *_rest: Any) -> str:
    cite = f"<cite>{escape(options[name])}</cite>" if name in options else ""
    return f"<blockquote>{cite}{inner}</blockquote>"


def _spoiler(name: str, inner: str, options: Mapping[str, str], *_rest: Any) -> str:
    title = options.get(name) or _("Spoiler")
    return f"<details><summary>{escape(title)}</summary>{inner}</details>"


def _bbcode() -> bbcode.Parser:
    # Its own pattern for bare addresses can backtrack for minutes.
    parser = bbcode.Parser(replace_cosmetic=False, replace_links=False, max_tag_depth=20)
    block = {"strip": True, "swallow_trailing_newline": True}
    parser.add_formatter("quote", _quotation, **block)
    parser.add_formatter("spoiler", _spoiler, **block)
    parser.add_simple_formatter("code", "<pre>%(value)s</pre>", render_embedded=False, **block)
    parser.add_simple_formatter("img", '<a href="%(value)s">%(value)s</a>', render_embedded=False)
    parser.add_simple_formatter("size", "%(value)s")
    for tag in ("table", "tr"):
        parser.add_simple_formatter(tag, f"<{tag}>%(value)s</{tag}>", transform_newlines=False, **block)
    for tag in ("th", "td"):
        parser.add_simple_formatter(tag, f"<{tag}>%(value)s</{tag}>", **block)
    return parser


_MARKDOWN, _WITHOUT_TABLES, _BBCODE = _markdown().enable("table"), _markdown(), _bbcode()
