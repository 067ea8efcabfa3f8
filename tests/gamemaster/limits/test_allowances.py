"""The counting behind every limit."""

import random
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ImproperlyConfigured
from django.db import connection, transaction
from django.utils import timezone

from gamemaster.limits import allowances, rates
from gamemaster.limits.allowances import Limit, TooMuch
from gamemaster.limits.models import Allowance

pytestmark = pytest.mark.django_db
THROWS = Limit("throws", "6/hour", "Too many throws.")


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def granted(times, who="ann", limit=THROWS):
    return sum(not limit.try_to_spend(who) for _ in range(times))


def test_all_may_be_used_at_once_and_it_grows_back_evenly(clock):
    assert (granted(9), granted(9, "bob")) == (6, 6)
    with pytest.raises(TooMuch, match=r"Too many throws\. Try again in 10 minutes\.") as refusal:
        THROWS.spend("ann")
    assert refusal.value.seconds == 600
    clock.shift(599)
    assert granted(1) == 0
    clock.shift(1)
    assert granted(3) == 1
    clock.shift(timedelta(days=3))
    assert granted(9) == 6


def test_no_pattern_of_use_gets_more_than_the_allowance_and_what_grew_back(clock):
    dice, spent, elapsed = random.Random(1), 0, 0
    for _ in range(200):
        amount, step = dice.randint(1, 4), dice.choice([0, 0, 60, 900])
        clock.shift(step)
        elapsed += step
        spent += 0 if THROWS.try_to_spend("ann", amount) else amount
        assert spent <= 6 + elapsed / 600
    assert spent > elapsed / 600 * 0.9


def test_a_use_costs_one_query(django_assert_num_queries):
    THROWS.spend("ann")
    with django_assert_num_queries(1):
        THROWS.spend("ann")


def test_work_that_is_undone_is_not_counted(clock):
    with transaction.atomic():
        THROWS.spend("ann", 6)
        transaction.set_rollback(True)
    assert granted(9) == 6


def test_a_clock_that_was_a_year_ahead_bars_nobody(clock):
    clock.shift(timedelta(days=365))
    THROWS.spend("ann")
    clock.shift(timedelta(days=-365))
    assert granted(9) == 6


@pytest.mark.django_db(transaction=True)
def test_connections_that_race_share_one_allowance():
    def race(_):
        try:
            return granted(4)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(race, range(4))) == 6


def test_old_rows_are_forgotten(clock):
    THROWS.spend("ann")
    clock.shift(timedelta(days=8))
    THROWS.spend("bob", 6)
    allowances.forget_unused()
    assert (Allowance.objects.count(), granted(1, "bob")) == (1, 0)


def test_the_operator_sets_a_rate(settings, clock):
    settings.LIMITS = rates.chosen({"LIMIT_THROWS": " 2 / Day", "API_NEW_GAME_RATE": "5/min", "PATH": "/"})
    assert (granted(9), settings.LIMITS["new_games"]) == (2, (5, 60))
    with pytest.raises(ImproperlyConfigured, match="LIMIT_THROWS: 'lots' is not a rate"):
        rates.chosen({"LIMIT_THROWS": "lots"})


@pytest.mark.parametrize(
    ("address", "counted"),
    [("192.0.2.1", "192.0.2.1"), ("::ffff:192.0.2.1", "192.0.2.1"), ("2001:db8::5:6", "2001:db8::/64")],
)
def test_a_guest_is_counted_by_address(rf, address, counted):
    assert allowances.address_of(rf.get("/", REMOTE_ADDR=address)) == counted


def test_a_rate_that_the_first_release_took_still_starts_the_server():
    assert rates.chosen({"API_NEW_GAME_RATE": "20/hr"}) == {"new_games": (20, 3600)}
