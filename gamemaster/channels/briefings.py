"""A seat's private report and how its turn stands, in the active language and for that seat alone."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from gamemaster.channels import receipts
from gamemaster.games import acts, sheets, store
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game, Phase, Report
from gamemaster.reports import copies, posts
from gamemaster.reports.turn_names import turn_name
from rules.core import incident_words
from rules.core.document import Article, Block, Bullets, Document, Heading, Paragraph
from rules.core.events import GUEST, Viewer
from rules.core.phase import Ending


def private_report(report: Report, faction: str, *, briefed: bool = True) -> Article:
    """That faction's briefing, unless it has had one, and what its copy says and the public one does not."""
    game = report.game
    own, public = (copies.of_report(report, viewer) for viewer in (Viewer(faction), GUEST))
    private = tuple(_only_in(_with_calls(own), _with_calls(public)))
    names = {"game": game.title, "faction": game.words.faction(faction), "turn": turn_name(report.turn, game)}
    return Article(
        _("%(game)s · %(faction)s · %(turn)s: private report") % names,
        (
            Paragraph(" ".join(filter(None, (own.headline.removesuffix(".") + ".", own.ending)))),
            *(own.briefing if briefed else ()),
            *(private or (Paragraph(_("This time there is nothing that only you may know.")),)),
            Paragraph(_("The public report: %(address)s") % {"address": posts.address(report)}),
        ),
    )


def _with_calls(copy: copies.Copy) -> Document:
    return (*copy.blocks, Heading(_("GM calls")), *copy.calls)


def _only_in(own: Document, public: Document) -> Iterator[Block]:
    """With the headings that they stand under."""
    known = {item for block in public if isinstance(block, Bullets) for item in block.items}
    heading: tuple[Block, ...] = ()
    for block in own:
        if isinstance(block, Heading):
            heading = (block,)
            continue
        if isinstance(block, Bullets):
            block = Bullets(tuple(item for item in block.items if item not in known))
        if block not in public and block != Bullets(()):
            yield from (*heading, block)
            heading = ()


def last_report(game: Game) -> Report | None:
    return game.reports.filter(superseded=False).exclude(published_at=None).last()


def latest_private_report(game: Game, faction: str) -> Article:
    if report := last_report(game):
        return private_report(report, faction)
    return Article(game.title, (Paragraph(_("There is no report yet.")),))


def takes_orders(phase: Phase | None, faction: str) -> bool:
    return phase is not None and phase.is_open and sheets.takes_sheet(phase, faction)


def status(game: Game, faction: str) -> Article:
    """What is awaited, from whom and by when, and the receipt of the saved sheet."""
    phase = game.phases.last()
    if phase is None or not game.in_play:
        state = _("The game has ended.") if game.outcome else _("The game has not started.")
        return Article(game.title, (Paragraph(state),))
    return Article(receipts.title(phase, faction), tuple(_standing(phase, faction)))


def _standing(phase: Phase, faction: str) -> Iterator[Block]:
    game, words = phase.game, phase.game.words
    if not phase.is_open:
        yield Paragraph(_("“%(phase)s” has closed and is being resolved.") % {"phase": phase.name})
        return
    if awaited := waiting_for(phase):
        names = words.join(map(words.faction, awaited))
        yield Paragraph(_("“%(phase)s” waits for %(factions)s.") % {"phase": phase.name, "factions": names})
    if phase.awaiting.ending is Ending.READY and (sheet := sheets.latest(phase, faction)):
        yield from receipts.receipt(sheet).blocks
        return
    if takes_orders(phase, faction):
        yield Paragraph(_("You have sent no orders yet."))
    if rules := game.ruleset.incidents:
        seen = game.ruleset.assume(store.load_view(phase, Viewer(faction)))
        yield from incident_words.outlook(rules, seen, words)
    if own := [matter for matter in acts.pending(phase).matters if faction in matter.factions]:
        yield Bullets(tuple(Paragraph(f"{words.explain(m.title)}: {words.explain(m.status)}") for m in own))
        address = receipts.orders_page_address(game)
        yield Paragraph(_("Battles are settled on the site: %(address)s") % {"address": address})
    yield Paragraph(receipts.deadline(phase))


def how_to_reply() -> Paragraph:
    return Paragraph(
        _(
            "Reply with all your orders, one to a line: each message replaces the whole sheet. "
            "Write “ready” on a line of its own when you are done."
        )
    )
