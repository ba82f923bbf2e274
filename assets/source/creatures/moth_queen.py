"""The Moth Queen: a starved sovereign in an ermine ruff, who cups the last of her light."""
import numpy as np

from monsters.colours import BRASS, CREAM, MIDNIGHT, ROSE, SHADOW
from monsters.figure import Figure
from monsters.forms import SIDES, arc, elbow, gem, marking, melt, plate, ring, tube, xyz
from monsters.pose import Pose
from studio.sculpt import Texture
from studio.shapes import Array, Shape, ball, box, limb, turn

from .anatomy import around, rod
from .colours import DUSK, ERMINE, LAMP, MOONLIGHT


def _scalloped(edge: Array, depth: float) -> Array:
    return edge * (1 - depth * (np.arange(len(edge)) % 3 == 1))[:, None]


def _veined(tone: float, fade: float) -> Texture:
    def texture(p: Array) -> Array:
        reach = np.hypot(p[:, 0], p[:, 1])
        vein = (np.arctan2(p[:, 1], np.abs(p[:, 0])) + reach * .002) % .2 * reach < 1.2
        return tone + fade * reach - .24 * vein
    return texture


def _membrane(outline: Array) -> Shape:
    """A plate whose distances are looked up on a grid, because five layers of each wing share them."""
    exact = plate(outline, 99)
    corner, cells = outline.min(0) - 8, (np.ptp(outline, axis=0) * 2).astype(int) + 32
    grid = np.indices(cells).reshape(2, -1).T / 2 + corner
    gaps = exact.distance(np.c_[grid, np.zeros(len(grid))]).reshape(cells)

    def distance(p: Array) -> Array:
        x, y = np.clip(((p[:, :2] - corner) * 2 + .5).astype(int), 0, cells - 1).T
        return gaps[x, y]
    return Shape(distance, exact.low, exact.high)


def _wing(side: int, outline: Array, spot: Array, size: float, pose: Pose) -> Figure:
    """Bands of colour spread from the root like ripples; hunger has eaten holes in the edge."""
    wing, flat = Figure(), outline[:, :2] * [side, 1]
    skin = _membrane(flat)
    bite = tube([[*flat[13] * share + [0, jag], 0] for share, jag in ((1, 0), (.9, 2), (.8, -1))], 3.6, 2.4)
    bands = ((ERMINE, 1, _veined(.1, 0)), (MIDNIGHT, .94, _veined(.02, 0)), (MOONLIGHT, .85, _veined(-.12, 0)),
             (DUSK, .82, _veined(-.42, .0095)), (DUSK, .5, _veined(-.62, .008)))
    for layer, (ramp, share, tone) in enumerate(bands):
        wing.add(ramp, skin.placed(scale=share).within(box(0, (99, 99, .6 + layer * .15))).without(bite), tone=tone)
    centre, glare = spot * [side, 1, 1], .25 * (pose.cast + pose.windup) + .08 * pose.wave()
    for layer, (ramp, share, light) in enumerate(((SHADOW, 1, -.2), (BRASS, .86, .08), (MIDNIGHT, .68, -.3),
                                                  (MOONLIGHT, .54, glare - .15))):
        wing.add(ramp, rod(centre - [0, 0, 1.4 + layer * .15], centre + [0, 0, 1.4 + layer * .15], size * share),
                 tone=light)
    wing.add(SHADOW, ball(centre, (size * .17, size * .46, 3)), tone=-.5)
    return wing


def _wings(side: int, pose: Pose) -> Figure:
    wings, trail = Figure(), 4 * pose.wave(.3)
    fore = np.vstack([arc([0, 5, 0], [30, 62, 0], [94, 60, 0], 8),
                      _scalloped(arc([96, 53, 0], [78, 34, 0], [76, -2, 0], 12), .05), [40, -9, 0], [0, -5, 0]])
    hind = np.vstack([arc([0, 2, 0], [40, 8, 0], [66, -10, 0], 6),
                      _scalloped(arc([70, -18, 0], [72, -50, 0], [46, -58, 0], 12), .06),
                      arc([42, -64, 0], [41, -78, 0], [54 + trail, -90, 0], 4),
                      arc([45 + trail, -92, 0], [28, -80, 0], [26, -58, 0], 4), [10, -38, 0], [0, -10, 0]])
    sweep = pose.amount(2 + 13 * pose.wave(), windup=-42, strike=46, cast=-4 + 6 * pose.wave(), hurt=-30, guard=52)
    for outline, spot, size, z, lag in ((hind, xyz(42, -29, 0), 11, -5, .15), (fore, xyz(55, 27, 0), 15, 0, 0)):
        wings.attach(_wing(side, outline, spot, size, pose), [0, 0, z],
                     turn(y=-side * (sweep - lag * 30), z=side * (3 * pose.wave(.2 + lag) + 7 * pose.cast)))
    return wings


def _tuft(root: Array, out: Array, reach: float, droop: float) -> Shape:
    return tube(arc(root, root + out * reach * .7 + [0, 2, 0], root + out * reach - [0, droop, 0], 4), 5, 5, 3.4, .5)


def _head(pose: Pose) -> Figure:
    head, mask = Figure(), melt([ball([0, 2, 0], (9, 9, 8.5)), limb([0, -2, 2], [0, -10, 5], 6, 1.8)], 3)
    head.add(ERMINE, mask, tone=.2)
    for side in SIDES:
        slant, shut = turn(z=side * 28), .35 if pose.wincing else 1
        head.add(SHADOW, marking(mask, ball([side * 4.9, .6, 7], (4.4, 2.9 * shut, 6), slant)), tone=-.4)
        head.add(MOONLIGHT[:3], marking(mask, ball([side * 4.4, .3, 7], (2.2, 1.3 * shut, 5), slant), .6), tone=.2)
        head.add(DUSK, marking(mask, limb([side * 4, -2, 7.5], [side * 3, -7, 7], .8, .5)))
        head.add(ERMINE, gem([side * 6, 1, 0], [side * 15, 8, -2], 2.6), tone=.12)
        feeler = arc([side * 4, 8, 3], [side * 12, 29, 2], [side * 30, 31 + 2 * pose.wave(.2), 0], 11)
        head.add(BRASS, tube(feeler, 1, .6), tone=.3)
        for index in range(3, 11):
            along = feeler[index] - feeler[index - 1]
            barb = turn(z=90) @ along * (1.5 - abs(index - 6) * .17)
            head.add(ERMINE, *[limb(feeler[index] - [0, 0, 1], feeler[index] + way * barb + along - [0, 0, 1], 1.1, .6)
                               for way in SIDES], tone=.34 - index % 2 * .2)
    head.add(BRASS, ring([0, 8, 0], 7, 1.6), *[gem([x, 6, 7 - abs(x) * .5], [x * 1.4, 24 - abs(x), 6], 2.8, waist=.3)
                                               for x in (-5.5, 0, 5.5)], tone=.18)
    head.add(MOONLIGHT, ball([0, 9.5, 9], (1.5, 2.2, 1.5)))
    head.stamp(mask, [0, -7, 8], ".#. #r# .#." if pose.cast + pose.strike + pose.hurt else "###")
    head.marks["face"] = xyz(0, 1, 4)
    return head


def _arm(figure: Figure, shoulder: Array, hand: Array, bone: float, side: int) -> None:
    joint = elbow(shoulder, hand, bone, [side, -.8, -.2])
    figure.add(ERMINE, tube([shoulder, joint, hand], 2.4, 1.7, 1.4), gem(joint, joint + [side * 4, -7, 0], 2), tone=.16)
    figure.add(BRASS, ball(hand, 2.4), *[tube(arc(hand, hand + [x, 1, 6], hand + [x * 1.3, -6, 8], 4), 1.1, .5)
                                         for x in (-3.4, 0, 3.4)], tone=.2)


def _body(pose: Pose) -> Figure:
    body, sway = Figure(), 2 * pose.wave(.35)
    spine = arc([0, -22, 2], [0, -52, -4], pose.key([sway, -76, 8], strike=[0, -62, 30]), 8)
    for index, (knot, width) in enumerate(zip(spine, (5, 9, 12, 13, 12, 10, 7, 4))):
        body.add(MIDNIGHT if index % 2 == 0 else ERMINE, ball(knot, (width, 6, width)), tone=.16 - index * .015)
        body.add(MOONLIGHT, ring(knot - [0, 3.6, 0], width * .84, 1.3), tone=.14 * pose.wave(index / 8))
    body.add(BRASS, gem(spine[-1], spine[-1] * 2.8 - spine[-2] * 1.8, 2.6), ring([0, -19, 2], 4.6, 1.6), tone=.2)
    body.add(ROSE, limb([0, 0, 2], [0, -18, 2], 9, 3.4),
             tone=lambda p: .05 - .5 * ((p[:, 1] - abs(p[:, 0]) / 2) % 4 < 1.4))
    for index, out in enumerate(around(14, 1)):
        body.add(CREAM, _tuft(out * 6 + [0, 8, 0], out * [1, 1, .6], 21 + index % 2 * 3, 5 + pose.wave(index / 7)),
                 tone=.2)
    body.add(CREAM, *[_tuft(xyz(x, 6, 11), xyz(x / 12, 0, .4), 8, 11 - abs(x)) for x in (-6, 6, 0)], tone=.24)
    for out in around(9, 1, 20):
        body.add(CREAM, _tuft(out * 4 + [0, 11, 0], out * [1, 1, .7], 16, 1 + 5 * out[2]), tone=.3)
    body.add(ROSE, *[gem([2, 12, -3], turn(z=angle) @ xyz(0, 29, 0) + [6, 18, -3], 5, 2.4, .7, (-.4, 0, 1))
                     for angle in range(-72, 73, 18)], tone=-.08)
    body.add(MIDNIGHT, limb([0, 12, 4], [0, 22, 5], 7, 5), tone=-.1)
    light = pose.key([-4, -17 + pose.wave(), 24], cast=[-4, -14, 26])
    body.add(LAMP, ball(light, pose.amount(4.6, cast=8) + .5 * pose.wave()), tone=.2)
    body.sparkle(light + [0, 0, 5], "y", pose.amount(6, cast=14) + 2 * pose.wave())
    for side in SIDES:
        _arm(body, xyz(side * 12, 2, 4), pose.key(
            [side * 36, -2 + 2 * pose.wave(.2), 18], windup=[side * 30, 34, 6], strike=[side * 14, -4, 44],
            cast=[side * 38, 26, 14], hurt=[side * 22, 18, 18], guard=[-side * 3, 14, 24]), 21, side)
        _arm(body, xyz(side * 6, -8, 4), light + [side * 7, -8, -8], 19, side)
    body.attach(_head(pose), [0, 29 + pose.wave(.15) * .6, 8],
                turn(x=pose.amount(0, cast=-18, hurt=-26, strike=-8, guard=18), y=-10), 1.3)
    return body


def moth_queen(pose: Pose) -> Figure:
    queen = _body(pose)
    for side in SIDES:
        queen.attach(_wings(side, pose), [side * 3, 0, -12], turn(y=-14))
    queen.motes(pose, [0, -20, 10], 62, -60, "g", 20 if pose.cast or pose.strike else 8)
    return queen.placed(pose.key([0, 98 + 3 * pose.wave(.25), 0], windup=[0, 104, -10], strike=[0, 90, 20],
                                 hurt=[0, 100, -10]), turn(x=pose.amount(0, windup=-8, strike=14, hurt=-10)))
