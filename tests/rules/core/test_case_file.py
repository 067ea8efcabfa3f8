from decimal import Decimal

import pytest

from rules import registry
from rules.core.adjudicate import mismatches
from rules.core.case_file import read_case
from rules.core.records import FileError

CASE = """
ruleset: diplomacy3
house_rules: {lethality: 0.10}
map: {borders: {NO: [8]}}
factions:
  norway: {provinces: [NO], treasury: 1.10}
  sweden: {provinces: ["8"]}
steps:
  - expect: {treasury.norway: 51.10, owner.8: sweden, refused.norway: 0}
"""
BATTLE = """
ruleset: lotw
map: {borders: {1: [2]}}
factions: {julii: {provinces: [1]}, gaul: {provinces: [2]}}
steps:
  - orders: {julii: from 1 to 2 5000 attack}
"""


def check(text):
    return mismatches(*read_case(text if isinstance(text, bytes) else text.encode(), registry.get))


def test_scalars_are_read_as_written():
    _, case = read_case(CASE.encode(), registry.get)
    assert set(case.board.places) == {"NO", "8"}
    assert case.house_rules.lethality == Decimal("0.1")
    assert check(CASE) == []


def test_a_file_saved_on_windows_reads_the_same():
    assert check(CASE.replace("\n", "\r\n").encode("utf-8-sig")) == []


def test_a_case_pasted_from_a_forum_reads_the_same():
    assert check("```yaml" + CASE.replace(" ", "\u00a0").replace("dipl", "Dipl") + "```\n") == []


def test_numbers_match_within_a_hundredth_and_a_mismatch_is_named():
    assert check(CASE.replace("51.10", "51.11")) == []
    assert check(CASE.replace("51.10", "51.12"))[0].startswith("step 1: treasury.norway is 51.1")
    assert check(CASE.replace("51.10", "1e9999999"))[0].endswith("expected 1e9999999")
    assert check(CASE.replace("owner.8: sweden", "owner.8: Sweden")) == []
    assert check(CASE.replace("owner.8: sweden", "winner: sweden")) == [
        "step 1: winner is absent, expected sweden"
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a case is a mapping"),
        ("ruleset: chess", "no ruleset named chess"),
        (CASE + "ruleset: lotw", "duplicate key"),
        (CASE + "format: 2", "format 2 is newer"),
        (CASE + "stepz: []", "stepz"),
        (CASE + "a: &x [1]\nb: *x", "aliases are not allowed"),
        (CASE + "a: " + "[" * 21 + "]" * 21, "at most 20 deep"),
        (CASE + "#" * 2**21, "at most 2 MB"),
        (CASE.replace("0.10}", "7}"), "lethality must be from"),
        (CASE.replace("0.10}", "NaN}"), "lethality must be from"),
        (CASE.replace("1.10}", "1e400}"), "at most 12 digits"),
        (CASE + "    orders: {atlantis: x}", "no such faction: atlantis"),
        (CASE + "    order: {norway: x}", "unknown key: order"),
        (BATTLE + "    answers: {battle-1: win-gaul}", "no GM call battle-1; its calls are: battle-2"),
        (BATTLE + "    answers: {battle-2: gaul}", "must be one of: automatic, win-gaul, win-julii"),
        (BATTLE + "    results: {2: {survivors: {gaul: 500}}}", "only its `winners` have survivors"),
        (BATTLE + "    counterattacks: {gual: no counterattack}", "not in this game: gual"),
        (CASE.encode("utf-16"), "not UTF-8"),
        (CASE.replace("  sweden", "\tsweden"), "line 7: .* spaces, not tabs"),
        (CASE + "---" + CASE, "only one YAML document"),
        (CASE + "[a]: b", "not plain text"),
        (CASE + "title: \0", "control characters"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_bad_file_is_refused_with_its_cause(text, message):
    with pytest.raises(FileError, match=message):
        check(text)
