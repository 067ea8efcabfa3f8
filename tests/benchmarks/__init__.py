"""`make bench`. `docs/performance.md` explains each measurement."""
