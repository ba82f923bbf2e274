"""Light painted over a frame: sword smears, sparks and the streak of an arrow."""
import numpy as np
from PIL import Image, ImageDraw

from studio.palette import Ramp

Spot = tuple[float, float]


def smear(size: tuple[int, int], centre: Spot, radii: Spot, sweep: Spot, width: float, ramp: Ramp) -> Image.Image:
    """A crescent, fattest near its leading end. Angles are degrees anticlockwise from the right."""
    rows, columns = np.indices(size[::-1]) + .5
    x, y = (columns - centre[0]) / radii[0], (centre[1] - rows) / radii[1]
    start, end = sweep
    along = (np.degrees(np.arctan2(y, x)) - start) * np.sign(end - start) % 360 / abs(end - start)
    thickness = width * np.interp(along, [0, .45, .85, 1], [0, .45, 1, .55], right=0)
    depth = (1 - np.hypot(x, y)) / (thickness + 1e-9)
    pixels = np.zeros((*size[::-1], 4), np.uint8)
    for limit, colour, alpha in ((1, ramp[2], 130), (.74, ramp[3], 225), (.45, ramp[4], 255)):
        pixels[(depth > 0) & (depth < limit)] = (*colour, alpha)
    return Image.fromarray(pixels)


def spark(picture: Image.Image, at: Spot, size: int, ramp: Ramp) -> None:
    x, y = round(at[0]), round(at[1])
    pen = ImageDraw.Draw(picture)
    if size > 3:
        core = size // 2
        pen.polygon([(x - core, y), (x, y - core), (x + core, y), (x, y + core)], ramp[3])
    for reach, colour in ((size, ramp[3]), (size * 2 // 3, ramp[4])):
        pen.line([(x - reach, y), (x + reach, y)], colour)
        pen.line([(x, y - reach), (x, y + reach)], colour)


def motes(picture: Image.Image, centre: Spot, phase: float, ramp: Ramp) -> None:
    """Sparks that spiral in on a point, looping as the phase goes from 0 to 1."""
    for index in range(6):
        age = (phase + index * .37) % 1
        angle, radius = index * np.pi / 3 + age * 1.6, 17 - 11 * age
        spark(picture, (centre[0] + radius * np.cos(angle), centre[1] + radius * np.sin(angle)),
              round(2.3 * np.sin(np.pi * age)), ramp)


def streak(picture: Image.Image, start: Spot, reach: int, ramp: Ramp) -> None:
    """Speed lines that fly left."""
    x, y = round(start[0]), round(start[1])
    pen = ImageDraw.Draw(picture)
    pen.polygon([(x, y), (x - reach + 7, y - 2), (x - reach, y), (x - reach + 7, y + 2)], ramp[3])
    pen.line([(x - 6, y), (x - reach, y)], ramp[4])
    for side in (-5, 5):
        pen.line([(x - 5 - side // 2, y + side), (x - reach // 2 - side, y + side)], ramp[3])
