"""What every ruleset shares. Start at `ruleset.py`."""
