"""Props that grow and glow: crystals and mushrooms."""
from collections.abc import Callable
from functools import partial

import numpy as np

from backdrops.flora import mushroom
from backdrops.heart import DEAD, scarred_heart
from backdrops.minerals import AZURE, JADE, ROSE, SUNSTONE, VIOLET, cluster, crag, crystal, rubble
from mapkit.props import Light, Prop, footprint
from mapkit.tiled import Block
from studio.palette import Ramp, ramp

from .easel import Easel, shine
from .terrain import FLOOR, PAVING, ROCK

COLOURS = {"azure": AZURE, "violet": VIOLET, "jade": JADE, "rose": ROSE[:-1]}
DRAINED = ramp("161a44 243264 324c84 446ca0 6094bc 8cbcd4 bce0e8 ecf8f8")
SIZES = {"small": (19, 1, 1), "medium": (34, 2, 1), "large": (56, 3, 1), "giant": (104, 5, 2)}


def _crystals(colours: Ramp, size: int, columns: int, rows: int) -> Prop:
    easel = Easel(size + colours[3][0], size * 2 + 20, size + 50)
    bed = (*ROCK[1:6], *colours[2:4])
    easel.shadow(size * .52, size * .15 + 2, size * .14)
    rubble(easel, easel.at(0, -size * .17 - 2), size * .36, 5, 2 + size * .11, bed)
    cluster(easel, easel.at(0, -size * .14 - 2), size, colours, shine=-.04)
    rubble(easel, easel.at(0, -4), size * .34, 3 + size // 12, 2 + size * .07, bed)
    easel.glint(*easel.at(-size * .03, -size * .92), 2 + size // 20)
    return easel.prop(footprint(columns, rows), shine(colours, 42 + size * 1.7, 4, .34 + min(size, 56) * .003))


def _vein(colours: Ramp, seed: int) -> Prop:
    """Crystals that sprout from a wall's face, well above the anchor."""
    easel = Easel(seed, 72, 96)
    for right, up, size in (((-5, 36, 19), (9, 22, 11)), ((3, 18, 26),), ((6, 46, 13), (-7, 30, 15)))[seed % 3]:
        cluster(easel, easel.at(right, -up), size, colours, right * 2.5)
    return easel.prop(light=shine(colours, 66, 34, .42))


def _chips(colours: Ramp, seed: int) -> Prop:
    easel = Easel(seed, 48, 40)
    for down in (-7, -3, 0, 3):
        crystal(easel, easel.at(easel.between(-12, 12), down), easel.between(3, 7), 1.1, easel.between(-50, 50),
                (FLOOR[1], *colours[3:]), -.05)
    return easel.prop(flat=True)


def _stump(seed: int, radius: float) -> Prop:
    """What the miners leave of a crystal."""
    easel = Easel(seed, 110, 100)
    easel.shadow(radius * 1.8, radius * .6 + 2, radius * .5)
    for right, down, share, lean in ((-.95, -.7, .55, -22), (0, -.55, 1, 4), (1, -.25, .45, 24)):
        crystal(easel, easel.at(right * radius, down * radius - 2), radius * share * easel.between(1.2, 2.1),
                radius * share, lean, DRAINED, cut=True)
    rubble(easel, easel.at(0, -2), radius * 1.2, 5, 2 + radius * .2, ROCK[1:])
    return easel.prop(footprint(int(radius / 5.5), 1))


def _toadstools(colours: Ramp, size: float) -> Prop:
    easel, giant = Easel(int(size) + colours[3][0], 130, 130), size > 10
    easel.shadow(size * 1.1 + 2, size * .35 + 1, 4)
    for right, down, share in ((0, -5, 1), (-.75, -3, .45), (.7, -1, .32)):
        mushroom(easel, easel.at(right * (size + 4), down), max(size * share, 2.5), colours[:-1])
    return easel.prop(footprint(1 + (size > 20), 1) if giant else (), shine(colours, 34 + size * 3.4, 0, .26))


def _lilies(seed: int) -> Prop:
    easel = Easel(seed, 56, 40)
    for right, down, radius in ((-9, -4, 6), (8, -6, 4), (3, 3, 7)):
        x, y = easel.at(right + easel.between(-3, 3), down)
        easel.paint(easel.oval(x, y + 1, radius + 1, radius * .55 + 1), JADE, .1)
        pad = easel.oval(x, y, radius, radius * .55)
        pad = pad.where(np.abs(np.arctan2(pad.y - y, pad.x - x) - seed) > .3)
        easel.paint(pad, JADE, .42 - (pad.y - y) * .04)
    easel.stamp(int(x) - 3, int(y) - 5, ("...3...", "2.232.2", "1223221", ".11211."), dict(zip("123", VIOLET[5:])))
    return easel.prop(flat=True)


def save_crystal() -> Prop:
    frames = []
    for phase in np.arange(8) / 8 * 2 * np.pi:
        easel = Easel(1, 80, 100)
        easel.shadow(23, 10, 7)
        for radius, up in ((20, 7), (14, 12)):
            for lift, tone in ((0, .1), (1, .3), (3, .35), (4, .95), (5, .7)):
                easel.paint(easel.oval(*easel.at(0, -up - lift), radius, radius * .42), PAVING, tone)
        for radius, tone in ((10, .45), (8, .2), (5 + np.sin(phase), .8)):
            easel.paint(easel.oval(*easel.at(0, -17), radius, radius * .42), SUNSTONE, tone)
        x, y = easel.at(0, round(-43 + 2 * np.sin(phase)))
        for radius in (21, 16):
            easel.fill(easel.oval(x, y, radius * .8 + np.cos(phase), radius + 3), SUNSTONE[4], .13)
        easel.paint(easel.polygon([(x - 10, y), (x, y - 20), (x + 10, y), (x, y + 18)]), SUNSTONE, .1)
        # Four facets turn by a quarter over the loop.
        girdle = np.clip(np.arange(-2, 3) * np.pi / 2 + phase / 4, -np.pi / 2, np.pi / 2)
        for left, right in zip(np.sin(girdle) * 9, np.sin(girdle[1:]) * 9):
            for tip, tone in ((-18, .74), (16, .5)):
                facet = easel.polygon([(x + left, y + 1), (x + right, y + 1), (x, y + tip)])
                easel.paint(facet, SUNSTONE, tone - (left + right) * .02)
        for spark in range(3):
            angle = (phase + spark * 2 * np.pi) / 3
            easel.glint(x + np.cos(angle) * 18, y + 6 + np.sin(angle) * 7, 2 if np.sin(angle) > 0 else 0, SUNSTONE[6])
        frames.append(easel.image())
    return Prop(frames, easel.anchor, footprint(2, 1), Light(120, "#705828", 0, -10), milliseconds=130)


def _heart() -> Prop:
    frames = []
    for pulse in (0, .3, .14, .26, .1, .03, -.03, -.05):
        easel = Easel(4, 340, 250, 20)
        easel.shadow(128, 30, 22)
        for right in easel.random.permutation(np.arange(-104, 105, 16)):
            crag(easel, easel.at(right, -34), easel.between(11, 16), easel.between(10, 34), ROCK, .5)
        scarred_heart(easel, easel.at(0, -20), 190, pulse)
        for right in easel.random.permutation(np.arange(-108, 109, 12)):
            crag(easel, easel.at(right, -5 - (right / 30) ** 2), easel.between(7, 12), easel.between(4, 11), DEAD, .4)
        frames.append(easel.image())
    return Prop(frames, easel.anchor, [Block(-112, -80, 224, 80)], Light(290, "#603038", 0, -40), milliseconds=190)


PROPS: dict[str, Callable[[], Prop]] = {
    **{f"{name}_{size}": partial(_crystals, colours, *SIZES[size])
       for name, colours in COLOURS.items() for size in SIZES},
    **{f"{name}_{kind}_{n}": partial(make, colours, n + len(name))
       for name, colours in COLOURS.items() for kind, make in (("vein", _vein), ("chips", _chips)) for n in range(3)},
    **{f"{name}_toadstool_{n}": partial(_toadstools, COLOURS[name], size)
       for name in ("jade", "azure", "violet") for n, size in enumerate((5, 8, 17, 32))},
    **{f"stump_{n}": partial(_stump, n, radius) for n, radius in enumerate((7, 9, 12, 14, 23))},
    **{f"lilies_{n}": partial(_lilies, n) for n in range(2)},
    "save_crystal": save_crystal, "heart": _heart}
