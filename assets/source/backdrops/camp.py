"""The goblin camp at night: a palisade, tents and fires."""
import copy
from functools import cache

import numpy as np

from studio.palette import ramp

from .canvas import Canvas, colour, shifted
from .flora import pine, tuft
from .forest import hedge
from .minerals import crag
from .props import stand
from .underground import GLOOM

NIGHT = ramp("080a22 0e1230 141c40 1c2850 263860 344c74 486488")
DIRT = ramp("1e1628 30243a 403244 4e3e4a 5a4a52 68565a 7c6866")
GRASS = ramp("0a1424 10202e 18303a 204042 2c504a 3c6252 54785a")
MOONLIT = colour("8884b4")
FIRELIGHT = colour("ff8c38")
GEAR = (("watchtower", (74, 122)), ("green_tent", (176, 128)), ("chief_tent", (320, 126)), ("hide_tent", (474, 129)),
        ("ridge_tent", (590, 134)), ("totem", (238, 132)), ("spear_rack", (112, 138)), ("cage", (20, 142)),
        ("bones", (436, 144)))
# Each with its foot and the reach of its light.
FIRES = (("bonfire", (398, 143), 190), ("cook_fire", (536, 146), 100), ("torch", (266, 140), 80),
         ("torch", (142, 142), 100), ("torch", (52, 146), 80))


def _wood(canvas: Canvas) -> None:
    canvas.paint(canvas.y >= 0, NIGHT, .3 + canvas.y / 150 + .4 * canvas.falloff(404, 22, 130, 80), .75)
    canvas.motes(90, np.clip(60 - canvas.y, 0, None), colour("e4e8ff"))
    moon = canvas.oval(404, 22, 12, 12)
    canvas.fill(moon.where(np.hypot(moon.x - 409, moon.y - 18) > 11), colour("fff4d8"))
    for height, tone in ((56, .42), (46, .2)):
        for x in canvas.random.uniform(0, 640, 44):
            pine(canvas, (x, 104), height * canvas.between(.8, 1.2) + abs(x - 350) * .15, NIGHT, tone)


def _yard(canvas: Canvas) -> None:
    ground, grain = canvas.y > 104, canvas.noise(1.3, 3.2)
    canvas.paint(ground, GRASS, .55 + .13 * canvas.noise(50, 12) + .07 * grain)
    worn = np.hypot((canvas.x - 320) / 340, (canvas.y - 192) / 78) + .15 * canvas.noise(30, 8) + .06 * grain
    bare = ground & (worn < .95)
    canvas.paint(bare, DIRT, .68 - .2 * worn ** 2 + .11 * canvas.noise(26, 3) + .06 * canvas.noise(2.5, 1.3)
                 - .2 * ~shifted(bare, -2))
    for spot in canvas.scatter(70, bare * worn ** 2):
        crag(canvas, spot, canvas.between(1.4, 3.4), 1.3, DIRT, .66)
    for x, y in canvas.scatter(40, bare):
        canvas.stamp(x, y, ("d.d.d", ".ddd.", ".ll.."), {"d": DIRT[2], "l": DIRT[5]})
    for x, y in canvas.scatter(420, ground * (worn > .86)):
        tuft(canvas, (x, y), y / 50 + canvas.between(0, 2), GRASS, canvas.between(.55, .8))


@cache
def _unlit() -> Canvas:
    canvas = Canvas(37)
    _wood(canvas)
    _yard(canvas)
    for x in range(0, 650, 15):
        stand(canvas, f"outdoor_camp/stakes_{canvas.random.choice([1, 2, 4])}", (x, 108 + abs(x - 320) // 36),
              colour("605c90"))
    for name, foot in GEAR:
        stand(canvas, f"outdoor_camp/{name}", foot, MOONLIT)
    for _, (x, y), reach in FIRES:
        canvas.light(canvas.falloff(x, y - 8, reach, reach * .55) * 1.05, FIRELIGHT)
    canvas.light(canvas.falloff(320, 200, 380, 85) * .4, FIRELIGHT, .08)
    canvas.haze(np.clip(np.hypot((canvas.x - 320) / 420, (canvas.y - 150) / 200) - .62, 0, 1), GLOOM)
    hedge(canvas, GRASS)
    return canvas


def paint(phase: float = 0) -> Canvas:
    canvas = copy.deepcopy(_unlit())
    for name, foot, _ in FIRES:
        stand(canvas, f"outdoor_camp/{name}", foot, colour("e8c8b8"), phase)
    return canvas
