"""D11: orders in the first person, with arrows and prices, several to a line."""

import pytest

from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.orders.world import germany, midgame, problem, understood


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("I attack Ghent from Lille with the 2nd army", "army 2 attack ghent from lille"),
        ("army I attack Lille → Ghent", "army 1 attack ghent from lille"),
        ("С 3та армия атакувам Щетин от Варшава", "army 3 attack szczecin from warsaw"),
        ("2 армия се изтегля от Варшава в Краков", "army 2 move from warsaw to krakow"),
        ("4-й армией наступаю на Москву из Санкт-Петербурга", "army 4 attack moscow from st-petersburg"),
        ("Флот 1.2 атакует в Балтийском море", "fleet 1-2 attack baltic-sea"),
        ("Флот 1/2 идёт к Мысу Доброй Надежды", "fleet 1-2 move cape-of-good-hope"),
        ("Даю в долг Османской империи 9 лир под 5% на 4 хода", "lend 9 to ottoman at 5% for 4 turns"),
        ("Передать 50 лир Сербии", "pay 50 to serbia"),
        ("give Lille to Italy", "cede lille to italy"),
        ("open borders to Italy and Spain", "allow italy; allow spain"),
        ("Тренировка: армия н2, флот н1", "train land 2; train naval 1"),
        ("Build: 2x inf (Paris), 1 cav (Lyon)", "build 2 infantry in paris; build 1 cavalry in lyon"),
        ("Произвеждам 2 ПК в Рим и 200 БП", "build 2 infantry in rome; buy 200 ammo"),
        ("```\nbuy 5 ammo, train land 1\n```\nTotal: 9 L\nThanks!", "buy 5 ammo; train land 1"),
        ("Move the 3rd army from Paris to Lille with its HQ", "army 3 move from paris to lille with hq"),
        ("Rail the infantry of army 4 from Paris to Lyon", "army 4 transport infantry from paris to lyon"),
        ("Replenish fleet 1-1. Replenish army 3 cavalry", "fleet 1-1 replenish; army 3 replenish cavalry"),
        ("fleet 1-1 replenish, fleet 1-2 move Brest", "fleet 1-1 replenish; fleet 1-2 move brest"),
        ("Попълване на пехотата на 2ра армия до пълна сила", "army 2 replenish infantry"),
        ("3rd Army's infantry attacks Ghent from Lille", "army 3 attack ghent from lille with infantry"),
        ("army 3 supports Spain's attack on Ghent from Lille", "army 3 support ghent from lille for spain"),
        ("3та армия от Лил подкрепя атаката на 2ра армия срещу Гент", "army 3 support ghent from lille"),
        (
            "5та армия атакува Гент от Лил. При успех остават и в изходните",
            "army 5 attack ghent from lille spread",
        ),
        ("2-1ф и 2-2ф атакуват Северно море", "fleet 2-1 attack north-sea; fleet 2-2 attack north-sea"),
        ("Fleets 1-1, 1-3 sail to Brest", "fleet 1-1 move brest; fleet 1-3 move brest"),
        (
            "Прикачвам 2 ПК и 1 КК в Лил към 1ва армия",
            "attach 2 infantry in lille to army 1; attach 1 cavalry in lille to army 1",
        ),
        ("Давам на Испания заем от 100 лири за 3 хода с 5% лихва", "lend 100 to spain at 5% for 3 turns"),
        (
            "army 1: 3 cavalry attack Ghent from Lille with hq",
            "army 1: 3 cavalry; army 1 attack ghent from lille with cavalry with hq",
        ),
        (
            "1ва армия (8 ПК, 3 КК) атакува Гент от Лил",
            "army 1: 8 infantry 3 cavalry; army 1 attack ghent from lille",
        ),
        ("Stop training the navy", "train naval 0"),
        ("Правя Белгия васал", "vassalize belgium"),
        ("buy 1,500 ammo", "buy 1500 ammo"),
        (
            "army 1 attack Ghent from Lille and support from Nancy, cavalry defends Lille all-round",
            "army 1 attack ghent from lille; army 1 support ghent from nancy; "
            "army 1 defend lille all-round with cavalry",
        ),
    ],
)
def test_it_is_understood(text, orders):
    assert "; ".join(understood(text)) == orders


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("buy ammo 20 L", "buy 200 ammo"),
        ("Купувам боеприпаси за 2,5 лири", "buy 25 ammo"),
        ("buy 200 ammo (20 L)", "buy 200 ammo"),
        ("build a fleet in Brest - 50 lira", "build 1 fleet in brest"),
        ("fleet 1-1 replenish 10 (5 L)", "fleet 1-1 replenish 10"),
    ],
)
def test_a_sum_of_money_is_never_taken_for_a_count(text, order):
    """D3.5"""
    assert understood(text) == [order]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("army 1 no attack on Ghent from Lille", "has_denied"),
        ("army 1 replenish infantry for 5 L", "part_missing"),
        ("build infantry in Paris for 40 L", "guessed"),
        ("2 fleets attack North Sea", "no_subject"),
        ("fleets 1-1 and 1-2 move Brest. Attack North Sea", "no_subject"),
        ("army 1 attack Ghent from Lille. Afterwards they stay in Lille", "no_attack_before"),
        ("fleet 1-1 move Black Sea", "ambiguous_place"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text, code):
    assert problem(text).cause.code == code


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Щабът на 2ра армия се мести от Лил в Руан", "army 2 move hq from lille to rouen"),
        ("Пехотата на 3та армия от Лил атакува Гент", "army 3 attack ghent from lille with infantry"),
        ("army 1: the cavalry of Lille attacks Ghent", "army 1 attack ghent from lille with cavalry"),
        ("1ва армия напада Гент от Лил с всички сили", "army 1 attack ghent from lille"),
        ("Прикачам 2 ПК в Лил към 1ва армия", "attach 2 infantry in lille to army 1"),
        (
            "Производство:\n- 2 ПК в Лил - 20 L\n- 1 флот в Брест\n- 200 БП",
            "build 2 infantry in lille; build 1 fleet in brest; buy 200 ammo",
        ),
        ("Training:\narmy - level 2\nnavy - level 1", "train land 2; train naval 1"),
        (
            "Build:\n2 infantry in Lille\narmy 1:\n3 cavalry",
            "build 2 infantry in lille; army 1:; army 1: 3 cavalry",
        ),
    ],
)
def test_owners_of_troops_and_lists_under_a_verb(text, orders):
    assert "; ".join(understood(text)) == orders


def test_a_list_ends_at_the_next_heading():
    assert problem("Build:\n2 infantry in Lille\nGarrisons:\n3 infantry in Paris").refuses


@pytest.mark.parametrize(
    ("text", "code", "mended"),
    [
        ("1ва армия атакува Вроцлав.", "guessed", "армия 1 атакува Вроцлав от Берлин, Дрезден"),
        ("army 1 attack Paris", "origin_too_far", ""),
        ("army 1 transport infantry to Munich", "origin_unclear", ""),
        ("army 1 holds Berlin", "guessed", "army 1 defend Berlin all-round"),
        ("армия 1 атакува Вроцлав от Берлин с 2 ПК", "corps_miscounted", ""),
        ("армия 1: 2 КК атакуват Вроцлав от Берлин", "corps_miscounted", ""),
        ("allow Italy, Qqq", "unknown_faction", ""),
    ],
)
def test_an_unfinished_order_is_refused_and_offered_whole(text, code, mended):
    """Army 1 has infantry in Berlin and Dresden, and cavalry in Berlin."""
    (line,) = RULESET.read(germany(midgame()), text).lines
    assert (line.orders, [(p.cause.code, p.suggestion) for p in line.problems]) == ((), [(code, mended)])
