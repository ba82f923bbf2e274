"""The two kinds of basin, dry and full. A ford is crossed dry, by its steps; a dock is crossed full, by its raft."""
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import ndimage

from backdrops.canvas import shifted
from cavern.easel import Easel
from mapkit.props import Light, Prop
from mapkit.tiled import TILE
from studio.palette import PLASTER, WOOD
from studio.shapes import Array

from .colours import CORAL, MARBLE, REEF, TIDE, WEED

WIDTH, LENGTH = 4, 5
LANE = 2, 4  # Where the steps and the raft lie, in tiles from the north edge.
RIGHT, BOTTOM, KERB = WIDTH * TILE, LENGTH * TILE, 7
FRAMES = 6


def masonry(easel: Easel, area: Array, size: tuple[int, int], tone: Array | float, bond: float = .5) -> None:
    """Blocks with lit upper edges. The bond shifts every other course."""
    course = easel.y // size[1]
    block = course * 31 + (easel.x + (course % 2 * size[0] * bond).astype(int)) // size[0]
    joint = (block != shifted(block, 1)) | (block != shifted(block, 0, 1))
    easel.paint(area, MARBLE, tone + easel.random.uniform(-.06, .06, 2000)[block] + .05 * easel.mottle - .2 * joint
                + .12 * (shifted(joint, -1) & ~joint))


def _pit(depth: int, stepped: bool) -> tuple[Easel, Array]:
    """The empty basin, and the pixels inside its kerb."""
    easel = Easel(depth, RIGHT, BOTTOM + 16)
    x, y = easel.x, easel.y
    inside = (x >= KERB) & (x < RIGHT - KERB) & (y >= KERB) & (y < BOTTOM - KERB)
    masonry(easel, y < BOTTOM, (16, 16), .8, 0)
    masonry(easel, (y >= BOTTOM) & (y < BOTTOM + 9), (16, 16), .3, 0)
    easel.fill((y >= BOTTOM + 9) & (y < BOTTOM + 10.5 + easel.mottle), TIDE[7])
    masonry(easel, inside, (12, 9), .5 if stepped else .22, 0)
    if stepped:
        reach = np.hypot(x - RIGHT / 2 + .5, (y - 96) * 1.25)
        petals = 17 + 7 * np.cos(np.arctan2((y - 96) * 1.25, x - RIGHT / 2 + .5) * 6)
        easel.paint((reach < petals) | (np.abs(reach - 28) < 1.5), CORAL,
                    .5 + .3 * (reach < 7) - .14 * ((x % 4 == 0) | (y % 3 == 0)))
    slime = easel.noise(22, 14) + easel.mottle * .3 - ndimage.distance_transform_edt(inside) / 34
    easel.paint(inside & (slime > -.1), WEED, .2 + .16 * stepped + .12 * easel.mottle)
    easel.paint(inside & (slime > .22), TIDE, .25 + .2 * stepped + .3 * (shifted(slime, 1) <= .22))
    wall = inside & (y < KERB + depth)
    masonry(easel, wall, (19, 8), .42 - (y - KERB) / depth * .26)
    easel.paint(wall & (y > 14) & (y < 19 + easel.noise(2, 40) * 9), WEED, .3 + .15 * easel.streaks)
    easel.fill(inside & ((x < KERB + depth * .4) | (y < KERB + depth + 5)), REEF[0], .28)
    for bar in range(-8, 9, 4):
        easel.fill(easel.box(RIGHT / 2 + bar - 1, KERB + depth - 11 + abs(bar) // 3, 3, 11 - abs(bar) // 3), REEF[0])
    easel.paint(inside & ~ndimage.binary_erosion(inside), MARBLE, 0)
    for step in range(4 * stepped)[::-1]:
        for left in (step * 7, RIGHT - 7 - step * 7):
            top, length = LANE[0] * TILE - 4 + step * 4, (LANE[1] - LANE[0]) * TILE
            easel.paint(easel.box(left - 1, top, 9, length + 18 - step * 4), MARBLE, .14)
            tread = easel.box(left, top, 7, length)
            easel.paint(tread, MARBLE, .9 - step * .11 + .06 * easel.mottle[tread])
    return easel, inside


def _flood(easel: Easel, inside: Array, phase: float) -> None:
    water = inside & (easel.y > KERB + 5)
    sway = easel.noise(14, 9) * np.cos(phase) + easel.noise(14, 9) * np.sin(phase)
    net = easel.cells((easel.x + sway * 3.5) / 24, (easel.y + sway * 2.5) / 14).border
    shore = ndimage.distance_transform_edt(water)
    easel.fill(water, TIDE[2], .72)
    for reach in (7, 14, 24):
        easel.fill(water & (shore + sway * 3 < reach), TIDE[4], .36)
    easel.fill(water & (net < .09), TIDE[5], .4)
    easel.fill(water & (net < .06) & (sway > .35), TIDE[7], .8)
    easel.fill(water & (shore < 2 + sway), TIDE[7], .85)


def _raft(easel: Easel, top: int, inset: int, length: int, tone: float, tilt: float) -> None:
    """Lashed logs. On the basin's floor they lie askew and in shadow."""
    easel.fill(easel.box(inset + 2, top + 6, RIGHT - 2 * inset - 4, length + 3), REEF[0], .35)
    for left in range(inset, RIGHT - inset - 7, 8):
        north = top + round((left - RIGHT / 2) * tilt + easel.between(-2, 2))
        easel.paint(easel.box(left, north - 1, 9, length + 5), WOOD, 0)
        log = easel.box(left + 1, north, 7, length)
        easel.paint(log, WOOD, tone + .1 * easel.streaks[log] + np.array([0, .2, .2, .1, 0, -.1, -.25])[
            log.x - left - 1])
        easel.paint(easel.oval(left + 4, north + length, 3.6, 2.8), WOOD, tone + .25)
        for down in (8, length - 11):
            easel.paint(easel.box(left, north + down + 1, 8, 3), WOOD, .1)
            easel.paint(easel.box(left + 1, north + down, 7, 2), PLASTER, tone + .05)


def _basin(ford: bool, full: bool) -> Prop:
    frames = []
    for phase in np.arange(FRAMES if full else 1) / FRAMES * 2 * np.pi:
        easel, inside = _pit(24 if ford else 48, ford)
        if full:
            _flood(easel, inside, phase)
        if not ford:
            afloat = (LANE[0] * TILE - 2 + int(np.sin(phase) > 0), 3, (LANE[1] - LANE[0]) * TILE, .62, 0)
            _raft(easel, *(afloat if full else (84, 24, 48, .2, .3)))
        frames.append(easel.image())
    return Prop(frames, (0, 0), light=Light(130, "#143034", RIGHT // 2, BOTTOM // 2) if full else None, flat=True)


PROPS: dict[str, Callable[[], Prop]] = {
    f"{kind}_{state}": partial(_basin, kind == "ford", state == "full")
    for kind in ("ford", "dock") for state in ("dry", "full")}
