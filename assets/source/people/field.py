"""Sheets for the map: four facings of a small, stocky figure."""
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from studio.palette import CRYSTAL
from studio.sculpt import Camera
from studio.shapes import vector
from studio.sheets import Animation, save_sheet

from . import gaits, stamps
from .figure import figure
from .flourishes import smear
from .heroes import AIDEN, HEROES
from .rig import ANKLE, Colouring, Person, Pose, point

SCALE = vector((.74, .63, .74))
CAMERA = Camera(88, 96, pitch=16, foot=32)
ANCHOR = (44, 64)
# Side views turn a little toward the viewer, which shows the chest and parts the legs.
YAWS = {"down": 0, "left": -76, "right": 76, "up": 180}
SCREEN_ANGLES = {"down": 270, "left": 180, "right": 0, "up": 90}
SWORD_REACH = 34
# Bearing of the blade, lunge, and the bearings that its smear spans with its width.
SWING = ((-70, -1, None), (-125, -2, None), (-5, 3, (-105, 0, .55)), (52, 5, (-85, 58, .6)),
         (72, 5, (-25, 76, .3)), (78, 4, (30, 80, .12)), (70, 2, None), (50, 1, None))


def field_head(name: str, colouring: Colouring, direction: str, blink: bool) -> Image.Image:
    letters = stamps.drawings(name)["right" if direction == "left" else direction]
    letters = stamps.blinking(letters) if blink else letters
    return stamps.inked(stamps.outlined(np.fliplr(letters) if direction == "left" else letters), colouring)


def _frame(person: Person, pose: Pose, direction: str, blink: bool = False) -> Image.Image:
    head = field_head(person.name, person.colouring, direction, blink)
    # Facing right mirrors the body, so that a staff stays in the far hand and clear of the face.
    scale = SCALE * [-1, 1, 1] if direction == "right" else SCALE
    return figure(person, pose, head, replace(CAMERA, yaw=YAWS[direction]), scale)


def idle_loop(breath: Sequence[Image.Image], blink: Image.Image) -> Animation:
    """Three breaths and one blink."""
    return Animation([*breath, *breath, *breath[:-1], blink], 4)


def _swing(direction: str) -> Animation:
    """The blade turns in the plane of the screen, so that it is never foreshortened and always leads its smear."""
    frames, way = [], -1 if direction == "right" else 1
    for index, (bearing, lunge, trail) in enumerate(SWING):
        angle = np.radians(SCREEN_ANGLES[direction] + bearing * way)
        axes = np.diag([way, 1, 1]) @ replace(CAMERA, yaw=YAWS[direction]).axes
        blade = axes @ [np.cos(angle), np.sin(angle), 0]
        grip = blade * 13 + [4 * (direction in ("left", "right")), 23, lunge + 7 * (direction == "down")]
        pose = Pose((0, 17 - max(lunge, 0) * .4, lunge), ((-4.5, ANKLE, 3 + lunge * 1.5), (4.5, ANKLE, -5)),
                    (point(grip), (9, 21, lunge - 5)), point(blade), point(axes[:, 2]), facing=bearing * .3,
                    lean=lunge * 3, wind=.2 + max(lunge, 0) * .08, flutter=index / 8, armed=True)
        frame = _frame(AIDEN, pose, direction)
        if trail:
            start, end = (SCREEN_ANGLES[direction] + angle * way for angle in trail[:2])
            arc = smear(frame.size, (ANCHOR[0], ANCHOR[1] - 11), (SWORD_REACH, SWORD_REACH - 3), (start, end),
                        trail[2], CRYSTAL)
            frame = Image.alpha_composite(arc, frame)
        frames.append(frame)
    return Animation(frames, len(frames) / .4, loop=False)


def save_field(person: Person) -> None:
    animations = {}
    for direction in YAWS:
        breath = [_frame(person, gaits.stand(person, step / 4), direction) for step in range(4)]
        animations[f"idle_{direction}"] = idle_loop(breath, _frame(person, gaits.stand(person, .75), direction, True))
        animations[f"walk_{direction}"] = Animation(
            [_frame(person, gaits.stride(person, step / 8), direction) for step in range(8)],
            13 if person in HEROES else 9)
        if person in HEROES:
            animations[f"run_{direction}"] = Animation(
                [_frame(person, gaits.stride(person, step / 8, True), direction) for step in range(8)], 16)
        if person is AIDEN:
            animations[f"attack_{direction}"] = _swing(direction)
    save_sheet(f"field/{person.name}", animations, ANCHOR)
