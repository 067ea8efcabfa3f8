from tests.rules.diplomacy3.games import Game, army, garrison, nation, navy, troops


def test_a_captured_capital_pays_like_any_province():
    """D3.1"""
    blue = nation("c", capital="b")
    Game("a-b-c", world={"founders": {"b": "blue"}}, red=nation("a b"), blue=blue).play().expect(
        "income.red=60 income.blue=10"
    )


def fought_over(attackers, **world):
    blue = nation("c", army("c", troops(1, "c", strength=attackers)))
    game = Game("a-b-c", world=world, red=nation("a b", army("b", 3)), blue=blue)
    return game.play(blue="army 1 attack b from c", red="army 1 defend b against c")


def test_a_battle_delays_only_the_first_payment_of_a_captured_province():
    """D3.2"""
    fought_over(50).expect("income.red=60")
    fought_over(50, unsettled=["b"]).expect("income.red=50").play().expect("income.red=60")


def test_a_skirmish_does_not_delay_it():
    """D3.2, D7.6"""
    fought_over(49, unsettled=["b"]).expect("income.red=60 experience.red.land=0")


def coast(**red):
    return Game("a-b-c", {"bay": "b c"}, red=nation("a b", **red), blue=nation("c", army("c", 1)))


def test_each_unit_has_its_price_building_time_and_upkeep():
    """D3.3, D3.4"""
    sheet = "\n".join(f"build 1 {kind} in b" for kind in ("infantry", "cavalry", "fleet", "hq", "command"))
    game = coast(treasury=147).play(red=sheet)
    game.expect(
        "treasury.red=60 strength.red.garrison.infantry=100 strength.red.garrison.cavalry=80 hq.red.1=0"
    )
    game.play().expect("treasury.red=117.8 hq.red.1=b command.red.1=b")
    game.play().play().expect("fleet.red.0-1.place=0").play().expect(
        "fleet.red.0-1.place=b treasury.red=279.2"
    )
    game.play().expect("treasury.red=328")  # 60 less 1 + 1.2 + 3 + 1 + 5


def test_new_units_take_the_lowest_free_numbers():
    """D3.4"""
    game = coast(
        armies={2: army("a")},
        fleets=[{"in": "b", "number": 2}],
        building=[
            {"kind": "hq", "count": 2, "place": "b", "ready": 1},
            {"kind": "fleet", "count": 2, "place": "b", "ready": 1},
        ],
    )
    game.play().expect("hq.red.1=b hq.red.2=a hq.red.3=b fleet.red.0-1.place=b fleet.red.0-3.place=b")


def test_units_whose_place_is_lost_appear_in_the_nearest_suitable_province_or_not_at_all():
    """D3.4"""
    game = coast(building=[{"kind": "fleet", "count": 1, "place": "b", "ready": 1}])
    game.play(red="build 2 infantry in b", blue="army 1 attack b from c")
    game.expect("corps.red.garrison.infantry.a=2 fleet.red.0-1.place=0")


def test_disbanding_returns_nothing_and_saves_the_upkeep():
    """D3.4"""
    game = coast(armies={1: army("a", 3)}, navies=navy("b", "b", "bay"))
    game.play(red="disband 1 infantry in a from army 1\ndisband fleet 1-1")
    game.expect("strength.red.1.infantry=200 fleet.red.1-1.place=0 treasury.red=149")
    game.play(red="disband army 1\ndisband navy 1")
    game.expect("corps.red.garrison.infantry.a=2 hq.red.1=0 fleet.red.0-1.place=b treasury.red=202")


def test_ammunition_can_be_used_only_from_the_next_turn():
    """D3.5, D6.2"""
    game = coast(ammo=0, armies={1: army("b", 1)}).play(red="buy 25 ammo\narmy 1 attack c from b")
    assert game.expect("ammo.red=25 treasury.red=153.5").causes("red") == ["carried_out", "no_ammunition"]


def test_bills_are_paid_in_the_order_of_the_sheet_and_training_last():
    """D3.8"""
    game = coast(treasury=25, ammo=0, armies={1: army("a", 4)})
    game.play(red="train land 1\nbuild 2 infantry in a\nbuild 1 infantry in b\nbuy 40 ammo")
    assert game.causes("red") == ["cannot_pay", "carried_out", "cannot_pay", "carried_out"]
    game.expect("treasury.red=54 ammo.red=40")


def test_an_attachment_that_cannot_be_paid_for_adds_nothing_to_the_attack():
    """D3.8, D4.3"""
    game = coast(treasury=10, armies={1: army("b", 1)}, garrisons=[garrison(4, "b")])
    game.play(red="army 1 attack c from b\nbuy 90 ammo\nattach 4 infantry in b to army 1")
    game.expect("battle.c.attack=200 refused.red=1 corps.red.garrison.infantry.b=4")


def test_upkeep_makes_a_debt_that_costs_morale_and_stops_spending():
    """D3.8"""
    game = coast(treasury=0, armies={1: army("a", troops(60, "a", strength=10))}).play()
    game.expect("treasury.red=-3 morale.red.land=95 morale.red.naval=95")
    game.play(red="buy 1 ammo\ntrain land 0").expect("refused.red=1 morale.red.land=90")


def lenders(*loans, **blue):
    debts = [{"lender": lender, "borrower": "blue", **terms} for lender, terms in loans]
    return Game(
        "a-b-c", turn=5, world={"loans": debts}, red=nation("a"), blue=nation("b", **blue), green=nation("c")
    )


def test_a_loan_needs_the_same_terms_on_both_sheets():
    """D3.6"""
    game = lenders().play(
        red="lend 50 to blue at 5% for 2 turns\npay 100 to green", blue="borrow 50 from red at 4% for 2 turns"
    )
    assert game.causes("red") + game.causes("blue") == ["no_match", "carried_out", "no_match"]
    game.expect("debt.blue.red=0 treasury.red=50")


def test_a_lender_cannot_lend_the_same_money_twice():
    """D3.6, D3.8"""
    terms = "80 {} at 0% for 9 turns"
    game = lenders().play(
        red=f"lend {terms.format('to blue')}\nlend {terms.format('to green')}",
        **dict.fromkeys(("blue", "green"), f"borrow {terms.format('from red')}"),
    )
    assert game.expect("debt.blue.red=80 debt.green.red=0").causes("green") == ["lender_cannot_pay"]


def test_the_oldest_loan_is_served_first():
    """D3.6"""
    game = lenders(("red", {"overdue": 90, "made": 2}), ("green", {"overdue": 30, "made": 1}), treasury=0)
    game.play().expect("debt.blue.green=0 overdue.blue.red=70 treasury.blue=0")


def test_loans_of_one_turn_share_pro_rata_and_what_is_overdue_bears_no_interest():
    """D3.6"""
    terms = {"rate": 10, "made": 1, "due": 5}
    game = lenders(("red", {"principal": 300, **terms}), ("green", {"principal": 100, **terms}), treasury=30)
    game.play().expect("overdue.blue.red=270 overdue.blue.green=90")
    game.play().expect("debt.blue.red=232.5 debt.blue.green=77.5")


def test_a_repayment_received_is_not_passed_on_in_the_same_step():
    """D3.6"""
    loans = [
        {"lender": "green", "borrower": "blue", "overdue": 100},
        {"lender": "red", "borrower": "green", "overdue": 100},
    ]
    game = Game(
        "a-b-c", world={"loans": loans}, red=nation("a"), blue=nation("b"), green=nation("c", treasury=0)
    )
    game.play().expect("treasury.green=100 debt.green.red=50")


def test_repaying_early_costs_this_turns_interest_only():
    """D3.6"""
    game = lenders(("red", {"principal": 100, "rate": 10, "made": 1, "due": 20}))
    game.play(blue="repay red").expect("treasury.blue=40 debt.blue.red=0")


def market():
    offers = [{"borrower": "green", "amount": 60, "turns": 3, "rate": 8}]
    return Game(
        "a-b-c", world={"offers": offers}, red=nation("a"), blue=nation("b"), green=nation("c", played=False)
    )


def bid(rate):
    return f"lend 60 to green at {rate}% for 3 turns"


def test_the_lowest_bid_makes_the_loan():
    """D3.7"""
    game = (
        market().play(red=bid(8), blue=bid(5)).expect("debt.green.blue=60 treasury.blue=93 treasury.red=150")
    )
    assert game.causes("red") == ["outbid"]
    assert market().play(red=bid(8.01)).causes("red") == ["no_match"]


def test_dice_settle_equal_bids():
    """D3.7"""
    market().play(red=bid(5), blue=bid(5), rolls=[1]).expect("debt.green.blue=60 debt.green.red=0")
    market().play(red=bid(5), blue=bid(5), rolls=[2]).expect("debt.green.blue=0 debt.green.red=60")


def test_up_to_three_unplayed_nations_seek_loans_every_third_turn():
    """D3.7"""
    minors = {f"minor{place}": nation(place, played=False) for place in "bcde"}
    game = Game("a-b-c-d-e", red=nation("a"), **minors)
    offers = {game.play().position.turn: game.position.offers for _ in range(5)}
    assert {turn: len(sought) for turn, sought in offers.items()} == {2: 0, 3: 3, 4: 0, 5: 0, 6: 3}
    assert all(offer.borrower in minors and 25 <= offer.amount <= 100 for offer in offers[3])
