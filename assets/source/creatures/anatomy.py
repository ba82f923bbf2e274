"""Parts that several creatures share."""
import numpy as np
from numpy.typing import ArrayLike

from monsters.figure import Figure
from monsters.forms import aim, xyz
from monsters.pose import Pose
from studio.shapes import Array, Shape, cone, length, turn, vector


def rod(start: ArrayLike, end: ArrayLike, radius: float, end_radius: float | None = None) -> Shape:
    """A cylinder or a cone between two points, flat at both ends."""
    span = vector(end) - vector(start)
    return cone(start, float(length(span)), radius, radius if end_radius is None else end_radius, aim(span))


def around(count: int, radius: float, start: float = 0) -> list[Array]:
    """Points on a level circle, the first of them `start` degrees from the front."""
    return [turn(y=start + index * 360 / count) @ xyz(0, 0, radius) for index in range(count)]


def cog(radius: float, teeth: int, spin: float, thickness: float = 1.5) -> Shape:
    """Lies flat, and moves on by one tooth as `spin` goes from 0 to 1."""
    def distance(p: Array) -> Array:
        tooth = np.clip(np.sin(np.arctan2(p[:, 0], p[:, 2]) * teeth + spin * 2 * np.pi) * 2, -1, 1)
        return np.maximum((np.hypot(p[:, 0], p[:, 2]) - radius - tooth * 1.6) * .6, np.abs(p[:, 1]) - thickness)
    reach = xyz(radius + 2, thickness, radius + 2)
    return Shape(distance, -reach, reach)


def scuttle(pose: Pose, side: int, index: int, hip: Array, foot: Array, rise: float) -> tuple[Array, Array]:
    """Knee and foot of an arched leg. Neighbouring legs step in turn, and all curl up in death."""
    foot = foot + pose.step(side / 4 + index / 2, 5, 5)
    foot = pose.key(foot, down=hip + [side * 5, -15, 0])
    return hip * .3 + foot * .7 + [0, rise * (1 - .8 * pose.down), 0] + [side * 9 * pose.down, 0, 0], foot


def overturned(figure: Figure, pose: Pose, height: float) -> Figure:
    """Rolls onto its back as it dies."""
    return figure.placed([0, 10 * np.sin(pose.down * np.pi), 0], turn(z=168 * pose.down), pivot=[0, height, 0])
