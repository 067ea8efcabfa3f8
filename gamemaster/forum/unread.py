"""What waits for somebody in the letters and treaties of their games, read for all the games at once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from gamemaster.forum import letters
from gamemaster.forum.models import Bookmark, Party, Thread, Treaty
from gamemaster.forum.treaties import Envoy
from gamemaster.games.models import Player
from gamemaster.games.roles import Role


def waiting(roles: Sequence[Role]) -> Mapping[int, list[tuple[str, str]]]:
    """Labels and addresses for the home page, by the game's id."""
    by_game, found = {role.game.pk: role for role in roles}, defaultdict(list)
    for letter in _unread(by_game):
        label = _("Unread letter: %(subject)s") % {"subject": letter.subject}
        found[letter.game_id].append((label, f"{letter.get_absolute_url()}#unread"))
    for treaty in _to_sign(by_game):
        values = {"kind": treaty.get_kind_display(), "faction": treaty.game.words.faction(treaty.proposer)}
        label = _("To sign: %(kind)s, proposed by %(faction)s") % values
        found[treaty.game_id].append((label, treaty.get_absolute_url()))
    return found


def _unread(roles: Mapping[int, Role]) -> Iterator[Thread]:
    """The latest first. One person is at most one user in a game, by an account or by a link."""
    readers = {role.user for role in roles.values()}
    read = Bookmark.objects.filter(
        thread=OuterRef("thread"), user__in=readers, read__gte=OuterRef("thread__length")
    )
    seats = {(game, letters.party_of(role)) for game, role in roles.items()}
    parties = Party.objects.filter(
        ~Exists(read), thread__game__in=roles, faction__in={id_ for _game, id_ in seats}
    )
    for party in parties.select_related("thread").order_by("-thread__posted_at", "-thread"):
        if (party.thread.game_id, party.faction) in seats:
            party.thread.game = roles[party.thread.game_id].game
            yield party.thread


def _to_sign(roles: Mapping[int, Role]) -> Iterator[Treaty]:
    """A position is read only where a GM may have to sign, for a faction that no person holds."""
    proposals = Treaty.objects.filter(game__in=roles, state=Treaty.State.PROPOSED).order_by(
        "-proposed_at", "-pk"
    )
    seats = Player.objects.filter(game__in=proposals.values("game"), left_at=None).exclude(user=None)
    people, envoys = (
        set(seats.values_list("game", "faction")),
        {game: Envoy(role) for game, role in roles.items()},
    )
    for treaty in proposals.prefetch_related("signatories"):
        envoy = envoys[treaty.game_id]
        treaty.game, own = envoy.role.game, envoy.role.faction
        unsigned = (party for party in treaty.signatories.all() if not party.signed)
        parties = (p for p in unsigned if p.faction == own or (treaty.game_id, p.faction) not in people)
        if any("sign" in envoy.may(treaty, party) for party in parties):
            yield treaty
