"""The sentence for every cause. The id of a building, government or option is a cause too: its name."""

from collections.abc import Mapping

from rules.core.records import Cause
from rules.core.words import N_, Words
from rules.missile_war.model.buildings import BUILDINGS, ROLES
from rules.missile_war.model.governments import GOVERNMENTS, OPTIONS

_READING = {
    "unreadable": N_("This line cannot be read. Lines look like “Road: 4,7-9,7” or “Fire 40,12”."),
    "row_marks": N_("A row has only “.” for sea, “+” for land, and Latin letters for provinces."),
    "unknown_word": N_("“{word}” is not understood here."),
    "misspelt_word": N_("“{word}”: did you mean “{meant}”?"),
    "row_length": N_("A row has {wanted} cells, and this one has {found}."),
    "no_such_row": N_("There is no row {row}: the last is {last}."),
    "second_row": N_("Row {row} is already drawn."),
    "second_government": N_("A government is already chosen."),
    "off_field": N_("{where} is off the field, which runs from 0,0 to 59,39."),
    "off_side": N_("{where}: not on your side."),
    "crooked_stretch": N_("{where}: a stretch runs along one row or one column."),
    "route_ends": N_("A sea route names its two ports."),
    "occupied": N_("{where}: another object already stands there."),
    "mirrored": N_("This design was drawn for the other side, and is read as its mirror image."),
    "not_playing": N_("Only the two sides give orders."),
    "design_first": N_("Missiles fly once both countries are designed."),
    "design_over": N_("The design can no longer be changed."),
    "not_enemy_side": N_("{where} is not on the enemy's side."),
    "flat_earth": N_("Your Flat Earth club forbids missiles over the edge."),
    "no_missile": N_("No missile is left for this: you can launch {most} this turn."),
    "will_be_replaced": N_(
        "While any rule is broken, this whole design will be replaced by a starter country "
        "when the war begins."
    ),
    "known_starter": N_(
        "Anyone can look up a starter country by its coastline. "
        "Move the capital or redraw the coast to hide it."
    ),
    "bot_no_peace": N_("There are only two of us, and only one can win. I sign nothing."),
    "unaimed": N_("Missiles not aimed: {missiles}. They are not stored."),
}

_DESIGN = {
    "no_government": N_("Choose a government."),
    "foreign_option": N_("“{option:cause}” is not an option of this government ({government:cause})."),
    "option_requires": N_("“{option:cause}” needs “{other:cause}”."),
    "option_excludes": N_("“{option:cause}” cannot be taken with “{other:cause}”."),
    "exactly_one": N_(
        "“{option:cause}” takes exactly one of the options from “{first:cause}” to “{last:cause}”."
    ),
    "over_social_points": N_("Social points: {spent:n} spent, of {limit:n}."),
    "over_building_points": N_("Building points: {spent:n} spent, of {limit:n}."),
    "over_research": N_("Research: {spent:n} spent, of {limit:n}."),
    "not_allowed": N_("{kind:cause} at {where}: your government and options do not allow it."),
    "too_many": N_("{kind:cause} at {where}: you may have at most {most}."),
    "wrong_area": N_("Cells of land: {drawn} drawn, and there must be {wanted}."),
    "too_many_masses": N_("Land at {where}: there may be at most {most} land masses."),
    "ungoverned": N_("Land at {where} is in no province and no colonial holding."),
    "no_provinces": N_("Land at {where}: a thalassocracy has no provinces."),
    "province_size": N_("Province {letter} at {where}: its size is {size}, and must be {low} to {high}."),
    "province_without_city": N_("Province {letter} at {where} needs a whole city in it."),
    "province_apart": N_("Province {letter}: {where} is not joined to the rest by land or a bridge."),
    "province_islands": N_("Province {letter} at {where} may lie on one land mass and one bridged island."),
    "colony_in_province": N_("Colony at {where}: it cannot stand in a province."),
    "in_holding": N_("{kind:cause} at {where}: it cannot stand in a colonial holding."),
    "one_breakaway": N_("{where}: the separatists must be in one province."),
    "two_self_fed": N_("{where}: only cities can be self-fed, and at most two."),
    "no_capital": N_("Make one settlement the capital."),
    "unfit_capital": N_("{where}: your government cannot have its capital in this."),
    "wrong_size": N_("{kind:cause} at {where}: its size is {size}, and must be {low} to {high}."),
    "small_mass": N_("{kind:cause} at {where}: its land mass is {size}, and must be {least} or more."),
    "lone_district": N_("Technical district at {where}: it must be joined to a city."),
    "needs_land": N_("{kind:cause} at {where}: it must stand on land."),
    "needs_sea": N_("{kind:cause} at {where}: it must stand on the sea."),
    "needs_coast": N_("{kind:cause} at {where}: it must stand on the coast."),
    "long_bridge": N_("Bridge at {where}: it may span at most {most} cells."),
    "loose_bridge": N_("Bridge at {where}: both of its ends must reach a shore."),
    "needs_city": N_("{kind:cause} at {where}: it must stand in a city's radius."),
    "needs_capital": N_("{kind:cause} at {where}: it must stand in the capital's radius."),
    "needs_settlement": N_("{kind:cause} at {where}: it must stand in a settlement's radius."),
    "needs_town": N_("{kind:cause} at {where}: it must stand in a military town's radius."),
    "needs_holding": N_("{kind:cause} at {where}: it must stand in a colonial holding."),
    "needs_military_port": N_("{kind:cause} at {where}: it needs a military port of its own within {most}."),
    "in_radius": N_("{kind:cause} at {where}: it must stand outside the radius of settlements."),
    "near_building": N_("{kind:cause}: other buildings must be at least {least} away ({where})."),
    "near_settlement": N_("{kind:cause}: settlements must be at least {least} away ({where})."),
    "near_colony": N_("{kind:cause} at {where}: colonies must be at least {least} away."),
    "factory_quota": N_("Factory at {where}: a settlement may have one for each of its cells."),
    "one_each": N_("{kind:cause} at {where}: a settlement may have only one."),
    "route_needs_ports": N_("Sea route {where}: each end must be a port."),
    "long_route": N_("Sea route {where}: there is no way by sea of at most {most} cells."),
    "no_route_to_food": N_("{where}: no route brings food here."),
    "too_little_food": N_("{where}: too little food is left on this network."),
    "hungry_slaves": N_("Slave settlement at {where}: it needs 3 plantations."),
    "idle": N_("{kind:cause} at {where} will not work: it needs a route to a free factory."),
    "unarmed": N_("You have no working missile station."),
    "unchurched": N_("People without a church, who will not score: {people}."),
}

_WAR = {
    "design_phase": N_("Designing the countries"),
    "salvo_phase": N_("Turn {turn}: salvos"),
    "war_over": N_("The war is over"),
    "built": N_("Taken into the design."),
    "design_illegal": N_("The design broke a rule."),
    "shot_down": N_("Shot down."),
    "hit_object": N_("Hit: {kind:cause}."),
    "hit_land": N_("Fell on open ground."),
    "hit_sea": N_("Fell into the sea."),
    "no_seat_needed": N_("None is needed"),
    "capital_destroyed": N_("its capital is destroyed"),
    "capital_starved": N_("its capital has starved"),
    "one_capital_starved": N_("one capital has starved, and the other is destroyed"),
    "no_population": N_("it has no people left"),
    "last_standing": N_("{side:faction} wins the war"),
    "both_fell": N_("Both have fallen"),
    "last_turn": N_("The last turn is over"),
    "guns_silent": N_("Nothing burns and nobody can fire"),
    "counted": N_("{why:cause}: {side:faction} wins on population, {more} to {less}"),
    "drawn": N_("{why:cause}: a draw, with a population of {people} each"),
    "wrong_sides": N_("The sides must be west and east."),
    "undesigned": N_("{side:faction} needs a government, land and a capital once the war has begun."),
    "designed_early": N_("{side:faction} can have no country before the design phase is over."),
    "stray_cells": N_("{side:faction} has something outside its side, at {where}."),
    "on_no_side": N_("That cell is on neither side."),
    "bad_request": N_("That request is not understood."),
}

CAUSES: Mapping[str, str] = {
    **{str(id_): building.name for id_, building in (*BUILDINGS.items(), *ROLES.items())},
    **{id_: government.name for id_, government in GOVERNMENTS.items()},
    **{id_: option.name for id_, option in OPTIONS.items()},
    **_READING,
    **_DESIGN,
    **_WAR,
}


def name(id_: str, words: Words) -> str:
    return words.explain(Cause(id_))
