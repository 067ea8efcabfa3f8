"""A reply to the turn's mail is the sheet."""
