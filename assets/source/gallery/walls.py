"""Marble wall faces, three tiles high, and what is set into them. Each is anchored at the foot of the wall."""
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import ndimage

from backdrops.canvas import Canvas, Point, shifted
from backdrops.minerals import JADE, SUNSTONE, VIOLET, cluster, rubble
from cavern.easel import Easel, shine
from cavern.terrain import ROCK
from mapkit.props import Light, Prop
from studio.palette import RED, Ramp
from studio.shapes import Array

from .terrain import CLEAR, GILT, LAPIS, MARBLE

HEIGHT = 96
MEANDER = ("#######.", "#.....#.", "#.###.#.", "#.#...#.", "#.#####.", "#.......", "########")
PILGRIM = ("...hhh...", "..hfffh..", "..fffff..", "..ff#f#.f", "...fff..f", "..rrrrrrr", ".rrrrrrr.", ".rrrrr...",
           ".rRrrr...", ".hhhhh...", ".rRrrr...", "rrRrrrr..", "rrRrrrr..", "rRrrrrr..", ".f...f...", ".ff..ff..")


def _axes(easel: Easel) -> tuple[Array, Array]:
    """Pixels right of the anchor and above it."""
    return easel.x - easel.anchor[0] + .5, easel.anchor[1] - 1 - easel.y


def _panel(seed: int, pilaster: bool) -> Prop:
    easel = Easel(seed, 32, HEIGHT + 16)
    x, up = _axes(easel)
    joint = (up % 14 == 4) | ((easel.x + (up - 4) // 14 % 2 * 16) % 32 == 8)
    easel.paint(up >= 0, MARBLE, .4 + up * .0012 + .05 * easel.noise(9, 5) - .13 * joint + .1 * (up % 14 == 3))
    if seed % 3 == 1:
        crack = np.c_[np.cumsum(easel.random.uniform(-4, 4, 7)) + 16, np.linspace(22, 66, 7)]
        easel.paint(easel.line(crack), MARBLE, .12)
    easel.paint((up >= 0) & (up < 18), LAPIS, .45 + .12 * easel.mottle - .3 * (easel.x % 16 == 0))
    easel.paint((up > 76) & (up < 88), LAPIS, .3)
    easel.stamp(0, 10, [row * 4 for row in MEANDER], {"#": GILT[3]})
    for row, tone in {**dict(enumerate((.1, .4, .45, .5, .75))), 16: .2, 17: .6, 18: .85, 73: .3, 74: .2, 75: .6,
                      76: .8, 88: .1, 89: .3, 90: .45, 91: .5, 92: .35, 93: .65, 94: .75, 95: .9}.items():
        easel.paint(up == row, MARBLE, tone)
    if pilaster:
        easel.fill((x > 0) & (x < 14) & (up >= 0) & (up < 88), ROCK[1], .35)
        easel.paint((np.abs(x) < 9) & (up >= 0) & (up < 88), MARBLE,
                    .74 - x * .016 - .2 * (easel.x % 4 == 1) + .04 * easel.streaks)
        for low, high, half, colours in ((0, 9, 12, MARBLE), (10, 13, 10, GILT), (72, 74, 10, GILT),
                                         (78, 83, 10, GILT), (84, 88, 13, GILT)):
            easel.paint((np.abs(x) < half) & (up >= low) & (up <= high), colours,
                        .62 - x * .016 + .25 * (up == high) - .4 * (up == low))
    return easel.prop(flat=True)


def frame_in_gold(canvas: Canvas, opening: Array) -> None:
    for width, colours, tone in ((5, MARBLE, .15), (4, MARBLE, .85), (2, GILT, .7), (1, GILT, .2)):
        canvas.paint(ndimage.binary_dilation(opening, iterations=width), colours, tone)


def glaze(canvas: Canvas, foot: Point, half: float, height: float, colours: Ramp) -> None:
    """A lancet window with panes of crystal."""
    x, up = np.abs(canvas.x - foot[0] + .5), foot[1] - canvas.y
    opening = (up > 0) & (np.hypot(x + half, np.maximum(up - height + half * 1.73, 0)) < half * 2)
    panes = canvas.cells(x / 7, up / 10)
    frame_in_gold(canvas, opening)
    canvas.paint(opening, colours, .4 + panes.value * .35 + .3 * (1 - x / half) * up / height)
    canvas.paint(opening & (panes.rim(1) | panes.rim(0, 1)), colours, .2)
    star = np.sqrt(x / half) + np.sqrt(np.abs(up - height * .58) / half / 1.7)
    canvas.paint(opening & (star < 1.1), GILT, np.where(star > .98, .2, 1.25 - star * .6))


def _window(colours: Ramp) -> Prop:
    easel = Easel(3, 96, 190, 90)
    x, up = _axes(easel)
    for reach in (40, 60, 76):
        easel.fill((up < 0) & (-up + easel.bayer * 10 < reach) & (np.abs(x + up * .22) < 13 - up * .07), colours[5], .1)
    glaze(easel, easel.at(0, -22), 13, 52, colours)
    return easel.prop(light=shine(colours, 104, 8, .3), flat=True)


def _bore_hole() -> Prop:
    """A round shaft that the Delver has cut, choked a little way in."""
    easel = Easel(5, 140, 130)
    x, up = _axes(easel)
    reach, angle = np.hypot(x, up - 32), np.arctan2(up - 32, x)
    chips = easel.cells(x / 11, up / 9)
    easel.paint((up >= 0) & (reach < 58) & (chips.value > .35) & (chips.rim(1) | chips.rim(0, 1)), MARBLE, .12)
    torn = (up >= 0) & (reach < 41 + chips.value * 9)
    easel.paint(shifted(torn, -1) & (up >= 0), MARBLE, .85)
    easel.paint(torn, MARBLE, .16 + chips.value * .16)
    depth = np.hypot(x, up - 28) / 40
    easel.paint((up >= 0) & (reach < 39), ROCK,
                depth ** 2.5 * (.42 - .2 * np.sin(angle) + .16 * np.sin(depth * 30 + angle)))
    rubble(easel, easel.at(0, -7), 30, 9, 9, ROCK[:7])
    for side in (-1, 1):
        rubble(easel, easel.at(side * 44, 2), 13, 6, 8, MARBLE[:-1])
    return easel.prop(flat=True)


def _guardian(easel: Easel) -> None:
    """The mural's kneeling giant, who faces left."""
    def stroke(points: list[Point], width: int, colours: Ramp, tone: float) -> None:
        line = [easel.at(*point) for point in points]
        easel.paint(easel.line(line, width + 2), LAPIS, 0)
        easel.paint(easel.line(line, width) if width else easel.polygon(line), colours, tone)

    for side in (-1, 1):
        for tine in ([(3, -68), (11, -73), (21, -75), (27, -83)], [(9, -72), (8, -82)], [(17, -75), (17, -84)],
                     [(21, -75), (31, -75)]):
            stroke([(36 + side * x, y) for x, y in tine], 2, CLEAR, .9)
    stroke([(50, -34), (58, -22), (76, -22)], 8, MARBLE, .62)
    stroke([(28, -56), (46, -60), (58, -52), (56, -32), (38, -31), (28, -56)], 0, MARBLE, .86)
    stroke([(48, -33), (28, -34), (29, -19)], 8, MARBLE, .76)
    stroke([(30, -69), (41, -69), (43, -60), (35, -55), (24, -58), (30, -69)], 0, MARBLE, 1)
    stroke([(36, -51), (20, -43), (5, -43)], 6, MARBLE, .95)
    stroke([(7, -40), (-6, -41), (-9, -45)], 3, MARBLE, .95)
    stroke([(46, -52), (50, -46), (46, -39), (42, -46), (46, -52)], 0, RED, .75)
    easel.paint(easel.box(*easel.at(30, -64), 3, 2), LAPIS, 0)


def _mural() -> Prop:
    easel = Easel(7, 240, 120)
    x, up = _axes(easel)
    field = (np.abs(x) < 100) & (up > 12) & (up < 87)
    frame_in_gold(easel, field)
    tesserae = easel.cells(x / 3, up / 3).value
    reach, angle = np.hypot(x + 1, up - 53), np.arctan2(up - 53, x + 1)
    easel.paint(field, LAPIS, .35 + tesserae * .25 + .4 * (np.sin(angle * 14) > .3) * (1 - reach / 130))
    easel.paint(field & (reach < 21 + 4 * np.sin(angle * 14)), GILT, .85 - reach * .022 + tesserae * .2)
    easel.paint(field & (up < 19 + np.sin(x / 9) * 1.5), JADE, .2 + tesserae * .2)
    _guardian(easel)
    for across, tone in ((6, .1), (5, .55), (2.5, .95)):
        easel.paint(easel.oval(*easel.at(-1, -53), across, across * 1.4), JADE, tone)
    for index, right in enumerate((-26, -42, -56, -71)):
        robe = (RED, GILT, CLEAR, VIOLET)[index]
        tall = [row for number, row in enumerate(PILGRIM) for _ in range(1 + (index != 2 and 5 < number < 13))]
        left, ground = easel.at(right, -17)
        easel.stamp(int(left), int(ground) - len(tall), tall,
                    {"h": GILT[2], "f": SUNSTONE[5], "#": LAPIS[0], "r": robe[3], "R": robe[2]})
    for rail in ((-31, -18), (-31, -50)), ((-37, -18), (-37, -50)):
        easel.paint(easel.line([easel.at(*end) for end in rail]), GILT, .9)
    for rung in range(22, 50, 5):
        easel.paint(easel.box(*easel.at(-37, -rung), 6, 1), GILT, .7)
    shoot = [easel.at(*point) for point in ((-5, -66), (-1, -63), (-1, -60), (-1, -64), (4, -68))]
    easel.paint(easel.line(shoot, 2), JADE, .3)
    for right in (-87, 88):
        cluster(easel, easel.at(right, -19), 24, CLEAR)
    return easel.prop(light=Light(170, "#504020", 0, -30), flat=True)


def _outgrowth(colours: Ramp, seed: int) -> Prop:
    """Crystal that has burst through the marble."""
    easel = Easel(seed, 110, 130)
    x, y = easel.at(0, -easel.between(26, 44))
    easel.paint(np.hypot(easel.x - x, easel.y - y + 3) + easel.mottle * 5 < 15, MARBLE, .1)
    cluster(easel, (x, y), easel.between(32, 44), colours, easel.between(-25, 25))
    return easel.prop(light=shine(colours, 76, 40, .3), flat=True)


PROPS: dict[str, Callable[[], Prop]] = {
    **{f"panel_{n}": partial(_panel, n, False) for n in range(5)}, "pilaster": partial(_panel, 0, True),
    "window_clear": partial(_window, CLEAR), "window_violet": partial(_window, VIOLET),
    "window_gold": partial(_window, SUNSTONE), "bore_hole": _bore_hole, "mural": _mural,
    "outgrowth_clear": partial(_outgrowth, CLEAR, 1), "outgrowth_violet": partial(_outgrowth, VIOLET, 2)}
