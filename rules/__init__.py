"""The games, in pure Python: no Django, clock, I/O (but their own data) or global randomness."""

from pathlib import Path

from rules.core import old_paths

old_paths.serve(Path(__file__).with_name("moved.toml"))
