"""Every page's route, tried as each kind of visitor. The API has a table of its own."""

import pytest
from django.db import transaction
from django.urls import get_resolver, reverse

from gamemaster.forum import letters, posts, threads
from gamemaster.games import links, seats
from tests.gamemaster.by_link import opened, seated
from tests.gamemaster.table import border_war, client_of, lobby, resolve, send, user

VISITORS = {
    "guest": None,
    "outsider": "outsider",
    "rival": "germany",
    "owner": "heir",
    "replaced": "france",
    "gm": "gm",
}
BY_LINK = {"holder", "old link", "other game's link"}  # Switzerland's holder, and two who count as guests
ALL = set(VISITORS) | BY_LINK
MEMBERS = set(VISITORS) - {"guest"}
KNOWN = MEMBERS | {"holder"}  # inside the game
PLAYERS = {"rival", "owner", "holder"}
GM = {"gm"}
NOBODY = set()
SHEET, LETTER = "7310", "zzletter"  # markers in France's sheet, and in its letter to the GM

# Name: method, who is let in, and the arguments after the game's code. None for a route of no game.
ROUTES = {
    "play:home": ("get", ALL, None),
    "play:choose_ruleset": ("get", ALL, None),
    "play:new_game": ("get", MEMBERS, None, "diplomacy3"),
    "practice:play_now": ("get", ALL, None),
    "practice:start_again": ("post", ALL, None),
    "practice:delete": ("post", ALL, None),
    "practice:lessons": ("post", PLAYERS, ()),
    "desk:fill_with_bots": ("post", GM, ()),
    "play:game": ("get", ALL, ()),
    "play:players": ("get", ALL, ()),
    "play:join": ("post", KNOWN, ()),
    "play:notes": ("get", PLAYERS | GM | {"replaced"}, ()),
    "play:profile": ("get", ALL, None, "germany"),
    "play:link": ("get", ALL, ()),
    "play:my_seat": ("get", {"holder"}, ()),
    "play:change_my_seat": ("post", {"holder"}, ()),
    ":unsent_in_game": ("get", ALL - {"holder"}, ("guess",)),  # the others are asked for a link
    "desk:forum_post": ("get", GM, ()),
    "desk:links": ("get", GM, ()),
    "desk:replace_link": ("post", NOBODY, ()),  # it names no seat
    "desk:recruiting": ("get", GM, ("bbcode",)),
    "reports:owners_picture": ("get", ALL, ("en",)),
    "play:resign": ("post", PLAYERS, ()),
    "play:vote": ("post", PLAYERS, ()),
    "play:table": ("get", ALL, ()),
    "play:save": ("post", ALL, ()),  # so that whoever has lost their seat gets their text back
    "play:assist": ("post", PLAYERS, ("check",)),
    "play:never_arrived": ("post", KNOWN, ()),
    "play:pulse": ("get", ALL, ()),
    "play:suggest": ("post", PLAYERS, ()),
    "play:revisions": ("get", PLAYERS, ()),
    "play:sandbox": ("get", KNOWN, ()),
    "play:sandbox_copy": ("post", KNOWN, ()),
    "play:sandbox_assist": ("post", {"owner"}, ("check",)),  # only the owner has a sandbox
    "play:matters": ("get", ALL, ()),
    "play:matter": ("get", ALL, ("mainz",)),
    "play:matter_of_turn": ("get", NOBODY, (1, "mainz")),  # this game has none
    "play:matter_file": ("get", NOBODY, (1, "mainz", 1)),
    "notify:battle_entry": ("get", NOBODY, (1, "mainz")),
    **{f"desk:{name}": ("get", GM, ()) for name in ("desk", "draft", "seats", "correct", "settings")},
    **{
        f"desk:{name}": ("post", GM, ())
        for name in ("start", "resolve", "pause", "resume", "dry_run", "change_seat")
    },
    "desk:position": ("get", GM, ()),
    "desk:events": ("get", GM, ()),
    "desk:call_off": ("post", GM, ()),
    "amendments:new": ("get", GM, ()),
    "amendments:change": ("get", GM, (1,)),
    "amendments:propose": ("get", PLAYERS | GM, ()),
    "amendments:step": ("post", PLAYERS | GM, (1,)),
    "press:next": ("get", GM, ()),
    "press:front_page": ("get", GM, (1,)),
    "press:proclamation": ("get", PLAYERS, ()),
    "press:step": ("post", {"owner", "gm"}, ("waiting",)),
    "press:picture": ("get", NOBODY, ("waiting", "guess")),
    "desk:inbox": ("get", GM, ()),
    "desk:copied_page": ("post", GM, ()),
    "desk:answers": ("get", GM, ()),
    "desk:sheet": ("get", GM, ("france",)),
    "desk:commentary": ("get", GM, (1,)),
    "desk:case": ("get", ALL, ()),
    "desk:export": ("get", NOBODY, ()),  # until the game ends
    **{f"reports:{name}": ("get", ALL, ()) for name in ("index", "log", "feed", "standings", "rulebook")},
    **{f"reports:{name}": ("get", ALL, (1,)) for name in ("report", "public", "frame")},
    "reports:post": ("get", ALL, (1, "bbcode")),
    "reports:picture": ("get", ALL, (1, "en")),
    "reports:whole_picture": ("get", ALL, (1, "en")),
    "reports:preview": ("get", ALL, (1, "en")),
    "reports:arrows": ("get", ALL, (1,)),
    "reports:chronicle": ("get", NOBODY, ()),  # until the game ends
    "reports:chronicle_post": ("get", NOBODY, ("bbcode",)),
    "reports:film": ("get", NOBODY, (1,)),
    "reports:ledger": ("get", ALL, ("loans",)),
    "reports:faction": ("get", ALL, ("france",)),
    "reports:place": ("get", ALL, ("metz",)),
    "reports:geometry": ("get", ALL, ("en", "x")),
    **{f"reports:{name}": ("get", ALL, ("report-1", "en", "x")) for name in ("drawing", "still_drawing")},
    "maps:geometry": ("get", ALL, None, "lotw", "en", "x"),
    "forum:threads": ("get", ALL, ()),
    "forum:thread": ("get", ALL, ("agora",)),
    "forum:new_topic": ("get", KNOWN, ()),
    "forum:lock": ("post", GM, ("agora",)),
    "forum:hide": ("post", GM, ("agora", 1)),
    "forum:letters": ("get", PLAYERS | GM, ()),
    "forum:new_letter": ("get", PLAYERS | GM, ()),
    "forum:letter": ("get", {"owner", "gm"}, ("letter",)),
    "forum:treaties": ("get", ALL, ()),
    "forum:new_treaty": ("get", PLAYERS | GM, ()),
    "forum:treaty_step": ("post", {"owner", "gm"}, ("treaty",)),  # the GM signs for unplayed factions
    "forum:war_aims": ("post", NOBODY, ("germany",)),  # nobody is its suzerain
    "notify:accept": ("post", KNOWN, ()),
    "notify:preferences": ("get", MEMBERS, None),
    "notify:new_calendar": ("post", MEMBERS, None),
    "notify:calendar": ("get", NOBODY, None, "guess"),
    "notify:unsubscribe": ("post", NOBODY, None, "guess"),
    "notify:webhooks": ("get", GM, ()),
    "notify:remove_webhook": ("post", GM, (1,)),
    "notify:post_report": ("post", GM, (1, 1)),
    "channels:discord": ("post", NOBODY, None),  # it is not set up
    "channels:mine": ("get", PLAYERS, ()),
    "channels:channels": ("get", GM, ()),
    "channels:tie": ("post", NOBODY, ()),  # no seat is named
    "channels:test": ("post", NOBODY, ("mail",)),
    "channels:remove": ("post", GM, ("phpbb",)),
    "tokens:list": ("get", MEMBERS, None),
    "tokens:revoke": ("post", NOBODY, None, 1),  # nobody has one
    "once:unsent": ("get", NOBODY, None, "guess"),  # nobody has one
    **{f"workshop:{name}": ("get", MEMBERS, None) for name in ("home", "new", "world")},
    "workshop:map": ("get", NOBODY, None, "guess"),  # nobody has a scenario
    **{f"workshop:{name}": ("post", NOBODY, None, "guess") for name in ("edit_map", "delete")},
    **{
        f"workshop:{name}": ("get", NOBODY, None, "guess")
        for name in ("position", "rules", "publish", "host")
    },
    "workshop:shapes": ("get", NOBODY, None, "guess", "en", "x"),
    "workshop:library": ("get", ALL, None),
    "workshop:entry": ("get", ALL, None, "italy"),
    "workshop:library_geometry": ("get", ALL, None, "italy", "en", "x"),
    "workshop:picture": ("get", ALL, None, "italy", "en"),
    "workshop:host_entry": ("get", MEMBERS, None, "italy"),
    "workshop:copy": ("post", MEMBERS, None, "italy"),
    "workshop:remove": ("post", NOBODY, None, "italy"),  # nobody runs the server
    "uploads:picture": ("get", NOBODY, None, "guess"),
    ":health": ("get", ALL, None),
    "accounts:profile": ("get", MEMBERS, None),
    "accounts:delete": ("get", MEMBERS, None),
}


def named_routes(patterns, namespace=""):
    for pattern in patterns:
        if hasattr(pattern, "url_patterns"):
            yield from named_routes(pattern.url_patterns, pattern.namespace or namespace)
        elif pattern.callback.__module__.startswith("gamemaster.") and namespace not in ("api", "admin"):
            yield f"{namespace}:{pattern.name}"


def test_every_route_is_in_the_table():
    assert set(named_routes(get_resolver().url_patterns)) == set(ROUTES)


@pytest.fixture
def game(db):
    game = resolve(border_war(), france="army 1 attack mainz from metz")
    send(game, "france", f"buy {SHEET} ammo")
    letters.send(game, ["@gm"], LETTER, posts.Draft(user("france"), LETTER))
    game.threads.update(slug="letter")
    posts.reply(threads.standing(game, "agora"), posts.Draft(user("germany"), "Hello"))
    game.amendments.create(pk=1, title="Manners", text="Be kind")
    game.proposals.create(pk=1, title="Manners", text="Be kind", post=game.threads.last().posts.get())
    treaty = game.treaties.create(slug="treaty", kind="peace", text=LETTER, secret=True, turn=1)
    treaty.signatories.create(faction="france")
    game.pieces.create(
        slug="waiting", kind="proclamation", turn=2, author=user("france"), faction="france", text=LETTER
    )
    game.webhooks.create(pk=1, service="discord", url="https://hooks.example.org/1", off="gone")
    seats.give(game, game.gm, "france", user("heir"))
    client_of("heir").post(
        reverse("play:sandbox_copy", args=[game.code]), {"serial": game.current_phase().serial}
    )
    return game


def let_in(response):
    return response.status_code not in (403, 404) and "/accounts/login/" not in response.get("Location", "")


def test_each_route_admits_only_whom_it_should_and_shows_no_secret_to_others(game):
    clients, wrong = {who: client_of(name) for who, name in VISITORS.items()}, []
    seat, elsewhere = seated(game, "switzerland"), seated(lobby(), "france")
    clients |= {"old link": opened(seat), "other game's link": opened(elsewhere)}
    link = links.replace(game, game.gm, seat)
    clients["holder"] = opened(seat, link)
    for name, (method, admitted, arguments, *others) in ROUTES.items():
        url = reverse(name.lstrip(":"), args=others if arguments is None else [game.code, *arguments])
        for who, client in clients.items():
            with transaction.atomic():
                response = getattr(client, method)(
                    url, {"serial": 1, "step": "sign"} if method == "post" else {}
                )
                transaction.set_rollback(True)
            if let_in(response) != (who in admitted):
                wrong.append(f"{name} answers {response.status_code} to the {who}")
            body = response.getvalue()
            if who not in ("owner", "gm") and any(m.encode() in body for m in (f"{SHEET} ammo", LETTER)):
                wrong.append(f"{name} shows a secret to the {who}")
            if link.encode() in body:
                wrong.append(f"{name} shows a used link to the {who}")
            if game.seed.encode() in body:
                wrong.append(f"{name} shows the seed to the {who}")
    assert wrong == []
