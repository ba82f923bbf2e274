"""Reads the ASCII art in art/ and turns it into pictures.

A file is a caption and then strips, parted by blank lines. A strip is a line of names with the drawings side by side
under them. A dot is an empty pixel; every other character is a key of INKS.
"""
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageFilter

from studio.palette import Colour, ramp

Rows = Sequence[str]
OUTLINE = (16, 12, 34)
_INK_RAMPS = {
    "k": "100c22",
    "1234w": "363651 5f6888 97a3c0 cfdaea ffffff",  # steel
    "dgGY": "8a4e24 d18f2c f7cd4c fff6ae",  # gold
    "mrRo": "701c3c c22e44 f25a4a ff9a3c",  # red to orange
    "nbBC": "23337a 2f6cd0 4fb4f0 a8f2ff",  # blue
    "elLM": "17563e 2f9444 6ccb46 d0f07a",  # green
    "vpPQ": "4e2490 8a45d0 c47cf2 f3d0ff",  # violet
    "utTs": "54302c 8a5636 c08a50 f4d6a4",  # leather to parchment
    "i": "ff9db4",  # pink
}
INKS = {key: colour for keys, colours in _INK_RAMPS.items() for key, colour in zip(keys, ramp(colours))}


def read_art(name: str) -> dict[str, Rows]:
    text = (Path(__file__).parent / "art" / f"{name}.txt").read_text(encoding="utf-8")
    drawings: dict[str, Rows] = {}
    for strip in text.strip().split("\n\n")[1:]:
        for key, *rows in zip(*(line.split() for line in strip.splitlines()), strict=True):
            drawings[key] = rows
    return drawings


def paint(rows: Rows, inks: Mapping[str, Colour] = INKS) -> Image.Image:
    picture = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            if key != ".":
                picture.putpixel((x, y), inks[key])
    return picture


def outlined(picture: Image.Image, colour: Colour = OUTLINE, corners: bool = False) -> Image.Image:
    """The picture inside a 1 px outline, 2 px wider and taller."""
    result = Image.new("RGBA", (picture.width + 2, picture.height + 2))
    for offset in (0, 1), (2, 1), (1, 0), (1, 2):
        result.paste(colour, offset, picture)
    if corners:
        solid = Image.new("L", result.size)
        solid.paste(picture.getchannel("A"), (1, 1))
        result.paste(colour, (0, 0), solid.filter(ImageFilter.MaxFilter(3)))
    result.alpha_composite(picture, (1, 1))
    return result
