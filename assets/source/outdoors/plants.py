"""Trees, bushes, flowers and crops."""
from collections.abc import Callable
from functools import partial

import numpy as np

from mapkit.props import SHADOW, Light, Prop, footprint
from mapkit.tiled import Block
from studio.palette import Ramp
from studio.sculpt import Part, Texture, bright
from studio.shapes import ball, blend, limb

from . import foliage
from .canvas import Canvas, animated, model, step
from .palette import (BARK, BEECH, BIRCH, BLOSSOM, COOL_LIGHT, GLIMMER, GRASS, LILAC, LINEN, MAPLE, OAK, PALE_BARK, PINE,
                      WAR_RED, WILLOW)
from .textures import FURROWS, clouds, mottled

TRUNK = [Block(-16, -12, 32, 16)]


def trunk(height: float, girth: float, seed: int, ramp: Ramp = BARK, texture: Texture = FURROWS) -> list[Part]:
    random = np.random.default_rng(seed)
    fork = (random.uniform(-.6, .6) * girth, height * .55, -girth / 2)
    wood = [limb((0, 2, -girth / 2), fork, girth, girth * .75)]
    wood += [limb(fork, (side * height * .38, height, -girth), girth * .6, girth * .3) for side in (-1, .1, 1)]
    wood += [limb((0, girth * 1.2, -girth / 2), (np.sin(angle) * girth * 2.3, 0, (np.cos(angle) * 1.9 - .5) * girth),
                  girth * .5, girth * .17) for angle in np.array([-1.6, -.6, .5, 1.5]) + random.uniform(-.2, .2, 4)]
    return [Part(ramp, blend(wood, girth * .14), lambda p: texture(p) + .1 - np.clip(p[:, 1] / height, 0, 1) * .4)]


def dappled_shade(across: float) -> Canvas:
    return Canvas().field((SHADOW[:3],), lambda x, y: np.where(
        np.hypot((x - 6) / across, y / across * 2.3) + clouds(x / 5, y / 3) * .22 < 1, 0, np.nan), SHADOW[3])


def broadleaf(ramp: Ramp, across: float, down: float, seed: int, fruit: Ramp = (), light: float = 3.9) -> Prop:
    clear = 16 + down * .22
    canvas = dappled_shade(across * .85).sculpt(trunk(clear + 26, across / 7.2, seed), False)
    clumps = foliage.crown(0, -clear - down, across, down, 7.5 + across / 7.5, seed)
    return foliage.leaves(canvas, clumps, ramp, seed, light, fruit).prop(TRUNK)


def birch(seed: int) -> Prop:
    scars = mottled(4, 1.5, 1)
    canvas = dappled_shade(24).sculpt(trunk(62, 3.4, seed, PALE_BARK, lambda p: .2 - .6 * (scars(p) > .5)), False)
    clumps = foliage.crown(0, -66, 27, 34, 8, seed)
    return foliage.leaves(canvas, clumps, BIRCH, seed, 4).prop([Block(-8, -12, 16, 16)])


def pine(height: float, seed: int) -> Prop:
    canvas = dappled_shade(height * .26).sculpt(trunk(30, 4.5, seed), False)
    return foliage.boughs(canvas, -16, -height, height * .32, PINE, seed).prop(TRUNK)


def willow() -> Prop:
    def draw(phase: float) -> Canvas:
        canvas = dappled_shade(52).sculpt(trunk(66, 8, 3), False)
        return foliage.strands(canvas, foliage.crown(0, -80, 54, 30, 13, 4), WILLOW, 4, phase)
    return animated(draw, 4, TRUNK, milliseconds=420)


def dead_tree() -> Prop:
    twigs = [Part(BARK, limb((side * 14, y, -6), (side * reach, y + rise, -6), 2, .8))
             for side, y, reach, rise in ((-1, 52, 34, 6), (1, 50, 33, 10), (-1.5, 60, 14, 22), (1.5, 60, 10, 20))]
    return model(trunk(62, 6, 8) + twigs, TRUNK)


def bush(ramp: Ramp, across: float, seed: int, blooms: Ramp = ()) -> Prop:
    clumps = foliage.crown(0, -across * .55, across, across * .7, 6 + across / 8, seed)
    canvas = foliage.leaves(dappled_shade(across * .9), clumps, ramp, seed, 3.7, blooms)
    return canvas.prop([Block(-16, -14, 32, 16)] if across > 15 else [])


def hedge() -> Prop:
    canvas = Canvas()
    canvas.dot(-30, -2, SHADOW, 66, 7)
    clumps = [(x + y % 3, y, 7.5) for y in (-6, -13, -19) for x in range(-28, 30, 8)]
    return foliage.leaves(canvas, clumps, OAK, 3, 3.6).prop(footprint(4, 1))


def fern(ramp: Ramp, seed: int) -> Prop:
    random, layer = np.random.default_rng(seed), Canvas()
    for side in sorted(np.linspace(-1, 1, 7) + random.uniform(-.1, .1, 7), key=abs):
        for along in np.linspace(.15, 1, 7):
            x, y = side * 16 * along, -(24 - abs(side) * 2) * along + (7 + abs(side) * 11) * along ** 2
            width, tone = 3.4 * (1.15 - along), 2.6 + along * 3 - side * .6
            layer.line([(x - width, y + 1), (x, y), (x + width, y + 1)], step(ramp, tone - 1.6), 2)
            layer.line([(x - width, y), (x, y - 1), (x + width, y)], step(ramp, tone))
    return dappled_shade(10).lay(layer, ramp[1]).prop()


def flowers(petals: Ramp, art: str, height: float, seed: int) -> Prop:
    def draw(phase: float) -> Canvas:
        canvas = Canvas()
        canvas.ellipse(1, 0, 9, 3, SHADOW)
        for x, y in foliage.blades(canvas, 13, 6, height, GRASS, seed, phase * 2)[::2]:
            canvas.stamp(x, y, art, (*petals[-5:-1], BIRCH[6], BARK[2]))
        return canvas
    return animated(draw, 2, milliseconds=600 + seed * 37)


def mushrooms(cap: Ramp, scale: float, glows: bool) -> Prop:
    parts, spots = [], mottled(2.5 + scale, 2 + scale / 2, 1)
    for x, z, size in ((0, -3, 1), (-7, 2, .62), (6, 4, .48)):
        top = np.array([x * 1.25, 10 * size, z]) * scale
        dome = ball(top, np.array([7, 5, 7]) * size * scale).without(ball(top - (0, 50, 0), 50))
        parts += [Part(LINEN, limb((x * scale, 0, z * scale), top, 2 * size * scale, 1.3 * size * scale), bright(.1)),
                  Part(cap, dome, lambda p: -.1 + .5 * (spots(p) > .55))]
    return model(parts, TRUNK if scale > 2 else [],
                 light=Light(int(34 + scale * 20), COOL_LIGHT, 0, int(-6 * scale)) if glows else None)


def lily_pads(seed: int) -> Prop:
    canvas = Canvas()
    for x, y, size in np.random.default_rng(seed).uniform((-15, -9, 3), (15, 9, 6), (4, 3)):
        canvas.ellipse(x, y + 1, size, size * .55, OAK[2])
        canvas.ellipse(x, y, size, size * .55, OAK[5])
        canvas.line([(x, y), (x + size, y + 1)], OAK[2])
    canvas.stamp(x, y - 2, "..2.. 2.2.2 12321 .010.", (*BLOSSOM[4:7], BIRCH[6]))
    return canvas.prop(flat=True)


def cabbage() -> Prop:
    return foliage.leaves(dappled_shade(5), [(0, -3, 6), (0, -5, 3)], WILLOW, 2, 4.4).prop()


def pumpkin() -> Prop:
    lobes = [Part(MAPLE, ball((np.sin(a) * 4, 5, np.cos(a) * 4 - 3), (3.6, 5, 3.6))) for a in np.arange(7) * .9]
    return model(lobes + [Part(OAK, limb((0, 9, -3), (2, 13, -3), 1.3, 1))])


DAISY, SPIKE = ".3. 342 .1.", ".3. .2. 321 .21 210 .0."
PROPS: dict[str, Callable[[], Prop]] = {
    "oak": partial(broadleaf, OAK, 48, 38, 1),
    "oak_young": partial(broadleaf, OAK, 35, 30, 2),
    "oak_tall": partial(broadleaf, OAK, 42, 46, 7),
    "beech": partial(broadleaf, BEECH, 52, 42, 3),
    "beech_tall": partial(broadleaf, BEECH, 40, 45, 9),
    "maple": partial(broadleaf, MAPLE, 42, 35, 4),
    "cherry": partial(broadleaf, BLOSSOM, 44, 31, 5, light=4.3),
    "apple": partial(broadleaf, OAK, 32, 25, 6, WAR_RED),
    "birch": partial(birch, 1),
    "birch_leaning": partial(birch, 4),
    "pine": partial(pine, 118, 1),
    "pine_young": partial(pine, 84, 2),
    "willow": willow,
    "dead_tree": dead_tree,
    "bush": partial(bush, OAK, 20, 1),
    "bush_dark": partial(bush, BEECH, 24, 2),
    "bush_small": partial(bush, OAK, 12, 3),
    "rose_bush": partial(bush, OAK, 17, 4, BLOSSOM[:7]),
    "lilac_bush": partial(bush, BEECH, 19, 5, LILAC),
    "gorse": partial(bush, WILLOW, 13, 6, BIRCH),
    "hedge": hedge,
    "fern": partial(fern, OAK, 1),
    "fern_dark": partial(fern, BEECH, 2),
    "poppies": partial(flowers, WAR_RED, "232 251 .0.", 13, 1),
    "marguerites": partial(flowers, LINEN, DAISY, 12, 2),
    "lupins": partial(flowers, LILAC[:7], SPIKE, 17, 3),
    "foxgloves": partial(flowers, BLOSSOM[:7], SPIKE, 19, 4),
    "sunflowers": partial(flowers, BIRCH, ".3.3. 33432 .455. 24551 .2.1.", 30, 5),
    "reeds": partial(flowers, BARK, "21 21 10 10", 24, 6),
    "tussock": partial(flowers, GRASS, "3", 13, 7),
    "toadstools": partial(mushrooms, WAR_RED, .9, False),
    "glowcaps": partial(mushrooms, GLIMMER, 1, True),
    "giant_glowcaps": partial(mushrooms, GLIMMER, 3.6, True),
    "giant_nightcaps": partial(mushrooms, LILAC, 2.7, True),
    "lily_pads": partial(lily_pads, 1),
    "cabbage": cabbage,
    "pumpkin": pumpkin,
}
