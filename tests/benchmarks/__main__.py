"""Runs the benchmarks, each in a process and a data folder of its own, and prints Markdown tables."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import progress, tables
from tests.benchmarks.process import measure

NAMES = (
    "orders",
    "misspelt",
    "storage",
    "report",
    "pages",
    "sheet",
    "rush",
    "beside_bots",
    "scale",
    "history",
    "workers",
    "design",
    "demo",
    "growth",
    "tracing",
    "balance",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"by default all: {', '.join(NAMES)}")
    parser.add_argument("--quick", action="store_true", help="a tenth of the games and turns, as a trial")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"no benchmark is named {', '.join(sorted(unknown))}; choose from {', '.join(NAMES)}")
    results, broken, started = [], [], time.monotonic()
    for name in options.names or NAMES:
        progress(f"[{time.monotonic() - started:.0f} s] {name}", indent="")
        with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as process:
            job = process.submit(measure, name, folder, options.quick)
            if error := job.exception():
                progress(f"{error.__cause__ or error}")
                broken.append(name)
            else:
                results += job.result()
                for result in job.result():
                    progress(" | ".join(filter(None, result.cells())))
    progress(f"[{time.monotonic() - started:.0f} s] done\n", indent="")
    print(tables(results))
    if broken:
        raise SystemExit(f"\nCould not be measured: {', '.join(broken)}")
    raise SystemExit(any(result.holds is False for result in results))


if __name__ == "__main__":
    main()
