"""A saved map, read back: its placed tiles, its objects and where a hero can walk."""
from collections.abc import Set
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from studio.shapes import Array

from . import tiled
from .tiled import CELL, FLIPPED, TILE, Json

FREE, LOW, SOLID = range(3)
GOALS = ("spawn", "door", "person", "chest", "spot", "trigger", "monster", "cover")


@dataclass(frozen=True)
class Placed:
    """A tile on the map; x and y are its top left corner."""
    picture: Image.Image
    tile: Json
    x: int
    y: int
    flipped: bool

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Where a pixel of the tile lies on the map."""
        return self.x + (self.picture.width - x if self.flipped else x), self.y + y


@cache
def _picture(path: Path) -> Image.Image:
    return Image.open(path).convert("RGBA")


def _is_present(thing: Json, flags: Set[str]) -> bool:
    needed, barred = (set(tiled.read_properties(thing).get(key, "").replace(",", " ").split())
                      for key in ("if", "unless"))
    return flags >= needed and flags.isdisjoint(barred)


class Scene:
    def __init__(self, name: str, flags: Set[str] = frozenset()) -> None:
        """The map as it is while just these story flags are set."""
        document = tiled.load(tiled.MAPS / f"{name}.json")
        self.size = document["width"] * TILE, document["height"] * TILE
        self.properties = tiled.read_properties(document)
        self._tilesets = [(entry["firstgid"], tiled.load(tiled.MAPS / entry["source"]))
                          for entry in document["tilesets"]]
        self.ground: list[Placed] = []
        self.above: list[Placed] = []
        self.props: list[Placed] = []
        self.objects: list[Json] = []
        for layer in document["layers"]:
            (self.above if tiled.read_properties(layer).get("above") else self.ground).extend(
                self._place(gid, index % layer["width"] * TILE, (index // layer["width"] + 1) * TILE)
                for index, gid in enumerate(layer.get("data", [])) if gid)
            present = [o for o in layer.get("objects", []) if _is_present(o, flags)]
            self.props += [self._place(o["gid"], o["x"], o["y"]) for o in present if "gid" in o]
            self.objects += [o for o in present if "gid" not in o]

    def _place(self, gid: int, left: float, bottom: float) -> Placed:
        first, tileset = next(entry for entry in reversed(self._tilesets) if entry[0] <= gid & ~FLIPPED)
        number = (gid & ~FLIPPED) - first
        tile: Json = next((tile for tile in tileset.get("tiles", []) if tile["id"] == number), {})
        picture = _picture(tiled.TILESETS / (tile.get("image") or tileset["image"]))
        if "image" not in tile:
            row, column = divmod(number, tileset["columns"])
            picture = picture.crop((column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE))
        flipped = bool(gid & FLIPPED)
        return Placed(ImageOps.mirror(picture) if flipped else picture, tile, round(left),
                      round(bottom) - picture.height, flipped)

    def collision(self) -> Array:
        """FREE, LOW or SOLID for each cell."""
        grid = np.full((self.size[1] // CELL, self.size[0] // CELL), FREE)
        blocks = [(o["x"], o["y"], o) for o in self.objects if o["type"] in ("wall", "low")]
        for placed in self.ground + self.above + self.props:
            blocks += [(*placed.point(shape["x"] + shape["width"] * placed.flipped, shape["y"]), shape)
                       for shape in placed.tile.get("objectgroup", {}).get("objects", [])]
        for x, y, shape in blocks:
            area = _cells(x, y, x + shape["width"], y + shape["height"])
            grid[area] = np.maximum(grid[area], LOW if shape["type"] == "low" else SOLID)
        return grid

    def reachable(self) -> Array:
        """The cells that a hero can walk to from the spawn `start`."""
        free = self.collision() == FREE
        reached = np.zeros_like(free)
        frontier = [(int(o["y"] // CELL), int(o["x"] // CELL)) for o in self.objects if o["name"] == "start"]
        while frontier:
            row, column = cell = frontier.pop()
            if 0 <= row < free.shape[0] and 0 <= column < free.shape[1] and free[cell] and not reached[cell]:
                reached[cell] = True
                frontier += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return reached

    def out_of_reach(self) -> list[str]:
        """The objects and waypoints that a hero cannot get to."""
        reached, missed = self.reachable(), []
        for o in self.objects:
            reach = {"person": 2 * CELL, "spot": CELL, "chest": CELL}.get(o["type"], CELL / 2)
            for step in o.get("polyline", [{"x": 0, "y": 0}] if o["type"] in GOALS else []):
                x, y = o["x"] + step["x"] + .5, o["y"] + step["y"] + .5
                if not reached[_cells(x - reach, y - reach, x + o["width"] + reach, y + o["height"] + reach)].any():
                    missed.append(f"{o['type']} {o['name']} at {x / TILE:.1f}, {y / TILE:.1f}")
        return missed


def _cells(left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
    """The cells whose centres lie in the rectangle."""
    x0, y0, x1, y1 = (max(int(np.ceil(edge / CELL - .5)), 0) for edge in (left, top, right, bottom))
    return slice(y0, y1), slice(x0, x1)
