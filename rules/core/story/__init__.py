"""A turn told in sentences: to everybody as a story, and to one player as a briefing."""
