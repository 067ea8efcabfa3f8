"""Reading and resolving an order, against PyPI's `diplomacy`."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.figures import Figure, Pair, progress
from tests.services.stack import ROOT

PEER_TIMER = ROOT.parent / "shared" / "bench" / "peer_adjudicator.py"
PEER_ENVIRONMENT = Path(sys.prefix) / "peer"  # it is AGPL, and no part of the product's environment
WHAT = "Reading and resolving an order: Diplomacy III, 47 bots"


def order_us(*command):
    printed = subprocess.run(list(map(str, command)), cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(printed.splitlines()[-1])["order_us"]


def ours(seed):
    return order_us(sys.executable, "manage.py", "simulate", "diplomacy3", "--seed", seed, "--json")


def peer(seed):
    python, installed = PEER_ENVIRONMENT / "bin" / "python", PEER_ENVIRONMENT / "installed"
    if not installed.exists():
        progress("installing the peer; its first game spends some minutes on convoy paths")
        subprocess.run([sys.executable, "-m", "venv", PEER_ENVIRONMENT], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "diplomacy==1.1.2"], check=True)
        installed.touch()
    return order_us(python, PEER_TIMER, "--maps", "known_world_901", "--games", 1, "--seed", seed)


def measure(quick):
    seeds = range(1, 2 if quick else 6)
    if not PEER_TIMER.exists():
        progress(f"{PEER_TIMER} is not there, so the peer is left out")
        yield Figure(WHAT, statistics.median(map(ours, seeds)), "µs")
        return
    games = []
    for seed in seeds:
        games.append((ours(seed), peer(seed)))
        progress("seed {}: {} µs, and the peer {} µs".format(seed, *games[-1]))
    medians = map(statistics.median, zip(*games, strict=True))
    yield Pair(WHAT, "`diplomacy` 1.1.2 on its largest map", *medians, "µs", most=1.0)
