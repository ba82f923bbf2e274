"""The Guardian unbound: the marble has burst, and a rearing stag of light spreads wings of amethyst."""
from functools import partial

import numpy as np

from studio.shapes import Array, ball, cone, limb, turn

from .colours import BRASS, HEART, ICE, MARBLE, RADIANCE, VIOLET
from .figure import Figure
from .forms import SIDES, aim, arc, elbow, gem, marking, melt, plate, ring, tube, xyz
from .guardian import antlers, heart, orbit, stag_head, stag_leg
from .pose import Pose


def _kindled(root: Array, tone: float, p: Array) -> Array:
    """Dark at the root and white at the point."""
    return tone - .3 + np.linalg.norm(p - root, axis=1) * .017


def _wing(side: int, pose: Pose) -> Figure:
    """Loose shards fanned along an arm that is not there."""
    wing = Figure()
    for index, knot in enumerate(arc([14, -8, 0], [34, -4, 0], [50, 22, 0], 8)):
        way = turn(z=-(152 - index * 15.5 + 3 * pose.wave(index / 12))) @ xyz(0, 1, 0)
        root, way, reach = knot * xyz(side, 1, 1), way * xyz(side, 1, 1), 28 + index * 2.6 + index % 2 * 3
        wing.add(VIOLET, gem(root + way * 7, root + way * (reach + 7), 5.2, 2.6, .38, (0, 0, 1)),
                 tone=partial(_kindled, root, .1 * pose.wave(index / 8) + .15 * pose.cast))
        wing.add(ICE, gem(root - way * 3 + [0, 0, 4], root + way * 16 + [0, 0, 4], 3.4, 2, .4, (0, 0, 1)), tone=.24)
    return wing


def _spirit_half(pose: Pose) -> Figure:
    spirit = Figure()
    chest = melt([ball([0, 24, 0], (17, 12, 9)), limb([0, 16, 0], [0, -4, 0], 8, 7),
                  limb([0, 32, 0], [0, 46, 1], 6, 4.6)], 5)
    spirit.add(RADIANCE, chest, tone=.2)
    spirit.add(VIOLET, marking(chest, gem([0, 0, 8], [0, 40, 8], 15, 20, .6, (0, 0, 1))), tone=-.5)
    spirit.attach(heart(pose, 7.6), [0, 23, 12])
    nod = turn(x=pose.amount(-2, windup=-12, strike=16, cast=-18, hurt=-22, guard=20))
    spirit.attach(stag_head(RADIANCE, HEART, pose), [0, 50, 3], turn(y=8) @ nod, 1.22)
    spirit.attach(antlers(ICE, pose), [0, 52, 1], turn(y=-10) @ nod, .84)
    spirit.add(VIOLET, cone([0, 54, -14], 1, 17, 17, turn(x=90, y=-18)), tone=-.5)
    spirit.add(BRASS, ring([0, 54, -13], 17.5, 1, turn(x=90, y=-18)), tone=.3)
    for index in range(11):
        way = turn(y=-18) @ turn(z=(index + pose.time) * 360 / 11) @ xyz(0, 1, 0)
        spirit.add(BRASS, gem(way * 18 + [0, 54, -13], way * 27 + [0, 54, -13], 2), tone=.3)
    for side in SIDES:
        shoulder = xyz(side * 16, 29, 0)
        hand = pose.key([side * 42, 14 + 2 * pose.wave(.2), 10], windup=[side * 30, 50, 4],
                        strike=[side * 14 + 14, 18, 30], cast=[side * 40, 40, 10],
                        guard=[-side * 4, 26, 20], hurt=[side * 30, 26, 18])
        joint = elbow(shoulder, hand, 16, [side * .5, -1, -.4])
        spirit.add(RADIANCE, tube([shoulder, joint, hand], 5, 3.6, 2.8), tone=.18)
        spirit.add(VIOLET, gem(joint + (joint - hand) * .45, hand, 5.6), tone=.2)
        spirit.add(BRASS, ring(shoulder * .45 + joint * .55, 4, 1.1, aim(joint - shoulder)), tone=.2)
        for step in range(3):
            way = turn(z=-side * (48 + step * 30)) @ xyz(0, 17 - step * 2, 0)
            spirit.add(RADIANCE, gem(shoulder + [0, 2, 3] - way * .3, shoulder + [0, 2, 3] + way, 4), tone=.25)
        spirit.add(RADIANCE, *[gem(hand, hand + aim(hand - joint) @ xyz(x, 11, 2), 1.7) for x in (-5, 0, 5)], tone=.2)
        for y in (22, 13):
            spirit.add(BRASS, tube(arc([side * 9, y, 6], [side * 14, y, 13], [side * 15, y * 1.4 - 8, 16], 4), 1.4, .5),
                       tone=.15)
        sweep = pose.amount(4 + 7 * pose.wave(), windup=-25, strike=38, hurt=-20, guard=52)
        spirit.attach(_wing(side, pose), [0, 28, -12], turn(y=-side * sweep - 18, z=side * 4 * pose.wave(.25)))
    return spirit


def _starlit(p: Array) -> Array:
    """Veins of light in dark amethyst."""
    return .45 * (np.abs(np.sin(p[:, 2] / 5 + np.sin(p[:, 1] / 4) * 1.2)) < .16) - .2


def guardian_unbound(pose: Pose) -> Figure:
    stag, pivot = Figure(), xyz(0, 52, -32)
    pitch = pose.amount(-17 + pose.wave(), windup=-22, strike=-2, hurt=-22, guard=-8)
    rearing = turn(x=pitch)
    stag.add(VIOLET, melt([ball([0, 53, 12], (14, 15, 15)), limb([0, 53, 6], [0, 54, -28], 12, 10),
                           ball([0, 54, -32], 12.5)], 5), tone=_starlit)
    for angle in range(-114, 115, 38):
        out = turn(y=angle) @ xyz(0, 0, 1)
        point = out * 19 + [0, 42 + abs(angle) * .14, 12]
        stag.add(VIOLET, gem(out * 7 + [0, 70, 12], point, 6, 4.4, .45, out), tone=.12)
    stag.add(BRASS, ring([0, 68, 12], 9.6, 1.5), tone=.2)
    for index in range(5):
        tip = xyz(-6, 72 - index * 8 + 3 * pose.wave(index / 6), -88 + index ** 2 * 1.2)
        stag.add(RADIANCE, tube(arc([0, 60, -41], [-4, 80 - index * 5, -62], tip), 2, 3.6, .4), tone=.1 - index * .05)
    stag.attach(_spirit_half(pose), [0, 66, 12], turn(x=-pitch + 8 * pose.strike) @ turn(y=-28))
    spirit = stag.placed(0, rearing, pivot=pivot)
    for side in SIDES:
        for hind in (True, False):
            root = rearing @ (xyz(side * 9, 50, -32 if hind else 15) - pivot) + pivot
            pawing = root + [0, -27 + side * 6 + 2 * pose.wave(side / 4), 12]
            hoof = xyz(side * 10, 10, -34 + side * 8) if hind else pawing
            knots = stag_leg(root, hoof, hind)
            spirit.add(VIOLET, tube(knots[:3], 10 if hind else 7, 6, 3.4), tone=_starlit)
            spirit.add(RADIANCE, gem(knots[2] + (knots[2] - hoof) * .3, hoof + (hoof - knots[2]) * .45, 4.6, waist=.3))
            spirit.add(BRASS, ring(hoof, 3.4, 1, aim(hoof - knots[2])), tone=.2)
    for index, (x, y, z, size) in enumerate(((-30, 30, -52, 6), (-24, 18, 14, 5), (24, 30, 44, 6), (-26, 24, -76, 4),
                                             (30, 52, 56, 4), (8, 12, 30, 4))):
        at = xyz(x, y + 2 * pose.wave(index * .3), z)
        piece = Figure()
        shell = plate(np.array([[-1.3, -.5], [-.2, -1], [.3, -.3], [1.3, 0], [.2, 1.2], [-.6, .6]]) * size, 1.6)
        piece.add(MARBLE, shell, tone=-.12)
        piece.add(BRASS, marking(shell, limb([-size, -size, 0], [0, size, 0], 2, 2)), tone=.2)
        spirit.attach(piece, at, turn(y=-80) @ turn(z=index * 70 + 8 * pose.wave(index * .2)))
    spirit.attach(orbit(VIOLET, pose, ((-40, 22, -26, 6), (34, 20, 14, 5))))
    spirit.motes(pose, [0, 10, -6], 58, 110, "p", 22 if pose.cast else 9)
    return spirit.placed([0, 2 + 1.5 * pose.wave(.1), 6])
