"""`docker-compose.yml` and the `Dockerfile`, as far as they can be tried without a Docker engine."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.gamemaster.ops.manual import example
from tests.services.stack import COMPOSE, ROOT, eventually, fresh_stack

PRODUCT = ("migrate", "web", "worker", "beat")
DOCKERFILE = (ROOT / "Dockerfile").read_text()
BORDER_WAR = """
    from gamemaster.api.tokens import issue
    print(table.border_war().code, *(issue(table.user(name), "bot") for name in ("france", "germany")))
"""


def compose_config(folder):
    shutil.copy(ROOT / "docker-compose.yml", folder)
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    command = ["docker-compose", "config", "--format=json"]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


@pytest.fixture
def services(tmp_path):
    """As Compose understands them, with the `.env` that the manual writes."""
    subprocess.run(["sh", "-ec", example("hosting", "cat > .env")], cwd=tmp_path, check=True)
    run = compose_config(tmp_path)
    assert (run.returncode, run.stderr) == (0, "")
    return json.loads(run.stdout)["services"]


def test_the_compose_file_is_valid_and_publishes_only_the_site(services):
    assert {name for name, each in services.items() if "healthcheck" not in each} == {"migrate"}
    published = [(name, port["host_ip"]) for name, each in services.items() for port in each.get("ports", ())]
    assert published == [("web", "127.0.0.1")]
    assert [volume["target"] for volume in services["db"]["volumes"]] == ["/var/lib/postgresql/data"]
    password = services["db"]["environment"]["POSTGRES_PASSWORD"]
    for name in PRODUCT:
        assert (
            services[name]["environment"]["DATABASE_URL"] == f"postgres://gamemaster:{password}@db/gamemaster"
        )
    for name in PRODUCT[1:]:
        assert services[name]["depends_on"]["migrate"]["condition"] == "service_completed_successfully"


def test_compose_refuses_to_go_on_without_a_secret_key(tmp_path):
    (tmp_path / ".env").write_text("POSTGRES_PASSWORD=given\n")
    run = compose_config(tmp_path)
    assert run.returncode and "put a long random SECRET_KEY in .env" in run.stderr


@pytest.mark.parametrize("service", PRODUCT)
def test_no_process_starts_without_a_secret_key(service):
    with fresh_stack() as stack:
        run = stack.run("timeout", "100", *COMPOSE[service]["command"], check=False, SECRET_KEY="")
    assert run.returncode not in (0, 124) and "Set SECRET_KEY" in run.stdout + run.stderr


def test_the_manual_gives_the_compose_files_commands():
    lines = example("hosting", "--without-gossip").splitlines()
    assert [shlex.split(line) for line in lines] == [COMPOSE[name]["command"] for name in PRODUCT]


def test_the_image_is_not_root_and_can_dump_the_composed_database():
    assert re.findall(r"^USER (\w+)", DOCKERFILE, re.M) == ["gamemaster"]
    version, _base_system = re.fullmatch(r"postgres:(\d+)-([a-z]+)", COMPOSE["db"]["image"]).groups()
    assert f"postgresql-client-{version} " in DOCKERFILE


def test_what_enters_the_image_is_enough_to_build_it_and_pass_check_deploy(stack, services):
    app = stack.folder / "app"
    app.mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        subprocess.run(["cp", "--recursive", ROOT / name, app], check=True, umask=0o077)
    for compiled in list(app.rglob("*.mo")):
        compiled.unlink()
    (build,) = re.findall(r"^RUN (python .+)", DOCKERFILE, re.M)
    check = example("hosting", "check --deploy").splitlines()[-1].removeprefix("docker compose exec web ")
    env = stack.env | {name: services["web"]["environment"][name] for name in ("SITE_URL", "SECRET_KEY")}
    subprocess.run(["sh", "-ec", build], cwd=app, env=env, check=True)
    run = subprocess.run(shlex.split(check), cwd=app, env=env, capture_output=True, text=True)
    assert run.stdout + run.stderr == "System check identified no issues (0 silenced).\n"
    assert {path.parts[-3] for path in app.rglob("*.mo")} >= {"bg", "ru"}
    for path in app.rglob("*"):  # root owns them in the image, and another user reads them
        needed = 0o005 if path.is_dir() else 0o004
        assert path.stat().st_mode & needed == needed, path


def healthy(stack, service):
    _cmd, *command = COMPOSE[service]["healthcheck"]["test"]
    port = {"db": [f"--port={stack.postgres_port}"]}.get(service, [])
    if service == "redis":
        command[1:1] = ["-p", str(stack.redis_port)]
    return stack.run(*command, *port, check=False).returncode == 0


def test_bots_play_a_turn_that_a_worker_resolves_over_redis(stack):
    code, *tokens = stack.python(BORDER_WAR, REDIS_URL="").split()
    stack.sql("DELETE FROM games_heartbeat")  # of the sweep that opened the game
    stack.web.start()
    for token in tokens:
        stack.run(sys.executable, "-c", example("api", "urlopen"), stack.url, code, TOKEN=token)
    guest = stack.http()
    assert guest.get(f"/api/v1/games/{code}/reports/").json()["count"] == 0  # the web server resolves nothing
    assert not healthy(stack, "worker") and not healthy(stack, "beat")
    stack.worker.start()
    stack.beat.start()
    eventually(lambda: guest.get(f"/api/v1/games/{code}/reports/").json()["count"] == 1, "the report")
    assert guest.get(f"/games/{code}/", follow_redirects=True).status_code == 200
    for service in ("db", "redis", "web", "worker", "beat"):
        eventually(lambda service=service: healthy(stack, service), f"the health of {service}")


def test_health_names_the_service_that_is_down(stack):
    def health():
        response = stack.http().get("/health/")
        return response.status_code, response.json()["database"], response.json()["broker"]

    stack.web.start()
    assert health() == (200, "up", "up")
    stack.redis.stop()
    assert health() == (503, "up", "down")
    assert stack.http().get("/api/v1/games/").status_code == 200  # its throttle does without Redis
    assert not healthy(stack, "web")
    stack.redis.start()
    stack.postgres.stop()
    assert health() == (503, "down", "up")
    stack.postgres.start()
    assert health() == (200, "up", "up")


def test_behind_a_proxy_with_https_and_closed_sign_up(stack):
    stack.env |= {"SITE_URL": "https://games.example.org", "SIGN_UP": "false", "API_GUEST_RATE": "3/hour"}
    stack.env["WEB_CONCURRENCY"] = "2"
    stack.web.start()

    def get(path, **headers):
        proxied = {"Host": "games.example.org", "X-Forwarded-Proto": "https"}
        return stack.http().get(path, headers=proxied | headers)

    page = get("/accounts/login/")
    assert "max-age=2592000" in page.headers["Strict-Transport-Security"]
    assert "Secure" in page.headers["Set-Cookie"]
    assert get(re.search(r'href="(/static/[^"]+\.css)"', page.text)[1]).status_code == 200
    assert 'name="password1"' not in get("/accounts/signup/").text
    assert get("/", **{"X-Forwarded-Proto": "http"}).headers["Location"] == "https://games.example.org/"
    assert get("/", Host="other.example.org").status_code == 400
    assert healthy(stack, "web")  # which asks past the proxy
    clients = ["192.0.2.1"] * 4 + ["192.0.2.2"]
    answers = [get("/api/v1/games/", **{"X-Forwarded-For": client}).status_code for client in clients]
    assert answers == [200, 200, 200, 429, 200]


def new_game_in_chunks(client):
    chunks = iter([b'{"ruleset": "lotw", ', b'"title": "Rome"}'])
    return client.post("/api/v1/games/", content=chunks, headers={"Content-Type": "application/json"})


def test_serve_reads_a_chunked_body_whole(stack):
    token = stack.python("from gamemaster.api.tokens import issue; print(issue(table.user('ann'), 'test'))")
    stack.web.start()
    response = new_game_in_chunks(stack.http(token))
    assert (response.status_code, response.json()["title"]) == (201, "Rome")


def test_gunicorn_takes_a_sheet_and_never_takes_a_chunked_body_for_an_empty_one(stack):
    code, token, _germany = stack.python(BORDER_WAR, REDIS_URL="").split()
    client = stack.http(token)
    command = ["gunicorn", "gamemaster.wsgi", "--threads=4", f"--bind=127.0.0.1:{stack.env['PORT']}"]
    ready = stack.web.ready
    stack.process("gunicorn", [*command, "--no-control-socket"], ready=ready, env=stack.env, cwd=ROOT).start()
    stack.run(sys.executable, "-c", example("api", "urlopen"), stack.url, code, TOKEN=token)
    assert client.get(f"/api/v1/games/{code}/sheets/france/").json()["ready"]
    response = new_game_in_chunks(client)
    assert (response.status_code, response.json()["error"]["code"]) == (411, "length_required")
