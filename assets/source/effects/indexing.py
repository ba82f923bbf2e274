"""Fits a sheet to a palette, which nearly halves its size."""
import numpy as np
from PIL import Image
from scipy.spatial import cKDTree

from studio.sheets import ASSETS, save_picture


def reduce_colours(name: str) -> None:
    """Keeps the 256 commonest colours. The rest, where halos overlap, become the nearest of those."""
    pixels = np.array(Image.open(ASSETS / f"{name}.png").convert("RGBA"))
    pixels[pixels[..., 3] == 0] = 0
    packed, places, counts = np.unique(pixels.view(np.uint32), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    palette = colours[np.argsort(-counts, kind="stable")[:256]]
    nearest = palette[cKDTree(palette).query(colours)[1]]
    save_picture(name, Image.fromarray(nearest[places].reshape(pixels.shape)))
