"""Shades a model of 3D shapes as pixel art: stepped colour ramps, coloured outlines and stamped details."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from .palette import Colour, Ramp
from .shapes import UNTURNED, Array, Shape, length, turn, vector

Texture = Callable[[Array], Array | float]
SUN = np.array([-.52, .68, .52])
NOWHERE = 1e9


@dataclass(frozen=True)
class Part:
    """The texture adds to the light (about -0.3 to 0.3) at each point of the surface."""
    ramp: Ramp
    shape: Shape
    texture: Texture = lambda p: 0.

    def placed(self, at: ArrayLike = 0, rotation: Array = UNTURNED, scale: float = 1) -> "Part":
        """The texture travels with the shape, so that it does not crawl in an animation."""
        return Part(self.ramp, self.shape.placed(at, rotation, scale),
                    lambda p: self.texture((p - vector(at)) @ rotation / scale))


@dataclass(frozen=True)
class Dot:
    """Pixels stamped where a point can be seen: eyes, fangs, glints. The offset is in screen pixels."""
    at: ArrayLike
    colour: Colour
    width: int = 1
    height: int = 1
    offset: tuple[int, int] = (0, 0)

    def placed(self, at: ArrayLike = 0, rotation: Array = UNTURNED, scale: float = 1) -> "Dot":
        return Dot(rotation @ vector(self.at) * scale + vector(at), self.colour, self.width, self.height, self.offset)


@dataclass(frozen=True)
class Camera:
    """The model's origin lands in the middle column, `foot` pixels above the bottom. Yaw 90 faces it right."""
    width: int
    height: int
    yaw: float = 0
    pitch: float = 22
    foot: int = 4

    @property
    def axes(self) -> Array:
        return turn(y=-self.yaw) @ turn(x=-self.pitch)

    def project(self, points: ArrayLike) -> Array:
        """Column, row and depth of each point."""
        return np.asarray(points, float) @ self.axes * [1, -1, -1] + [self.width / 2, self.height - self.foot, 0]

    def unproject(self, pixels: Array) -> Array:
        return (pixels - [self.width / 2, self.height - self.foot, 0]) * [1, -1, -1] @ self.axes.T


def bright(amount: float) -> Texture:
    return lambda p: amount


def grain(cell: ArrayLike, amount: float, seed: int = 0) -> Texture:
    table = np.random.default_rng(seed).uniform(-1, 1, (16, 16, 16))
    return lambda p: amount * table[tuple((np.floor(p / vector(cell)).astype(int) % 16).T)]


def _trace(parts: Sequence[Part], camera: Camera) -> tuple[Array, Array]:
    """The depth and the part seen at each pixel. Each part is marched inside its own box only."""
    depth = np.full((camera.height, camera.width), NOWHERE)
    owner = np.full(depth.shape, -1)
    ray = -camera.axes[:, 2]
    for index, part in enumerate(parts):
        corners = camera.project(part.shape.corners())
        (left, top, near), (right, bottom, far) = corners.min(0), corners.max(0)
        rows, columns = (grid.ravel() for grid in np.meshgrid(
            np.arange(max(int(top), 0), min(int(bottom) + 1, camera.height)),
            np.arange(max(int(left), 0), min(int(right) + 1, camera.width))))
        starts = camera.unproject(np.c_[columns + .5, rows + .5, np.zeros(rows.size)])
        limit = np.minimum(depth[rows, columns], far)
        reached = np.full(rows.size, near)
        live = np.flatnonzero(reached < limit)
        for _ in range(48):
            if not live.size:
                break
            step = part.shape.distance(starts[live] + reached[live, None] * ray)
            reached[live] += step * .95
            live = live[(step > .04) & (reached[live] < limit[live])]
        hit = reached < limit
        depth[rows[hit], columns[hit]], owner[rows[hit], columns[hit]] = reached[hit], index
    return depth, owner


def _clearance(parts: Sequence[Part], points: Array, up_to: float) -> Array:
    nearest = np.full(len(points), up_to, float)
    x, y, z = points.T.copy()
    for part in parts:
        low, high = part.shape.low - up_to, part.shape.high + up_to
        close = np.flatnonzero((x > low[0]) & (x < high[0]) & (y > low[1]) & (y < high[1])
                               & (z > low[2]) & (z < high[2]))
        if close.size:
            nearest[close] = np.minimum(nearest[close], part.shape.distance(points[close]))
    return nearest


def _shade(parts: Sequence[Part], camera: Camera, depth: Array, owner: Array) -> Array:
    """Each pixel's step on its ramp."""
    rows, columns = np.nonzero(owner >= 0)
    points = camera.unproject(np.c_[columns + .5, rows + .5, depth[rows, columns]])
    owners = owner[rows, columns]
    normals, tone, steps = np.zeros_like(points), np.zeros(len(points)), np.zeros(len(points))
    for index in np.unique(owners):
        part, mine = parts[index], owners == index
        normals[mine] = np.stack([part.shape.distance(points[mine] + nudge) - part.shape.distance(points[mine] - nudge)
                                  for nudge in np.eye(3) * .2], -1)
        tone[mine], steps[mine] = part.texture(points[mine]), len(part.ramp) - 1
    normals /= length(normals)[:, None] + 1e-9
    sun = camera.axes @ SUN
    toward_sun = np.vstack([points + normals * .6 + sun * distance for distance in (2, 3.5, 5, 7, 10)])
    shadowed = (_clearance(parts, toward_sun, .1).reshape(5, -1) <= 0).any(0)
    hemmed_in = 1 - np.clip(_clearance(parts, points + normals * 3, 3) / 3, 0, 1)
    tone += normals @ sun * .5 + .5 - .16 * shadowed - .22 * hemmed_in
    shade = np.zeros(owner.shape, int)
    shade[rows, columns] = 1 + np.minimum(np.interp(tone, [.1, .4, .68, .93, 1.2], np.arange(5) / 4) * steps, steps - 1)
    return shade


def render(parts: Sequence[Part], camera: Camera, dots: Sequence[Dot] = ()) -> Image.Image:
    depth, owner = _trace(parts, camera)
    shade = _shade(parts, camera, depth, owner)
    ink, inked = shade.copy(), owner.copy()
    padded_depth, padded_owner = np.pad(depth, 1, constant_values=NOWHERE), np.pad(owner, 1, constant_values=-1)
    for beside in (np.s_[:-2, 1:-1], np.s_[2:, 1:-1], np.s_[1:-1, :-2], np.s_[1:-1, 2:]):
        outline = (owner < 0) & (padded_owner[beside] >= 0)
        ink[outline], inked[outline] = 0, padded_owner[beside][outline]
        crease = (owner >= 0) & (padded_owner[beside] != owner) & (depth - padded_depth[beside] > 2.5)
        ink[crease] = np.maximum(shade[crease] - 2, 0)
    pixels = np.zeros((camera.height, camera.width, 4), np.uint8)
    for index in np.unique(inked[inked >= 0]):
        mine = inked == index
        pixels[mine, :3], pixels[mine, 3] = np.array(parts[index].ramp)[ink[mine]], 255
    for dot in dots:
        x, y, z = camera.project(dot.at)
        if 0 <= x < camera.width and 0 <= y < camera.height and z < depth[int(y), int(x)] + 2.2:
            left, top = int(np.floor(x - dot.width / 2 + .5)) + dot.offset[0], int(y) + dot.offset[1]
            area = np.s_[max(top, 0):top + dot.height, max(left, 0):left + dot.width]
            # Only on the body, so that an eye seen in profile cannot hang in the air.
            pixels[area][owner[area] >= 0] = (*dot.colour, 255)
    return Image.fromarray(pixels)
