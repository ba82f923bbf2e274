"""Edric's things, and the pack of a miner who came before him."""
from collections.abc import Callable
from dataclasses import replace

from PIL import ImageEnhance

from cavern.easel import Easel
from cavern.machinery import cog
from cavern.terrain import ROCK
from cavern.works import IRON, LAMPLIGHT, TIMBER, lantern, sculpted, shoring, timber
from creatures.machines import delver
from mapkit.props import Light, Prop, footprint, with_shadow
from monsters.figure import photograph
from monsters.pose import Pose
from studio.palette import BLUE, GLOW, GOLD, LEAF, PLASTER, RED, WOOD
from studio.sculpt import Camera, Part, bright, grain
from studio.shapes import ball, blend, box, cone, limb, turn


def _pack() -> Prop:
    return sculpted([Part(WOOD, ball((-3, 9, 0), (9, 11, 7))), Part(WOOD, ball((-3, 15, 3), (8, 5, 6)), bright(-.15)),
                     Part(LEAF, limb((-11, 22, -1), (5, 22, -1), 3.6, 3.6), bright(-.15)),
                     Part(GOLD, ball((-3, 11, 9), (2.4, 3.2, 1)), bright(.3)), Part(IRON, ball((12, 2, 5), (6, 6, 6))),
                     Part(GOLD, ball((12, 5, 11), 1.8))], footprint(2, 1), 18, Light(56, "#403420", 0, -8))


def _bedroll() -> Prop:
    blanket = Part(RED, ball((6, 3, 0), (23, 7, 16)).within(box((6, 4, 0), (19, 5, 13))),
                   lambda p: -.12 + .2 * (p[:, 0] % 9 < 2) + .15 * (p[:, 2] % 9 < 3))
    return sculpted([Part(WOOD, box((0, 1.5, 0), (29, 1.5, 15)), grain((8, 1, 1), .15)), blanket,
                     Part(PLASTER, ball((-20, 6, 0), (7, 4, 11))),
                     Part(PLASTER, limb((-11, 7, -11), (-11, 7, 11), 2, 2))],
                    footprint(4, 1), 30)


def _stove() -> Prop:
    parts = [Part(IRON, ball((0, 16, 0), (13, 14, 11))), Part(IRON, cone((0, 26, 0), 3, 14, 14), bright(.05)),
             Part(IRON, cone((-5, 28, -6), 44, 3.6, 3.6), lambda p: .25 * (p[:, 1] % 14 < 2)),
             Part(GLOW, box((0, 15, 10), (6, 4.5, 1.6)), lambda p: -.6 * (p[:, 0] % 4 < 1)),
             Part(GOLD, ball((6, 34, 4), (5.5, 5, 5))), Part(GOLD, limb((10, 34, 4), (15, 39, 4), 1.4, .9)),
             *(Part(IRON, limb((x * .7, 8, 4), (x, 0, 7), 2, 1.6)) for x in (-11, 11)),
             *(timber(limb((x, y, -5), (x, y, 9), 3, 3)) for x, y in ((-20, 3), (-26, 3), (-23, 8)))]
    return replace(sculpted(parts, footprint(2, 1), 20, Light(170, "#9c5420", 0, 0)), smoke=(15, -42))


def _workbench() -> Prop:
    parts = [timber(box((0, 18, 0), (38, 2, 13)), (40, 9, 5)), timber(box((0, 38, -13), (36, 16, 1)), (7, 40, 5)),
             *(timber(box((x, 8, 9), (2.2, 8, 2.2))) for x in (-33, 33)), *lantern(29, 26, 3),
             Part(IRON, box((-29, 24, 9), (5, 4, 3)), bright(.2)), Part(PLASTER, box((8, 20.5, 5), (8, .5, 6))),
             *(part.placed((-10, 29, 0), turn(x=-20)) for part in cog(8)),
             *(part.placed((24, 44, -10)) for part in cog(5))]
    for x, length in ((-28, 14), (-19, 10), (2, 13), (10, 16)):
        parts += [Part(IRON, limb((x, 49, -11), (x, 49 - length, -11), .9, .9), bright(.4)),
                  Part(IRON, box((x, 49, -11), (length * .2, 1.6, 1)), bright(.4))]
    return sculpted(parts, footprint(5, 1), 40, Light(110, LAMPLIGHT, 28, -14))


def _plans() -> Prop:
    """A board with a drawing of the Delver, struck through."""
    easel = Easel(1, 80, 84)
    easel.shadow(28, 6, 3)
    for left in (-25, 21):
        easel.paint(easel.box(*easel.at(left, -58), 4, 57), TIMBER, .4 + .15 * easel.streaks)
    for inset, colours, tone in ((0, TIMBER, 0), (1, TIMBER, .7), (4, BLUE, .3)):
        easel.paint(easel.box(*easel.at(inset - 31, inset - 56), 62 - 2 * inset, 42 - 2 * inset), colours, tone)
    for line in ([(-8, -44), (14, -44), (14, -30), (-8, -30), (-8, -44), (-23, -37), (-8, -30)],
                 [(-7, -28), (15, -28), (17, -25), (15, -22), (-7, -22), (-9, -25), (-7, -28)],
                 [(7, -44), (7, -49), (11, -49), (11, -44)], [(-24, -49), (-12, -49)], [(-24, -23), (-15, -23)]):
        easel.paint(easel.line([easel.at(*point) for point in line]), BLUE, 1)
    for side in (-1, 1):
        easel.paint(easel.line([easel.at(-3, -37 + side * 6), easel.at(9, -37 - side * 6)], 2), RED, .75)
    easel.paint(easel.box(*easel.at(19, -36), 13, 16), PLASTER, .8 - .4 * (easel.y % 3 == 0) * (easel.mottle > -.3))
    return easel.prop(footprint(4, 1))


def _sacks() -> Prop:
    parts = [Part(PLASTER, blend([ball((x, 8, z), (9, 10, 8)), cone((x, 16, z), 7, 1, 4)], 1), grain(2, .08))
             for x, z in ((-13, -2), (2, -5))]
    parts += [timber(box((13, 5, 7), (10, 5, 7)), (14, 3, 9)),
              *(Part(colours, limb((x, 10, 7), (x, 17, 7), 2.8, 1.2), bright(.15))
                for x, colours in ((7, RED), (13, BLUE), (19, LEAF)))]
    return sculpted(parts, footprint(3, 1), 26)


def _lift() -> Prop:
    parts = [Part((ROCK[0],) * 5, box((0, 36, -14), (29, 36, 1))), timber(box((0, 2, 0), (27, 2, 14)), (5, 9, 40)),
             *shoring(30), *(part.placed((0, 77, 4)) for part in cog(13)),
             *(timber(limb((x, 62, 0), (0, 78, 0), 2.4, 2.4)) for x in (-28, 28)),
             *(Part(IRON, limb((x, 4, -9), (x, 42, -9), 1, 1), bright(.25)) for x in range(-21, 22, 7)),
             *(Part(IRON, box((0, y, -8), (24, 1.3, 1.3)), bright(.2)) for y in (18, 42)),
             Part(PLASTER, limb((0, 42, -6), (0, 66, -6), 1, 1))]
    return sculpted(parts, footprint(4, 1), 0, Light(110, LAMPLIGHT, 14, -24))


def _clothesline() -> Prop:
    """Washing and lanterns on a rope, to hang on a wall."""
    def sag(x: float) -> float:
        return 50 + x * x / 190

    parts = [Part(PLASTER, limb((x, sag(x), 0), (x + 8, sag(x + 8), 0), .6, .6)) for x in range(-48, 48, 8)]
    parts += [Part(colours, box((x, sag(x) - drop, 1), (half, drop, .6)), grain((3, 30, 3), .14))
              for x, half, drop, colours in ((-20, 7, 9, BLUE), (-5, 2, 6, RED), (2, 2, 6, RED), (17, 7, 7, PLASTER))]
    return sculpted([*parts, *lantern(-37, sag(37) - 8, 1), *lantern(37, sag(37) - 8, 1)], (), 0,
                    Light(110, LAMPLIGHT, 0, -34))


def _cutlery() -> Prop:
    """What Edric has thrown into the Delver's gears, as it came out."""
    easel = Easel(1, 112, 64, 32)
    spoons = (".oo...... oo#####.. .oo....##", "......oo. ..###ooo# ##....oo.", ".oo o#o .oo .#. .#. ..# ...##")
    tools = ("oo........ .o#######o oo.......#o", "#### ....#####..... .........####o ............oo")
    for index in range(15):
        art = (spoons[index % 3] if index < 11 else tools[index % 2]).split()
        left, top = 6 + index % 5 * 19 + int(easel.between(0, 9)), 6 + index // 5 * 16 + int(easel.between(0, 9))
        for right, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            easel.stamp(left + right, top + down, art, dict.fromkeys("o#", IRON[1]))
        easel.stamp(left, top, art, {"o": PLASTER[-1], "#": IRON[4]})
    return easel.prop(flat=True)


def _wreck() -> Prop:
    """The Delver, burnt out and keeled over."""
    hulk = delver(Pose(hurt=1, down=1), True).placed([0, 4, 0], turn(z=-17) @ turn(x=12), .68)
    picture = photograph(hulk, Camera(200, 170, 24, pitch=18, foot=40))
    sooty = ImageEnhance.Brightness(ImageEnhance.Color(picture).enhance(.55)).enhance(.72)
    return Prop([with_shadow(sooty, (100, 136), (52, 15))], (100, 144), footprint(5, 2), smoke=(10, -80))


PROPS: dict[str, Callable[[], Prop]] = {
    "miners_pack": _pack, "bedroll": _bedroll, "stove": _stove, "workbench": _workbench, "plans": _plans,
    "sacks": _sacks, "lift": _lift, "clothesline": _clothesline, "cutlery": _cutlery, "delver_wreck": _wreck}
