"""One frame of an effect: fields become bands of flat colour, with a stepped halo."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from effects.fields import REACH, X, Y, Field, noise
from studio.palette import Colour, Ramp

HALO_STEPS = (0.07, 0.2, 0.38)
HALO_ALPHAS = np.array([0, 26, 56, 92])
# Whatever nears the edge of the frame frays away, so that nothing is ever cut off square.
_MARGIN = np.clip(1.5 - (REACH - 5 - np.maximum(abs(X), abs(Y))) / 15, 0, None) ** 2 * (0.6 + noise(2.5, 14))


class Canvas:
    def __init__(self) -> None:
        self.picture = Image.new("RGBA", X.shape)

    def shade(self, field: Field, colours: Ramp, opacity: float = 1) -> None:
        """Paints matter, which has no halo."""
        field = field - _MARGIN
        bands = np.clip(field * len(colours), 0, len(colours) - 1).astype(np.uint8)
        self._lay(np.array(colours, np.uint8)[bands], (field > 0) * 255 * opacity)

    def shine(self, field: Field, colours: Ramp, halo: float = 3) -> None:
        """Paints light, which never dims the solid pixels under it."""
        lit = field > _MARGIN
        if not lit.any():
            return
        before = np.asarray(self.picture)
        solid = before[..., 3] == 255
        blurred = np.asarray(Image.fromarray(lit.astype(np.uint8) * 255).filter(ImageFilter.GaussianBlur(halo)))
        tint = np.full((*X.shape, 3), colours[len(colours) // 4], np.uint8)
        self._lay(tint, HALO_ALPHAS[np.digitize(blurred / 255, HALO_STEPS)] * ~solid)
        self.shade(field, colours)
        after = np.asarray(self.picture)
        dimmed = solid & (before[..., :3].sum(axis=2) > after[..., :3].sum(axis=2))
        self.picture = Image.fromarray(np.where(dimmed[..., None], before, after))

    def veil(self, field: Field, colour: Colour, opacity: float) -> None:
        """Paints a translucent wash that thickens towards the field's core in four steps."""
        steps = np.ceil(np.clip(field - _MARGIN, 0, 1) * 4) / 4
        self._lay(np.full((*X.shape, 3), colour, np.uint8), steps * 255 * opacity)

    def polygon(self, points: Sequence[complex], fill: Colour | None, outline: Colour | None = None) -> None:
        corners = [(round(point.real) + REACH, round(point.imag) + REACH) for point in points]
        ImageDraw.Draw(self.picture).polygon(corners, fill, outline)

    def mirror(self) -> None:
        self.picture = self.picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)

    def fade(self, opacity: float) -> None:
        self.picture.putalpha(self.picture.getchannel("A").point(lambda alpha: int(alpha * opacity)))

    def _lay(self, colours: NDArray[np.uint8], alpha: Field) -> None:
        self.picture.alpha_composite(Image.fromarray(np.dstack([colours, alpha.astype(np.uint8)])))


@dataclass(frozen=True)
class Effect:
    paint: Callable[[Canvas, float], None]
    frames: int = 12
    fps: int = 20
    loop: bool = False

    def render(self) -> list[Image.Image]:
        canvases = [Canvas() for _ in range(self.frames)]
        for index, canvas in enumerate(canvases):
            self.paint(canvas, (index + 0.5) / self.frames)
        if not self.loop:
            canvases[-2].fade(0.8)
            canvases[-1].fade(0.45)
        return [canvas.picture for canvas in canvases]
