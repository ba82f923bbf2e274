"""The cave bat: all ears and coral wings, with a cream ruff."""
import numpy as np

from studio.shapes import ball, limb, turn

from .colours import BONE, CREAM, GINGER, MAW, ROSE
from .figure import Figure
from .forms import SIDES, arc, gem, melt, plate, tube, xyz
from .pose import Pose


def _wing(side: int, spread: float) -> Figure:
    wing, wrist = Figure(), xyz(side * 14, 12, 0)
    tips = [wrist + turn(z=-side * angle) @ xyz(0, reach, 0)
            for angle, reach in ((118 - 28 * spread, 25), (146 - 16 * spread, 24), (176 - 8 * spread, 21))]
    tips.append(xyz(0, -9, 0))
    for first, second in zip(tips, tips[1:]):
        scallop = arc(first, (first + second) * .31 + wrist * .38, second)
        wing.add(ROSE, plate(np.vstack([wrist, scallop])[:, :2], .5),
                 tone=lambda p: np.linalg.norm(p - wrist, axis=1) * .028 - .32)
        wing.add(GINGER, tube(arc(wrist, (wrist + first) / 2 + xyz(side * 1.5, 2, 1), first, 4), 1.3, .7), tone=-.1)
    wing.add(ROSE, plate([[0, 2], wrist[:2], [0, -9]], .5), tone=-.15)
    wing.add(GINGER, tube([[0, 2, 0], [side * 8, 4, 1], wrist], 2.4, 1.6, 1.8))
    wing.add(BONE, limb(wrist, wrist + [-side, 5, 1], 1.3, .4), tone=.2)
    return wing


def _head(pose: Pose) -> Figure:
    head, gape = Figure(), pose.amount(1.6, windup=3, strike=4, cast=4, hurt=3)
    skull = melt([ball(0, (8.5, 7, 7)), ball([0, -2, 5], (4.5, 3, 3.5))])
    mouth = ball([0, -3.6 - gape / 3, 7], (3.8, gape, 4))
    head.add(GINGER, skull.without(mouth), tone=.2)
    head.add(MAW, ball([0, -3.5, 3], (4.2, 3.4, 3.4)))
    head.add(ROSE, gem([0, -2, 8.6], [0, 2.6, 8.6], 2), tone=.25)
    for side in SIDES:
        ear, hollow = Figure(), ball([0, 8, 2.4], (3, 6.6, 2.6))
        ear.add(GINGER, melt([ball([0, 6, 0], (4.8, 7, 2.4)), limb([0, 9, 0], [0, 17, 0], 2.4, .5)]).without(hollow),
                tone=.1)
        ear.add(ROSE, ball([0, 7.5, 0], (3, 6, 1.2)), tone=.3)
        head.attach(ear, [side * 4, 3, 0], turn(x=pose.amount(0, strike=-35, hurt=-30), y=-14,
                                                z=-side * (22 + 4 * pose.wave(.3) + 25 * pose.hurt)))
        head.add(CREAM, limb([side * 6, -2, 1], [side * 11, -3, 0], 2.6, .5), tone=.1)
        head.stamp(skull, [side * 2.4, -3, 8], "ww w. w.", flip=side < 0)
    head.eyes(skull, xyz(4, 1.8, 6), "##.. ..## ##.." if pose.wincing else "##... #y##. #yy#y .#yy#")
    return head


def cave_bat(pose: Pose) -> Figure:
    bat = Figure()
    bat.add(GINGER, ball([0, -3, 0], (6, 8, 5.5)))
    for x in (-5, -2.5, 0, 2.5, 5):
        bat.add(CREAM, limb([x * .8, 3, 3], [x * 1.3, -5 + abs(x) * .7, 6 - abs(x) * .3], 3, .6), tone=.2)
    beat = pose.amount(28 * pose.wave(-.1), windup=45, strike=20, hurt=-35) + 14 * pose.cast * pose.wave()
    for side in SIDES:
        sweep = pose.amount(4, strike=45, hurt=-20, guard=-70)
        bat.attach(_wing(side, .7 + .4 * pose.wave(.1)), [side * 4, 0, -2], turn(y=side * sweep - 8, z=side * beat))
        foot = pose.key([side * 4, -15, 1], strike=[side * 5, -10, 10])
        bat.add(ROSE, limb([side * 3, -9, 0], foot, 1.5, 1), ball(foot, (2, 1.4, 1.8)))
    bat.attach(_head(pose), [0, 9, 3], turn(x=pose.amount(0, cast=-22, hurt=-15)))
    if pose.cast:
        bat.motes(pose, [0, 0, 8], 18, 26, "p")
    return bat.placed(pose.key([0, 36 - 2.5 * pose.wave(), 0], windup=[0, 43, -6], strike=[0, 26, 14],
                               hurt=[0, 38, -7]), turn(x=pose.amount(4, windup=-15, strike=25, hurt=-20)))
