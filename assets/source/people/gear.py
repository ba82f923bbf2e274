"""Things to hold, each built upright with its grip at the origin."""
import numpy as np

from studio.palette import CRYSTAL, GLOW, GOLD, RED, STEEL, WOOD
from studio.sculpt import Part
from studio.shapes import Array, ball, blend, box, cone, limb, triangle, turn

from .colours import LEATHER, LINEN, MOSS, OCHRE, ROSE, STRING, TEAL, YEW
from .wardrobe import solid, strand, union

BOW_TIPS = ((4.5, 20, 0), (4.5, -20, 0))


def hilt() -> list[Part]:
    return [solid(LEATHER, limb((0, -3, 0), (0, 2, 0), 1, 1)), solid(GOLD, ball((0, -4, 0), 1.5), .2),
            solid(GOLD, limb((-3.6, 3, 0), (3.6, 3, 0), 1.2, 1.2), .2)]


def sword() -> list[Part]:
    blade = union([box((0, 13, 0), (1.8, 10, .8)), triangle((-1.8, 23, 0), (1.8, 23, 0), (0, 28, 0))])
    return [*hilt(), Part(STEEL, blade, lambda p: np.where(p[:, 0] < 0, .4, 0))]


def sheathed_sword() -> list[Part]:
    return [*hilt(), solid(LEATHER, limb((0, 4, 0), (0, 19, 0), 1.5, 1.2)), solid(GOLD, ball((0, 20, 0), 1.4))]


def lantern(size: float) -> list[Part]:
    """It hangs from the origin."""
    parts = [solid(GOLD, cone((0, -2, 0), 2, 2.5, .7), 0), solid(GLOW, ball((0, -3.8, 0), (2.1, 2.6, 2.1)), .1),
             solid(GOLD, cone((0, -6.8, 0), 1.1, 2, 2), 0)]
    return [part.placed(scale=size) for part in parts]


def orb_staff() -> list[Part]:
    cradle = [(4.9 * np.sin(angle), 24 - 4.9 * np.cos(angle), 0) for angle in np.linspace(-1.5, 2.7, 8)]
    return [solid(WOOD, limb((0, -21, 0), (0, 18, 0), .9, 1.1), .16),
            solid(GOLD, strand(cradle, [.5, .9, 1.1, 1.3, 1.1, 1, .8, .5]), .2),
            solid(CRYSTAL, ball((0, 24.3, 0), 3.8), .24), solid(GOLD, ball((0, 16, 0), (1.7, 1.1, 1.7)), .2)]


def bow(nock: Array | None = None) -> list[Part]:
    """It shoots toward -x. With a `nock`, the string is drawn to that point and holds an arrow."""
    curve = [BOW_TIPS[0], (2.6, 16.5, 0), (-1.6, 11, 0), (-2.6, 5, 0), (-.6, 0, 0)]
    stave = curve + [(x, -y, z) for x, y, z in curve[-2::-1]]
    middle = np.array([BOW_TIPS[0][0], 0, 0]) if nock is None else nock
    parts = [solid(YEW, strand(stave, [.7, .8, 1, 1.2, 1.2, 1.2, 1, .8, .7]), .2),
             *(solid(GOLD, ball(tip, 1.1), .2) for tip in BOW_TIPS),
             solid(STRING, strand([np.array(BOW_TIPS[0]), middle, np.array(BOW_TIPS[1])], [.45] * 3), .3)]
    if nock is not None:
        parts += [solid(LINEN, limb(nock + [0, 0, 1], (-7, 0, 2), .6, .6), .3),
                  solid(STEEL, triangle((-6, 2, 2), (-6, -2, 2), (-11, 0, 2)), .4)]
    return parts


def quiver() -> list[Part]:
    return [solid(LEATHER, limb((0, -7, 0), (0, 4, 0), 2, 2.5)), solid(GOLD, cone((0, 4, 0), 1.4, 2.8, 2.8)),
            *(solid(ramp, limb((x * .6, 6, 0), (x * 1.2, top, 0), .7, 1.3), .3)
              for ramp, x, top in ((LINEN, -1.5, 10), (RED, 0, 12), (LINEN, 1.5, 10.5)))]


def lantern_staff() -> list[Part]:
    crook = [(0, -19, 0), (.5, 0, 0), (0, 22, 0), (-1.5, 28, 1.5), (-4.5, 29, 4.5), (-6, 26, 6)]
    return [solid(WOOD, strand(crook, [1, 1.2, 1.1, 1.1, 1, .9]), .2),
            *(part.placed((-6, 25, 6)) for part in lantern(1.55))]


def lighting_pole() -> list[Part]:
    """A lamplighter's pole: a hook to open the lamp, and a chip of crystal to kindle it."""
    hook = [(0, 25, 0), (-3.5, 26, 3.5), (-4.5, 30, 4.5), (-3, 32, 3)]
    return [solid(WOOD, limb((0, -23, 0), (0, 30, 0), 1, 1), .2), solid(GOLD, strand(hook, [1, 1, .9, .7]), .2),
            solid(GOLD, cone((0, 30, 0), 3.5, 1.4, 2.8), .1), solid(GLOW, limb((0, 35, 0), (0, 40, 0), 2.3, .6), .2)]


def spear() -> list[Part]:
    return [solid(WOOD, limb((0, -23, 0), (0, 32, 0), 1, 1), .2),
            solid(STEEL, limb((0, 36, 0), (0, 46, 0), 2.6, .4), .3),
            solid(RED, limb((0, 31, 0), (0, 28, 0), 1.6, 2.4), .16)]


def pick() -> list[Part]:
    """The head lies diagonally, so that it shows from every facing."""
    head = [(x * .75, 17 - x * x * .04, x * .65) for x in (-10, -5, 0, 5, 10)]
    return [solid(WOOD, limb((0, -9, 0), (0, 19, 0), 1.1, 1.2), .24),
            solid(STEEL, strand(head, [.6, 1.5, 2, 1.5, .6]), .14)]


def tankard() -> list[Part]:
    return [solid(WOOD, cone((0, -3, 2.5), 7, 3.3, 3), .26), solid(STEEL, cone((0, -1, 2.5), 1.6, 3.5, 3.5)),
            solid(LINEN, ball((0, 4.6, 2.5), (3.5, 2.4, 3.5)), .4)]


def basket() -> list[Part]:
    def weave(p: Array) -> Array:
        return .1 + .14 * np.sign(np.sin(p[:, 1] * 2))
    blooms = ((ROSE, -3, 2), (LINEN, 2, 3), (GOLD, -1, -3), (ROSE, 3, -2))
    return [Part(YEW, cone((0, -11, 0), 6, 4, 5.8), weave), solid(MOSS, ball((0, -5, 0), (5.4, 2, 5.4))),
            solid(YEW, strand([(0, -5, -5), (0, 0, -2.5), (0, 0, 2.5), (0, -5, 5)], [.8] * 4)),
            *(solid(ramp, ball((x, -3.4, z), 2), .3) for ramp, x, z in blooms)]


def pack() -> list[Part]:
    """A pedlar's load: a sack with pockets, a bedroll, a pan and a lantern."""
    sack = blend([box((0, -1, 0), (7.5, 9, 3.5)), ball((0, -2, 0), (10, 12, 6.5))], 1)
    return [solid(OCHRE, sack, 0), solid(LEATHER, ball((0, 6, -2), (10.5, 5.5, 6.5)), .16),
            solid(TEAL, cone((16, 6, -1), 32, 4.6, 4.6, turn(z=90)), .14),
            *(solid(LEATHER, cone((x, 6, -1), 2, 5, 5, turn(z=90))) for x in (-6, 8)),
            *(solid(LEATHER, ball((x, -6, 0), (3, 4.5, 4)), .16) for x in (-11, 11)),
            solid(STEEL, ball((2, -6, -8), (4.4, 4.4, 1.4)), 0), solid(GOLD, ball((0, 2, -8.4), 1.5), .2),
            *(part.placed((14.5, -1, 0)) for part in lantern(1.1))]
