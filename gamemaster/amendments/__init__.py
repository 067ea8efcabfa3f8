"""A GM's own text in the rulebook, and proposals to change the rules."""
