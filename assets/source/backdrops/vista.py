"""Wickhollow above the glowing chasm: at dusk for the title, at dawn for the ending."""
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from studio.palette import Ramp, ramp

from .canvas import Canvas, Point, colour, shifted
from .flora import fern, foliage, pine, tuft
from .minerals import AZURE, VIOLET, cluster, crag, dripstone
from .village import LAMPLIGHT, Materials, house, lamp, lantern_tower

DEEP = ramp("0e1030 121a42 162656 1a366c 1e4a84 26649c 3484b4")
TRAVELLERS = ("....................v..................",
              "....................vv.................",
              "...................vvv.................",
              "....a.a............vvvv................",
              "...aaaaa.......o..vvvvv.........f......",
              "..aaaaaaa.....oOo.vvvvvv.......yyf.....",
              "..aaaaaa.......ovvvvvvvvvv....yyyyy..w.",
              "...saaaa.......w..kkkkk.......yyyyyy..w",
              "...ssaa........w..kkkkk.......syyy.yy.w",
              "...rrrrr.......w...kkk........ggggg.y.w",
              "..brrrrrrr.....w..vvkvv......ggggggg..w",
              "..bbrrrrrrrr...w.vvvkvvv.....ggggggg..w",
              ".bbbbrrrrr.rr..svvvvkvvv.....gggggggs.w",
              ".b.bbbrrr......w.vvvvkvv.....gggggggg.w",
              ".s.bbbbr.......w..vvvkv.......ggggg...w",
              "LL.wwwww.......w..vvvvvv......wwwww...w",
              "LL.bbbbb.......w..vvvvvv......ggggg..w.",
              "...kk.kk.......w.vvvvvvvv.....kk.kk....",
              "...kk.kk.......w.vvvvvvvv.....kk.kk....",
              "...kk.kk.......w.vvvvvvvvv....kk.kk....",
              "..kkk.kkk......w..kk..kk.....kkk.kk....")
TRAVELLER_INKS = dict(zip("asrbLkvoOwygf", ramp(
    "8c3c2c d89070 a8283c 28408c ffe27a 140e24 542868 3cb4ee f4ffff 4a2a2c d0a050 24583c e0d8d0")))


@dataclass(frozen=True)
class Hour:
    sky: Ramp
    clouds: Ramp
    hills: Ramp
    rock: Ramp
    green: Ramp
    town: Materials
    stars: int
    sun: Point
    lantern: float


DUSK = Hour(sky=ramp("0a0a28 101038 181848 222058 322868 483076 643a80 884684 b05684 d66e80 f0907c fcb884 ffdca0"),
            clouds=ramp("241e54 3a2a68 5c3474 90467c d0687c fca080"),
            hills=ramp("14163c 1c1e4c 28265c 38306c 4c3a78 684684 8c5488 c07088"),
            rock=ramp("0a0a1e 121028 1c1836 282246 362c54 483862 60466e 845878 b07480"),
            green=ramp("060818 0a1224 0e1e30 142c3c 1c3e46 2a5450 486c58 7c845c"),
            town=Materials(ramp("161028 2c2040 463456 6c4c68 a07078 d8a088"),
                           (ramp("100e2c 1c2048 2c3464 485084 8878a0"), ramp("1c0c24 38183c 5c2448 883850 d06c64"))),
            stars=260, sun=(430, 204), lantern=.75)
DAWN = Hour(sky=ramp("24387c 2c468c 38569c 4866a8 5c76b0 7484b8 9090bc b09cbc d0a8b4 ecb8a8 fccca0 ffe4ac fff8d4"),
            clouds=ramp("5c68a8 7c78b0 a888b4 dca0ac fcc4a8 fff0c8"),
            hills=ramp("28386c 34467c 44548c 58649c 7074a8 9084b0 b898b0 f0bca8"),
            rock=ramp("141430 222040 322c50 463c60 5e4c6c 7c6078 a07880 c89888 f0c498"),
            green=ramp("0a1826 102834 183e40 225848 36744c 589050 8cac58 d0cc70"),
            town=Materials(ramp("281c34 4c3850 786078 b08c8c e4bca0 fff0c8"),
                           (ramp("1a1c44 2c3870 445c98 6c88b8 c0c0d0"), ramp("301430 602444 983c4c cc6050 ffac78"))),
            stars=0, sun=(500, 158), lantern=1.25)


def _sky(canvas: Canvas, hour: Hour) -> None:
    sunward = canvas.falloff(*hour.sun, 330, 130)
    canvas.paint(canvas.y >= 0, hour.sky, np.minimum(canvas.y / 195, 1) ** 1.9 * .68 + sunward * .42 + .03, .75)
    canvas.motes(hour.stars, np.clip(125 - canvas.y, 0, None), colour("e4e8ff"))
    if hour.stars:
        moon = canvas.oval(566, 50, 13, 13)
        canvas.glow(canvas.falloff(566, 50, 46, 46) * .2, colour("a0b0ff"), .04)
        canvas.fill(moon.where(np.hypot(moon.x - 571, moon.y - 46) > 12), colour("fff4d8"))
    canvas.fill(canvas.oval(*hour.sun, 13, 13), colour("fffff0"))
    for x, y, span in ((590, 104, 80), (40, 78, 84), (520, 132, 70), (250, 146, 78), (400, 153, 60), (610, 150, 50)):
        cloud = np.zeros(canvas.y.shape, bool)
        for along in canvas.random.uniform(-1, 1, 30):
            puff = (1.15 - abs(along)) * span * canvas.between(.04, .11)
            cloud[canvas.oval(x + along * span, y - puff * .6 + canvas.between(-3, 3), puff * 1.7 + 7, puff + .6)] = 1
        underside = sum(~shifted(cloud, down, 1) for down in (1, 3, 6))
        canvas.paint(cloud, hour.clouds, (y - 70) / 190 + underside * .15 + sunward * .3 + .05 * canvas.mottle)


def _ranges(canvas: Canvas, hour: Hour) -> None:
    for base, rise, tone in ((184, 30, .7), (203, 26, .5), (224, 18, .32)):
        peaks = [(x, base - rise * canvas.between(.2, 1.15) * (index % 2) - canvas.between(0, 9))
                 for index, x in enumerate(np.cumsum(canvas.random.uniform(16, 56, 24)) - 40)]
        crest = canvas.ridge(peaks, 2.6, 11)
        below = canvas.y - crest
        slope = np.gradient(ndimage.uniform_filter1d(crest[0], 9))
        facing = slope[np.clip(canvas.x + canvas.noise(9, 5) * below * .5, 0, 639).astype(int)]
        lit = (facing * np.sign(hour.sun[0] - canvas.x) > 0) & (below < 17 + canvas.streaks * 7)
        canvas.paint(below > 0, hour.hills, tone - .06 + .13 * lit + np.clip(canvas.y - base + 4, 0, 22) / 150, .4)
    for ground, height, tone in ((238, 12, .2), (250, 16, .08)):
        for x in canvas.random.uniform(180, 560, 120):
            pine(canvas, (x, ground + np.sin(x / 37 + ground) * 4), height * canvas.between(.7, 1.2), hour.hills, tone)
        canvas.paint(canvas.y > ground + np.sin(canvas.x / 37 + ground) * 4 - 2, hour.hills, tone)


def _chasm(canvas: Canvas, hour: Hour) -> None:
    for x in canvas.random.permutation(np.arange(190, 540, 9)):
        crag(canvas, (x, 372), canvas.between(7, 12), canvas.between(92, 116), DEEP, .16)
    canvas.haze(np.clip((canvas.y - 244) / 110, 0, 1) * .8, DEEP[2])
    canvas.glow(canvas.falloff(330, 385, 240, 115) * (.6 + .1 * canvas.noise(11, 200)), AZURE[4], .04)
    for x, size in ((262, 30), (300, 18), (338, 26), (378, 17), (410, 32)):
        cluster(canvas, (x, 364), size, AZURE[2:], shine=-.08)
    for skyline, tone in ((((150, 196), (215, 214), (240, 300)), .28), (((430, 310), (452, 226), (650, 200)), .28),
                          (((-5, 176), (150, 190), (196, 208), (218, 290)), .42)):
        columns, rows = zip(*skyline)
        for drop in (0, 34, 72, 118):
            for x in canvas.random.permutation(np.arange(columns[0], columns[-1], 12)):
                top = float(np.interp(x, columns, rows)) + drop + canvas.between(4, 26 if drop else 9)
                crag(canvas, (x, 390), canvas.between(10, 16), max(390 - top, 4), hour.rock, tone - drop / 800)
    canvas.light(canvas.falloff(325, 350, 220, 150) * 1.3 * np.clip(np.abs(canvas.x - 332) / 90, .2, 1), AZURE[4])
    canvas.haze(canvas.falloff(540, 310, 130, 100) * (1.15 + .2 * canvas.noise(40, 5)), DEEP[5])


def _cave_mouth(canvas: Canvas, hour: Hour) -> None:
    arch = np.hypot((canvas.x - 108) / 50, (canvas.y - 322) / 74) + .07 * canvas.noise(9, 9)
    mouth = (arch < 1) & (canvas.y < 324)
    canvas.light(canvas.falloff(108, 305, 135, 105) * 1.7, AZURE[4])
    canvas.paint(mouth, (*DEEP, *AZURE[4:7]), 1.02 - np.ceil(arch * 6) / 6.6 + .04 * canvas.streaks, .3)
    canvas.paint(~mouth & ndimage.binary_dilation(mouth), DEEP, .9)
    for x in (78, 89, 99, 114, 126, 137):
        dripstone(canvas, (x, 249 + (x - 108) ** 2 / 60), 4, -canvas.between(10, 24), DEEP, .15)
    for x, y, size, colours, lean in ((82, 322, 34, VIOLET, 12), (136, 323, 42, AZURE, -10), (208, 286, 21, VIOLET, 42),
                                      (224, 338, 28, AZURE, 30), (446, 300, 24, VIOLET, -36), (30, 262, 14, AZURE, 8),
                                      (458, 256, 13, AZURE, -40), (178, 244, 12, AZURE, 26)):
        canvas.light(canvas.falloff(x, y - size * .3, size * 1.6, size * 1.6) * .9, colours[4])
        cluster(canvas, (x, y), size, colours, lean, .06)
    for x in canvas.random.permutation(np.arange(40, 180, 11)):
        crag(canvas, (x, 366), canvas.between(9, 14), canvas.between(30, 42), (*hour.rock[:4], *DEEP[3:6]), .3)


def _bridge(canvas: Canvas, hour: Hour) -> None:
    x = np.arange(204, 462)
    deck = np.c_[x, 206 + (x - 204) * .045 + 11 * np.sin((x - 204) / 258 * np.pi)]
    for lift, width, tone in ((0, 2, .05), (1, 1, .65), (7, 1, .1)):
        canvas.paint(canvas.line(deck[::6] - (0, lift), width), hour.rock, tone)
    for post in deck[::6]:
        canvas.paint(canvas.line([post, post - (0, 7)]), hour.rock, .1)
    for column, row in deck[::51]:
        lamp(canvas, (column, row), hour.town)


def _hills(canvas: Canvas, hour: Hour) -> None:
    crest = canvas.ridge([(0, 150), (80, 142), (150, 172), (216, 208), (217, 400), (445, 400), (446, 222), (540, 200),
                          (640, 186)], 1.5)
    hem = canvas.ridge([(0, 206), (216, 214), (446, 228), (640, 226)], 5, 6)
    canvas.paint((canvas.y > crest) & (canvas.y < hem + 2), hour.green,
                 .66 - (canvas.y - crest) / 130 + .1 * canvas.noise(14, 2) - .35 * (canvas.y > hem - 1))
    for x, y in canvas.scatter(64, (canvas.y > crest) * (canvas.y < hem - 4) * np.clip(canvas.x - 478, 0, 40)):
        pine(canvas, (x, y), canvas.between(20, 32) + (x - 478) * .1, hour.green, .36)
    for x in (4, 18, 34, 132):
        pine(canvas, (x, crest[0, x] + 2), canvas.between(24, 36), hour.green, .36)
    lantern_tower(canvas, (78, 152), 46, hour.town, hour.lantern)
    for row in (((50, 154, 16, 12), (114, 160, 18, 13)), ((22, 172, 20, 14), (92, 174, 16, 13), (146, 180, 16, 13)),
                ((60, 186, 22, 16), (122, 194, 20, 14), (180, 200, 16, 12)), ((26, 200, 18, 12), (88, 203, 16, 11))):
        for x, y, width, height in row:
            house(canvas, (x, y), width, height, hour.town)
            for along in range(-width - 4, width - 2, 6):
                foliage(canvas, (x + along, y + 6), canvas.between(4, 7), hour.green, .5, 1.6)
    for foot in ((42, 204), (104, 206), (146, 203), (160, 207), (74, 168)):
        lamp(canvas, foot, hour.town)
    canvas.light(canvas.falloff(90, 176, 130, 60) * .5, LAMPLIGHT)


def _lookout(canvas: Canvas, hour: Hour) -> None:
    """The near ledge, where the three heroes stand."""
    for x, top in ((484, 338), (500, 312), (520, 304), (545, 302), (575, 298), (605, 294), (634, 290)):
        crag(canvas, (x, 380), 22, 376 - top, hour.rock, .14)
    turf = canvas.ridge([(494, 400), (495, 304), (560, 294), (640, 280)], 1.5)
    ledge = (canvas.y > turf) & (canvas.y < canvas.ridge([(494, 310), (560, 322), (640, 340)], 5, 5))
    canvas.paint(ledge, hour.green, .5 - (canvas.y - turf) / 70 + .09 * canvas.noise(1.5, 3))
    for spot in canvas.scatter(70, ledge * (canvas.y < turf + 12)):
        tuft(canvas, spot, 4, hour.green, .45)
    canvas.light(canvas.falloff(516, 302, 44, 20) * 1.5, LAMPLIGHT, .2)
    canvas.glow(canvas.falloff(514, 297, 15, 15) * .6, LAMPLIGHT, .1)
    canvas.stamp(513, 280, TRAVELLERS, dict.fromkeys(TRAVELLER_INKS, hour.hills[-1]))
    canvas.stamp(514, 281, TRAVELLERS, TRAVELLER_INKS)
    pine(canvas, (626, 304), 128, hour.green, .14)
    for foot, size in (((596, 362), 44), ((636, 356), 50), ((6, 366), 44)):
        fern(canvas, foot, size, hour.green, .14)


def paint(hour: Hour) -> Canvas:
    canvas = Canvas(8)
    for seed, layer in enumerate((_sky, _ranges, _chasm, _cave_mouth, _bridge, _hills, _lookout)):
        # A seed to each layer keeps the land the same under both skies.
        canvas.random = np.random.default_rng(seed)
        layer(canvas, hour)
    canvas.motes(60, canvas.falloff(200, 330, 330, 110), AZURE[6])
    canvas.glow(canvas.falloff(*hour.sun, 120, 70) * .3, hour.sky[-2], .05)
    return canvas
