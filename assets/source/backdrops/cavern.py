"""A shelf of rock above an underground lake."""
import numpy as np

from studio.palette import ramp

from .canvas import Canvas, colour, shifted
from .flora import mushroom
from .minerals import AZURE, JADE, SLATE, VIOLET, cluster, crag, crystal, dripstone, rubble
from .underground import cliff, colonnade, floor_plane, frame, lit_cluster

MIST = ramp("12123a 181e4e 1c2c62 203e78 24548c 2a6ea0 348cb4 4aacc6 74ccd6 aceae4")
FLOOR = ramp("1c1c3c 2a2c50 363a60 40466e 4a527a 545e86 626c94 7480a4")
WATERLINE = 112


def _distance(canvas: Canvas) -> None:
    canvas.paint(canvas.y >= 0, MIST, .3 + .72 * canvas.falloff(335, 88, 330, 170), .7)
    colonnade(canvas, [(150, 9), (236, 7), (283, 4), (402, 6), (462, 10)], 104, MIST, .56)
    for x, length, radius, lean in ((262, 120, 9, 33), (424, 104, 8, -27), (300, 34, 4, -12), (388, 44, 5, 14)):
        crystal(canvas, (x, 110), length, radius, lean, MIST[2:], .12)
    fall = np.abs(canvas.x - 343 + canvas.noise(9, 20)) < 6 + canvas.y * .035
    canvas.paint(fall & (canvas.y < WATERLINE), (*MIST[6:], colour("e8fff8")), .62 + .5 * canvas.noise(1.2, 17))
    canvas.glow(canvas.falloff(343, 108, 52, 20) * .8, MIST[-1])
    colonnade(canvas, [(108, 16), (196, 12), (492, 14), (570, 18)], WATERLINE, MIST, .27)
    for x, size, colours in ((214, 24, VIOLET), (470, 28, AZURE), (252, 11, AZURE), (432, 12, VIOLET)):
        canvas.glow(canvas.falloff(x, 104, size * 1.5, size * 1.3) * .4, colours[4])
        cluster(canvas, (x, WATERLINE - 1), size, colours[2:], shine=-.12)


def _lake(canvas: Canvas) -> None:
    lake = canvas.y >= WATERLINE
    sway = np.rint(canvas.noise(30, 1) * 3.5).astype(int)
    mirrored = canvas.rgb[np.clip(WATERLINE - (canvas.y - WATERLINE) * 2 - 2, 0, None), (canvas.x + sway) % 640]
    canvas.fill(lake, mirrored[lake])
    canvas.fill(lake, MIST[5], .3)
    canvas.fill(lake & (canvas.noise(11, 1) > .95 - .75 * canvas.falloff(343, 116, 190, 50)), MIST[-1], .6)
    for x, y, radius, height in ((272, 121, 7, 19), (281, 123, 4, 8), (414, 124, 8, 24), (403, 126, 5, 9)):
        dripstone(canvas, (x, y), radius, height, MIST, .25)


def _floor(canvas: Canvas) -> None:
    floor = canvas.y > canvas.ridge([(0, 122), (190, 128), (270, 137), (400, 139), (470, 129), (640, 122)], 2.5, 16)
    x, y = floor_plane(canvas)
    slabs = canvas.cells((x + canvas.noise(14, 7) * 3) / 58, (y + canvas.noise(12, 7) * 4) / 54)
    drift = canvas.noise(120, 90, (x, y)) + .3 * canvas.noise(22, 22, (x, y)) + .12 * canvas.mottle
    bare = drift + (slabs.value - .5) * .7 > -.6 + 1.1 * canvas.falloff(320, 212, 380, 75)
    crack = (slabs.rim(1) | slabs.rim(0, 1)) & bare
    tones = .56 + .07 * canvas.noise(26, 20, (x, y)) + .045 * canvas.noise(3, 1.5)
    tones += bare * ((slabs.value - .5) * .2 - slabs.dy * .1) - .12 * (shifted(bare, -1) & ~bare)
    tones += .17 * shifted(crack, -1) * ~crack - .3 * crack - .14 * (slabs.rim(2) & bare & (canvas.y > 170))
    canvas.paint(floor, FLOOR, tones)
    canvas.paint(floor & ~shifted(floor, -1), MIST, .8)
    for spot in canvas.scatter(130, floor * (1.02 - canvas.falloff(320, 205, 520, 130) * 1.7)):
        size = canvas.between(.5, 1.7) * spot[1] / 110
        crag(canvas, spot, size, size * .6, FLOOR, .6)
    canvas.light(floor * canvas.falloff(335, 150, 330, 135) * .6, colour("70c8d0"), .08)
    canvas.light(floor * canvas.falloff(470, 215, 220, 80) * .36, colour("ffb070"), .08)


def paint() -> Canvas:
    canvas = Canvas(11)
    _distance(canvas)
    _lake(canvas)
    _floor(canvas)
    cliff(canvas, [(-5, -40), (70, -10), (115, 60), (175, 108)], 126, .3, 16)
    cliff(canvas, [(488, 112), (540, 62), (590, 0), (655, -40)], 126, .3, 16)
    crystal(canvas, (52, 112), 122, 13, 47, VIOLET, -.12)
    cliff(canvas, [(-5, 50), (60, 84), (130, 116), (205, 128)], 133, .42)
    cliff(canvas, [(455, 130), (530, 112), (655, 52)], 134, .42)
    for x, y, radius, height in ((168, 137, 10, 46), (184, 139, 7, 22), (500, 138, 9, 40), (487, 140, 6, 18)):
        dripstone(canvas, (x, y), radius, height)
    lit_cluster(canvas, (70, 134), 66, VIOLET, 9)
    lit_cluster(canvas, (584, 134), 84, AZURE, -11)
    lit_cluster(canvas, (240, 135), 21, JADE)
    lit_cluster(canvas, (452, 137), 15, VIOLET)
    for x in (258, 300, 372, 420):
        rubble(canvas, (x, 137), 13, 4, 5.5, (*SLATE[1:6], *MIST[5:8]))
    for x, y, size in ((128, 141, 7), (138, 143, 4), (120, 144, 3), (524, 142, 6), (533, 144, 4), (14, 150, 8)):
        canvas.light(canvas.falloff(x, y, size * 5, size * 2.5) * .5, JADE[4])
        mushroom(canvas, (x, y), size, JADE)
    canvas.motes(70, canvas.falloff(330, 70, 400, 100), MIST[-1])
    frame(canvas)
    return canvas
