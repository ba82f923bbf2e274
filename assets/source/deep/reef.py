"""Props of water-worn rock, and the water that falls over it."""
from collections.abc import Callable
from functools import partial

import numpy as np

from cavern.easel import Easel, shine
from mapkit.props import Prop, footprint

from .colours import CORAL, MARBLE, MINT, ORCHID, REEF, TIDE
from .forms import ledge, sponges, staghorn


def _face(seed: int) -> Prop:
    """Strata that stand at the foot of a wall and reach its top."""
    easel = Easel(seed, 80, 112)
    up = 12.
    while up < 72:
        thickness = easel.between(7, 15)
        ledge(easel, easel.at(easel.between(-5, 5), -up - thickness + 7), easel.between(17, 23), thickness,
              tone=.36 + up * .0018, mossy=easel.between(0, 100) < up - 10)
        up += thickness + 2
    if seed % 2:
        ledge(easel, easel.at(easel.between(-8, 8), -9), easel.between(7, 11), 5, tone=.5, mossy=seed % 3 == 0)
    return easel.prop()


def _rim(seed: int, tone: float) -> Prop:
    """Shelves that break the line of a wall's top."""
    easel = Easel(seed, 72, 72)
    for right, down in ((-4, -25), (6, -17), (-4, -9)):
        ledge(easel, easel.at(right + easel.between(-4, 4), down), easel.between(11, 18), easel.between(4, 7),
              tone=tone + easel.between(-.04, .04), mossy=tone > .2 and easel.between(0, 1) < .3)
    return easel.prop()


def _seam(seed: int) -> Prop:
    """Dim coral deep in the rock, far from any light."""
    easel = Easel(seed, 72, 64)
    ledge(easel, easel.at(0, -9), 17, 4, tone=.1)
    (staghorn, sponges)[seed % 2](easel, easel.at(0, -9), 17, (REEF[0], *(ORCHID, MINT)[seed % 2][:2]))
    return easel.prop(flat=True)


def _bank(seed: int) -> Prop:
    easel = Easel(seed, 56, 40)
    for right, down in ((-6, -6), (7, -3), (0, 1))[:2 + seed % 2]:
        ledge(easel, easel.at(right + easel.between(-2, 2), down), easel.between(4, 9), 2.5, MARBLE, .42, seed % 3 == 0)
    return easel.prop(flat=True)


def _stack(seed: int, flat: bool) -> Prop:
    """A pile of shelves crowned with coral. The flat one stands in deep water."""
    easel = Easel(seed, 90, 120)
    if flat:
        easel.paint(easel.oval(*easel.at(0, -5), 25, 10), TIDE, .8)
    easel.shadow(22, 8)
    for level in range(2 + seed % 3):
        ledge(easel, easel.at(easel.between(-3, 3), -14 - level * 10), 20 - level * 2.6, 8, tone=.55, mossy=level > 0)
    staghorn(easel, easel.at(0, -13 - level * 10), 27, CORAL)
    return easel.prop(footprint(2, 1), shine(CORAL, 84, 30, .3), flat)


def _fall(half: float, height: int) -> Prop:
    """A sheet of water that hides whoever walks behind it."""
    frames = []
    for phase in np.arange(6) / 6:
        easel = Easel(3, int(half * 2) + 80, height + 70, 24)
        x, y = easel.anchor
        drop = (easel.y - y + height) / height
        across = (easel.x - x) / (half * (.88 + .12 * drop) + easel.noise(9, 9))
        for side, up in np.ndindex(2, height // 12 * (half > 20)):
            ledge(easel, (x + (side * 2 - 1) * (half + easel.between(-2, 5)), y - 20 - up * 12), 15, 10, mossy=up > 5)
        for right in np.linspace(-half, half, int(half / 7)):
            ledge(easel, (x + right, y - height - 8 + easel.between(-3, 3)), 17, 8, tone=.33)
        flow = np.sin((np.sqrt(np.abs(drop) + .05) * height / 34 - phase + easel.noise(3, 900) * 1.4) * 2 * np.pi)
        sheet = (np.abs(across) < 1) & (drop > across ** 2 * 5 / height) & (drop < 1)
        easel.paint(sheet, TIDE, .56 + .14 * flow + .17 * easel.noise(4, 90) + .2 * (np.abs(across) > .9)
                    + .2 * drop ** 4 + .3 * (np.abs(drop * height - 9 - across ** 2 * 5) < 2 + flow * 2)
                    - .3 * (drop * height < 5 + across ** 2 * 5))
        for age in (phase, (phase + .5) % 1):
            ring = np.abs(np.hypot(easel.x - x, (easel.y - y) * 2.8) - half - 6 - age * 20) < 1.4
            easel.fill(ring & (easel.y > y - 3) & (easel.mottle > age - .8), TIDE[-1], .9 - age * .6)
        for right in easel.random.uniform(-half - 4, half + 4, int(half * 2)):
            swell = 2.4 + half * .04 + 1.8 * np.sin((phase + easel.between(0, 1)) * 2 * np.pi)
            foam = easel.oval(x + right, y + easel.between(-5, 3) - swell * .4, swell + 1.5, swell + .5)
            easel.paint(foam, TIDE, 1 - .14 * (foam.y > foam.y.mean()))
        frames.append(easel.image())
    return Prop(frames, easel.anchor, light=shine(TIDE, 90 + half * 2, 10, .4), milliseconds=100)


PROPS: dict[str, Callable[[], Prop]] = {
    **{f"face_{n}": partial(_face, n) for n in range(10)},
    **{f"rim_{n}": partial(_rim, n, .28) for n in range(8)},
    **{f"crest_{n}": partial(_rim, n + 20, .1) for n in range(5)},
    **{f"seam_{n}": partial(_seam, n) for n in range(4)},
    **{f"bank_{n}": partial(_bank, n) for n in range(6)},
    **{f"{name}_{n}": partial(_stack, n, name == "skerry") for name in ("stack", "skerry") for n in range(3)},
    "waterfall": partial(_fall, 14, 74), "great_fall": partial(_fall, 38, 150)}
