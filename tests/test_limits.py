"""Every stated limit, and the worst input just inside it, in a process with caps on CPU time and memory.

The caps are several times what is needed: they catch a blow-up, and measure nothing.
"""

import gzip
import json
import multiprocessing
import resource
from pathlib import Path

import pytest

from gamemaster.archive.tables import MAX_UNPACKED, MAX_VALUES, unpack
from gamemaster.atlas.custom import read_map
from gamemaster.forum.forms import POST_LIMIT, PostForm
from gamemaster.forum.markup import render
from rules import registry
from rules.core.case_file import read_case, starting_position
from rules.core.files import MAX_FILE_BYTES
from rules.core.orders import MAX_SHEET_BYTES, MAX_SHEET_LINES, past_limit
from rules.core.play import read_sheet
from rules.core.records import FileError
from tests.rules.first_turn import first_view

MB = 2**20


def capped(work, *, seconds=10, megabytes=300):
    """What `work` returns, or the message of its FileError. The caps are beyond what is in use already."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def child():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        if (statm := Path("/proc/self/statm")).exists():  # only Linux enforces a cap on memory
            most = int(statm.read_text().split()[0]) * resource.getpagesize() + megabytes * MB
            resource.setrlimit(resource.RLIMIT_AS, (most, most))
        try:
            sender.send(work())
        except FileError as error:
            sender.send(str(error))

    process = context.Process(target=child)
    process.start()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        pytest.fail("it crashed, or passed its cap on time or memory")
    finally:
        process.join()


def test_the_cap_on_time_bites():
    with pytest.raises(pytest.fail.Exception):
        capped(lambda: sum(range(10**11)), seconds=1)


# Sheets


def filled(piece):
    return piece * (MAX_SHEET_BYTES // len(piece.encode()))


def lines_of(line):
    """As many as fit, with letters that differ from line to line in place of `@`."""
    count = min(MAX_SHEET_LINES, MAX_SHEET_BYTES // (len(line.encode()) + 1 + line.count("@")))
    return "\n".join(line.replace("@", chr(97 + i % 26) + chr(97 + i // 40)) for i in range(count))


def refusals(ruleset_id, sheets):
    """For each sheet, the sentence of every refusal."""
    ruleset, view = registry.get(ruleset_id), first_view(ruleset_id)
    words = ruleset.words("en")

    def work():
        readings = (read_sheet(ruleset, view, sheet) for sheet in sheets)
        return [
            [words.explain(p.cause) for line in reading.lines for p in line.problems if p.refuses]
            for reading in readings
        ]

    return capped(work)


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_a_sheet_past_a_limit_is_refused_whole(ruleset):
    assert refusals(ruleset, [filled("я") + "x", "x" * 50 * MB, "x\n" * 1001]) == [
        ["A sheet may be at most 64 KB."],
        ["A sheet may be at most 64 KB."],
        ["A sheet may have at most 1,000 lines."],
    ]


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_64_kb_of_one_word_is_refused_in_one_short_sentence(ruleset):
    sheets = [filled(piece) for piece in ("x", "я", "9", "1 ", "[b=", "(x", "a\u0301", "\ufdfa")]
    assert not any(map(past_limit, sheets))
    for (sentence,) in refusals(ruleset, sheets):
        assert len(sentence) < 400


@pytest.mark.parametrize(
    ("ruleset", "line"),
    [
        ("diplomacy3", "army 1 atack Kermansha@ from Berln@, Dresdn"),
        ("diplomacy3", "army 1 transport from Berlin to Tokyo via Rome, Paris, Oslo"),
        ("diplomacy3", "buy 1 ammo, " * 99 + "amo@"),
        ("lotw", "from Ligura@ to Insubra 100"),
        ("lotw", "5 - " + "1+" * 900),
        ("imperator", "attack Brasill@ from Perru"),
        ("imperator", "attack " + "a@ " * 490),
        ("imperial", "play Frannce@ 4, tax"),
    ],
    ids=lambda value: value[:20],
)
def test_a_full_sheet_of_faulty_lines_names_every_one(ruleset, line):
    sheet = lines_of(line)
    assert past_limit(sheet) is None
    assert len(refusals(ruleset, [sheet])[0]) == sheet.count("\n") + 1


@pytest.mark.parametrize(
    ("ruleset", "order"),
    [
        ("diplomacy3", "pay {} to Italy"),
        ("lotw", "from 5 to 7 {}"),
        ("imperator", "place {} in Peru"),
        ("imperial", "play France {}"),
    ],
)
def test_a_number_has_at_most_12_digits(ruleset, order):
    inside, past = refusals(ruleset, [order.format("9" * 12), order.format("9" * 13)])
    assert past == ["A number may have at most 12 digits."]
    assert inside != past


# Posts


@pytest.mark.parametrize(
    ("markup", "piece"),
    [
        ("markdown", ">"),
        ("markdown", "*a _"),
        ("markdown", "[a]("),
        ("bbcode", "[quote]"),
        ("bbcode", "[b][i]"),
    ],
)
def test_the_longest_post_is_shown_however_it_nests(markup, piece):
    text = (piece * POST_LIMIT)[: POST_LIMIT - 4] + " end"
    assert 0 < capped(lambda: len(render(text, markup))) < 50 * POST_LIMIT


def test_a_longer_post_is_refused():
    def errors(length):
        return capped(lambda: PostForm({"text": "я" * length, "markup": "markdown"}).errors.as_text())

    assert errors(POST_LIMIT) == ""
    assert "20,000" in errors(POST_LIMIT + 1)


# Case and map files


def case(data):
    return len(starting_position(*read_case(data, registry.get)).provinces)


def ring(places, path=""):
    """A map of places in a circle."""
    ids = [f"p{n}" for n in range(places)]
    outline = {"path": "M0 0" + path, "centre": [5, 5], "radius": 5}
    return json.dumps(
        {
            "format": 1,
            "id": "ring",
            "version": 1,
            "places": {id_: {"neighbours": [ids[n - 1], ids[(n + 1) % places]]} for n, id_ in enumerate(ids)},
            "geometry": {"width": 100, "height": 100, "outlines": dict.fromkeys(ids, outline)},
        }
    ).encode()


@pytest.mark.parametrize("read", [case, read_map])
@pytest.mark.parametrize(
    ("piece", "times", "message"),
    [
        (b"#", MAX_FILE_BYTES + 1, "at most 2 MB"),
        (b"[", MAX_FILE_BYTES, "at most 20 deep"),
        (b"{a: ", MAX_FILE_BYTES // 4, "at most 20 deep"),
        (b"- ", MAX_FILE_BYTES // 2, "at most 20 deep"),
        (b"- 1\n", MAX_FILE_BYTES // 4, "at most 200,000 values"),
        (b"- &a [*a, *a]\n", 1000, "aliases are not allowed"),
        (b"x", MAX_FILE_BYTES, "is a mapping"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_it(read, piece, times, message):
    assert message in capped(lambda: read(piece * times))


def test_nesting_of_20_is_read():
    def nested(depth):
        return capped(lambda: case(b"ruleset: lotw\nx: " + b"[" * (depth - 1) + b"]" * (depth - 1)))

    assert "unknown field `x`" in nested(20)
    assert "at most 20 deep" in nested(21)


def test_a_map_of_2_mb_and_1000_places_is_read():
    data = ring(1000, "L1 2" * 495)
    assert 0.99 * MAX_FILE_BYTES < len(data) <= MAX_FILE_BYTES
    assert capped(lambda: len(read_map(data).places)) == 1000
    assert "at most 1000 places" in capped(lambda: read_map(ring(1001)))


def test_a_map_inside_a_case_has_the_limits_of_a_map():
    def chain(places):
        borders = {n: [n + 1] for n in range(1, places)}
        factions = {"gaul": {"provinces": list(range(1, places))}, "julii": {"provinces": [places]}}
        return json.dumps({"ruleset": "lotw", "map": {"borders": borders}, "factions": factions}).encode()

    assert capped(lambda: case(chain(1000))) == 1000
    assert "at most 1000 places" in capped(lambda: case(chain(20_000)))


@pytest.mark.parametrize(
    "number", ["1" + "0" * 12, "9" * 100_000, "1e999999999", "NaN"], ids=lambda n: n[:14]
)
def test_a_number_in_a_file_is_finite_and_has_at_most_12_digits(number):
    text = f"ruleset: diplomacy3\nfactions: {{france: {{provinces: [paris], treasury: {number}}}}}"
    assert "at most 12 digits" in capped(lambda: case(text.encode()))


# Imported games

HEAD = b'{"format":1,"public":true,"users":[],"tables":{"games.game":[{}],"x":['


def imported(tmp_path, *members, megabytes=400):
    """Each member is some bytes, and how many times they are repeated."""
    file = tmp_path / "game.json.gz"
    file.write_bytes(b"".join(gzip.compress(data, 1) * times for data, times in members))
    return capped(lambda: len(unpack(file).tables["x"]), megabytes=megabytes)


def test_an_import_bomb_of_2_gb_is_refused(tmp_path):
    assert "at most 100 MB" in imported(tmp_path, (b" " * MB, 2048))


def test_an_import_of_100_mb_is_read_unless_it_is_all_brackets(tmp_path):
    def rows(piece):
        return imported(
            tmp_path, (HEAD, 1), (piece * (MB // len(piece)), MAX_UNPACKED // MB - 1), (b"{}]}}", 1)
        )

    assert rows(b'{"text":"' + b"a" * 1012 + b'"},') == 99 * 1024 + 1
    assert f"at most {MAX_VALUES:,} values" in rows(b"{},")


def test_an_import_nested_without_end_is_refused(tmp_path):
    assert "cannot be read" in imported(tmp_path, (HEAD + b'{"a":', 1), (b"[" * MB, 1))
