"""What a monster is doing in one frame, and the frames of each animation."""
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from studio.shapes import Array


@dataclass(frozen=True)
class Pose:
    """`time` runs from 0 to 1 through a loop; the other numbers weigh the key poses.

    A `small` model is for the field and has a simpler face; a `close` one is for a portrait.
    """
    time: float = 0
    windup: float = 0
    strike: float = 0
    cast: float = 0
    hurt: float = 0
    guard: float = 0
    down: float = 0
    walk: float = 0
    small: bool = False
    close: bool = False

    def wave(self, lag: float = 0) -> float:
        return float(np.sin((self.time - lag) * 2 * np.pi))

    def key(self, rest: ArrayLike, **keys: ArrayLike) -> Array:
        """The value at rest, moved toward its value in each key pose, as in `key(0, windup=-20, strike=35)`."""
        base = np.asarray(rest, float)
        return base + sum((np.asarray(value, float) - base) * getattr(self, name) for name, value in keys.items())

    def amount(self, rest: float, **keys: float) -> float:
        return float(self.key(rest, **keys))

    def toward(self, other: "Pose", share: float) -> "Pose":
        """A moment between two frames of an attack."""
        return replace(self, windup=self.windup + (other.windup - self.windup) * share,
                       strike=self.strike + (other.strike - self.strike) * share)

    def step(self, lag: float, reach: float, lift: float) -> Array:
        """How far a walking foot is from its place."""
        return np.array([0, max(self.wave(lag - .25), 0) * lift, self.wave(lag) * reach]) * self.walk

    @property
    def wincing(self) -> bool:
        return self.hurt > .5 or self.down > .3


@dataclass(frozen=True)
class Clip:
    poses: list[Pose]
    fps: float
    loop: bool = True


def cycle(pose: Pose, frames: int, fps: float) -> Clip:
    return Clip([replace(pose, time=frame / frames) for frame in range(frames)], fps)


# The blow lands on the fifth of seven frames, which is where the game deals the damage.
ATTACK = Clip([Pose(.05, windup=.45), Pose(.15, windup=.9), Pose(.25, windup=1.05), Pose(.45, windup=.35, strike=.55),
               Pose(.65, strike=1), Pose(.75, strike=.88), Pose(.9, strike=.35)], 14, loop=False)
HURT = Clip([Pose(.1, hurt=1), Pose(.2, hurt=.8), Pose(.1, hurt=.3)], 10, loop=False)
FIELD_ATTACK = Clip(ATTACK.poses[3:], 14, loop=False)
DIE = Clip([Pose(hurt=1), Pose(hurt=.7, down=.3), Pose(hurt=.3, down=.7), Pose(down=1)], 10, loop=False)
