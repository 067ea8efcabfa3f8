"""Drafts of maps, from pictures, the real world, bundled maps and other games' files. See docs/maps.md."""
