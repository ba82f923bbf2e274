"""Wickhollow's square at dusk, under the Lantern."""
import numpy as np

from studio.palette import GLOW, ramp

from .canvas import Canvas, Point, colour, shifted
from .flora import foliage, pine, tuft
from .forest import hedge
from .minerals import AZURE
from .props import stand
from .underground import GLOOM, floor_plane
from .village import LAMPLIGHT, house
from .vista import DUSK

COBBLES = ramp("1e1a38 302a4c 40385c 4e4468 5a5074 665c80 766a8c 8c7e9c")
PENNANTS = ramp("c84858 e0b050 4890b0 58a068")
EVENING = colour("a898c8")
LANTERN = (320, 58)
CHIMNEYS = ((238, 72), (404, 74))
HOUSES = (("shop_house", (516, 128)), ("inn_house", (92, 134)), ("lamp_tower", (650, 140)))


def _skyline(canvas: Canvas) -> None:
    canvas.paint(canvas.y >= 0, DUSK.sky, .16 + canvas.y / 135 + .04 * canvas.noise(70, 3), .75)
    canvas.motes(60, np.clip(44 - canvas.y, 0, None), colour("e4e8ff"))
    for base, tone in ((78, .66), (92, .42)):
        canvas.paint(canvas.y > canvas.ridge([(0, base - 24), (320, base + 4), (640, base - 26)], 9, 30), DUSK.hills,
                     tone)
    for x in canvas.random.uniform(0, 640, 90):
        pine(canvas, (x, 112), canvas.between(18, 30) + abs(x - 320) * .14, DUSK.hills, .2)
    canvas.paint(canvas.y > 108, DUSK.green, .4)
    for x, y, width in ((250, 104, 20), (416, 105, 20), (384, 114, 18), (272, 116, 18), (220, 116, 22)):
        house(canvas, (x, y), width, 14, DUSK.town)
    for x in canvas.random.permutation(np.arange(0, 640, 11)):
        foliage(canvas, (x, 121), canvas.between(6, 10), DUSK.green, .55, 2)


def _square(canvas: Canvas) -> None:
    ground = canvas.y > 122
    x, y = floor_plane(canvas)
    stones = canvas.cells(x / 17, y / 24)
    joint = stones.rim(1) | stones.rim(0, 1)
    reach = np.hypot(x, y - y[200, 0])
    band = (np.abs(reach - 232) < 13) | (np.abs(reach - 92) < 8)
    tones = .56 + (stones.value - .5) * .2 - stones.dy * .12 + .06 * canvas.noise(60, 50, (x, y)) + .17 * band
    canvas.paint(ground, COBBLES, tones + .1 * shifted(joint, -1) * ~joint - .22 * joint)
    moss = joint & ground & (canvas.noise(46, 16) > .25 + canvas.falloff(320, 200, 420, 110) * 2)
    canvas.paint(moss, DUSK.green, .72)
    for spot in canvas.scatter(60, moss):
        tuft(canvas, spot, spot[1] / 60, DUSK.green, .8)


def _bunting(canvas: Canvas, start: Point, end: Point) -> None:
    along = np.linspace(0, 1, 15)
    cord = np.linspace(start, end, 15) + np.outer(along * (1 - along), (0, 56))
    canvas.paint(canvas.line(cord), COBBLES, 0)
    for index, (x, y) in enumerate(cord[1:-1]):
        if index % 3 == 1:
            canvas.glow(canvas.falloff(x, y + 4, 12, 12) * .6, LAMPLIGHT, .12)
            canvas.paint(canvas.oval(round(x), round(y) + 4, 2.5, 3.5), GLOW, .5)
        else:
            canvas.fill(canvas.polygon([(x - 3, y + 1), (x + 3, y + 1), (x, y + 8)]), PENNANTS[index % 4])


def paint() -> Canvas:
    canvas = Canvas(31)
    _skyline(canvas)
    _square(canvas)
    for name, foot in HOUSES:
        stand(canvas, f"outdoor_buildings/{name}", foot, EVENING)
        canvas.light(canvas.falloff(foot[0], foot[1] + 4, 105, 42) * .75, LAMPLIGHT)
    _bunting(canvas, (170, 16), (318, 12))
    _bunting(canvas, (322, 12), (470, 20))
    canvas.glow(canvas.falloff(*LANTERN, 84, 74) * .4, AZURE[4])
    stand(canvas, "outdoor_buildings/great_lantern", (320, 148), colour("c8c4e4"))
    canvas.light(canvas.falloff(320, 160, 230, 85) * .6, AZURE[5], .08)
    canvas.light(canvas.falloff(320, 205, 400, 90) * .25, LAMPLIGHT, .08)
    canvas.haze(np.clip(np.hypot((canvas.x - 320) / 420, (canvas.y - 150) / 200) - .62, 0, 1), GLOOM)
    hedge(canvas, DUSK.green)
    return canvas
