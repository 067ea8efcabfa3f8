"""schemathesis against the test's own server. `FUZZ_EXAMPLES` and `FUZZ_SEED` lengthen or vary the run."""

import json
import os
import subprocess

from tests.services.stack import ROOT

EXAMPLES, SEED = os.environ.get("FUZZ_EXAMPLES", "8"), os.environ.get("FUZZ_SEED", "1")
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def logged(stack):
    return {code for (code,) in stack.sql("SELECT DISTINCT code FROM games_logentry")}


def test_no_request_gets_a_500_or_a_reply_that_the_schema_does_not_describe(stack):
    stack.env |= {"API_USER_RATE": "999/s", "API_GUEST_RATE": "999/s", "API_NEW_GAME_RATE": "999/s"}
    stack.env |= {f"LIMIT_{name}": "999/s" for name in ("MAPS", "TRIALS", "POSTS")}
    made = stack.python(
        "import json; from tests.gamemaster.api import world; print(json.dumps(world.to_fuzz()))",
        DJANGO_SETTINGS_MODULE="tests.settings",  # in which a sweep resolves turns by itself
    )
    world = stack.folder / "world.json"
    world.write_text(json.dumps(json.loads(made) | {"url": stack.url, "seed": SEED}))
    before = logged(stack)
    stack.web.start()
    phases = "coverage,fuzzing" if "FUZZ_EXAMPLES" in os.environ else "fuzzing"
    command = [
        *("schemathesis", "run", f"{stack.url}/api/v1/schema/", f"--checks={CHECKS}", f"--phases={phases}"),
        *(f"--max-examples={EXAMPLES}", f"--seed={SEED}", "--generation-database=none", "--no-shrink"),
        *(
            "--max-redirects=0",
            "--request-timeout=60",
            "--suppress-health-check=all",
            "--continue-on-failure",
        ),
    ]
    hooks = {"SCHEMATHESIS_HOOKS": str(ROOT / "tests/services/fuzzing.py"), "FUZZ_WORLD": str(world)}
    run = subprocess.run(command, env=stack.env | hooks, cwd=stack.folder, capture_output=True, text=True)
    print(run.stdout + run.stderr)
    assert run.returncode == 0
    assert "Traceback" not in stack.web.log.read_text()
    print("Carried out:", *sorted(logged(stack) - before))
    assert len(logged(stack) - before) >= 4, "hardly a request got past the doors"
