"""What swims in the Drowned Deep: the reef crab, the pale angler and the drift jelly."""
import numpy as np

from monsters.colours import BONE, BRASS, CREAM, ICE, JELLY, MAW, MINT, SHADOW
from monsters.figure import Figure
from monsters.forms import SIDES, arc, elbow, gem, marking, melt, ring, rough, tube, where, xyz
from monsters.pose import Pose
from studio.shapes import Array, ball, limb, triangle, turn

from .anatomy import around, overturned, rod, scuttle
from .colours import BELL, CARAPACE, CORAL, DUSK, LAMP, PALLOR, SPARK


def _claw(gape: float) -> Figure:
    """Points forward from the wrist."""
    claw, finger = Figure(), Figure()
    palm = melt([ball([0, 0, 9], (8, 11.5, 13)), tube(arc([0, -5, 16], [0, -10, 28], [0, -2, 36]), 6, 4, .8)])
    claw.add(CARAPACE, palm, *[gem([0, 8, z], [0, 16, z - 3], 2.6) for z in (4, 10)], tone=.08)
    claw.add(CREAM, marking(palm, ball([0, -3, 37], 8)), *[gem([0, -5, z], [0, 1.5, z], 1.8) for z in (23, 27)],
             *[marking(palm, ball([x, y, z], 1.7), .8) for x in (-7.6, 7.6) for y, z in ((3, 7), (-2, 12), (4, 13))],
             tone=.25)
    hook = tube(arc(0, [0, 7, 13], [0, -5, 21]), 5.4, 4, .8)
    finger.add(CARAPACE, hook, tone=.14)
    finger.add(CREAM, marking(hook, ball([0, -5, 22], 7)), gem([0, 1, 10], [0, -5, 10], 1.8), tone=.25)
    claw.attach(finger, [0, 5, 16], turn(x=-gape))
    return claw


def _coral(figure: Figure, root: Array, way: Array, forks: int) -> None:
    tip = root + way
    figure.add(CORAL, limb(root, tip, 1 + forks * .45, 1 + forks * .3), tone=.3 - forks * .12)
    for side in SIDES if forks else ():
        _coral(figure, tip, turn(z=side * 40 + 3, x=-side * 16) @ way * .8, forks - 1)


def _crab_body(pose: Pose) -> Figure:
    body, shell = Figure(), ball([0, 3, 0], (23, 12, 17))
    body.add(CARAPACE, shell, *[gem(at * [1.2, 1, .9] + [0, 2, 0], at * [1.7, 1, 1.3] + [0, 6, 0], 3)
                                for at in around(12, 17)[2:-1]], tone=rough(0, 3, .04))
    belly = ball([0, -3, 2], (19, 8, 15.5))
    body.add(CREAM, belly, tone=lambda p: .3 - .3 * (p[:, 0] % 6 < 1.2))
    body.add(JELLY, marking(shell, ball([-2, 15, -5], (17, 8, 13)), 1), tone=rough(-.2, 2, .12))
    _coral(body, xyz(-4, 13, -6), turn(z=8 + 2 * pose.wave(.2)) @ xyz(0, pose.amount(12, down=2), 0), 3)
    for x, z, height in ((-15, -2, 9), (-17, -8, 13), (11, -5, 11)):
        top = xyz(x * 1.2, 10 + height, z)
        body.add(BRASS, rod([x, 9, z], top, 2.2, 3.2).without(ball(top, 2.2)), tone=.15)
    for side in SIDES:
        eye = pose.key([side * 6.5 - 2, 19 + pose.wave(side / 5), 16], guard=[side * 6, 10, 15])
        globe = ball(eye, 3.8)
        body.add(CARAPACE, limb([side * 5, 8, 12], eye, 1.8, 1.5), tone=.1)
        body.add(CREAM, globe, tone=.45)
        body.stamp(globe, eye + [-.6, 0, 4], "##" if pose.small else "###" if pose.wincing else "#w# ### ### .#.")
        shoulder = xyz(side * 18, -1, 8)
        wrist = pose.key([side * 23, 1 + side * 4 + pose.wave(side / 4), 19], windup=[side * 28, 22, 8],
                         strike=[side * 15, 2, 27], cast=[side * 31, 17 + 3 * pose.wave(side / 4), 10],
                         guard=[side * 21, 3, 21])
        body.add(CARAPACE, tube([shoulder, elbow(shoulder, wrist, 11, [side, -1, -.3]), wrist], 3.6, 4.4, 3.4))
        body.attach(_claw(pose.amount(20 + 9 * pose.wave(), windup=48, strike=-4, guard=0)), wrist,
                    turn(x=pose.amount(-24, windup=-70, strike=6, cast=-72, hurt=-50, down=12),
                         y=pose.amount(26, guard=-side * 62 + 14)), 1.08 if side > 0 else .6)
    body.stamp(shell, [0, 2, 18], "#####" if pose.small else ".#####. #w#.#w#")
    body.marks["face"] = xyz(0, 11, 15)
    return body


def reef_crab(pose: Pose) -> Figure:
    hips = pose.key([0, 17 + .8 * pose.wave(), -4], windup=[0, 19, -8], strike=[0, 15, 5], hurt=[0, 17, -9],
                    guard=[0, 11, -4])
    crab = _crab_body(pose).placed(hips, turn(x=pose.amount(-4, windup=-14, strike=8, hurt=-16)))
    for side in SIDES:
        for index, (x, z) in enumerate(((36, 8), (40, -7), (34, -22))):
            hip = hips + [side * 17, -3, 3 - index * 6]
            knee, foot = scuttle(pose, side, index, hip, xyz(side * x, 0, z), 13)
            crab.add(CARAPACE, limb(hip, knee, 2.6, 3),
                     tube(arc(knee, (knee + foot) / 2 + [side * 4, 2, 0], foot), 3, .7), tone=.04)
    if pose.cast:
        crab.motes(pose, [0, 18, 12], 18, 36, "c", 10)
    return overturned(crab, pose, 17)


def _fin(figure: Figure, roots: Array, tips: Array) -> None:
    """Skin between bony rays."""
    figure.add(PALLOR, *[limb(root, tip, 1.1, .5) for root, tip in zip(roots, tips)], tone=.2)
    for index in range(len(roots) - 1):
        notch = (tips[index] + tips[index + 1]) * .38 + roots[index] * .24
        figure.add(DUSK, triangle(roots[index], tips[index], notch, .5),
                   triangle(roots[index], notch, roots[index + 1], .5),
                   triangle(roots[index + 1], notch, tips[index + 1], .5), tone=.25)


def _angler_jaw() -> Figure:
    jaw = Figure()
    bowl = ball([0, 0, 12], (17, 11, 20)).within(where(lambda p: p[:, 1]))
    jaw.add(PALLOR, bowl, tube([at * [.95, 1, 1.15] + [0, 0, 12] for at in around(14, 17, -129)[:11]], 1.9), tone=.04)
    jaw.add(MAW, ball([0, 0, 12], (14.5, 1.6, 17.5)), tone=-.1)
    for index, at in enumerate(around(14, 15.5, -103)[:9]):
        root = at * [.95, 1, 1.18] + [0, 1, 12]
        fang = arc(root, root + at * .1 + [0, 6, 0], root - at * .1 + [0, 12 - index % 2 * 5, 0], 4)
        jaw.add(BONE, tube(fang, 1.6, .4), tone=.45)
    return jaw


def _banded(p: Array) -> Array:
    stripe = (np.sin(p[:, 2] * .9 + abs(p[:, 1]) * .3) > .4) & (p[:, 2] < 2) & (p[:, 1] > 2)
    return .06 - .24 * stripe - p[:, 1] * .004


def pale_angler(pose: Pose) -> Figure:
    fish, swish = Figure(), 5 * pose.wave(.2)
    tail = xyz(swish, 3, -36)
    body = melt([ball([0, 3, 0], (17, 20, 22)), limb([0, 2, -12], tail, 12, 3)], 6)
    throat = ball([0, -9, 17], (21, 12, 19))
    fish.add(PALLOR, body.without(throat), tone=_banded)
    fish.add(MAW, ball([0, -3, 2], (14, 12, 13)), tone=-.15)
    fish.attach(_angler_jaw(), [0, -9, -3],
                turn(x=pose.amount(8 + 5 * pose.wave(), windup=42, strike=-16, hurt=26, guard=-16)))
    for index, at in enumerate(around(14, 1, -77)[:7]):
        root = at * [15.5, 0, 20.5] + [0, 3, 0]
        fish.add(BONE, limb(root, root + [0, -7 + index % 2 * 2, 1], 1.5, .4), tone=.45)
    _fin(fish, arc([0, 22, 0], [0, 21, -14], [swish / 2, 11, -25], 5),
         arc([0, 34, -4], [0, 38, -22], [swish, 19, -35], 5))
    _fin(fish, arc(tail + [0, 2, 0], tail, tail - [0, 2, 0], 5),
         tail + arc([swish, 18, -13], [swish * 2, 0, -28], [swish, -18, -13], 5))
    for side in SIDES:
        root, flap = xyz(side * 16, -4, -9), side * (8 + 4 * pose.wave())
        _fin(fish, arc(root, root - [0, 2, 0], root - [0, 4, 0], 4),
             root + arc([flap, 3, -16], [flap * 1.4, -12, -16], [flap, -17, -2], 4))
        eye = ball([side * 12, 11, 11], 5)
        fish.add(SHADOW, marking(body, ball([side * 12, 11, 11], 6.4)), tone=.1)
        fish.add(PALLOR if pose.wincing else MINT, eye, tone=.3)
        fish.stamp(eye, [side * 17, 11, 15], "####" if pose.wincing else "# # #")
        fish.add(PALLOR, limb([side * 14, 18, 6], [side * 13, 13, 16], 2.2, 1.6), tone=.05)
        for z in range(-24, -3, 5):
            fish.stamp(body, [side * 17, 7, z], "cc cb")
    lure = pose.key([0, 27 + 2 * pose.wave(.3), 42], cast=[0, 42, 32], windup=[0, 42, 24], hurt=[0, 40, 22])
    fish.add(PALLOR, tube(arc([0, 21, 8], [0, 54, 26], lure + [0, 3, 0], 9), 1.7, .7), tone=.15)
    fish.add(LAMP, ball(lure, pose.amount(4.4, cast=6.5)), tone=.15 + .1 * pose.wave())
    fish.sparkle(lure, "y", pose.amount(6, cast=12) + 3 * pose.wave())
    fish.motes(pose, [0, 6, -6], 24, 34, "c", 9 if pose.cast else 3)
    fish.marks["face"] = xyz(-8, 6, 14)
    return fish.placed(pose.key([0, 33 + 2 * pose.wave(.1), 2], windup=[0, 37, -6], strike=[0, 30, 16],
                                hurt=[0, 35, -6]),
                       turn(x=pose.amount(0, windup=-16, strike=8, hurt=-18)))


def drift_jelly(pose: Pose) -> Figure:
    jelly, wide = Figure(), pose.amount(1, windup=1.16, strike=.88, hurt=1.14, cast=1.08) + .07 * pose.wave()
    bell = ball(0, (21 * wide, 23 / wide, 21 * wide)).within(where(lambda p: -p[:, 1] - 2))

    def translucent(p: Array) -> Array:
        rib = (np.arctan2(p[:, 0], p[:, 2]) + .3) % .63 < .07
        return -.08 + .3 * np.exp(-(p[:, 1] / 6) ** 2) + .2 * rib * (p[:, 1] > 9)
    jelly.add(BELL, bell, tone=translucent)
    jelly.add(CORAL, *[ball(at - [0, 3 + pose.wave(index / 4), 0], (4, 3, 4))
                       for index, at in enumerate(around(16, 20 * wide))], tone=.22)
    jelly.add(SPARK, ring([0, -.2, 0], 21 * wide, .8), tone=-.05 + .3 * pose.cast)
    jelly.stamp(bell, [0, 17 / wide, 14], "...yw ..yw. .yww. ywwwy ..wy. .wy.. .y...")
    jelly.stamp(bell, [-17, 16 / wide, 2], "...ww .www. ww... w....")
    jelly.eyes(bell, xyz(7.5, 7, 20), "##.. ..## ##.." if pose.wincing else "##.... #####. #yww## #yyw## #yyy## .####.")
    fall = np.linspace(0, 1, 11)
    reach = pose.amount(46, guard=20, strike=34, cast=40)

    def trailing(root: Array, lag: float, share: float, ripple: float) -> Array:
        wave = np.sin((fall * 1.2 - pose.time + lag) * 2 * np.pi) * ripple * fall ** .6
        flare = 1 + fall ** 2 * pose.amount(.15, cast=1.3, hurt=.7)
        return np.c_[root[0] * flare + wave, -3 - fall * reach * share,
                     root[2] * flare + fall ** 2 * pose.amount(-5, windup=-22, strike=44)]
    for index, root in enumerate(around(7, 16, 10)):
        strand = trailing(root, index * .3, .8 + index % 3 * .1, 3)
        jelly.add(ICE, tube(strand, 1.2, .6), tone=.3)
        jelly.add(SPARK, ball(strand[-1], 1.7))
        jelly.sparkle(strand[-1], "y", 4 * pose.wave(index * .4) - 1 + 3 * (pose.cast + pose.strike))
    for index, root in enumerate(around(3, 6, 40)):
        jelly.add(CORAL, tube(trailing(root, index * .33, .78, 4), 5, 3, 4.4, 2.4, 3.2, .6), tone=.16)
    chance = np.random.default_rng(round(pose.time * 60))
    for at in around(5 if pose.cast + pose.strike else 2, 27, 70 + pose.time * 720):
        jag = at + np.c_[chance.uniform(1.5, 4.5, 6) * (SIDES * 3), np.linspace(4, -24, 6), np.zeros(6)]
        jelly.add(SPARK[1:], tube(jag, .3, .8, .3), tone=.3)
    return jelly.placed(pose.key([0, 56 + 3 * pose.wave(.25), 0], windup=[0, 60, -5], strike=[0, 50, 8],
                                 hurt=[0, 58, -7], guard=[0, 42, 0]),
                        turn(x=pose.amount(0, windup=10, strike=-18, hurt=-16)))
