"""`serve` under load: it starts processes, they share its limits, and none outlives it."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.services.stack import eventually

RATE = 10


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def at_low_priority(stack):
    return [pid for pid in stack.web.children() if os.getpriority(os.PRIO_PROCESS, pid) > os.nice(0)]


def crowd(client, path, times=24):
    with ThreadPoolExecutor(6) as pool:
        return [answer.status_code for answer in pool.map(client.get, [path] * times)]


def work_done(pid):
    """The bytes that it has written, to pipes above all."""
    return int(Path(f"/proc/{pid}/io").read_text().split()[3])


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["stopped", "killed"])
def test_load_starts_processes_which_end_with_the_server(embedded_stack, how):
    stack, client = embedded_stack, embedded_stack.http()
    stack.env |= {"WEB_CONCURRENCY": "2", "API_GUEST_RATE": f"{RATE}/hour"}
    stack.web.start()
    assert [client.get("/api/v1/rulesets/").status_code for _ in range(RATE)] == [200] * RATE
    assert stack.web.children() == []

    def both_serve():
        before = {pid: work_done(pid) for pid in at_low_priority(stack)}
        assert set(crowd(client, "/accounts/login/")) == {200}
        return sum(work_done(pid) > done + 1000 for pid, done in before.items()) == 2

    eventually(both_serve, "two processes to serve pages")
    assert set(crowd(client, "/api/v1/rulesets/")) == {429}
    os.kill(victim := at_low_priority(stack)[0], signal.SIGKILL)
    eventually(lambda: victim not in stack.web.children(), "the dead process to be noticed")
    assert set(crowd(client, "/accounts/login/")) == {200}
    children = stack.web.children()
    stack.web.popen.send_signal(how)
    assert stack.web.popen.wait(30) == (0 if how == signal.SIGTERM else -how)
    eventually(lambda: not any(map(is_running, children)), "the children to end", seconds=30)
    assert "Traceback" not in stack.web.log.read_text()


def test_players_who_type_at_once_start_the_processes_for_their_next_pages(embedded_stack):
    stack, client = embedded_stack, embedded_stack.http()
    stack.env |= {"WEB_CONCURRENCY": "2"}
    stack.web.start()

    def both_started():
        assert set(crowd(client, "/games/none/table/pulse/")) == {404}
        return len(at_low_priority(stack)) == 2

    eventually(both_started, "two processes for pages, though no page was asked for")
