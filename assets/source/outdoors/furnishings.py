"""The walls and furniture of the shop, the elder's house and the glassworks."""
from collections.abc import Callable
from functools import partial

import numpy as np

from mapkit.props import Light, Prop, footprint
from studio.palette import GOLD, Ramp
from studio.sculpt import Part, bright
from studio.shapes import Array, ball, box, cone, limb, rock, shard, turn

from . import textures
from .canvas import Canvas, animated, model
from .carpentry import arch, beam, disc, flames, lantern, pole, slab, window
from .interior import CANDLE_LIGHT, WALL_HEIGHT, candle, curtained_window, painting, rug, shelves, wall
from .palette import (BLOSSOM, BRICK, DARK, FLAME, GLIMMER, HIDE, IRON, LAMPLIGHT, LILAC, LINEN, MAPLE, MASONRY, OAK,
                      PLANK, PLUM, SANDSTONE, SLATE, THATCH, TIMBER, VERDIGRIS, WAR_RED, WATER, WILLOW)
from .textures import GRAIN, around, boards, mottled, stones

GLASSES = (GLIMMER, BLOSSOM, LAMPLIGHT, VERDIGRIS, LILAC, WAR_RED)
BACK = slab((-34, 34), (0, WALL_HEIGHT), (-2, 0))


def _papered(paper: Ramp, pattern: Callable[[Array, Array], Array], panels: Ramp) -> list[Part]:
    return [Part(paper, BACK, lambda p: pattern(*textures.facing(p))),
            Part(panels, slab((-34, 34), (0, 22), (0, 1)), boards(16, light=.06)),
            beam((-34, 34), (22, 25), (0, 3), panels), beam((-34, 34), (72, 77), (0, 3), panels)]


SHOP = partial(_papered, VERDIGRIS, lambda u, v: .18 * (u % 16 < 8), PLANK)
PARLOUR = partial(_papered, SLATE, lambda u, v: .2 * (abs((u + v // 12 * 8) % 16 - 8) + abs(v % 12 - 6) < 3), TIMBER)


def _brickwork() -> list[Part]:
    return [Part(BRICK, BACK, stones(16, 6, light=-.08)), beam((-34, 34), (72, 78), (0, 3)),
            Part(MASONRY, slab((-34, 34), (0, 16), (0, 2)), stones(16, 8, light=-.05))]


def _flasks(y: float, z: float, left: int, right: int, seed: int) -> list[Part]:
    random, parts = np.random.default_rng(seed), []
    for x in range(left, right, 10):
        glass, size = GLASSES[random.integers(len(GLASSES))], random.uniform(3, 4.6)
        parts += [Part(glass, ball((x, y + size, z), size), bright(.08)),
                  Part(glass, cone((x, y + size, z), size + random.uniform(2, 6), 1.2, 1.7), bright(.2)),
                  Part(LINEN, ball((x - 1, y + size + 2, z + size - 1), .9), bright(.6))]
    return parts


def flask_shelves() -> list[Part]:
    return [part for y in (30, 50)
            for part in (beam((-29, 29), (y - 2, y), (0, 10), PLANK), *_flasks(y, 6, -21, 24, y))]


def herbs() -> list[Part]:
    parts = [pole((-28, 66, 4), (28, 66, 4), 1.2, PLANK)]
    for x, drop, leaf in ((-21, 20, OAK), (-10, 27, LILAC), (0, 18, THATCH), (11, 25, WILLOW), (21, 21, MAPLE)):
        parts += [pole((x, 66, 4), (x, 70 - drop, 4), .5, LINEN),
                  Part(leaf, limb((x, 76 - drop, 4), (x, 64 - drop, 4), 1.5, 4.5), mottled(1.5, 4, .3))]
    return parts


def arms() -> list[Part]:
    parts = [Part(GOLD, disc((0, 46, 4), 11, 2)), Part(WAR_RED, disc((0, 46, 4), 9, 3), boards(4)),
             Part(GOLD, ball((0, 46, 7), 3))]
    for tilt in (-45, 45):
        parts += [part.placed((0, 47, 2), turn(z=tilt)) for part in (
            Part(LINEN, limb((0, -18, 0), (0, 28, 0), 2.4, 1.2)), pole((-5, -18, 0), (5, -18, 0), 1.3, GOLD),
            pole((0, -19, 0), (0, -26, 0)))]
    return parts


def vein_chart() -> list[Part]:
    """A plan of the mine, with a red pin wherever stone was cut."""
    way = [(-19, 60), (-8, 54), (-13, 46), (3, 43), (9, 53), (18, 39)]
    return [Part(THATCH, slab((-25, 25), (32, 66), (0, 1)), mottled(light=.38)),
            *(pole((-27, y, 1), (27, y, 1), 1.4) for y in (32, 66)),
            *(pole((*a, 1), (*b, 1), .8, SLATE) for a, b in zip(way, way[1:])),
            *(Part(WAR_RED, ball((*pin, 2), 1.8), bright(.1)) for pin in way)]


def pipes() -> list[Part]:
    return [beam((-27, 27), (58, 63), (0, 3), PLANK),
            *(part for x, low in ((-20, 24), (-10, 32), (0, 22), (10, 36), (20, 27)) for part in (
                Part(IRON, limb((x, 66, 4), (x, low, 4), 1, 1), bright(.35)),
                Part(GLASSES[x % 6], ball((x, low, 4), 2.8), bright(.15))))]


def stained_windows() -> list[Part]:
    return [part for x, glass in ((-19, GLIMMER), (0, BLOSSOM), (19, LILAC))
            for part in window(x, 28, 0, 6, 38 - abs(x) // 3, True, glass=glass[:6])]


def _table(half_width: int, depth: int = 26) -> list[Part]:
    return [*(beam((x, x + 4), (0, 16), (-6, -2)) for x in (3 - half_width, half_width - 7)),
            Part(PLANK, slab((-half_width, half_width), (15, 19), (-depth, 0)), boards(6, textures.sideways, -.12))]


def _open_book(x: float, y: float, z: float, cover: Ramp) -> list[Part]:
    return [Part(cover, slab((x - 14, x + 14), (y, y + 2), (z - 13, z + 12))),
            *(Part(LINEN, box((x + side * 6.5, y + 3, z), (5.6, 1, 10), turn(z=side * 9)),
                   boards(3, textures.sideways, 0)) for side in (-1, 1))]


def shop_counter(wares: Callable[[], list[Part]]) -> Prop:
    return model([Part(WAR_RED, slab((-46, 46), (0, 16), (-20, 0)), boards(8, light=-.02)),
                  Part(PLANK, slab((-49, 49), (16, 19), (-24, 3)), mottled(20, 1.5, .1, -.06)), *wares()],
                 footprint(6, 1), light=Light(84, CANDLE_LIGHT, 0, -26))


def _scales() -> list[Part]:
    parts = [pole((14, 19, -10), (14, 42, -10), 1.2, GOLD), pole((3, 39, -10), (25, 42, -10), 1, GOLD),
             *candle(-34, 19, -10),
             *(Part(GOLD, cone((x, 19, -6), tall, 3, 3), boards(2, textures.sideways))
               for x, tall in ((-18, 7), (-11, 4)))]
    for x, y in ((3, 26), (25, 29)):
        parts += [Part(GOLD, cone((x, y, -10), 2.5, 3, 6)), pole((x, y, -10), (x, y + 13, -10), .5, GOLD)]
    return parts


def drawers() -> Prop:
    knobs = [Part(GOLD, ball((x, y, 1), 1.3), bright(.3)) for x in range(-18, 19, 12) for y in range(6, 46, 10)]
    return model([Part(PLANK, slab((-24, 24), (0, 42), (-16, 0)),
                       lambda p: np.where((p[:, 0] % 12 < 1) | (p[:, 1] % 10 < 1), -.35, 0)),
                  beam((-26, 26), (41, 44), (-18, 2)), *knobs, *_flasks(44, -8, -15, 20, 7)], footprint(3, 1))


def spice_bins() -> Prop:
    parts = _table(40, 30)
    for x, heap in ((-26, MAPLE), (0, WILLOW), (26, WAR_RED)):
        parts += [Part(THATCH, cone((x, 19, -15), 6, 9, 11.5), stones(4, 2, around(x, -15, 10))),
                  Part(heap, ball((x, 25, -15), (9, 6, 9)), mottled(2, 2, .25, -.08))]
    return model(parts, footprint(5, 1, True))


def cloth_table() -> Prop:
    bolts = [Part(cloth, disc((x, y, -26), 5.5, 25), lambda p: np.sin(p[:, 2] * .8) * .08) for cloth, x, y in (
        (PLUM, -28, 24), (SLATE, -17, 24), (BLOSSOM, -6, 24), (THATCH, -22, 33), (VERDIGRIS, -11, 33))]
    return model([*_table(40, 30), *bolts, *lantern(14, 20, -14), *lantern(29, 20, -10, GLIMMER)],
                 footprint(5, 1, True), light=Light(70, CANDLE_LIGHT, 16, -28))


def armour_stand() -> Prop:
    return model([Part(TIMBER, cone((0, 0, -6), 3, 9, 8)), pole((0, 0, -6), (0, 40, -6)),
                  Part(HIDE, cone((0, 13, -6), 10, 9, 6), boards(4)),
                  Part(IRON, ball((0, 29, -6), (8, 9, 6)), bright(.3)),
                  *(Part(GOLD, ball((x, 34, -6), (4.5, 3.5, 4.5))) for x in (-9, 9)),
                  Part(IRON, ball((0, 45, -6), 5.5), bright(.35)), beam((-4, 4), (42, 44), (-3, 0), DARK)],
                 footprint(1, 1))


def ledger_desk() -> Prop:
    return model([*_table(40, 34), *(Part(TIMBER, slab((x, x + 20), (0, 15), (-30, -1)), stones(40, 5))
                                     for x in (-38, 18)),
                  *_open_book(0, 19, -16, WAR_RED), *candle(-29, 19, -20), Part(IRON, ball((22, 22, -14), 3)),
                  Part(LINEN, limb((22, 24, -14), (28, 37, -14), .6, 2.2), bright(.3))],
                 footprint(5, 1), light=Light(100, "#70501c", -10, -26))


def stone_case() -> Prop:
    """Every stone that the Lantern has burned, each smaller than the last."""
    parts = [Part(TIMBER, slab((-40, 40), (0, 16), (-20, 0)), boards(16, light=.1)),
             Part(PLUM, slab((-38, 38), (16, 19), (-19, -1)), bright(-.15))]
    parts += [Part(MASONRY, shard((x, 19, -10), tall, tall / 5 + 1), bright(.1))
              for x, tall in ((-28, 32), (-11, 24), (4, 17), (17, 11))]
    return model(parts + [Part(GOLD, cone((30, 19, -10), 2, 4, 4))], footprint(5, 1))


def tall_clock() -> Prop:
    case = Canvas().sculpt([Part(PLANK, arch(0, 11, (0, 68), (-12, 0)), GRAIN), beam((-13, 13), (0, 9), (-13, 2)),
                            Part(DARK, slab((-6, 6), (13, 43), (0, .6))), Part(GOLD, disc((0, 56, 0), 9, 1)),
                            Part(LINEN, disc((0, 56, 0), 7, 2), bright(.3))])
    case.line([(0, -60), (0, -55), (3, -53)], IRON[0])

    def draw(phase: float) -> Canvas:
        canvas, swing = Canvas().lay(case), np.sin(phase * 2 * np.pi) * 3
        canvas.line([(0, -42), (swing, -20)], GOLD[2])
        canvas.ellipse(swing, -19, 2, 2, GOLD[3])
        return canvas
    return animated(draw, 4, footprint(2, 1), milliseconds=400)


def tea_table() -> Prop:
    return model([Part(LINEN, cone((0, 4, -14), 13, 18, 16), boards(5, light=-.12)),
                  Part(SLATE, ball((0, 22, -18), 5.5)), pole((4, 22, -18), (9, 26, -18), 1, SLATE),
                  *(Part(SLATE, cone((x, 17, -8), 4, 2, 3), bright(.3)) for x in (-9, 8))], footprint(2, 1, True))


def furnace() -> Prop:
    mouth, bricks = arch(0, 21, (14, 54), (-22, 30)), stones(10, 6, around(0, -30, 50))
    dome = ball((0, 16, -30), (60, 62, 36)).within(slab((-99, 99), (0, 99), (-99, 99)))
    body = Canvas().sculpt([
        Part(SANDSTONE, dome.without(mouth), bricks), Part(IRON, cone((0, 66, -32), 60, 24, 15), boards(9, light=.25)),
        Part(GOLD, cone((0, 82, -32), 3, 23, 22)),
        Part(BRICK, arch(0, 28, (0, 61), (-10, 7)).without(mouth), stones(7, 5, light=.15)),
        Part(MASONRY, slab((-34, 34), (0, 13), (0, 14)), stones(12, 7)),
        Part(FLAME, slab((-23, 23), (10, 56), (-22, -6)), lambda p: .4 - np.hypot(p[:, 0], p[:, 1] - 16) / 50),
        *(Part(ramp, disc((x, 26, -8), radius, deep), bright(.3))
          for x in (-42, 42) for ramp, radius, deep in ((IRON, 8, 6), (FLAME, 5, 7)))])
    return animated(lambda phase: flames(Canvas().lay(body), 0, -12, 14, phase).halo(0, -24, 40, FLAME[3]), 6,
                    footprint(7, 2), light=Light(210, "#b85410", 0, 6), milliseconds=100)


def notes_bench() -> Prop:
    """Maren's experiment: a row of globes in which the light dies, one after another."""
    globes = [Part(GLIMMER, ball((x, 26, -22), 5.5), bright(glow))
              for x, glow in ((2, .35), (14, 0), (26, -.3), (38, -.7))]
    return model([*_table(48, 34), *_open_book(-26, 19, -16, PLUM), *globes,
                  Part(LINEN, box((12, 19.5, -7), (7, .6, 5), turn(y=18)), boards(2, textures.sideways))],
                 footprint(6, 1, True), light=Light(90, "#305068", 0, -26))


def glass_table() -> Prop:
    return model([*_table(40, 34), *_flasks(19, -26, -30, 34, 2), *_flasks(19, -8, -25, 30, 11)], footprint(5, 1, True),
                 light=Light(64, "#382c48", 0, -24))


def blowing_bench() -> Prop:
    canvas = Canvas().sculpt([*_table(24, 20), *(beam((x, x + 3), (19, 26), (-20, 0), IRON) for x in (-22, 19)),
                              Part(IRON, limb((-36, 27, -8), (32, 27, -8), 1, 1), bright(.4)),
                              Part(LAMPLIGHT, ball((38, 27, -8), (8, 6, 6)))])
    return canvas.halo(38, -31, 14, FLAME[3]).prop(footprint(3, 1, True), light=Light(64, "#70400c", 38, -26))


def quench_tub() -> Prop:
    return model([Part(PLANK, cone((0, 0, -14), 15, 14, 17).without(cone((0, 6, -14), 20, 14, 14)), boards(4)),
                  Part(WATER, cone((0, 6, -14), 7, 14, 14), mottled(6, 1.5, .2, -.1)),
                  pole((2, 12, -14), (14, 36, -20), 1, IRON)], footprint(2, 1, True))


def cullet() -> Prop:
    """A heap of broken glass."""
    places = np.random.default_rng(3).uniform((-16, -18), (16, -2), (18, 2))
    return model([Part(GLASSES[index % 5], rock((x, 11 - abs(x) * .5 - abs(z + 10) * .6, z), 4.5, index), bright(.1))
                  for index, (x, z) in enumerate(places)], footprint(2, 1, True))


def scorch() -> Prop:
    return Canvas().field(DARK, lambda x, y: np.where(
        np.hypot(x, y * 1.6) < 22 + textures.speckle(np.arctan2(y, x) * 6, 1) * 12, 0, np.nan), 110).prop(flat=True)


def _walls(name: str, backing: Callable[[], list[Part]],
           *fittings: Callable[[], list[Part]]) -> dict[str, partial[Prop]]:
    return {f"{name}_{make.__name__}": partial(wall, make, backing=backing) for make in fittings} | {
        f"{name}_wall": partial(wall, list, backing=backing),
        f"{name}_lamp": partial(wall, partial(lantern, 0, 42, 6), Light(84, CANDLE_LIGHT, 0, -40), backing)}


PROPS: dict[str, Callable[[], Prop]] = {
    **_walls("shop", SHOP, flask_shelves, shelves, herbs, arms),
    **_walls("parlour", PARLOUR, curtained_window, painting, vein_chart),
    **_walls("brick", _brickwork, flask_shelves, pipes, stained_windows),
    **{make.__name__: make for make in (
        drawers, spice_bins, cloth_table, armour_stand, ledger_desk, stone_case, tall_clock, tea_table, furnace,
        notes_bench, glass_table, blowing_bench, quench_tub, cullet, scorch)},
    "scales_counter": partial(shop_counter, _scales),
    "flask_counter": partial(shop_counter, partial(_flasks, 19, -10, -30, 40, 5)),
    "runner": partial(rug, WAR_RED, 30, 58),
    "plum_rug": partial(rug, PLUM, 68, 40),
}
