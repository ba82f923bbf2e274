"""Floors, and the walls and furniture of the inn."""
from collections.abc import Callable
from functools import partial

import numpy as np

from mapkit.patch import Patch
from mapkit.props import Light, Prop, footprint
from mapkit.terrain import Terrain
from studio.palette import GOLD, Ramp
from studio.sculpt import Part, bright
from studio.shapes import Array, ball, cone

from . import textures
from .canvas import Canvas, animated, model
from .carpentry import arch, beam, disc, flames, frame, lantern, pole, slab, window
from .palette import (BRICK, DARK, GLIMMER, HIDE, IRON, LAMPLIGHT, LILAC, LINEN, MASONRY, OAK, PAVING, PLANK, PLASTER,
                      PLUM, SANDSTONE, SLATE, THATCH, TIMBER, VERDIGRIS, WAR_RED)
from .textures import GRAIN, boards, mottled, stones

CANDLE_LIGHT = "#5c3c14"
WALL_HEIGHT = 96


def _square_depth(patch: Patch) -> Array:
    """Like Patch.depth, but with the square corners of a room."""
    to_quarter = np.array([np.maximum(abs(patch.x + .5 - x), abs(patch.y + .5 - y)) - 16
                           for y in (0, 32) for x in (0, 32)]).clip(0)
    inside = np.array(patch.corners)
    return to_quarter[~inside].min(0, initial=16) - to_quarter[inside].min(0)


def floorboards(patch: Patch) -> None:
    row, random = patch.y // 8, patch.random(1)
    joint = random.integers(-30, 60, 4)[row]
    tone = 3 + patch.noise(16, 1, 2) * .62 + np.array([0, .2, -.2, .1])[row]
    patch.fill(_square_depth(patch) > 0, HIDE, np.where((patch.y % 8 == 7) | (patch.x == joint), 1.6, tone))
    patch.fill((_square_depth(patch) > 0) & (abs(patch.x - joint) == 2) & (patch.y % 8 % 4 == 1), HIDE, 2)


def flagstones(patch: Patch) -> None:
    cells = patch.cells(2, 2, 4, .15, .5)
    tone = 3.6 + cells.value * .7 + patch.noise(4, 4, 5) * .3 - np.sign(cells.dy) * .8 * (cells.gap < 1.6)
    patch.fill(_square_depth(patch) > 0, PAVING, np.where((cells.gap < .6) | (_square_depth(patch) < 1), 1, tone))


def wall_top(patch: Patch) -> None:
    depth = _square_depth(patch)
    patch.fill(depth > -4, DARK, 0, 70)
    patch.fill(depth > 0, TIMBER, np.select([depth < 1, depth < 2, depth < 7, depth < 8], [0, 5, 3, 0], 1))
    patch.fill((depth > 8) & (patch.cells(2, 4, 6, .1, .5).gap < .6), TIMBER, 0)


TERRAINS = [Terrain("floorboards", floorboards, edge_variants=1), Terrain("flagstones", flagstones, 8, 1),
            Terrain("wall_top", wall_top, 1, 1, solid=True)]


def _wall() -> list[Part]:
    return [Part(PLASTER, slab((-32, 32), (0, WALL_HEIGHT), (-2, 0)), mottled(9, 7, .07, .14)),
            Part(TIMBER, slab((-32, 32), (0, 24), (0, 1)), boards(8, light=.16)),
            beam((-32, 32), (24, 27), (0, 3), PLANK),
            *frame((-34, 34), (0, 78), 1), *(pole((side * 30, 62, 0), (side * 17, 75, 0)) for side in (-1, 1))]


def _crockery(y: float, left: int, right: int, seed: int) -> list[Part]:
    random, parts = np.random.default_rng(seed), []
    for x in range(left, right, 7):
        glaze, tall = (VERDIGRIS, BRICK, LINEN, SLATE, THATCH, PLUM)[random.integers(6)], random.uniform(4, 8)
        parts += [Part(glaze, cone((x, y, 5), tall, 2.8, 2.6), bright(.15)),
                  Part(glaze, cone((x, y + tall, 5), random.uniform(1, 4), 1.2, 1.2))]
    return parts


def wall(fittings: Callable[[], list[Part]], light: Light | None = None,
         backing: Callable[[], list[Part]] = _wall) -> Prop:
    """Two tiles of back wall, cut square so that lengths join without a line."""
    return Canvas().sculpt(backing() + fittings()).trimmed(-32, 32).prop(footprint(4, 6), light=light)


def shelves() -> list[Part]:
    return [part for y in (34, 52) for part in (beam((-27, 27), (y - 2, y), (0, 9), PLANK), *_crockery(y, -22, 24, y))]


def painting() -> list[Part]:
    return [Part(GOLD, slab((-17, 17), (36, 62), (0, 2)), GRAIN),
            Part(SLATE, slab((-14, 14), (39, 59), (0, 2.5)), lambda p: (59 - p[:, 1]) / 50),
            Part(OAK, ball((-4, 39, 2), (10, 7, 1))), Part(OAK, ball((7, 39, 2), (7, 5, 1.4))),
            Part(LAMPLIGHT, ball((7, 53, 2.5), (2.5, 2.5, 1)), bright(.3))]


def curtained_window() -> list[Part]:
    drapes = [Part(WAR_RED, slab((x, x + 7), (30, 66), (2, 5)), boards(3)) for x in (-19, 12)]
    return [*window(0, 36, 0, 10, 27, True, glass=LILAC[:6]), *drapes, pole((-21, 66, 4), (21, 66, 4), 1, GOLD)]


def hearth() -> Prop:
    mouth = arch(0, 20, (2, 36), (-18, 20))
    body = Canvas().sculpt([
        Part(SANDSTONE, slab((-38, 38), (0, 44), (-30, 0)).without(mouth), stones(11, 7)),
        Part(SANDSTONE, slab((-27, 27), (44, 100), (-30, -12)), stones(11, 7)), beam((-42, 42), (44, 49), (-30, 3)),
        Part(BRICK, slab((-22, 22), (0, 38), (-22, -16)), stones(7, 4, light=-.15)),
        Part(MASONRY, slab((-42, 42), (0, 3), (-10, 12)), stones(14, 9, light=-.1)),
        pole((-12, 5, -4), (12, 7, -6), 3), Part(GOLD, disc((0, 76, -12), 9, 2), mottled()),
        Part(LINEN, disc((0, 76, -12), 6.5, 3), bright(.3)), pole((0, 76, -8), (3, 80, -8), .6, IRON),
        *(part.placed((0, 0, -8)) for part in _crockery(49, -33, -14, 3) + _crockery(49, 20, 36, 8))])
    return animated(lambda phase: flames(Canvas().lay(body), 0, -8, 10, phase), 6, footprint(5, 2),
                    light=Light(150, "#8c4410", 0, 0), milliseconds=110)


def candle(x: float, y: float, z: float) -> list[Part]:
    return [Part(GOLD, cone((x, y, z), 1.5, 3.5, 3.5)), Part(LINEN, cone((x, y, z), 8, 1.5, 1.5), bright(.3)),
            Part(LAMPLIGHT, ball((x, y + 11, z), (1.5, 2.8, 1.5)), bright(.4))]


def _mug(x: float, y: float, z: float) -> list[Part]:
    return [Part(IRON, cone((x, y, z), 6, 2.8, 2.6), bright(.35)), Part(LINEN, ball((x, y + 6, z), (2.8, 1.6, 2.8)))]


def _supper(x: float, y: float, z: float) -> list[Part]:
    return [Part(LINEN, cone((x, y, z), 1.5, 5, 7)), Part(THATCH, ball((x, y + 3, z), (4.5, 2.6, 3)), boards(3))]


def counter() -> Prop:
    return model([Part(TIMBER, slab((-78, 78), (0, 15), (-16, 0)), boards(6, light=.16)), *frame((-80, 80), (0, 16), 5),
                  Part(PLANK, slab((-82, 82), (15, 18), (-18, 3)), mottled(20, 1.5, .1, -.06)), *_mug(-56, 18, -6),
                  *_mug(-46, 18, -9), *candle(62, 18, -8), *_supper(40, 18, -7), Part(GOLD, ball((-22, 19, -5), 3))],
                 footprint(10, 1), light=Light(84, CANDLE_LIGHT, 62, -28))


def round_table() -> Prop:
    return model([Part(TIMBER, cone((0, 0, -18), 16, 9, 3)),
                  Part(PLANK, cone((0, 15, -20), 3, 24, 24), boards(7, light=-.1)),
                  *candle(0, 18, -26), *_mug(13, 18, -16), *_supper(-9, 18, -12)], footprint(3, 2, True),
                 light=Light(70, CANDLE_LIGHT, 0, -30))


def long_table() -> Prop:
    return model([*(beam((x, x + 4), (0, 16), (-6, -2)) for x in (-36, 32)),
                  Part(PLANK, slab((-40, 40), (15, 18), (-44, 0)), boards(6, textures.sideways, -.1)),
                  Part(VERDIGRIS, slab((-41, 41), (15, 18.5), (-30, -14)), mottled(2, 2, .08, -.2)),
                  *candle(0, 18, -22),
                  *_supper(-22, 18, -10), *_supper(20, 18, -32), *_mug(-24, 18, -32), *_mug(24, 18, -9)],
                 footprint(5, 2, True), light=Light(76, CANDLE_LIGHT, 0, -30))


def stool() -> Prop:
    return model([*(pole((x, 0, z), (x * .6, 9, -6), 1.3) for x, z in ((-6, -2), (6, -2), (0, -12))),
                  Part(WAR_RED, ball((0, 10, -6), (7.5, 3, 7.5)), bright(-.08))])


def armchair() -> Prop:
    plush = mottled(3, 3, .05, -.05)
    return model([Part(VERDIGRIS, arch(0, 12, (3, 34), (-24, -18)), boards(6)), beam((-12, 12), (0, 6), (-20, 0)),
                  Part(VERDIGRIS, ball((0, 9, -9), (11, 4.5, 11)), plush),
                  *(pole((x, 13, -18), (x, 12, -2), 3.6, VERDIGRIS) for x in (-12, 12))], footprint(2, 1, True))


def bed(quilt: Ramp) -> Prop:
    def patches(p: Array) -> Array:
        u, v = textures.facing(p)
        return -.24 + .17 * ((u // 6 + v // 6) % 2)
    return model([Part(PLANK, arch(0, 18, (0, 32), (-92, -88)), boards()), beam((-18, 18), (0, 15), (-3, 0), PLANK),
                  Part(LINEN, slab((-16, 16), (4, 11), (-88, -4)), bright(-.15)),
                  Part(LINEN, ball((0, 14, -76), (12, 4, 9))),
                  Part(quilt, slab((-18, 18), (3, 13), (-60, -4)), patches),
                  pole((-15, 12, -60), (15, 12, -60), 3, LINEN),
                  *(pole((x, 0, z), (x, top, z), 2.2) for x in (-18, 18) for z, top in ((-1, 18), (-90, 28)))],
                 footprint(2, 3, True))


def nightstand() -> Prop:
    return model([beam((-9, 9), (0, 16), (-16, 0), PLANK), beam((-6, 6), (7, 13), (0, 1)),
                  *lantern(0, 17, -8, GLIMMER)],
                 footprint(1, 1), light=Light(60, "#203c50", 0, -24))


def bookcase() -> Prop:
    random = np.random.default_rng(4)
    parts = [Part(TIMBER, slab((-23, 23), (0, 58), (-16, 0)).without(slab((-20, 20), (3, 55), (-8, 9))), GRAIN)]
    for y in (3, 21, 39):
        parts.append(beam((-21, 21), (y - 2, y), (-8, 0), PLANK))
        parts += [Part((WAR_RED, SLATE, VERDIGRIS, HIDE, PLUM)[random.integers(5)],
                       slab((x, x + 4), (y, y + random.integers(9, 15)), (-8, -1)), boards(4, light=.2))
                  for x in range(-20, 17, 4)]
    return model(parts, footprint(3, 1))


def kegs() -> Prop:
    parts = [beam((-26, 26), (0, 4), (-20, 0))]
    for x, y in ((-12, 15), (12, 15), (0, 35)):
        parts += [Part(IRON, disc((x, y, -20), 12, 20), bright(.1)), Part(PLANK, disc((x, y, 0), 10, .8), boards(4)),
                  pole((x, y - 3, 3), (x, y - 7, 4), 1.3, GOLD)]
    return model(parts, footprint(3, 1))


def rug(ramp: Ramp, across: int, down: int) -> Prop:
    def weave(x: Array, y: Array) -> Array:
        lozenge = (abs((x + 12) % 24 - 12) + abs((y + 8) % 16 - 8) * 1.5) // 3
        inset = np.minimum(across - abs(x), down - abs(y))
        return np.where(inset < 0, np.nan,
                        np.where(inset < 10, 1.6, np.select([lozenge == 0, lozenge == 3], [5, 2], 3)))

    def trim(x: Array, y: Array) -> Array:
        inset = np.minimum(across - abs(x), down - abs(y))
        fringe = (inset < 0) & (inset > -4) & (abs(y) < down) & (y % 2 == 0)
        return np.where(np.isin(inset, (1, 9)) | fringe | (abs(inset - 5) < 2) & ((x + y) % 6 < 2), 4, np.nan)
    return Canvas().field(ramp, weave).field(THATCH, trim).prop(flat=True)


PROPS: dict[str, Callable[[], Prop]] = {
    **{make.__name__: make for make in (hearth, counter, round_table, long_table, stool, armchair, nightstand, bookcase,
                                        kegs)},
    "wall_plain": partial(wall, list),
    "wall_shelves": partial(wall, shelves),
    "wall_painting": partial(wall, painting),
    "wall_window": partial(wall, curtained_window),
    "wall_lamp": partial(wall, partial(lantern, 0, 42, 6), Light(84, CANDLE_LIGHT, 0, -40)),
    "red_bed": partial(bed, WAR_RED),
    "blue_bed": partial(bed, SLATE),
    "plum_bed": partial(bed, PLUM),
    "red_rug": partial(rug, WAR_RED, 68, 40),
    "blue_rug": partial(rug, SLATE, 60, 22),
    "door_mat": partial(rug, VERDIGRIS, 28, 16),
}
