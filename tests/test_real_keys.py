"""Browser tests type key by key: setting a box's value at once hides a handler that swallows keys."""

import ast
from pathlib import Path

BROWSER_TESTS = Path(__file__).parent / "browser"
WITHOUT_KEYS = {"fill", "insert_text"}


def lines_without_keys(source):
    calls = (node.func for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [call.lineno for call in calls if isinstance(call, ast.Attribute) and call.attr in WITHOUT_KEYS]


def test_the_check_finds_a_call_and_not_a_name():
    assert lines_without_keys('fill_in(page, "Fill")\npage.locator("#sheet").fill("x")') == [2]


def test_no_browser_test_types_without_keys():
    sources = {path.name: path.read_text(encoding="utf-8") for path in BROWSER_TESTS.rglob("*.py")}
    assert "hands.py" in sources
    found = [f"{name}:{line}" for name, source in sources.items() for line in lines_without_keys(source)]
    assert not found, "use hands.write"
