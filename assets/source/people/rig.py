"""The skeleton that every person shares. A pose places hips, hands and feet; knees and elbows follow."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from studio.palette import Ramp
from studio.sculpt import Part
from studio.shapes import Array, length, turn, vector

Point = tuple[float, float, float]
ANKLE = 2.6


@dataclass(frozen=True)
class Build:
    """Lengths in battle pixels. `beard` is how far the head's picture hangs below the neck."""
    leg: float = 17
    spine: float = 15
    arm: float = 13
    shoulder: float = 5.8
    chest: float = 5.4
    belly: float = 4.6
    limb: float = 2.3
    stoop: float = 0
    beard: float = 0


@dataclass(frozen=True)
class Pose:
    """Pairs are (right, left). The right hand holds the tool, which points along `aim` and shows `flat_side`."""
    hip: Point
    feet: tuple[Point, Point]
    hands: tuple[Point, Point]
    aim: Point = (0, 1, 0)
    flat_side: Point = (0, .01, 1)
    facing: float = 0
    lean: float = 0
    roll: float = 0
    wind: float = 0
    downwind: Point = (0, 0, -1)
    flutter: float = 0
    mood: str = "calm"
    armed: bool = False
    drawn: bool = False

    @property
    def fallen(self) -> bool:
        return self.roll < -45


def point(values: ArrayLike) -> Point:
    x, y, z = vector(values)
    return x, y, z


def unit(direction: ArrayLike) -> Array:
    return vector(direction) / (length(vector(direction)) + 1e-9)


def toward(direction: ArrayLike, viewer: ArrayLike = (0, .01, 1)) -> Array:
    """The rotation that points y along a direction and keeps z as near the viewer as it can."""
    up = unit(direction)
    side = unit(np.cross(up, vector(viewer)))
    return np.c_[side, up, np.cross(side, up)]


def _bend(root: Array, goal: ArrayLike, reach: float, pole: Array) -> tuple[Array, Array, Array]:
    """Root, joint and end of two equal bones. They stretch a little, as in a cartoon, before they fall short."""
    along = unit(goal - root)
    span = min(float(length(goal - root)), reach * 1.2)
    bulge = np.sqrt(max(reach ** 2 - span ** 2, 0)) / 2
    return root, root + along * span / 2 + unit(pole - along * (pole @ along)) * bulge, root + along * span


class Skeleton:
    def __init__(self, build: Build, pose: Pose) -> None:
        self.build, self.pose = build, pose
        self.hip = vector(pose.hip)
        self.pelvis = turn(z=pose.roll) @ turn(y=pose.facing)
        self.torso = self.pelvis @ turn(x=pose.lean + build.stoop)
        self.chin = self.on_chest(0, .6 - build.beard, .6)
        self.arms = [_bend(self.on_chest(side * build.shoulder, -2.8, 0), hand, build.arm,
                           self.torso @ [side * .7, -.5, -.7]) for side, hand in zip((-1, 1), pose.hands)]
        self.legs = [_bend(self.hip + self.pelvis @ [side * 2.8, 0, 0], foot, build.leg,
                           self.pelvis @ [side * .25, .1, 1]) for side, foot in zip((-1, 1), pose.feet)]

    def on_chest(self, x: float, y: float, z: float) -> Array:
        """A point measured from the base of the neck."""
        return self.hip + self.torso @ [x, self.build.spine + y, z]

    def worn(self, parts: Sequence[Part], at: Point = (0, 0, 0), tilt: float = 0) -> list[Part]:
        return [part.placed(self.on_chest(*at), self.torso @ turn(z=tilt)) for part in parts]

    def held(self, parts: Sequence[Part]) -> list[Part]:
        """In the right hand, or on the ground beside someone who has fallen."""
        grip = vector((0, 0, 26)) if self.pose.fallen else self.arms[0][2]
        return [part.placed(grip, toward(self.pose.aim, self.pose.flat_side)) for part in parts]

    def trail(self, start: Array, heading: Point, links: int, link: float, lag: float = 0) -> list[Array]:
        """A chain that leaves along `heading`, hangs under its weight, streams in the wind and rests on the ground."""
        points, wind = [start], self.pose.wind
        back = vector(self.pose.downwind)
        for index in range(links):
            wave = np.sin(2 * np.pi * self.pose.flutter - index * 1.3 - lag) * (.1 + .3 * wind)
            pull = (self.pelvis @ heading / (1 + index * .5) + back * (wind * 1.3 + wave * .7)
                    + [wave * .4, wind * .85 - 1 + wave * wind * 1.5, 0])
            points.append(np.maximum(points[-1] + unit(pull) * link, [-np.inf, 1.5, -np.inf]))
        return points


@dataclass(frozen=True)
class Colouring:
    """The ramps behind the letters of a drawing."""
    skin: Ramp
    hair: Ramp
    iris: Ramp
    hat: Ramp
    trim: Ramp


@dataclass(frozen=True)
class Person:
    """`carries_at` is the height above the hip of a right hand that holds something while walking."""
    name: str
    build: Build
    colouring: Colouring
    dress: Callable[[Skeleton], list[Part]]
    carries_at: float | None = None
