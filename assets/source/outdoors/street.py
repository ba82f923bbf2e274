"""What stands in streets and yards."""
from collections.abc import Callable
from functools import partial

import numpy as np

from mapkit.props import SHADOW, Light, Prop, footprint
from mapkit.tiled import Block
from studio.palette import GOLD, Ramp
from studio.sculpt import Part, bright
from studio.shapes import Array, ball, box, cone, limb, rock, shard, turn

from . import foliage, textures
from .canvas import Canvas, animated, model
from .carpentry import arch, barrel, beam, crate, firewood, lantern, long_roof, pole, slab, wheel
from .palette import (BIRCH, BLOSSOM, BRICK, COOL_LIGHT, DARK, GLIMMER, HIDE, IRON, LAMPLIGHT, LILAC, LINEN, MAPLE,
                      MASONRY, OAK, PAVING, PLANK, ROSE_PLASTER, SANDSTONE, SLATE, TERRACOTTA, THATCH, TIMBER,
                      VERDIGRIS, WARM_LIGHT, WAR_RED, WATER)
from .textures import GRAIN, around, boards, clouds, mottled, shingles, speckle, stones, straw

POST = [Block(-8, -12, 16, 16, low=True)]


def plaza() -> Prop:
    """Rings of setts round a compass star, centred on the anchor."""
    def polar(x: Array, y: Array) -> tuple[Array, Array]:
        return np.hypot(x, y / .74), np.arctan2(y / .74, x)

    def setts(x: Array, y: Array, inner: float, outer: float) -> Array:
        radius, angle = polar(x, y)
        ring, across = np.divmod(radius, 12)
        stone, along = np.divmod((angle / np.pi + 1) * np.rint((ring + .5) * 2.6) + speckle(ring, 1), 1)
        tone = 4.5 + speckle(stone, ring) * .7 + clouds(x / 30, y / 22) * .6 + clouds(x / 2, y / 2) * .2
        joint = (across < 1.3) | (along < .08)
        tone += np.where(joint, -1.8, .7 * np.roll(joint, 1, 0))
        return np.where((radius >= inner) & (radius < outer), tone, np.nan)

    def star(x: Array, y: Array) -> Array:
        radius, angle = polar(x, y)
        side = (angle / np.pi * 4 + .5) % 1 - .5
        return np.where(radius < 120 - np.abs(side) * 130, setts(x, y, 0, 120) - .6 + .9 * (side > 0), np.nan)

    canvas = Canvas().field(PAVING, lambda x, y: setts(x, y, 0, 181.5)).field(SLATE, star, 130)
    canvas.field(BRICK, lambda x, y: setts(x, y, 120, 132) - .4, 150)
    return canvas.field(MASONRY, lambda x, y: setts(x, y, 168, 181.5) - .5).prop(flat=True)


def lamp_post(glass: Ramp, colour: str) -> Prop:
    parts = [Part(MASONRY, cone((0, 0, -3), 7, 6, 4.5), mottled()), Part(IRON, limb((0, 6, -3), (0, 44, -3), 2.2, 1.3)),
             Part(GOLD, ball((0, 17, -3), (3, 1.6, 3))), pole((-6, 39, -3), (6, 39, -3), .9, IRON),
             *(part.placed((0, 45, -3), scale=1.2) for part in lantern(0, 0, 0, glass))]
    return Canvas().sculpt(parts).halo(0, -53, 17, glass[3]).prop(POST, light=Light(88, colour, 0, -24))


def fence() -> Prop:
    parts = [beam((-32, 32), (y, y + 3), (-6, -4), PLANK) for y in (6, 14)]
    parts += [Part(PLANK, arch(x, 2.6, (0, 21 + x * 7 % 3), (-4, -2)), mottled(2, 9, .12, .12))
              for x in range(-28, 32, 8)]
    return model(parts, footprint(4, 1, True))


def fence_north() -> Prop:
    parts = [beam((-1, 1), (12, 15), (-64, 0), PLANK)]
    parts += [Part(PLANK, arch(0, 3, (0, 22), (z - 4, z)), GRAIN) for z in (-2, -34)]
    return model(parts, footprint(1, 2, True))


def wall_north() -> Prop:
    """Two tiles of battlement, running up the screen."""
    parts = [Part(MASONRY, slab((-14, 14), (0, 26), (-128, 0)), stones(9, 6, light=-.22))]
    parts += [Part(MASONRY, slab((x, x + 10), (26, 36), (z - 14, z)), mottled(light=-.02))
              for x in (-16, 6) for z in range(0, -128, -32)]
    canvas = Canvas().sculpt(parts)
    ivy = [(-16 + np.sin(y) * 3, y, 4 + y % 3) for y in range(-44, -14, 5)]
    return foliage.leaves(canvas, ivy, OAK, 1, 4).prop(footprint(2, 4))


def pillar() -> Prop:
    canvas = Canvas().sculpt([Part(MASONRY, slab((-19, 19), (0, 40), (-32, 0)), stones(10, 6)),
                              Part(MASONRY, slab((-21, 21), (40, 45), (-34, 2)), stones(14, 9, light=-.15)),
                              *lantern(0, 46, -14)])
    return canvas.halo(0, -59, 15, LAMPLIGHT[3]).prop(footprint(2, 2), light=Light(84, "#70420c", 0, -40))


def well() -> Prop:
    ring = cone((0, 0, -20), 18, 21, 21).without(cone((0, 5, -20), 20, 14, 14))
    return model([Part(MASONRY, ring, stones(9, 6, around(0, -20, 21))), Part(WATER, cone((0, 0, -20), 9, 15, 15)),
                  *(beam((x, x + 4), (10, 54), (-22, -18)) for x in (-21, 17)),
                  pole((-22, 38, -20), (25, 38, -20), 2, PLANK), pole((0, 38, -18), (0, 26, -18), .6, LINEN),
                  Part(PLANK, cone((0, 21, -18), 7, 3.5, 4.5), boards(3)),
                  *long_roof((-27, 27), (54, 68), (-38, -2), TERRACOTTA, shingles(6, 5))], footprint(3, 1))


def stall(cloth: Ramp, wares: tuple[Ramp, ...], bottles: bool) -> Prop:
    parts = [Part(PLANK, slab((-36, 36), (0, 17), (-26, 0)), boards(light=-.06)),
             beam((-39, 39), (17, 20), (-28, 2), PLANK),
             *(beam((x, x + 3), (0, top), (z, z + 3)) for x in (-39, 36) for z, top in ((-2, 52), (-40, 64)))]
    for index, x in enumerate(range(-40, 41, 10)):
        colour = LINEN if index % 2 else cloth
        parts += [Part(colour, limb((x, 66, -40), (x, 51, -2), 5, 5.4), bright(-.04)),
                  Part(colour, ball((x, 48, 3), (5.2, 6, 1.5)), bright(.05))]
    for index, (x, z) in enumerate((x + z // 5, z) for z in (-18, -6) for x in range(-26, 34, 8 if bottles else 6)):
        colour = wares[index % len(wares) if bottles else int(x + 32) // 22 % len(wares)]
        parts.append(Part(colour, ball((x, 23, z), 3.3), bright(.08)))
        if bottles:
            parts.append(pole((x, 26, z), (x, 29, z), 1.1, LINEN))
    return model(parts + lantern(44, 32, 0), footprint(5, 2), light=Light(76, WARM_LIGHT, 20, -20))


def signpost() -> Prop:
    canvas = Canvas().sculpt([beam((-2, 2), (0, 32), (-5, -1)),
                              Part(PLANK, slab((-14, 14), (14, 29), (-1, 1)), boards(8, textures.sideways, .16))])
    canvas.stamp(0, -21, "000.00.0000.00.000 . . 00.0000.000.00.... . . 0000.00.000.0000..", TIMBER[2:])
    return canvas.prop(POST)


def notice_board() -> Prop:
    notes = [Part(LINEN, slab((x, x + 9), (y, y + 12), (0, 1)), boards(3, textures.sideways, .2))
             for x, y in ((-17, 20), (-5, 17), (7, 21))]
    return model([*(beam((x, x + 4), (0, 42), (-4, 1)) for x in (-23, 19)), *notes,
                  Part(PLANK, slab((-20, 20), (13, 38), (-3, 0)), boards(light=-.1)),
                  *long_roof((-26, 26), (42, 48), (-12, 6), SLATE, shingles(6, 5))], footprint(3, 1))


def bench() -> Prop:
    return model([*(beam((-22, 22), (y, y + 4), (-16, -14), PLANK) for y in (14, 20)),
                  Part(PLANK, slab((-23, 23), (8, 11), (-14, 0)), boards(4, textures.sideways, -.06)),
                  *(beam((x, x + 3), (0, top), (z - 3, z), IRON) for x in (-19, 16)
                    for z, top in ((-1, 8), (-16, 24)))],
                 footprint(3, 1, True))


def planter(blooms: Ramp) -> Prop:
    canvas = Canvas().sculpt([Part(BRICK, cone((0, 0, -7), 12, 6.5, 10), mottled())])
    return foliage.leaves(canvas, foliage.crown(0, -20, 12, 9, 6, 2), OAK, 2, 4, blooms).prop(POST)


def flower_bed(blooms: Ramp) -> Prop:
    canvas = Canvas().sculpt([Part(SANDSTONE, slab((-24, 24), (0, 9), (-26, 0)), stones(8, 5))])
    clumps = [(x, y, 6) for y in (-21, -15) for x in range(-17, 18, 7)]
    foliage.leaves(canvas, clumps, OAK, 5, 4)
    for x, y in np.random.default_rng(2).uniform((-20, -27), (20, -13), (34, 2)):
        canvas.stamp(x, y, ".11. 1320 .00.", blooms[-4:])
    return canvas.prop(footprint(3, 1, True))


def sacks() -> list[Part]:
    parts = []
    for x, z in ((-7, -12), (7, -7)):
        parts += [Part(HIDE, ball((x, 8, z), (8, 10, 7)), mottled(light=.14)),
                  Part(HIDE, cone((x, 17, z), 5, 2, 4), bright(.15))]
    return parts


def cart(load: Callable[[], list[Part]]) -> Prop:
    bed = slab((-24, 24), (11, 25), (-30, -4)).without(slab((-21, 21), (16, 30), (-27, -7)))
    return model([Part(PLANK, bed, boards(5, textures.sideways, -.06)), *wheel((-5, 12, -1), 12),
                  *(pole((22, 14, z), (44, 2, z)) for z in (-6, -28)), *(part.placed((0, 17, -7)) for part in load())],
                 footprint(3, 1))


def ore() -> list[Part]:
    return [Part(MASONRY, rock((0, 3, -10), (18, 8, 9), 2), mottled()),
            *(Part(GLIMMER, shard((x, 5, -8), height, 3.2, turn(z=-x * 2.5)), bright(.15))
              for x, height in ((-9, 14), (0, 20), (8, 15)))]


def hay() -> list[Part]:
    return [Part(THATCH, ball((0, 4, -14), (22, 24, 15)).within(slab((-30, 30), (0, 40), (-40, 9))), straw(layer=11))]


def scarecrow() -> Prop:
    return model([pole((0, 0, -3), (0, 36, -3)), pole((-16, 29, -3), (16, 31, -3), 1.8, THATCH),
                  pole((-11, 29, -3), (11, 31, -3), 3, SLATE), Part(SLATE, cone((0, 15, -3), 17, 7, 5), mottled()),
                  Part(MAPLE, ball((0, 38, -2), 6)), Part(THATCH, cone((0, 43, -4), 7, 10, 1), GRAIN)], POST)


def washing_line() -> Prop:
    def draw(phase: float) -> Canvas:
        parts = [*(pole((x, 0, -3), (x, 42, -3)) for x in (-40, 40)), pole((-40, 38, -3), (40, 38, -3), .5, LINEN)]
        for x, half, drop, cloth in ((-22, 11, 12, LINEN), (0, 6, 8, SLATE), (21, 10, 10, ROSE_PLASTER)):
            swing = turn(x=-14 - 12 * np.sin(phase * 2 * np.pi + x))
            parts.append(Part(cloth, box((0, -drop, 0), (half, drop, .6)), lambda p: .06 + .1 * np.sin(
                p[:, 0] * .8 + p[:, 1] * .2 + phase * 2 * np.pi)).placed((x, 39, -2), swing))
        return Canvas().sculpt(parts)
    return animated(draw, 4, [Block(x, -12, 16, 16, True) for x in (-48, 32)], milliseconds=260)


def bunting() -> Prop:
    """A string of paper lanterns and pennants between two poles."""
    canvas = Canvas().sculpt([pole((x, 0, -3), (x, 66, -3)) for x in (-72, 72)])
    cord = [(x, -50 - (x / 72) ** 2 * 15) for x in range(-72, 73, 12)]
    canvas.line(cord, TIMBER[1])
    for index, (x, y) in enumerate(cord[1:-1]):
        if index % 3 == 2:
            canvas.stamp(x, y + 5, "..0.. .000. 12321 23332 23332 12221 .000.", (TIMBER[1], *GOLD[2:]))
        else:
            canvas.stamp(x, y + 4, "1111110 1111110 .11110. .1110.. ..110.. ..10... ...0...",
                         (WAR_RED, VERDIGRIS, LILAC, BIRCH)[index % 4][3:5])
    return canvas.prop([Block(x, -12, 16, 16, True) for x in (-80, 64)], light=Light(90, "#50300c", 0, -30))


def rowboat() -> Prop:
    shell = ball((0, 8, 0), (30, 13, 17)).within(slab((-40, 40), (0, 8), (-20, 20)))
    shell = shell.without(ball((0, 9, 0), (27, 8, 13)))
    return model([Part(PLANK, shell, boards(4, textures.sideways)), pole((-14, 9, -4), (16, 10, 18), 1),
                  *(beam((x, x + 5), (5, 7), (-12, 12), PLANK) for x in (-13, 7))], flat=True)


def deck(ramp: Ramp, half_width: int, half_depth: int) -> Prop:
    """A floor of planks on piles. Leave the water under it unpainted, so that it can be walked on."""
    front = half_depth * 2
    parts = [Part(ramp, slab((x, x + 8), (-4, 0), (-front + x * 5 % 7, front - x * 3 % 5)), boards(8, light=-.16))
             for x in range(-half_width, half_width, 8)]
    parts += [pole((x, -14, front - 4), (x, -4, front - 4), 3) for x in (-half_width * .45, half_width * .45)]
    canvas = Canvas()
    canvas.dot(-half_width + 6, half_depth, SHADOW, half_width * 2 - 8, 12)
    return canvas.sculpt(parts, False).prop(flat=True)


def railing() -> Prop:
    tops = [(x, 21 - (x / 34) ** 2, -2) for x in range(-68, 69, 34)]
    parts = [pole((x, 0, z), (x, y + 3, z), 2.6) for x, y, z in tops]
    parts += [pole(np.subtract(a, (0, drop, 0)), np.subtract(b, (0, drop, 0)), 1.5, PLANK)
              for a, b in zip(tops, tops[1:]) for drop in (1, 9)]
    return model(parts, footprint(8, 1, True))


def parapet(arched: bool) -> Prop:
    """One side of a stone bridge; the near side shows the arch."""
    hump = ball((0, -160, -6), (220, 180, 900))
    wall = slab((-72, 72), (-20 if arched else 0, 22), (-12, 0)).within(hump.placed((0, -3, 0)))
    opening = ball((0, -26, 0), (36, 28, 900))
    parts = [Part(SANDSTONE, wall.without(opening) if arched else wall, stones(10, 6)),
             Part(MASONRY, slab((-72, 72), (0, 24), (-14, 2)).within(hump).without(hump.placed((0, -4, 0))),
                  boards(12)),
             *(Part(MASONRY, slab((x - 7, x + 7), (-20 * arched, 18), (-15, 3)), stones(14, 6)) for x in (-72, 72)),
             *(Part(MASONRY, ball((x, 22, -6), 5)) for x in (-72, 72))]
    if arched:
        parts.append(Part(DARK, slab((-38, 38), (-18, 4), (-12, -10))))
    return Canvas().sculpt(parts, not arched).prop(footprint(10, 1, True))


PROPS: dict[str, Callable[[], Prop]] = {
    **{make.__name__: make for make in (plaza, fence, fence_north, wall_north, pillar, well, signpost, notice_board,
                                        bench, scarecrow, washing_line, bunting, rowboat, railing)},
    "lamp_post": partial(lamp_post, LAMPLIGHT, WARM_LIGHT),
    "crystal_lamp": partial(lamp_post, GLIMMER, COOL_LIGHT),
    "potion_stall": partial(stall, WAR_RED, (GLIMMER, WAR_RED, VERDIGRIS, LILAC), True),
    "fruit_stall": partial(stall, VERDIGRIS, (WAR_RED, BIRCH, MAPLE), False),
    "pink_planter": partial(planter, BLOSSOM[:7]),
    "gold_planter": partial(planter, BIRCH),
    "pink_bed": partial(flower_bed, BLOSSOM[:7]),
    "gold_bed": partial(flower_bed, MAPLE[:7]),
    "barrel": lambda: model(barrel(0, -9), footprint(1, 1)),
    "barrels": lambda: model(barrel(-10, -12) + barrel(11, -9), footprint(3, 1)),
    "crate": lambda: model(crate(0, -13, half=13), footprint(2, 1)),
    "crates": lambda: model(crate(-12, -13) + crate(13, -12) + crate(-2, -14, 20), footprint(3, 1)),
    "sacks": lambda: model(sacks(), footprint(2, 1, True)),
    "firewood": lambda: model(firewood(), footprint(2, 1)),
    "haystack": lambda: model(hay(), footprint(3, 1)),
    "ore_heap": lambda: model(ore(), footprint(2, 1), light=Light(52, COOL_LIGHT, 0, -10)),
    "ore_cart": partial(cart, ore),
    "sack_cart": partial(cart, sacks),
    "bridge_deck": partial(deck, PLANK, 72, 42),
    "jetty": partial(deck, HIDE, 48, 20),
    "far_parapet": partial(parapet, False),
    "near_parapet": partial(parapet, True),
}
