"""The process that `pictures.png` starts: `rasterise.py WIDTH FONT_FOLDER < map.svg > map.png`."""

import sys

import resvg_py

if __name__ == "__main__":
    width, fonts = sys.argv[1:]
    svg = sys.stdin.buffer.read().decode()
    picture = resvg_py.svg_to_bytes(
        svg_string=svg, width=int(width), skip_system_fonts=True, font_dirs=[fonts]
    )
    sys.stdout.buffer.write(picture)
