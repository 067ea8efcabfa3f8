from pathlib import Path

import pytest

from rules import registry
from rules.core.adjudicate import mismatches
from rules.core.case_file import read_case

CASES = sorted(Path(__file__).parent.glob("*/*.yaml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_case(path):
    ruleset, case = read_case(path.read_bytes(), registry.get)
    assert any(step.expect for step in case.steps)
    assert mismatches(ruleset, case) == []
