"""The Crystal Guardian: a stag-centaur knight of marble and gold, with the Heart caged in its chest."""
import numpy as np

from studio.palette import Ramp
from studio.sculpt import Texture
from studio.shapes import Array, ball, box, cone, limb, shard, turn

from .colours import BRASS, HEART, ICE, MARBLE, MIDNIGHT, SHADOW
from .figure import Figure
from .forms import SIDES, aim, arc, elbow, gem, inlay, marking, melt, plate, ring, swollen, tube, where, xyz
from .pose import Pose

# Each tine is a knot of the beam, the way from there to its point, and a width.
BEAM = ((4, 5, 0), (14, 10, -1), (28, 13, -3), (42, 20, -4), (50, 32, -4))
TINES = ((1, (-3, 21, 5), 3), (2, (-4, 33, 0), 4.4), (2, (15, -7, 5), 2.4), (3, (-6, 27, 2), 3.8),
         (3, (25, 3, 0), 3.4), (4, (-1, 20, 0), 3.6), (4, (16, 12, 0), 3))


def antlers(ramp: Ramp, pose: Pose) -> Figure:
    crown = Figure()

    def shimmer(p: Array) -> Array:
        """Brighter toward the points, with a band of light that climbs once in each loop."""
        reach = np.hypot(p[:, 0], p[:, 1])
        return reach * .004 + .2 * pose.cast + .13 * np.sin(reach / 9 - pose.time * 2 * np.pi) - .04
    for side in SIDES:
        knots = np.array(BEAM) * [side, 1, 1]
        for index, (start, end) in enumerate(zip(knots, knots[1:])):
            crown.add(ramp, shard(start, float(np.linalg.norm(end - start)) + 5, 3.4 - index * .2, aim(end - start)),
                      tone=shimmer)
        for number, (knot, way, width) in enumerate(TINES):
            span = xyz(*way) * [side, 1, 1]
            crown.add(ramp, gem(knots[knot] - span * .25, knots[knot] + span, width * 1.15, waist=.42), tone=shimmer)
            crown.sparkle(knots[knot] + span * .85, "w", 14 * pose.wave(number * .37 + side * .2) - 11)
        crown.add(BRASS, ring(knots[0] + [side * 2, 2, 0], 3.2, 1.3, aim(knots[1] - knots[0])), tone=.15)
    return crown


def stag_head(hide: Ramp, light: Ramp, pose: Pose) -> Figure:
    head = Figure()
    skull = melt([ball([0, 1, 0], (7.6, 7.4, 8)), limb([0, -1, 4], [0, -6.5, 15], 5, 2.9)], 3)
    head.add(hide, skull, tone=.17)
    head.add(BRASS, marking(skull, gem([0, 14, 1], [0, -5, 20], 3.4, 9, .4, (0, 1, 1)), .5), tone=.15)
    head.add(MIDNIGHT, marking(skull, ball([0, -5.6, 18], (2.8, 2, 2.4))), tone=-.1)
    head.add(light, gem([0, 3, 9], [0, 14, 6], 2.5), tone=.35)
    head.add(hide, gem([0, -6, 8], [0, -19, 7], 3.4), tone=.1)
    for side in SIDES:
        head.add(hide, gem([side * 5, 2, -2], [side * 21, 3 - 6 * pose.hurt, -3], 4, 2, .5), tone=.2)
        head.add(BRASS, gem([side * 8, 2.2, -.6], [side * 18, 3 - 5 * pose.hurt, -1.6], 1.8, 1.2, .5))
        socket = tube([[side * 7.6, 3, 2], [side * 5.8, 1, 5.6], [side * 3.8, -1.4, 9.5]], .9, 2.1, .7)
        head.add(SHADOW, marking(skull, socket), tone=-.4)
        head.add(BRASS, marking(skull, tube([[side * 6.4, -1.6, 5], [side * 6, -4.4, 3], [side * 5, -5, 0]], .6)))
    open_eye = "bcc... .cwwc. ..cwwc" if pose.close else "cc" if pose.small else "ccc. .wwc"
    head.eyes(skull, xyz(5.8, 1, 5.6), "bb" if pose.wincing else open_eye)
    head.marks["face"] = xyz(0, -1, 6)
    return head


def stag_leg(root: Array, hoof: Array, hind: bool) -> Array:
    """Hip or shoulder, knee, hock and fetlock."""
    if hind:
        hock = hoof + (root - hoof) * .42 + [0, 0, -8]
        return np.array([root, root + (hoof - root) * .3 + [0, 0, 7], hock, hoof])
    knee = elbow(root, hoof, 24, [0, .3, 1])
    return np.array([root, (root + knee) / 2, knee, hoof])


def heart(pose: Pose, size: float) -> Figure:
    core, beat = Figure(), size * (1 + .08 * pose.wave() + .15 * pose.cast)
    core.add(HEART, gem([0, -beat * 1.4, 0], [0, beat * 1.2, 0], beat, beat * .7, .6, (-.2, 0, 1)),
             tone=lambda p: .55 + .1 * pose.wave() - np.hypot(p[:, 0], p[:, 1]) / beat * .6)
    return core


def orbit(ramp: Ramp, pose: Pose, places: tuple[tuple[int, int, int, int], ...]) -> Figure:
    """Shards that hang in the air, each given as x, y, z and a half-length."""
    shards = Figure()
    for index, (x, y, z, size) in enumerate(places):
        at = xyz(x, y + 2.5 * pose.wave(index * .3) + 8 * pose.cast, z)
        way = turn(x=pose.amount(0, windup=40, strike=80, hurt=-40)) @ xyz(0, size, 0)
        shards.add(ramp, gem(at - way, at + way, size * .42, waist=.55,
                             front=turn(y=pose.time * 90 + index * 25) @ xyz(0, .02, 1)), tone=.2 + .2 * pose.cast)
    return shards


def _veined(tone: float) -> Texture:
    def texture(p: Array) -> Array:
        drift = p @ xyz(.1, .16, .11) + np.sin(p[:, 2] / 4) * .6 + np.sin(p[:, 0] / 3) * .4
        return tone - .2 * (np.abs(np.sin(drift)) < .09)
    return texture


def _mantle(pose: Pose) -> Figure:
    """Streams from the shoulders in long, gold-tipped folds."""
    mantle = Figure()
    for index in range(6):
        ripple = 2 * pose.wave(index / 9 + .2) + 8 * pose.cast
        hem = xyz(-72 + index * 6 + index ** 2 * 1.4, 27 - index * 6.4 + ripple, -22)
        fold = tube(arc([-14 + index * 4, 35, -9], [-26 + index * 6, 18 - index, -18], hem), 3, 5, 5.4, 1)
        mantle.add(MIDNIGHT, fold, tone=.34 - index % 2 * .2)
        mantle.add(BRASS, marking(fold, ball(hem, 6)), tone=.1)
    return mantle


def _glaive(pose: Pose) -> Figure:
    glaive = Figure()
    glaive.add(BRASS, limb([0, -62, 0], [0, 14, 0], 1.3, 1.5), gem([0, -72, 0], [0, -58, 0], 2.6, waist=.7),
               ball([0, 12, 0], 3))
    for side in SIDES:
        glaive.add(BRASS, tube(arc([0, 13, 0], [side * 10, 13, 0], [side * 8, 24, 0]), 2, .6), tone=.1)
    glaive.add(ICE, gem([0, 10, 0], [0, 48, 0], 7.5, 3.4, .3, (-.3, 0, 1)), tone=.2 + .25 * (pose.cast + pose.windup))
    glaive.marks = {"hilt": xyz(0, 24, 0), "tip": xyz(0, 48, 0)}
    return glaive


def _arm(knight: Figure, side: int, hand: Array) -> None:
    shoulder = xyz(side * 20, 30, 0)
    joint = elbow(shoulder, hand, 16, [side * .6, -.6, -.6])
    forearm = limb(joint, hand, 5.4, 3.6)
    knight.add(MARBLE, limb(shoulder, joint, 5.8, 4.2), forearm, tone=_veined(.04))
    knight.add(MARBLE, ball(hand, 3.8), tone=.1)
    for finger in (-1, 0, 1):
        if side > 0:
            knight.add(MARBLE, ring(hand + [0, finger * 2.6, 1], 2.8, 1.4), tone=.16)
        else:
            out = turn(y=finger * 55 - 75) @ xyz(0, 0, 1)
            knight.add(MARBLE, tube(arc(hand, hand + out * 9, hand + out * 8 + [0, 6, 0], 4), 2, .8), tone=.16)
    knight.add(BRASS, ring(joint * .35 + hand * .65, 4.2, 1.1, aim(hand - joint)),
               gem(joint, joint + (joint - hand) * .6, 3.4, waist=.3), tone=.1)
    for layer in (2, 1, 0):
        at, tilt = shoulder + [side * layer * 3.2, 3 - layer * 4.2, 0], turn(z=-side * (12 + layer * 17))
        dome = ball(0, (10.5 - layer * 1.4, 7 - layer, 9.5 - layer)).within(box([0, 6, 0], (12, 7.5, 12)))
        knight.add(MARBLE, dome.placed(at, tilt), tone=.08)
        knight.add(BRASS, marking(dome, box([0, -1, 0], (13, 1.1, 13)), .6).placed(at, tilt), tone=.15)
    for x, height, tilt_by in ((2, 14, 28), (7, 11, 58)):
        knight.add(ICE, shard(shoulder + [side * x, 7 - x * .3, -2], height, 2.3, turn(z=-side * tilt_by)), tone=.15)


def knight_half(pose: Pose) -> Figure:
    """Everything above the waist."""
    knight = _mantle(pose)
    chest = melt([ball([0, 25, 0], (19, 13, 12)), limb([0, 16, 0], [0, 0, 0], 11, 9.5)], 5)
    hollow = ball([0, 21, 11], (11, 12, 9))
    knight.add(MARBLE, chest.without(hollow), tone=_veined(.12))
    knight.add(SHADOW, marking(chest.without(hollow), swollen(hollow, .2), .5), tone=-.3)
    knight.add(BRASS, inlay(chest, hollow, .7).without(swollen(chest, -1)), ring([0, 2, 0], 10.4, 1.8),
               tone=.15)
    knight.attach(heart(pose, 6.6), [0, 22, 9])
    for side in SIDES:
        knight.add(BRASS, tube(arc([side * 4, 32, 9], [side * 9, 21, 18], [side * 2, 9, 10]), .7), tone=.1)
    knight.add(MARBLE, limb([0, 34, -1], [0, 47, 1], 6.5, 5), tone=-.05)
    for angle in range(-150, 151, 30):
        out = turn(y=angle) @ xyz(0, 0, 1)
        knight.add(MIDNIGHT, gem(out * 4 + [0, 45, -1], out * [15, 0, 12] + [0, 33, 0], 4.4, 2.4, .55,
                                 out + [0, 1, 0]), tone=.2)
    nod = turn(x=pose.amount(4 + pose.wave(.15), windup=-8, strike=14, cast=-14, hurt=-20, guard=20))
    knight.attach(stag_head(MARBLE, ICE, pose), [0, 51, 3], turn(y=8) @ nod, 1.22)
    knight.attach(antlers(ICE, pose), [0, 52, 1], turn(y=-10) @ nod)
    knight.add(BRASS, ring([0, 60, -11], 23, 1, turn(x=90, y=-18)), tone=.2 + .3 * pose.cast)
    grip = pose.key([39, 14 + pose.wave(.1), 13], windup=[33, 36, 2], strike=[20, 16, 24], cast=[46, 38, 12],
                    guard=[15, 20, 22], hurt=[36, 20, 8])
    palm = pose.key([-42, 22 + pose.wave(.2), 10], windup=[-28, 20, 20], strike=[-34, 18, -10], cast=[-44, 44, 12],
                    guard=[-12, 12, 22], hurt=[-14, 18, 18])
    _arm(knight, 1, grip)
    _arm(knight, -1, palm)
    knight.attach(_glaive(pose), grip, aim(pose.key([.14, 1, .05], windup=[.1, 1, -.7], strike=[.45, -.25, 1],
                                                    guard=[1, .55, 0], hurt=[.4, 1, 0], cast=[.5, 1, .2])))
    knight.attach(orbit(ICE, pose, ((-3, 16, 0, 8),)), palm)
    return knight


def _barding(stag: Figure, pose: Pose) -> None:
    """A blue saddlecloth with a gold border and star on each flank, and a tabard on the breast."""
    cloth = tube([[0, 56, -24], [0, 56, -2]], 16).within(where(lambda p: 56 - p[:, 1]))
    stag.add(MIDNIGHT, cloth.within(box([0, 60, -13], (20, 20, 13))), tone=.12)
    stag.add(BRASS, *[marking(cloth, box([0, 60, z], (20, 20, 1)), .5) for z in (-26, 0)], tone=.1)
    outline = [(-13., 0), (13, 0), (13, -15), (pose.wave(.3), -25), (-13, -15)]
    banner = Figure()
    banner.add(MIDNIGHT, plate(outline, 1), tone=.15)
    banner.add(BRASS, tube([[x, y, .6] for x, y in outline[1:] + outline[:1]], 1.1),
               gem([0, -18, 1], [0, 0, 1], 3, 1.6, .5, (0, 0, 1)), gem([-7, -9, 1], [7, -9, 1], 2.4, 1.5, .5), tone=.15)
    for side in SIDES:
        stag.attach(banner, [side * 15.4, 57, -13], turn(y=side * 90))
    stag.attach(banner, [0, 46, 26], turn(x=-2), .72)


def _stag_half(pose: Pose) -> Figure:
    stag = Figure()
    body = melt([ball([0, 57, 13], (15.5, 17, 16)), limb([0, 57, 6], [0, 58, -30], 13.5, 11.5),
                 ball([0, 58, -34], (14, 14, 14))], 5)
    stag.add(MARBLE, body, tone=_veined(.04))
    _barding(stag, pose)
    for layer, drop in enumerate((0, 7)):
        breast = ball([0, 57, 13], (18.4 - layer, 19.5 - layer, 19 - layer))
        point = where(lambda p: (np.abs(p[:, 0]) * .45 - p[:, 2] * .3 + 62 - p[:, 1]) * .8).placed([0, -drop, 0])
        stag.add(MARBLE, breast.within(point), tone=.12)
        stag.add(BRASS, inlay(breast, point, .9), tone=.15)
    stag.add(ICE, gem([0, 54, 32], [0, 70, 28], 4, 3, .5), tone=.35)
    for z, height, tilt in ((-30, 15, -15), (-37, 20, -35), (-44, 15, -62)):
        stag.add(ICE, shard([0, 68 + (z + 30) * .3, z], height, 3.2, turn(x=tilt)), tone=.15)
    return stag


def _legs(pose: Pose, rearing: Array, pivot: Array) -> Figure:
    legs = Figure()
    for side, hind, place in ((-1, True, [-11, 6, -44]), (1, True, [11, 6, -30]), (-1, False, [-10, 6, 17]),
                              (1, False, [10, 21, 29])):
        root = rearing @ (xyz(side * 10, 54, -34 if hind else 16) - pivot) + pivot
        hoof = xyz(*place) if hind else pose.key(place, windup=[side * 10, 30 + side * 5, 32], guard=[side * 13, 6, 24],
                                                 strike=[side * 11, 6, 24 + side * 7])
        knots = stag_leg(root, hoof, hind)
        leg = melt([tube(knots, 12 if hind else 9, 8 if hind else 6.4, 3.8, 3.2), ball(knots[2], 4.6)], 2)
        legs.add(MARBLE, leg, tone=_veined(.04 - side * .09))
        legs.add(BRASS, ring(knots[1] * .6 + knots[2] * .4, 6.2 if hind else 5.4, .9, aim(knots[1] - knots[2])),
                 cone(hoof - [0, 6, -1], 7, 5.6, 3.8), gem(knots[2] + [0, -7, 2], knots[2] + [0, 8, 3], 3.4), tone=.1)
        legs.add(ICE, *[gem(hoof + [x, 0, -1], hoof + [x * 2, 13 - abs(x), -7], 2.4) for x in (-3, 0, 3)], tone=.15)
        if hind:
            star = [gem(root + [side * 12, -y, -z - 2], root + [side * 12, y, z - 2], 2.2, 9, .5, (1, 0, 0))
                    for y, z in ((8, 0), (0, 6))]
            legs.add(BRASS, *[marking(leg, ray, 1) for ray in star], tone=.1)
    return legs


def crystal_guardian(pose: Pose) -> Figure:
    pitch = pose.amount(0, windup=-9, strike=6, hurt=-5, guard=5, cast=-2)
    rearing, pivot = turn(x=pitch), xyz(0, 56, -34)
    body = _stag_half(pose)
    twist = -12 if pose.small else pose.amount(-36, windup=-28, strike=-26)
    body.attach(knight_half(pose), [0, 71 + .8 * pose.wave(), 14], turn(x=pose.amount(0, strike=6, windup=4), y=twist))
    guardian = body.placed(0, rearing, pivot=pivot)
    guardian.attach(_legs(pose, rearing, pivot))
    guardian.attach(orbit(ICE, pose, ((-34, 104, -64, 8), (-40, 44, -58, 7), (-26, 124, -58, 5), (44, 34, 56, 8),
                                      (38, 66, 68, 6))))
    if pose.cast:
        guardian.sparkle(guardian.marks["tip"], "c", 6 + 3 * pose.wave())
        guardian.motes(pose, [0, 30, 0], 62, 100, "c", 18)
    return guardian.placed([0, 0, 6])
