"""Reading a gazetteer."""

from pathlib import Path

import msgspec
from ruamel.yaml import YAML

from gamemaster.mapmaking.engine.gazetteer import Gazetteer


def read_gazetteer(path: Path) -> Gazetteer:
    return msgspec.convert(YAML(typ="safe").load(path), Gazetteer)
