"""Build a map file from a gazetteer, and list the constraints that do not hold."""

import argparse
import sys
from pathlib import Path

import msgspec

from gamemaster.mapmaking.engine.coast import ATLAS, land_of, read_world
from gamemaster.mapmaking.engine.export import map_file
from gamemaster.mapmaking.engine.survey import survey
from rules.core.board import Board
from tools.mapbuilder.constraints import broken
from tools.mapbuilder.gazetteer import read_gazetteer


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mapbuilder", description=__doc__)
    parser.add_argument("gazetteer", type=Path)
    parser.add_argument(
        "atlas", type=Path, nargs="?", default=ATLAS, help="a folder with another land-50m.json"
    )
    parser.add_argument(
        "out", type=Path, help="written even if a constraint fails, so that it can be looked at"
    )
    args = parser.parse_args(arguments)
    gazetteer = read_gazetteer(args.gazetteer)
    surveyed = survey(gazetteer, land_of(gazetteer, read_world(args.atlas)))
    file = map_file(surveyed)
    args.out.write_bytes(msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n")
    faults = [f"does not hold: {claim}" for claim in broken(surveyed, Board(file))]
    print(f"{len(gazetteer.provinces)} provinces, {len(gazetteer.seas)} seas", *faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
