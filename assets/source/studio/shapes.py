"""Solids as signed distance functions. x is right, y is up, z is toward the viewer; one unit is one pixel."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
UNTURNED = np.eye(3)
AXES = np.vstack([np.eye(3), -np.eye(3)])


def vector(value: ArrayLike) -> Array:
    """Three floats, from three numbers or from one."""
    return np.ones(3) * np.asarray(value, float)


def length(vectors: Array) -> Array:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))


def turn(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """A rotation by degrees about x, then y, then z."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians([x, y, z])), np.sin(np.radians([x, y, z]))
    return (np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]]) @ np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
            @ np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]]))


@dataclass(frozen=True)
class Shape:
    """A distance function and a box round it, which lets the renderer skip most pixels."""
    distance: Callable[[Array], Array]
    low: Array
    high: Array

    def corners(self) -> Array:
        return np.array(list(product(*zip(self.low, self.high))))

    def placed(self, at: ArrayLike = 0, rotation: Array = UNTURNED, scale: float = 1) -> "Shape":
        """Scaled and turned about the origin, then moved."""
        offset = vector(at)
        corners = self.corners() * scale @ rotation.T + offset
        return Shape(lambda p: self.distance((p - offset) @ rotation / scale) * scale, corners.min(0), corners.max(0))

    def without(self, hole: "Shape") -> "Shape":
        return Shape(lambda p: np.maximum(self.distance(p), -hole.distance(p)), self.low, self.high)

    def within(self, other: "Shape") -> "Shape":
        return Shape(lambda p: np.maximum(self.distance(p), other.distance(p)),
                     np.maximum(self.low, other.low), np.minimum(self.high, other.high))


def ball(at: ArrayLike, size: ArrayLike, rotation: Array = UNTURNED) -> Shape:
    radii = vector(size)
    return Shape(lambda p: (length(p / radii) - 1) * radii.min(), -radii, radii).placed(at, rotation)


def limb(start: ArrayLike, end: ArrayLike, start_radius: float, end_radius: float) -> Shape:
    a, b = vector(start), vector(end)

    def distance(p: Array) -> Array:
        along = np.clip((p - a) @ (b - a) / max((b - a) @ (b - a), 1e-9), 0, 1)
        return length(p - a - along[:, None] * (b - a)) - (start_radius + (end_radius - start_radius) * along)
    reach = max(start_radius, end_radius)
    return Shape(distance, np.minimum(a, b) - reach, np.maximum(a, b) + reach)


def cone(base: ArrayLike, height: float, base_radius: float, top_radius: float, rotation: Array = UNTURNED) -> Shape:
    """Flat at both ends, standing on its base; equal radii make a cylinder."""
    slope = (top_radius - base_radius) / height

    def distance(p: Array) -> Array:
        side = (np.hypot(p[:, 0], p[:, 2]) - base_radius - slope * p[:, 1]) / np.hypot(1, slope)
        return np.maximum(side, np.abs(p[:, 1] - height / 2) - height / 2)
    reach = max(base_radius, top_radius)
    return Shape(distance, vector([-reach, 0, -reach]), vector([reach, height, reach])).placed(base, rotation)


def hull(normals: ArrayLike, offsets: ArrayLike, low: ArrayLike, high: ArrayLike) -> Shape:
    """The space behind all the planes, which must lie between low and high."""
    planes = np.asarray(normals, float)
    planes = planes / length(planes)[:, None]
    limits = np.asarray(offsets, float)
    return Shape(lambda p: (p @ planes.T - limits).max(-1), vector(low), vector(high))


def box(at: ArrayLike, half_size: ArrayLike, rotation: Array = UNTURNED) -> Shape:
    half = vector(half_size)
    return hull(AXES, np.tile(half, 2), -half, half).placed(at, rotation)


def rock(at: ArrayLike, size: ArrayLike, seed: int, rotation: Array = UNTURNED) -> Shape:
    half = vector(size)
    facets = np.random.default_rng(seed).normal(size=(16, 3))
    normals = np.vstack([facets / length(facets)[:, None], AXES])
    offsets = length(normals * half) * np.r_[np.full(16, .88), np.ones(6)]
    return hull(normals, offsets, -half, half).placed(at, rotation)


def shard(at: ArrayLike, height: float, radius: float, rotation: Array = UNTURNED) -> Shape:
    """A six-sided, pointed crystal."""
    around = np.arange(6) * np.pi / 3 + .35
    sides = np.c_[np.cos(around), np.zeros(6), np.sin(around)]
    normals = np.vstack([sides, sides * .85 + [0, .527, 0], [[0, -1, 0]]])
    offsets = np.r_[np.full(6, radius), np.full(6, height * .527), 2]
    reach = radius * 1.16
    return hull(normals, offsets, [-reach, -2, -reach], [reach, height, reach]).placed(at, rotation)


def triangle(first: ArrayLike, second: ArrayLike, third: ArrayLike, thickness: float = .8) -> Shape:
    corners = np.array([first, second, third], float)
    normal = np.cross(corners[1] - corners[0], corners[2] - corners[0])
    normal = normal / length(normal)
    edges = np.cross(np.roll(corners, -1, 0) - corners, normal)
    edges = edges / length(edges)[:, None]
    level = normal @ corners[0]
    return hull(np.vstack([normal, -normal, edges]), [level + thickness, thickness - level, *(edges * corners).sum(1)],
                corners.min(0) - thickness, corners.max(0) + thickness)


def blend(shapes: Sequence[Shape], softness: float = 3) -> Shape:
    """Shapes melted into one."""
    def distance(p: Array) -> Array:
        return -softness * np.logaddexp.reduce([-shape.distance(p) / softness for shape in shapes])
    swell = softness * np.log(len(shapes))
    return Shape(distance, np.min([s.low for s in shapes], 0) - swell, np.max([s.high for s in shapes], 0) + swell)
