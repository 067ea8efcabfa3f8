"""A released edition, and the map that it names, never change."""

import hashlib

import msgspec
import pytest

from rules import registry
from rules.core import map_check

# The start of the SHA-256 of each released map's JSON, by version.
MAPS = {
    ("diplomacy3", 1): "2c69cc278ad35966",
    ("lotw", 1): "3325bc0e1a617d9f",
    ("imperator", 1): "d754093c3d32c752",
    ("imperial", 1): "6914846dc607c523",
    ("missile_war", 1): "490cb1335db59b55",
}


@pytest.mark.parametrize("ruleset", registry.every(), ids=lambda ruleset: ruleset.id)
def test_editions_are_numbered_from_1_and_each_has_its_values_and_its_map(ruleset):
    assert [edition.number for edition in ruleset.editions] == list(range(1, len(ruleset.editions) + 1))
    assert ruleset.edition(1).rules(ruleset.house_rules_type) == ruleset.house_rules_type()
    for edition in ruleset.editions:
        edition.rules(ruleset.house_rules_type)
        file = ruleset.board_of(edition.map_version).file
        assert (file.version, map_check.faults(file)) == (edition.map_version, [])


@pytest.mark.parametrize(("ruleset_id", "version"), MAPS)
def test_a_released_map_is_unchanged(ruleset_id, version):
    file = msgspec.json.encode(registry.get(ruleset_id).board_of(version).file)
    found = hashlib.sha256(file).hexdigest()[:16]
    assert found == MAPS[ruleset_id, version], "Games run on this map. Add the change as a new version."
