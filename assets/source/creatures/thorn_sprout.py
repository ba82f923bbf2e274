"""The thorn sprout: a knot of bramble that walks on its roots and lashes with two canes."""
from monsters.colours import AMBER, BONE, SHADOW
from monsters.figure import Figure
from monsters.forms import SIDES, arc, gem, marking, melt, tube, unit, xyz
from monsters.pose import Pose
from studio.shapes import Array, ball, limb, turn

from .anatomy import around
from .colours import BARK, BERRY, BRIAR


def _cane(figure: Figure, knots: Array, radius: float) -> None:
    figure.add(BRIAR, tube(knots, radius, radius * .8, .8), tone=.08)
    for index in range(1, len(knots) - 1):
        out = unit(turn(z=90 * (-1) ** index) @ (knots[index + 1] - knots[index]))
        figure.add(BONE, limb(knots[index] + out, knots[index] + out * (radius + 3.6), 1.4, .3), tone=.3)


def _crown(pose: Pose) -> Figure:
    crown = Figure()
    for out in around(7, 1, 25):
        crown.add(BRIAR, gem(out * 2, out * 20 + [0, 5 - out[2] * 3 + pose.wave(out[0] / 4), 0], 5.5, 1.6, .5,
                             (0, 1, 0)), tone=.1)
    for tier, (count, radius) in enumerate(((6, 7), (5, 4), (3, 1.6))):
        for out in around(count, 1, tier * 35):
            opened = radius * (1.15 + .4 * pose.cast)
            crown.add(BERRY, ball(out * opened + [0, 6 + tier * 3, 0], (4.4, 5 - tier * .4, 4.4)),
                      tone=tier * .12 - .16)
    return crown


def thorn_sprout(pose: Pose) -> Figure:
    plant, knot = Figure(), melt([ball(0, (14, 13, 12.5)), limb([0, 4, 0], [0, 14, 0], 9, 6)])
    plant.add(BARK, knot, tone=lambda p: .18 - .26 * ((p[:, 0] - p[:, 2] * .6 + p[:, 1] * .25) % 5 < 1.1))
    _cane(plant, arc([-9, 12, -4], [-25, -2, 8], [-3, -12, 10], 7), 2.2)
    _cane(plant, arc([-5, 8, -9], [-22, 18, -16], [-14, 31 + pose.wave(), -12], 6), 2.2)
    for side in SIDES:
        socket = ball([side * 5.6, 3.5, 11], (4.8, 3.6, 5), turn(z=side * 25))
        plant.add(SHADOW, marking(knot, socket), tone=-.5)
        if not pose.wincing:
            plant.add(AMBER, marking(knot, ball([side * 5.4, 3.2, 11], (2.8, 1.8, 4), turn(z=side * 25)), .6), tone=.3)
        bend = pose.key([side * 34, -8, 6], windup=[side * 26, 16, -8], strike=[side * 22, 18, 20],
                        guard=[side * 24, -6, 22])
        tip = pose.key([side * 28, 19 + 3 * pose.wave(side / 4), 12], windup=[side * 14, 38, -18],
                       strike=[side * 5, -8, 46], cast=[side * 34, 30 + 3 * pose.wave(), 4], hurt=[side * 34, 4, -10],
                       guard=[-side * 9, 12, 18])
        _cane(plant, arc([side * 12, 0, 0], bend, tip, 9), 3)
        plant.add(BERRY, *[ball(at * [side, 1, 1], 2.3) for at in (xyz(12, 11, 6), xyz(14.5, 9, 4))], tone=.2)
    plant.stamp(knot, [0, -4, 13], "#.........# ##w##w##w## .#########. ..#w###w#..")
    plant.attach(_crown(pose), [0, 16, 0], turn(x=-6, z=5 * pose.wave(.2)))
    plant.marks["face"] = xyz(0, 3, 7)
    hips = pose.key([0, 24 + pose.wave(), 0], windup=[0, 25, -4], strike=[0, 22, 8], hurt=[0, 24, -6], guard=[0, 17, 0])
    sprout = plant.placed(hips, turn(x=pose.amount(0, windup=-14, strike=16, hurt=-18), z=3 * pose.wave(.1)))
    for out in around(4, 1, 50):
        sprout.add(BARK, tube([hips + out * 5 - [0, 8, 0], out * 13 + [0, 10, 0], out * 13 + [0, 2, 0],
                               out * 21 + [0, 1, 0]], 4, 3, 2.4, .8), tone=.12)
    if pose.cast:
        sprout.motes(pose, [0, 30, 0], 22, 30, "p", 10)
    return sprout
