"""The manual's own examples, so that tests run what readers copy."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[3]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def example(name, holding):
    """The one fenced block of a page that holds those words."""
    (block,) = (
        text for text in re.findall(r"^```\w+\n(.*?)^```", page(name), re.M | re.S) if holding in text
    )
    return block
