"""One reader's copy of a report, or of a resolution that is not published yet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import msgspec
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from gamemaster.forum import markup
from gamemaster.games import commentary, publish, report_events, store
from gamemaster.games.models import Game, LogEntry, Phase, Report
from gamemaster.press import printing
from gamemaster.reports import briefing, drawings, html, keys, maps, own_cache, past
from gamemaster.reports.file_cache import PAGES
from rules.core import incident_words
from rules.core.document import Bullets, Document, Fold, Paragraph
from rules.core.events import GUEST, Event, Viewer, known_to
from rules.core.phase import Call, Resolution
from rules.core.records import Cause, Record
from rules.core.scene import Scene
from rules.core.story.deeds import Telling

T = TypeVar("T")
LEAD_SENTENCES, LEAD_WORDS = 3, 30


class Story(Record, frozen=True):
    """The ruleset's part of a copy."""

    headline: str
    blocks: Document
    scene: Scene
    focus: tuple[str, ...]  # where the action is
    lead: str = ""
    battles: tuple[str, ...] = ()  # a line for each
    events: tuple[str, ...] = ()  # a line for each of the GM's


class Teaser(NamedTuple):
    headline: str
    lead: str


class Result(Record, frozen=True):
    """How the game ended."""

    winners: tuple[str, ...]
    cause: Cause | None = None  # none if the GM or a vote ended it


@dataclass(frozen=True)
class Copy:
    """`reports/body.html` shows it."""

    game: Game
    viewer: Viewer
    turn: int
    story: Story
    calls: Document
    commentary: tuple[SafeString, ...]
    log: Sequence[LogEntry]
    outcome: Result | None
    report: Report | None = None  # none for a draft or a dry run
    press: printing.Printed = printing.NOTHING

    @property
    def headline(self) -> str:
        return self.press.headline or self.story.headline

    @property
    def blocks(self) -> Document:
        return self.story.blocks

    @property
    def scene(self) -> Scene:
        return self.story.scene

    @property
    def focus(self) -> tuple[str, ...]:
        return self.story.focus

    @property
    def deck(self) -> list[str]:
        """Under the headline, in place of a lead: the first few battles, if there were more than a few."""
        battles = self.story.battles
        return _fresh(battles, self.headline) if len(battles) > LEAD_SENTENCES and not self.story.lead else []

    @cached_property
    def briefing(self) -> Document:
        faction = self.viewer.faction
        return briefing.after(self.report, faction) if self.report and faction else ()

    @property
    def private(self) -> bool:
        return self.viewer != GUEST

    @property
    def contents(self) -> list[tuple[str, str]]:
        return html.contents(self.blocks) if self.report else []

    @property
    def ending(self) -> str:
        """The outcome in words."""
        if not self.outcome:
            return ""
        words, winners = self.game.words, self.outcome.winners
        if self.outcome.cause:
            return words.explain(self.outcome.cause)
        if winners:
            return _("Victory goes to %(winners)s.") % {"winners": words.join(map(words.faction, winners))}
        return _("The game ends without a winner.")

    @property
    def seed(self) -> str:
        """Not in a draft of the last turn, whose GM may yet answer a call."""
        return self.game.seed if self.outcome and self.report else ""

    @cached_property
    def map(self) -> SafeString:
        if (report := self.report) is None:
            return maps.game_map(self.game, self.scene, self.focus)
        public = _public("map", report, lambda: drawings.digest(self.game, story(report, GUEST).scene))
        return drawings.on_page(self.game, self.scene, self.focus, f"report-{report.number}", public)

    @cached_property
    def text(self) -> SafeString:
        if self.report is None:
            return html.render(self.blocks, self.game, level=3, brief=True)
        page = _page(self.report, "reports:report" if self.private else "reports:public")
        return html.render(self.blocks, self.game, page=page, brief=True, written=public_html(self.report))


def _page(report: Report, route: str) -> str:
    return reverse(route, args=[report.game.code, report.number])


def public_html(report: Report) -> html.Written:
    """The public copy's blocks. Most of any other copy's are among them."""
    page = _page(report, "reports:public")
    return _public("text", report, lambda: html.each_block(story(report, GUEST).blocks, report.game, page))


def of_report(report: Report, viewer: Viewer) -> Copy:
    game, phases = report.game, commentary.phases_of(report)
    last = game.outcome is not None and report == game.reports.filter(superseded=False).last()
    log = game.log.filter(report=report)
    if last:  # no later report will carry these
        log |= game.log.filter(report=None)
    return Copy(
        game,
        viewer,
        report.turn,
        story(report, viewer),
        _calls(game, viewer, (call for phase in phases for call in phase.calls)),
        _commentary(phases),
        list(log.select_related("user", "subject")),
        msgspec.convert(game.outcome, Result) if last else None,
        report,
        press=printing.in_report(report),
    )


def of_resolution(phase: Phase, resolution: Resolution[Any], viewer: Viewer) -> Copy:
    """The report as it would stand if the phase were published now, earlier phases of the turn included."""
    game, outcome = phase.game, resolution.outcome
    under_way = publish.open_report(game)
    earlier = list(under_way.phases.all()) if under_way else []
    events = store.load_events(game, earlier, viewer) + known_to(viewer, resolution.events)
    calls = [call for past in earlier for call in past.calls] + publish.answered_calls(phase, resolution)
    return Copy(
        game,
        viewer,
        phase.turn,
        _tell([*earlier, phase][0], events, resolution.position, viewer),
        _calls(game, viewer, calls),
        _commentary([*earlier, phase]),
        list(game.log.filter(report=None).select_related("user", "subject")),
        Result(outcome.winners, outcome.cause) if outcome else None,
        press=printing.in_draft(phase, viewer),
    )


def story(report: Report, viewer: Viewer) -> Story:
    def tell(public: Story | None = None) -> Story:
        events, first = report_events.load(report, viewer), report.phases.earliest("serial")
        first.game = report.after.game = report.game
        return _tell(first, events, store.load_position(report.after), viewer, public)

    if viewer == GUEST:
        return _public("story", report, tell)
    return own_cache.value(viewer, ("story", keys.of_report(report)), lambda: tell(story(report, GUEST)))


def teaser(report: Report) -> Teaser:
    """Public, and cached by itself so that a list of reports loads no stories."""

    def make() -> Teaser:
        public = story(report, GUEST)
        return Teaser(public.headline, Truncator(public.lead).words(LEAD_WORDS, "…") or _lead(public))

    told = _public("teaser", report, make)
    return told._replace(headline=printing.in_report(report).headline or told.headline)


def _lead(told: Story) -> str:
    """The first sentences or, in a report that is all tables, its headings."""
    sentences: list[str] = []
    for block in told.blocks:
        match block:
            case Paragraph(text):
                sentences.append(text)
            case Fold(text) if block.place:
                sentences.append(text)
            case Bullets(items):
                sentences += [item.text for item in items]
    if not sentences:
        return " · ".join(text for _anchor, text in html.contents(told.blocks))
    lead = _fresh(sentences, told.headline) or sentences[:1]
    return Truncator(" ".join(f"{text.removesuffix('.')}." for text in lead)).words(LEAD_WORDS, "…")


def _fresh(sentences: Iterable[str], headline: str) -> list[str]:
    """The first few that the headline has not given away."""
    return [text for text in sentences if not text.startswith(headline.rstrip("."))][:LEAD_SENTENCES]


def _public(part: str, report: Report, make: Callable[[], T]) -> T:
    """The one way into the shared cache. `make` must work from a guest's view, whoever asks."""
    return PAGES.value((part, keys.of_report(report)), make)


def _tell(
    first: Phase, events: Sequence[Event], position: Any, viewer: Viewer, public: Story | None = None
) -> Story:
    """`first` is the report's first phase. The headline and the lead are a guest's, whoever reads them."""
    ruleset, words = first.game.ruleset, first.game.words
    view = ruleset.view(position, viewer)
    article, trace = ruleset.report(events, view, words), ruleset.trace(events, words)
    if ruleset.story and public:
        told = Telling(public.headline, (public.lead,), public.battles)
    elif ruleset.story:
        told = ruleset.story(
            known_to(GUEST, events), ruleset.view(position, GUEST), past.before(first), words
        )
    else:
        battles = (block.summary for block in article.blocks if isinstance(block, Fold) and block.place)
        told = Telling(article.title, (), tuple(battles))
    lists = (block for block in incident_words.report(events, words) if isinstance(block, Bullets))
    return Story(
        told.headline,
        article.blocks,
        ruleset.scene(view, words).under(trace),
        _action(trace),
        " ".join(told.lead),
        told.battles,
        tuple(item.text for block in lists for item in block.items),
    )


def _action(trace: Scene) -> tuple[str, ...]:
    fought = [mark.place for mark in trace.marks]
    marched = [arrow for arrow in trace.arrows if not fought or not set(arrow.path).isdisjoint(fought)]
    return tuple(dict.fromkeys(fought + [place for arrow in marched for place in arrow.path]))


def _calls(game: Game, viewer: Viewer, answered: Iterable[Mapping[str, Any]]) -> Document:
    calls = ((msgspec.convert(plain, Call), plain["answer"]) for plain in answered)
    return tuple(_call(game, call, answer) for call, answer in calls if viewer.may_know(call.audience))


def _call(game: Game, call: Call, answer: str) -> Paragraph:
    explain = game.words.explain
    if answer == call.default:
        sentence = _("%(question)s By default: %(answer)s")
    else:
        sentence = _("%(question)s The GM rules: %(answer)s")
    filled = sentence % {"question": explain(call.question), "answer": explain(call.options[answer])}
    return Paragraph(filled, call.clause)


def _commentary(phases: Iterable[Phase]) -> tuple[SafeString, ...]:
    return tuple(markup.render(phase.commentary) for phase in phases if phase.commentary.strip())
