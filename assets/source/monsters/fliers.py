"""The Mothwood's winged monsters: the moon moth and the gilt magpie."""
import numpy as np

from studio.palette import RED, WOOD
from studio.shapes import ball, box, cone, limb, turn

from .colours import BRASS, CREAM, IRON, LUNA, MIDNIGHT, PLUM, RAVEN, SNOW, TEAL, VIOLET
from .figure import Figure
from .forms import SIDES, arc, gem, marking, melt, plate, ring, rough, swollen, tube, where, xyz
from .pose import Pose


def _moth_wings(side: int, pose: Pose) -> Figure:
    wings, trail = Figure(), 2.5 * pose.wave(.3)
    fore = np.vstack([arc([0, 3, 0], [12, 24, 0], [36, 25, 0]), arc([37, 22, 0], [33, 12, 0], [27, 1, 0]), [0, -2, 0]])
    hind = np.vstack([arc([0, 0, 0], [30, 4, 0], [22, -15, 0]), arc([18, -18, 0], [14, -26, 0], [21 + trail, -34, 0]),
                      arc([16 + trail, -35, 0], [9, -27, 0], [9, -19, 0]), [1, -9, 0]])
    for outline, z, (x, y), size in ((hind, -2, (14, -9), 3.4), (fore, 0, (22, 12), 5.2)):
        flat = outline[:, :2] * [side, 1]
        wing, spot = plate(flat, .6).placed([0, 0, z]), xyz(side * x, y, z)
        wings.add(VIOLET, wing, tone=.12)
        wings.add(LUNA, swollen(plate(flat, 3.2), -1.9).placed([0, 0, z]), tone=lambda p: (
            .2 - np.hypot(p[:, 0], p[:, 1]) * .008 - .16 * (np.arctan2(p[:, 1], np.abs(p[:, 0])) % .36 < .06)))
        wings.add(MIDNIGHT, cone(spot - [0, 0, 1.6], 3.2, size, size, turn(x=90)), tone=.1)
        crescent = cone(spot - [0, 0, 2], 4, size - 1.2, size - 1.2, turn(x=90))
        wings.add(BRASS, crescent.without(limb(spot + [side * 2, 1.4, -4], spot + [side * 2, 1.4, 4], size - 2,
                                               size - 2)), tone=.4)
    return wings


def moon_moth(pose: Pose) -> Figure:
    moth, skull = Figure(), ball([0, 9, 4], (6.4, 5.4, 5))
    moth.add(CREAM, tube(arc([0, 0, 0], [0, -10, -1], [0, -17, 4]), 4, 4.8, 1.6),
             tone=lambda p: .2 - .3 * (p[:, 1] % 4 < 1.3))
    moth.add(SNOW, skull, tone=.3)
    for angle in range(0, 360, 36):
        out = turn(y=angle) @ xyz(0, 0, 1)
        moth.add(SNOW, limb(out * 3 + [0, 3, 2], out * 8 + [0, -3, 2], 3.2, .6), tone=.22)
    for side in SIDES:
        sweep = pose.amount(14 + 30 * pose.wave(), windup=-40, strike=42, hurt=-35, guard=46)
        moth.attach(_moth_wings(side, pose), [side * 2, 2, -2], turn(y=-side * sweep - 12, z=side * 5 * pose.wave(.25)))
        feeler = arc([side * 2, 13, 5], [side * 3, 23, 7], [side * 11, 25 + pose.wave(.2), 8])
        moth.add(BRASS, tube(feeler, .7, .6), *[gem(knot, knot + [side * 4, -2, 1], 1.2) for knot in feeler[2:]],
                 tone=.25)
        moth.add(PLUM, tube([[side * 2, -2, 6], [side * 4, -4, 10], [side * 2, -8, 10]], .9, .6))
    moth.eyes(skull, xyz(3.4, 9, 8), "##.. ..## ##.." if pose.wincing else ".##. #w## #### #vv# .##.")
    moth.motes(pose, [0, -4, 6], 26, -30, "y" if pose.cast else "g", 14 if pose.cast or pose.strike else 4)
    return moth.placed(pose.key([0, 43 + 3 * pose.wave(.25), 0], windup=[0, 48, -6], strike=[0, 40, 12],
                                hurt=[0, 45, -7]), turn(x=pose.amount(0, strike=18, hurt=-18)))


def _magpie_wing(side: int, spread: float) -> Figure:
    """Folded along the flank at 0, raised and fanned at 1."""
    wing, outward = Figure(), xyz(side, .1, 0)
    for index in range(6):
        way = turn(x=-118 + index * 3 + spread * (14 + index * 15)) @ xyz(0, 1, 0)
        root = xyz(side * index * .15, 0, 0)
        wing.add(TEAL, gem(root, way * (21 + index * (.4 + spread)), 3.4, 1.2, .6, outward), tone=.06 + index % 2 * .12)
        wing.add(SNOW, gem(root + [side, 0, 0], way * 13 + [side * 1.6, 0, 0], 3, 1.4, .6, outward), tone=.2)
    wing.add(RAVEN, ball([side, 0, 0], (3, 4.6, 4.6)), tone=.15)
    return wing


def _magpie_head(pose: Pose) -> Figure:
    head, skull = Figure(), ball(0, (7, 6.8, 7.4))
    mask = tube([[-7, 4, -2], [-4.6, 1.4, 5], [0, 2, 7], [4.6, 1.4, 5], [7, 4, -2]], .8, 3, .8, 3, .8)
    head.add(RAVEN, skull, tone=-.02)
    head.add(BRASS, marking(skull, mask), tone=.2)
    head.add(IRON, gem([0, -1, 4], [0, -2.4, 19], 3, 2.6, .25, (0, 1, 0)),
             gem([0, -3, 4], [0, -4 - 5 * (pose.cast + pose.hurt + pose.windup), 15], 2.2, 1.6, .25, (0, 1, 0)),
             tone=.2)
    for index in range(3):
        head.add(TEAL, gem([0, 4, 2 - index * 2], [0, 14 - index * 3 + pose.wave(.2), -4 - index * 4], 2, 2), tone=.2)
    open_eye = "## w#" if pose.small else "####. #ww## #w##. .##.."
    head.eyes(skull, xyz(4.6, 1.2, 5), "###" if pose.wincing else open_eye)
    return head


def _loot(pose: Pose) -> Figure:
    bag = Figure()
    sack = melt([ball(0, (9.5, 9, 9.5)), cone([0, 8, 0], 5, 3, 6)], 2)
    bag.add(WOOD, sack, tone=rough(.26, 2, .04))
    bag.add(RED, ring([0, 8.6, 0], 4.2, 1.1), marking(sack, box([-8, -1, 3], (4, 2.6, 2.6), turn(x=15))), tone=.15)
    bag.add(BRASS, *[ball([x, y, z], 2.4) for x, y, z in ((-2.5, 14, 1), (2, 14.5, 2), (0, 16, -1))], tone=.3)
    bag.add(VIOLET, gem([-2, 12, -2], [-5, 21, -5], 2.4), tone=.25)
    bag.sparkle([-2, 17, 2], "y", 3.2 * pose.wave() - pose.small)
    return bag


def gilt_magpie(pose: Pose) -> Figure:
    bird, body = Figure(), melt([ball([0, 0, 0], (8.5, 9.5, 11), turn(x=-30)), limb([0, 4, 4], [0, 12, 7], 6, 5)])
    bird.add(RAVEN, body, tone=.02)
    bird.add(SNOW, marking(body, where(lambda p: p[:, 1] - 3 + np.abs(p[:, 0] % 4 - 2))), tone=.3)
    bird.add(RED, ring([0, 9, 6], 5.6, 1.6, turn(x=18)), tone=.2)
    for x in (-2, -1, 1, 2, 0):
        tip = xyz(x * 3.4, 12 + 3 * pose.wave(.3) + 10 * pose.windup - abs(x) * 3, -46 + abs(x) * 5)
        bird.add(TEAL, gem([0, -4, -6], tip, 3, 1.6, .75, (-1, 1, 0)), tone=.22 - abs(x) * .07)
        bird.add(BRASS, gem(tip * .86, tip * 1.04, 2.4, 1.8, .5, (-1, 1, 0)), tone=.2)
    spread = pose.amount(.05, windup=.8 + .2 * pose.wave(), strike=.5, cast=.8 + .25 * pose.wave(), hurt=.9, guard=.3,
                         walk=.3 + .3 * pose.wave())
    for side in SIDES:
        bird.attach(_magpie_wing(side, spread), [side * 8, 3, 4], turn(z=-side * 38 * spread, y=-side * 14 * spread))
    bird.attach(_loot(pose), [1, 13 + pose.wave(.2), -10], turn(x=-20))
    bird.attach(_magpie_head(pose), pose.key([0, 17, 9 + pose.wave(.1)], strike=[0, 15, 13], guard=[0, 12, 9]),
                turn(x=pose.amount(0, strike=-22, cast=-30, hurt=-30), y=0 if pose.small else -10,
                     z=6 * pose.wave(.4)), 1.3 if pose.small else 1.1)
    if pose.cast:
        bird.motes(pose, [0, 4, 0], 20, 32, "y")
    hop = pose.amount(0, walk=2.5 + 2.5 * pose.wave(), strike=4, cast=6 + 2 * pose.wave(.2))
    hips = pose.key([0, 21 + .7 * pose.wave(), 0], windup=[0, 19, -4], strike=[0, 21, 10], hurt=[0, 22, -5],
                    guard=[0, 15, 0]) + [0, hop, 0]
    magpie = bird.placed(hips, turn(x=pose.amount(0, windup=-12, strike=38, hurt=-20)))
    for side in SIDES:
        foot = xyz(side * 4.5, 1 + hop, hips[2] * .6 + 2 + side * 2)
        magpie.add(BRASS, tube([hips + [side * 4, -7, 0], (hips + foot) / 2 + [side * 2, -3, -3], foot], 1.6, 1),
                   *[limb(foot, foot + [x, 0, 5 - abs(x) / 2], 1.1, .7) for x in (-3, 0, 3)], tone=.05)
    return magpie.placed([0, -11 * pose.down, 0], turn(z=-85 * pose.down), pivot=[0, 20, 0])
