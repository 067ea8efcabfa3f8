"""The README's ways to install, each in a clean environment elsewhere. Git gives the last commit."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from rules import registry

pytestmark = pytest.mark.install
ROOT = Path(__file__).parents[2]
OURS = ("DJANGO_SETTINGS_MODULE", "GAMEMASTER_DATA", "SECRET_KEY", "EMAIL_URL", "PYTHONPATH", "MAKEFLAGS")
ENV = {name: value for name, value in os.environ.items() if name not in OURS}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENV, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(requirement, folder):
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run(
        "env/bin/pip",
        "install",
        "--quiet",
        "--constraint",
        ROOT / "requirements.txt",
        requirement,
        cwd=folder,
    )
    return folder / "env/bin/gamemaster"


@contextmanager
def serving(*command, cwd):
    """A client of the demo, and the logins that it printed. `{port}` in the command is filled in."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(
        [str(word).format(port=port) for word in command],
        cwd=cwd,
        env=ENV | {"GAMEMASTER_DATA": str(cwd / "data")},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            said = ""
            while "Gamemaster is at" not in said:
                line = server.stdout.readline()
                assert line, said
                said += line
            address = f"http://127.0.0.1:{port}"
            with httpx.Client(base_url=address, follow_redirects=True, timeout=120, trust_env=False) as site:
                yield site, dict(re.findall(r"(demo-\w+) +password: (\w+)", said))
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def get(site, path, language="en"):
    return site.get(path, headers={"Accept-Language": language}).raise_for_status()


def games(site):
    return sorted(set(re.findall(r'href="(/games/\w+/)"', get(site, "/").text)))


def sign_in(site, name, password):
    get(site, "/accounts/login/")
    form = {"login": name, "password": password, "csrfmiddlewaretoken": site.cookies["csrftoken"]}
    assert "My games" in site.post("/accounts/login/", data=form).text


def check_everything_is_there(site, logins):
    assert len(games(site)) == len(registry.IDS)
    assert "Всички игри" in get(site, "/", "bg").text
    sign_in(site, "demo-one", logins["demo-one"])
    assets = set()
    for game in games(site):
        for path in ("table/", "reports/1/"):
            assets |= set(re.findall(r'"(/(?:static|maps)/[^"#]+)', get(site, game + path).text))
        rules = get(site, game + "rules/", "ru").text
        assert len(re.findall("[а-я]", rules)) > 2000
    for sheet in [get(site, asset) for asset in assets]:
        if sheet.url.path.endswith(".css"):
            assets |= {sheet.url.join(url).path for url in re.findall(r'url\("([^"#:]+)"\)', sheet.text)}
    assert {Path(get(site, asset).url.path).suffix for asset in assets} >= {".css", ".js", ".svg", ".woff2"}
    assert get(site, games(site)[0] + "reports/1/map-bg.png").content.startswith(b"\x89PNG")


def test_a_wheel_built_here_serves_the_demo(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT, cwd=tmp_path)
    program = install(next(tmp_path.glob("gamemaster-*.whl")), tmp_path)
    assert "verify_game" in run(program, "--help", cwd=tmp_path)
    with serving(program, "serve", "--demo", "--port", "{port}", cwd=tmp_path) as demo:
        check_everything_is_there(*demo)


def test_an_install_from_git_serves_the_demo(tmp_path):
    program = install(f"git+{ROOT.as_uri()}", tmp_path)
    with serving(program, "serve", "--demo", "--port", "{port}", cwd=tmp_path) as demo:
        check_everything_is_there(*demo)


def test_make_demo_works_in_a_fresh_clone_and_a_second_start_keeps_the_games(tmp_path):
    run("git", "clone", "--quiet", ROOT, ".", cwd=tmp_path)
    with serving("make", "demo", "PORT={port}", cwd=tmp_path) as (site, first_logins):
        check_everything_is_there(site, first_logins)
        first_games = games(site)
    with serving("make", "demo", "PORT={port}", cwd=tmp_path) as (site, logins):
        assert games(site) == first_games
        assert sorted(logins) == ["demo-gm", "demo-one", "demo-two"]
        assert logins != first_logins


def test_make_test_installs_enough_to_collect_every_test(tmp_path):
    """CI runs the tests themselves with the development tools installed, which could hide a missing one."""
    run("git", "clone", "--quiet", ROOT, ".", cwd=tmp_path)
    assert " tests collected" in run("make", "test", "PYTEST_ADDOPTS=--collect-only", cwd=tmp_path)
