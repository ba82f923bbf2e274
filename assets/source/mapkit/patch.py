"""One ground tile while it is painted: the terrain's outline, seamless noise and a canvas."""
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from studio.palette import Colour, Ramp
from studio.shapes import Array

from .tiled import TILE

Corners = tuple[bool, ...]  # top left, top right, bottom left, bottom right


@dataclass(frozen=True)
class Cells:
    """Voronoi cells, pixel by pixel."""
    value: Array  # -1 to 1, the same all over a cell
    gap: Array  # about the distance to the cell's border
    dx: Array  # from the cell's middle
    dy: Array


class Patch:
    """All variants draw the same random numbers on their borders and their own inside, so any two tiles join."""

    def __init__(self, corners: Corners, variant: int, phase: float) -> None:
        """`phase` runs from 0 to 1 over an animation."""
        self.corners, self.variant, self.phase = corners, variant, phase
        self.y, self.x = np.mgrid[:TILE, :TILE]
        self.pixels = np.zeros((TILE, TILE, 4), np.uint8)

    def random(self, seed: int) -> np.random.Generator:
        """Differs from tile to tile, but not from frame to frame."""
        return np.random.default_rng([seed, self.variant + 1, *self.corners])

    def _lattice(self, rows: int, columns: int, seed: int) -> Array:
        values = np.random.default_rng(seed).uniform(-1, 1, (rows, columns))
        values[1:, 1:] = self.random(seed).uniform(-1, 1, (rows - 1, columns - 1))
        return values

    def noise(self, width: int, height: int, seed: int) -> Array:
        """Smooth noise from -1 to 1. The sizes of its blobs must divide 32."""
        values = np.pad(self._lattice(TILE // height, TILE // width, seed), (0, 1), "wrap")
        (row, down), (column, across) = np.divmod((self.y + .5) / height, 1), np.divmod((self.x + .5) / width, 1)
        row, column = row.astype(int), column.astype(int)
        return ((values[row, column] * (1 - across) + values[row, column + 1] * across) * (1 - down)
                + (values[row + 1, column] * (1 - across) + values[row + 1, column + 1] * across) * down)

    def cells(self, columns: int, rows: int, seed: int, jitter: float = .35, stagger: float = 0) -> Cells:
        """`stagger` shifts every other row by a part of a cell, like brickwork; it needs an even number of rows."""
        row, column = (grid.ravel() for grid in np.mgrid[-1:rows + 2, -1:columns + 2])
        value, across, down = (self._lattice(rows, columns, seed + n)[row % rows, column % columns] for n in range(3))
        dx = self.x[..., None] + .5 - (column + across * jitter + stagger * (row % 2 - .5)) * TILE / columns
        dy = self.y[..., None] + .5 - (row + down * jitter) * TILE / rows
        distance = np.hypot(dx * columns / rows, dy)
        nearest, ordered = distance.argmin(-1), np.sort(distance)
        return Cells(value[nearest], (ordered[..., 1] - ordered[..., 0]) / 2,
                     dx[self.y, self.x, nearest], dy[self.y, self.x, nearest])

    def depth(self, ragged: float = 3, dx: ArrayLike = 0, dy: ArrayLike = 0, seed: int = 0) -> Array:
        """Pixels inside the terrain's edge (-16 to 16), at each pixel or at an offset from it."""
        across, down = (np.clip((grid + np.asarray(by) + .5) / TILE, 0, 1) for grid, by in ((self.x, dx), (self.y, dy)))
        weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down)
        cover = np.tensordot(np.array(self.corners, float), np.array(weights), 1)
        wobble = self.noise(16, 16, seed + 90) * .7 + self.noise(4, 4, seed + 91) * .5
        return (cover - .5) * TILE + wobble * ragged * 4 * cover * (1 - cover)

    def fill(self, where: ArrayLike, ramp: Ramp, step: ArrayLike, alpha: int = 255) -> None:
        """Paints the ramp's nearest step wherever the mask holds."""
        mask = np.broadcast_to(where, self.x.shape)
        steps = np.broadcast_to(np.clip(np.rint(step), 0, len(ramp) - 1).astype(int), self.x.shape)
        self.pixels[mask, :3], self.pixels[mask, 3] = np.array(ramp)[steps[mask]], alpha

    def scatter(self, count: int, seed: int, where: ArrayLike = True, size: int = 4) -> Iterator[tuple[int, int]]:
        """Up to `count` top left corners for stamps of `size` pixels, whose middles lie in the mask."""
        for x, y in self.random(seed).integers(0, TILE - size + 1, (count, 2)):
            if np.broadcast_to(where, self.x.shape)[y + size // 2, x + size // 2]:
                yield int(x), int(y)

    def stamp(self, x: int, y: int, art: str, colours: Sequence[Colour]) -> None:
        """`art` is rows of digits (indices of colours) and dots, with spaces between the rows."""
        for row, line in enumerate(art.split(), y):
            for column, mark in enumerate(line, x):
                if mark != "." and 0 <= row < TILE and 0 <= column < TILE:
                    self.pixels[row, column] = (*colours[int(mark)], 255)
