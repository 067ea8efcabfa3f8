import json
import re
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import CommandError, call_command

from gamemaster.atlas.custom import read_map
from gamemaster.mapmaking import make
from gamemaster.mapmaking.drafts import MAX_UNPACKED, Spot
from gamemaster.mapmaking.engine.paths import shape_of
from rules.core.map_check import faults
from rules.core.records import FileError
from tests.gamemaster.mapmaking.drawn import draw

CONQUEST = """[Map]
author=The mapmaker
image=Isles.bmp

[Continents]
North=3
South End=2

[Territories]
Alpha,50,50,North,Beta Two,Côte
Beta Two,150,50,North,Alpha,Côte
Côte,100,150,South End,Alpha,Beta Two
"""
DOMINATION = """; a comment
[continents]
North 3 red
South_End 2 blue
[countries]
1 Alpha 1 50 50
2 Beta_Two 1 150 50
3 Côte 2 100 150
[borders]
1 2 3
2 1 3
3 1 2
"""
GAME = """<?xml version="1.0"?><!DOCTYPE game SYSTEM "game.dtd"><game><map>
<territory name="Rome"/><territory name="Ostia"/><territory name="Alps"/><territory name="Isle"/>
<territory name="Lost"/><territory name="SZ 1" water="true"/>
<connection t1="Rome" t2="Ostia"/><connection t1="Ostia" t2="SZ 1"/><connection t1="Isle" t2="SZ 1"/>
<connection t1="Rome" t2="Alps"/><connection t1="Rome" t2="Isle"/></map><attachmentList>
<attachment attachTo="Ostia"><option name="capital" value="Romans"/></attachment>
<attatchment attatchTo="Alps"><option name="isImpassible" value="true"/></attatchment>
</attachmentList><initialize><ownerInitialize><territoryOwner territory="Rome" owner="Romans"/>
<territoryOwner territory="Ostia" owner="Romans"/></ownerInitialize></initialize></game>"""
POLYGONS = """Rome  <  (0,50) (100,50) (100,200) (0,200) >
Alps  <  (0,0) (100,0) (100,48) (0,48) >
Ostia  <  (102,0) (200,0) (200,200) (102,200) >
SZ 1  <  (202,0) (400,0) (400,200) (202,200) >
Isle  <  (280,80) (320,80) (320,120) (280,120) >  <  (340,20) (360,20) (360,40) >
"""
TRIPLEA = {"m/polygons.txt": POLYGONS, "m/games/g.xml": GAME, "m/map.properties": "color.Romans=AA2211"}


def zipped(files):
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize("text", [CONQUEST, DOMINATION, "\ufeff" + CONQUEST.replace("\n", " \r\n")])
def test_a_map_file_gives_places_borders_and_regions_with_their_bonuses(text):
    file = make.from_file(text.encode()).file
    assert faults(file) == []
    assert {id_: (p.names["en"], p.region, p.neighbours) for id_, p in file.places.items()} == {
        "alpha": ("Alpha", "north", ("beta-two", "cote")),
        "beta-two": ("Beta Two", "north", ("alpha", "cote")),
        "cote": ("Côte", "south-end", ("alpha", "beta-two")),
    }
    assert {id_: region.bonus for id_, region in file.regions.items()} == {"north": 3, "south-end": 2}
    assert file.geometry.outlines["alpha"].centre[1] < file.geometry.outlines["cote"].centre[1]


def test_what_is_mended_in_a_map_file_is_listed():
    notes = make.from_file(CONQUEST.replace("End,Alpha,Beta Two", "End,Alpha,Atlantis").encode()).notes
    assert "Côte refers to Atlantis" in notes[0]
    assert "Beta Two borders Côte only one way" in notes[1]


def test_a_bad_line_in_a_map_file_is_named():
    with pytest.raises(FileError, match="Line 11 should look like this"):
        make.from_file(CONQUEST.replace("150,50,", "150,").encode())


def test_a_map_file_zipped_with_its_picture_takes_its_shapes_from_it():
    drawn = draw(format="BMP")
    rows = (
        ",".join(
            [s.name, str(s.x), str(s.y), "", *(n for p in drawn.borders if s.name in p for n in p - {s.name})]
        )
        for s in drawn.spots
    )
    text = "[Map]\nimage=Isles.bmp\n[Territories]\n" + "\n".join(rows)
    draft = make.from_file(zipped({"a/isles.map": text, "a/ISLES.BMP": drawn.data}))
    traced = make.from_file(drawn.data, drawn.spots).file.geometry.outlines["province-8"]
    assert shape_of(draft.file.geometry.outlines["province-8"].path).equals(shape_of(traced.path))
    assert draft.picture.content_type == "image/png"


def test_a_triplea_zip_gives_shapes_owners_and_capitals():
    draft = make.from_file(zipped(TRIPLEA))
    file = draft.file
    assert faults(file) == []
    assert {id_: (p.sea, p.owner, p.capital) for id_, p in file.places.items()} == {
        "rome": (False, "romans", False),
        "ostia": (False, "romans", True),
        "isle": (False, None, False),
        "sz-1": (True, None, False),
    }
    assert (file.factions["romans"].colour, file.links) == ("#aa2211", (("isle", "rome"),))
    isle, sea = (shape_of(file.geometry.outlines[id_].path) for id_ in ("isle", "sz-1"))
    assert (len(isle.geoms), (isle & sea).area) == (2, 0)
    assert [note.split(": ")[1] for note in draft.notes] == ["Lost.", "Alps."]


def test_an_archive_past_its_limit_is_refused():
    data = bytearray(zipped({"a.map": CONQUEST}))
    size = data.index(b"PK\x01\x02") + 24
    data[size : size + 4] = (MAX_UNPACKED + 1).to_bytes(4, "little")
    with pytest.raises(FileError, match="at most 200 MB unpacked"):
        make.from_file(bytes(data))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "PDF"),
        (b'<?xml version="1.0"?><svg/>', "SVG"),
        (GAME.encode(), "TripleA game without its shapes"),
        (b"nation;gold\nFrance;5\nSpain;4\n", "spreadsheet"),
        (zipped({"xl/workbook.xml": ""}), "spreadsheet"),
        (zipped({"notes.txt": ""}), "zip with no map"),
        (b"Dear GM", "text, but not a map"),
        (b"\x00\x01\x02", "not known"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_file_is_told_what_it_seems_to_be_and_what_we_take(data, said):
    with pytest.raises(FileError, match=f"{said}.* We take a picture"):
        make.from_file(data)


@pytest.mark.parametrize(
    "text",
    [
        "name,x,y,sea\nCôte,1165,2.5,no\nBay,3,4,yes",
        "\ufeffMy map\r\n\r\nName;X;Y;Sea\r\nCôte;1 165;2,5;\r\n;;;\r\nBay;3;4;ДА\r\n",
        "y\tsea\tname\tx\n2.5\tFALSE\t Côte \t1.165E+03\n4\t1\tBay\t3",
    ],
)
def test_a_list_of_names_is_read_as_spreadsheets_save_it(text):
    assert make.read_spots(text.encode()) == [Spot("Côte", 1165, 2.5, False), Spot("Bay", 3, 4, True)]


@pytest.mark.parametrize(
    ("row", "said"),
    [("A,1.165,2,no", "Line 2: “1.165”"), ("A,1,2,maybe", "not “maybe”"), ("A,1,5,2,5,no", "Line 2 should")],
)
def test_a_doubtful_row_of_names_is_refused(row, said):
    with pytest.raises(FileError, match=re.escape(said)):
        make.read_spots(f"name,x,y,sea\n{row}".encode())


def test_make_map_writes_a_map_or_a_draft_with_its_faults(tmp_path):
    drawn, printed = draw(), StringIO()
    picture, names, out = tmp_path / "map.png", tmp_path / "names.csv", tmp_path / "map.json"
    picture.write_bytes(drawn.data)
    names.write_text("name,x,y,sea\n" + "".join(f"{s.name},{s.x},{s.y},{s.sea}\n" for s in drawn.spots))
    call_command("make_map", picture, names=names, out=out, stdout=printed)
    assert drawn.f1(read_map(out.read_bytes()).file) == 1
    with pytest.raises(SystemExit, match="1"):
        call_command("make_map", picture, out=out, stdout=printed)
    assert "fault: places without a name: a1, a2" in printed.getvalue()
    assert "a24" in json.loads(out.read_bytes())["places"]
    with pytest.raises(CommandError, match="No such file"):
        call_command("make_map", tmp_path / "absent.png", out=out)
