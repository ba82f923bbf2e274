"""A glade in the Mothwood, with the low sun coming through the trees."""
import numpy as np

from studio.palette import Ramp, ramp
from studio.shapes import Array

from .canvas import Canvas, colour, shifted
from .flora import fern, foliage, mushroom, trunk, tuft
from .minerals import crag

AIR = ramp("12303c 184448 205a54 307460 4a906c 70ac78 9cc888 cce0a0 f4f2c0")
LEAVES = ramp("081420 0c2430 103a3a 185240 266c44 3e8a46 64a84a 98c858 d0e47c")
GRASS = ramp("122e34 1c4440 285a44 346c48 427e4c 549050 6ca456 90bc62")
EARTH = ramp("34303a 50443e 6a5846 7c684e 8c7858 a08c66 bca67c")
BARK = ramp("100e1e 1e182a 302434 46323a 604642 80604c a8845a d4b070")
STONE = ramp("141c2a 243040 384854 4e6064 6a7c78 8c9a8a b4bca0")
TOADSTOOL = ramp("2e1028 5c1834 94243c c83c40 ec6848 ffa070 fff0d0")
SUN = colour("ffe49a")
# Each shaft's x at the top, its half width and the y where it lands.
SHAFTS = ((128, 8, 176), (176, 17, 214), (224, 5, 160), (262, 13, 192), (330, 19, 226), (392, 6, 168))
MOTH = ("ww.ww", "wwbww", ".wbw.")


def deep_wood(canvas: Canvas, air: Ramp, brightest: int) -> None:
    bright = canvas.falloff(brightest, 55, 420, 190)
    canvas.paint(canvas.y >= 0, air, .4 + .7 * bright, .7)
    for ground, count, radius, shade in ((104, 26, 3, .3), (114, 14, 5.5, .17), (124, 8, 9, .04)):
        for x in np.linspace(20, 620, count) + canvas.random.uniform(-20, 20, count):
            tone = shade + .62 * bright[70, int(x)]
            trunk(canvas, (x, ground), radius * canvas.between(.7, 1.2), canvas.between(-.1, .1), air, tone, .5)
        canvas.paint(canvas.y > canvas.ridge([(0, ground), (640, ground)], 2), air, shade + .06 + .6 * bright, .4)
        for x in canvas.random.uniform(0, 640, 24):
            tone = shade + .58 * bright[70, int(x)]
            foliage(canvas, (x, ground), canvas.between(6, 14), air, tone + .05, 2.4)
            foliage(canvas, (x, canvas.between(0, 150 - ground)), canvas.between(14, 26), air, tone + .03, 3)


def _glade(canvas: Canvas) -> Array:
    ground = canvas.y > canvas.ridge([(0, 126), (300, 131), (640, 125)], 2)
    blades = canvas.noise(1.3, 3.2)
    swathes = canvas.noise(64, 15) + .5 * canvas.noise(17, 5)
    canvas.paint(ground, GRASS, .56 + .13 * swathes + .065 * blades)
    road = np.abs(canvas.y - canvas.ridge([(0, 222), (200, 204), (420, 208), (640, 196)], 6, 70)) / 36
    trail = np.abs(canvas.x - 285 - np.sin(canvas.y / 15) * 16) / np.maximum((canvas.y - 118) * .9, 1)
    worn = np.minimum(road, np.where(canvas.y < 200, trail, 9)) + .2 * canvas.noise(26, 7) + .11 * blades
    path = ground & (worn < .9)
    canvas.paint(path, EARTH, .68 - .22 * worn ** 2 + .1 * canvas.noise(24, 3) + .05 * canvas.noise(2.5, 1.3)
                 - .2 * ~shifted(path, -2))
    for spot in canvas.scatter(46, path * worn ** 2):
        crag(canvas, spot, canvas.between(1.4, 3.2), 1.2, EARTH, .66)
    for x, y in canvas.scatter(520, ground * (worn > .8) * (swathes + .9)):
        tuft(canvas, (x, y), y / 52 + canvas.between(0, 2), GRASS, .64 + .16 * swathes[y, x])
    for petals in ("f4ecd0", "b8a0f0", "ffd868"):
        for x, y in canvas.scatter(34, ground * (worn > 1.25) * (canvas.noise(36, 14) - .45)):
            canvas.stamp(x, y, (".p.", "pop", ".s.") if y > 190 else ("pp", "s."),
                         {"p": colour(petals), "o": SUN, "s": GRASS[1]})
    return ground


def _edge_of_the_wood(canvas: Canvas) -> None:
    for x, y, radius, lean in ((168, 134, 12, -.07), (452, 133, 11, .08), (532, 137, 15, -.04)):
        trunk(canvas, (x, y), radius, lean, BARK, .5)
    canvas.haze(canvas.falloff(300, 60, 420, 110) * .3, AIR[5])
    for x, y in canvas.scatter(34, (np.abs(canvas.y - 129) < 5) * (np.abs(canvas.x - 295) > 62)):
        foliage(canvas, (x, y), canvas.between(8, 16), LEAVES, canvas.between(.42, .6), 2.5)
    for x, y, radius, height in ((372, 138, 11, 40), (391, 141, 9, 13), (358, 142, 6, 5), (212, 140, 10, 9)):
        crag(canvas, (x, y), radius, height, STONE, .52)
        foliage(canvas, (x - 2, y - height), radius * .6, LEAVES, .66, 1.6)
    canvas.stamp(367, 112, ("..g..", ".g.g.", "g.g.g", ".g.g.", "..g..", "..g..", ".ggg."), {"g": colour("9cf4e8")})
    for x, y, radius, lean in ((34, 143, 31, .05), (618, 142, 27, -.09)):
        trunk(canvas, (x, y), radius, lean, BARK, .42)
    for x, y in canvas.scatter(60, (np.abs(canvas.y - 153) < 5) * (np.abs(canvas.x - 326) > 240)):
        tuft(canvas, (x, y), canvas.between(5, 9), GRASS, canvas.between(.4, .75))
    for x, y, size in ((104, 146, 21), (142, 142, 15), (236, 139, 13), (420, 142, 16), (562, 146, 20), (490, 143, 14)):
        fern(canvas, (x, y), size, LEAVES, .62)
    for x, y, size in ((76, 150, 6), (87, 152, 4), (584, 150, 5), (593, 153, 3), (191, 144, 3)):
        mushroom(canvas, (x, y), size, TOADSTOOL)


def boughs(canvas: Canvas, leaves: Ramp, tone: float, drop: float) -> None:
    for x in canvas.random.permutation(np.linspace(0, 640, 30)):
        edge = abs(x - 280) / 340
        foliage(canvas, (x, (8 + edge ** 1.6 * 66) * drop * canvas.between(.2, 1.2) - 9), canvas.between(15, 28),
                leaves, tone + .12 - .16 * edge, 3.6)


def _canopy(canvas: Canvas) -> None:
    boughs(canvas, LEAVES, .68, 1)
    boughs(canvas, LEAVES, .44, .7)
    for x in (92, 118, 131, 476, 505, 566, 579):
        for y in range(28, int(canvas.between(60, 100)), 3):
            sway = x + np.sin(y / 13 + x) * 2
            canvas.paint(canvas.line([(sway, y), (sway, y + 3), (sway + (2 if y % 2 else -2), y + 4)]), LEAVES,
                         canvas.between(.3, .65))


def _sunlight(canvas: Canvas, ground: Array) -> None:
    dapple = canvas.noise(20, 5) + .5 * canvas.noise(6, 2.5)
    open_sky = canvas.falloff(320, 200, 430, 125)
    canvas.haze(ground * (dapple * .35 + .3 > open_sky * 1.9) * .28, colour("102c44"), .28)
    shafts = np.zeros(ground.shape)
    for start, half, landing in SHAFTS:
        across = np.abs(canvas.x - start - canvas.y * .55) / (half * (.7 + canvas.y / 260))
        shafts += np.clip((1 - across) * 3, 0, 1) * np.clip(1.05 - canvas.y / landing, 0, 1) ** .8
        pool = canvas.falloff(start + landing * .55, landing, half * 4 + 16, half * .9 + 6)
        canvas.light(np.minimum(pool * (1 + canvas.noise(7, 2) * 1.3), .26), SUN, .13)
    canvas.light(shafts * .3, SUN)
    canvas.glow(shafts * .3, colour("fff090"))
    canvas.motes(110, shafts + .01 * (canvas.y < 170), colour("fffad0"))
    for x, y in ((120, 104), (247, 78), (418, 92), (432, 83), (548, 108)):
        canvas.glow(canvas.falloff(x + 2, y + 1, 11, 11) * .3, SUN)
        canvas.stamp(x, y, MOTH, {"w": colour("fff6dc"), "b": BARK[5]})


def undergrowth(canvas: Canvas, leaves: Ramp) -> None:
    """Dark leaves that frame the picture."""
    boughs(canvas, leaves, .17, .3)
    hedge(canvas, leaves)


def hedge(canvas: Canvas, leaves: Ramp) -> None:
    canvas.haze(np.clip((canvas.y - 262) / 170, 0, 1), leaves[1])
    for x in canvas.random.permutation(np.arange(0, 660, 30)):
        edge = abs(x - 320) / 320
        foliage(canvas, (x, 366 - 46 * edge ** 3), 30, leaves, .16, 5)
        fern(canvas, (x, 366 - 52 * edge ** 4), 30 + 32 * edge ** 2, leaves, .15)


def paint() -> Canvas:
    canvas = Canvas(5)
    deep_wood(canvas, AIR, 270)
    ground = _glade(canvas)
    _edge_of_the_wood(canvas)
    _canopy(canvas)
    _sunlight(canvas, ground)
    undergrowth(canvas, LEAVES)
    return canvas
