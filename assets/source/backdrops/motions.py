"""Ways in which a finished picture moves. `phase` runs from 0 to 1 and then starts again without a jump."""
import numpy as np
from scipy import ndimage

from studio.palette import Colour
from studio.shapes import Array

from .canvas import Canvas, Point

WINGBEAT = (("w...w", ".w.w.", "..w.."), (".....", "wwwww", "..w.."), (".....", ".www.", "w...w"))


def wave(phase: Array | float) -> Array:
    return .5 - .5 * np.cos(np.asarray(phase) * 2 * np.pi)


def within(canvas: Canvas, left: int, top: int, right: int, bottom: int) -> Array:
    return (canvas.x >= left) & (canvas.x < right) & (canvas.y >= top) & (canvas.y < bottom)


def brighter(canvas: Canvas, level: float) -> Array:
    return canvas.rgb.mean(2) > level


def pulse(canvas: Canvas, phase: float, centre: Point, size: float, tint: Colour) -> None:
    """A swell of light in a crystal and the air round it."""
    swell = canvas.falloff(*centre, size, size) * wave(phase + canvas.between(0, 1))
    canvas.glow(swell * (.13 + .3 * (canvas.rgb.max(2) > 190)), tint, .05)


def glitter(canvas: Canvas, phase: float, area: Array, count: int, reach: int = 4) -> None:
    for x, y in canvas.scatter(count, area):
        if arm := int(wave(phase + canvas.between(0, 1)) ** 3 * (reach + .9)):
            canvas.glint(x, y, arm)


def flicker(canvas: Canvas, area: Array, phase: float) -> None:
    """Each warm window or lamp in the area wavers in its own time."""
    red, green, blue = np.moveaxis(canvas.rgb, 2, 0)
    lit = area & (red > 245) & (green > 170) & (red - blue > 50)
    lamps, count = ndimage.label(ndimage.binary_dilation(lit, iterations=2))
    level = wave(phase + canvas.random.random(count + 1))[lamps]
    canvas.rgb[lit] *= 1 - level[lit, None] * (.03, .13, .24)
    canvas.light((lamps > 0) * ~lit * (1 - level) * .2, (255, 156, 72), .1)


def pour(canvas: Canvas, phase: float, area: Array, foam: Colour, shade: Colour) -> None:
    """Streaks run down a waterfall."""
    run = (canvas.y / 30 - phase + canvas.random.random(canvas.width)[canvas.x // 2]) % 1
    canvas.fill(area & (run < .3), shade, .4)
    canvas.fill(area & (run > .75), foam, .8)


def ripple(canvas: Canvas, phase: float, area: Array) -> None:
    """Rows of water slide from side to side."""
    slide = np.rint(np.sin(canvas.y * 1.1 + phase * 2 * np.pi) * 1.6).astype(int)
    source = np.clip(canvas.x + slide, 0, canvas.width - 1)
    water = area & area[canvas.y, source]
    canvas.rgb[water] = canvas.rgb[canvas.y, source][water]


def smoke(canvas: Canvas, phase: float, source: Point, height: float, tint: Colour) -> None:
    for age in (np.arange(6) + phase) / 6:
        x, y = source[0] - age ** 2 * height * .4 + np.sin(age * 9) * height * .05, source[1] - age * height
        size = height * (.04 + .1 * age)
        canvas.fill(canvas.oval(x, y, size, size * .75), tint, .5 * (1 - age))


def drift(canvas: Canvas, phase: float, area: Array, count: int, travel: Point, tint: Colour) -> None:
    """Embers, bubbles or fireflies that light up, travel and go out."""
    for x, y in canvas.scatter(count, area):
        age, size = (phase + canvas.between(0, 1)) % 1, 1 + (canvas.between(0, 1) < .35)
        speck = canvas.box(x + travel[0] * age + np.sin(age * 5 + y) * 1.5, y + travel[1] * age, size, size)
        canvas.fill(speck, tint, float(wave(age)))


def flutter(canvas: Canvas, phase: float, centre: Point, tint: Colour) -> None:
    """A moth or a bird that hangs on the air, beating its wings."""
    own = phase + canvas.between(0, 1)
    x, y = np.rint(centre + 2 * wave(own + np.array([.25, 0]))).astype(int)
    canvas.stamp(x, y, WINGBEAT[int(own * 3) % 3], {"w": tint})
