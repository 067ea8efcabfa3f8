"""The process that `child.run` starts. Its arguments are a function's name and the caps."""

import pickle
import pkgutil
import sys

from rules.core.records import Refusal, cause


def main(job: str, seconds: str, memory: str) -> None:
    if sys.platform == "linux":  # elsewhere only the caller's clock applies
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (int(memory), int(memory)))
        resource.setrlimit(resource.RLIMIT_CPU, (int(seconds), int(seconds)))
    arguments = pickle.load(sys.stdin.buffer)
    try:
        answer = pkgutil.resolve_name(f"{__package__}.{job}")(*arguments)
    except Refusal as refusal:
        answer = refusal.cause
    except MemoryError:
        answer = cause("too_hard")
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main(*sys.argv[1:])
