"""Wickhollow as it looks from across the chasm."""
from typing import NamedTuple

import numpy as np

from studio.palette import GLOW, Ramp

from .canvas import Canvas, Point, colour
from .minerals import SUNSTONE, crystal

LAMPLIGHT = colour("ff9c48")


class Materials(NamedTuple):
    wall: Ramp
    roofs: tuple[Ramp, ...]


def _window(canvas: Canvas, x: float, y: float, materials: Materials) -> None:
    canvas.paint(canvas.box(x - 1, y + 4, 5, 1), materials.wall, .1)
    canvas.paint(canvas.box(x, y, 3, 4), GLOW, .2)
    canvas.paint(canvas.box(x, y + 1, 2, 2), GLOW, canvas.between(.4, .8))


def house(canvas: Canvas, foot: tuple[int, int], width: int, height: int, materials: Materials) -> None:
    """A timbered gable toward the viewer's right, with the long roof running off to the left."""
    x, y = foot
    half, eaves, long = width // 2, y - height, int(width * canvas.between(.55, .9))
    peak = eaves - int(half * 1.35)
    roof = materials.roofs[canvas.random.integers(len(materials.roofs))]
    canvas.paint(canvas.box(x - half - long, eaves, long, height + 8), materials.wall, .33)
    gable = canvas.polygon([(x - half, y + 7), (x - half, eaves), (x, peak), (x + half, eaves), (x + half, y + 7)])
    beams = (np.abs(gable.x - x) == half) | (gable.y == eaves) | (gable.y == y - 2) | (gable.x == x) & (gable.y > eaves)
    canvas.paint(gable, materials.wall, np.where(beams, .15, .68 + .2 * (gable.x - x) / half - .3 * (gable.y > y - 2)))
    canvas.paint(canvas.box(x - long + 2, peak - 4, 3, 7), materials.wall, .3)
    canvas.paint(canvas.box(x - long + 4, peak - 4, 1, 5), materials.wall, .7)
    slope = canvas.polygon([(x, peak - 1), (x - half - 1, eaves + 1), (x - half - long - 2, eaves + 1),
                            (x - long, peak)])
    canvas.paint(slope, roof, .62 - .3 * (slope.y - peak) / half * .7 - .22 * (slope.y % 3 == 0)
                 + .12 * ((slope.x + slope.y // 3 * 2) % 4 == 0))
    verge = np.array([(x - half - 1, eaves + 1), (x, peak - 1), (x + half + 2, eaves + 2)])
    canvas.paint(canvas.line(verge + (0, 1)), roof, 0)
    canvas.paint(canvas.line(verge), roof, .95)
    canvas.paint(canvas.line([(x - long, peak - 1), (x, peak - 1)]), roof, .8)
    for left, top in ((x - half // 2 - 1, eaves + 3), (x + half // 2 - 1, eaves + 3), (x - 1, eaves - 6),
                      (x - half - long // 2 - 1, eaves + 4)):
        if canvas.between(0, 1) < .8:
            _window(canvas, left, top, materials)
    for puff in range(9 if canvas.between(0, 1) < .45 else 0):
        canvas.fill(canvas.oval(x - long + 3 - puff ** 1.5 * .5 + np.sin(puff * 1.3), peak - 7 - puff * 2.6,
                                1 + puff * .3, 1 + puff * .14), materials.wall[-2], .34 - puff * .03)


def lantern_tower(canvas: Canvas, foot: tuple[int, int], height: int, materials: Materials, blaze: float) -> None:
    x, y = foot
    top = y - height
    canvas.glow(canvas.falloff(x, top - 10, 54 * blaze, 54 * blaze) * .8, LAMPLIGHT)
    shaft = canvas.polygon([(x - 9, y), (x - 6, top), (x + 6, top), (x + 9, y)])
    mortar = (shaft.y % 4 == 0) | ((shaft.x + shaft.y // 4 * 3) % 6 == 0)
    canvas.paint(shaft, materials.wall, .45 + (shaft.x - x) * .04 - .14 * mortar)
    for down in (9, 23):
        _window(canvas, x - 1, top + down, materials)
    crystal(canvas, (x, top - 2), 17, 4, 0, SUNSTONE, .15)
    for part, tone in ((canvas.box(x - 9, top - 1, 19, 3), .2), (canvas.box(x - 9, top - 2, 19, 1), 1),
                       (canvas.box(x - 8, top - 20, 2, 18), .2), (canvas.box(x + 7, top - 20, 2, 18), .6)):
        canvas.paint(part, materials.wall, tone)
    spire = canvas.polygon([(x - 11, top - 20), (x - 4, top - 27), (x, top - 40), (x + 4, top - 27),
                            (x + 11, top - 20)])
    canvas.paint(spire, materials.roofs[0], .45 + (spire.x - x) * .07 - .2 * (spire.y % 3 == 0))
    canvas.glint(x, top - 11, int(14 * blaze), GLOW[3])


def lamp(canvas: Canvas, foot: Point, materials: Materials) -> None:
    x, y = foot
    canvas.light(canvas.falloff(x, y - 3, 20, 15) * 1.3, LAMPLIGHT, .2)
    canvas.glow(canvas.falloff(x, y - 9, 8, 8) * .7, LAMPLIGHT, .15)
    canvas.stamp(int(x) - 1, int(y) - 11, (".k.", "gwg", "gwg", *(".k.",) * 9),
                 {"k": materials.wall[0], "g": GLOW[1], "w": GLOW[3]})
