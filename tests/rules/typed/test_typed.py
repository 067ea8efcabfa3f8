"""Whole messages as forum players type them."""

from pathlib import Path

import pytest

from tests.rules.typed.score import entries, score


@pytest.mark.parametrize(
    ("name", "least"),
    [("orders.yaml", 0.95), ("talk.yaml", 1), ("unseen_a.yaml", 1), ("unseen_b.yaml", 0.95)],
)
def test_no_message_is_misread_and_nearly_all_are_read(name, least):
    scores = [score(entry) for entry in entries(Path(__file__).with_name(name))]
    assert [why for verdict, why in scores if verdict == "misread"] == []
    refused = [why for verdict, why in scores if verdict == "refused"]
    assert len(refused) <= (1 - least) * len(scores), refused
