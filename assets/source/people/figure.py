"""Renders a posed body and sets a drawn head on its neck."""
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from studio.sculpt import Camera, Part, render
from studio.shapes import Array, Shape, box, vector

from .colours import UNLINED
from .rig import Person, Pose, Skeleton
from .stamps import NEIGHBOURS


def stretched(part: Part, scale: Array) -> Part:
    """A negative scale mirrors."""
    corners, least = part.shape.corners() * scale, np.abs(scale).min()
    return Part(part.ramp, Shape(lambda p: part.shape.distance(p / scale) * least, corners.min(0), corners.max(0)),
                lambda p: part.texture(p / scale))


def sculpted(parts: Sequence[Part], camera: Camera) -> Image.Image:
    """A render without the key colour, and without lone pixels inside a flat colour."""
    pixels = np.array(render(parts, camera))
    pixels[(pixels[..., :3] == UNLINED).all(-1)] = 0
    colours = pixels.view(np.uint32)[..., 0]
    above, below, left, right = (np.pad(colours, 1)[beside] for beside in NEIGHBOURS)
    lone = (above == below) & (left == right) & (above == left) & (above != 0)
    colours[lone] = above[lone]
    return Image.fromarray(pixels)


def _hiding_head(parts: Sequence[Part], camera: Camera, chin: Array) -> Image.Image:
    """Whatever is above the chin and nearer than the face: a raised arm, a ponytail seen from behind."""
    space = box((0, 41, 43), 40).placed(chin, replace(camera, pitch=0).axes)
    cut = [replace(part, shape=part.shape.within(space)) for part in parts]
    return render([part for part in cut if (part.shape.low < part.shape.high).all()], camera)


def figure(person: Person, pose: Pose, head: Image.Image, camera: Camera, scale: Array = vector(1)) -> Image.Image:
    """The middle of the head's bottom edge goes on the chin."""
    body = Skeleton(person.build, pose)
    parts = [stretched(part, scale) for part in person.dress(body)]
    picture = sculpted(parts, camera)
    x, y = chin_pixel(body, camera, scale)
    layer = Image.new("RGBA", picture.size)
    layer.paste(head, (x - head.width // 2, y + 2 - head.height))
    if pose.fallen:
        layer = layer.rotate(-90, center=(x, y))
    hidden = _hiding_head(parts, camera, body.chin * scale).getchannel("A")
    return Image.composite(Image.alpha_composite(layer, picture), Image.alpha_composite(picture, layer), hidden)


def chin_pixel(body: Skeleton, camera: Camera, scale: Array = vector(1)) -> tuple[int, int]:
    x, y, _ = camera.project(body.chin * scale)
    return round(x), round(y)
