"""What haunts the Prism Gallery: the prism beetle, the mirror shade and the marble sentry."""
import numpy as np

from monsters.colours import BRASS, ICE, MARBLE, MIDNIGHT, MOSS, SHADOW, VIOLET
from monsters.figure import Figure
from monsters.forms import SIDES, aim, arc, elbow, gem, inlay, marking, melt, plate, ring, rough, swollen, tube, xyz
from monsters.pose import Pose
from studio.sculpt import Texture
from studio.shapes import Array, ball, box, cone, limb, triangle, turn

from .anatomy import around, rod, scuttle
from .colours import BLUSHED_MIRROR, DUSK, GREEN_MIRROR, MIRROR

MIRRORS = (MIRROR, BLUSHED_MIRROR, MIRROR, GREEN_MIRROR)


def _gleam(pose: Pose, tone: float) -> Texture:
    """A slanting band of light crosses the glass once in each loop."""
    return lambda p: tone + .3 * (((p[:, 1] + p[:, 2] + p[:, 0] * .5) / 64 - pose.time) % 1 < .09)


def _wing_case(side: int, pose: Pose) -> Figure:
    """Half a dome of triangular mirrors, hinged at the origin."""
    def corner(row: int, column: int) -> Array:
        along, up = np.pi * (.16 + row * .21), min(max(column - row % 2 / 2, 0), 3) * .6
        return xyz(side * (.8 + 22 * np.sin(along) * np.sin(up)), 24 * np.sin(along) * np.cos(up) - 10,
                   27 * np.cos(along) - 23)
    case = Figure()
    for row in range(4):
        for column in range(4):
            a, b, c, d = (corner(row + down, column + across) for down in (0, 1) for across in (0, 1))
            for index, facet in enumerate(((a, b, c), (b, c, d)) if row % 2 else ((a, b, d), (a, c, d))):
                if np.linalg.norm(np.cross(facet[1] - facet[0], facet[2] - facet[0])) > 4:
                    case.add(MIRRORS[(row + column * 2 + index) % 4], triangle(*facet),
                             tone=_gleam(pose, .1 - .3 * index - column * .04))
    case.add(BRASS, tube([corner(row, 4) for row in range(5)], 1.3), tone=.15)
    return case


def prism_beetle(pose: Pose) -> Figure:
    body, skull, collar = Figure(), ball([0, -1, 23], (8.5, 7, 8)), ball([0, 4, 11], (15, 13, 10))
    body.add(DUSK, ball([0, 1, -11], (17, 11, 22)), skull, collar, tone=.02)
    body.add(BRASS, inlay(collar, box([0, 0, 27], (30, 30, 12)), 1), tone=.2)
    body.add(MIRROR, gem([0, 0, 26], [0, 12, 41], 4.2, waist=.7), gem([0, 7, 37], [0, 38, 36], 5, waist=.25),
             tone=_gleam(pose, .1))
    body.add(BLUSHED_MIRROR, gem([0, 13, 12], [0, 28, 22], 3.8), gem([0, 16, 38], [0, 28, 48], 2.8), tone=.15)
    body.eyes(skull, xyz(6.5, 0, 27), "#### .yy." if pose.wincing else ".##. #wy# #yy# #oo# .##.")
    body.sparkle([0, 36, 36], "w", pose.amount(2, cast=8, strike=7) + 2 * pose.wave())
    body.sparkle([-16, 18, -12], "w", -4 * pose.wave())
    spread = pose.amount(0, cast=34 + 5 * pose.wave(), windup=14, hurt=18)
    if pose.cast:
        body.add(VIOLET, ball([0, 8, -11], (13, 8, 18)), tone=.35)
        body.motes(pose, [0, 12, -10], 24, 36, "c", 10)
    for side in SIDES:
        body.attach(_wing_case(side, pose), [0, 12, 10], turn(x=spread * .7, z=side * spread))
    hips = pose.key([0, 16 + .8 * pose.wave(), -4], windup=[0, 14, -10], strike=[0, 20, 8], hurt=[0, 17, -10],
                    guard=[0, 9, -4])
    beetle = body.placed(hips, turn(x=pose.amount(0, windup=14, strike=-20, hurt=-10, guard=8)))
    for side in SIDES:
        for index in range(3):
            hip = hips + [side * 11, -5, 12 - index * 13]
            knee, foot = scuttle(pose, side, index, hip, xyz(side * 30, 1, 27 - index * 28), 9)
            beetle.add(DUSK, tube([hip, knee, foot + [0, 3, 0], foot + [side * 3, 0, 2]], 2.6, 2.2, 1.2, .8), tone=.12)
            beetle.add(BRASS, ball(knee, 2.6), tone=.1)
    return beetle


def mirror_shade(pose: Pose) -> Figure:
    shade, burst = Figure(), pose.amount(0, cast=5, hurt=8, windup=3, guard=-2)
    shade.add(DUSK, limb([0, 46, 0], [0, 24, -2], 8, 9), tone=-.3)
    for tier, (y, radius, drop) in enumerate(((28, 10, 27), (39, 8, 24), (52, 7, 20))):
        for index, out in enumerate(around(9, 1, tier * 20)):
            root = out * (radius + burst * .6) + [0, y, 0]
            hem = out * (6 + tier * 2 + burst + pose.wave(index / 4)) - [0, drop - index % 3 * 3, 5 - tier * 2]
            shade.add(MIRRORS[(index + tier) % 4], gem(root, root + hem, 5, 1.4, .55, out),
                      tone=_gleam(pose, -.02 + tier * .1))
    hood = melt([ball([0, 60, 1], (11, 12, 10)), tube(arc([0, 66, 0], [0, 76, -3], [0, 79, -14]), 6.5, .6)], 3)
    shade.add(DUSK, hood.without(ball([-1, 59, 11], (9, 9, 7))), tone=.1)
    mask = ball([0, 59, 3], (8, 9, 4))
    shade.add(SHADOW, mask, tone=-1)
    shade.add(MIRROR, *[gem(xyz(-1, 59, 6) + way * 9, xyz(-1, 59, 4) + way * (23 - abs(angle) * .07), 2.6, 1.4, .25)
                        for angle in range(-108, 109, 36) for way in [turn(z=angle) @ xyz(0, 1, 0)]],
              tone=_gleam(pose, .15))
    shade.add(ICE, *[ball([side * 3.6 - 2, 60, 7], (2.4, .6 if pose.wincing else 1.5, 1), turn(z=side * 32))
                     for side in SIDES], tone=.6)
    shade.marks["face"] = xyz(0, 60, 5)
    for side in SIDES:
        shoulder = xyz(side * 10, 48, 1)
        hand = pose.key([side * 25, 42 + 2 * pose.wave(side / 4), 12], windup=[side * 22, 66, -2],
                        strike=[side * 9, 42, 28], cast=[side * 27, 60, 6], guard=[side * 4, 52, 18])
        shade.add(DUSK, limb(shoulder, hand, 4, 3), tone=.08)
        for index in range(3):
            root = shoulder + (hand - shoulder) * (.5 + index * .22)
            shade.add(MIRRORS[index], gem(root, root + [pose.wave(index / 4), -13 - index * 3, -2], 3, 1.2))
            shade.add(ICE, gem(hand, hand + [side * (1 + index * 4), 7 - index * 5, 12], 1.6), tone=.35)
    for index, at in enumerate(around(5, 29 + burst, pose.time * 72)):
        at = at + [0, 16 + at[0] * .25, 0]
        shade.add(ICE, gem(at, at + [2, 10, 0], 2.4, 1), tone=.3)
    if pose.cast:
        shade.motes(pose, [0, 20, 0], 28, 50, "c", 10)
    return shade.placed(pose.key([0, 6 + 2 * pose.wave(), 0], windup=[0, 9, -6], strike=[0, 4, 10], hurt=[0, 7, -7]),
                        turn(x=pose.amount(0, windup=-10, strike=18, hurt=-14)), pivot=[0, 40, 0])


def _stone_wing(side: int, spread: float) -> Figure:
    wing, bone = Figure(), arc([0, 0, 0], [side * 7, 30, 0], [side * 20, 31, 0], 8)
    for layer, (reach, tone) in enumerate(((1, -.16), (.55, .02))):
        for index, root in enumerate(bone[1:]):
            way = turn(z=side * (4 + index * (2.6 + 6 * spread))) @ xyz(0, -1, 0)
            root = root + [0, 0, layer * 2 + index * .2]
            wing.add(MARBLE, tube([root, root + way * 17 * reach, root + way * (24 + index * 2) * reach], 2.4, 3, .8),
                     tone=tone)
    wing.add(MARBLE, tube(bone + [0, 0, 3], 3, 3.6, 2.4), tone=.2)
    return wing


def _shield(pose: Pose) -> Figure:
    shield = Figure()
    half = np.vstack([[0, 20, 0], arc([12, 16, 0], [14, -8, 0], [0, -22, 0])])[:, :2]
    outline = np.vstack([half, half[-2:0:-1] * [-1, 1]])
    shield.add(BRASS, plate(outline, 1.6), tone=.12)
    shield.add(MIDNIGHT, plate(outline * [.8, .87], 2), tone=.24)
    shield.add(BRASS, ring([0, 3, 2], 5, 1, turn(x=90)), gem([0, -15, 2], [0, 15, 2], 2, 1.5, .6),
               gem([-9, 3, 2], [9, 3, 2], 2, 1.5, .5), tone=.3)
    shield.add(ICE, ball([0, 3, 3], 3), tone=.2 + .15 * pose.wave() + .3 * pose.guard)
    return shield


def _sentry_head(pose: Pose) -> Figure:
    head, helm = Figure(), melt([ball(0, (7, 7.5, 7.5)), limb([0, -2, 2], [0, -6, 3], 5.5, 4)], 2)
    head.add(MARBLE, helm, tone=.2)
    head.add(SHADOW, marking(helm, box([0, 0, 7], (5.8, 1.7, 5))), marking(helm, box([0, -5, 7], (1, 5, 5))), tone=-.4)
    head.add(BRASS, ring([0, 3.4, 0], 6.8, 1), ring([0, 6, -7], 12, .9, turn(x=90)), tone=.25)
    head.add(MARBLE, *[gem([side * 6.5, 1, 0], [side * 11, 14, -3], 2.4) for side in SIDES], tone=.2)
    head.eyes(helm, xyz(3, 0, 7), "bb" if pose.wincing else "cww bcc")
    return head


def marble_sentry(pose: Pose) -> Figure:
    statue, chest = Figure(), melt([ball([0, 53, 0], (11, 9, 8)), limb([0, 48, 0], [0, 42, 0], 7, 6)])
    robe = cone([0, 9, 0], 33, 14, 7)
    statue.add(MARBLE, robe, tone=lambda p: .06 + .16 * np.sin(np.arctan2(p[:, 0], p[:, 2]) * 11 + p[:, 1] * .1))
    statue.add(MARBLE, chest, tone=.14)
    statue.add(BRASS, ring([0, 42, 0], 7, 1.4), ring([0, 11, 0], 13.4, 1.1), ring([0, 60, 0], 5.5, 1.2), tone=.2)
    statue.add(ICE, marking(robe, tube([[-8, 14, 10], [-5, 21, 10], [-8, 25, 7], [-4, 33, 8]], 1)), tone=.2)
    statue.attach(_sentry_head(pose), [0, 68, 2], turn(x=pose.amount(0, hurt=-22, cast=-16, guard=14)))
    spread = pose.amount(.3 + .08 * pose.wave(), cast=1, windup=.9, hurt=.7, guard=-.1)
    grip = pose.key([-25, 42, 6], windup=[-19, 68, -4], strike=[-8, 48, 24], cast=[-21, 62, 8])
    strap = pose.key([11, 42, 15], guard=[0, 50, 17], strike=[18, 44, 4])
    for side, hand in zip(SIDES, (grip, strap)):
        statue.attach(_stone_wing(side, spread), [side * 6, 54, -9], turn(y=-18, z=-side * 16 * spread))
        shoulder = xyz(side * 12, 56, 0)
        statue.add(MARBLE, tube([shoulder, elbow(shoulder, hand, 12, [side, -1, -1]), hand], 3.6, 3, 3.2),
                   ball(shoulder, (6.4, 5, 6)), tone=.16)
        statue.add(BRASS, ring(shoulder - [0, 2, 0], 5.8, .9, turn(z=-side * 18)), tone=.2)
    statue.attach(_shield(pose), strap + [0, -3, 4], turn(y=-12))
    spear = Figure()
    spear.add(BRASS, limb([0, -32, 0], [0, 32, 0], 1.1, 1.1), limb([-4, 31, 0], [4, 31, 0], 1.2, 1.2), tone=.15)
    spear.add(ICE, gem([0, 31, 0], [0, 51, 0], 3.8, 2.4, .3), tone=.2 + .3 * pose.cast)
    statue.attach(spear, grip, aim(pose.key([-.07, 1, 0], windup=[.6, .4, .7], strike=[.6, .15, .8])))
    sentry = statue.placed(pose.key([0, 0, 0], windup=[0, 7, -4], strike=[0, 3, 10], cast=[0, 5 + pose.wave(), 0],
                                    hurt=[0, 0, -3]), turn(x=pose.amount(0, windup=-8, strike=14, hurt=-9)))
    plinth = swollen(box([0, 2.5, 0], (15, 2.5, 15)), 1)
    sentry.add(MARBLE, plinth, rod([0, 5, 0], [0, 9, 0], 16, 14), tone=rough(-.08, 3, .06))
    sentry.add(MOSS, *[marking(plinth, ball(at, 6), .7) for at in ([-15, 6, 12], [-16, 3, -9], [8, 1, 17])],
               tone=rough(-.05, 2, .12))
    if pose.cast:
        sentry.motes(pose, [0, 10, 0], 26, 60, "c", 10)
    return sentry
