"""Props that belong to the Heart: its roots, living and withered, and its seedlings."""
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from scipy import ndimage

from backdrops.canvas import Point, shifted
from backdrops.minerals import ROSE, cluster, crystal
from cavern.easel import Easel, shine
from mapkit.props import Light, Prop
from mapkit.tiled import Block
from studio.palette import Ramp

from .colours import ASHEN, MARBLE, REEF
from .forms import curve, ledge, root, strand


def _wall_roots(colours: Ramp, spread: int, seed: int) -> Prop:
    """They creep out from under a ledge and down a wall's face. The living ones glow."""
    easel, alive = Easel(seed, spread * 3 + 70, 170, 60), colours != ASHEN
    for side in easel.random.permutation(np.linspace(-1, 1, 2 + spread // 30)):
        root(easel, easel.at(side * spread * .3, -72), easel.at(side * spread, 22 - abs(side) * easel.between(6, 30)),
             3.6 + spread * .045, colours, 1 if alive else .3)
    for right in np.linspace(-.4, .4, 2 + spread // 30) * spread:
        ledge(easel, easel.at(right, -82 + easel.between(-2, 2)), 17, 7, REEF, .36, alive)
    return easel.prop(light=shine(ROSE, 76 + spread, 24, .4) if alive else None)


def _ground_roots(colours: Ramp, tips: Sequence[Point], girth: float) -> Prop:
    """They spread over the floor from the anchor, low enough to step over."""
    easel = Easel(len(tips), 640, 380, 300)
    for tip in tips:
        root(easel, easel.at(tip[0] * .12, 0), easel.at(*tip), girth, colours, .3 if colours == ASHEN else 1)
    solid = easel.alpha > 0
    if colours != ASHEN:
        for reach in (3, 7):
            easel.fill(ndimage.binary_dilation(solid, iterations=reach) & ~solid, ROSE[5], .14)
    easel.fill(shifted(solid, -2, -1) & ~solid, REEF[0], .35)
    return easel.prop(flat=True)


def _taproot() -> Prop:
    """The Heart's chief root, grey but for one last thread."""
    easel = Easel(8, 260, 220, 50)
    for side in (-1, 1, -.55, .6, -.2, .15):
        course = [(side * 44, -120), (-side * 16, -84), (side * 20, -44), (side * 46, -10),
                  (side * 78, 14 - abs(side) * 16)]
        strand(easel, [easel.at(*point) for point in course], (13, 6), ASHEN, (.25, .55))
        for right in (-4, 3):
            easel.paint(easel.line(curve(course)[2:] + easel.at(right, 0)), ASHEN, .14)
    root(easel, easel.at(4, -118), easel.at(-4, 26), 3, ROSE[:-1])
    for right in (-52, 54, -28, 30, 0):
        ledge(easel, easel.at(right, -128 + abs(right) * .16), 24, 9, REEF, .34)
    return easel.prop([Block(-80, -32, 160, 32)], shine(ROSE, 170, 30, .26))


def _seedbed() -> Prop:
    """Dark, raked silt inside a ring of set stones."""
    easel = Easel(3, 330, 220, 110)
    reach = np.hypot((easel.x - 165) / 148, (easel.y - 110) / 84) + easel.mottle * .015
    easel.paint(reach < 1, (*REEF[1:4], *ASHEN[1:2]), .5 + .22 * np.sin(reach * 58) + .14 * easel.mottle)
    for turn in sorted(np.arange(54) * 2 * np.pi / 54, key=np.sin):
        ledge(easel, easel.at(np.cos(turn) * 148, np.sin(turn) * 84 - 2), easel.between(6, 9), 3.5, MARBLE, .55,
              easel.between(0, 1) < .25)
    return easel.prop([Block(-across, -down, across * 2, down * 2, low=True)
                       for across, down in ((144, 32), (112, 64), (80, 80))], flat=True)


def _seedling(seed: int) -> Prop:
    """A young crystal in the ring of pebbles that was set round it."""
    easel = Easel(seed, 48, 56)
    easel.fill(easel.oval(*easel.at(0, -3), 14, 8), ROSE[5], .2)
    easel.paint(easel.oval(*easel.at(0, -3), 9, 4.5), ROSE, .12)
    for turn in np.arange(9) * 2 * np.pi / 9 + np.pi:
        ledge(easel, easel.at(np.cos(turn) * 10, np.sin(turn) * 5 - 4), 2.2, 1, MARBLE, .4)
    if seed > 1:
        cluster(easel, easel.at(0, -3), 6 + seed * 3.5, ROSE[1:], shine=.06)
    else:
        crystal(easel, easel.at(0, -2), 8 + seed * 3, 2, 8 - seed * 16, ROSE[1:], .1)
    easel.glint(*easel.at(0, -9 - seed * 3), 2)
    return easel.prop(light=Light(56, "#381418", 0, -6))


PROPS: dict[str, Callable[[], Prop]] = {
    **{f"roots_{n}": partial(_wall_roots, ROSE[:-1], spread, n) for n, spread in enumerate((22, 36, 62))},
    "withered_roots": partial(_wall_roots, ASHEN, 34, 5), "taproot": _taproot, "seedbed": _seedbed,
    "withered_runners": partial(_ground_roots, ASHEN, ((-250, 90), (220, 130), (-170, 200), (110, 240), (-30, 250)), 9),
    "runners": partial(_ground_roots, ROSE[:-1], ((-130, 56), (74, 70), (-74, 124), (56, 136)), 4.4),
    **{f"seedling_{n}": partial(_seedling, n) for n in range(4)}}
