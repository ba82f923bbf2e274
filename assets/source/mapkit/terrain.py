"""Ground tilesets. Each terrain is a corner Wang set, clear outside its edge, so it can be layered over any other."""
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from PIL import Image

from studio.sheets import save_picture

from . import tiled
from .patch import Corners, Patch
from .tiled import CELL, TILE, Block, Json

COLUMNS = 24


@dataclass(frozen=True)
class Terrain:
    """Tile ids follow from the order of terrains and their counts: add new terrains at the end of a tileset."""
    name: str
    paint: Callable[[Patch], None]
    variants: int = 16
    edge_variants: int = 3
    frames: int = 1
    milliseconds: int = 180
    solid: bool = False
    low: bool = False


def _shapes(terrain: Terrain) -> Iterator[tuple[Corners, int]]:
    for corners in product((True, False), repeat=4):
        if any(corners):
            for variant in range(terrain.variants if all(corners) else terrain.edge_variants):
                yield corners, variant


def wang_id(corners: Corners) -> list[int]:
    """Tiled lists edges and corners clockwise from the top."""
    top_left, top_right, bottom_left, bottom_right = map(int, corners)
    return [0, top_right, 0, bottom_right, 0, bottom_left, 0, top_left]


def _blocks(terrain: Terrain, corners: Corners) -> list[Block]:
    return [Block(index % 2 * CELL, index // 2 * CELL, CELL, CELL, terrain.low)
            for index, inside in enumerate(corners) if inside and (terrain.solid or terrain.low)]


def save_terrains(name: str, terrains: Sequence[Terrain]) -> None:
    """Writes assets/tilesets/NAME.tsj and NAME.png."""
    pictures: list[Image.Image] = []
    tiles: list[Json] = []
    wang_sets = []
    for terrain in terrains:
        first, wang_tiles = len(pictures), []
        for corners, variant in _shapes(terrain):
            ids = range(len(pictures), len(pictures) + terrain.frames)
            for frame in range(terrain.frames):
                patch = Patch(corners, variant, frame / terrain.frames)
                terrain.paint(patch)
                pictures.append(Image.fromarray(patch.pixels))
            wang_tiles.append({"tileid": ids[0], "wangid": wang_id(corners)})
            if details := tiled.animation(ids, terrain.milliseconds) | tiled.collision(_blocks(terrain, corners)):
                tiles.append({"id": ids[0]} | details)
        swatch = "#%02x%02x%02x" % pictures[first].getpixel((CELL, CELL))[:3]
        wang_sets.append({"name": terrain.name, "type": "corner", "tile": first, "wangtiles": wang_tiles,
                          "colors": [{"name": terrain.name, "color": swatch, "probability": 1, "tile": first}]})
    rows = -(-len(pictures) // COLUMNS)
    sheet = Image.new("RGBA", (COLUMNS * TILE, rows * TILE))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % COLUMNS * TILE, index // COLUMNS * TILE))
    save_picture(f"tilesets/{name}", sheet)
    tiled.save(tiled.TILESETS / f"{name}.tsj", {
        "type": "tileset", "name": name, "image": f"{name}.png", "imagewidth": sheet.width, "imageheight": sheet.height,
        "tilewidth": TILE, "tileheight": TILE, "columns": COLUMNS, "tilecount": rows * COLUMNS, "margin": 0,
        "spacing": 0, "tiles": tiles, "wangsets": wang_sets})
