import pytest

from rules.core.series import Count, Played, Seat, by_turn, series


@pytest.mark.parametrize(
    ("turns", "share", "turn"),
    [([9, 3, None, 5], 0.5, 5), ([9, None, None], 0.5, None), ([*range(1, 10), None], 0.9, 9), ([0], 0.5, 0)],
)
def test_a_game_in_which_it_never_happened_counts_as_the_latest(turns, share, turn):
    assert by_turn(turns, share) == turn


def test_a_series_counts_shared_wins_in_part_and_unfinished_games_for_nobody():
    whole = series(
        ["a", "b"],
        [
            Played(("a",), 8, {"b": 7}, {"battle": 4}, {"battle": 2}, 3, 1),
            Played(("a", "b"), 12, {}, {"battle": 0}, {}, 2, 1),
            Played((), None, {"b": 30}, {"battle": 5}, {"battle": 6}, 1, 2),
        ],
    )
    assert (whole.games, whole.ended, whole.half_ended_by, whole.nine_tenths_ended_by) == (3, 2, 12, None)
    assert whole.seats == (Seat("a", 1.5, 0, None), Seat("b", 0.5, 2, 30))
    assert whole.counts == (Count("battle", 2, 3, 6),)
    assert whole.thinking == 1.5
