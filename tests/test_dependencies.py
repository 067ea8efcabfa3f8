"""A package that comes only as another's dependency can vanish with that one's next release."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
OURS = {"gamemaster", "rules", "tests", "tools"}
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
RUNNING = PYPROJECT["project"]["dependencies"]
TESTING = RUNNING + EXTRAS["test"]
DEVELOPING = TESTING + EXTRAS["dev"]


def names(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "declared"),
    [
        ("gamemaster", RUNNING),
        ("rules", RUNNING),
        ("tools", TESTING + PYPROJECT["build-system"]["requires"]),
        ("tests", DEVELOPING),
    ],
)
def test_every_imported_package_is_declared(folder, declared):
    providers = packages_distributions()  # a package that is not installed goes by its module's name
    modules = {module for file in (ROOT / folder).rglob("*.py") for module in imported_by(file)}
    foreign = modules - OURS - sys.stdlib_module_names
    assert foreign
    assert {
        module for module in foreign if not names(providers.get(module, [module])) & names(declared)
    } == set()


@pytest.mark.parametrize(
    ("file", "declared"),
    [("requirements.txt", RUNNING), ("requirements-test.txt", TESTING), ("requirements-dev.txt", DEVELOPING)],
)
def test_every_declared_package_is_pinned(file, declared):
    pins = (ROOT / file).read_text().splitlines()
    assert [pin for pin in pins if "==" not in pin or "://" in pin] == []
    assert names(declared) - names(pins) - OURS == set()
