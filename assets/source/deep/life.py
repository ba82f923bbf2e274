"""Props that live in the deep: coral, anemones, kelp, shells and fish."""
from collections.abc import Callable
from functools import partial

import numpy as np

from cavern.easel import Easel, shine
from mapkit.props import Light, Prop, footprint
from studio.palette import Ramp

from .colours import AMBER, ASHEN, CORAL, MARBLE, MINT, ORCHID, PEARL, SAND, TIDE, WEED
from .forms import Growth, anemone, fan, kelp, ledge, scallop, sponges, staghorn, strand

HUES = {"rose": CORAL, "amber": AMBER, "orchid": ORCHID, "mint": MINT}
PHASES = np.arange(6) / 6 * 2 * np.pi


def _coral(grow: Growth, colours: Ramp, size: int) -> Prop:
    easel = Easel(size + colours[3][0], size * 2 + 30, size + 50)
    easel.shadow(size * .42 + 3, size * .12 + 3)
    ledge(easel, easel.at(0, -8), 4 + size * .24, 3, tone=.55, mossy=True)
    grow(easel, easel.at(0, -7), size, colours)
    if size > 30:
        sponges(easel, easel.at(size * .24, -3), size * .22, MINT if colours == CORAL else CORAL)
    return easel.prop(footprint(size // 22, 1) if size > 30 else (), shine(colours, 34 + size * 1.5, 8, .26))


def _bleached(grow: Growth, size: int) -> Prop:
    easel = Easel(size, 110, 90)
    easel.shadow(size * .4, 6)
    grow(easel, easel.at(0, -5), size, ASHEN)
    return easel.prop(footprint(1, 1))


def _anemone(colours: Ramp, size: int) -> Prop:
    frames = []
    for phase in PHASES:
        easel = Easel(size, 80, 80)
        easel.shadow(size * .7, size * .2 + 1, 2)
        anemone(easel, easel.at(0, -1), size, colours, phase)
        frames.append(easel.image())
    return Prop(frames, easel.anchor, footprint(1, 1) if size > 12 else (), shine(colours, 30 + size * 3, 6, .28),
                milliseconds=210)


def _kelp(height: int) -> Prop:
    frames = []
    for phase in PHASES:
        easel = Easel(height, 64, 90)
        easel.shadow(9, 3, 1)
        kelp(easel, easel.at(0, 0), height, WEED, phase, .42)
        frames.append(easel.image())
    return Prop(frames, easel.anchor, milliseconds=240)


def _clam(size: int) -> Prop:
    """It gapes round a shining pearl."""
    easel = Easel(size, size * 3, size * 3, size)
    easel.shadow(size * 1.1, size * .36, size * .2)
    hinge = easel.at(0, -size * .62)
    scallop(easel, hinge, size, size * 1.15, (*ORCHID[:3], *PEARL[2:-1]), .55)
    scallop(easel, hinge, size * .8, size * .92, CORAL, .55)
    scallop(easel, easel.at(0, -size * .5), size * 1.02, -size * .6, PEARL, .3)
    scallop(easel, hinge, size * 1.04, -size * .54, PEARL, .5)
    scallop(easel, hinge, size * .82, -size * .4, CORAL, .45)
    x, y = easel.at(0, -size * .64)
    easel.fill(easel.oval(x, y, size * .38, size * .38), PEARL[-1], .25)
    strand(easel, [(x, y), (x, y - 1)], (size * .22, size * .22), (CORAL[1], *MINT[4:], PEARL[-1]), (.7, .7))
    easel.glint(x - size * .08, y - size * .12, size // 7)
    return easel.prop(footprint(size // 9, 1 + (size > 30)), Light(size * 4, "#30201c", 0, -size // 2), size > 40)


def _conch() -> Prop:
    """A shell as big as a hut, lying on its side."""
    easel = Easel(5, 170, 130)
    easel.shadow(58, 14, 9)
    shell = (AMBER[0], AMBER[1], *PEARL[3:])
    for right, up, radius in ((-58, 50, 4), (-50, 47, 8), (-39, 43, 13), (-23, 38, 20), (4, 32, 29)):
        x, y = easel.at(right, -up)
        for angle in (-2.1, -1.5, -.9):
            out = np.array([np.cos(angle), np.sin(angle)]) * radius
            strand(easel, [(x, y) + out * .8, (x, y) + out * 1.4], (radius * .2, .8), shell, (.5, .9))
        if radius > 20:
            strand(easel, [(x + 10, y + 6), easel.at(42, -14), easel.at(60, -9)], (20, 3), shell, (.55, .5))
        strand(easel, [(x, y), (x + 1, y)], (radius, radius), shell, (.62, .62))
        whorl = easel.oval(x, y, radius - 1, radius - 1)
        band = np.sin((whorl.x - x + (whorl.y - y) ** 2 / radius * .5 + easel.mottle[whorl] * 1.5) * .8) > .45
        easel.fill(whorl.where(band), AMBER[2], .42)
    for share, tone in ((1.06, 0), (1, .86), (.86, .7), (.7, .52), (.52, .34), (.36, .12)):
        lip = easel.box(*easel.at(-20, -56), 80, 58)
        dx, dy = lip.x - easel.anchor[0] - 19, lip.y - easel.anchor[1] + 22 + (1 - share) * 6
        reach = np.hypot((dx + dy * .3) / 27, (dy - dx * .3) / 17)
        easel.paint(lip.where(reach < share + .03 * np.sin(dx)), CORAL, tone)
    kelp(easel, easel.at(-34, -4), 24, tone=.45)
    return easel.prop(footprint(6, 2), shine(CORAL, 110, 14, .3))


def _litter(seed: int) -> Prop:
    easel = Easel(seed, 48, 36)
    x, y = easel.at(easel.between(-8, 8), -4)
    if seed % 2:
        arms = [(x + np.cos(turn) * 5.5, y + np.sin(turn) * 4.4) for turn in np.arange(5) * np.pi * .4 + seed]
        for tip in arms:
            strand(easel, [(x, y + 1), (tip[0], tip[1] + 1)], (2.4, 1), SAND, (.1, .1), False)
        for tip in arms:
            strand(easel, [(x, y), tip], (1.9, .8), (CORAL, AMBER)[seed // 2 % 2], (.66, .5), False)
    else:
        scallop(easel, (x, y), 4.5, 5, (SAND[0], *(PEARL, CORAL)[seed // 2 % 2][2:]))
        ledge(easel, (x + 10, y + 3), 3, 1.5, MARBLE, .55)
    return easel.prop(flat=True)


def _fish(seed: int) -> Prop:
    """A shoal of glowing fish that swims round in a ring."""
    frames = []
    for phase in np.arange(12) / 12:
        easel = Easel(seed, 90, 60, 30)
        for turn in (np.arange(5) + phase) * 2 * np.pi / 5:
            spine = [easel.at(np.cos(at) * (25 + 6 * np.sin(at * 3 + seed)), np.sin(at) * 15) for at in
                     (turn, turn - .18, turn - .4)]
            strand(easel, np.array(spine) + (1, 4), (1.8, .6), TIDE[:1], (0, 0), False)
            strand(easel, spine, (2, .6), (CORAL, MINT)[seed % 2], (.8, .55), False)
        frames.append(easel.image())
    return Prop(frames, easel.anchor, flat=True, milliseconds=130)


def _wall_growth(colours: Ramp, seed: int) -> Prop:
    """Coral on a wall's ledges, well above the anchor."""
    easel = Easel(seed, 80, 110)
    patches: list[list[tuple[Growth, int, int, int]]] = [
        [(staghorn, -5, 34, 22), (sponges, 10, 16, 11)], [(fan, 3, 26, 21)],
        [(anemone, 6, 48, 12), (sponges, -7, 24, 17)]]
    for grow, right, up, size in patches[seed]:
        ledge(easel, easel.at(right, -up), 9, 4, tone=.5, mossy=True)
        grow(easel, easel.at(right, 1 - up), size, colours)
    return easel.prop(light=shine(colours, 70, 34, .45))


GROWTHS: dict[str, tuple[Growth, tuple[int, ...]]] = {
    "staghorn": (staghorn, (19, 40, 70)), "fan": (fan, (18, 44)), "sponges": (sponges, (14, 32))}
PROPS: dict[str, Callable[[], Prop]] = {
    **{f"{name}_{n}_{hue}": partial(_coral, grow, colours, size)
       for name, (grow, sizes) in GROWTHS.items() for n, size in enumerate(sizes) for hue, colours in HUES.items()},
    **{f"anemone_{n}_{hue}": partial(_anemone, HUES[hue], size)
       for n, size in enumerate((10, 21)) for hue in ("rose", "orchid", "mint")},
    **{f"kelp_{n}": partial(_kelp, height) for n, height in enumerate((22, 34, 50))},
    **{f"clam_{n}": partial(_clam, size) for n, size in enumerate((19, 46))},
    **{f"litter_{n}": partial(_litter, n) for n in range(4)},
    **{f"fish_{n}": partial(_fish, n) for n in range(2)},
    **{f"{vein}_vein_{n}": partial(_wall_growth, colours, n)
       for vein, colours in (("rose", CORAL), ("jade", MINT), ("violet", ORCHID)) for n in range(3)},
    "bleached_staghorn": partial(_bleached, staghorn, 44), "bleached_fan": partial(_bleached, fan, 30),
    "conch": _conch}
