import pytest

from gamemaster.forum.markup import plain


@pytest.mark.parametrize(
    ("markup", "text", "expected"),
    [
        ("markdown", "[Rules](https://a.example/?f=2&t=15)", "Rules (https://a.example/?f=2&t=15)"),
        ("bbcode", "[url=https://a.example/x]Rules[/url]", "Rules (https://a.example/x)"),
        ("markdown", "https://a.example/?f=2&t=15", "https://a.example/?f=2&t=15"),
        ("markdown", "<https://a.example/игра> <gm@a.example>", "https://a.example/игра gm@a.example"),
        ("markdown", "[Here](/games/x/)", "Here (https://games.example/games/x/)"),
        ("markdown", "# Spring\nIt rains.\nA lot.", "Spring\n\nIt rains.\nA lot."),
        ("markdown", "- one\n- two\n\nEnd", "one\ntwo\n\nEnd"),
        ("bbcode", "[table][tr][td]a[/td][td]b[/td][/tr][tr][td]c[/td][/tr][/table]", "a b \nc"),
    ],
)
def test_plain_text_keeps_addresses_and_paragraphs(settings, markup, text, expected):
    settings.SITE_URL = "https://games.example"
    assert plain(text, markup) == expected
