"""Trees, bushes, flowers and crops."""
from collections.abc import Callable
from functools import partial

import numpy as np

from mapkit.props import SHADOW, Light, Prop, footprint
from mapkit.tiled import Block
from studio.palette import Ramp
from studio.sculpt import Part, Texture, bright
from studio.shapes import Array, ball, blend, cone, limb, turn

from . import foliage
from .canvas import Canvas, animated, model, step
from .carpentry import slab
from .palette import (BARK, BEECH, BIRCH, BLOSSOM, GLIMMER, GRASS, LILAC, LINEN, MAPLE, OAK, PALE_BARK, PINE, PLANK,
                      WAR_RED, WILLOW)
from .textures import FURROWS, clouds, mottled

TRUNK = [Block(-16, -12, 32, 16)]


def trunk(height: float, girth: float, seed: int, ramp: Ramp = BARK, texture: Texture = FURROWS) -> list[Part]:
    random = np.random.default_rng(seed)
    fork = (random.uniform(-.6, .6) * girth, height * .55, -girth / 2)
    wood = [limb((0, 2, -girth / 2), fork, girth, girth * .75)]
    wood += [limb(fork, (side * height * .38, height, -girth), girth * .6, girth * .3) for side in (-1, .1, 1)]
    for angle in np.array([-1.7, -.9, -.35, .5, 1.1, 1.7]) + random.uniform(-.15, .15, 6):
        knee, tip = (np.array([np.sin(angle + bend) * far, up, np.cos(angle + bend) * far - .5]) * girth
                     for far, up, bend in ((1.35, .15, 0), (random.uniform(1.9, 2.6), 0, random.uniform(-.3, .3))))
        wood += [limb((0, girth * 1.7, -girth / 2), knee, girth * .5, girth * .27), limb(knee, tip, girth * .25, .8)]
    above_ground = slab((-200, 200), (0, 300), (-200, 200))
    return [Part(ramp, blend(wood, girth * .09).within(above_ground),
                 lambda p: texture(p) + .1 - np.clip(p[:, 1] / height, 0, 1) * .4)]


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
    random = np.random.default_rng(6)

    def branch(start: Array, angle: float, reach: float, girth: float) -> list[Part]:
        end = start + (np.sin(angle) * reach, np.cos(angle) * reach, 0)
        parts = [Part(BARK, limb(start, end, girth, girth * .65), FURROWS)]
        for side in (-1, 1) if girth > 1 else ():
            parts += branch(end, angle * .8 + side * random.uniform(.3, .8), reach * random.uniform(.6, .85),
                            girth * .62)
        return parts
    return model(trunk(22, 6, 8) + branch(np.array([0., 8, -3]), -.12, 28, 5.4), TRUNK)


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
    random, canvas = np.random.default_rng(seed), dappled_shade(10)
    for angle in np.array([-.35, .4, -1, 1.05, -1.7, 1.8]) + random.uniform(-.15, .15, 6):
        frond, reach = Canvas(), random.uniform(14, 18)
        for along in np.linspace(.2, 1, 6):
            x = np.sin(angle) * reach * along
            y = -(np.cos(angle) * .7 + .95) * reach * along + reach * .72 * along ** 3
            width, tone = 3.6 * (1.2 - along), 3 + along * 2.8 - angle * .3
            frond.line([(x - width, y + 1.5), (x, y), (x + width, y + 1.5)], step(ramp, tone - 1), 2)
            frond.line([(x - width, y), (x, y - 1), (x + width, y)], step(ramp, tone))
        canvas.lay(frond, ramp[2])
    return canvas.prop()


def flowers(petals: Ramp, art: str, height: float, seed: int) -> Prop:
    def draw(phase: float) -> Canvas:
        canvas = Canvas()
        canvas.ellipse(1, 0, 9, 3, SHADOW)
        for x, y in foliage.blades(canvas, 13, 6, height, GRASS, seed, phase * 2)[::2]:
            canvas.stamp(x, y, art, (*petals[-5:-1], BIRCH[6], BARK[2]))
        return canvas
    return animated(draw, 2, milliseconds=600 + seed * 37)


def mushrooms(cap: Ramp, scale: float, glows: bool) -> Prop:
    parts = []
    for x, z, size in ((0, -3, 1), (-7, 2, .62), (6, 4, .48)):
        dome = ball(0, (7.5, 4.6, 6)).without(ball((0, -50, 0), 50))
        one = [Part(LINEN, limb((0, -11, 0), 0, 2.1, 1.2), mottled(.5, 6, .1, -.16)),
               Part(LINEN, cone((0, -5.5, 0), 1.6, 2.6, 1.4), bright(-.1)),
               Part(cap, dome, lambda p: -.05 - p[:, 1] * .075)]
        for around, up, radius in ((-55, 25, 1.2), (5, 20, .9), (50, 35, 1.1), (-15, 58, 1.3), (140, 68, .9)):
            spot = ball(turn(x=-up, y=around) @ (0, 0, 1) * (7.5, 4.6, 6), radius)
            one.append(Part(cap if glows else LINEN, spot.within(dome.placed(scale=1.05)), bright(.2)))
        parts += [part.placed(np.array([x * 1.25, 10.5 * size, z]) * scale, turn(z=-x * 2), size * scale)
                  for part in one]
    return model(parts, TRUNK if scale > 2 else [],
                 light=Light(int(34 + scale * 20), "#183c68", 0, int(-3 * scale)) if glows else None)


def lily_pads(seed: int, in_flower: bool) -> Prop:
    canvas = Canvas()
    for x, y, size in np.random.default_rng(seed).uniform((-15, -9, 3), (15, 9, 6), (4, 3)):
        canvas.ellipse(x, y + 1, size, size * .55, OAK[2])
        canvas.ellipse(x, y, size, size * .55, OAK[5])
        canvas.line([(x, y), (x + size, y + 1)], OAK[2])
    if in_flower:
        canvas.stamp(x, y - 2, "..2.. 2.2.2 12321 .010.", (*BLOSSOM[4:7], BIRCH[6]))
    return canvas.prop(flat=True)


def moonbloom() -> Prop:
    def draw(phase: float) -> Canvas:
        canvas, head = dappled_shade(9), Canvas()
        foliage.blades(canvas, 9, 5, 12, WILLOW, 3)
        canvas.line([(0, 0), (1, -9), (0, -17)], WILLOW[4], 2)
        for angle in np.arange(6) * np.pi / 3 + .5:
            head.stamp(np.cos(angle) * 5, np.sin(angle) * 4.5 - 20, ".221. 22211 22110 .110.", GLIMMER[4:])
        head.stamp(0, -20, ".1. 110 .0.", BIRCH[5::2])
        canvas.halo(0, -20, 17 + np.sin(phase * 2 * np.pi) * 2, GLIMMER[5]).lay(head, GLIMMER[1])
        for mote in range(3):
            canvas.dot(mote * 8 - 8, -26 - (phase + mote * .4) % 1 * 14, GLIMMER[6])
        return canvas
    return animated(draw, 6, milliseconds=200, light=Light(64, "#385470", 0, -12))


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
    "bush_wide": partial(bush, WILLOW, 26, 8),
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
    "reeds": partial(flowers, PLANK, "3. 21 21 10", 24, 6),
    "tussock": partial(flowers, GRASS, "3", 13, 7),
    "toadstools": partial(mushrooms, WAR_RED, .9, False),
    "glowcaps": partial(mushrooms, GLIMMER, 1, True),
    "giant_glowcaps": partial(mushrooms, GLIMMER, 3.6, True),
    "giant_nightcaps": partial(mushrooms, LILAC, 2.7, True),
    "lily_pads": partial(lily_pads, 4, False),
    "lily_flower": partial(lily_pads, 1, True),
    "moonbloom": moonbloom,
    "cabbage": cabbage,
    "pumpkin": pumpkin,
}
