"""A whole game in one file: export, import, and replay."""
