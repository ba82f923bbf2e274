"""The town cat: a ginger tabby that sits when it is not walking."""
from dataclasses import replace

import numpy as np
from PIL import Image

from studio.palette import LEAF
from studio.sculpt import Camera, Part
from studio.shapes import Array, ball, limb
from studio.sheets import Animation, save_sheet

from .colours import GINGER, LINEN, ROSE
from .field import YAWS, field_head, idle_loop
from .figure import sculpted
from .rig import Colouring
from .wardrobe import solid, strand

CAMERA = Camera(44, 40, pitch=22, foot=10)
ANCHOR = (22, 30)
COLOURING = Colouring(LINEN, GINGER, LEAF, ROSE, ROSE)


def _stripes(p: Array) -> Array:
    return .16 - .3 * (np.sin(p[:, 2] * 1.7 + p[:, 1] * .5) > .45)


def _sitting(sway: float) -> list[Part]:
    tail = [(0, 1, -4), (3, 1.5, -7), (5.5 + sway * .5, 4, -8), (6 + sway * 1.5, 8, -8 + sway)]
    return [Part(GINGER, limb((0, 3.4, -2), (0, 7, 1), 4, 2.6), _stripes), solid(LINEN, ball((0, 5.5, 2.4), 2.1), .3),
            *(solid(LINEN, limb((x, 3, 2.6), (x, .8, 3), 1, 1.1), .3) for x in (-1.5, 1.5)),
            Part(GINGER, strand(tail, [1.1] * 4), _stripes)]


def _walking(angle: float) -> list[Part]:
    sway = np.sin(angle)
    tail = [(0, 7, -5), (sway * .5, 9, -8), (sway, 13, -8.5), (sway * 2, 15, -7)]
    parts = [Part(GINGER, limb((0, 6, -3.6), (0, 6, 2.4), 3, 2.9), _stripes),
             Part(GINGER, strand(tail, [1.1] * 4), _stripes)]
    for x, z in ((-1.6, 3), (1.6, 3), (-1.6, -4.4), (1.6, -4.4)):
        step = angle + np.pi * (x * z > 0)
        paw = (x, 1 + max(0, -np.sin(step)) * 1.4, z + 2.2 * np.cos(step))
        parts += [solid(GINGER, limb((x, 5, z), paw, 1.3, .9)), solid(LINEN, ball(paw, 1.1), .3)]
    return parts


def _frame(parts: list[Part], chin: tuple[float, float, float], direction: str, blink: bool = False) -> Image.Image:
    camera = replace(CAMERA, yaw=YAWS[direction])
    body, head = sculpted(parts, camera), field_head("cat", COLOURING, direction, blink)
    x, y, _ = camera.project(chin)
    layer = Image.new("RGBA", body.size)
    layer.paste(head, (round(x - head.width / 2), round(y) + 2 - head.height))
    return Image.alpha_composite(layer, body) if direction == "up" else Image.alpha_composite(body, layer)


def save_cat() -> None:
    animations = {}
    for direction in YAWS:
        animations[f"idle_{direction}"] = idle_loop(
            [_frame(_sitting(sway), (0, 8.4, 2), direction) for sway in (0, 1, 0, -1)],
            _frame(_sitting(-1), (0, 8.4, 2), direction, True))
        animations[f"walk_{direction}"] = Animation(
            [_frame(_walking(step * np.pi / 3), (0, 6.5, 5.5), direction) for step in range(6)], 10)
    save_sheet("field/cat", animations, ANCHOR)
