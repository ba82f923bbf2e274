"""The heroes' battle sheets."""
from dataclasses import replace

import numpy as np
from PIL import Image

from studio.palette import CRYSTAL, GOLD, LEAF
from studio.sculpt import Camera
from studio.shapes import turn, vector
from studio.sheets import Animation, save_sheet

from . import flourishes, gaits, stamps
from .choreography import DOWNWIND, LYING, MOVES
from .figure import chin_pixel, figure
from .heroes import AIDEN, MAREN, TAMSIN
from .rig import Person, Point, Pose, Skeleton, point

CAMERA = Camera(144, 120, pitch=10, foot=16)
ANCHOR = (72, 104)
HAT_ROWS = 17
MAGIC = {AIDEN: GOLD, MAREN: CRYSTAL, TAMSIN: (*LEAF[1:], (244, 255, 214))}
# How far along the tool its magic gathers.
FOCUS = {AIDEN: 26, MAREN: 24, TAMSIN: 0}
# The attack frame on which the weapon glints.
WOUND_UP = {AIDEN: 2, MAREN: 2, TAMSIN: 4}
ARROW_TIP = 10
# By attack frame: the degrees that the smear trails behind the tool, and its width.
SMEARS = {AIDEN: {5: (100, .42), 6: (125, .5), 7: (60, .16)},
          MAREN: {5: (75, .28), 6: (95, .32), 7: (45, .14)}}


def _moved(start: Point, by: Point) -> Point:
    return point(np.add(start, by))


def _shifted(pose: Pose, right: float = 0, up: float = 0, hands_up: float | None = None) -> Pose:
    """The feet stay planted."""
    by = (right, up if hands_up is None else hands_up, 0)
    return replace(pose, hip=_moved(pose.hip, (right, up, 0)),
                   hands=(_moved(pose.hands[0], by), _moved(pose.hands[1], by)))


def _breathing(pose: Pose) -> list[Pose]:
    """The hands follow the chest one frame late."""
    sink = (0, 0, 0, -1, -2, -2, -2, -1)
    return [replace(_shifted(pose, 0, sink[step] * .55, sink[step - 1] * .55), flutter=step / 8) for step in range(8)]


def _frame(hero: Person, pose: Pose) -> Image.Image:
    heads = stamps.drawings(hero.name)
    head = heads.get("fallen", heads["battle"]) if pose.fallen else heads["battle"]
    letters = stamps.outlined(stamps.with_face(head, stamps.drawings("battle_faces")[pose.mood]))
    frame = figure(hero, pose, stamps.inked(letters, hero.colouring), CAMERA)
    if pose.fallen and "fallen" in heads:
        hat = np.where(np.isin(heads["battle"], list("BCDEWXYZ")), heads["battle"], ".")[:HAT_ROWS]
        behind = Image.new("RGBA", frame.size)
        corner = (ANCHOR[0] + 14, ANCHOR[1] - 14 - round(pose.hip[1]))
        behind.paste(stamps.inked(stamps.outlined(hat), hero.colouring), corner)
        return Image.alpha_composite(behind, frame)
    return frame


def _focus(hero: Person, pose: Pose) -> flourishes.Spot:
    x, y, _ = CAMERA.project(Skeleton(hero.build, pose).arms[0][2] + vector(pose.aim) * FOCUS[hero])
    return x, y


def _attack(hero: Person) -> list[Image.Image]:
    frames = []
    for index, pose in enumerate(MOVES[hero.name].attack):
        frame = _frame(hero, replace(pose, flutter=index / 6))
        x, y = _focus(hero, pose)
        if index in SMEARS.get(hero, {}):
            pivot = (ANCHOR[0] - 11, ANCHOR[1] - 26)
            reach = np.hypot(x - pivot[0], y - pivot[1]) + 4
            bearing = np.degrees(np.arctan2(pivot[1] - y, x - pivot[0])) % 360
            sweep, width = SMEARS[hero][index]
            arc = flourishes.smear(frame.size, pivot, (reach, reach), (bearing - sweep, bearing), width, CRYSTAL)
            frame = Image.alpha_composite(arc, frame)
        if hero is TAMSIN and index in (5, 6):
            flourishes.streak(frame, (x - 3 - 20 * (index - 5), y), 30, MAGIC[hero])
        if index == WOUND_UP[hero]:
            flourishes.spark(frame, (x - ARROW_TIP * pose.drawn, y), 5, MAGIC[hero])
        frames.append(frame)
    return frames


def _cast(hero: Person) -> list[Image.Image]:
    frames = []
    for step, pose in enumerate(_breathing(MOVES[hero.name].cast)):
        frame = _frame(hero, pose)
        flourishes.motes(frame, _focus(hero, pose), step / 8, MAGIC[hero])
        flourishes.spark(frame, _focus(hero, pose), (4, 6, 8, 6)[step % 4], MAGIC[hero])
        frames.append(frame)
    return frames


def _victory(hero: Person) -> list[Image.Image]:
    """A crouch, a leap with the arm flung up, then the pose held while a glint swells."""
    pose = MOVES[hero.name].victory

    def leap(height: float) -> Pose:
        tuck = (0, height * 1.3, 0)
        return replace(_shifted(pose, 0, height), feet=(_moved(pose.feet[0], tuck), _moved(pose.feet[1], tuck)))
    poses = [_shifted(pose, 0, -2, -5), _shifted(pose, 0, -4, -10), leap(4), leap(7), leap(7), leap(4),
             _shifted(pose, 0, -2), _shifted(pose, 0, -1), *[pose] * 8]
    frames = [_frame(hero, replace(pose, flutter=step / 8)) for step, pose in enumerate(poses)]
    for frame, size in zip(frames[9:], (2, 5, 7, 4, 2)):
        flourishes.spark(frame, _focus(hero, pose), size, MAGIC[hero])
    return frames


def _run(hero: Person, phase: float) -> Pose:
    pose, rotation = gaits.stride(hero, phase, True), turn(y=-72)
    right_foot, left_foot, left_hand = (point(rotation @ joint) for joint in (*pose.feet, pose.hands[1]))
    angle = np.radians(MOVES[hero.name].run_angle)
    return replace(pose, feet=(right_foot, left_foot), facing=-58, lean=22, armed=True, mood="fierce",
                   hands=((-15 + 2 * np.cos(2 * np.pi * phase), pose.hip[1] + 6, 0), left_hand),
                   aim=(-np.sin(angle), np.cos(angle), 0), downwind=DOWNWIND)


def save_battler(hero: Person) -> None:
    moves = MOVES[hero.name]

    def played(poses: list[Pose], fps: float, loop: bool = True) -> Animation:
        return Animation([_frame(hero, pose) for pose in poses], fps, loop)
    idle = [_frame(hero, pose) for pose in _breathing(moves.ready)]
    blink = _frame(hero, replace(_breathing(moves.ready)[-1], mood="shut"))
    toppling = replace(_shifted(moves.hurt, -1, -6), roll=-24)
    save_sheet(f"battlers/{hero.name}", {
        "idle": Animation([*idle, *idle[:-1], blink], 8),
        "attack": Animation(_attack(hero), 16, loop=False),
        "cast": Animation(_cast(hero), 10),
        "hurt": played([moves.hurt, replace(_shifted(moves.hurt, 2, -1), wind=.5), _shifted(moves.hurt, 1, -2),
                        replace(_shifted(moves.ready, 2, -2), mood="pained")], 11, False),
        "defend": played(_breathing(moves.defend), 8),
        "weak": played(_breathing(moves.weak), 6),
        "fall": played([moves.hurt, _shifted(moves.hurt, 2, -1), toppling,
                        replace(_shifted(LYING, 0, 5), roll=-70, mood="pained"), LYING, _shifted(LYING, 0, 1.5), LYING],
                       10, False),
        "victory": Animation(_victory(hero), 11),
        "run": played([_run(hero, step / 8) for step in range(8)], 16),
    }, ANCHOR, face=_face(hero))


def _face(hero: Person) -> tuple[int, int]:
    x, y = chin_pixel(Skeleton(hero.build, MOVES[hero.name].ready), CAMERA)
    return x - 1, y - 9
