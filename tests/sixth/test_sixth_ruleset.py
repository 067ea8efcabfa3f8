"""Follows the steps of `docs/rulesets.md` in a copy of the project, and leaves `gamemaster/` as it is."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SECRETS = 'SECRETS["hills"] = lambda hills, id_: hills.but(reserves={**hills.reserves, id_: 99})\n'


# `released/hills` is the example of the first release, byte for byte. Never change it.
@pytest.mark.parametrize("folder", ["hills", "released/hills"])
def test_a_sixth_game_is_a_folder_and_one_line(tmp_path, folder):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name in ("gamemaster", "rules", "templates", "static", "tools", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)

    shutil.copytree(HERE / folder, tmp_path / "rules/hills")
    registry = tmp_path / "rules/registry.py"
    registry.write_text(registry.read_text().replace("IDS = [", 'IDS = ["hills", '))
    with (tmp_path / "tests/rules/other_secrets.py").open("a") as file:
        file.write(SECRETS)

    tests = ["tests/rules/test_contract.py", "tests/sixth/on_the_server.py"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-k", "hills", *tests],
        cwd=tmp_path,
        env=env,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
