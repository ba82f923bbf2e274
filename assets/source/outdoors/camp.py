"""What goblins build."""
from collections.abc import Callable
from functools import partial

import numpy as np

from mapkit.props import Light, Prop, footprint
from studio.palette import Ramp
from studio.sculpt import Part, bright
from studio.shapes import Array, ball, cone, limb, rock, triangle, turn

from . import textures
from .canvas import Canvas, animated, model
from .carpentry import arch, beam, flames, pole, slab, wedge
from .palette import (BARK, DARK, FIRE_LIGHT, FLAME, HIDE, IRON, LINEN, MASONRY, PLANK, SLATE, THATCH, VERDIGRIS,
                      WAR_RED, WILLOW)
from .street import POST
from .textures import FURROWS, GRAIN, Mapping, around, boards, clouds, mottled, speckle, straw


def _stake(x: float, z: float, height: float, radius: float = 4.2) -> list[Part]:
    return [Part(BARK, cone((x, 0, z), height, radius, radius), mottled(1.5, 11, .16, .12)),
            Part(PLANK, cone((x, height, z), radius * 2.4, radius, .4), bright(.1))]


def _skull(x: float, y: float, z: float, size: float = 1) -> list[Part]:
    parts = [Part(LINEN, ball(0, (5, 4.5, 4)), bright(.08)),
             Part(LINEN, slab((-2.5, 2.5), (-6.5, 0), (0, 3.5)), boards(2))]
    for side in (-1, 1):
        parts += [Part(DARK, ball((side * 2.2, .6, 3.4), 1.4)),
                  Part(LINEN, limb((side * 4, 2, 0), (side * 9, 4, 0), 1.7, 1.3)),
                  Part(LINEN, limb((side * 9, 4, 0), (side * 10, 10, 0), 1.3, .5))]
    return [part.placed((x, y, z), scale=size) for part in parts]


def _pelts(mapping: Mapping, p: Array) -> Array:
    """Skins of different shades, stitched together."""
    u, v = mapping(p)
    (row, up), slanted = np.divmod(v + np.rint(clouds(u / 12, v / 30) * 4), 19), u + np.rint(clouds(u / 30, v / 9) * 3)
    column, across = np.divmod(slanted + row * 9, 20)
    stitch = (up == 1) & (u % 3 == 0) | (across == 1) & (v % 3 == 0)
    return np.where((up == 0) | (across == 0), -.3,
                    speckle(column, row) * .15 + stitch * .3 + clouds(u / 3, v / 8) * .05)


def stakes(seed: int) -> Prop:
    """One collision cell of palisade; a run of them can bend any way."""
    first, second = np.random.default_rng(seed).uniform(26, 40, 2)
    lashing = [Part(THATCH, cone((x, 15, z), 3, 4.9, 4.9), bright(-.1)) for x, z in ((-4, -18), (4, -6))]
    return model(_stake(-4, -18, first) + _stake(4, -6, second) + lashing, footprint(1, 1))


def gate_post() -> Prop:
    return model([*_stake(-8, -18, 50, 6), *_stake(8, -16, 44, 6), *_stake(0, -7, 62, 7), *_skull(0, 46, 2, 1.4),
                  Part(WAR_RED, cone((0, 20, -7), 8, 7.8, 7.8), GRAIN)], footprint(2, 1))


def round_tent(skin: Ramp, trim: Ramp) -> Prop:
    shell = cone((0, 0, -36), 66, 40, 3)
    flap = wedge((-15, 15), (-1, 38), (-24, 30), 15, 0)
    parts = [Part(skin, shell.without(flap), partial(_pelts, around(0, -36, 26))),
             Part(DARK, cone((0, 0, -36), 56, 33, 2)),
             Part(trim, cone((0, 42, -36), 7, 17.3, 13.4), boards(4))]
    parts += [pole((-lean * .3, 60, -36), (lean, 82 - abs(lean) / 2, -36), 1.3, PLANK) for lean in (-11, -3, 5, 12)]
    parts += [pole((side * 15, 0, 1), (0, 38, -17), 1.8, trim) for side in (-1, 1)]
    return model(parts, footprint(5, 2))


def ridge_tent(half_width: int, height: int, skin: Ramp, grand: bool) -> Prop:
    span, depth = (-half_width, half_width), -half_width * 1.7
    opening = wedge((-half_width * .42, half_width * .42), (-1, height * .66), (-8, 9), half_width * .42, 0)
    parts = [Part(skin, wedge(span, (0, height), (depth, 0), half_width, 0).without(opening),
                  lambda p: _pelts(textures.facing, p) + .1 * (p[:, 0] > 0)),
             Part(DARK, opening.within(slab(span, (0, height), (-8, -6)))), pole((0, height, depth), (0, height, 4), 2),
             *(pole((side * half_width, 0, z), (-side * 8, height + 10, z), 2, PLANK)
               for side in (-1, 1) for z in (1, depth))]
    for side in (-1, 1) if grand else ():
        tusk = [(side * x, y, 8) for x, y in ((30, 0), (35, 16), (33, 32), (25, 45))]
        parts += [Part(LINEN, limb(a, b, 4.4 - n * 1.2, 3.2 - n * 1.2)) for n, (a, b) in enumerate(zip(tusk, tusk[1:]))]
    return model(parts + _skull(0, height * .8, 4, 1.6) * grand, footprint(half_width // 8, half_width // 20 + 1))


def totem() -> Prop:
    parts = [Part(BARK, cone((0, 0, -9), 66, 7, 6), FURROWS), *_skull(0, 70, -4, 1.3)]
    for y, paint in ((14, WAR_RED), (34, WILLOW), (53, SLATE)):
        parts += [Part(paint, ball((0, y, -8), (10, 10, 9)), GRAIN),
                  Part(DARK, slab((-5, 5), (y - 5, y - 1), (0, 1.5)))]
        for side in (-1, 1):
            parts += [Part(FLAME, ball((side * 4, y + 4, 0), (2.2, 1.5, 1.5)), bright(.3)),
                      Part(LINEN, limb((side * 3, y - 4, 2), (side * 3, y - 1, 2), 1.1, .6), bright(.2)),
                      Part(paint, triangle((side * 8, y - 3, -8), (side * 8, y + 5, -8), (side * 21, y + 9, -8)))]
    return model(parts, footprint(1, 1))


def _hearth(radius: float) -> Canvas:
    parts = [Part(MASONRY, rock((np.sin(a) * radius, 2, np.cos(a) * radius - radius), (5, 4.5, 5), n))
             for n, a in enumerate(np.linspace(0, 2 * np.pi, int(radius * .75), endpoint=False))]
    parts += [Part(IRON, cone((0, 0, -radius), 1, radius, radius), bright(-.5))]
    parts += [pole((np.sin(a) * radius * .7, 2, np.cos(a) * radius * .7 - radius), (0, radius * .5, -radius), 2.4, BARK)
              for a in np.arange(6) + .5]
    return Canvas().sculpt(parts)


def fire(radius: int, reach: int, over: Callable[[], list[Part]] = list) -> Prop:
    hearth, cooking = _hearth(radius), Canvas().sculpt(over(), False)
    return animated(lambda phase: flames(Canvas().lay(hearth), 0, -radius * .5, radius * .75, phase).lay(cooking), 6,
                    footprint(radius // 7, radius // 12, True), light=Light(reach, FIRE_LIGHT, 0, -radius),
                    smoke=(0, -radius * 2 - 8), milliseconds=100)


def cauldron() -> list[Part]:
    pot = ball((0, 21, -14), (11, 9, 11)).within(slab((-20, 20), (0, 26), (-40, 9)))
    return [Part(IRON, pot, bright(.1)), Part(WILLOW, cone((0, 25, -14), 1.5, 7.5, 7.5), mottled(2, 2, .3)),
            *(pole((side * 21, 0, -12), (-side * 4, 50, -14), 1.5, BARK) for side in (-1, 1)),
            pole((0, 42, -14), (0, 32, -14), .6, IRON)]


def torch() -> Prop:
    stand = Canvas().sculpt([pole((0, 0, -3), (0, 32, -3), 1.8, BARK),
                             Part(IRON, cone((0, 30, -3), 6, 2.5, 6), boards(3))])
    return animated(lambda phase: flames(Canvas().lay(stand).halo(0, -42, 16, FLAME[3]), 0, -37, 5.5, phase), 4, POST,
                    light=Light(92, "#a05418", 0, -24), milliseconds=120)


def war_banner() -> Prop:
    def draw(phase: float) -> Canvas:
        canvas = Canvas().sculpt([pole((0, 0, -3), (0, 62, -3), 1.6, BARK),
                                  pole((-12, 56, -1), (12, 56, -1), 1.2, BARK)])

        def cloth(x: Array, y: Array) -> Array:
            x = x - np.rint(np.sin(y / 7 - phase * 2 * np.pi) * (y + 55) / 18)
            hangs = (abs(x) < 10) & (y > -56) & (y < -26 + speckle(x / 2, 1) * 5)
            return np.where(hangs, 3.3 + np.sin(x / 2.4 + y / 9 - phase * 2 * np.pi) * .8, np.nan)
        canvas.lay(Canvas().field(WAR_RED, cloth), WAR_RED[0])
        canvas.stamp(0, -44, "0.......0 00.000.00 .0000000. ..0.0.0.. ..00000.. ...0.0...", LINEN[4:])
        return canvas
    return animated(draw, 4, POST, milliseconds=220)


def watchtower() -> Prop:
    parts = [*(pole((x * 1.2, 0, z), (x, 96, z), 2.8, BARK) for x in (-19, 19) for z in (-4, -36)),
             *(pole((side * 22, 6, -3), (-side * 20, 50, -3), 1.6, BARK) for side in (-1, 1)),
             beam((-26, 26), (52, 56), (-42, 2), PLANK),
             *(part.placed((0, 54, 0)) for x in range(-21, 22, 7) for part in _stake(x, 0, 10 + x % 4, 3.2)),
             Part(THATCH, cone((0, 92, -20), 26, 34, 2), straw(layer=11)), *_skull(0, 46, 4)]
    return model(parts, footprint(3, 2))


def throne() -> Prop:
    return model([*(part for x in range(-16, 17, 8) for part in _stake(x, -22, 44 - abs(x))), *_skull(0, 44, -14, 1.5),
                  Part(MASONRY, rock((0, 4, -10), (22, 9, 14), 4)),
                  Part(WAR_RED, arch(0, 11, (2, 34), (-18, -15)), mottled(2, 4, .15)),
                  Part(WAR_RED, ball((0, 11, -6), (13, 4, 11)), mottled(2, 4, .15, -.15))], footprint(3, 1))


def spear_rack() -> Prop:
    parts = [*(pole((x, 0, -6), (x, 26, -6), 1.8, BARK) for x in (-20, 20)),
             pole((-22, 22, -5), (22, 22, -5), 1.5, BARK)]
    for x in (-13, -5, 4):
        parts += [pole((x, 0, 0), (x + 2, 34, -5), .9, PLANK),
                  Part(IRON, limb((x + 2, 35, -5), (x + 3, 44, -6), 2.2, .4), bright(.4))]
    return model(parts + [Part(VERDIGRIS, ball((14, 10, 0), (9, 10, 2.5), turn(x=-12)), boards(4)),
                          Part(IRON, ball((14, 11, 2), 2.6), bright(.3))], footprint(3, 1, True))


def cage() -> Prop:
    bars = [pole((x, 0, z), (x, 34, z), 1.2, PLANK) for z in (-28, -1)
            for x in range(-18, 19, 6) if z < -1 or x not in (6, 12)]
    return model([*bars, Part(THATCH, slab((-19, 19), (0, 2), (-29, 0)), mottled(3, 1, .3, -.3)),
                  *(pole((-20, y, z), (20, y, z), 1.6, BARK) for y in (4, 33) for z in (-28, 0))],
                 footprint(3, 1, True))


def bones() -> Prop:
    parts = _skull(-9, 5, 0, .8)
    for rib in range(4):
        parts += [pole((4 + rib * 4, 0, 6), (3 + rib * 4, 7 - rib, 2), .8, LINEN)]
    return model(parts + [pole((0, 6, 0), (19, 3, 0), 1, LINEN)], flat=True)


PROPS: dict[str, Callable[[], Prop]] = {
    **{make.__name__: make for make in (gate_post, totem, torch, war_banner, watchtower, throne, spear_rack, cage,
                                        bones)},
    **{f"stakes_{seed}": partial(stakes, seed) for seed in (1, 2, 3, 4)},
    "hide_tent": partial(round_tent, HIDE, WAR_RED),
    "green_tent": partial(round_tent, VERDIGRIS, THATCH),
    "ridge_tent": partial(ridge_tent, 34, 42, HIDE, False),
    "chief_tent": partial(ridge_tent, 58, 68, WAR_RED, True),
    "bonfire": partial(fire, 24, 190),
    "campfire": partial(fire, 14, 120),
    "cook_fire": partial(fire, 14, 120, cauldron),
}
