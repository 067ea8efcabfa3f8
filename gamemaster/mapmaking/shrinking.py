"""The server's own PNGs as smaller files. Each may raise `FileError`, if the engine is busy or fails."""

from gamemaster.mapmaking import child


def jpeg(png: bytes, largest: int) -> bytes:
    return child.run("shrinking:jpeg", bytes, png, largest)


def gif(pngs: list[bytes], largest: int) -> bytes:
    return child.run("shrinking:gif", bytes, pngs, largest)
