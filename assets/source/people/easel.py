"""A flat painter for portraits: curved shapes laid back to front, each with its own shadow, rim and line.

Shapes are written as "x,y x,y ..." in pixels. A "!" after a point makes it a sharp corner.
"""
import numpy as np
from PIL import Image, ImageDraw

from studio.palette import Ramp
from studio.shapes import Array

SIZE = 64
FINE = 4
ROWS, COLUMNS = np.indices((SIZE, SIZE)) + .5


def _points(text: str) -> Array:
    return np.array([word.rstrip("!").split(",") for word in text.split()], float)


def _filled(outline: Array) -> Array:
    picture = Image.new("L", (SIZE * FINE, SIZE * FINE))
    ImageDraw.Draw(picture).polygon([(x, y) for x, y in outline * FINE - .5], 255)
    return np.array(picture.reduce(FINE)) > 127


def blob(text: str) -> Array:
    """The inside of a closed curve through the points."""
    start = _points(text)
    smooth = np.array([[not word.endswith("!")] for word in text.split()])
    end = np.roll(start, -1, 0)
    leaving = (end - np.roll(start, 1, 0)) / 6 * smooth
    t = np.linspace(0, 1, 10)[:, None, None]
    curve = ((1 - t) ** 3 * start + 3 * t * (1 - t) ** 2 * (start + leaving)
             + 3 * t ** 2 * (1 - t) * (end - np.roll(leaving, -1, 0)) + t ** 3 * end)
    return _filled(curve.transpose(1, 0, 2).reshape(-1, 2))


def oval(x: float, y: float, half_width: float, half_height: float | None = None) -> Array:
    return np.hypot((COLUMNS - x) / half_width, (ROWS - y) / (half_height or half_width)) <= 1


def _arc(text: str, samples: int) -> Array:
    start, middle, end = _points(text)
    t = np.linspace(0, 1, samples)[:, None]
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * (2 * middle - (start + end) / 2) + t ** 2 * end


def lock(text: str, width: float) -> Array:
    """A leaf shape through root, middle and tip: a lock of hair, a feather, a fold."""
    spine = _arc(text, 16)
    across = np.gradient(spine, axis=0)[:, ::-1] * [1, -1]
    across *= (np.interp(np.arange(16), [0, 4, 8, 15], [.7, 1, .85, .06]) * width / 2 / np.hypot(*across.T))[:, None]
    return _filled(np.vstack([spine + across, (spine - across)[::-1]]))


def line(text: str) -> Array:
    """A curve one pixel wide through three points."""
    picture = Image.new("1", (SIZE, SIZE))
    ImageDraw.Draw(picture).line([(round(x), round(y)) for x, y in _arc(text, 5)], 1)
    return np.array(picture)


def moved(mask: Array, right: int, down: int) -> Array:
    margin = max(abs(right), abs(down))
    return np.pad(mask, margin, "edge")[margin - down:margin - down + SIZE, margin - right:margin - right + SIZE]


def _border(mask: Array) -> Array:
    return (moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)) & ~mask


class Easel:
    """Each pixel is a step on a ramp. The light comes from the upper right, where the sitter looks."""

    def __init__(self) -> None:
        self.ramps: list[Ramp] = []
        self.owner = np.full((SIZE, SIZE), -1)
        self.step = np.zeros((SIZE, SIZE), int)

    def showing(self, ramp: Ramp) -> Array:
        return self.owner == self.ramps.index(ramp)

    def flat(self, mask: Array, ramp: Ramp, step: int) -> None:
        if ramp not in self.ramps:
            self.ramps.append(ramp)
        self.owner[mask], self.step[mask] = self.ramps.index(ramp), step

    def lay(self, mask: Array, ramp: Ramp, step: int = 3, shade: int = 2, cast: int = 2, edge: int = 0,
            rim: bool = False, edged_below: float = 0) -> None:
        """`shade` and `cast` are the widths of its own shadow and the one it throws; `edge` is its line's step."""
        beneath = (self.owner >= 0) & (ROWS > edged_below)
        self.step[moved(mask, -(cast // 2), cast) & beneath & (self.step > 2)] = 2
        self.flat(_border(mask) & beneath, ramp, edge)
        self.flat(mask, ramp, step)
        if rim:
            self.step[mask & ~moved(mask, -1, 1)] = step + 1
        self.step[mask & ~moved(mask, shade, -((shade + 1) // 2))] = step - 1

    def tone(self, mask: Array, ramp: Ramp, step: int) -> None:
        """Repaints one material, keeping its lines."""
        self.step[mask & self.showing(ramp) & (self.step > 1)] = step

    def shift(self, mask: Array, ramp: Ramp, by: int) -> None:
        chosen = mask & self.showing(ramp) & (self.step > 1)
        self.step[chosen] = np.clip(self.step[chosen] + by, 1, 4)

    def locks(self, ramp: Ramp, width: float, text: str, step: int = 3, roots: float = 0) -> None:
        """Locks are parted by ";". Above the row `roots` they have no lines, and so melt into the hair behind."""
        for strand in text.split(";"):
            self.lay(lock(strand, width), ramp, step, 2, 2, 1, edged_below=roots)

    def sheen(self, ramp: Ramp, band: Array) -> None:
        """A ring of light on hair, broken into strands."""
        ragged = np.where(COLUMNS.astype(int) % 3 == 0, moved(band, 0, 1), band) & (COLUMNS.astype(int) % 5 != 2)
        self.shift(ragged, ramp, 1)

    def picture(self) -> Image.Image:
        pixels = np.zeros((SIZE, SIZE, 4), np.uint8)
        for index, ramp in enumerate(self.ramps):
            mine = self.owner == index
            pixels[mine] = np.c_[np.array(ramp), np.full(len(ramp), 255)][self.step[mine]]
            pixels[_border(mine) & (self.owner < 0)] = (*ramp[0], 255)
        return Image.fromarray(pixels)
