"""Play now: a private game against bots, for anybody, with lessons on its map."""
