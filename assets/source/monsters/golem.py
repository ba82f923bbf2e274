"""The stone golem: a hunched ruin of mossy sandstone with an amber furnace in its chest."""
from numpy.typing import ArrayLike

from studio.shapes import UNTURNED, Array, Shape, ball, box, limb, rock, turn, vector

from .colours import AMBER, MOSS, ROSE, SANDSTONE, SHADOW
from .figure import Figure
from .forms import SIDES, aim, elbow, inlay, marking, ring, rough, swollen, tube, xyz
from .pose import Pose


def _boulder(figure: Figure, at: ArrayLike, size: ArrayLike, seed: int, rotation: Array = UNTURNED,
             mossy: bool = False, tone: float = .04) -> Shape:
    stone = swollen(rock(at, vector(size) - 1, seed, rotation), 1)
    figure.add(SANDSTONE, stone, tone=rough(tone, (6, 3, 6), .045))
    if mossy:
        width, height, depth = vector(size)
        for x, z, drop in ((-.4, .1, .6), (.3, -.2, .55), (-.1, .7, .5), (-.8, .5, .75)):
            patch = ball(vector(at) + [x * width, height * .9, z * depth], (width * .5, height * drop, depth * .5))
            figure.add(MOSS, marking(stone, patch, 1), tone=rough(0, 2, .13))
    return stone


def _head(pose: Pose) -> Figure:
    head = Figure()
    _boulder(head, [0, 0, 0], (9, 8, 8), 3)
    visor = box([0, .5, 7], (7, 2.6, 1.6))
    head.add(SHADOW, visor)
    for side in SIDES:
        _boulder(head, [side * 4.6, 6, 3.4], (6.4, 3.2, 7.4), 70 + side, turn(z=side * 12), tone=.16)
    head.add(SANDSTONE, swollen(rock([0, -6, 4], (8, 3, 6), 9), 1), box([0, 1.5, 8.6], (1.2, 3.6, 1.4)), tone=.1)
    if pose.down < .6:
        head.add(AMBER, *[box([side * 4.2, .4, 8.4], (2.2, 1.7 - pose.hurt, .8)) for side in SIDES], tone=.3)
    head.marks["face"] = xyz(0, 0, 4)
    return head


def _fist(side: int, pose: Pose) -> Figure:
    """Hangs from the wrist, knuckles down."""
    fist = Figure()
    forearm = _boulder(fist, [0, 2, 0], (9.5, 12, 9.5), 21 + side, tone=.2)
    if pose.down < .6:
        fist.add(AMBER, inlay(forearm, box([0, 24, 0], (20, 20, 20)), .6 + .8 * pose.guard), tone=.3 * pose.guard - .1)
    for finger in (-1, 0, 1):
        _boulder(fist, [side * 3, -11, finger * 5.6], (6, 5, 3.2), 30 + finger, tone=.2)
    _boulder(fist, [-side * 6, -8, 5], (3.4, 5, 3.6), 35)
    return fist


def _trunk(pose: Pose) -> Figure:
    trunk = Figure()
    _boulder(trunk, [0, 2, 0], (12, 9, 10), 1, tone=-.2)
    chest = _boulder(trunk, [0, 21, 0], (20, 17, 14), 12, tone=-.04)
    _boulder(trunk, [0, 35, -7], (15, 12, 11), 7, mossy=True)
    if pose.down < .6:
        trunk.add(SANDSTONE, ring([0, 16, 12.5], 6.5, 2, turn(x=98)), tone=.12)
        trunk.add(AMBER, ball([0, 16, 11], 5), tone=.12 + .12 * pose.wave() + .3 * (pose.cast + pose.windup))
        for side in SIDES:
            crack = tube([[side * x, y, 11] for x, y in ((8, 17), (11, 20), (12, 16), (17, 19))], .9)
            trunk.add(AMBER, *[marking(chest, crack.placed([0, 0, z])) for z in (-1.5, 0, 1.5, 3)], tone=-.1)
    for x, height in ((-6, 7), (-1, 4.5)):
        trunk.add(SANDSTONE, limb([x, 44, -6], [x - 1, 46 + height, -6], 1.1, 1), tone=.4)
        trunk.add(ROSE, ball([x - 1, 47 + height, -6], (height * .55, 2.2, height * .55)), tone=.1)
    trunk.attach(_head(pose), pose.key([0, 33, 12], guard=[0, 34, 12], down=[0, 22, 14]),
                 turn(x=pose.amount(-8 - 14 * pose.small, strike=-26, hurt=-30, cast=-25, down=35)), 1.12)
    for side in SIDES:
        shoulder = xyz(side * 24, 30 + pose.wave(.1) * .8, 0)
        wrist = pose.key([side * 31, -3 + pose.wave(.2), 11], windup=[side * 17, 58, 2], strike=[side * 11, 14, 36],
                         cast=[side * 38, 40 + 2 * pose.wave(), 14], guard=[side * 12 + 3, 20, 27],
                         hurt=[side * 36, 8, 14], down=[side * 27, 7, 14]) - pose.step(side / 4, 8, 0)
        joint = elbow(shoulder, wrist, 18, pose.key([side * .5, 0, -1], guard=[side * .3, -1, .5],
                                                    windup=[side, 0, 0], cast=[side * .3, -1, 0]))
        _boulder(trunk, shoulder, (12, 11, 12), 40 + side, mossy=True)
        _boulder(trunk, joint, (6.5, 8, 6.5), 50 + side, aim(shoulder - joint), tone=-.25)
        forearm = pose.key(joint - wrist, guard=[side * 3, -16, -1], down=[side * 9, 3, 0])
        trunk.attach(_fist(side, pose), wrist, aim(forearm))
    return trunk


def stone_golem(pose: Pose) -> Figure:
    golem = Figure()
    hips = pose.key([0, 25 + .9 * pose.wave(), 0], strike=[0, 20, 6], guard=[0, 18, -2], hurt=[0, 24, -5],
                    down=[0, -4, -6])
    for side in SIDES:
        foot = pose.key([side * 13, 5, 2], down=[side * 16, 4, 22]) + pose.step(side / 4, 8, 5)
        _boulder(golem, foot, (9, 6, 11), 60 + side)
        _boulder(golem, (foot + hips) / 2 + [side * 4, 0, 0], (7, 9, 7), 64 + side, tone=-.2)
    lean = pose.amount(10, windup=-10, strike=26, cast=-4, guard=4, hurt=-10, down=18)
    twist = 0 if pose.small else 24 * pose.strike
    golem.attach(_trunk(pose), hips, turn(x=lean, y=twist, z=4 * pose.walk * pose.wave()))
    if pose.cast:
        golem.motes(pose, [0, 20, 0], 34, 55, "o", 9)
    return golem
