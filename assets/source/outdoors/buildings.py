"""The buildings of Wickhollow. Each is anchored at the middle of its facade's foot."""
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from mapkit.props import Light, Prop, footprint
from mapkit.tiled import Block
from studio.palette import AMETHYST, GOLD, Ramp
from studio.sculpt import Part, bright
from studio.shapes import Shape, ball, box, cone, limb, shard, turn

from . import foliage, textures
from .canvas import Canvas, animated
from .carpentry import (Span, arch, beam, chimney, disc, door, firewood, flames, frame, gable, lantern, long_roof, pole,
                        slab, spire, wedge, wheel, window)
from .palette import (BLOSSOM, BRICK, DARK, EARTH, FIRE_LIGHT, GLIMMER, IRON, LAMPLIGHT, LILAC, LINEN, MASONRY, OAK,
                      PLANK, PLASTER, PLUM, ROSE_GOLD, ROSE_PLASTER, SANDSTONE, SLATE, TERRACOTTA, THATCH, TIMBER,
                      VERDIGRIS, WAR_RED, WATER)
from .textures import around, boards, mottled, shingles, stones, straw

DAUB = mottled(9, 7, .08, .24)
WINDOW_LIGHT = "#7a4a16"
PLINTH = [Block(-48, -32, 96, 32), Block(-32, -48, 64, 16)]


def _stone_wall(x: Span, y: Span, z: Span, ramp: Ramp = MASONRY) -> Part:
    return Part(ramp, slab(x, y, z), stones(light=.14))


def _ivy(canvas: Canvas, x: float, height: float, seed: int, blooms: Ramp = ()) -> None:
    random = np.random.default_rng(seed)
    stem = [(x - np.sign(x) * (3 + np.sin(up / 7 + seed) * 5 + up * up / height / 5), -up)
            for up in np.arange(0, height, 3)]
    canvas.line(stem, TIMBER[1])
    clumps = [(across + random.uniform(-6, 6), y, random.uniform(2.4, 4.6)) for across, y in stem]
    foliage.leaves(canvas, [(x, -2, 7), *clumps], OAK, seed, 4.4, blooms)


def _window_boxes(canvas: Canvas, places: Sequence[tuple[float, float]], blooms: Ramp) -> None:
    for x, y in places:
        foliage.leaves(canvas, [(x + across, -y, 4.5) for across in (-7, 7, 0)], OAK, abs(int(x)), 4, blooms)


def inn_house() -> Prop:
    upper = Part(PLASTER, slab((-100, 100), (50, 88), (-84, 6)), DAUB)
    parts = [_stone_wall((-96, 96), (0, 50), (-84, 0), SANDSTONE), upper,
             *frame((-100, 100), (48, 88), 7, 6, (0, 6)), *door(0, half_width=13, height=40),
             *long_roof((-108, 108), (88, 128), (-92, 12), TERRACOTTA, shingles(), 16),
             *gable(0, 44, (86, 124), (-36, 12), TERRACOTTA, upper), *window(0, 94, 12, 6, 14, True),
             beam((-38, 38), (84, 88), (6, 15)), *chimney(68, (100, 136), -30, BRICK),
             *lantern(-25, 26, 6), *lantern(25, 26, 6)]
    for x in (-56, -28, 0, 28, 56):
        parts += window(x, 60, 6, 6, 15)
    for x in (-62, 62):
        parts += window(x, 18, 0, 12, 18, shutters=VERDIGRIS)
    parts += [beam((100, 130), (70, 73), (4, 7), IRON), beam((106, 128), (46, 67), (4, 7), SLATE)]
    canvas = Canvas().sculpt(parts)
    canvas.stamp(117, -53, "......2...... .....232..... .....232..... 11....0....11 111..111..111 .111.111.111. "
                 "..11.111.11.. .11..111..11. .....111..... ...0000000...",
                 (TIMBER[1], LINEN[6], GOLD[2], GOLD[4]))
    _window_boxes(canvas, [(-62, 12), (62, 12), (-56, 52), (56, 52), (0, 52)], BLOSSOM[:7])
    _ivy(canvas, -93, 70, 1)
    return canvas.prop(footprint(12, 6), light=Light(130, WINDOW_LIGHT, 0, -26), smoke=(68, -156))


def hall() -> Prop:
    """The lamplighters' guild hall, with its bell turret."""
    porch = _stone_wall((-36, 36), (0, 70), (-60, 0))
    parts = [_stone_wall((-96, 96), (0, 56), (-96, -14)), porch, *door(0, 0, WAR_RED, 15, 46),
             *long_roof((-102, 102), (56, 102), (-102, -8), SLATE, shingles(7, 6, curve=1)),
             *gable(0, 44, (68, 108), (-56, 0), SLATE, porch),
             Part(SANDSTONE, disc((0, 74, 0), 14, 2), bright(.25)),
             Part(GLIMMER, disc((0, 74, 0), 11, 3), lambda p: .4 - np.hypot(p[:, 0], p[:, 1] - 74) / 30),
             *(pole(turn(z=a) @ (11, 0, 0) + (0, 74, 3), turn(z=a) @ (-11, 0, 0) + (0, 74, 3), .7, IRON)
               for a in (0, 60, 120)),
             Part(SANDSTONE, slab((-15, 15), (96, 134), (-60, -36)).without(arch(0, 9, (112, 130), (-56, 0))),
                  stones(8, 5, light=.2)),
             Part(GOLD, cone((0, 115, -40), 10, 6.5, 3), bright(.25)), *spire(0, (135, 166), -50, 23, VERDIGRIS)]
    for side in (-1, 1):
        parts += window(side * 54, 16, -14, 6, 26, True) + window(side * 77, 16, -14, 6, 26, True)
        parts += [Part(SANDSTONE, wedge((side * x - 5, side * x + 5), (0, top), (z - 12, z + 8), 0, 6), stones(10, 7))
                  for x, top, z in ((36, 52, 0), (94, 42, -14))]
        parts += [Part(SLATE, slab((side * 21, side * 30), (24, 56), (0, 2)), bright(.15)),
                  Part(GOLD, ball((side * 25.5, 42, 2), (2.5, 5, 1)), bright(.3))]
    canvas = Canvas().sculpt(parts)
    _ivy(canvas, 92, 56, 2, LILAC)
    return canvas.prop(footprint(12, 6), light=Light(120, WINDOW_LIGHT, 0, -30))


def glass_house() -> Prop:
    wall = Part(ROSE_PLASTER, slab((-80, 16), (10, 56), (-88, 0)), DAUB)
    mouth = arch(50, 12, (8, 32), (-14, 20))
    bricks = stones(8, 5, around(50, -28, 28))
    parts = [wall, _stone_wall((-81, 17), (0, 12), (-88, 2), BRICK), *frame((-80, 16), (12, 58), 1),
             *gable(-32, 58, (54, 106), (-92, 0), PLUM, wall), *door(-8, ramp=VERDIGRIS),
             *window(-62, 20, 0, 7, 24, True, glass=GLIMMER), *window(-42, 20, 0, 7, 24, True, glass=BLOSSOM),
             *window(-32, 66, 0, 9, 20, True),
             Part(BRICK, ball((50, 14, -28), (35, 46, 32)).within(slab((0, 99), (0, 99), (-99, 99))).without(mouth),
                  bricks),
             Part(BRICK, cone((50, 44, -28), 66, 21, 10), bricks), Part(MASONRY, cone((50, 108, -28), 5, 13, 13)),
             Part(DARK, cone((50, 110, -28), 3.5, 9, 9)), Part(IRON, cone((50, 72, -28), 3, 17.5, 17), bright(.2)),
             Part(SANDSTONE, arch(50, 16, (0, 36), (-8, 5)).without(mouth), stones(6, 5, light=.15)),
             Part(WAR_RED, slab((36, 64), (0, 34), (-16, -6)), bright(.1))]
    for x, drop, glass in ((-84, 12, GLIMMER), (-72, 2, AMETHYST), (8, 2, GLIMMER), (19, 11, LAMPLIGHT)):
        parts += [pole((x, 62 - drop, 6), (x, 54 - drop, 6), .5, IRON), Part(glass, ball((x, 51 - drop, 6), 3.5))]
    body = Canvas().sculpt(parts)
    return animated(lambda phase: flames(Canvas().lay(body), 50, -8, 8, phase), 4, footprint(10, 5),
                    light=Light(120, FIRE_LIGHT, 40, -10), smoke=(50, -128), milliseconds=130)


def cottage() -> Prop:
    """Low and thatched, with roses up the wall."""
    core = wedge((-62, 62), (50, 84), (-66, 0), 22, 30)
    thatch = Shape(lambda p: core.distance(p) - 9, core.low - 14, core.high + 14)
    parts = [Part(PLASTER, slab((-64, 64), (0, 46), (-70, 0)), DAUB), _stone_wall((-65, 65), (0, 9), (-70, 2)),
             *frame((-64, 64), (9, 46), 3), Part(THATCH, thatch, straw()), *door(0, ramp=SLATE, height=33),
             Part(THATCH, ball((0, 58, -6), (24, 20, 18)).without(arch(0, 11, (30, 68), (3, 30))), straw(layer=30)),
             *window(0, 54, 4, 6, 11, True), *window(-40, 17, height=14), *window(40, 17, height=14),
             Part(THATCH, limb((-40, 91, -33), (40, 91, -33), 6, 6), boards(7, light=-.1)),
             *chimney(-34, (70, 104), -26)]
    canvas = Canvas().sculpt(parts)
    _window_boxes(canvas, [(-40, 10), (40, 10)], WAR_RED)
    _ivy(canvas, 62, 58, 3, BLOSSOM[:7])
    return canvas.prop(footprint(8, 5), light=Light(96, WINDOW_LIGHT, 0, -18), smoke=(-34, -122))


def lamp_tower() -> Prop:
    """The lamplighter's house: a round tower with a lean-to."""
    parts = [Part(SANDSTONE, cone((-16, 0, -32), 70, 35, 31), stones(11, 7, around(-16, -32, 33), .12)),
             Part(PLASTER, cone((-16, 70, -32), 28, 35, 35), DAUB), Part(TIMBER, cone((-16, 66, -32), 5, 33, 37)),
             *spire(-16, (98, 152), -34, 44, VERDIGRIS), *door(-16, 0, WAR_RED, 10, 36),
             *window(-16, 76, 2, 6, 14, True), *lantern(6, 34, 2),
             Part(PLANK, slab((10, 64), (0, 40), (-60, -8)), boards(6, textures.sideways)),
             *long_roof((8, 70), (40, 66), (-66, -2), VERDIGRIS, shingles(7, 6), 8), *window(40, 15, -8, 8, 14),
             *chimney(48, (50, 76), -32, BRICK)]
    for angle in (-1.15, -.5, .5, 1.15):
        x, z = -16 + np.sin(angle) * 35, -32 + np.cos(angle) * 35
        parts.append(pole((x, 70, z), (x, 97, z)))
    canvas = Canvas().sculpt(parts)
    _ivy(canvas, -43, 66, 4)
    return canvas.prop([Block(-48, -64, 112, 64)], light=Light(110, WINDOW_LIGHT, 0, -34), smoke=(48, -96))


def miners_house() -> Prop:
    logs = Part(PLANK, slab((-64, 24), (22, 48), (-80, 0)), boards(6, textures.sideways, .02))
    parts = [logs, _stone_wall((-65, 25), (0, 22), (-80, 2)), *frame((-64, 24), (22, 50), 1),
             *gable(-20, 54, (46, 84), (-84, 0), SLATE, logs), *door(0, 1, TIMBER, 10, 35),
             *window(-40, 24, 1, 7, 14, shutters=WAR_RED), *window(-20, 56, 0, 5, 10),
             *chimney(-48, (50, 84), -40), Part(DARK, slab((24, 62), (0, 34), (-50, -30))),
             Part(PLANK, box((46, 42, -26), (23, 1.5, 30), turn(x=14)), boards(7, light=-.14)),
             beam((61, 65), (0, 35), (-4, 0))]
    parts += [part.placed((43, 0, -6)) for part in firewood()]
    return Canvas().sculpt(parts).prop(footprint(8, 5), light=Light(84, WINDOW_LIGHT, -26, -22), smoke=(-48, -108))


def mill() -> Prop:
    loft = Part(PLASTER, slab((-50, 50), (48, 80), (-84, 4)), DAUB)
    parts = [_stone_wall((-48, 48), (0, 48), (-84, 0)), loft, *frame((-50, 50), (46, 82), 3, 4, (0, 2)),
             *gable(0, 60, (78, 122), (-88, 4), PLANK, loft), *door(-18), *window(24, 18, rounded=True),
             *window(0, 57, 4), beam((-9, 9), (84, 104), (4, 6), WAR_RED), beam((-2, 2), (106, 110), (4, 22))]
    canvas = Canvas().sculpt(parts)
    _ivy(canvas, -46, 50, 6)
    return canvas.prop(footprint(6, 5), light=Light(90, WINDOW_LIGHT, 6, -30))


def mill_wheel() -> Prop:
    def draw(phase: float) -> Canvas:
        paddles = [Part(TIMBER, box((28, 0, -8), (5, 1.3, 8)), bright(.15)).placed((0, 26, 0), turn(z=angle))
                   for angle in np.arange(0, 360, 22.5) + phase * 45]
        canvas = Canvas().sculpt([*paddles, *wheel((0, 26, 0), 29, 8, phase * 45), *wheel((0, 26, -16), 29, 0),
                                  pole((0, 26, 0), (0, 26, -20), 3)], False)
        for x in range(-24, 26, 4):
            canvas.ellipse(x, 3 - np.sin(x * 1.7 + phase * 2 * np.pi) * 2, 3, 3, WATER[6 + x // 4 % 2])
        return canvas
    return animated(draw, 6, milliseconds=150)


def shop_house() -> Prop:
    """Sable's Sundries, with a striped awning over its window."""
    wall = Part(PLASTER, slab((-64, 64), (8, 56), (-64, 0)), boards(6, textures.sideways, .1))
    parts = [wall, _stone_wall((-65, 65), (0, 10), (-64, 2), SANDSTONE), *frame((-64, 64), (10, 58), 1),
             *long_roof((-70, 70), (58, 88), (-70, 6), VERDIGRIS, shingles(7, 6), 14), *door(-32, ramp=WAR_RED),
             *gable(-32, 28, (56, 84), (-30, 6), VERDIGRIS, wall), *window(22, 16, 0, 28, 22), *lantern(-55, 28, 6),
             Part(GOLD, disc((-32, 63, 8), 8, 2), bright(.2)), Part(WAR_RED, ball((-32, 62, 10), (4, 4, 1))),
             pole((-32, 65, 10), (-32, 68, 10), 1.2, WAR_RED), *chimney(40, (70, 96), -30)]
    for index, x in enumerate(range(-6, 55, 8)):
        parts.append(Part(LINEN if index % 2 else WAR_RED, limb((x, 54, 2), (x, 47, 18), 4, 4.4)))
    parts += [Part(glass, ball((x, 20, 3), (3, 4, 2))) for x, glass in (
        (1, GLIMMER), (11, WAR_RED), (30, LILAC), (42, VERDIGRIS))]
    return Canvas().sculpt(parts).prop(footprint(8, 4), light=Light(104, WINDOW_LIGHT, 0, -18), smoke=(40, -116))


def headframe() -> Prop:
    """The mine lift: a cage under a great pulley."""
    parts = [Part(MASONRY, slab((-48, 48), (0, 6), (-56, 0)), stones(14, 8, light=-.08)),
             Part(DARK, slab((-22, 22), (0, 52), (-44, -40))),
             Part(PLANK, slab((-20, 20), (6, 8), (-40, -4)), boards()),
             Part(VERDIGRIS, wedge((-25, 25), (50, 60), (-42, -2), 20, 16), boards(5)),
             *(Part(GOLD, limb((x, 8, -6), (x, 50, -6), 1, 1)) for x in (-20, -13, 13, 20)),
             pole((0, 58, -20), (0, 112, -20), .9, LINEN), beam((-32, 32), (102, 107), (-40, -4), PLANK),
             *wheel((19, 124, -14), 21, 10), pole((38, 130, -16), (66, 20, -16), .9, LINEN),
             *wheel((64, 16, -8), 14, 6), beam((52, 76), (0, 6), (-24, -4)), *lantern(-40, 56, 0, GLIMMER),
             beam((-44, 38), (72, 77), (-8, -2), PLANK)]
    for side in (-1, 1):
        parts += [pole((side * 40, 4, z), (side * 25, 104, z), 3.4, PLANK) for z in (-6, -44)]
        parts += [pole((side * 29, 77, -6), (-side * 25, 102, -6), 1.8),
                  pole((19 + side * 12, 106, -10), (19, 124, -10))]
    return Canvas().sculpt(parts).prop([Block(-48, -32, 128, 32)], light=Light(100, "#305c70", -24, -40))


def _plinth() -> list[Part]:
    return [Part(SANDSTONE, cone((0, y, -32), 7, radius, radius), stones(12, 7, around(0, -32, radius), .04))
            for y, radius in ((0, 46), (7, 36))]


def sapling() -> Prop:
    """The living crystal that grows where the Lantern stood."""
    parts = [*_plinth(), Part(EARTH, ball((0, 13, -32), (28, 6, 28)), mottled(2, 2, .2, -.3)),
             Part(ROSE_GOLD, limb((0, 16, -32), (2, 31, -32), 1.8, 1.4)),
             Part(ROSE_GOLD, limb((2, 31, -32), (0, 44, -32), 1.4, 1.1)),
             Part(ROSE_GOLD, ball((0, 48, -32), (3, 5, 3)), bright(.45))]
    parts += [Part(ROSE_GOLD, ball((x, y, -31), (reach, reach * .42, 1.6), turn(z=tilt)), bright(.2))
              for x, y, reach, tilt in ((-9, 35, 11, -28), (12, 39, 10, 34))]
    body = Canvas().halo(0, -58, 36, ROSE_GOLD[4]).sculpt(parts)
    foliage.leaves(body, [(x, -24 - abs(x) * .3, 4) for x in (-21, -11, 10, 20)], OAK, 1, 4.6, BLOSSOM)

    def draw(phase: float) -> Canvas:
        canvas = Canvas().lay(body)
        for mote in range(6):
            canvas.stamp(np.sin(mote * 2.2) * 22, -44 - mote * 5 - (phase + mote * .3) % 1 * 18, ".0. 010 .0.",
                         ROSE_GOLD[4::2])
        return canvas
    return animated(draw, 8, PLINTH, light=Light(140, "#60382c", 0, -40))


def nightfall() -> Prop:
    """Lies over the square once the Lantern is out: dark but for the sapling, and fading upward into stars."""
    y, x = np.indices((400, 672))
    reach = np.hypot(x - 336, (y - 190) * 1.35)
    dark = np.maximum(np.clip((reach - 24) / 230, 0, .86), np.clip((130 - y) / 70, 0, 1))
    sky = np.dstack([np.full((*x.shape, 3), (10, 10, 36)), np.round(dark * 24) / 24 * 255]).astype(np.uint8)
    random = np.random.default_rng(1)
    for star, (left, top) in enumerate(random.uniform((2, 2), (670, 84), (220, 2)).astype(int)):
        if star % 16 == 0:
            sky[top - 1:top + 2, left] = sky[top, left - 1:left + 2] = (*GLIMMER[4], 255)
        sky[top, left] = (*LINEN[6 - star % 4 * 2 + star % 4 // 2], 255)
    # Its feet are far to the south, so that it covers everything in view.
    return Prop([Image.fromarray(sky)], (336, 560))


def great_lantern() -> Prop:
    """The town's crystal, hanging in a cage of gilt ribs over a stepped plinth."""
    base = _plinth()
    base += [Part(MASONRY, cone((0, 14, -32), 12, 19, 14), stones(8, 6, around(0, -32, 16))),
             Part(GOLD, cone((0, 26, -32), 4, 15, 20)), Part(GLIMMER, cone((0, 28, -32), 2.5, 16, 16)),
             *spire(0, (108, 120), -32, 13, VERDIGRIS)]
    for angle in (-122, -62, 62, 122):
        bow = [turn(y=angle) @ (0, y, reach) + (0, 0, -32)
               for y, reach in ((14, 30), (30, 27), (50, 33), (70, 35), (88, 29), (101, 18), (108, 6))]
        base += [Part(GOLD, limb(a, b, 2, 2), bright(-.05)) for a, b in zip(bow, bow[1:])]
        base += [Part(GOLD, ball(bow[0], 4)), Part(GLIMMER, ball(bow[3], 3.2), bright(.2))]

    def draw(phase: float) -> Canvas:
        middle, glow = (0, 62 + round(np.sin(phase * 2 * np.pi) * 2), -32), mottled(5, 16, .14, .2)
        crystal = [Part(GLIMMER, shard(middle, height, 14, turn(x=flip, y=phase * 60 * (-1 if flip else 1))), glow)
                   for height, flip in ((38, 0), (27, 180))]
        canvas = Canvas().halo(0, -82, 52, GLIMMER[4]).sculpt(base + crystal)
        for mote in range(5):
            rise = (phase + mote * .37) % 1
            canvas.stamp(np.sin(mote * 2.6) * 23, -52 - mote * 9 - rise * 14, ".0. 010 .0." if rise < .6 else "0",
                         GLIMMER[5:])
        return canvas
    return animated(draw, 8, PLINTH, light=Light(150, "#38748c", 0, -44))


def gate_tower() -> Prop:
    parts = [_stone_wall((-24, 24), (0, 74), (-48, 0)), beam((-28, 28), (72, 78), (-52, 4)),
             *long_roof((-32, 32), (78, 112), (-56, 8), SLATE, shingles(7, 6), 28), *window(0, 52, 0, 4, 13, True),
             Part(WAR_RED, slab((-9, 9), (14, 44), (0, 2)), mottled(3, 20)), pole((-12, 44, 2), (12, 44, 2), 1.2, GOLD),
             Part(GOLD, ball((0, 30, 2), (4, 7, 1)), bright(.3))]
    canvas = Canvas().sculpt(parts)
    _ivy(canvas, 21, 40, 7)
    return canvas.prop(footprint(3, 3))


PROPS: dict[str, Callable[[], Prop]] = {make.__name__: make for make in (
    inn_house, hall, glass_house, cottage, lamp_tower, miners_house, mill, mill_wheel, great_lantern, gate_tower,
    shop_house, headframe, sapling, nightfall)}
