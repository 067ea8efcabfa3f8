"""Hills: the smallest game that the server can run, and the example of `docs/rulesets.md`."""
