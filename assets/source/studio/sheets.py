"""Writes pictures and sprite sheets where the game loads them."""
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Animation:
    frames: Sequence[Image.Image]
    fps: float = 8
    loop: bool = True


def save_picture(name: str, picture: Image.Image) -> None:
    """`name` is like "icons/fire". It gets a palette where one fits, which loads faster and takes less memory."""
    path = ASSETS / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = np.array(picture.convert("RGBA"))
    pixels[pixels[..., 3] == 0] = 0
    packed, places = np.unique(pixels.view(np.uint32), return_inverse=True)
    if len(packed) > 256:
        picture.save(path, optimize=True)
        return
    palette = packed.view(np.uint8).reshape(-1, 4)
    indexed = Image.fromarray(places.astype(np.uint8).reshape(pixels.shape[:2]))
    indexed.putpalette(palette[:, :3].tobytes())
    indexed.save(path, optimize=True, bits=8, transparency=palette[:, 3].tobytes())


def save_sheet(name: str, animations: Mapping[str, Animation], anchor: tuple[int, int],
               face: tuple[int, int] | None = None) -> None:
    """One row an animation, cropped to what any frame uses. `anchor` (the feet) and `face` are pixels of a frame."""
    boxes = [box for animation in animations.values() for frame in animation.frames if (box := frame.getbbox())]
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    width, height = max(box[2] for box in boxes) - left, max(box[3] for box in boxes) - top
    sheet = Image.new("RGBA", (width * max(len(a.frames) for a in animations.values()), height * len(animations)))
    rows = {}
    for row, (key, animation) in enumerate(animations.items()):
        for column, frame in enumerate(animation.frames):
            sheet.paste(frame.crop((left, top, left + width, top + height)), (column * width, row * height))
        rows[key] = {"row": row, "frames": len(animation.frames), "fps": animation.fps, "loop": animation.loop}
    layout: dict[str, object] = {"frame_width": width, "frame_height": height,
                                 "anchor_x": anchor[0] - left, "anchor_y": anchor[1] - top}
    if face:
        layout |= {"face_x": face[0] - left, "face_y": face[1] - top}
    save_picture(name, sheet)
    (ASSETS / f"{name}.json").write_text(json.dumps(layout | {"animations": rows}, indent=2) + "\n")
