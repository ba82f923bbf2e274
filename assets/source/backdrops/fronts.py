"""Dark things near the eye, drawn over the battlers at the picture's edges and bottom corners."""
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from studio.palette import Ramp, ramp

from . import camp, forest, glade, vista
from .canvas import Canvas
from .flora import fern, foliage
from .minerals import AZURE, ROSE, SLATE, VIOLET, crag, crystal, dripstone

KELP = ramp("04121a 082028 0c3036 124444 1c5c54")
# For each side: the x of its edge, and the way into the picture.
SIDES = ((0, 1), (639, -1))


def _leaves(canvas: Canvas, leaves: Ramp) -> None:
    for edge, inward in SIDES:
        for reach, y, radius in ((62, -6, 24), (28, 4, 28), (-4, 24, 26), (-12, 290, 28), (8, 332, 38), (64, 362, 34)):
            foliage(canvas, (edge + inward * reach, y), radius, leaves, .14, 6)
        for reach, y, size in ((0, 322, 62), (46, 366, 70), (112, 374, 48)):
            fern(canvas, (edge + inward * reach, y), size, leaves, .1)


def _stakes(canvas: Canvas) -> None:
    for edge, inward in SIDES:
        for reach, length, lean in ((-6, 108, 12), (14, 88, 24), (40, 60, 36)):
            heading = np.exp(1j * np.radians(inward * lean - 90))
            for width, tone in ((8, 0), (6.5, .7), (4, .35)):
                outline = [complex(edge + inward * (reach + width / 2 - 4), 368) + corner * heading for corner in (
                    width * 1j, length - 22 + width * 1j, length - 8 + width, length - 22 - width * 1j, -width * 1j)]
                stake = canvas.polygon([(corner.real, corner.imag) for corner in outline])
                canvas.paint(stake, forest.BARK[:4], tone + .2 * canvas.streaks[stake])
        for reach, size in ((10, 52), (84, 44)):
            fern(canvas, (edge + inward * reach, 372), size, camp.GRASS, .08)


def _rocks(canvas: Canvas, gem: Ramp) -> None:
    for edge, inward in SIDES:
        for reach, length in ((44, 36), (22, 54), (2, 104)):
            dripstone(canvas, (edge + inward * reach, -4), 13, -length * canvas.between(.85, 1), SLATE, .06)
        for reach, length, lean in ((2, 104, 9), (22, 78, 30), (56, 46, 48)):
            crystal(canvas, (edge + inward * reach, 362), length * canvas.between(.85, 1), 3 + length * .09,
                    inward * lean, (SLATE[0], *gem[:4]), -.2)
        for reach, height in ((4, 40), (42, 24), (82, 14)):
            crag(canvas, (edge + inward * reach, 372), 27, height, SLATE, .05)


def _kelp(canvas: Canvas) -> None:
    rise = np.linspace(0, 1, 20)
    for edge, inward in SIDES:
        for reach in canvas.random.permutation(np.arange(0, 100, 9)):
            spine = edge + inward * reach + np.sin(rise * 7 + canvas.between(0, 6)) * 6 * rise
            rows, half = 362 - rise * (112 - reach) * canvas.between(.7, 1), 4.5 * (1 - rise ** 3)
            canvas.paint(canvas.polygon([*zip(spine - half, rows), *zip((spine + half)[::-1], rows[::-1])]), KELP,
                         canvas.between(0, .5))
            canvas.paint(canvas.line(np.c_[spine + inward * half, rows]), KELP, .8)


FRONTS: dict[str, Callable[[Canvas], None]] = {
    "forest": partial(_leaves, leaves=forest.LEAVES), "glade": partial(_leaves, leaves=glade.LEAVES),
    "town": partial(_leaves, leaves=vista.DUSK.green), "camp": _stakes, "deep": _kelp,
    "cavern": partial(_rocks, gem=AZURE), "gallery": partial(_rocks, gem=VIOLET), "heart": partial(_rocks, gem=ROSE)}


def paint(name: str) -> Image.Image:
    canvas = Canvas(3)
    FRONTS[name](canvas)
    return canvas.image()
