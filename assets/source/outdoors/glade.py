"""What is found only in the Moth Glade: silk, cocoons, great mushrooms, old lamps and the barriers that they lift."""
from collections.abc import Callable
from functools import partial

import numpy as np

from mapkit.props import SHADOW, Light, Prop, footprint
from mapkit.regions import Point
from studio.palette import Ramp
from studio.sculpt import Part, bright
from studio.shapes import Array, Shape, ball, cone, limb, rock, turn

from . import foliage, plants, wilds
from .canvas import Canvas, animated, model, step
from .carpentry import lantern, pole, slab
from .moonlight import by_night
from .palette import (GLIMMER, INDIGO, IRON, LAMPLIGHT, LILAC, MASONRY, MOON_GRASS, NIGHT_BARK, PALE_BARK, PLUM,
                      SILK, SILVER_LEAF, SLATE, VERDIGRIS, VIOLET)
from .street import POST
from .textures import FURROWS, around, clouds, mottled, speckle, stones

WINGS = ("33.....33 3221.1223 .2210122. ..21012.. .21...12.", "..3...3.. ..32.23.. ..21012.. ...101... .........")
THREAD = (*SILK[5], 170)


def _wound(p: Array) -> Array:
    return np.sin(p[:, 1] * 1.3 + p[:, 0] * .7) * .09 + .04


def _cocoon(x: float, y: float, z: float, size: float) -> list[Part]:
    """Hangs by a thread, with its middle at the point."""
    return [Part(SILK, ball((x, y, z), (size * .55, size, size * .55)), _wound),
            Part(SILK, limb((x, y + size * .6, z), (x, y + size + 14, z), size * .25, .3), bright(.1))]


def _hatched(radius: float, height: float, seed: int) -> list[Part]:
    """A hollow cocoon round the origin, with its top torn off."""
    size = np.array([radius, height, radius])
    shell = ball(0, size).without(ball(0, size - 2))

    def torn(p: Array) -> Array:
        teeth = abs((np.arctan2(p[:, 0], p[:, 2]) * 1.9 + seed) % 2 - 1) * .42 + speckle(p[:, 0] / 3, seed) * .05
        return np.maximum(shell.distance(p), (p[:, 1] - height * (teeth + .2) + p[:, 2] * .25) * .6)
    return [Part(SILK, Shape(torn, shell.low, shell.high), _wound)]


def _web(canvas: Canvas, x: float, y: float, radius: float) -> Canvas:
    threads = Canvas()
    spokes = [np.array([np.cos(angle), np.sin(angle) * .85]) * radius * (1 + np.sin(angle * 5) * .12)
              for angle in np.arange(10) * 2 * np.pi / 9 + .2]

    def along(spoke: Array, share: float) -> Point:
        return x + spoke[0] * share, y + spoke[1] * share

    for first, second in zip(spokes, spokes[1:]):
        threads.line([(x, y), along(first, 1.2)], THREAD)
        for share in np.arange(6, radius, 6.5) / radius:
            threads.line([along(end, share) for end in (first, (first + second) * .45, second)], THREAD)
        threads.dot(*along(first, .6), SILK[6], 2, 2)
    return canvas.lay(threads)


def _swag(canvas: Canvas, start: Point, end: Point, sag: float) -> None:
    """A sheet of silk that droops between two points."""
    silk, along = Canvas(), np.linspace(0, 1, 13)
    curves = [[(start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + drop * 4 * t * (1 - t))
               for t in along] for drop in (sag * .3, sag * .65, sag)]
    silk.polygon(curves[0] + curves[2][::-1], (*SILK[4], 70))
    for curve in curves:
        silk.line(curve, THREAD)
    for x, y in curves[2][2:-1:2]:
        silk.line([(x, y), (x, y + 4 + x * 7 % 9)], THREAD)
    canvas.lay(silk)


def silver_tree(seed: int) -> Prop:
    """Pale and old, and hung with cocoons."""
    canvas = plants.dappled_shade(48).sculpt(plants.trunk(76, 9, seed, PALE_BARK), False)
    canvas.sculpt([part for x, y in ((-42, 42), (-24, 34), (36, 38)) for part in _cocoon(x + seed, y, 0, 8)], False)
    for x, y, across in ((4, -106, 38), (-28, -78, 32), (29, -80, 31)):
        foliage.leaves(canvas, foliage.crown(x, y, across, 22, 11, seed + across), SILVER_LEAF, seed, 4.7)
    _swag(canvas, (-50, -74), (8, -66), 14)
    return canvas.prop(plants.TRUNK)


def queens_tree() -> Prop:
    """Bare and wrapped in silk, with the Queen's burst cocoon in its fork."""
    parts = plants.trunk(120, 22, 5, NIGHT_BARK)
    for side in (-1, 1):
        for joints in (((10, 60), (58, 92), (104, 100), (138, 128)), ((30, 100), (62, 134), (72, 166), (96, 184))):
            parts += [Part(NIGHT_BARK, limb((a[0] * side, a[1], -14), (b[0] * side, b[1], -14), girth, girth - 3),
                           FURROWS) for a, b, girth in zip(joints, joints[1:], (10, 7, 4))]
        parts += [part for x, y, size in ((62, 60, 11), (92, 70, 13), (124, 88, 9), (84, 146, 9))
                  for part in _cocoon(x * side, y + side * 3, -10, size)]
    parts += [part.placed((0, 88, 12)) for part in _hatched(36, 34, 3)]
    parts.append(Part(LILAC, ball((0, 88, 12), (30, 9, 29)), mottled(5, 3, .2, .2)))
    canvas = _web(_web(plants.dappled_shade(110), -84, -132, 34), 0, -152, 50)
    _web(canvas, 88, -134, 32).sculpt(parts, False)
    for side in (-1, 1):
        _swag(canvas, (side * 22, -100), (side * 104, -108), 26)
        _swag(canvas, (side * 30, -22), (side * 136, -132), 22)
    return canvas.halo(0, -98, 40, LILAC[5]).prop(footprint(6, 2), light=Light(190, "#483478", 0, -50))


def parasol(cap: Ramp, height: float, radius: float, lean: float) -> Prop:
    """A mushroom as tall as a tree, with beads of light under its rim."""
    top = np.array([lean, height, -6])
    dome = ball(0, (radius, radius * .52, radius * .6)).within(slab((-99, 99), (0, 99), (-99, 99)))
    head = [Part(cap, dome, lambda p: np.sin(np.arctan2(p[:, 0], p[:, 2]) * 22) * .05 - p[:, 1] / radius * .3 - .1),
            Part(SILK, cone((0, -9, 0), 9, radius * .5, radius * .94).within(ball(0, (radius, 99, radius * .58))),
                 lambda p: np.sin(p[:, 0] * 1.7) * .2 + .15)]
    for across, up, size in np.random.default_rng(int(height)).uniform((-85, 8, 1.6), (85, 70, 3.8), (15, 3)):
        wart = ball(turn(x=-up, y=across) @ (0, 0, 1) * (radius, radius * .52, radius * .6), size)
        head.append(Part(cap, wart.within(dome.placed(scale=1.04)), bright(.3)))
    knee = top * (.1, .45, 1)
    stalk = [Part(SILK, limb(a, b, low, high), mottled(1.5, 12, .14, -.16))
             for a, b, low, high in ((np.array([0, 5, -6]), knee, 9, 5.5), (knee, top, 5.5, 4.5))]
    canvas = plants.dappled_shade(radius * .9).sculpt([
        *stalk, Part(SILK, cone(knee, 7, 10, 5), mottled(1.5, 9, .2, -.1)),
        *(part.placed(top, turn(z=-lean * .6)) for part in head)], False)
    for x in np.arange(-radius + 5, radius - 3, 9):
        rim, drop = 7 - height + x * lean * .011, 7 + x * 13 % 11
        canvas.line([(x + lean, rim), (x + lean, rim + drop)], cap[3])
        canvas.halo(x + lean, rim + drop, 5, cap[-2]).dot(x + lean, rim + drop, cap[-1], 1, 2)
    foliage.blades(canvas, 9, 8, 11, MOON_GRASS, 2)
    return canvas.prop(plants.TRUNK, light=Light(96, "#242c54", int(lean), -30))


def webbed_snags() -> Prop:
    snags = [part.placed((x, 0, 0)) for x, seed in ((-32, 2), (32, 5))
             for part in plants.trunk(62, 4.5, seed, NIGHT_BARK)]
    return _web(Canvas(), 0, -38, 28).sculpt(snags + _cocoon(52, 38, 0, 7)).prop(footprint(5, 1, True))


def husks(seed: int) -> Prop:
    """Cocoons that have split and fallen."""
    parts = [part.placed((x, size * .75, z), turn(z=tilt * (-1) ** seed))
             for x, z, size, tilt in ((-3 * (-1) ** seed, -8, 17, 12), (11 * (-1) ** seed, -1, 11, -42))
             for part in _hatched(size * .5, size, seed)]
    return model(parts, POST)


def spent_moths(seed: int) -> Prop:
    """Starved moths on a mat of old silk."""
    canvas = Canvas().field(SILK, lambda x, y: np.where(
        (np.hypot(x / 34, y / 16) + clouds(x / 7 + seed, y / 4) * .4 < 1) & (clouds(x / 9 + y / 3, y / 1.2) > 0),
        4, np.nan), 70)
    for index, (x, y) in enumerate(np.random.default_rng(seed).uniform((-26, -12), (26, 12), (4, 2))):
        canvas.stamp(x, y + 1, WINGS[index // 3], [INDIGO[1]] * 4)
        canvas.stamp(x, y, WINGS[index // 3], (SILK[0], *SILK[3:6]))
    return canvas.prop(flat=True)


def _flutter(canvas: Canvas, x: float, y: float, beat: int, wings: Ramp) -> None:
    canvas.stamp(x, y + 1, WINGS[beat % 2], [wings[0]] * 4)
    canvas.stamp(x, y, WINGS[beat % 2], (wings[1], *wings[-3:]))


def moth_swarm() -> Prop:
    """One part of a wall of moths."""
    def draw(phase: float) -> Canvas:
        random = np.random.default_rng(3)
        canvas = Canvas().field(VIOLET, lambda x, y: np.where(
            np.hypot(x / 25, (y + 22) / 28) + clouds(x / 4, y / 4) * .3 < 1, 1, np.nan), 110)
        for moth in range(30):
            angle = random.uniform(0, 7) + phase * 2 * np.pi * (-1) ** moth
            x, y = random.normal((0, -27), (12, 15))
            _flutter(canvas, x + np.cos(angle) * 6, y + np.sin(angle) * 4, round(phase * 8) + moth,
                     (LILAC[:5], LILAC[:7], SILK)[moth // 10])
        return canvas
    return animated(draw, 8, milliseconds=100, light=Light(56, "#201838", 0, -24))


def bramble(height: float) -> Prop:
    """Thorny canes. The low ones are what is left when they draw back."""
    random, canvas = np.random.default_rng(2), plants.dappled_shade(26)
    for cane in range(int(height / 5)):
        layer, root, reach = Canvas(), random.uniform(-14, 14), random.uniform(14, 30) * (-1) ** cane
        tall, curl = height * random.uniform(.4, 1), random.uniform(6, 10)
        arc = [(root + reach * (t - .4 + np.sin(t * curl) * .4),
                cane - 8 - np.sin(t * 2.3) * tall + (np.cos(t * curl) - 1) * tall * .12) for t in np.linspace(0, 1, 20)]
        layer.line(arc, step(PLUM, 1.4 + cane / 6), 3)
        layer.line([(x - 1, y - 1) for x, y in arc], step(PLUM, 3 + cane / 5))
        for x, y in arc[1::3]:
            layer.line([(x, y), (x + random.choice([-3, 3]), y - 3)], SILK[5])
        canvas.lay(layer, PLUM[0])
    return canvas.prop()


def old_lamp(lit: bool) -> Prop:
    crook = [(0, 8), (-1, 52), (2, 64), (10, 69), (17, 65), (18, 60)]
    post = Canvas().sculpt([
        *(Part(MASONRY, cone((0, y, -7), 6, radius, radius - 2), stones(7, 6, around(0, -7, radius), .15))
          for y, radius in ((0, 14), (6, 9))),
        *(pole((*a, -7), (*b, -7), 2.1, VERDIGRIS) for a, b in zip(crook, crook[1:])),
        *(Part(VERDIGRIS, ball((0, y, -7), (4.2, 2, 4.2)), bright(.15)) for y in (16, 44)),
        *(part.placed((18, 37, -6), scale=1.4) for part in lantern(0, 0, 0, LAMPLIGHT if lit else IRON))])
    foliage.leaves(post, [(np.sin(up / 4) * 4, -14 - up, 3) for up in range(0, 22, 6)], SILVER_LEAF, 1, 4)

    def draw(phase: float) -> Canvas:
        canvas = Canvas().lay(post)
        if not lit:
            # A glint, to say that the lamp can be used.
            canvas.stamp(18, -47, ("0", ".0. 010 .0.", "..0.. ..1.. 01110 ..1.. ..0..", ".0. 010 .0.")[int(phase * 4)],
                         LAMPLIGHT[3::3])
            return canvas
        canvas.halo(18, -48, 24, LAMPLIGHT[3])
        for moth in range(7):
            angle = (phase * (-1) ** moth + moth * .37) * 2 * np.pi
            _flutter(canvas, 18 + np.cos(angle) * (15 + moth * 2), -72 + moth * 7 + np.sin(angle) * 6,
                     round(phase * 12) + moth, LAMPLIGHT)
        return canvas
    return animated(draw, 12 if lit else 4, footprint(2, 1), milliseconds=120 if lit else 260,
                    light=Light(150, "#c87410", 14, -16) if lit else Light(64, "#303040", 8, -30))


def lamp_pool() -> Prop:
    """Gold laid on the ground, since no light that multiplies can warm blue grass."""
    def disc(radius: float, x: Array, y: Array) -> Array:
        return np.where(np.hypot(x, y * 1.6) + (x + y) % 2 * 5 < radius, 3, np.nan)
    canvas = Canvas()
    for radius in (112, 88, 66, 44):
        canvas.field(LAMPLIGHT, partial(disc, radius), 17)
    return canvas.prop(flat=True)


def mirrored_moon() -> Prop:
    def draw(phase: float) -> Canvas:
        def face(x: Array, y: Array) -> Array:
            across = x + np.sin(y * .9 + phase * 2 * np.pi) * 1.6
            return np.where(np.hypot(across / 21, y / 15) < 1, 5.7 - (clouds(across / 7, y / 5) > .25), np.nan)
        canvas = Canvas().halo(0, 0, 44, SLATE[5]).field(SILK, face)
        for star, (x, y) in enumerate(np.random.default_rng(1).uniform((-90, -34), (90, 34), (16, 2))):
            canvas.stamp(x, y, ".0. 010 .0." if (star + round(phase * 6)) % 6 == 0 else "0", SILK[4::2])
        return canvas
    return animated(draw, 6, flat=True, milliseconds=240, light=Light(150, "#303c54"))


def dolmen() -> Prop:
    slabs = [rock((-26, 24, -9), (14, 44, 10), 2), rock((26, 24, -9), (14, 44, 10), 6),
             rock((0, 64, -9), (54, 11, 14), 4)]
    parts = [part for shape in slabs for part in wilds.mossy(shape.within(slab((-99, 99), (0, 99), (-99, 99))), 72)]
    canvas = _web(Canvas(), 0, -42, 17).sculpt(parts)
    for x in (-26, 26):
        canvas.stamp(x, -30, ".010. 1...1 1.0.1 1...1 .010. ..... ..1.. .101. ..1.. ..0..", GLIMMER[3::2])
    return canvas.prop(footprint(5, 1), light=Light(70, "#183c50", 0, -30))


def moonbeams() -> Prop:
    def shaft(width: float, x: Array, y: Array) -> Array:
        across = x - y * .4
        inside = (across / width) ** 4 + ((y + 80) / (width * 1.2 + 50)) ** 4 < 1
        return np.where(inside & (speckle(across / 7, 2) > -.3), 5, np.nan)
    canvas = Canvas()
    for width in (36, 27, 16):
        canvas.field(SILK, partial(shaft, width), 12)
    return canvas.prop(light=Light(120, "#2c3448", 0, -10))


def fairy_caps() -> Prop:
    canvas = Canvas()
    canvas.ellipse(0, 0, 9, 2, SHADOW)
    for x, y in ((-5, -5), (4, -7), (0, -2)):
        canvas.stamp(x, y, ".232. 23321 11110 ..4.. ..4.. ..0..", (*LILAC[2:8:2], LILAC[7], SILK[4]))
    return canvas.prop()


PROPS: dict[str, Callable[[], Prop]] = {
    **{make.__name__: make for make in (queens_tree, webbed_snags, moth_swarm, lamp_pool, mirrored_moon, moonbeams,
                                        fairy_caps)},
    **{f"{make.__name__}_{seed}": partial(make, seed) for make in (silver_tree, husks, spent_moths) for seed in (1, 2)},
    "dolmen": partial(by_night, dolmen),
    "violet_parasol": partial(parasol, LILAC, 74, 44, 9),
    "blue_parasol": partial(parasol, SLATE, 56, 35, -10),
    "plum_parasol": partial(parasol, PLUM, 42, 27, 5),
    "bramble": partial(bramble, 50),
    "low_bramble": partial(bramble, 18),
    "dark_lamp": partial(old_lamp, False),
    "lit_lamp": partial(old_lamp, True),
}
