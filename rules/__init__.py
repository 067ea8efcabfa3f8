"""The games, in pure Python: no Django, clock, I/O (but their own data) or global randomness."""
