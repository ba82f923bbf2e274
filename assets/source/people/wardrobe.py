"""Garments and hair that fit any skeleton."""
from collections.abc import Sequence

import numpy as np

from studio.palette import GOLD, Ramp
from studio.sculpt import Part, bright
from studio.shapes import Array, Shape, ball, blend, box, cone, limb, triangle, turn

from .rig import Point, Skeleton, toward, unit


def solid(ramp: Ramp, shape: Shape, light: float = .1) -> Part:
    return Part(ramp, shape, bright(light))


def union(shapes: Sequence[Shape]) -> Shape:
    return Shape(lambda p: np.min([shape.distance(p) for shape in shapes], 0),
                 np.min([shape.low for shape in shapes], 0), np.max([shape.high for shape in shapes], 0))


def strand(points: Sequence[Array] | Sequence[Point], radii: Sequence[float]) -> Shape:
    joints = np.array(points, float)
    return union([limb(*ends) for ends in zip(joints, joints[1:], radii, radii[1:])])


def trunk(body: Skeleton, cloth: Ramp) -> list[Part]:
    build = body.build
    chest = ball((0, -5, 0), (build.chest + .4, 5.6, build.chest * .85))
    belly = ball((0, 4 - build.spine, 0), (build.belly, max(6, build.belly), build.belly * .92))
    return body.worn([solid(cloth, blend([chest, belly], .6), .14)])


def belt(body: Skeleton, strap: Ramp, rise: float = 3) -> list[Part]:
    radius = body.build.belly + .8
    return body.worn([solid(strap, cone((0, -1.1, 0), 2.2, radius, radius), 0),
                      solid(GOLD, box((0, 0, radius - .3), (1.4, 1.2, .8)), .25)], (0, rise - body.build.spine, 0))


def skirt(body: Skeleton, cloth: Ramp, hem: Ramp, drop: float, flare: float) -> list[Part]:
    """It hangs toward the knees and widens as they part."""
    waist = body.on_chest(0, 3 - body.build.spine, 0)
    (_, right_knee, right_foot), (_, left_knee, left_foot) = body.legs
    rotation = toward(waist - (right_knee + left_knee + right_foot + left_foot) / 4)
    flare += float(np.linalg.norm(right_knee - left_knee)) * .16 - .9
    top = body.build.belly
    above_ground = box((0, 60, 0), (90, 60, 90))

    def pleats(p: Array) -> Array:
        local = (p - waist) @ body.pelvis
        return .12 + .1 * np.sin(np.arctan2(local[:, 0], local[:, 2]) * 7)
    base = waist - rotation[:, 1] * drop
    return [Part(cloth, cone(base, drop, flare, top, rotation).within(above_ground), pleats),
            solid(hem, cone(base, 1.5, flare + .4, flare + .1, rotation).within(above_ground), .16)]


def legs(body: Skeleton, cloth: Ramp, boot: Ramp, shaft: float = .7) -> list[Part]:
    """`shaft` is how much of the shin the boot covers."""
    parts, radius = [], body.build.limb
    for hip, knee, ankle in body.legs:
        top = ankle + (knee - ankle) * shaft
        toe = ankle + body.pelvis @ [0, -.9, 3.2]
        parts += [solid(cloth, strand([hip, knee, ankle], [radius + .8, radius + .2, radius - .5]), .14),
                  solid(boot, strand([top, ankle, toe], [radius + .4, radius - .1, radius - .4]), .14)]
    return parts


def arms(body: Skeleton, sleeve: Ramp, forearm: Ramp, hand: Ramp, cuff: float = 0) -> list[Part]:
    """`cuff` widens the wrist, up to a bell sleeve."""
    parts, radius = [], body.build.limb
    for shoulder, elbow, palm in body.arms:
        wrist = palm - unit(palm - elbow) * (2.4 + cuff)
        parts += [solid(sleeve, limb(shoulder, elbow, radius + .2, radius - .2), .18),
                  solid(forearm, limb(elbow, wrist, radius - .5, radius - .5 + cuff), .1),
                  solid(hand, ball(palm, radius - .25), .2)]
    return parts


def collar(body: Skeleton, cloth: Ramp, size: float = 5.6) -> list[Part]:
    return body.worn([solid(cloth, ball((0, -1.6, .8), (size + .2, 3, size), turn(x=12)), .08)])


def mantle(body: Skeleton, cloth: Ramp, hem: Ramp, drop: float) -> list[Part]:
    """A short cape all round the shoulders, parted at the front."""
    width = body.build.shoulder + 3.2

    def shell(grow: float, top: float, bottom: float) -> Shape:
        dome = ball((0, -drop, 0), (width + grow, drop + 1.2, body.build.chest + 1.6 + grow))
        parting = box((0, -drop - 2.5, 7), (4, 4, 5), turn(z=45))
        return dome.within(box((0, (top + bottom) / 2, 0), (20, (top - bottom) / 2, 20))).without(parting)
    return body.worn([solid(cloth, shell(0, 2, -drop), .02), solid(hem, shell(.3, 1.3 - drop, -drop), .16)])


def cape(body: Skeleton, cloth: Ramp, drop: float, spread: float) -> list[Part]:
    """Ribs trail from the shoulders; alternate ones stand proud and run longer, for folds and a ragged hem."""
    # In battle the wind also fans the ribs up and down, or the cape would be seen edge on.
    fan = spread * body.pose.wind * body.pose.armed
    ribs = []
    for index, across in enumerate(np.linspace(-1, 1, 5)):
        proud = index % 2
        heading = (across * spread, (across * 2.2 - .9) * fan, -.25 - .3 * proud)
        ribs.append(body.trail(body.on_chest(across * 4.4, -1, abs(across) * 2.2 - 4.8), heading, 3,
                               drop / 3 * (.88 + .16 * proud), across * .6))
    panels = [union([triangle(left[row], corner, right[row + 1], .75)
                     for row in range(3) for corner in (right[row], left[row + 1])])
              for left, right in zip(ribs, ribs[1:])]
    return [solid(cloth, panel, .16 * (index % 2) - .04) for index, panel in enumerate(panels)]


def braid(body: Skeleton, hair: Ramp, tie: Ramp) -> list[Part]:
    points = body.trail(body.on_chest(1.5, 4, -6), (.5, 0, -1.1), 7, 3.2)
    knots = [solid(hair, ball(knot, 2.8 - index * .12), .2) for index, knot in enumerate(points[:-2])]
    return [*knots, solid(tie, ball(points[-3] * .3 + points[-2] * .7, 1.8), .2),
            solid(hair, limb(points[-2], points[-1] * 2 - points[-2], 2.1, .5), .2)]


def apron(body: Skeleton, cloth: Ramp, drop: float, flare: float) -> list[Part]:
    """A bib and a panel that follow the belly, then hang to `drop` below the waist."""
    build = body.build
    waist = 3 - build.spine
    bib = ball((0, waist + 2, .4), (build.belly + 1, build.spine - 5, build.belly + 1))
    panel = cone((0, waist - drop, .6), drop, flare, build.belly + .9)
    return body.worn([solid(cloth, shape.within(box((0, waist, 12), (build.belly * share, 30, 11))), .2)
                      for shape, share in ((bib, .62), (panel, .9))])
