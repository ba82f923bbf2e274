"""Shapes and textures that anatomy needs: horns, feathers, membranes, markings."""
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from studio.sculpt import Texture, grain
from studio.shapes import UNTURNED, Array, Shape, hull, length, vector

Points = Array | Sequence[object]
SIDES = (-1, 1)


def xyz(x: float, y: float, z: float) -> Array:
    return np.array([x, y, z], float)


def unit(direction: ArrayLike) -> Array:
    return vector(direction) / length(vector(direction))


def aim(direction: ArrayLike, front: ArrayLike = (.01, .02, 1)) -> Array:
    """The rotation that points y along the direction and keeps z as near to `front` as it can."""
    up = unit(direction)
    across = unit(np.cross(up, vector(front)))
    return np.c_[across, up, np.cross(across, up)]


def arc(start: ArrayLike, pull: ArrayLike, end: ArrayLike, count: int = 6) -> Array:
    """Points along a curve that bends toward `pull`."""
    t = np.linspace(0, 1, count)[:, None]
    return (1 - t) ** 2 * vector(start) + 2 * t * (1 - t) * vector(pull) + t ** 2 * vector(end)


def tube(points: Points, *radii: float) -> Shape:
    """A chain of limbs. The radii are spread evenly along it."""
    knots = np.asarray(points, float)
    widths = np.interp(np.linspace(0, 1, len(knots)), np.linspace(0, 1, len(radii)), radii)
    spans = np.diff(knots, axis=0)

    def distance(p: Array) -> Array:
        offsets = p[:, None] - knots[:-1]
        along = np.clip(np.einsum("nki,ki->nk", offsets, spans) / ((spans ** 2).sum(1) + 1e-9), 0, 1)
        return (length(offsets - along[..., None] * spans) - widths[:-1] - along * np.diff(widths)).min(1)
    return Shape(distance, (knots - widths[:, None]).min(0), (knots + widths[:, None]).max(0))


def gem(start: ArrayLike, end: ArrayLike, width: float, depth: float = 0, waist: float = .4,
        front: ArrayLike = (.3, .02, 1)) -> Shape:
    """Two pyramids base to base. A small depth flattens it into a blade or a feather."""
    span, depth = vector(end) - vector(start), depth or width
    reach = float(length(span))
    tips = (reach * (1 - waist), -reach * waist)
    normals = np.array([[x / width, 1 / tip, z / depth] for x in SIDES for z in SIDES for tip in tips])
    body = hull(normals, 1 / length(normals), [-width, tips[1], -depth], [width, tips[0], depth])
    return body.placed(vector(start) + span * waist, aim(span, front))


def ring(at: ArrayLike, radius: float, thickness: float, rotation: Array = UNTURNED) -> Shape:
    """Lies flat until it is turned."""
    reach = xyz(radius, 0, radius) + thickness
    return Shape(lambda p: np.hypot(np.hypot(p[:, 0], p[:, 2]) - radius, p[:, 1]) - thickness,
                 -reach, reach).placed(at, rotation)


def plate(outline: Points, thickness: float = .8) -> Shape:
    """A polygon in the xy plane."""
    corners = np.asarray(outline, float)
    edges = np.roll(corners, -1, 0) - corners

    def distance(p: Array) -> Array:
        offsets = p[:, None, :2] - corners
        along = np.clip((offsets * edges).sum(-1) / ((edges ** 2).sum(1) + 1e-9), 0, 1)
        gap = length(offsets - along[..., None] * edges).min(1)
        straddles = (offsets[..., 1] < 0) != (offsets[..., 1] < edges[:, 1])
        leftward = (edges[:, 0] * offsets[..., 1] > edges[:, 1] * offsets[..., 0]) == (edges[:, 1] > 0)
        inside = (straddles & leftward).sum(1) % 2 == 1
        return np.maximum(np.where(inside, -gap, gap), np.abs(p[:, 2]) - thickness)
    return Shape(distance, np.r_[corners.min(0), -thickness], np.r_[corners.max(0), thickness])


def swollen(shape: Shape, by: float) -> Shape:
    return Shape(lambda p: shape.distance(p) - by, shape.low - by, shape.high + by)


def marking(shape: Shape, region: Shape, relief: float = .3) -> Shape:
    """The skin of a shape inside a region, raised just enough to show in another colour."""
    return swollen(shape, relief).within(region)


def inlay(shape: Shape, region: Shape, width: float = .7) -> Shape:
    """A line on a shape, where the surface of the region cuts it."""
    return marking(shape, Shape(lambda p: np.abs(region.distance(p)) - width, region.low - width, region.high + width),
                   .45)


def where(field: Callable[[Array], Array]) -> Shape:
    """The unbounded region in which the field is negative."""
    return Shape(field, vector(-300), vector(300))


def melt(shapes: Sequence[Shape], softness: float = 3) -> Shape:
    """Shapes joined by fillets. Unlike a blend, they keep their size."""
    def distance(p: Array) -> Array:
        nearest = shapes[0].distance(p)
        for shape in shapes[1:]:
            other = shape.distance(p)
            nearest = np.minimum(nearest, other) - np.maximum(softness - np.abs(nearest - other), 0) ** 2 / softness / 4
        return nearest
    return Shape(distance, np.min([s.low for s in shapes], 0) - softness / 3,
                 np.max([s.high for s in shapes], 0) + softness / 3)


def elbow(root: Array, tip: Array, bone: float, toward: ArrayLike) -> Array:
    """The joint between two bones of one length."""
    slack = np.sqrt(max(bone ** 2 - float(length(tip - root)) ** 2 / 4, .5))
    return (root + tip) / 2 + aim(tip - root, toward)[:, 2] * slack


def rough(tone: float, cell: ArrayLike, amount: float) -> Texture:
    speckle = grain(cell, amount)
    return lambda p: tone + speckle(p + np.sin(p[:, [1, 2, 0]] * .6))
