"""Games with something at every address of the API."""

from gamemaster.api.tokens import issue
from gamemaster.games import acts, gm, seats, staff
from rules import registry
from tests.gamemaster.forum.games import FRONTIER, write
from tests.gamemaster.table import border_war, lobby, resolve, started, sweep, user

# After one of these, a game is of little use for trying anything else.
SPOILERS = (
    "give_seat",
    "vacate_seat",
    "resolve_phase",
    "pause_game",
    "roll_back",
    "end_game",
    "appoint_staff",
)


def battle(**fields):
    """Carthage has attacked Numidia, and Egypt looks on."""
    game = started("numidia", "carthage", "egypt", ruleset="lotw", case=FRONTIER, **fields)
    return resolve(game, carthage="from 29 to 33 37000 attack", numidia="", egypt="")


def draft():
    """Nobody has reported the battle, so the draft has a GM call."""
    game = battle()
    game.review = True
    game.save()
    return resolve(game)


def on_its_own_map(ruleset):
    game = lobby(ruleset)
    for faction in seats.free_factions(game)[: max(2, game.ruleset.players[0])]:
        seats.give(game, game.gm, faction, user(faction))
    gm.start(game, game.gm)
    return sweep(game)


def addresses(game):
    """What fills each part of an address in this game."""
    phase, faction = game.current_phase(), game.holders().first().faction
    staff.appoint(game, game.gm, user("officer"), "officer")
    return {
        "code": game.code,
        "key": "italy",
        "faction": faction,
        "player": faction,
        "turn": phase.turn,
        "battle": next((matter.id for matter in acts.pending(phase).matters), "none"),
        "number": 1,
        "kind": "telegraph",
        "markup": "bbcode",
        "letter": write(game, faction, "@gm").slug,
        "username": "officer",
        "id": game.applications.create(user=user("applicant"), faction=faction).pk,
    }


def to_fuzz():
    """For `tests/services/fuzzing.py`: tokens by user name, and games by the operation that they are for."""

    real = [on_its_own_map(id_) for id_ in registry.IDS]
    games = {"any": [addresses(game) for game in (*real, resolve(border_war()), battle(), draft())]}
    games |= {operation: [addresses(resolve(border_war()))] for operation in SPOILERS}
    games |= {
        operation: [addresses(battle())]
        for operation in ("act_on_battle", "rule_on_battle", "propose_battle_time", "answer_battle_time")
    }
    games["publish_draft"] = [addresses(draft())]
    games["start_game"] = games["take_seat"] = [{"code": lobby().code, "faction": "france", "player": "gm"}]
    names = {"gm", "applicant", *(game["player"] for each in games.values() for game in each)}
    return {"games": games, "tokens": {name: issue(user(name), "fuzz") for name in sorted(names)}}
