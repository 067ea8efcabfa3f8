"""The steps of a turn (D10), which `resolve` takes in order."""
