"""The heroes' battle poses, in screen terms: x right, y up, the enemy to the left."""
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .rig import ANKLE, Point, Pose

Flat = tuple[float, float]
DOWNWIND = (.92, 0, -.3)


def key(hip: Flat, lead: Flat, rear: Flat, tool: float, lean: float = 0, feet: Flat = (-8, 8), wind: float = .25,
        mood: str = "calm", lift: Flat = (0, 0), facing: float = -42, depth: float = 3) -> Pose:
    """`lead` is the hand with the tool, at `depth`; `tool` is its angle: 0 up, 90 at the enemy."""
    aim: Point = (-np.sin(np.radians(tool)), np.cos(np.radians(tool)), 0)
    ankles = (feet[0], ANKLE + lift[0], -1), (feet[1], ANKLE + lift[1], 3)
    return Pose((*hip, 0), ankles, ((*lead, depth), (*rear, 8)), aim, facing=facing, lean=lean, wind=wind,
                downwind=DOWNWIND, mood=mood, armed=True)


@dataclass(frozen=True)
class Moves:
    """The attack has ten frames and lands on the seventh. The other poses are held, or eased into."""
    ready: Pose
    attack: Sequence[Pose]
    cast: Pose
    defend: Pose
    hurt: Pose
    weak: Pose
    victory: Pose
    run_angle: float


def _drawing(pose: Pose) -> Pose:
    return replace(pose, drawn=True)


def kneel(lead: Flat, tool: float) -> Pose:
    return key((2, 10.5), lead, (0, 10), tool, 24, (-8, 12), .05, "weary")


def recoil(tool: float) -> Pose:
    return key((4, 17.5), (-10, 29), (16, 24), tool, -24, (-8, 9), -.1, "pained", (4, 0))


LYING = replace(key((-3, 5.5), (1, 10), (-1, 2), 90, feet=(-16, -21), wind=0, mood="shut", facing=-50), roll=-86)

MOVES = {
    "aiden": Moves(
        ready=key((0, 17.5), (-12, 22), (11, 23), 42, 8, (-9, 9), .42),
        attack=[key((2, 16.5), (-10, 26), (9, 21), 15, 4, (-9, 9)),
                key((4, 15), (6, 24), (12, 21), -50, 4, (-9, 10), facing=-5, depth=12),
                key((5, 13), (12, 24), (15, 21), -62, 8, (-9, 11), .1, "fierce", facing=20, depth=11),
                key((0, 21), (10, 34), (13, 31), -52, 0, (-9, 9), .3, "fierce", (8, 1), 15, 11),
                key((-4, 23), (-18, 46), (7, 30), -8, 2, (-13, 6), .6, "shout", (9, 7), depth=-4),
                key((-7, 18), (-23, 32), (4, 26), 62, 20, (-17, 8), .9, "shout", (3, 2)),
                key((-9, 12.5), (-24, 14), (3, 23), 112, 34, (-19, 8), 1, "shout"),
                key((-9, 12), (-21, 12), (3, 22), 113, 36, (-19, 8), .8, "fierce"),
                key((-6, 14.5), (-19, 16), (5, 20), 96, 24, (-16, 8), .5, "fierce"),
                key((-2, 17), (-14, 20), (8, 20), 60, 12, (-11, 9), .35)],
        cast=key((0, 18.5), (-17, 28), (-3, 26), 4, 0, (-7, 7), .65, "shut"),
        defend=key((3, 14.5), (-14, 17), (-9, 15), 8, 12, (-9, 11), .3, "fierce", depth=9),
        hurt=recoil(55), weak=kneel((-17, 25), 180),
        victory=key((0, 19.3), (-16, 43), (8, 23), 10, -5, (-6, 7), .6, "joy", facing=-28), run_angle=50),
    "maren": Moves(
        ready=key((0, 18.4), (-17, 23), (9, 22), 13, 0, (-5, 5), .2),
        attack=[key((1, 18), (-13, 26), (8, 22), 0, -2, (-5, 6)),
                key((3, 17), (5, 22), (11, 26), -55, 0, (-5, 7), facing=-12, depth=11),
                key((4, 15.5), (8, 22), (14, 25), -66, 4, (-6, 8), .1, "fierce", facing=8, depth=11),
                key((4, 16.5), (9, 25), (15, 28), -60, 0, (-6, 8), .1, "fierce", (3, 0), 12, 11),
                key((0, 19), (-17, 35), (10, 26), 10, -2, (-9, 7), .4, "fierce", (4, 0), depth=-3),
                key((-4, 17), (-19, 30), (6, 26), 48, 14, (-12, 6), .8, "shout"),
                key((-6, 15), (-22, 24), (5, 25), 84, 22, (-14, 6), .9, "shout"),
                key((-6, 15), (-22, 23), (5, 24), 88, 22, (-14, 6), .7, "fierce"),
                key((-4, 16.5), (-19, 23), (6, 22), 60, 13, (-11, 6), .4),
                key((-1, 18), (-17, 23), (8, 21), 25, 4, (-7, 5))],
        cast=key((0, 21), (-17, 33), (14, 31), 14, -6, (-3, 4), .7, "shut", (2, 4), -34),
        defend=key((3, 15), (-11, 21), (-7, 17), 24, 14, (-6, 9), .4, "fierce", depth=9),
        hurt=recoil(32), weak=kneel((-16, 21), 4),
        victory=key((0, 19), (-17, 36), (13, 33), 12, -5, (-3, 5), .5, "joy", (0, 4), -28), run_angle=32),
    "tamsin": Moves(
        ready=key((0, 19.3), (-17, 25), (8, 22), 14, 5, (-8, 8), .3),
        attack=[key((0, 19), (-17, 26), (12, 35), 10, 0),
                _drawing(key((0, 18.5), (-15, 28), (-7, 28), 8, 3, (-9, 9))),
                _drawing(key((1, 18), (-18, 29), (-1, 29), 0, -2, (-10, 10), mood="fierce")),
                _drawing(key((2, 17.5), (-18, 29), (5, 29), 0, -6, (-10, 11), mood="fierce")),
                _drawing(key((2, 17.5), (-18, 29), (7, 29), 0, -8, (-10, 11), .4, "fierce")),
                key((2, 17.5), (-19, 29), (13, 31), 3, -6, (-10, 11), .9, "shout"),
                key((3, 17.5), (-18, 29), (17, 32), 10, -9, (-10, 11), 1, "shout"),
                key((3, 18), (-17, 28), (16, 30), 15, -6, (-10, 11), .7, "fierce"),
                key((2, 18.5), (-16, 26), (12, 25), 18, 0, (-9, 10), .4),
                key((1, 19), (-17, 25), (8, 22), 15, 3)],
        cast=key((0, 20.5), (-19, 34), (-2, 27), 0, -4, (-4, 5), .65, "shut"),
        defend=key((3, 14), (-17, 22), (-5, 21), 4, 16, (-9, 12), .3, "fierce", depth=8),
        hurt=recoil(25), weak=kneel((-19, 20), 4),
        victory=key((0, 20.7), (-19, 38), (8, 24), 4, -4, (-4, 7), .55, "joy", (0, 5), -28), run_angle=40),
}
