"""The title logo and the window icon: outlines cut like gems and set in gold."""
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from interface.lettering import Contour, contours, set_word
from interface.stamps import OUTLINE
from studio.palette import Ramp, ramp
from studio.sheets import save_picture

Grid = NDArray[np.float64]
SAPPHIRE = ramp("2c1c78 3a30a8 3454cc 2f84e4 3cb4f2 6cdcf8 aef4fc e4ffff ffffff")
AMETHYST = ramp("22103c 38186c 56249c 7c3cc8 a45ce8 cc86f2 ecbcfc fbe4ff")
AMBER = ramp("8c2c1c c8501c f08424 ffb43c ffdc6c fff6b8 ffffff")
GILT = ramp("6a3420 9a5824 cc8a2c eeb840 fadc70 fff6c0")
LIGHT = complex(-0.55, -0.83)


class Jewel:
    """A picture that is built up from cut stones."""

    def __init__(self, width: int, height: int) -> None:
        self.picture = Image.new("RGBA", (width, height))
        down, across = np.mgrid[:height, :width]
        self.points = across + 1j * down + (0.5 + 0.47j)

    def _bevel(self, outline: Sequence[Contour]) -> tuple[Grid, Grid]:
        """Each pixel's depth inside the outline (negative outside), and how squarely its facet faces the light."""
        nearest = np.full(self.points.shape, np.inf)
        facing = np.zeros(self.points.shape)
        inside = np.zeros(self.points.shape, bool)
        for contour in outline:
            for start, end in zip(contour, [*contour[1:], contour[0]]):
                way = ((self.points - start) / (end - start)).real.clip(0, 1)
                offset = start + way * (end - start) - self.points
                closer = abs(offset) < nearest
                nearest = np.where(closer, abs(offset), nearest)
                facing = np.where(closer, (offset / LIGHT).real / (abs(offset) + 1e-9), facing)
                if start.imag != end.imag:
                    rise = (self.points.imag - start.imag) / (end.imag - start.imag)
                    inside ^= (rise >= 0) & (rise < 1) & (self.points.real < start.real + rise * (end - start).real)
        sign = np.where(inside, 1, -1)
        return nearest * sign, facing * sign

    def _fill(self, where: NDArray[np.bool_], tone: Grid, colours: Ramp) -> None:
        bands = (tone * len(colours)).clip(0, len(colours) - 1).astype(int)
        layer = np.dstack([np.array(colours)[bands], where * 255]).astype(np.uint8)
        self.picture.alpha_composite(Image.fromarray(layer))

    def _flaws(self) -> Grid:
        """Slanting planes inside the stone, each a little lighter or darker."""
        across, down = self.points.real, self.points.imag
        planes = (across + down * 0.9) // 13 * 7 + (across * 0.6 - down) // 17 * 3
        return planes % 5 / 4 - 0.5

    def stone(self, outline: Sequence[Contour], colours: Ramp, rim: float = 0, drop: int = 0) -> None:
        """Pale at the top and deep at the foot, in a gold rim that stands `drop` pixels proud."""
        depth, facing = self._bevel(outline)
        rows = np.flatnonzero((depth > 0).any(axis=1))
        height = (rows[-1] - self.points.imag) / (rows[-1] - rows[0])
        for step in range(drop + 1):
            self._fill(np.roll(depth, step, axis=0) > -rim - 1.1, depth, (OUTLINE,))
        for step in range(drop):
            self._fill(np.roll(depth, step + 1, axis=0) > -rim, depth, (GILT[0],))
        self._fill(depth > -rim, 0.5 + facing * 0.3 + height * 0.25, GILT)
        self._fill(depth > 0, 0.3 + height * 0.42 + facing * 0.25 + self._flaws() * 0.13, colours)
        if rim:
            self._fill((depth > 0) & (depth < 0.95), 0.06 + height * 0.2 - facing * 0.08, colours)

    def gold(self, outline: Sequence[Contour]) -> None:
        depth, facing = self._bevel(outline)
        self._fill(depth > -1.1, depth, (OUTLINE,))
        self._fill(depth > 0, 0.6 + facing * 0.35, GILT)

    def glint(self, x: int, y: int, reach: int) -> None:
        draw = ImageDraw.Draw(self.picture)
        for length, colour in (reach, SAPPHIRE[6]), (reach * 2 // 3, SAPPHIRE[8]):
            draw.line((x - length, y, x + length, y), colour)
            draw.line((x, y - length, x, y + length), colour)
        core = reach // 3
        draw.polygon([(x - core, y), (x, y - core), (x + core, y), (x, y + core)], SAPPHIRE[8])

    def haloed(self) -> Image.Image:
        blurred = self.picture.getchannel("A").filter(ImageFilter.GaussianBlur(3))
        halo = Image.new("RGBA", self.picture.size, (70, 120, 255))
        halo.putalpha(blurred.point(lambda alpha: min(3, alpha // 24) * 24))
        halo.alpha_composite(self.picture)
        return halo


def _point(foot: complex, tip: complex, width: float) -> list[Contour]:
    ahead = tip - foot
    aside = ahead * 1j / abs(ahead) * width
    return [[foot + aside * 0.6, foot + ahead * 0.68 + aside, tip, foot + ahead * 0.68 - aside, foot - aside * 0.6]]


def _logo() -> Image.Image:
    jewel = Jewel(400, 104)
    baseline = 73j
    letters = set_word("Glimmerdeep", 12 + baseline, 0.895)
    crest = 200 + 40j
    for lean, height in (-40, 17), (40, 17), (-27, 25), (27, 25), (-14, 31), (14, 31), (0, 36):
        jewel.stone(_point(crest + lean * 0.45, crest + lean - height * 1j, 3 + height * 0.11),
                    AMETHYST if lean else SAPPHIRE)
    for side in -1, 1:
        jewel.gold(contours("10,0 16,3 24,1 128,1 128,-1 24,-1 16,-3", 200 + 87j, side))
        jewel.gold(contours("126,0 131,4 142,0 131,-4", 200 + 87j, side))
    jewel.stone(contours("-8,0 0,6 8,0 0,-8", 200 + 87j), AMETHYST, rim=1.5)
    for _, outline in letters:
        jewel.stone(outline, SAPPHIRE, rim=1.7, drop=2)
    wick = letters[2][0] + 5 - 44j
    jewel.stone(contours("0,0 6,6 4,11 0,19 -4,11 -6,6", wick), AMBER, rim=1.2)
    for x, y, reach in (21, 16, 9), (121, 36, 5), (290, 13, 7), (385, 44, 6), (200, 7, 5), (56, 76, 4):
        jewel.glint(x, y, reach)
    return jewel.haloed()


def _window_icon() -> Image.Image:
    jewel = Jewel(64, 64)
    ImageDraw.Draw(jewel.picture).rounded_rectangle((0, 0, 63, 63), 12, (23, 26, 66), OUTLINE)
    for radius, colour in (27, (29, 36, 92)), (21, (36, 52, 124)), (15, (46, 76, 160)):
        ImageDraw.Draw(jewel.picture).ellipse((32 - radius, 30 - radius, 31 + radius, 29 + radius), colour)
    ImageDraw.Draw(jewel.picture).rounded_rectangle((1, 1, 62, 62), 11, None, GILT[3], 2)
    for side in -1, 1:
        jewel.stone(_point(32 + side * 6 + 52j, 32 + side * 24 + 23j, 6.5), AMETHYST)
    jewel.stone(_point(32 + 52j, 32 + 6j, 10.5), SAPPHIRE, rim=1.5)
    jewel.gold(contours("-18,7 -7,4 0,8 7,4 18,7 11,-3 0,-5 -11,-3", 32 + 54j))
    jewel.glint(26, 17, 6)
    return jewel.picture


def save_logo() -> None:
    save_picture("ui/logo", _logo())
    save_picture("ui/window_icon", _window_icon())
