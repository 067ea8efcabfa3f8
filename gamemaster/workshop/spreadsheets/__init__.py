"""A position in and out of spreadsheets."""
