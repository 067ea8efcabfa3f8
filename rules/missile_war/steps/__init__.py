"""The steps of a turn, in the order that `resolve` takes them."""
