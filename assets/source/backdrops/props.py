"""The maps' own buildings and camp gear, stood in a backdrop so that a battle happens in the same place."""
import numpy as np
from PIL import Image

from studio.palette import Colour
from studio.sheets import ASSETS

from .canvas import Canvas, Patch


def stand(canvas: Canvas, name: str, foot: tuple[int, int], ambient: Colour, phase: float = 0) -> None:
    """Lamps and flames keep their brightness; `phase`, from 0 to 1, picks a frame of an animated prop."""
    folder = ASSETS / "tilesets"
    frames = [folder / f"{name}.png", *sorted(folder.glob(f"{name}.*.png"))]
    pixels = np.asarray(Image.open(frames[round(phase * len(frames)) % len(frames)]).convert("RGBA"), float)
    rows, columns = np.nonzero(pixels[..., 3] == 255)
    paint = pixels[rows, columns, :3]
    shining = (paint.max(1) > 250) | (paint[:, 2] - paint[:, 0] > 120)
    paint = np.where(shining[:, None], paint, paint * ambient / 255)
    area = Patch(rows - rows.max() + foot[1], columns - pixels.shape[1] // 2 + foot[0])
    canvas.haze(canvas.falloff(area.x.mean(), foot[1] - 2, int(np.ptp(columns)) * .85, 11) * .8, (14, 10, 34), .14)
    inside = (area.x >= 0) & (area.x < canvas.width) & (area.y >= 0)
    canvas.fill(area.where(inside), paint[inside])
