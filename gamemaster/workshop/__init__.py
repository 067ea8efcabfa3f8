"""The workshop, in which a GM makes a scenario: a map, factions, a position and house rules."""
