"""One module for each step of a turn; `resolve` calls them in order."""
