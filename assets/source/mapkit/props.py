"""Image-collection tilesets of things that stand on the ground."""
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw

from studio.sheets import save_picture

from . import tiled
from .tiled import CELL, Block, Json

SHADOW = (18, 14, 44, 84)


@dataclass(frozen=True)
class Light:
    radius: int
    colour: str
    x: int = 0
    y: int = 0


@dataclass(frozen=True)
class Prop:
    """The anchor is the pixel of a frame that sorts with people's feet. Blocks, light and smoke are relative to it."""
    frames: Sequence[Image.Image]
    anchor: tuple[int, int]
    blocks: Sequence[Block] = ()
    light: Light | None = None
    smoke: tuple[int, int] | None = None
    flat: bool = False
    milliseconds: int = 160


def footprint(columns: int, rows: int, low: bool = False) -> list[Block]:
    """So many collision cells, centred on the anchor and reaching north from it."""
    return [Block(-columns * CELL // 2, -rows * CELL, columns * CELL, rows * CELL, low)]


def with_shadow(picture: Image.Image, middle: tuple[float, float], radii: tuple[float, float]) -> Image.Image:
    """The picture over a translucent ellipse."""
    ground = Image.new("RGBA", picture.size)
    (x, y), (across, down) = middle, radii
    ImageDraw.Draw(ground).ellipse((x - across, y - down, x + across, y + down), SHADOW)
    return Image.alpha_composite(ground, picture)


def _cropped(prop: Prop) -> Prop:
    """Trimmed to whole cells that line up with the first block, so that Tiled's snapping lines the blocks up too."""
    x, y = prop.anchor
    boxes = [frame.getbbox() for frame in prop.frames] + [(x, y - 1, x + 1, y)]
    lefts, tops, rights, bottoms = zip(*filter(None, boxes))
    grid_x, grid_y = (x + int(prop.blocks[0].x), y + int(prop.blocks[0].y)) if prop.blocks else (x, y)
    left, top = min(lefts) - (min(lefts) - grid_x) % CELL, min(tops) - (min(tops) - grid_y) % CELL
    right, bottom = max(rights) + (grid_x - max(rights)) % CELL, max(bottoms) + (grid_y - max(bottoms)) % CELL
    return replace(prop, frames=[frame.crop((left, top, right, bottom)) for frame in prop.frames],
                   anchor=(x - left, y - top))


def _details(prop: Prop) -> Json:
    x, y = prop.anchor
    values: Json = {"foot": prop.frames[0].height - y, "anchor_x": x}
    if prop.flat:
        values["flat"] = True
    if prop.light:
        values |= {"light_radius": prop.light.radius, "light_color": prop.light.colour,
                   "light_x": x + prop.light.x, "light_y": y + prop.light.y}
    if prop.smoke:
        values |= {"smoke_x": x + prop.smoke[0], "smoke_y": y + prop.smoke[1]}
    return tiled.write_properties(values) | tiled.collision([replace(b, x=b.x + x, y=b.y + y) for b in prop.blocks])


def save_props(name: str, makers: Mapping[str, Callable[[], Prop]], only: Collection[str] = ()) -> None:
    """Writes assets/tilesets/NAME.tsj and NAME/*.png, drawing all props or only some. Tiles keep their ids."""
    path = tiled.TILESETS / f"{name}.tsj"
    tiles = {tile["image"]: tile for tile in tiled.load(path)["tiles"]} if path.exists() else {}
    frame_counts: dict[str, float] = dict.fromkeys(makers, math.inf)
    for key, make in makers.items():
        if only and key not in only:
            continue
        prop = _cropped(make())
        frame_counts[key] = len(prop.frames)
        files = [f"{name}/{key}{f'.{index}' if index else ''}.png" for index in range(len(prop.frames))]
        for file, frame in zip(files, prop.frames):
            save_picture(f"tilesets/{file.removesuffix('.png')}", frame)
            number = tiles[file]["id"] if file in tiles else max((t["id"] for t in tiles.values()), default=-1) + 1
            tiles[file] = {"id": number, "image": file, "imagewidth": frame.width, "imageheight": frame.height}
        tiles[files[0]] |= _details(prop) | tiled.animation([tiles[file]["id"] for file in files], prop.milliseconds)
    for tile in list(tiles.values()):
        key, _, index_text = prop_name(tile).partition(".")
        if int(index_text or 0) >= frame_counts.get(key, 0):
            (tiled.TILESETS / tiles.pop(tile["image"])["image"]).unlink(missing_ok=True)
    tiled.save(path, {
        "type": "tileset", "name": name, "columns": 0, "margin": 0, "spacing": 0, "tilecount": len(tiles),
        "tilewidth": max(tile["imagewidth"] for tile in tiles.values()),
        "tileheight": max(tile["imageheight"] for tile in tiles.values()),
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1}, "tiles": list(tiles.values())})


def prop_name(tile: Json) -> str:
    return str(tile["image"]).rpartition("/")[2].removesuffix(".png")
