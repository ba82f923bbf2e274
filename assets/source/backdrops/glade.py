"""The Moth Glade: a full moon behind old trees, great mushrooms and hanging silk."""
import numpy as np

from studio.palette import ramp
from studio.shapes import Array

from .canvas import Canvas, Point, colour, shifted
from .flora import fern, foliage, mushroom, trunk, tuft
from .forest import MOTH, boughs, deep_wood, undergrowth
from .minerals import SLATE, crag

AIR = ramp("141434 1c1e48 262c60 343e7c 465496 5e70b0 8094c8 acbce0 e0e8f8")
LEAVES = ramp("0a0a1e 121230 1c1a46 28245e 383278 4c4692 6862ac 908cca c4c4ea")
GRASS = ramp("182244 20305a 2a406c 34507c 40608a 507498 688cac 90b0c8")
EARTH = ramp("302e54 444268 56547c 66648c 76749a 8a88ac a8a8c4")
BARK = ramp("0e0c20 181630 242240 343252 484668 626282 8686a4 b4b8d0")
VIOLET_CAP = ramp("1c1240 30206a 483092 6448b4 8868d0 b094e8 e4d8fc")
BLUE_CAP = ramp("101c44 183068 204c8c 2c6cac 4894c8 7cc0e0 ccf0f8")
SILK = ramp("2c2c54 545884 8488b0 b4b8d4 dce0f0 f8faff")
MOON = (322, 58)
MOONLIGHT = colour("b4c8ff")


def _moon(canvas: Canvas) -> None:
    canvas.haze(np.minimum(canvas.falloff(*MOON, 100, 70) * 2, 1), AIR[5], .14)
    face = canvas.oval(*MOON, 29, 29)
    canvas.paint(face, SILK, .96 - .2 * (canvas.noise(11, 8)[face] + canvas.mottle[face] * .3 > .25))


def _lawn(canvas: Canvas) -> Array:
    ground = canvas.y > canvas.ridge([(0, 127), (320, 124), (640, 128)], 2)
    grain, drifts = canvas.noise(1.3, 3.2), canvas.noise(58, 13) + .5 * canvas.noise(15, 5)
    canvas.paint(ground, GRASS, .54 + .12 * drifts + .07 * grain)
    bare = np.hypot((canvas.x - 320) / 270, (canvas.y - 208) / 48) + .14 * canvas.noise(26, 7) + .07 * grain
    flags = canvas.cells(canvas.x / 30, canvas.y / 11)
    canvas.paint(bare < .95, EARTH, .55 - .2 * bare ** 2 + .09 * canvas.noise(22, 3) - .2 * shifted(bare >= .95, -2))
    canvas.paint((bare < .85) & (flags.value > .62) & (flags.border > .1), EARTH,
                 .62 + .15 * (flags.dy < -.2) - .3 * shifted(flags.border <= .1, 1))
    for x, y in canvas.scatter(480, ground * (bare > .88) * (drifts + .9)):
        tuft(canvas, (x, y), y / 50 + canvas.between(0, 2), GRASS, .66 + .15 * drifts[y, x])
    for x, y in canvas.scatter(80, ground * (bare > 1.1) * (canvas.noise(36, 14) - .35)):
        canvas.stamp(x, y, (".p.", "pop", ".s."), {"p": VIOLET_CAP[5], "o": SILK[5], "s": GRASS[1]})
    shore = np.hypot((canvas.x - 322) / 96, (canvas.y - 139) / 10) + .1 * canvas.noise(14, 3)
    canvas.paint(shore < 1.1, GRASS, .1)
    canvas.paint(shore < 1, AIR, .38 + .14 * canvas.noise(18, 1) + canvas.falloff(322, 139, 40, 90) * (
        .7 + .5 * canvas.noise(9, 1)))
    return ground


def _silk(canvas: Canvas, start: Point, end: Point) -> None:
    """Threads that droop between two points, with cocoons hanging from them."""
    along = np.linspace(0, 1, 17)
    for sag in (30, 52, 70, 96):
        thread = np.linspace(start, end, 17) + np.outer(along * (1 - along), (0, sag))
        canvas.fill(canvas.line(thread), SILK[4], .5)
    for x, y in thread[3:-2:5]:
        drop, size = canvas.between(12, 26), canvas.between(6, 10)
        canvas.fill(canvas.box(x, y, 1, drop), SILK[3], .7)
        canvas.paint(canvas.oval(x, y + drop, size * .5 + 1, size + 1), SILK, 0)
        cocoon = canvas.oval(x, y + drop, size * .5, size)
        canvas.paint(cocoon, SILK, .6 + (cocoon.x - x) / size * np.sign(MOON[0] - x) * .6
                     + .13 * np.sin(cocoon.y * 1.6 + cocoon.x * .7))


def _old_wood(canvas: Canvas) -> None:
    for x, radius, lean in ((196, 11, -.1), (446, 12, .1), (26, 30, .06), (622, 28, -.07)):
        trunk(canvas, (x, 128 + radius * .55), radius, lean, BARK, .52)
    for x, y in canvas.scatter(30, (np.abs(canvas.y - 130) < 4) * (np.abs(canvas.x - 322) > 112)):
        foliage(canvas, (x, y), canvas.between(8, 15), LEAVES, canvas.between(.4, .6), 2.5)
    for x, y, radius, height in ((226, 140, 9, 36), (418, 140, 10, 42), (244, 134, 6, 18), (398, 132, 6, 16)):
        crag(canvas, (x, y), radius, height, SLATE, .66)
        canvas.stamp(x - 2, y - height * 2 // 3, ("g.g", "ggg", ".g.", "g.g"), {"g": BLUE_CAP[5]})
    for x, y, size, cap in ((112, 143, 44, VIOLET_CAP), (158, 144, 22, BLUE_CAP), (70, 152, 15, BLUE_CAP),
                            (536, 144, 39, BLUE_CAP), (486, 144, 19, VIOLET_CAP), (580, 153, 14, VIOLET_CAP),
                            (178, 149, 5, VIOLET_CAP), (466, 149, 5, BLUE_CAP)):
        canvas.glow(canvas.falloff(x, y - size, size * 2.2, size * 1.9) * .3, cap[4])
        mushroom(canvas, (x, y), size, cap)
        fern(canvas, (x + size * .4, y + 3), 8 + size * .25, GRASS, .6)
    _silk(canvas, (30, 22), (190, 34))
    _silk(canvas, (190, 30), (286, 4))
    _silk(canvas, (362, 4), (454, 32))
    _silk(canvas, (456, 28), (616, 20))


def paint() -> Canvas:
    canvas = Canvas(12)
    deep_wood(canvas, AIR, MOON[0])
    canvas.haze(np.full(canvas.x.shape, .35), AIR[1])
    _moon(canvas)
    ground = _lawn(canvas)
    _old_wood(canvas)
    for x, lean in ((268, .2), (372, -.14)):
        trunk(canvas, (x, 126), 4, lean, AIR, .3, .5)
    boughs(canvas, LEAVES, .5, .6)
    canvas.haze(canvas.falloff(320, 128, 380, 18) * (.4 + .2 * canvas.noise(50, 4)), AIR[6])
    canvas.haze(ground * np.clip(.3 - canvas.falloff(320, 195, 440, 130), 0, 1), LEAVES[1])
    canvas.light(canvas.falloff(320, 200, 300, 70) * .3, MOONLIGHT)
    canvas.motes(90, (canvas.y < 180) * 1., SILK[4])
    for x, y in ((268, 70), (283, 96), (371, 84), (384, 56), (64, 104), (590, 96), (356, 104)):
        canvas.glow(canvas.falloff(x + 2, y + 1, 10, 10) * .3, MOONLIGHT)
        canvas.stamp(x, y, MOTH, {"w": SILK[5], "b": BARK[4]})
    undergrowth(canvas, LEAVES)
    return canvas
