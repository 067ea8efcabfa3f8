import pytest

from gamemaster.games import gm
from rules import registry
from tests.gamemaster.reports.reading import at, found, get, read, words
from tests.gamemaster.table import border_war, lobby, resolve

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("language", ["en", "bg", "ru"])
@pytest.mark.parametrize("ruleset", registry.IDS)
def test_a_rulebook_has_an_anchor_for_each_clause_its_rulings_and_an_example_of_every_order(
    ruleset, language
):
    game = lobby(ruleset)
    page = get(None, at(game, "rulebook"), accept_language=language).text
    clauses = [clause for chapter in game.ruleset.rulebook for clause in chapter.clauses]
    assert found(r'class="rule" id="(.+?)"', page) == [clause.id for clause in clauses]
    assert page.count('class="ruling') == sum(bool(clause.ruling) for clause in clauses) > 0
    assert page.count('class="departure') == sum(bool(clause.departure) for clause in clauses)
    assert set(found(r'href="#(.+?)"', page)) <= set(found(r' id="(.+?)"', page))
    assert "{" not in words(page)
    (examples,) = found("<pre>(.+?)</pre>", page)
    assert len(examples.splitlines()) >= len(game.ruleset.examples) > 0


def test_a_clause_gives_this_games_number_and_the_usual_one():
    page = get(None, at(lobby(house_rules={"loan_interval": 7}), "rulebook")).text
    clause = words(found(r'id="D3.7">(.+?)id="D3.8"', page)[0])
    assert "7" in clause.partition("Turns between")[0].replace("D3.7", "")
    assert "Turns between loan offers: 7 usually 3" in clause


def test_a_changed_house_rule_is_announced_until_it_is_in_force():
    game = border_war()
    gm.change_house_rules(game, game.gm, {"luck": 10})
    assert "Luck: 0 10 from the next turn" in read(None, at(game, "rulebook"))
    assert "Luck: 10 usually 0" in read(None, at(resolve(game), "rulebook"))


def test_a_later_ruling_is_shown_with_its_edition_only_where_it_holds():
    marked = "Ruling since edition 2 It takes 300 strength to take any nation"
    assert marked in read(None, at(lobby(), "rulebook"))
    assert "Ruling since edition" not in read(None, at(border_war(), "rulebook"))
