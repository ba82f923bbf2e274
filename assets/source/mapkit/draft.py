"""Lays out a first version of a map. All positions are in tiles; whole numbers are the corners between tiles."""
from collections.abc import Sequence

import numpy as np
from PIL import Image

from studio.shapes import Array

from . import tiled
from .props import prop_name
from .regions import EVERYWHERE, Point, Region
from .terrain import wang_id
from .tiled import CELL, FLIPPED, TILE, Json, ObjectId

IDS_PER_TILESET = 4000  # Room for a tileset to grow without renumbering the maps that use it.


def _written(properties: Json) -> Json:
    return tiled.write_properties({key.rstrip("_"): value for key, value in properties.items()})


class Draft:
    def __init__(self, name: str, size: tuple[int, int], tilesets: Sequence[str], **properties: object) -> None:
        self.name, (self.width, self.height), self.properties = name, size, properties
        self.random = np.random.default_rng(list(name.encode()))
        self._first_gids = {tileset: 1 + index * IDS_PER_TILESET for index, tileset in enumerate(tilesets)}
        self._terrains: dict[str, list[tuple[int, list[int]]]] = {}
        self._tiles: dict[str, tuple[int, Json]] = {}
        self._layers: list[Json] = []
        self._objects: dict[str, list[Json]] = {"decals": [], "props": [], "objects": []}
        self._standing: list[Point] = []
        for tileset, first in self._first_gids.items():
            document = tiled.load(tiled.TILESETS / f"{tileset}.tsj")
            for wang in document.get("wangsets", []):
                self._terrains[wang["name"]] = [(first + t["tileid"], t["wangid"]) for t in wang["wangtiles"]]
            self._tiles |= {prop_name(t): (first + t["id"], t) for t in document["tiles"] if "image" in t}

    def paint(self, terrain: str, region: Region, above: bool = False) -> None:
        """Adds a layer with the terrain on every tile corner in the region."""
        y, x = np.mgrid[:self.height + 1, :self.width + 1]
        inside = region.holds(x, y)
        data = []
        for row, column in np.ndindex(self.height, self.width):
            wanted = wang_id(tuple(inside[row:row + 2, column:column + 2].ravel()))
            fitting = [gid for gid, corners in self._terrains[terrain] if corners == wanted]
            data.append(int(self.random.choice(fitting)) if fitting else 0)
        self._layers.append({"type": "tilelayer", "name": terrain, "width": self.width, "height": self.height,
                             "x": 0, "y": 0, "opacity": 1, "visible": True, "data": data}
                            | tiled.write_properties({"above": True} if above else {}))

    def prop(self, name: str, x: float, y: float, flipped: bool = False, **conditions: str) -> None:
        """Puts the prop's anchor at the point; a solid one snaps to the grid. Conditions are `if_` and `unless`."""
        gid, tile = self._tiles[name]
        values, width = tiled.read_properties(tile), tile["imagewidth"]
        snap = CELL if "objectgroup" in tile else 1
        left = x * TILE - (width - values["anchor_x"] if flipped else values["anchor_x"])
        self._append("decals" if values.get("flat") else "props", {
            "gid": gid | FLIPPED * flipped, "x": int((left + snap / 2) // snap) * snap,
            "y": round((y * TILE + values["foot"]) / snap) * snap, "width": width, "height": tile["imageheight"]}
            | _written(conditions))
        if not values.get("flat"):
            self._standing.append((x, y))

    def scatter(self, names: Sequence[str], region: Region, spacing: float, clearance: float = .7,
                in_view: Region = ~EVERYWHERE) -> None:
        """Fills the region with props `spacing` apart, and `clearance` from those that stand there already.

        None of their pictures covers the ground `in_view`.
        """
        tries = int(self.width * self.height * 8 / spacing ** 2)
        points = self.random.uniform((-.5, 0), (self.width + .5, self.height + 2), (tries, 2))
        points = points[region.holds(*points.T)]
        for standing in self._standing:
            points = points[np.hypot(*(points - standing).T) >= clearance]
        bodies = {name: self._body(name) for name in names}
        while len(points):
            name = str(self.random.choice(names))
            if in_view.holds(*(points[0] + bodies[name]).T).any():
                points = points[1:]
            else:
                self.prop(name, *points[0])
                points = points[np.hypot(*(points - points[0]).T) >= spacing]

    def _body(self, name: str) -> Array:
        """A sample of the prop's opaque pixels, in tiles from its anchor."""
        tile = self._tiles[name][1]
        values = tiled.read_properties(tile)
        alpha = np.asarray(Image.open(tiled.TILESETS / tile["image"]).convert("RGBA"))[::8, ::8, 3]
        return (np.argwhere(alpha.T == 255) * 8 - (values["anchor_x"], tile["imageheight"] - values["foot"])) / TILE

    def point(self, kind: str, name: str, x: float, y: float, /, **properties: object) -> None:
        """A spawn, person, chest, light, monster or cover. Write the property `if` as `if_`."""
        self._add(kind, name, (x, y), {"point": True}, properties)
        if kind != "light":
            self._standing.append((x, y))

    def area(self, kind: str, name: str, box: tuple[float, float, float, float], **properties: object) -> None:
        """A door, spot, trigger, zone, haven, wall or low. The box is left, top, right and bottom."""
        left, top, right, bottom = box
        self._add(kind, name, (left, top),
                  {"width": round((right - left) * TILE), "height": round((bottom - top) * TILE)}, properties)

    def route(self, name: str, points: Sequence[Point]) -> ObjectId:
        """Returns the value for a monster's `route` property."""
        x, y = points[0]
        line = [{"x": round((px - x) * TILE), "y": round((py - y) * TILE)} for px, py in points]
        return self._add("route", name, (x, y), {"polyline": line}, {})

    def _add(self, kind: str, name: str, at: Point, shape: Json, properties: Json) -> ObjectId:
        return self._append("objects", {"name": name, "type": kind, "x": round(at[0] * TILE),
                                        "y": round(at[1] * TILE)} | shape | _written(properties))

    def _next_id(self) -> ObjectId:
        return ObjectId(1 + sum(map(len, self._objects.values())))

    def _append(self, layer: str, details: Json) -> ObjectId:
        number = self._next_id()
        self._objects[layer].append({"id": number, "name": "", "type": "", "width": 0, "height": 0} | details)
        return number

    def save(self) -> None:
        """Writes data/maps/NAME.json, over any edits made in Tiled."""
        layers = self._layers + [tiled.object_layer(name, objects, "topdown" if name == "props" else "index")
                                 for name, objects in self._objects.items() if objects]
        tiled.save(tiled.MAPS / f"{self.name}.json", {
            "type": "map", "orientation": "orthogonal", "renderorder": "right-down", "infinite": False,
            "width": self.width, "height": self.height, "tilewidth": TILE, "tileheight": TILE,
            "nextlayerid": len(layers) + 1, "nextobjectid": self._next_id(), **tiled.write_properties(self.properties),
            "tilesets": [{"firstgid": first, "source": f"../../assets/tilesets/{tileset}.tsj"}
                         for tileset, first in self._first_gids.items()],
            "layers": [{"id": number} | layer for number, layer in enumerate(layers, 1)]})
