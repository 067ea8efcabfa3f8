"""The import hook, on a small package of its own."""

import subprocess
import sys
from pathlib import Path

import pytest

FILES = {
    "__init__.py": "from pathlib import Path\nfrom rules.core.old_paths import serve\n"
    "serve(Path(__file__).with_name('moved.toml'))",
    "moved.toml": """[shop]
        "state" = "model.position"
        "state:War" = "model.position:Position"
        "state:seat" = "turn.pay:seat"
        "orders:*" = "model.orders"
        "steps" = "turn"
        "steps.pay" = "turn.pay"
        "steps.minutes" = "model.position"
    """,
    "model/__init__.py": "",
    "model/position.py": "class Position: ...",
    "model/orders.py": "class Move: ...",
    "orders/__init__.py": "",
    "orders/read.py": "def read(): ...",
    "turn/__init__.py": "",
    "turn/pay.py": "def seat(): ...",
    "steps/__pycache__/left.pyc": "",  # as an update leaves it in a checkout
}


@pytest.fixture
def run(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "shop" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "shop" / name).write_text(text)

    def run(program):
        command = [sys.executable, "-c", f"import sys; sys.path.append({str(tmp_path)!r}); {program}"]
        done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
        return (done.stdout + done.stderr).splitlines()[-1]

    return run


@pytest.mark.parametrize(
    ("program", "printed"),
    [
        ("import shop.state as old, shop.model.position as new; print(old is new)", "True"),
        ("from shop import state; print(state.__name__)", "shop.model.position"),
        ("import shop.steps.pay; print(shop.steps.pay.__name__)", "shop.turn.pay"),
        ("from shop.steps import minutes; print(minutes.__name__)", "shop.model.position"),
        ("from shop.state import War, seat; print(War.__name__, seat.__module__)", "Position shop.turn.pay"),
        ("from shop.orders import Move, read; print(Move.__module__)", "shop.model.orders"),
        (
            "from shop.orders import *; from shop.state import *; print(Move.__name__, War is Position)",
            "Move True",
        ),
        ("import shop.orders; print(hasattr(shop.orders, 'Fly'))", "False"),
        ("import shop.nothing", "ModuleNotFoundError: No module named 'shop.nothing'"),
    ],
)
def test_an_old_import(run, program, printed):
    assert run(program) == printed
