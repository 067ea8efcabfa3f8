"""A private PostgreSQL and Redis, and the product's processes as `docker-compose.yml` starts them."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import textwrap
import time
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psycopg
import redis
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[2]
COMPOSE = YAML(typ="safe").load(ROOT / "docker-compose.yml")["services"]
POSTGRES_USER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # it will not run as root
NOT_YET = (httpx.TransportError, psycopg.OperationalError, redis.ConnectionError)


def postgres_bin():
    return max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda folder: int(folder.parent.name))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(look, what, seconds=120):
    """The first true thing that `look` gives. A server that does not answer yet counts as false."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        with suppress(*NOT_YET):
            if found := look():
                return found
        time.sleep(0.1)
    raise AssertionError(f"waited {seconds} s for {what}")


def children_of(pid):
    children = []
    for thread in Path(f"/proc/{pid}/task").glob("*"):
        with suppress(FileNotFoundError, ProcessLookupError):  # it has just ended
            children += map(int, (thread / "children").read_text().split())
    return children


class Process:
    """One program and its children, in a process group of their own."""

    def __init__(self, log, command, ready=lambda: True, stop_signal=signal.SIGTERM, **options):
        self.log, self.command, self.ready = log, command, ready
        self.stop_signal, self.options, self.popen = stop_signal, options, None

    @property
    def running(self):
        return self.popen is not None and self.popen.poll() is None

    def start(self):
        assert not self.running
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        eventually(lambda: not self.running or self.ready(), self.log.stem)
        assert self.running, self.log.read_text()
        return self

    def stop(self, how=None):
        """Politely, and by force if that fails."""
        if self.running:
            self.thaw()
            self.popen.send_signal(how or self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.popen.wait(20)
        self.kill()

    def restart(self):
        self.stop()
        self.start()

    def kill(self):
        if self.popen:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()
            self.popen = None

    def children(self):
        return children_of(self.popen.pid)

    def freeze(self):
        os.killpg(self.popen.pid, signal.SIGSTOP)

    def thaw(self):
        os.killpg(self.popen.pid, signal.SIGCONT)


class Stack:
    """Nothing runs until it is started. The product's processes read `env` each time that they start."""

    def __init__(self, folder):
        self.folder, self.processes = Path(folder), []
        self.folder.chmod(0o755)  # for PostgreSQL's user
        self.cluster = self.folder / "postgres"
        self.postgres_port, self.redis_port, port = free_port(), free_port(), free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.env = {
            "PATH": os.pathsep.join(map(str, [Path(sys.executable).parent, postgres_bin(), os.defpath])),
            "LANG": "C.UTF-8",
            "GAMEMASTER_DATA": str(self.folder / "data"),
            "SECRET_KEY": "a key for tests, which is long and varied enough: 0123456789",
            "DATABASE_URL": self.database_url("postgres"),
            "REDIS_URL": f"redis://127.0.0.1:{self.redis_port}/0",
            "SITE_URL": self.url,
            "SWEEP_SECONDS": "0.5",
            "WORKERS": "1",
            "PORT": str(port),
        }
        self.postgres = self._postgres()
        self.redis = self._redis()
        self.web = self.product("web", ready=lambda: self.http().get("/accounts/login/"))
        self.worker = self.product("worker")
        self.beat = self.product("beat")

    def process(self, name, command, **options):
        """Any program, to be stopped with the stack."""
        self.processes.append(Process(self.folder / f"{name}-{len(self.processes)}.log", command, **options))
        return self.processes[-1]

    def product(self, service, *arguments, **options):
        """One more process of a compose service, such as a second worker."""
        address = ["--host=127.0.0.1", f"--port={self.env['PORT']}"] if service == "web" else []
        command = [*COMPOSE[service]["command"], *address, *arguments]
        return self.process(service, command, env=self.env, cwd=ROOT, **options)

    def _postgres(self):
        address = ["-h", "127.0.0.1", "-p", str(self.postgres_port), "-k", ""]
        return self.process(
            "postgres",
            [postgres_bin() / "postgres", "-D", self.cluster, *address],
            ready=lambda: self.sql("SELECT 1"),
            stop_signal=signal.SIGINT,  # it does not wait for its clients
            user=POSTGRES_USER,
            cwd=self.folder,
        )

    def _redis(self):
        command = [*COMPOSE["redis"]["command"], "--bind", "127.0.0.1", "--port", str(self.redis_port)]
        return self.process("redis", command, ready=lambda: self.redis_client().ping(), cwd=self.folder)

    def make_cluster(self):
        """An empty cluster, which the compose file's own command then migrates."""
        self.cluster.mkdir()
        if POSTGRES_USER:
            shutil.chown(self.cluster, POSTGRES_USER)
        options = ["--username=gamemaster", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        initdb = [postgres_bin() / "initdb", self.cluster, *options]
        subprocess.run(initdb, user=POSTGRES_USER, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        self.postgres.start()
        self.run(*COMPOSE["migrate"]["command"])
        self.postgres.stop()

    def copy_cluster(self, cluster):
        subprocess.run(["cp", "--archive", cluster, self.cluster], check=True)

    def close(self):
        for process in reversed(self.processes):
            (process.stop if process is self.postgres else process.kill)()
            if process.log.exists():
                print(f"--- {process.log.stem}\n{process.log.read_text()[-6000:]}")  # shown if the test fails

    def let_clock_leap(self):
        """For the product's processes that start from now on."""
        self.env["DJANGO_SETTINGS_MODULE"] = "tests.services.leaping_clock"

    def set_clock(self, ahead):
        (self.folder / "data" / "clock").write_text(str(ahead.total_seconds()))

    def database_url(self, name):
        return f"postgres://gamemaster@127.0.0.1:{self.postgres_port}/{name}"

    def sql(self, query, *values):
        return self.transaction((query, *values))

    def transaction(self, *statements):
        """Each is a query and its values. Gives the last one's rows."""
        options = {"autocommit": len(statements) == 1, "options": "-c lock_timeout=60s"}
        with psycopg.connect(self.env["DATABASE_URL"], **options) as connection:
            *_, cursor = [connection.execute(query, values or None) for query, *values in statements]
            return cursor.fetchall() if cursor.description else []

    def redis_client(self, database=0):
        return redis.Redis("127.0.0.1", self.redis_port, database, retry=None)

    def http(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)

    def run(self, *command, check=True, **env):
        done = subprocess.run(command, env=self.env | env, cwd=ROOT, capture_output=True, text=True)
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def python(self, script, **env):
        """What a script prints, run on the stack's database with `table` from `tests.gamemaster` at hand."""
        start = "import gamemaster, django; django.setup(); from tests.gamemaster import table\n"
        env = {"EMAIL_URL": "dummymail://"} | env  # or mail would be printed too
        return self.run("python", "-c", start + textwrap.dedent(script), **env).stdout.strip()


class EmbeddedStack(Stack):
    """`web` is on SQLite, and there is nothing else to start."""

    def __init__(self, folder):
        super().__init__(folder)
        del self.env["DATABASE_URL"], self.env["REDIS_URL"]
        self.database = self.folder / "data" / "gamemaster.sqlite3"

    def transaction(self, *statements):
        with closing(sqlite3.connect(self.database, timeout=60)) as connection, connection:
            for query, *values in statements:
                plain = [f"{v:%Y-%m-%d %H:%M:%S.%f}" if isinstance(v, datetime) else v for v in values]
                rows = connection.execute(query.replace("%s", "?"), plain).fetchall()
            return rows


@contextmanager
def fresh_stack(kind=Stack):
    # Not `tmp_path`, whose parents PostgreSQL's user may not enter.
    with TemporaryDirectory(prefix="gamemaster-stack-") as folder, closing(kind(folder)) as stack:
        yield stack


@contextmanager
def running_stack(cluster):
    with fresh_stack() as stack:
        stack.copy_cluster(cluster)
        stack.postgres.start()
        stack.redis.start()
        yield stack
