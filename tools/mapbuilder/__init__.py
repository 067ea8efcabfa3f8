"""Builds a map file from a gazetteer and Natural Earth's coastlines. See docs/maps.md."""
