"""A report as forum posts."""

import re
from collections import Counter

import pytest
from django.conf import settings
from django.utils import translation
from hypothesis import given
from hypothesis import settings as budget
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gamemaster.games import gm, seats
from gamemaster.notify.services import LIMITS
from gamemaster.reports import copies, posts
from gamemaster.reports.markups import MARKUPS
from gamemaster.reports.splitting import Writer, split
from rules.core.document import Bullets, Figures, Fold, Heading, Mention, Paragraph, Table, Verbatim
from rules.core.events import GUEST
from tests.gamemaster.reports.reading import HOSTILE, at, found, get, war
from tests.gamemaster.table import lobby, resolve, sweep, user

STOCK = {"b", "i", "u", "color", "size", "url", "img", "list", "quote", "code"}
TARGETS = {  # the markup, the limit, and whether it has tables and spoilers
    "phpBB": ("bbcode", 60_000, False),
    "vBulletin": ("bbcode", 10_000, False),
    "XenForo": ("bbcode", 10_000, True),
    "a small BBCode forum": ("bbcode", 2_000, False),
    "Discord": ("discord", 2_000, False),
    "Discourse": ("markdown", 32_000, True),
    "a Markdown forum": ("markdown", 10_000, True),
}


def check(parts, markup, limit, extras):
    for part in parts:
        assert len(part.replace("\n", "\r\n").encode("utf-16-le")) // 2 <= limit  # as a browser sends it
        assert "@" not in part
        (check_bbcode if markup == "bbcode" else check_markdown)(part, extras)


def check_bbcode(part, extras):
    assert "<" not in part
    open_tags = []
    for closing, tag in re.findall(r"\[(/?)([^]=]*)[^]]*]", part):
        if tag == "*":
            assert open_tags[-1] == "list"
        elif closing:
            assert open_tags.pop() == tag
        else:
            assert tag in STOCK | ({"table", "tr", "td", "spoiler"} if extras else set())
            assert "code" not in open_tags
            open_tags.append(tag)
    assert open_tags == []


def check_markdown(part, extras):
    tokens = MarkdownIt().enable("table").parse(f"{part}\n\nThe end")
    assert tokens[-2].content == "The end"  # no code block is left open
    raw = [token.content.strip() for token in tokens if token.type == "html_block"]
    assert raw == ["<details>", "</details>"] * (len(raw) // 2 * extras)
    for inline in (child for token in tokens for child in token.children or ()):
        assert inline.type not in ("html_inline", "code_inline")
        if inline.type in ("link_open", "image"):
            assert (inline.attrs.get("href") or inline.attrs["src"]).startswith(settings.SITE_URL)


def texts(node):
    """Those that must be posted once each. The names of columns are repeated in each part."""
    match node:
        case str():
            yield node
        case tuple():
            for each in node:
                yield from texts(each)
        case Heading(text) | Paragraph(text) | Verbatim(text) | Mention(text=text):
            yield text
        case Bullets(items) | Figures(items):
            yield from texts(items)
        case Table(caption=caption, rows=rows):
            yield from texts((caption, rows))
        case Fold(summary, blocks):
            yield from texts((summary, blocks))


def cyrillic(pieces):
    return re.findall("[а-яё]+", " ".join(pieces), re.IGNORECASE)


@pytest.mark.django_db
def test_a_cyrillic_report_of_47_nations_fits_every_forum():
    game = lobby(post_length="full")
    seats.give(game, game.gm, "france", user(HOSTILE))
    gm.start(game, game.gm)
    resolve(sweep(game))
    seats.give(game, game.gm, "germany", user(f"{HOSTILE}2"))
    report = resolve(game).reports.last()
    with translation.override("ru"):
        blocks = copies.story(report, GUEST).blocks
        assert max(len(block.rows) for block in blocks if isinstance(block, Table)) == 47
        for target, (markup, limit, extras) in TARGETS.items():
            parts = posts.parts(report, markup, limit, extras)
            check(parts, markup, limit, extras)
            assert Counter(cyrillic(texts(blocks))) <= Counter(cyrillic(parts)), target
            name = "［/code］＠everyone‹b›" if markup == "bbcode" else r"\[/code\]＠everyone\<b\>"
            assert name in "".join(parts), target
            assert "map-ru.png" in parts[0]
            assert min(map(len, parts)) >= 20  # Discourse's least
            assert len(parts) > 1 or limit > 2_000
    assert (LIMITS["discord"], LIMITS["discourse"]) == (TARGETS["Discord"][1], TARGETS["Discourse"][1])


TRAPS = [HOSTILE, "```", "~~~", "[quote]", "[x](http://x.example)", "</details>", "|", "\\", "*", "# ", "1. "]
TRAPS += ["\n", "\n\n", " ", "    ", "😀", "&lt;", "Войска ", "щ" * 300, "😀" * 200, "_" * 200]
text = st.lists(st.sampled_from(TRAPS), max_size=8).map("".join)
paragraphs = st.builds(Paragraph, text, st.sampled_from(["", "D6.4"]))
rows = st.lists(st.tuples(text, st.integers(-(10**9), 10**9), text), max_size=12).map(tuple)
leaves = st.one_of(
    paragraphs,
    st.builds(Heading, text),
    st.builds(Verbatim, text),
    st.builds(Bullets, st.lists(paragraphs, max_size=6).map(tuple)),
    st.builds(Figures, st.lists(st.tuples(text, text), max_size=3).map(tuple)),
    st.builds(Table, st.just("t"), st.just(("Name", "Sum", HOSTILE)), rows, text),
)
blocks = st.recursive(
    leaves, lambda inner: st.builds(Fold, text, st.lists(inner, max_size=4).map(tuple)), max_leaves=5
)


@budget(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(blocks, max_size=6), st.sampled_from(sorted(MARKUPS)), st.integers(500, 2_000), st.booleans())
def test_any_document_splits_into_parts_that_fit_balance_and_lose_nothing(blocks, markup, limit, extras):
    document = (Heading("A title"), *blocks)
    parts = split(Writer(MARKUPS[markup], limit, extras).blocks(document), limit)
    check(parts, markup, limit, extras)
    assert "".join(cyrillic(parts)) == "".join(cyrillic(texts(document)))


def test_a_table_that_is_cut_names_its_columns_again_and_the_parts_are_numbered():
    table = Table("t", ("Nation", "Points"), tuple((f"Nation {i}", i) for i in range(30)))
    first, second = split(Writer(MARKUPS["bbcode"], 500, False).blocks((table,)), 500)
    assert first.endswith("[/code]\n\n(1/2)")
    assert second.startswith("[code]\nNation     Points\n")
    assert second.endswith("Nation 29      29\n[/code]\n\n(2/2)")


@pytest.mark.django_db
def test_the_page_keeps_to_the_games_limit_and_to_stock_tags_unless_the_gm_has_more():
    def parts(game, forum):
        return found("<textarea.*?>(.+?)</textarea>", get(None, at(game, "post", 1, forum)).text)

    plain, rich = war(forum_limit=600, post_length="full"), war(forum_extras=True, post_length="full")
    assert len(parts(plain, "bbcode")) > 2
    check(parts(plain, "bbcode"), "bbcode", 600, False)
    (whole,) = parts(rich, "bbcode")
    assert "[table]" in whole
    assert "[spoiler]" in whole
    check(parts(rich, "discord"), "markdown", 2_000, False)
