"""Every species, and how it is framed."""
from collections.abc import Callable
from dataclasses import dataclass

from studio.palette import Ramp

from .bat import cave_bat
from .colours import AMBER, HEART, ICE, SHADOW, VIOLET
from .figure import Figure
from .golem import stone_golem
from .guardian import crystal_guardian
from .pose import Pose
from .spirits import crystal_slime, stand_in


@dataclass(frozen=True)
class Species:
    """`yaw` turns the battler toward the heroes; `tempo` is the frames a second of its idle loop."""
    model: Callable[[Pose], Figure]
    yaw: float
    tempo: float = 7
    scale: float = 1
    glowing: tuple[Ramp, ...] = ()


BESTIARY = {species.model.__name__: species for species in (
    Species(cave_bat, 28, tempo=12),
    Species(crystal_slime, 28, glowing=(VIOLET,)),
    Species(stone_golem, 32, tempo=5, glowing=(AMBER,)),
    Species(stand_in, 20, glowing=(SHADOW,)),
    Species(crystal_guardian, 56, tempo=6, scale=.97, glowing=(ICE, HEART)),
)}
