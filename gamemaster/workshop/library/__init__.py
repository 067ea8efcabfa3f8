"""Whole scenarios: their file, the library, trials by bots, and hosting a game from one."""
