"""Every endpoint, tried as each kind of caller."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import transaction
from django.urls import get_resolver
from django.utils import timezone

from gamemaster.api import urls
from gamemaster.games import gm, seats
from tests.gamemaster.api import world
from tests.gamemaster.api.calls import Caller, error_of
from tests.gamemaster.forum.games import write
from tests.gamemaster.table import border_war, resolve, send, user

ALL = {"guest", "outsider", "rival", "owner", "replaced", "gm"}
MEMBERS, PLAYERS, OWNER, GM = ALL - {"guest"}, {"rival", "owner"}, {"owner"}, {"gm"}
SHEET, LETTER, COMMENTARY, NOTE = "7310 ammo", "zzletter", "zzcommentary", "zznote"
PHASE = {"opening": None}  # the test fills it in
SOON = (timezone.now() + timedelta(days=30)).isoformat()
RESULT = {"values": {"winners": ["carthage"]}, **PHASE}

# Endpoint: who is let in, what they are answered, and a body. The address names the owner's faction.
ENDPOINTS = {
    "read_me": (MEMBERS, 200),
    "read_profile": (ALL, 200),
    "list_profile_games": (ALL, 200),
    "read_notes": (PLAYERS | GM | {"replaced"}, 200),
    "save_notes": (PLAYERS | GM | {"replaced"}, 200, {"text": "Mine", "revision": 0}),
    "list_rulesets": (ALL, 200),
    "list_games": (ALL, 200),
    "create_game": (MEMBERS, 201, {"ruleset": "lotw", "title": "New"}),
    "check_case": (MEMBERS, 200, {"ruleset": "lotw", "case": "ruleset: lotw"}),
    "list_scenarios": (ALL, 200),
    "upload_scenario": (MEMBERS, 400, {"file": "{}"}),
    "read_scenario": (ALL, 200),
    "publish_scenario": (MEMBERS, 404, {"published": True}),  # it is nobody's own
    "try_scenario": (MEMBERS, 404),
    "read_game": (ALL, 200),
    "change_game": (GM, 200, {"title": "Changed"}),
    "read_map": (ALL, 200),
    "read_position": (ALL, 200),
    "list_seats": (ALL, 200),
    "take_seat": (MEMBERS, 409, {"faction": "atlantis"}),
    "fill_with_bots": (GM, 200),
    "start_practice": (MEMBERS, 400, {"ruleset": "chess"}),
    "delete_practice": (PLAYERS, 409),
    "give_seat": (GM, 200, {"user": None}),
    "vacate_seat": (OWNER | GM, 204),
    "name_substitute": (OWNER | GM, 204, {"user": "officer", "turn": 2}),
    "read_link": (GM, 404),  # the owner has an account
    "replace_link": (GM, 404),
    "list_channels": (PLAYERS | GM, 200),
    "connect_forum": (GM, 404, {"url": "x", "password": "x"}),  # there is no such kind
    "disconnect_forum": (GM, 404),
    "check_connection": (GM, 404),
    "make_tying_code": (OWNER | GM, 404),
    "untie_seat": (OWNER | GM, 404),
    "claim_seat": (MEMBERS, 409, {"link": "guess"}),
    "read_recruiting_post": (GM, 200),
    "show_names": (GM, 204),
    "list_applications": (GM, 200),
    "decline_application": (GM, 204),
    "accept_application": (GM, 204),
    "read_sheet": (OWNER | GM, 200),
    "save_sheet": (OWNER | GM, 200, {"text": "", "revision": None, **PHASE}),
    "check_sheet": (OWNER | GM, 200, {"text": "buy 1 ammo"}),
    "suggest_orders": (OWNER | GM, 200),
    "list_choices": (OWNER | GM, 200, {}),
    "accept_invitation": (ALL - {"guest"}, 204),
    "list_battles": (ALL, 200),
    "read_battle": (ALL, 200),
    "act_on_battle": (PLAYERS, 200, {"kind": "report", **RESULT}),
    "read_battle_file": (ALL - {"guest"}, 404),  # it has none
    "read_battle_times": (ALL, 200),
    "propose_battle_time": (PLAYERS, 409, {"at": "2020-01-01T12:00Z"}),
    "answer_battle_time": (PLAYERS, 409, {"number": 1, "accept": True}),
    "rule_on_battle": (GM, 200, {"kind": "rule", **RESULT}),
    "list_reports": (ALL, 200),
    "read_report": (ALL, 200),
    "read_report_post": (ALL, 200),
    "read_post_choice": (GM, 200),
    "choose_post": (GM, 200, {"length": "short", "sections": ["map"]}),
    "read_commentary": (GM, 200),
    "mend_commentary": (GM, 200, {"text": "Mended"}),
    "list_log": (ALL, 200),
    "list_letters": (PLAYERS | GM, 200),
    "send_letter": (PLAYERS | GM, 201, {"to": ["switzerland"], "subject": "Hello", "text": "Hello"}),
    "read_letter": (OWNER | GM, 200),
    "answer_letter": (OWNER | GM, 201, {"text": "Agreed"}),
    "read_desk": (GM, 200),
    "start_game": (GM, 409),
    "resolve_phase": (GM, 202, PHASE),
    "move_deadline": (GM, 200, {"deadline": SOON, **PHASE}),
    "pause_game": (GM, 200),
    "resume_game": (GM, 200),
    "sort_messages": (GM, 200, {"text": "buy 10 ammo"}),
    "write_answers": (GM, 404),
    "list_events": (ALL, 200),
    "declare_event": (GM, 201, {"opening": 1, "effect": "money", "faction": "*", "amount": 5}),
    "call_off_event": (GM, 409),
    "list_requests": (PLAYERS | GM, 200),
    "answer_request": (GM, 409, {"opening": 1, "answer": "No"}),
    "list_pieces": (ALL, 200),
    "write_headline": (GM, 204, {"text": "Extra!"}),
    "add_picture": (GM, 409, {"picture": "AAAA"}),  # it is no picture
    "hand_in_proclamation": (PLAYERS, 200, {"text": "Hear ye"}),
    "hide_piece": (GM, 404, {"hidden": True}),
    "remove_piece": (PLAYERS | GM, 404),
    "list_amendments": (ALL, 200),
    "add_amendment": (GM, 201, {"title": "Manners", "text": "Be kind"}),
    "change_amendment": (GM, 404, {"title": "Manners", "text": "Be kind"}),
    "remove_amendment": (GM, 404),
    "list_proposals": (ALL, 200),
    "propose_rules": (PLAYERS | GM, 201, {"title": "Manners", "text": "Be kind"}),
    "answer_proposal": (PLAYERS | GM, 404, {"step": "for"}),
    "read_draft": (GM, 200),
    "change_draft": (GM, 200, PHASE),
    "publish_draft": (GM, 409, PHASE),
    "dry_run": (GM, 200),
    "list_corrections": (GM, 200),
    "correct_position": (
        GM,
        200,
        {"kind": "owner", "values": {"place": "kiel", "nation": "france"}, "reason": "A slip", **PHASE},
    ),
    "read_tables": (GM, 200),
    "edit_tables": (
        GM,
        200,
        {
            "edits": [{"table": "provinces", "row": {"place": "kiel", "owner": "france"}}],
            "reason": "A slip",
            **PHASE,
        },
    ),
    "roll_back": (GM, 200, {"report": 1, "reason": "A slip"}),
    "read_edition": (GM, 200),
    "move_to_edition": (GM, 200, {"edition": 1}),
    "end_game": (GM, 200, {"reason": "Enough"}),
    "appoint_staff": (GM, 200, {"user": "outsider", "office": "deputy"}),
    "dismiss_staff": (GM, 204),
}
NOT_ENDPOINTS = {"^(?:v1)?$", "v1/", "v1/schema/", ""}  # the reference, and the answer to a wrong address


def routes(patterns, above=""):
    for pattern in patterns:
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, above + str(pattern.pattern))
        else:
            yield above + str(pattern.pattern), pattern.callback


def endpoints():
    """The name, method and address of each, with `{faction}` for `<str:faction>`."""
    for route, view in routes(get_resolver(urls).url_patterns):
        if route not in NOT_ENDPOINTS:
            parts = (
                "{" + part.partition(":")[2][:-1] + "}" if "<" in part else part for part in route.split("/")
            )
            address = "/api/" + "/".join(parts)
            for method, endpoint in view.cls.endpoints.items():
                yield endpoint.function.__name__, method, address


def test_every_endpoint_is_in_the_table():
    assert sorted(name for name, _method, _address in endpoints()) == sorted(ENDPOINTS)


def war():
    game = resolve(border_war(), france="army 1 attack mainz from metz")
    send(game, "france", f"buy {SHEET}")
    return game, "france", "germany"


def battle():
    return world.battle(), "numidia", "carthage"


@pytest.mark.parametrize("scene", [war, battle])
def test_each_endpoint_admits_only_whom_it_should_and_shows_no_secret_to_others(db, scene):
    game, owned, rival = scene()
    address = world.addresses(game) | {
        "piece": "guess",
        "letter": write(game, owned, "@gm", subject=LETTER, text=LETTER).slug,
        "id": game.applications.create(user=user("hopeful"), faction="switzerland", note=NOTE).pk,
    }
    gm.answer(game, game.gm, game.current_phase().opening, {}, COMMENTARY)
    names = {"outsider": "outsider", "rival": rival, "owner": "heir", "replaced": owned, "gm": "gm"}
    callers = {who: Caller(names.get(who)) for who in ALL}  # the old holder keeps a token from before
    seats.give(game, game.gm, owned, user("heir"))
    secrets = {SHEET: OWNER | GM, LETTER: OWNER | GM, game.seed: set()}
    secrets |= dict.fromkeys((COMMENTARY, NOTE, game.invitation), GM)
    wrong, shown = [], set()
    for name, method, path in endpoints():
        if ("battle" in name) != (scene is battle):
            continue
        cache.clear()  # there are more endpoints than a guest may call in a minute
        admitted, status, *bodies = ENDPOINTS[name]
        body = bodies[0] if bodies else None
        if body and "opening" in body:
            body = body | {"opening": game.current_phase().opening}
        for who, caller in callers.items():
            with transaction.atomic():
                response = caller.send(method, path.format(**address), body)
                transaction.set_rollback(True)
            hidden = name.endswith("_letter") and who == "rival"  # that it exists is a secret too
            expected = status if who in admitted else 401 if who == "guest" else 404 if hidden else 403
            if response.status_code != expected:
                wrong.append(f"{name} answers {response.status_code} to the {who}: {response.text[:200]}")
            elif expected >= 400:
                error_of(response, expected)
            else:
                assert "no-store" in response["Cache-Control"]
            shown |= {(secret, who) for secret in secrets if secret in response.text}
    assert wrong == []
    entitled = {(secret, who) for secret, readers in secrets.items() for who in readers}
    assert shown == (entitled if scene is war else set())
