"""Props of bare rock."""
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import ndimage

from backdrops.canvas import shifted
from backdrops.minerals import AZURE, SUNSTONE, VIOLET, cluster, crag, dripstone, rubble
from mapkit.props import Prop, footprint
from studio.palette import ramp

from .easel import Easel, shine
from .terrain import ABYSS, FLOOR, ROCK, WATER

PALE = (*ROCK[:3], *FLOOR[1:3], FLOOR[4], *FLOOR[6:], (176, 184, 208))
LIMESTONE = ramp("1c1838 342c54 50446c 6c6084 8c809c aca0b4 ccc4cc e8e0dc")


def _face(seed: int) -> Prop:
    """Columns that stand at the foot of a wall and reach its top."""
    easel = Easel(seed, 72, 112)
    for right in easel.random.permutation([-12, 0, 12]):
        crag(easel, easel.at(right, -9), easel.between(8, 11), easel.between(58, 72), ROCK, easel.between(.44, .56))
    for right in easel.random.permutation([-10, 1, 11])[:1 + seed % 2]:
        crag(easel, easel.at(right, -3), easel.between(7, 10), easel.between(12, 46), ROCK, .55)
    rubble(easel, easel.at(0, -1), 15, seed % 3, 5, ROCK)
    return easel.prop()


def _rim(seed: int, tone: float) -> Prop:
    """Short columns that break the line of a wall's top."""
    easel = Easel(seed, 64, 72)
    for right, down in ((-7, -19), (8, -17), (-10, -8), (9, -6), (0, -2)):
        crag(easel, easel.at(right + easel.between(-2, 2), down), easel.between(7, 10.5), easel.between(5, 15), ROCK,
             tone + easel.between(-.05, .05))
    return easel.prop()


def _seam(seed: int) -> Prop:
    """Dim crystals deep in the rock, far from any light."""
    easel = Easel(seed, 72, 64)
    rubble(easel, easel.at(0, -9), 18, 4, 10, ROCK[:4])
    cluster(easel, easel.at(0, -7), easel.between(12, 19), (ROCK[0], *(AZURE, VIOLET)[seed % 2][:3]))
    rubble(easel, easel.at(0, -3), 14, 3, 7, ROCK[:4])
    return easel.prop(flat=True)


def _sunken(easel: Easel, top: float, bottom: float) -> None:
    """Fades the picture into the abyss between two rows."""
    depth = np.clip((easel.y - top) / (bottom - top), 0, 1)
    easel.haze(depth * 1.1, ABYSS[2], .16)
    easel.alpha *= depth + easel.bayer * .2 < .9


def _drop(seed: int) -> Prop:
    """The cliff under a chasm's northern edge."""
    easel = Easel(seed, 64, 96, 76)
    for right in easel.random.permutation([-12, 0, 12]):
        crag(easel, easel.at(right, 70), easel.between(9, 11), easel.between(56, 70), ROCK, .5)
    _sunken(easel, 22, 80)
    return easel.prop(flat=True)


def _spire(seed: int) -> Prop:
    """A pinnacle that rises out of a chasm."""
    easel = Easel(seed, 80, 120)
    for right, radius, height in ((-11, 8, 40), (10, 9, 48), (0, 12, 58)):
        crag(easel, easel.at(right, 0), radius, height * easel.between(.92, 1.05), ROCK, .4)
    _sunken(easel, 46, 104)
    cluster(easel, easel.at(0, -56), easel.between(16, 28), AZURE)
    return easel.prop(light=shine(AZURE, 84, 56), flat=True)


def _stalagmites(seed: int, height: float) -> Prop:
    easel, wide = Easel(seed, 80, 110), height > 36
    easel.shadow(height * .36 + 4, height * .1 + 4)
    behind = easel.random.choice([-.22, .22])
    for right, down, share in ((behind, -9, .68), (0, -6, 1), (-.22, -3, .34), (.24, -3, .25)):
        dripstone(easel, easel.at(right * height, down), 3 + height * share * .22, height * share, LIMESTONE)
    return easel.prop(footprint(1 + wide, 1))


def _boulder(seed: int) -> Prop:
    easel = Easel(seed, 72, 64)
    easel.shadow(22, 9, 6)
    crag(easel, easel.at(-2, -8), 16, easel.between(13, 19), LIMESTONE)
    crag(easel, easel.at(11, -3), 7, 6, LIMESTONE)
    rubble(easel, easel.at(-8, -2), 9, 2, 4.5, LIMESTONE[:-1])
    return easel.prop(footprint(2, 1))


def _pebbles(seed: int) -> Prop:
    easel = Easel(seed, 48, 32)
    for down in (-6, -1, 3):
        rubble(easel, easel.at(0, down), 13, 1 + (seed + down) % 2, 4, PALE[1:])
    return easel.prop(flat=True)


def _slabs(seed: int, across: int) -> Prop:
    """Bedrock showing through the dust."""
    easel = Easel(seed, across * 2 + 60, across * 2 + 40, across + 20)
    x, y = (easel.x + easel.mottle) / 23, (easel.y + easel.noise(6, 6)) / 16
    cells = easel.cells(x, y)
    reach = np.hypot((x - cells.dx) * 23 - easel.anchor[0], ((y - cells.dy) * 16 - easel.anchor[1]) * 1.5) / across
    slab = (reach < .55 + cells.value * .5) & (cells.border > .07 + .16 * reach ** 2)
    easel.fill(~slab & (shifted(slab, -2) | shifted(slab, -1, -1) | shifted(slab, 0, 1)), ROCK[1], .42)
    easel.fill(slab, FLOOR[4], .85)
    for low, opacity in ((0, .13), (.55, .1)):
        easel.fill(slab & (cells.value * 7 % 1 + easel.mottle * .15 > low), PALE[-1], opacity)
    easel.fill(slab & ~shifted(slab, 2), ROCK[3], .25)
    easel.fill(slab & ~shifted(slab, -1), PALE[-1], .3)
    return easel.prop(flat=True)


def _bank(seed: int) -> Prop:
    """Stones that break the line of a shore."""
    easel = Easel(seed, 56, 40)
    for right, down in ((-9, -3), (9, -1), (0, 3))[:2 + seed % 2]:
        crag(easel, easel.at(right * .7 + easel.between(-2, 2), down), easel.between(5, 9), easel.between(2, 6),
             PALE, .56)
    return easel.prop(flat=True)


def _fossil() -> Prop:
    """A giant's spiral shell, turned to stone, with crystals in its mouth."""
    easel = Easel(6, 140, 130)
    easel.shadow(50, 14, 9)
    x, y = easel.x - easel.anchor[0] + 4, easel.y - easel.anchor[1] + 42
    angle = np.arctan2(y, x) / (2 * np.pi) - .09
    turns = np.log(np.hypot(x, y) + 1) / np.log(2.1) - angle
    across, along = turns % 1, np.floor(turns) + angle
    shell = (along < 4.4) & (easel.y < easel.anchor[1] - 5)
    sunward = -(x * .6 + y * .8) / (np.hypot(x, y) + 1)
    tones = .36 + .3 * np.sin(across * np.pi) + .3 * sunward * (across - .5) + .05 * easel.mottle
    tones += .11 * np.sign(np.sin((angle * 24 + across * .7) * 2 * np.pi) + .5) * (along > 2) - .35 * (across < .1)
    cluster(easel, easel.at(-39, -34), 34, VIOLET, -8)
    easel.paint(ndimage.binary_dilation(shell), LIMESTONE, 0)
    easel.paint(shell, LIMESTONE, tones - .1)
    rubble(easel, easel.at(0, -6), 38, 11, 9, LIMESTONE[:-1])
    return easel.prop(footprint(5, 1), shine(VIOLET, 110, 10, .36))


def _daylight() -> Prop:
    """Beams that slant in from the west."""
    easel = Easel(1, 220, 170, 20)
    for start, half, reach in ((8, 7, 120), (34, 12, 190), (62, 5, 150), (84, 9, 130)):
        beam = np.abs(easel.y - start - easel.x * .42) < half * (.7 + easel.x / 200)
        for share in (.35, .6, .8, 1):
            easel.fill(beam & (easel.x + easel.bayer * 22 < reach * share), SUNSTONE[5], .07)
    return Prop([easel.image()], (0, 150))


def _waterfall() -> Prop:
    frames = []
    for frame in range(6):
        easel = Easel(3, 96, 132, 24)
        x, y = easel.anchor
        across = (easel.x - x) / (13 + (easel.y - y + 84) * .05 + easel.noise(9, 9))
        flow = np.sin((easel.y / 36 - frame / 6 + easel.noise(2, 400) * 1.4) * 2 * np.pi)
        sheet = (np.abs(across) < 1) & (easel.y > y - 78 + across ** 2 * 4) & (easel.y < y)
        easel.paint(easel.oval(x, y - 77, 15, 7), ROCK, 0)
        easel.paint(sheet, WATER, .6 + .17 * flow + .15 * easel.noise(2, 60) + .2 * (np.abs(across) > .85))
        for start in (0, .5):
            age = (start + frame / 6) % 1
            ring = np.abs(np.hypot(easel.x - x, (easel.y - y) * 2.4) - 22 - age * 22) < 1.3
            easel.fill(ring & (easel.y > y - 3) & (easel.mottle > age - .8), WATER[-1], .9 - age * .6)
        for right in easel.random.uniform(-19, 19, 26):
            swell = 3 + 1.8 * np.sin((frame / 6 + easel.between(0, 1)) * 2 * np.pi)
            foam = easel.oval(x + right, y + easel.between(-4, 3) - swell * .4, swell + 1, swell)
            easel.paint(foam, WATER, 1 - .14 * (foam.y > foam.y.mean()))
        frames.append(easel.image())
    return Prop(frames, easel.anchor, light=shine(WATER, 120, 10, .45), milliseconds=100)


PROPS: dict[str, Callable[[], Prop]] = {
    **{f"face_{n}": partial(_face, n) for n in range(10)},
    **{f"rim_{n}": partial(_rim, n, .36) for n in range(8)},
    **{f"crest_{n}": partial(_rim, n + 20, .15) for n in range(5)},
    **{f"seam_{n}": partial(_seam, n) for n in range(4)},
    **{f"drop_{n}": partial(_drop, n) for n in range(5)},
    **{f"spire_{n}": partial(_spire, n) for n in range(3)},
    **{f"stalagmite_{n}": partial(_stalagmites, n, height) for n, height in enumerate((24, 31, 44, 56, 70))},
    **{f"boulder_{n}": partial(_boulder, n) for n in range(3)},
    **{f"pebbles_{n}": partial(_pebbles, n) for n in range(4)},
    **{f"slabs_{n}": partial(_slabs, n, across) for n, across in enumerate((30, 34, 38, 56, 62, 68))},
    **{f"bank_{n}": partial(_bank, n) for n in range(6)},
    "fossil": _fossil, "daylight": _daylight, "waterfall": _waterfall}
