"""What the server counts on in every ruleset, tried on positions from a game of bots."""

import random
from functools import cache
from itertools import islice

import msgspec
import pytest

from rules import registry
from rules.core import defaults, house_rules
from rules.core.case_file import read_case, starting_position, write_case
from rules.core.dice import Dice
from rules.core.events import GM, GUEST, Fate, Verdict, Viewer, known_to, of_kind
from rules.core.files import read_yaml
from rules.core.phase import Ending
from rules.core.plain_text import plain_text
from rules.core.play import play, read_sheet
from rules.core.position import digest, dump, load
from rules.core.records import Refusal
from rules.core.simulate import bot_game, bot_options
from rules.core.words import LANGUAGES
from tests.rules.other_secrets import SECRETS

SEED = 3


@cache
def sample(ruleset_id):
    """Phases from the set-up and the first turns."""
    ruleset = registry.get(ruleset_id)
    options = bot_options(ruleset, min(6, ruleset.players[1]))
    phases = list(islice(bot_game(ruleset, options, SEED, turns=3), 40))
    return phases[:: max(1, len(phases) // 5)]


@pytest.fixture(params=registry.IDS)
def ruleset(request):
    return registry.get(request.param)


@pytest.fixture
def phases(ruleset):
    return sample(ruleset.id)


def through_json(plain):
    return msgspec.json.decode(msgspec.json.encode(plain))


def writers(ruleset, phase):
    return [(id_, ruleset.view(phase.before, Viewer(id_))) for id_ in list(phase.sent)[:2]]


def test_resolving_again_gives_the_same_and_changes_no_input(ruleset, phases):
    for phase in phases:
        before = digest(phase.before)
        assert play(ruleset, phase.before, phase.sent, (), Dice(str(SEED))) == phase.resolution
        assert digest(phase.before) == before


def test_a_saved_position_loads_equal_and_plays_on_the_same(ruleset, phases):
    for phase in phases:
        loaded = load(ruleset.position_type, through_json(dump(phase.before)), phase.before.board)
        assert loaded == phase.before
        assert play(ruleset, loaded, phase.sent, (), Dice(str(SEED))) == phase.resolution


def test_amounts_fit_the_database_s_two_decimals(phases):
    for position in (phase.resolution.position for phase in phases):
        amounts = [faction.treasury for faction in position.factions.values()]
        amounts += [army.strength for army in position.armies]
        amounts += [amount for loan in position.loans for amount in (loan.principal, loan.rate)]
        assert all(amount == round(amount, 2) for amount in amounts)


def test_saved_events_give_the_same_report(ruleset, phases):
    words = ruleset.words("en")
    for resolution in (phase.resolution for phase in phases):
        loaded = msgspec.convert(through_json(resolution.events), list[ruleset.event_type], str_keys=True)
        view = ruleset.view(resolution.position, GM)
        assert ruleset.report(loaded, view, words) == ruleset.report(resolution.events, view, words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_written_orders_read_back_the_same(ruleset, phases, language):
    words = ruleset.words(language)
    for phase in phases:
        for faction, view in writers(ruleset, phase):
            orders = ruleset.read(view, phase.sent[faction]).orders
            assert ruleset.read(view, "\n".join(ruleset.write(o, words) for o in orders)).orders == orders


def test_untidy_sheets_read_as_tidy_ones(ruleset, phases):
    for phase in phases:
        for faction, view in writers(ruleset, phase):
            text = phase.sent[faction]
            untidy = "\ufeff\r\n" + text.replace("\n", " \r\n\r\n").replace(" ", "\u00a0")
            assert ruleset.read(view, untidy).orders == ruleset.read(view, text).orders


def test_default_orders_are_legal_and_the_game_goes_on(ruleset, phases):
    for phase in phases:
        resolution = play(ruleset, phase.before, {}, (), Dice("0"))
        assert [v for v in of_kind(Verdict, resolution.events) if v.fate is Fate.REFUSED] == []
        assert resolution.outcome or ruleset.awaiting(resolution.position) != ruleset.awaiting(phase.before)
        assert ruleset.validate(resolution.position) == ()


def test_every_order_that_the_checker_accepts_gets_a_verdict(ruleset, phases):
    for phase in phases:
        verdicts = of_kind(Verdict, phase.resolution.events)
        for faction, view in writers(ruleset, phase):
            accepted = {line.number for line in ruleset.read(view, phase.sent[faction]).lines if line.orders}
            assert accepted <= {verdict.line for verdict in verdicts if verdict.faction == faction}


def test_one_faction_s_secrets_change_nothing_that_another_sees(ruleset, phases):
    position = phases[-1].before
    one, other = [id_ for id_, faction in position.factions.items() if faction.played][:2]
    changed = SECRETS[ruleset.id](position, one)
    assert ruleset.view(changed, Viewer(one)) != ruleset.view(position, Viewer(one))
    for viewer in (GUEST, Viewer(other)):
        assert ruleset.view(changed, viewer) == ruleset.view(position, viewer)


def test_an_unreadable_line_reaches_only_its_writer(ruleset, phases):
    for phase in (phase for phase in phases if phase.sent):
        faction = next(iter(phase.sent))
        sent = {**phase.sent, faction: phase.sent[faction] + "\nbuild 7 zzmarker 9 from zzmarker"}
        events = play(ruleset, phase.before, sent, (), Dice("0")).events
        for viewer in (GUEST, *(Viewer(id_) for id_ in phase.before.factions if id_ != faction)):
            assert b"zzmarker" not in msgspec.json.encode(known_to(viewer, events))


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_shown_is_worded_for_every_viewer(ruleset, phases, language):
    words = ruleset.words(language)
    for phase in phases:
        position, faction = phase.resolution.position, next(iter(phase.sent), None)
        assert words.explain(ruleset.awaiting(position).name)
        for viewer in (GUEST, GM, Viewer(faction)):
            view, events = ruleset.view(position, viewer), known_to(viewer, phase.resolution.events)
            report = ruleset.report(events, view, words)
            assert report.title
            assert "{" not in plain_text(report, words)
            scene = ruleset.scene(view, words) + ruleset.trace(events, words)
            assert {counter.faction for counter in scene.counters} <= set(position.board.factions)
        for faction, view in writers(ruleset, phase):
            assert ruleset.overview is defaults.nothing or ruleset.overview(view, faction, words)
            assert isinstance(
                ruleset.forecast(view, ruleset.read(view, phase.sent[faction]).orders, words), tuple
            )


def test_clicking_always_ends_in_a_line_that_is_accepted(ruleset, phases):
    words, chance, finished = ruleset.words("en"), random.Random(1), 0
    for phase in (phase for phase in phases if not ruleset.awaiting(phase.before).editor):
        for _, view in writers(ruleset, phase) * 4:
            tokens = []
            while (menu := ruleset.choices(view, (), tokens, words)).options or menu.amount:
                tokens.append(str(menu.amount.initial) if menu.amount else chance.choice(menu.options).token)
            if tokens:
                reading = ruleset.read(view, menu.line)
                assert reading.orders, tokens
                assert not [p for line in reading.lines for p in line.problems if p.refuses], menu.line
                finished += 1
    assert finished


def test_tokens_that_were_never_offered_give_no_order(ruleset, phases):
    for phase in phases:
        for _, view in writers(ruleset, phase):
            try:
                line = ruleset.choices(view, (), ["nonsense", "NaN"], ruleset.words("en")).line
            except Refusal:
                line = ""
            assert line == ""


def test_a_case_file_carries_a_whole_position(ruleset, phases):
    for position in (phase.before for phase in phases):
        text = write_case(ruleset, position, "A title")
        again = starting_position(*read_case(text.encode(), registry.get))
        assert read_yaml(write_case(ruleset, again, "A title").encode()) == read_yaml(text.encode())
        assert ruleset.facts(again, ()) == ruleset.facts(position, ())
        assert ruleset.awaiting(again).factions == ruleset.awaiting(position).factions


def test_what_a_viewer_assumes_can_be_played_on(ruleset, phases):
    for phase in phases:
        for viewer in (GUEST, Viewer(next(iter(phase.sent), None))):
            assumed = ruleset.assume(ruleset.view(phase.before, viewer))
            assert ruleset.validate(assumed) == ()
            assert play(ruleset, assumed, {}, (), Dice("0")).position != assumed


def test_a_sheet_past_a_limit_is_refused_with_the_limit(ruleset, phases):
    view = ruleset.view(phases[0].before, Viewer(next(iter(phases[0].sent))))
    for text, code in (("x" * 65537, "sheet_too_large"), ("x\n" * 1001, "sheet_too_long")):
        assert [line.problems[0].cause.code for line in read_sheet(ruleset, view, text).lines] == [code]


def test_a_phase_of_acts_has_matters_and_one_move_has_one_mover(ruleset, phases):
    for awaiting in (ruleset.awaiting(phase.before) for phase in phases):
        assert awaiting.ending is not Ending.SETTLED or ruleset.matters
        assert awaiting.ending is not Ending.SUBMISSION or len(awaiting.factions) == 1


def test_every_house_rule_has_help_and_a_range(ruleset):
    listed = house_rules.listed(ruleset.house_rules_type)
    assert {rule.name for rule in listed} == set(ruleset.house_rules_type.__struct_fields__)
    for _, kind, default, setting in listed:
        assert setting.label
        assert setting.help or setting.table  # a figure is explained by its table
        if kind is str and not setting.choices:
            assert setting.high and setting.column and not default
        elif kind is not bool:
            assert default in (setting.choices or ()) or setting.low <= default <= setting.high
