"""Rock, falling water and the landmarks of the Mothwood."""
from collections.abc import Callable
from functools import partial

import numpy as np

from cavern.growths import save_crystal
from mapkit.props import Light, Prop, footprint
from mapkit.tiled import Block
from studio.palette import Ramp
from studio.sculpt import Part, Texture, bright
from studio.shapes import Array, Shape, ball, cone, limb, rock, shard, turn

from . import foliage, plants, textures
from .canvas import Canvas, animated, model
from .carpentry import arch, beam, disc, lantern, long_roof, pole, slab
from .palette import (BARK, CLIFF, COOL_LIGHT, DARK, GLIMMER, GRASS, HIDE, LAMPLIGHT, LILAC, LINEN, LUNA, MAPLE,
                      MASONRY, OAK, PAVING, PLANK, THATCH, VERDIGRIS, WARM_LIGHT, WATER,
                      WILLOW)
from .street import POST
from .textures import FURROWS, around, boards, clouds, mottled, speckle, stones, strata, straw

DUCK = "........111... .......11121.. .......1111333 1.......110... 111111111110.. .10001111110.. ..000000000..."
DUCKLING = "...55. ...523 55554. .444.."


def moss(on: Shape, above: float, seed: int = 0) -> Part:
    """A ragged coat over whatever of the shape is higher than `above`."""
    def distance(p: Array) -> Array:
        edge = above + clouds(p[:, 0] / 7 + seed, p[:, 2] / 9) * 6 + speckle(p[:, 0], seed) * 1.5
        return np.maximum(on.distance(p) - .9, (edge - p[:, 1]) * .5)
    return Part(GRASS, Shape(distance, on.low - 1, on.high + 1), mottled(3, 2, .12, -.14))


def lichen(on: Shape, above: float) -> Part:
    """Pale patches, for things that stand in grass: a whole coat of moss would look like a hole in them."""
    coat = moss(on, above).shape
    patches = Shape(lambda p: np.maximum(coat.distance(p), (.15 - clouds(p[:, 0] / 5, (p[:, 2] - p[:, 1]) / 6)) * 3),
                    coat.low, coat.high)
    return Part(WILLOW, patches, mottled(3, 2, .12, .08))


def mossy(shape: Shape, above: float, texture: Texture = strata) -> list[Part]:
    return [Part(MASONRY, shape, texture), lichen(shape, above)]


def _crags(half_width: int, height: int, seed: int) -> list[Part]:
    """Three ranks of rock, each taller and further back than the last."""
    random, parts = np.random.default_rng(seed), []
    for z, top, gap in ((-34, height, 24), (-18, height * .62, 27), (-7, height * .22, 34)):
        for x in np.arange(-half_width + 8, half_width, gap):
            tall = top * random.uniform(.92 if top == height else .6, 1.08)
            column = rock((x + random.uniform(-4, 4), tall * .4, z), (gap * .8 if z < -9 else 12, tall * .9, 16),
                          int(random.integers(999))).within(slab((-300, 300), (0, tall), (-99, 99)))
            parts += [Part(CLIFF, column, lambda p: strata(p) + .12),
                      moss(column, tall - random.uniform(-3, 5), int(x))]
    return [Part(CLIFF, slab((-half_width, half_width), (0, height - 8), (-50, -34)), bright(-.3)), *parts]


def _overgrow(canvas: Canvas, half_width: int, height: int, seed: int) -> Canvas:
    random = np.random.default_rng(seed)
    for x in random.uniform(-half_width, half_width, half_width // 24):
        vine = [(x + random.uniform(-2, 2), -height - 14 + drop, 6.5 - drop / 9)
                for drop in np.arange(0, random.uniform(12, 40), 4)]
        foliage.leaves(canvas, vine[::-1], OAK, seed, 4)
    return canvas


def cliff(seed: int) -> Prop:
    return _overgrow(Canvas().sculpt(_crags(64, 72, seed)), 56, 72, seed).prop(footprint(8, 4))


def cave_mouth() -> Prop:
    parts = [part.placed((side * 76, 0, 0)) for side in (-1, 1) for part in _crags(30, 84, 8 + side)]
    lintel = rock((0, 80, -24), (66, 26, 20), 5)
    parts += [Part(DARK, slab((-50, 50), (0, 84), (-50, -44))), Part(CLIFF, lintel, lambda p: strata(p) + .1),
              moss(lintel, 102),
              *(beam((x, x + 6), (0, 56), (-8, -2), PLANK) for x in (-33, 27)),
              beam((-40, 40), (54, 61), (-9, 0), PLANK),
              *lantern(0, 36, -2, GLIMMER)]
    parts += [Part(GLIMMER, shard((x, y, z), height, height / 5, turn(z=-x / 2.5)), bright(.15))
              for x, y, z, height in (
        (-44, 0, 6, 26), (-54, 0, 8, 15), (45, 0, 6, 19), (53, 0, 9, 12), (-14, 0, -40, 11), (17, 0, -40, 15))]
    floor = Canvas().field(DARK, lambda x, y: np.where((abs(x) < 40) & (y > -30) & (
        y + (x + y) % 2 * 5 < -3), 2, np.nan))
    return _overgrow(floor.sculpt(parts), 90, 84, 3).prop([Block(x, -64, 64, 64) for x in (-96, 32)]
                                                          + [Block(-32, -64, 64, 48)],
                                                          light=Light(130, COOL_LIGHT, 0, -14))


def waterfall() -> Prop:
    rocks = Canvas().sculpt([part.placed((side * 60, 0, 0)) for side in (-1, 1) for part in _crags(18, 72, 5 + side)])

    def draw(phase: float) -> Canvas:
        def sheet(x: Array, y: Array) -> Array:
            streak = np.sin((y / 44 - phase + speckle(x / 2, 0) * 2) * 2 * np.pi)
            tone = 4.4 + speckle(x / 3, 2) * .7 + streak * .8 + (streak > .9) + 1.6 * np.exp(-((y + 84) / 4) ** 2)
            return np.where((abs(x) < 36) & (y > -92 + speckle(x / 2, 5) * 4) & (y < 2), tone - (x / 32) ** 2, np.nan)
        canvas = Canvas().field(WATER, sheet).lay(rocks)
        for tone, size in ((5, 8), (6, 6), (7, 3.6)):
            for x in range(-28, 29, 7):
                beat = np.sin(phase * 2 * np.pi + x * 1.3)
                canvas.ellipse(x, size - 4 - beat * 2, size + beat, size * .7 + beat, WATER[tone])
                canvas.dot(x + beat * 3, -8 - (phase + x * .31) % 1 * 12, WATER[7])
        return canvas
    return animated(draw, 6, footprint(8, 4), milliseconds=100, light=Light(90, "#1c3444", 0, -24))


def boulder(size: float, height: float, seed: int) -> Prop:
    def lump(at: tuple[float, float, float], scale: float, number: int) -> Shape:
        half = np.array([size, height, size * .7]) * scale
        return rock(at, half, number).within(rock(at, half, number + 50)).within(slab((-99, 99), (0, 99), (-99, 99)))
    main = lump((0, height * .3, -size * .6), 1.12, seed)
    chip = Part(MASONRY, lump((size * .8 * (-1) ** seed, 1, -2), .42, seed + 1), strata)
    canvas = Canvas().sculpt([chip, *mossy(main, height * 1.15 + 2)])
    foliage.blades(canvas, 4, size * .6, 8, GRASS, seed)
    return canvas.prop(footprint(round(size / 8), round(size / 16)) if size > 10 else [])


def pebbles(seed: int) -> Prop:
    canvas = Canvas()
    for index, (x, y) in enumerate(np.random.default_rng(seed).uniform((-14, -8), (14, 8), (2 + seed, 2))):
        canvas.stamp(x, y, (".332. 32221 .1110 ..00.", "32 10", ".32. 2211 .00.")[index % 3], PAVING[1::2])
    return canvas.prop(flat=True)


def moths(wings: Ramp) -> Prop:
    """Three moths that circle above the anchor."""
    def draw(phase: float) -> Canvas:
        canvas = Canvas()
        for moth in range(3):
            angle = (phase * (-1) ** moth + moth / 3) * 2 * np.pi
            x, y = np.cos(angle) * (9 + moth * 4), np.sin(angle * 2) * 3 - 22 - moth * 9
            spread = (round(phase * 12) + moth) % 2
            canvas.halo(x, y, 6, wings[-3]).stamp(x, y, "22.22 12021 .1.1." if spread else ".2.2. .101. .....",
                                                  wings[-3:])
        return canvas
    return animated(draw, 12, milliseconds=130)


def lantern_swarm() -> Prop:
    """Moon moths that mob the town's Lantern. The anchor goes just in front of its plinth."""
    spread = ("011.......110 13321.0.12331 1343320233431 .13333033331. ..112303211.. ..123202321.. ..1221.1221.. "
              "...11...11... ...1.....1...")
    raised = "..11...11.. .1331.1331. .134202431. ..1330331.. ...12021... ...12021... ...11.11... ....1.1...."

    def draw(phase: float) -> Canvas:
        canvas = Canvas()
        for moth in range(26):
            angle = moth * 2.4 + phase * 2 * np.pi * (-1) ** moth
            # Most wheel round the cage; every third clings close to the stone.
            reach = 28 + moth * 1.5 if moth % 3 else 12
            x = np.cos(angle) * reach
            y = -134 + moth * 11 % 26 * 3.2 + np.sin(angle) * reach * .3 + np.sin(angle * 3) * 2
            canvas.stamp(x, y, spread if (round(phase * 24) + moth) % 2 else raised, LUNA)
        return canvas
    return animated(draw, 24, milliseconds=100)


def ducks() -> Prop:
    def draw(phase: float) -> Canvas:
        canvas = Canvas()
        for x, y, art in ((0, 0, DUCK), (-14, 4, DUCKLING), (-24, 1, DUCKLING)):
            bob = np.sin(phase * 2 * np.pi + x)
            canvas.line([(x - len(art) / 22 - 3 - bob, y + len(art) // 40 + 2), (x + 4 + bob, y + len(art) // 40 + 2)],
                        WATER[6])
            canvas.stamp(x, y + bob * .6, art, (*LINEN[3::2], DARK[0], MAPLE[5], *THATCH[4::2]))
        return canvas
    return animated(draw, 4, flat=True, milliseconds=300)


def fallen_log() -> Prop:
    log = cone((-38, 9, -10), 76, 11, 9, turn(y=8) @ turn(z=-90))
    return model([Part(BARK, log, mottled(13, 2, .24)), lichen(log, 17),
                  pole((8, 14, -10), (18, 30, -12), 2.4, BARK)], footprint(5, 1, True))


def stump() -> Prop:
    wood = plants.trunk(60, 8, 2)[0]
    return model([Part(BARK, wood.shape.within(slab((-40, 40), (0, 14), (-40, 40))), FURROWS),
                  Part(PLANK, cone((0, 13, -4), 1.6, 7, 7), lambda p: np.sin(np.hypot(p[:, 0], p[:, 2] + 4) * 2) * .1)],
                 footprint(2, 1, True))


def standing_stone(height: float, seed: int) -> Prop:
    stone = rock((0, height * .4, -7), (13, height * .62, 8), seed).within(slab((-30, 30), (0, 99), (-30, 30)))
    canvas = Canvas().sculpt(mossy(stone, height - 4))
    canvas.stamp(0, -height * .55, "0.....0 10.0.01 1101011 .11111. .01110. 010.010 .0...0.", GLIMMER[3::2])
    return canvas.prop(footprint(2, 1), light=Light(40, "#183c50", 0, int(-height / 2)))


def moth_shrine() -> Prop:
    """A stone moth with glowing eyespots, under a broken arch."""
    vault = arch(0, 62, (0, 112), (-44, -28)).without(arch(0, 46, (-9, 97), (-60, 0)))
    vault = vault.without(rock((42, 98, -36), (24, 24, 40), 3))
    parts = [*mossy(vault, 100, stones(16, 9)),
             Part(MASONRY, slab((-68, 68), (0, 6), (-50, 0)), stones(22, 11, light=-.1)),
             Part(MASONRY, cone((0, 6, -22), 20, 15, 11), stones(9, 7, around(0, -22, 13))),
             Part(MASONRY, limb((0, 30, -18), (0, 54, -18), 3, 5.5), boards(4, textures.sideways, .15)),
             Part(MASONRY, ball((0, 62, -17), 5), bright(.15))]
    for side in (-1, 1):
        parts += [Part(MASONRY, ball((side * 20, 60, -22), (21, 12, 3), turn(z=side * 32)), mottled(light=.25)),
                  Part(MASONRY, ball((side * 13, 40, -21), (14, 8, 3), turn(z=-side * 42)), mottled(light=.16)),
                  Part(GLIMMER, disc((side * 24, 63, -21), 5, 3), bright(.35)),
                  Part(GLIMMER, disc((side * 15, 38, -20), 3, 3), bright(.35)),
                  pole((side * 2, 66, -17), (side * 8, 78, -17), 1.2, MASONRY)]
    canvas = Canvas().sculpt(parts)
    foliage.leaves(canvas, [(-55 + np.sin(up) * 5 + (up / 30) ** 2, -18 - up, 5.5) for up in range(0, 90, 5)], OAK, 2,
                   4,
                   LILAC)
    return canvas.prop(footprint(8, 2), light=Light(130, "#1c4c60", 0, -40))


def elder_tree() -> Prop:
    """The oldest tree of the wood, hollow, and hung with cocoons that glow."""
    wood = plants.trunk(128, 25, 11)[0]
    hollow = ball((0, 26, 14), (12, 22, 26))
    canvas = plants.dappled_shade(112).sculpt([Part(BARK, wood.shape.without(hollow), wood.texture),
                                               Part(DARK, ball((0, 24, -6), (15, 26, 6))),
                                               Part(LAMPLIGHT, ball((0, 22, 3), (3, 5, 3)), bright(.3))], False)
    for x, y, across, down, seed in ((0, -168, 78, 44, 3), (-66, -128, 58, 36, 1), (68, -132, 56, 36, 2),
                                     (0, -132, 56, 30, 5)):
        foliage.leaves(canvas, foliage.crown(x, y, across, down, 15, seed), LILAC, seed, 3.9)
    for x, y in ((-98, -84), (-70, -72), (-44, -86), (42, -78), (72, -88), (100, -80)):
        canvas.line([(x, y - 20), (x, y)], WILLOW[5])
        canvas.halo(x, y, 11, LAMPLIGHT[3]).stamp(x, y, ".010. 01210 12221 12321 12321 01210 .010. ..0..",
                                                  LAMPLIGHT[2:])
    return canvas.prop([Block(-48, -24, 96, 32)], light=Light(170, "#5c4838", 0, -60))


def lookout() -> Prop:
    """A warden's hut on stilts."""
    parts = [*(pole((x * 1.15, 0, z), (x, 86, z), 2.6, BARK) for x in (-24, 24) for z in (-4, -40)),
             *(pole((side * 27, 6, -4), (-side * 25, 44, -4), 1.5, BARK) for side in (-1, 1)),
             Part(PLANK, slab((-31, 31), (46, 50), (-46, 2)), boards(light=-.1)),
             Part(VERDIGRIS, slab((-26, 6), (50, 63), (-2, 0)), boards(5)),
             *long_roof((-36, 36), (86, 110), (-52, 6), THATCH, straw(layer=11), 20), *lantern(-33, 66, 4),
             *(pole((x, 0, 12), (x, 54, 2), 1.2, HIDE) for x in (9, 21)),
             *(pole((9, y, 12 - y / 5.4), (21, y, 12 - y / 5.4), 1, HIDE) for y in range(7, 50, 8))]
    canvas = plants.dappled_shade(42).sculpt(parts, False)
    return canvas.prop(footprint(4, 2), light=Light(110, WARM_LIGHT, -24, -44))


def way_lantern() -> Prop:
    canvas = Canvas().sculpt([pole((0, 0, -3), (-2, 46, -3), 2.2, BARK), pole((-4, 44, -3), (14, 49, -3), 1.6, BARK),
                              *lantern(12, 29, -2)])
    foliage.blades(canvas, 7, 4, 10, GRASS, 1)
    return canvas.halo(12, -35, 15, LAMPLIGHT[3]).prop(POST, light=Light(84, WARM_LIGHT, 10, -18))


def sunbeams() -> Prop:
    canvas = Canvas()
    for middle, width, length in ((-26, 7, 150), (0, 13, 190), (25, 5, 130)):
        for fade in (1, .8, .55):
            canvas.field(LAMPLIGHT, partial(_beam, middle, width * (fade + .2), length * fade, length / 2), 13)
    return canvas.prop(light=Light(96, "#4c4018", 0, -10))


def _beam(middle: float, width: float, length: float, lift: float, x: Array, y: Array) -> Array:
    return np.where(((x - middle - y * .45) / width) ** 4 + ((y + lift) / length * 2) ** 4 < 1, 5, np.nan)


PROPS: dict[str, Callable[[], Prop]] = {
    **{make.__name__: make for make in (cave_mouth, waterfall, ducks, fallen_log, stump, moth_shrine, elder_tree,
                                        lookout, way_lantern, sunbeams, save_crystal, lantern_swarm)},
    **{f"cliff_{seed}": partial(cliff, seed) for seed in (1, 2, 3)},
    **{f"pebbles_{seed}": partial(pebbles, seed) for seed in (1, 2, 3)},
    "blue_moths": partial(moths, GLIMMER),
    "gold_moths": partial(moths, LAMPLIGHT),
    "stone": partial(boulder, 7, 6, 1),
    "flat_stone": partial(boulder, 9, 4, 4),
    "rock": partial(boulder, 17, 18, 2),
    "boulder": partial(boulder, 27, 28, 7),
    "tall_stone": partial(standing_stone, 52, 2),
    "short_stone": partial(standing_stone, 38, 6),
}
