import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamemaster.forum.markup import plain, quote, render


def without_rel(html):
    return re.sub(r' rel="[^"]*"', "", html).strip()


@pytest.mark.parametrize(
    ("markup", "text", "html"),
    [
        ("markdown", "**a**\nb", "<p><strong>a</strong><br>\nb</p>"),
        ("markdown", "# Title", "<p><strong>Title</strong></p>"),
        ("markdown", "<b>a</b>", "<p>&lt;b&gt;a&lt;/b&gt;</p>"),
        ("markdown", "![map](https://a.example/m)", '<p><a href="https://a.example/m">map</a></p>'),
        (
            "markdown",
            "(https://a.example/m).",
            '<p>(<a href="https://a.example/m">https://a.example/m</a>).</p>',
        ),
        ("markdown", "`https://a.example`", "<p><code>https://a.example</code></p>"),
        ("bbcode", "[B]a[/b]\r\nb -- (c)", "<strong>a</strong><br>b -- (c)"),
        ("bbcode", "[b]never closed", "<strong>never closed</strong>"),
        ("bbcode", "[img]https://a.example/m[/img]", '<a href="https://a.example/m">https://a.example/m</a>'),
        ("bbcode", "[code][b]<i>[/code]", "<pre>[b]&lt;i&gt;</pre>"),
        ("bbcode", "[color=red][size=30]a[/size][/color]", "a"),
        ("bbcode", '[quote="<i>"]a[/quote]', "<blockquote><cite>&lt;i&gt;</cite>a</blockquote>"),
        ("bbcode", "[spoiler]a[/spoiler]", "<details><summary>Spoiler</summary>a</details>"),
    ],
)
def test_markup_becomes_html(markup, text, html):
    assert without_rel(render(text, markup)) == html


PIECES = [
    *("[url=", "[url]", "[/url]", "[img]", "[/img]", "[quote=", "[/quote]", "[color=", "[list]", "[*]", "]"),
    *("![", "[", "](", ")", "<", ">", '"', " ", "\n", "`", "&#58;", "<script>", "<img src=x>", " onclick="),
    *("javascript:x", "data:text/html,x", "https://a.example/"),
]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(["markdown", "bbcode"]))
def test_no_post_can_run_a_script_or_load_a_picture(text, markup):
    for name, attributes in re.findall(r'<(\w+)((?: [\w-]+="[^"]*")*)>', render(text, markup)):
        assert name not in ("script", "img")
        assert re.fullmatch(r'( href="(?!javascript:|data:)[^"]*")?( rel="[^"]*")?', attributes)


@pytest.mark.parametrize(("markup", "piece"), [("bbcode", "[quote]"), ("markdown", "> ")])
def test_deep_nesting_is_cut_off(markup, piece):
    assert 0 < render(piece * 2000 + "a", markup).count("<blockquote>") <= 20


@pytest.mark.parametrize("markup", ["markdown", "bbcode"])
def test_a_quotation_names_its_author_and_holds_every_line(markup):
    html = render(quote("one\n\ntwo", "_ann_", markup) + "reply", markup)
    assert re.search(r"<blockquote>.*_ann_.*one.*two.*</blockquote>.*reply", html, re.DOTALL)


def test_plain_text_keeps_words_and_lines():
    assert plain("[b]a & b[/b]\n<c>", "bbcode") == "a & b\n<c>"


@pytest.mark.parametrize(
    "text",
    [
        ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "x\n" * 250 + "\n") * 13,
        f"[a]: https://a.example/{'x' * 10_000}\n\n" + "[a] " * 2400,
    ],
    ids=["padded tables", "references"],
)
def test_a_post_cannot_swell_into_a_vast_page(text):
    assert len(render(text)) < 5 * len(text)
