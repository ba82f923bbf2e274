"""The battle picture: a sandbar before a shining lagoon, with drowned arches and the Heart's roots."""
import numpy as np

from backdrops.canvas import Canvas, colour, shifted
from backdrops.minerals import ROSE, dripstone
from backdrops.underground import colonnade, floor_plane
from studio.palette import Ramp, ramp

from .colours import AMBER, CORAL, MINT, ORCHID, PEARL, REEF, TIDE, WEED
from .forms import Growth, anemone, fan, kelp, ledge, root, scallop, sponges, staghorn, strand

MIST = ramp("08202e 0a3040 0c4454 105a68 16747c 229090 38b0a4 60d0b8 9cecd0 dcfff0")
BAR = ramp("142e42 204254 2c5462 38626e 426e78 4c7a80 5c8a8a 74a098")
WATERLINE = 108
GARDEN: tuple[tuple[Growth, int, int, int, Ramp], ...] = (
    (fan, 112, 132, 44, ORCHID), (staghorn, 58, 140, 84, CORAL), (sponges, 140, 139, 24, AMBER),
    (anemone, 20, 146, 20, MINT), (anemone, 96, 144, 15, CORAL), (staghorn, 212, 135, 22, CORAL),
    (staghorn, 606, 138, 62, AMBER), (fan, 502, 136, 28, CORAL), (anemone, 622, 147, 19, ORCHID),
    (sponges, 452, 138, 14, MINT))


def _distance(canvas: Canvas) -> None:
    canvas.paint(canvas.y >= 0, MIST, .28 + .72 * canvas.falloff(320, 84, 360, 180), .7)
    colonnade(canvas, [(120, 10), (215, 6), (440, 7), (520, 11)], 104, MIST, .52)
    across, top = (canvas.x - 320 + 28) % 56 - 28, canvas.ridge([(0, 44), (640, 44)], 1.5, 5)
    arch = np.hypot(across, np.maximum(74 - canvas.y, 0))
    broken = np.abs(canvas.x - 322 + canvas.noise(30, 4) * 5) < 20 + (canvas.y - 44) * .1
    aqueduct = (canvas.y > top) & (canvas.y < WATERLINE) & (arch > 20) & ~broken
    joints = (canvas.y % 6 == 0) | ((canvas.x + canvas.y // 6 * 5) % 11 == 0)
    canvas.paint(aqueduct, MIST, .2 + .3 * canvas.falloff(320, 90, 330, 150) - .07 * joints + .13 * (arch < 23)
                 + .2 * ~shifted(aqueduct, -2) + .04 * canvas.mottle)
    for x, half, start in ((305, 6, 44), (339, 5, 44), (182, 3, 46), (461, 3, 46)):
        fall = (np.abs(canvas.x - x + canvas.noise(9, 20)) < half + (canvas.y - start) * .04) & (canvas.y > start)
        canvas.paint(fall & (canvas.y < WATERLINE), MIST[5:], .68 + .45 * canvas.noise(1.2, 17))
        canvas.glow(canvas.falloff(x, 105, half * 7, 15) * .8, MIST[-1])
    for x, lean, length in ((236, -16, 74), (262, 8, 44), (398, 18, 82), (376, -6, 36), (200, -8, 40), (446, 9, 38)):
        canvas.glow(canvas.falloff(x + lean * .6, length * .6, 26, length * .7) * .3, ROSE[5])
        root(canvas, (x, -4), (x + lean, length), 2 + length / 30, (MIST[1], *MIST[1:4], MIST[3], *CORAL[4:6]))


def _lagoon(canvas: Canvas) -> None:
    water = canvas.y >= WATERLINE
    sway = np.rint(canvas.noise(30, 1) * 3.5).astype(int)
    canvas.fill(water, canvas.rgb[np.maximum(3 * WATERLINE - 2 * canvas.y - 2, 0), (canvas.x + sway) % 640][water])
    canvas.fill(water, TIDE[4], .45)
    canvas.fill(water & (canvas.noise(11, 1) > .9 - .8 * canvas.falloff(320, 114, 260, 60)), MIST[-1], .6)
    hull = canvas.polygon([(388, 121), (424, 121), (436, 108), (440, 94), (428, 104), (408, 113)])
    canvas.paint(hull, MIST, .08 + .12 * ((hull.y + hull.x // 3) % 4 == 0))
    canvas.paint(canvas.line([(411, 114), (398, 76)], 2), MIST, .08)
    canvas.paint(canvas.polygon([(398, 79), (405, 102), (397, 98), (393, 103), (384, 99)]), MIST, .3)


def _sandbar(canvas: Canvas) -> None:
    shore = canvas.ridge([(0, 120), (180, 128), (270, 137), (400, 138), (480, 129), (640, 120)], 2.5, 30)
    sand = canvas.y > shore
    x, y = floor_plane(canvas)
    ripple = (y + canvas.noise(60, 50, (x, y)) * 20 + canvas.noise(16, 30, (x, y)) * 4) % 24
    combed = canvas.noise(70, 50, (x, y)) + canvas.mottle * .2 > -.5 + canvas.falloff(320, 205, 400, 90)
    tones = .6 + .07 * canvas.noise(90, 60, (x, y)) + .05 * canvas.noise(2, 1.2)
    canvas.paint(sand, BAR, tones + combed * (.13 * (ripple < 4) - .13 * (ripple > 20.5)))
    row = (y + canvas.noise(30, 30, (x, y)) * 2) // 46
    slab = (row * 37 + (x + row % 2 * 27) // 54).astype(int) % 997
    luck = canvas.random.random(997)[slab]
    bare = sand & (canvas.noise(90, 110, (x, y)) * .5 + canvas.mottle * .12 + luck * .5
                   + canvas.falloff(320, 205, 340, 80) > .42)
    joint = (slab != shifted(slab, 1)) | (slab != shifted(slab, 0, 1))
    canvas.paint(bare, BAR, tones + (luck - .6) * .2 - .24 * joint + .15 * (shifted(joint, -1) & ~joint)
                 - .14 * ~shifted(bare, -1))
    wash = shore + 7 + canvas.noise(40, 30) * 5
    pools = sum(canvas.falloff(*pool) for pool in ((70, 300, 210, 46), (560, 290, 190, 36), (330, 345, 200, 34)))
    wet = sand & ((canvas.y < wash) | (pools + canvas.noise(30, 7) * .09 > .2))
    net = canvas.cells((x + canvas.noise(12, 6) * 5) / 26, (y + canvas.noise(12, 6) * 6) / 26).border
    canvas.fill(sand & shifted(wet, 2) & ~wet, BAR[1], .5)
    canvas.fill(wet, TIDE[4], .42)
    canvas.fill(wet & (net < .07), TIDE[6], .3)
    canvas.fill(wet & ~shifted(wet, 1), TIDE[7], .55)
    for spot in canvas.scatter(46, (canvas.y > 146) * (1.02 - canvas.falloff(320, 205, 560, 130) * 2.2)):
        if spot[0] % 4:
            ledge(canvas, spot, canvas.between(1.2, 2.4) * spot[1] / 150, 1, BAR, .62)
        else:
            scallop(canvas, spot, spot[1] / 70, spot[1] / 70, (BAR[1], *PEARL[2:5]))
    canvas.light(sand * canvas.falloff(320, 150, 340, 140) * .42, colour("90d0c0"), .08)


def _reefs(canvas: Canvas) -> None:
    for side in (-1, 1):
        for reach, height, tone in ((215, 38, .26), (255, 86, .27), (300, 135, .26), (178, 8, .46), (222, 16, .44),
                                    (266, 30, .42), (312, 56, .4)):
            for up in range(0, height, 12):
                ledge(canvas, (320 + side * reach + canvas.between(-7, 7), 118 - up + (tone > .3) * 5),
                      canvas.between(24, 33), 10, REEF, tone, canvas.between(0, 1) < .4)
        root(canvas, (320 + side * 300, -8), (320 + side * 226, 126), 7, ROSE[:-1])
    for x, height in ((30, 62), (160, 40), (172, 26), (476, 34), (612, 70), (520, 48)):
        kelp(canvas, (x, 134), height, WEED, tone=.36)
    for grow, x, y, size, colours in GARDEN:
        canvas.light(canvas.falloff(x, y - size * .1, size * 2, size * 1.1) * .7, colours[4])
        ledge(canvas, (x, y - 1), size * .3 + 3, 3, REEF, .55, True)
        grow(canvas, (x, y), size, colours)
    canvas.light(canvas.falloff(556, 132, 130, 70) * .7, CORAL[5])
    for across, up, colours, tone in ((38, 46, PEARL, .5), (31, 37, CORAL, .55), (40, -19, PEARL, .6),
                                      (31, -13, CORAL, .4)):
        scallop(canvas, (556, 124), across, up, colours, tone)
    canvas.glow(canvas.falloff(556, 121, 30, 30) * .7, MINT[-1])
    strand(canvas, [(556, 122), (556, 121)], (8, 8), (CORAL[1], *MINT[4:], PEARL[-1]), (.7, .7))
    canvas.glint(553, 117, 6)


def _foreground(canvas: Canvas) -> None:
    canvas.haze(np.clip(np.hypot((canvas.x - 320) / 410, (canvas.y - 155) / 205) - .64, 0, 1) * 1.1, REEF[0])
    for x in canvas.random.uniform(0, 640, 40):
        dripstone(canvas, (x, -3), canvas.between(5, 11), -canvas.between(8, 20 + (abs(x - 320) / 52) ** 2), REEF, .14)
    for x in (8, 34, 70, 575, 608, 634):
        kelp(canvas, (x, 364), abs(x - 320) * .9 - 180, REEF[:4], tone=.2)
    for x, size in ((44, 72), (596, 60)):
        staghorn(canvas, (x, 366), size, REEF[:4])
    for x in canvas.random.permutation(np.arange(0, 660, 36)):
        ledge(canvas, (x, 364 - (abs(x - 320) / 85) ** 2), canvas.between(22, 32), 24, REEF, .06)


def paint() -> Canvas:
    canvas = Canvas(23)
    for step in (_distance, _lagoon, _sandbar, _reefs):
        step(canvas)
    canvas.motes(80, canvas.falloff(320, 70, 400, 100), MIST[-1])
    _foreground(canvas)
    return canvas
