"""Reads the ASCII pictures in drawings/ and inks them in a person's colours.

Ramps run dark to light: 0-4 hair, a-e skin, A-E hat, V-Z trim, h-j iris.
k is a lash, w white, s white in shadow, r blush, m the mouth and "." clear. A line "= name" starts a picture.
"""
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from studio.palette import Colour, Ramp
from studio.shapes import Array

from .colours import BLUSH, LASH, MOUTH, SHADED_WHITE, WHITE
from .rig import Colouring

NEIGHBOURS = (np.s_[:-2, 1:-1], np.s_[2:, 1:-1], np.s_[1:-1, :-2], np.s_[1:-1, 2:])
SKIN_LETTERS = "abcde"
RAMP_LETTERS = (SKIN_LETTERS, "01234", "ABCDE", "VWXYZ")


@cache
def drawings(file: str) -> dict[str, Array]:
    pictures = {}
    for block in (Path(__file__).parent / "drawings" / f"{file}.txt").read_text().split("= ")[1:]:
        name, *rows = block.split()
        if len(set(map(len, rows))) != 1:
            raise ValueError(f"{file}.txt: the rows of {name} differ in length: {[len(row) for row in rows]}")
        pictures[name] = np.array([list(row) for row in rows])
    return pictures


def outlined(letters: Array) -> Array:
    """One pixel larger all round, edged with the darkest step of the ramp beside it."""
    inner = np.pad(letters, 1, constant_values=".")
    around, result = np.pad(inner, 1, constant_values="."), inner.copy()
    for family in (SKIN_LETTERS + "kwsrmhij", *RAMP_LETTERS[1:]):
        for beside in NEIGHBOURS:
            result[(inner == ".") & np.isin(around[beside], list(family))] = family[0]
    return result


def inked(letters: Array, colouring: Colouring) -> Image.Image:
    ramps: list[Ramp] = [colouring.skin, colouring.hair, colouring.hat, colouring.trim, colouring.iris[1:4]]
    inks: dict[str, Colour] = {letter: colour for family, ramp in zip((*RAMP_LETTERS, "hij"), ramps)
                               for letter, colour in zip(family, ramp)}
    red, green, blue = ((skin + blush) // 2 for skin, blush in zip(colouring.skin[3], BLUSH))
    inks |= {"k": LASH, "w": WHITE, "s": SHADED_WHITE, "m": MOUTH, "r": (red, green, blue)}
    pixels = np.zeros((*letters.shape, 4), np.uint8)
    for letter in set(letters.ravel()) - {"."}:
        pixels[letters == letter] = (*inks[letter], 255)
    return Image.fromarray(pixels)


def blinking(letters: Array) -> Array:
    """Each eye, which hangs down from its lashes, becomes a lid with the lashes along its lowest row."""
    eye = letters == "k"
    for row in range(1, len(letters)):
        eye[row] |= eye[row - 1] & np.isin(letters[row], list("whij"))
    lid = "d" if (letters == "c").any() else "3"  # A face without shaded skin is furred.
    return np.where(eye, np.where(np.roll(eye, -1, 0), lid, "k"), letters)


def with_face(head: Array, face: Array) -> Array:
    """The face goes on the skin, centred and level with the chin, so that hair stays in front of it."""
    rows, columns = face.shape
    left = (head.shape[1] - columns) // 2
    result = head.copy()
    area = result[-rows:, left:left + columns]
    shown = (face != ".") & np.isin(area, list(SKIN_LETTERS))
    area[shown] = face[shown]
    return result
