"""What stands and lies in the halls: columns, statues, crystal, and the marks of the Delver."""
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial import cKDTree

from backdrops.canvas import Point, shifted
from backdrops.minerals import VIOLET, cluster, crag, rubble
from cavern.easel import Easel, shine
from cavern.machinery import cog
from cavern.works import sculpted
from mapkit.props import Light, Prop, footprint
from mapkit.tiled import Block
from studio.palette import AMETHYST, GLOW
from studio.sculpt import Part, bright, grain
from studio.shapes import ball, blend, box, cone, limb, rock, shard, turn

from .terrain import CLEAR, EARTH, GILT, LAPIS, MARBLE

CARVED = (MARBLE[0], *MARBLE[2:])


def _shaft(height: float) -> Part:
    return Part(CARVED, cone(0, height, 10, 9), lambda p: .16 + .13 * np.sin(np.arctan2(p[:, 0], p[:, 2]) * 11))


def _base() -> list[Part]:
    return [Part(CARVED, box((0, 4, 0), (14, 4, 12)), grain(4, .05)), Part(GILT, cone((0, 8, 0), 4, 12.5, 10.5))]


def column(height: float) -> list[Part]:
    return [*_base(), _shaft(height), Part(GILT, cone((0, height - 8, 0), 9, 9.5, 14), grain((3, 9, 3), .14)),
            Part(CARVED, box((0, height + 3, 0), (14, 2.5, 12)), bright(.2)),
            Part(GILT, cone((0, height + 5, 0), 2, 9, 8), bright(.1)), Part(LAPIS, cone((0, 12, 0), 9, 10.5, 10.4))]


def _column(overgrown: bool) -> Prop:
    growth = [Part(AMETHYST, shard(at, height, height * .17, turn(x=15, z=lean)), bright(.05))
              for at, height, lean in (((-7, 4, 9), 34, 24), ((6, 2, 11), 22, -30), ((5, 40, 4), 26, -48),
                                       ((-1, 0, 14), 15, 5), ((4, 46, 6), 17, -15), ((-4, 60, 5), 17, 50))]
    return sculpted(column(82) + growth * overgrown, footprint(2, 1), 20,
                    shine(VIOLET, 80, 16, .3) if overgrown else None)


def _stub(height: int) -> Prop:
    snapped = Part(CARVED, _shaft(height).shape.without(rock((6, height + 3, 4), (16, 14, 16), height)),
                   _shaft(height).texture)
    return sculpted([*_base(), snapped, Part(CARVED, rock((15, 3, 12), (6, 4, 5), 1))], footprint(2, 1), 20)


def _fallen() -> Prop:
    drums = [_shaft(length).placed((x, 9, z), turn(y=angle) @ turn(z=-90))
             for x, z, length, angle in ((-40, 0, 42, 8), (8, 0, 24, -28))]
    return sculpted([*drums, Part(GILT, cone((-36, 10, 0), 8, 10, 13, turn(z=90)))], footprint(5, 1), 44)


def _stag() -> Prop:
    """A seated, antlered keeper with a light in its hands."""
    body = blend([cone((0, 12, 0), 30, 13, 7), ball((0, 43, 0), (12, 7, 7)), limb((0, 45, 0), (0, 55, 1), 4, 4)], 1.5)
    parts = [Part(CARVED, box((0, 5, 0), (16, 5, 12))), Part(GILT, box((0, 11, 0), (14.5, 1.2, 11))),
             Part(CARVED, body, lambda p: .1 * np.sin(p[:, 0] * 1.3) * (p[:, 1] < 34)),
             Part(CARVED, limb((0, 59, 2), (0, 54, 10), 5.6, 2.8), bright(.1)), Part(GLOW, shard((0, 34, 13), 12, 3))]
    for side in (-1, 1):
        parts += [Part(CARVED, limb((side * 11, 43, 1), (side * 11, 32, 6), 3.6, 3)),
                  Part(CARVED, limb((side * 11, 32, 6), (side * 3, 32, 13), 3, 2.4)),
                  Part(CARVED, limb((side * 5, 60, 1), (side * 10, 61, 1), 2, 1)),
                  Part(LAPIS, ball((side * 3, 59.5, 7), 1.2), bright(-.5))]
        parts += [Part(GILT, limb((side * a, b, 0), (side * c, d, 0), 1.5, 1), bright(.1))
                  for a, b, c, d in ((3, 63, 10, 71), (10, 71, 19, 76), (19, 76, 21, 86), (9, 70, 7, 81),
                                     (14, 74, 14, 85))]
    return sculpted(parts, footprint(2, 1), 21, Light(96, "#382c14", 0, -16))


def _portal() -> Prop:
    parts = [part.placed((side * 62, 0, 0)) for side in (-1, 1) for part in column(84)]
    parts += [Part(CARVED, box((0, 98, 0), (78, 8, 9)), bright(.2)),
              Part(LAPIS, box((0, 98, 9), (72, 3.5, .6))), Part(GILT, box((0, 107, 0), (80, 1.4, 10)), bright(-.1)),
              Part(GILT, ball((0, 101, 10), (13, 13, 3))), Part(AMETHYST, ball((0, 102, 13), (6, 8, 3)), bright(.1)),
              *(Part(GILT, ball((x, 98, 10), 2.2)) for x in (-62, -46, -30, 30, 46, 62))]
    return sculpted(parts, [Block(-80, -16, 32, 16), Block(48, -16, 32, 16)], 0)


def _brazier() -> Prop:
    parts = [Part(CARVED, cone(0, 5, 8, 6)), Part(GILT, cone((0, 4, 0), 20, 2.6, 1.6)),
             Part(GILT, cone((0, 23, 0), 6, 3, 9)),
             *(Part(GLOW, shard((x, 28, 0), 17 - abs(x) * 1.4, 2.8, turn(z=-x * 6))) for x in (-4, 0, 4))]
    return sculpted(parts, footprint(1, 1), 9, Light(120, "#644820", 0, -18))


def _quartz(size: int) -> Prop:
    easel = Easel(size, size * 2 + 30, size + 50)
    easel.shadow(size * .55, size * .16 + 2, size * .12)
    rubble(easel, easel.at(0, -size * .2), size * .4, 6, 2 + size * .12, MARBLE[:-1])
    cluster(easel, easel.at(0, -size * .14 - 2), size, CLEAR, shine=-.08)
    rubble(easel, easel.at(0, -4), size * .36, 5, 2 + size * .07, MARBLE[:-1])
    easel.glint(*easel.at(0, -size * .95), 2 + size // 20)
    return easel.prop(footprint(1 + size // 24, 1), shine(CLEAR, 50 + size * 1.4, 6, .24))


def _debris(seed: int) -> Prop:
    easel = Easel(seed, 64, 48)
    for down in (-9, -3, 3):
        rubble(easel, easel.at(0, down), 16, 2, 3 + seed, MARBLE[:-1])
    return easel.prop(flat=True)


def _heap() -> Prop:
    easel = Easel(3, 110, 80)
    easel.shadow(38, 11, 7)
    for right, down, radius, height in ((-4, -15, 15, 22), (16, -10, 12, 12), (-21, -8, 11, 11), (0, -4, 10, 8)):
        crag(easel, easel.at(right, down), radius, height, MARBLE, .55)
    rubble(easel, easel.at(0, -2), 32, 7, 5, MARBLE)
    return easel.prop(footprint(4, 1))


def _sunburst(radius: int) -> Prop:
    """A round inlay."""
    easel = Easel(radius, radius * 2 + 8, radius * 2 + 8, radius + 4)
    x, y = easel.x - easel.anchor[0] + .5, (easel.y - easel.anchor[1] + .5) / .75
    reach, turns = np.hypot(x, y) / radius, np.arctan2(y, x) / (2 * np.pi) + 1
    easel.paint(reach < 1.02, MARBLE, .2)
    easel.paint(reach < 1, MARBLE, .85 - .3 * (turns * 32 % 1 < .08) + .05 * easel.mottle)
    easel.paint(reach < .86, LAPIS, .5 + .12 * easel.mottle)
    for colours, offset, length in ((VIOLET[:6], .5, .66), (GILT, 0, .84)):
        side = (turns * 8 + offset + .5) % 1 - .5
        easel.paint(reach < length / (1 + np.abs(side) * 4), colours, .6 + .13 * np.sign(side) + .06 * easel.mottle)
    easel.paint(reach < .2, LAPIS, .3)
    easel.paint((np.abs(reach - .86) < .02) | (np.abs(reach - .21) < .018) | (reach < .09), GILT, .72)
    return easel.prop(flat=True)


def _tracks(course: Sequence[Point]) -> Prop:
    """Two treads along a curve, given in tiles from the anchor."""
    points = np.array(course) * 32
    half_width, half_height = map(int, np.abs(points).max(0) + 48)
    easel = Easel(1, half_width * 2, half_height * 2, half_height)
    curve = CubicSpline(np.linspace(0, 1, len(points)), points + easel.anchor)(np.linspace(0, 1, 1200))
    travelled = np.r_[0, np.cumsum(np.hypot(*np.diff(curve, axis=0).T))]
    away, nearest = cKDTree(curve).query(np.stack([easel.x, easel.y], -1))
    across = np.abs(away - 23)
    tread = (across < 8 + easel.mottle * 1.5) & (nearest > 0) & (nearest < len(curve) - 1)
    cleat = tread & (across < 6.5) & ((travelled[nearest] + across * .6) % 9 < 4) & (easel.noise(12, 12) > -.7)
    easel.fill(tread, MARBLE[2], .4)
    easel.fill(shifted(cleat, -1) & ~cleat, MARBLE[8], .4)
    easel.fill(cleat, EARTH[0], .62)
    return easel.prop(flat=True)


def _lost_cog() -> Prop:
    return sculpted([part.placed((0, 6, 0), turn(x=-50, z=14)) for part in cog(10)], (), 13)


PROPS: dict[str, Callable[[], Prop]] = {
    "column": partial(_column, False), "column_overgrown": partial(_column, True), "stub_low": partial(_stub, 28),
    "stub_high": partial(_stub, 50), "fallen_column": _fallen, "stag": _stag, "portal": _portal, "brazier": _brazier,
    "heap": _heap, "lost_cog": _lost_cog, "sunburst": partial(_sunburst, 104), "sunburst_small": partial(_sunburst, 56),
    **{f"quartz_{name}": partial(_quartz, size)
       for name, size in (("small", 21), ("medium", 38), ("large", 60), ("giant", 100))},
    **{f"debris_{n}": partial(_debris, n) for n in range(4)},
    "tracks_bend": partial(_tracks, ((-4, -2.5), (-3.2, 1), (0, 2.6), (3.2, 1), (4, -2.5))),
    "tracks_long": partial(_tracks, ((-4, -2.5), (-3, .8), (0, 2.4), (4, 2.7), (8, 3)))}
