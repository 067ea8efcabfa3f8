"""Hooks for schemathesis. Random addresses would all be 404, so most cases are aimed at real games."""

import json
import os
import random
from pathlib import Path

import httpx
import schemathesis

WORLD = json.loads(Path(os.environ["FUZZ_WORLD"]).read_text())
server = httpx.Client(base_url=WORLD["url"], timeout=60, trust_env=False)
dice = random.Random(WORLD["seed"])
ODD = [None, "", 0, -1, 1, 0.5, 10**12, "NaN", "1e400", "\0", True, [], [[]], {}]


def bearer(name):
    return {"Authorization": f"Bearer {WORLD['tokens'][name]}"}


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.definition.raw["operationId"]
    game = dice.choice(WORLD["games"].get(operation) or WORLD["games"]["any"])
    caller = game["player"] if operation == "act_on_battle" or dice.random() < 0.15 else "gm"
    case.headers.update(bearer(caller))
    for name in case.path_parameters or {}:
        if name in game and dice.random() < 0.9:
            case.path_parameters[name] = game[name]
    if isinstance(case.body, dict) and case.path_parameters and dice.random() < 0.7:
        case.body = aimed(case.body, game, operation, bearer(caller))


def aimed(body, game, operation, headers):
    """With the values that no schema can describe: who and what is in this game."""

    def read(path):
        return server.get(f"/api/v1/games/{game['code']}/{path}", headers=headers).json()

    known = {
        "user": dice.choice(list(WORLD["tokens"])),
        "to": [game["faction"]],
        "revision": None,
        "report": 1,
    }
    if "opening" in body:
        known["opening"] = (read("")["phase"] or {}).get("opening")
    if "tokens" in body:
        known["tokens"] = picked(game, headers) + (body["tokens"] if isinstance(body["tokens"], list) else [])
    if "kind" in body:
        page = read(
            "desk/corrections/" if operation == "correct_position" else f"battles/1/{game.get('battle')}/"
        )
        if forms := page.get("results") or page.get("acts") or page.get("rulings"):
            form = dice.choice(forms)
            body = body | {"kind": form["kind"], "values": {f["name"]: value(f) for f in form["fields"]}}
    return body | {name: known[name] for name in known.keys() & body.keys()}


def picked(game, headers):
    """The first steps of a real order."""
    tokens, address = [], f"/api/v1/games/{game['code']}/sheets/{game['faction']}/choices/"
    for _ in range(dice.randrange(5)):
        if options := server.post(address, json={"tokens": tokens}, headers=headers).json().get("options"):
            tokens.append(dice.choice(options)["token"])
    return tokens


def value(field):
    options = list(field["options"])
    if dice.random() < 0.05:
        return dice.choice(ODD)
    if field["type"] == "several":
        return dice.sample(options, dice.randint(0, min(3, len(options))))
    if field["type"] == "flag":
        return dice.random() < 0.5
    return dice.choice(options or [field["low"], field["high"], field["initial"], 0, 1, 7])
