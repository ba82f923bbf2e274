"""Things to hold, each built upright with its grip at the origin."""
import numpy as np

from studio.palette import CRYSTAL, GLOW, GOLD, RED, STEEL, WOOD
from studio.sculpt import Part
from studio.shapes import Array, ball, box, cone, limb, triangle

from .colours import LEATHER, LINEN, STRING
from .wardrobe import solid, strand, union

BOW_TIPS = ((3, 20, 0), (3, -20, 0))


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
    curve = [(3, 20, 0), (2.4, 16, 0), (-.6, 10, 0), (-1.4, 4, 0), (0, 0, 0)]
    stave = curve + [(x, -y, z) for x, y, z in curve[-2::-1]]
    middle = np.array([3.4, 0, 0]) if nock is None else nock
    parts = [solid(WOOD, strand(stave, [.7, .9, 1.2, 1.3, 1.2, 1.3, 1.2, .9, .7]), .26),
             *(solid(GOLD, ball(tip, 1.1), .2) for tip in BOW_TIPS),
             solid(STRING, strand([np.array(BOW_TIPS[0]), middle, np.array(BOW_TIPS[1])], [.5] * 3), .3)]
    if nock is not None:
        parts += [solid(LINEN, limb(nock + [0, 0, 1], (-7, 0, 2), .6, .6), .3),
                  solid(STEEL, triangle((-6, 2, 2), (-6, -2, 2), (-11, 0, 2)), .4)]
    return parts


def quiver() -> list[Part]:
    return [solid(LEATHER, limb((0, -7, 0), (0, 4, 0), 2, 2.5)), solid(GOLD, cone((0, 4, 0), 1.4, 2.8, 2.8)),
            *(solid(ramp, limb((x * .6, 6, 0), (x * 1.2, top, 0), .7, 1.3), .3)
              for ramp, x, top in ((LINEN, -1.5, 10), (RED, 0, 12), (LINEN, 1.5, 10.5)))]
