"""Every species, and how it is framed."""
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from studio.palette import Ramp

from .bat import cave_bat
from .beasts import timber_wolf, wild_boar
from .colours import AMBER, FLAME, HEART, ICE, LUNA, MINT, RADIANCE, SHADOW, VIOLET
from .figure import Figure
from .fliers import gilt_magpie, moon_moth
from .goblins import goblin_archer, goblin_chief, goblin_scrapper, goblin_shaman
from .golem import stone_golem
from .guardian import crystal_guardian
from .pose import Pose
from .spirits import crystal_shard, crystal_slime, ember_wisp, glowcap, stand_in
from .unbound import guardian_unbound


@dataclass(frozen=True)
class Species:
    """`yaw` turns the battler toward the heroes; `tempo` is the frames a second of its idle loop.

    A species has a field sheet or a portrait if it has a scale for one. In the field, one that `lurks` can also
    sleep, one that `stands` only turns, and one that is `enthroned` only faces the viewer.
    """
    model: Callable[[Pose], Figure]
    yaw: float
    tempo: float = 7
    scale: float = 1
    glowing: tuple[Ramp, ...] = ()
    field_scale: float = 0
    role: Literal["roams", "lurks", "stands", "enthroned"] = "roams"
    portrait_scale: float = 0


BESTIARY = {species.model.__name__: species for species in (
    Species(cave_bat, 28, tempo=12, scale=1.12),
    Species(crystal_slime, 28, glowing=(VIOLET,)),
    Species(stone_golem, 32, tempo=5, scale=1.14, glowing=(AMBER,), field_scale=.62, role="lurks"),
    Species(stand_in, 20, glowing=(SHADOW,)),
    Species(wild_boar, 58, scale=1.08, field_scale=.62),
    Species(timber_wolf, 60, scale=1.08, field_scale=.62),
    Species(goblin_scrapper, 36, tempo=8, scale=1.2, field_scale=.7),
    Species(goblin_archer, 44, scale=1.1, field_scale=.64),
    Species(goblin_shaman, 32, scale=1.12, glowing=(MINT,)),
    Species(goblin_chief, 32, tempo=6, scale=1.4, field_scale=.78, role="stands", portrait_scale=1.76),
    Species(glowcap, 26, tempo=6, glowing=(MINT,)),
    Species(moon_moth, 28, tempo=10, glowing=(LUNA,)),
    Species(gilt_magpie, 58, tempo=8, scale=1.1, field_scale=.62),
    Species(ember_wisp, 24, tempo=11, glowing=(FLAME,)),
    Species(crystal_shard, 20, glowing=(MINT, ICE)),
    Species(crystal_guardian, 62, tempo=6, scale=.96, glowing=(ICE, HEART), field_scale=.68, role="enthroned",
            portrait_scale=1.25),
    Species(guardian_unbound, 52, scale=.99, glowing=(RADIANCE, VIOLET, HEART)),
)}
