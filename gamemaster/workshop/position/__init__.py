"""The editor of a position, for a scenario and for corrections in a running game."""
