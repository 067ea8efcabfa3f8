import pytest

from gamemaster.games.models import Phase
from gamemaster.reports import posts
from gamemaster.reports.markups import MARKUPS
from tests.gamemaster.table import border_war, resolve

TOPIC = "https://forum.example/view_topic.php?f=2&t=15#p_3"


@pytest.mark.django_db
@pytest.mark.parametrize("markup", MARKUPS)
def test_commentary_keeps_its_addresses_and_its_paragraphs(markup):
    report = resolve(border_war()).reports.get()
    Phase.objects.update(commentary=f"# Spring\nSee {TOPIC} or [the topic]({TOPIC})")
    text = "".join(posts.parts(report, markup, 10_000, False))
    assert f"\n\nSpring\n\nSee {TOPIC} or the topic ({TOPIC})\n\n" in text


@pytest.mark.parametrize(
    ("markup", "escaped"),
    [
        ("markdown", r"https://a.example/%40all\[b\] a\_b https://b.example＠here"),
        ("bbcode", "https://a.example/%40all［b］ a_b https://b.example＠here"),
    ],
)
def test_an_address_carries_no_tag_or_mention(markup, escaped):
    assert MARKUPS[markup].escape("https://a.example/@all[b] a_b https://b.example@here") == escaped
