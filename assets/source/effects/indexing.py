"""Stores a sheet with a palette, which nearly halves its size."""
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.spatial import cKDTree


def index_colours(path: Path) -> None:
    """Keeps the 256 commonest colours. The rest, where halos overlap, become the nearest of those."""
    pixels = np.array(Image.open(path).convert("RGBA"))
    pixels[pixels[..., 3] == 0] = 0
    packed, places, counts = np.unique(pixels.view(np.uint32), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    palette = colours[np.argsort(-counts, kind="stable")[:256]]
    nearest = cKDTree(palette).query(colours)[1].astype(np.uint8)
    picture = Image.fromarray(nearest[places].reshape(pixels.shape[:2]))
    picture.putpalette(palette[:, :3].tobytes())
    picture.save(path, optimize=True, transparency=palette[:, 3].tobytes())
