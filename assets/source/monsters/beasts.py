"""The four-legged monsters of the Mothwood: the wild boar and the timber wolf."""
import numpy as np

from studio.palette import Ramp
from studio.shapes import Array, ball, cone, limb, turn

from .colours import BONE, CREAM, MAW, PELT, ROSE, RUSSET, SNOW, UMBER
from .figure import Figure
from .forms import SIDES, arc, elbow, gem, marking, melt, rough, tube, where, xyz
from .pose import Pose

FUR = rough(.06, (2, 1.6, 5), .06)


def _stand(body: Figure, pose: Pose, shift: Array, pitch: float, hide: Ramp, feet: Ramp, hip: Array,
           radii: tuple[float, float, float]) -> Figure:
    """Sets a body on four legs, which trot in diagonal pairs. `hip` is where a front leg joins it."""
    pivot, lean = hip * [0, 1, 0], turn(x=pitch)
    beast = body.placed(shift, lean, pivot=pivot)
    for side in SIDES:
        for end in SIDES:
            root = lean @ (hip * [side, 1, end] - pivot) + pivot + shift
            foot = xyz(side * hip[0], 2.2, end * (hip[2] + 2) + side * end * 2.5) + pose.step(side * end / 4, 7, 5)
            foot = foot + pose.key(0, strike=[0, 3 + 3 * end, shift[2] + end * 9], hurt=[0, 2 + 2 * end, -3])
            if side < 0 < end:
                foot = foot + pose.windup * xyz(0, 2.5 + 2.5 * pose.wave(.25), 5 * pose.wave())
            joint = elbow(root, foot, hip[1] * .47, [0, 0, -1])
            beast.add(hide, tube([root, joint, foot], *radii), tone=FUR)
            beast.add(feet, ball(foot + [0, 0, 1], (radii[2] + .6, 2.4, radii[2] + 1.4)), tone=.1)
    return beast.placed([0, -hip[1] * .45 * pose.down, 0], turn(z=-82 * pose.down), pivot=pivot)


def _boar_head(pose: Pose) -> Figure:
    head = Figure()
    skull = melt([ball(0, (11, 11.5, 11)), limb([0, -2, 5], [0, -5, 17], 7.5, 4.6)], 4)
    head.add(RUSSET, skull, limb([0, -8, 3], [0, -10 - 3 * pose.cast, 15], 4.5, 2.6), tone=.12)
    snout = cone([0, -4.6, 19], 4, 4.6, 5.2, turn(x=84))
    head.add(ROSE, snout, tone=.3)
    head.add(UMBER, marking(skull, limb([0, 13, 0], [0, 2, 15], 4.5, 2)), tone=.1)
    for side in SIDES:
        head.add(BONE, tube(arc([side * 5, -8, 13], [side * 14, -9, 17], [side * 11, 6, 21]), 2.6, 2, .6), tone=.3)
        head.add(UMBER, gem([side * 6, 6, 0], [side * 15, 18, -4 - 5 * pose.hurt], 4.6, 2.4), tone=.15)
        head.add(ROSE, gem([side * 7.5, 8, 1.6], [side * 13, 15, -1.5 - 4 * pose.hurt], 2.4, 1.4))
        head.add(CREAM, *[limb([side * 8, y, 2], [side * 14, y * 1.6, -6], 3, .5) for y in (-2, -6)], tone=-.1)
        head.stamp(snout, [side * 2.2, -4, 23], "#" if pose.small else "# # #")
        if pose.cast or pose.windup > .8:
            head.add(SNOW, ball([side * (5 + 4 * pose.time), -7 - 4 * pose.time, 26 + 6 * pose.time],
                                1.6 + 2 * np.sin(pose.time * np.pi)), tone=.3)
    open_eye = "##. #y#" if pose.small else "###... .####. .#yr## ..###."
    head.eyes(skull, xyz(7, 3.5, 8.5), "###" if pose.wincing else open_eye)
    return head


def wild_boar(pose: Pose) -> Figure:
    boar, breath = Figure(), .6 * pose.wave()
    trunk = melt([ball([0, 27, 5], (14 + breath, 17 + breath, 16)), ball([0, 23, -14], (12, 12.5, 14))], 6)
    boar.add(RUSSET, trunk, tone=FUR)
    bristling = 1 + .35 * (pose.cast + pose.windup + pose.guard)
    for index, z in enumerate(range(14, -24, -5)):
        top = 41 - (z - 6) ** 2 / 75
        for x in (-5, 0, 5):
            root = xyz(x, top - abs(x) * .4, z + abs(x) * .4)
            boar.add(UMBER, limb(root, root + xyz(x * .7, 11 - index * .7 - abs(x), -7 + pose.wave(index / 8))
                                 * bristling, 3.6, .4), tone=.16 - abs(x) * .02)
    for z in (-4, 1, 6):
        boar.add(CREAM, marking(trunk, limb([-13, 32, z - 2], [-14.5, 23, z + 1], .9, .9)), tone=-.15)
    wag = 3 * pose.wave(.2)
    boar.add(RUSSET, tube(arc([0, 28, -26], [0, 36, -33], [wag, 28, -34]), 1.6, 1))
    boar.add(UMBER, limb([wag, 28, -34], [wag * 1.5, 21, -35], 2.4, .5), tone=.1)
    nod = pose.amount(6 + 2 * pose.wave(.15), windup=24, strike=-28, cast=-22, hurt=-16, guard=34)
    boar.attach(_boar_head(pose), [0, 25, 19], turn(x=nod - 12 * pose.small, y=0 if pose.small else -12),
                1.1 if pose.small else 1)
    shift = pose.key([0, pose.walk * abs(pose.wave()) * 1.5, 0], windup=[0, -2, -5], strike=[0, 3, 9], hurt=[0, 0, -5],
                     guard=[0, -4, -2])
    return _stand(boar, pose, shift, pose.amount(0, windup=7, strike=-9, hurt=-6), RUSSET, UMBER, xyz(8, 19, 13),
                  (7, 3.8, 2.6))


def _wolf_head(pose: Pose) -> Figure:
    head, jaw = Figure(), Figure()
    skull = melt([ball(0, (7.8, 7, 7.5)), limb([0, -1, 4], [0, -1.6, 14.5], 4, 2.5)], 2.5)
    head.add(PELT, skull, tone=.08)
    head.add(SNOW, marking(skull, where(lambda p: p[:, 1] + .8)), tone=.25)
    head.add(UMBER, ball([0, -.4, 16.2], (2, 1.6, 1.6)), tone=-.4)
    jaw.add(SNOW, limb(0, [0, -1, 11], 3.2, 1.7), tone=.1)
    jaw.add(MAW, limb([0, 1.6, 1], [0, .2, 9.5], 2.6, 1.2), tone=.3)
    for side in SIDES:
        flat = 6 * (pose.hurt + pose.windup + pose.guard)
        head.add(PELT, gem([side * 4, 2, -1], [side * 7, 17 - flat / 2, -2 - flat], 4, 2.8), tone=-.05)
        head.add(ROSE, gem([side * 4.6, 5, 1], [side * 6.4, 13.5 - flat / 2, -.4 - flat], 1.8, 1.2), tone=-.1)
        head.add(SNOW, *[limb([side * 5, y, 1], [side * 12, y * 2 - 1, -4], 3, .4) for y in (-1, -3.5)], tone=.12)
        head.add(BONE, limb([side * 2.2, -3, 13], [side * 2.2, -6.6, 13], 1, .4), tone=.6)
        jaw.add(BONE, limb([side * 1.4, 0, 10], [side * 1.4, 2.6, 10], .9, .4), tone=.6)
    head.attach(jaw, [0, -4.4, 2.5], turn(x=pose.amount(16 + 4 * pose.wave(), windup=22, strike=48, cast=26, down=0)))
    open_eye = "#. y#" if pose.small else "###.. #yy#. .#y##"
    head.eyes(skull, xyz(4.4, 2.2, 6.4), "###" if pose.wincing or pose.cast else open_eye)
    return head


def timber_wolf(pose: Pose) -> Figure:
    wolf = Figure()
    neck = pose.key([0, 36 + .8 * pose.wave(.15), 23], windup=[0, 29, 24], strike=[0, 34, 26], cast=[0, 45, 17],
                    hurt=[0, 39, 19], guard=[0, 27, 21])
    trunk = melt([ball([0, 28, 8], (9, 11.5 + .5 * pose.wave(), 12)), limb([0, 30, 0], [0, 29, -16], 7, 7.5),
                  limb([0, 31, 11], neck, 8.5, 6.5)], 4)
    wolf.add(PELT, trunk, tone=lambda p: FUR(p) - .42 * (p[:, 1] + np.abs(p[:, 2] % 6 - 3) > 33) * (p[:, 2] < 8))
    for row, reach in enumerate((14, 12)):
        centre = neck + (xyz(0, 31, 8) - neck) * (.6 - .35 * row)
        for angle in range(-108, 109, 36):
            out = turn(z=angle + row * 10) @ xyz(0, 1, 0)
            wolf.add(PELT, limb(centre + out * 5.5, centre + out * (reach + 2 * pose.windup) + [0, 1, -9], 3.8, .4),
                     tone=-.2 + .24 * row)
    for x in (-5, 0, 5):
        wolf.add(SNOW, limb(neck + [x * .6, -5, -3], [x, 17 + abs(x), 16], 4.6, .6), tone=.15)
    tip = pose.key([4 * pose.wave(.2), 38, -42], windup=[5 * pose.wave(), 46, -34], strike=[0, 32, -45],
                   hurt=[0, 14, -32], cast=[0, 18, -38], down=[0, 24, -42])
    tail = tube(arc([0, 32, -21], [0, 24, -34], tip), 2.4, 5, 4.6, .8)
    wolf.add(PELT, tail, tone=FUR)
    wolf.add(SNOW, marking(tail, ball(tip, 8)), tone=.1)
    nod = pose.amount(6, windup=4, strike=-14, cast=-58 + 3 * pose.wave(), hurt=-25, guard=20)
    wolf.attach(_wolf_head(pose), neck + [0, 1, 2], turn(x=nod - 10 * pose.small, y=0 if pose.small else -14),
                1.3 if pose.small else 1.1)
    if pose.cast:
        wolf.motes(pose, neck + [0, 12, 12], 7, 18, "c", 4)
    shift = pose.key([0, pose.walk * abs(pose.wave()) * 1.5, 0], windup=[0, -6, -5], strike=[0, 7, 10],
                     hurt=[0, -1, -5], guard=[0, -6, -2], cast=[0, -2, 0])
    return _stand(wolf, pose, shift, pose.amount(0, windup=9, strike=-8, hurt=-8, cast=-12), PELT, SNOW,
                  xyz(6, 24, 13), (6.8, 3.2, 2.4))
