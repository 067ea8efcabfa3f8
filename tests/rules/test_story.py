"""What a lead says of a turn, given its past."""

from rules import registry
from rules.core.scene import Standing
from rules.core.story.deeds import Capture, Clash, Deeds, Item, Past
from rules.core.story.lead import tell
from rules.core.story.teller import Teller

PLAYED = ("france", "germany", "russia")
METZ = Deeds(captures=(Capture("lyon", "france", "germany"),))


def told(deeds, earlier=None, turn=1, before=(), now=(), treaties=(), language="en"):
    words = registry.get("diplomacy3").words(language)
    old, new = (
        tuple(Standing(f, p, 0, 0, 0) for f, p in zip(PLAYED, s, strict=False)) for s in (before, now)
    )
    teller = Teller(deeds, earlier or {}, Past(turn, {}, old, treaties), PLAYED, words)
    telling = tell(teller, [Item(1, "Quiet")], new, 100)
    return telling.but(lead=" ".join(telling.lead))


def assault(winner):
    sides = (("germany",), ("france",))
    clash = Clash(kind="province", places=("lyon",), sides=sides, forces=(900, 600), losses=(214, 96))
    return Deeds(clashes=(clash.but(winners=(winner,), holder="france"),))


def test_the_same_deed_is_told_in_other_words_from_turn_to_turn():
    assert len({told(METZ, turn=turn).lead for turn in (1, 2, 3, 4)}) == 4


def test_a_province_that_was_lately_lost_is_won_back():
    lost = Deeds(captures=(Capture("lyon", "germany", "france"),))
    assert told(METZ, {4: lost}, turn=5).lead == "Germany wins back Lyon from France."


def test_only_the_first_blow_against_a_treaty_is_a_betrayal():
    treaties = (("france", "germany"),)
    assert told(METZ, treaties=treaties).headline == "Germany betrays France"
    assert "treaty" not in told(METZ, {1: assault("france")}, turn=2, treaties=treaties).lead
    assert "treaty" not in told(METZ, treaties=(("france", "russia"),)).lead


def test_defeats_are_counted_while_they_come_in_a_row():
    held = assault("france")
    lead = told(held, {3: held, 4: held}, turn=5).lead
    assert "Germany has now lost every battle for 3 turns running." in lead
    assert "France has now held Lyon under attack for 3 turns running." in lead
    assert "уже 3 хода подряд терпит" in told(held, {3: held, 4: held}, turn=5, language="ru").lead
    assert "lost every" not in told(held, {2: held, 3: assault("germany"), 4: held}, turn=5).lead
    assert "running" not in told(held, dict.fromkeys(range(4, 9), held), turn=9).lead  # it may be more than 6


def test_a_battles_line_has_rounded_losses_with_the_winners_first():
    assert told(assault("france")).battles == ("Lyon: France repels Germany, losses 96 : 210",)


def test_the_race_is_told_only_when_it_changes():
    quiet = Deeds()
    assert told(quiet, before=(20, 18, 5), now=(20, 18, 6)).lead == ""
    assert told(quiet, before=(20, 18, 5), now=(20, 21, 5)).headline == "Germany takes the lead"
    assert told(quiet, before=(70, 18, 5), now=(88, 18, 5)).lead == "France needs only 12 more to win."
    assert "Germany is closing in: 20 to 19" in told(quiet, before=(20, 18, 5), now=(20, 19, 5)).lead
