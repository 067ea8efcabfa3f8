"""A form is carried out once: not twice for a double click, and not never for an expired login."""
