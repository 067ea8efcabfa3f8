"""An anonymous game with everything in it, played by people whose names and addresses can be searched for."""

from datetime import timedelta
from typing import NamedTuple

from django.core import mail
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.amendments import proposals
from gamemaster.battles import acting, times
from gamemaster.battles.attachments import Upload
from gamemaster.forum import letters, posts, threads, treaties
from gamemaster.forum.models import Treaty
from gamemaster.forum.posts import Draft
from gamemaster.games import acts, anonymity, claiming, gm, links, matters, notes, seats, staff, votes
from gamemaster.games.roles import role_of
from gamemaster.press import pieces
from tests.gamemaster.by_link import opened
from tests.gamemaster.channels.discord import Member
from tests.gamemaster.table import lobby, resolve, send, sweep, user

MARK = "zq"  # in every name that must stay hidden, and so in its mail address
CASE = """
ruleset: lotw
map: {borders: {29: [33, 28], 33: [35], 28: [27], 27: [26], 26: [1], 1: [2], 2: [3]}}
factions:
  numidia: {provinces: [35, 33], money: {33: 20000}}
  carthage: {provinces: [28, 29], money: {29: 37000}}
  egypt: {provinces: [26, 27]}
  gaul: {provinces: [1]}
  spain: {provinces: [2]}
  thrace: {provinces: [3]}
"""
ZONES = ("Asia/Kathmandu", "America/Caracas", "Pacific/Chatham")


class Cast(NamedTuple):
    """`rival` plays Numidia, and `umpire` is a deputy who does not play. `gm` plays Carthage or Egypt."""

    carthage: str = "zqhannibal"
    egypt: str = "gm"
    gaul: str = "zqbrennus"  # applies, and later resigns
    substitute: str = "zqhasdrubal"
    by_link: str = "zqforum"  # Spain's holder, who adds the seat to the account `claimant`
    claimant: str = "zqviriathus"
    still_by_link: str = "zqspartacus"
    applicant: str = "zqhopeful"
    onlooker: str = "zqonlooker"


def play(cast, webhook_url):
    """Stops in the second battle. Gives the game, and all that was told to anybody through Discord."""
    for number, name in enumerate(sorted(set(cast) - {"gm", cast.by_link, cast.still_by_link})):
        User.objects.filter(pk=user(name).pk).update(time_zone=ZONES[number % len(ZONES)])
    game = lobby("lotw", CASE, anonymous=True, joining="application", code="masquerade", seed="5" * 64)
    game.webhooks.create(service="discord", url=webhook_url)
    _take_seats(game, cast)
    gm.start(game, game.gm)
    sweep(game)
    _talk(game, cast)
    discord = [Member("1", "zqdiscord").tie(game, "carthage"), Member("2", "rival").tie(game, "numidia")]
    rival = Member("2", "rival")
    receipt = rival.submit(rival.command("orders"), "GM: hello")
    _fight(game, cast)
    _change_seats(game, cast)
    resolve(game)
    _fight(game, cast)
    return game, [discord[1], receipt, rival.command("status"), rival.command("report")]


def _take_seats(game, cast):
    umpire = user("umpire")
    staff.appoint(game, game.gm, umpire, "deputy")
    for faction, name in (("carthage", cast.carthage), ("numidia", "rival"), ("egypt", cast.egypt)):
        seats.join(game, user(name), faction, invitation=game.invitation)
    seats.join(game, user(cast.gaul), "gaul")
    sweep(game)
    seats.accept(game, game.gm, game.applications.get())
    anonymity.show_names(game, umpire)
    opened(links.seat_by_name(game, umpire, "spain", cast.by_link))
    links.seat_by_name(game, umpire, "thrace", cast.still_by_link)


def _talk(game, cast):
    agora = threads.standing(game, "agora")
    for name in (cast.carthage, cast.egypt, cast.gaul, cast.onlooker):
        posts.reply(agora, Draft(user(name), "Peace in our time"))
    posts.set_hidden(threads.saved(agora).posts.get(number=3), game.gm, True)
    posts.reply(threads.standing(game, "announcements"), Draft(game.gm, "Welcome"))
    for name in (cast.carthage, cast.egypt):
        writer = user(name)
        posts.start_topic(game, "On Sicily", Draft(writer, "It is ours"))
        letters.send(game, ["numidia", "gaul", "@gm"], "A plan", Draft(writer, "March with us"))
        faction = role_of(game, writer).faction
        treaty = treaties.propose(game, writer, ["numidia"], Treaty(kind="peace", proposer=faction))
        treaties.take_step(treaty, user("rival"), "numidia", "sign")
        fields = {"title": "Manners", "clause": "", "text": "Be kind", "poll": True}
        proposals.take_step(
            proposals.propose(game, writer, reason="Why not", rules={}, **fields), writer, "for"
        )
        pieces.proclaim(role_of(game, writer), "Hear ye")
        notes.save(role_of(game, writer), f"I am {MARK}noted" if name != "gm" else "I run it", 0)
        votes.cast(game, role_of(game, writer).player, "")
        votes.ask_for_time(game, role_of(game, writer).player, "A holiday")
    proposals.take_step(game.proposals.earliest("pk"), game.gm, "enact")
    gm.extend(game, game.gm, game.current_phase().opening, game.current_phase().deadline + timedelta(days=1))
    sweep(game)


def _fight(game, cast):
    first = not game.reports.exists()
    send(game, "egypt", "GM: may I?", by=cast.egypt)
    send(
        game,
        "carthage",
        "from 29 to 33 9000 attack" if first else "from 29 to 33 8000 attack",
        by=cast.carthage,
    )
    resolve(game)
    phase = game.current_phase()
    matter = acts.pending(phase).matters[0]
    if first:
        seats.name_substitute(game, user("umpire"), "carthage", user(cast.substitute), phase.turn)
    for name in (cast.carthage, cast.egypt, *[cast.substitute] * first):
        posts.reply(threads.of_matter(phase, matter), Draft(user(name), "At dawn"))
    result = {"winners": ["numidia"]}
    role, soon = role_of(game, user(cast.carthage)), timezone.now() + timedelta(hours=2)
    times.propose(game, role.user, phase.turn, matter.id, soon)
    sweep(game)
    times.propose(game, user("rival"), phase.turn, matter.id, soon)
    sweep(game)
    form = {"opening": phase.opening, "as_gm": False, "version": None}
    replay = Upload(f"{cast.carthage}.rpy", b"a replay")
    acting.act(role, matters.find(role, phase.turn, matter.id), "report", result, replay=replay, **form)
    sweep(game)


def _change_seats(game, cast):
    posts.reply(threads.of_report(game.reports.earliest("number")), Draft(user(cast.carthage), "Well"))
    claiming.claim(game, links.held_by_link().get(game=game, faction="spain"), user(cast.claimant))
    links.replace(game, user("umpire"), links.held_by_link().get(game=game))
    seats.resign(game, game.holders().get(faction="gaul"))
    seats.join(game, user(cast.applicant), "gaul", note="Let me in")
    sweep(game)


def mail_to(name):
    """With its headers."""
    return [each.message().as_string() for each in mail.outbox if each.to == [f"{name}@example.org"]]
