"""What the two underground backdrops share."""
from collections.abc import Sequence

import numpy as np

from studio.palette import Ramp
from studio.shapes import Array

from .canvas import Canvas, Point, colour, shifted
from .minerals import SLATE, cluster, crag, dripstone, rubble

GLOOM = colour("0a081e")


def floor_plane(canvas: Canvas) -> tuple[Array, Array]:
    """Where each pixel lies on a floor seen in perspective, in pixels as they are at the battlers' feet."""
    distance = 210 / np.maximum(canvas.y + 5., 100)
    return (canvas.x - 320) * distance, -distance * 620


def colonnade(canvas: Canvas, columns: Sequence[Point], ground: float, colours: Ramp, tone: float) -> None:
    """Far pillars, given as x and radius, where roof and floor have grown together. They are lit from the middle."""
    roof = canvas.ridge([(0, 30), (320, 4), (640, 30)], 9, 22)
    mass = (canvas.y < roof) | (canvas.y > canvas.ridge([(0, ground - 6), (320, ground + 2), (640, ground - 6)], 3))
    ledges = canvas.noise(40, 5) * 1.6 + canvas.noise(50, 17) * 3
    for x, radius in columns:
        waist = canvas.between(.45, .65) * ground
        mass |= np.abs(canvas.x - x + ledges) < radius * (.55 + 1.9 * np.abs((canvas.y - waist) / waist) ** 2.4)
    for x in canvas.random.uniform(0, 640, 46):
        half, reach = canvas.between(3, 8), canvas.between(14, 58)
        mass[canvas.polygon([(x - half, 5), (x + half, 5), (x + 1, 8 + reach * .7), (x, 14 + reach)])] = True
        mass[canvas.polygon([(640 - x - half, ground + 3), (640 - x + half, ground + 3),
                             (640 - x, ground - reach * .4)])] = True
    lit = sum(~np.where(canvas.x < 320, shifted(mass, 0, reach), shifted(mass, 0, -reach)) for reach in (1, 4, 9))
    tones = tone + .045 * lit + .045 * canvas.streaks + .22 * (canvas.falloff(320, ground - 20, 420, 150) - .4)
    canvas.paint(mass & (canvas.y < ground + 4), colours, tones, .25)


def cliff(canvas: Canvas, skyline: Sequence[Point], ground: float, tone: float, radius: float = 13) -> None:
    """A bank of rock columns that reach up to the skyline."""
    columns, rows = zip(*skyline)
    for x in canvas.random.permutation(np.arange(columns[0], columns[-1], radius * 1.15)):
        height = (ground - float(np.interp(x, columns, rows))) * canvas.between(.75, 1.1)
        crag(canvas, (x, ground + canvas.between(-2, 3)), radius * canvas.between(.8, 1.25), height, SLATE,
             tone + canvas.between(-.05, .05))


def lit_cluster(canvas: Canvas, foot: Point, size: float, colours: Ramp, lean: float = 0) -> None:
    x, y = foot
    bed = (x, y + size * .09)
    rubble(canvas, bed, size * .6, 6, 2 + size * .09)
    canvas.light(canvas.falloff(x, y - size * .1, size * 2.3, size * 1.25) * 1.05, colours[4])
    canvas.glow(canvas.falloff(x, y - size * .45, size * 1.1, size * 1.1) * .4, colours[3])
    cluster(canvas, foot, size, colours, lean, .04)
    rubble(canvas, bed, size * .36, 7, 1.5 + size * .07, (*SLATE[1:6], *colours[2:5]))
    canvas.glint(x + size * np.sin(np.radians(lean)) * .8 - size * .05, y - size * .78, int(2 + size / 16))


def frame(canvas: Canvas) -> None:
    """The nearest rock, almost black, at the top and in the bottom corners."""
    canvas.haze(np.clip(np.hypot((canvas.x - 320) / 400, (canvas.y - 160) / 200) - .62, 0, 1) * 1.15, GLOOM)
    canvas.paint(canvas.y < canvas.ridge([(0, 26), (150, 6), (320, 0), (500, 6), (640, 28)], 4, 20), SLATE, .06)
    for x in canvas.random.uniform(0, 640, 44):
        reach = canvas.between(.25, 1) * (16 + 84 * (abs(x - 320) / 320) ** 2.5)
        dripstone(canvas, (x, -3), 4 + reach * .17, -reach, SLATE, .13)
    for x in canvas.random.permutation(np.arange(-6, 650, 24)):
        reach = canvas.between(.4, 1) * (22 + 100 * (abs(x - 320) / 320) ** 5)
        if reach > 40:
            dripstone(canvas, (x, 366), reach * .36, reach * 1.1, SLATE, .15)
        crag(canvas, (x, 372), canvas.between(15, 28), reach * .6, SLATE, .08)
