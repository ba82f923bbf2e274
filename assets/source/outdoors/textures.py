"""Surface patterns for sculpted parts. One step of a seven-colour ramp is about 0.18."""
from collections.abc import Callable

import numpy as np

from studio.sculpt import Texture
from studio.shapes import Array

from .canvas import RECEDE

Mapping = Callable[[Array], tuple[Array, Array]]
_TABLE = np.random.default_rng(5).uniform(-1, 1, (64, 64))


def speckle(u: Array, v: Array | float) -> Array:
    """A fixed random value from -1 to 1 for each whole u and v."""
    return _TABLE[np.floor(u).astype(int) % 64, np.floor(v).astype(int) % 64]


def clouds(u: Array, v: Array) -> Array:
    """`speckle`, smoothed."""
    across, down = u % 1, v % 1
    return ((speckle(u, v) * (1 - across) + speckle(u + 1, v) * across) * (1 - down)
            + (speckle(u, v + 1) * (1 - across) + speckle(u + 1, v + 1) * across) * down)


def facing(p: Array) -> tuple[Array, Array]:
    """Screen pixels, right and up."""
    return np.floor(p[:, 0]), np.floor(p[:, 1] - p[:, 2] * RECEDE)


def sideways(p: Array) -> tuple[Array, Array]:
    return facing(p)[::-1]


def around(x: float, z: float, radius: float) -> Mapping:
    """Wrapped round an upright axis."""
    return lambda p: (np.floor(np.arctan2(p[:, 0] - x, p[:, 2] - z) * radius), np.floor(p[:, 1]))


def off_ridge(x: float) -> Mapping:
    """For a roof whose ridge runs away from the viewer."""
    return lambda p: (np.floor(p[:, 2] * RECEDE), np.floor(-np.abs(p[:, 0] - x)))


def _courses(u: Array, v: Array, width: int, height: int, stray: float) -> tuple[Array, Array, Array]:
    """Pixels into a block from its left and bottom, and the block's own random value."""
    row = v // height
    u = u + row % 2 * (width // 2) + np.rint(speckle(row, 3) * stray)
    return u % width, v % height, speckle(u // width, row)


def stones(width: int = 12, height: int = 7, mapping: Mapping = facing, light: float = .08) -> Texture:
    def texture(p: Array) -> Array:
        u, v = mapping(p)
        across, up, own = _courses(u, v, width, height, width / 4)
        corner = np.isin(across, (1, width - 1)) & (up == 1) & (height > 5)
        return light + np.where((across == 0) | (up == 0) | corner, -.24,
                                own * .13 + .15 * (up == height - 1) + clouds(u / 3, v / 2) * .06)
    return texture


def shingles(width: int = 8, height: int = 7, mapping: Mapping = facing, light: float = -.08,
             curve: float = 2.6) -> Texture:
    def texture(p: Array) -> Array:
        u, v = mapping(p)
        across, up, own = _courses(u, v, width, height, 0)
        lip = up - np.floor(curve * (2 * (across / width) - 1) ** 2)
        face = own * .09 + .17 * (lip == 1) - .13 * (up >= height - 2) - .17 * (across == 0)
        return light + clouds(u / 22, v / 15) * .12 + np.where(lip <= 0, -.36, face)
    return texture


def straw(mapping: Mapping = facing, layer: int = 14) -> Texture:
    def texture(p: Array) -> Array:
        u, v = mapping(p)
        up = (v + speckle(u, v // layer) * 1.6 + clouds(u / 14, v / 20) * 3) % layer / layer
        return .06 - .3 * up ** 2 - .14 * (up > .86) + speckle(u, v / 5 + speckle(u, 0)) * .1
    return texture


def boards(width: int = 6, mapping: Mapping = facing, light: float = .04) -> Texture:
    def texture(p: Array) -> Array:
        u, v = mapping(p)
        return light + np.where(u % width == 0, -.28, speckle(u // width, 7) * .09 + clouds(u / 1.3, v / 9) * .1
                                + .09 * (u % width == 1))
    return texture


def mottled(width: float = 7, height: float = 5, amount: float = .1, light: float = 0) -> Texture:
    def texture(p: Array) -> Array:
        u, v = facing(p)
        return light + (clouds(u / width, v / height) + clouds(u / 2 + 9, v / 2) * .35) * amount
    return texture


def strata(p: Array) -> Array:
    """Weathered rock, with cracks along its layers."""
    u, v = facing(p)
    layers = clouds(u / 19, v / 6 + clouds(u / 9, v / 9) * .5)
    return np.round(layers * 2) * .06 - .2 * (np.abs(layers - .2) < .05) + clouds(u / 2, v / 2) * .04


def stripes(width: int, mapping: Mapping = facing) -> Callable[[Array], Array]:
    """True on every other stripe."""
    return lambda p: mapping(p)[0] // width % 2 == 0


GRAIN = mottled(1.5, 9, .13, .04)
FURROWS = mottled(2, 13, .26)
