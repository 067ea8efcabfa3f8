"""Imperial 2030, as one guide tells it: investors buy six nations' bonds and steer those they control."""
