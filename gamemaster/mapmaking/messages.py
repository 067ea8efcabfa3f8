"""The sentences for the engine's refusals and notes. The engine itself has no language."""

from django.utils.translation import gettext_lazy as _

from rules.core.records import Cause, FileError, cause

SENTENCES = {
    "too_large": _("A file may be at most {limit} MB."),
    "too_large_unpacked": _("An archive may hold at most {limit} MB unpacked, in at most {files} files."),
    "too_many_pixels": _("The picture is {width} by {height}, and may have at most {limit} million pixels."),
    "too_many_places": _("A map may have at most {limit} places."),
    "too_hard": _("This could not be done in the time and memory allowed. Try a smaller or simpler one."),
    "busy": _("The server is busy with other maps. Try again in a minute."),
    "picture_sides": _("Each side of a map must be from {least} to {most} pixels long."),
    "damaged_picture": _("The picture is damaged or incomplete. Save it again."),
    "damaged_archive": _("The archive is damaged or has a password."),
    "damaged_xml": _("{name} cannot be read: {error}"),
    "not_a_picture": _("{seems} A picture may be PNG, JPEG, GIF or BMP."),
    "not_a_map": _(
        "{seems} We take a picture (PNG, JPEG, GIF or BMP), a Conquest or Domination .map file, "
        "a TripleA map's zip, or one of our own map files."
    ),
    "spots_need_picture": _("This file names its own places. A list of names goes only with a picture."),
    "not_utf8": _("The list of names is not UTF-8 text. Save it as “CSV UTF-8”."),
    "no_header": _("The list of names needs a row with the headings name, x, y and, if you like, sea."),
    "no_rows": _("The file lists no places."),
    "bad_line": _("Line {line} should look like this: {example}"),
    "bad_coordinate": _("Line {line}: “{text}” is not a number of pixels. Write it like 1250."),
    "bad_sea": _("Line {line}: under sea, write yes or no, not “{text}”."),
    "listed_twice": _("Line {line}: {name} is listed twice."),
    "spot_outside": _("{name} lies outside the map."),
    "spots_together": _("{name} and {other} are at the same point."),
    "no_cities": _("Place at least one city on land."),
    "bad_frame": _(
        "Draw a frame that is at least 1° each way, not very narrow, and between 60° S and 85° N."
    ),
    "city_at_sea": _("{name} is out at sea. Move it onto land, or make it a sea."),
    "sea_on_land": _("{name} is a sea, but lies inland. Move it onto water."),
    "no_ground": _("{name} gets no ground of its own. Move it a little."),
    "no_such_place": _("There is no place {name} on this map."),
    "no_shapes": _("This map has no shapes to change."),
    "curves": _("This map is drawn with curves, and only shapes of straight lines can be changed here."),
    "merge_two": _("Choose at least two areas to merge."),
    "line_misses": _("The line does not cut the area in two. Draw it from one side to the other."),
    "not_traced": _(
        "No plain areas were found in this picture, perhaps because it is textured or shaded. "
        "Mark a point in each place instead."
    ),
    "not_traced_points": _(
        "No plain areas were found in this picture, so each place is the ground nearest to its point. "
        "Check the borders."
    ),
    "areas_left_out": _("Areas that have no name or seem to be no place are out of play: {count}."),
    "strait_added": _("A strait now joins {name} and {other}, so that every province can be reached."),
    "capital_moved": _("{name} has lost its capital, so {other} is now the capital."),
    "left_out": _("Left out, having no land here: {names}."),
    "one_way": _("{name} borders {other} only one way in the file. Here the border goes both ways."),
    "unknown_name": _("{name} refers to {other}, which the file does not list. That was left out."),
    "no_outline": _("Left out, having no shape in the file: {names}."),
    "impassable": _("Out of play, being impassable: {names}."),
    "letters_lost": _("The file is not UTF-8 text, so some letters were lost. Check the names."),
    "games_in_archive": _("The archive holds several maps or games, and {name} was used."),
    "bonuses": _("The continents are now regions. Their bonuses count in Imperator and Imperial 2030."),
}


def worded(what: Cause) -> str:
    return str(SENTENCES[what.code]).format(**what.values)


def refusal(code: str, **values: object) -> FileError:
    return FileError(worded(cause(code, **values)))
