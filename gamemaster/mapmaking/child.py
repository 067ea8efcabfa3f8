"""Running a function of the engine in a process of its own, under caps on time and memory."""

import logging
import os
import pickle
import subprocess
import sys
from pathlib import Path
from threading import BoundedSemaphore
from typing import TypeVar

from gamemaster.mapmaking.messages import refusal
from rules.core.records import Cause

SECONDS = 60
MEMORY = 2 * 1024**3  # bytes of address space
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1")
T = TypeVar("T")
log = logging.getLogger(__name__)
_running = BoundedSemaphore(2)


def run(job: str, kind: type[T], *arguments: object) -> T:
    """What `job`, written as `module:function`, returns. Its Refusal comes back as a FileError."""
    if not _running.acquire(timeout=SECONDS):
        raise refusal("busy")
    try:
        done = subprocess.run(
            [sys.executable, "-m", f"{__package__}.engine", job, str(SECONDS), str(MEMORY)],
            input=pickle.dumps(arguments),
            capture_output=True,
            cwd=Path(__file__).parents[2],
            env=os.environ | ONE_THREAD,
            timeout=SECONDS,
            check=True,
        )
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError) as error:
        log.warning("%s failed: %s\n%s", job, error, (error.stderr or b"").decode(errors="replace")[-2000:])
        raise refusal("too_hard") from error
    finally:
        _running.release()
    answer = pickle.loads(done.stdout)
    if isinstance(answer, Cause):
        raise refusal(answer.code, **answer.values)
    assert isinstance(answer, kind)
    return answer
