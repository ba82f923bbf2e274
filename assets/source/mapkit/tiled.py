"""What the tileset and map writers share of Tiled's JSON format."""
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from studio.sheets import ASSETS

Json = dict[str, Any]
TILE = 32
CELL = 16
FLIPPED = 0x80000000
TILESETS = ASSETS / "tilesets"
MAPS = ASSETS.parent / "data" / "maps"
VERSION = {"version": "1.8", "tiledversion": "1.8.2"}
# Tiled and the game both assume these of an object. The files leave them out, and so load a third faster.
OBJECT_DEFAULTS = {"name": "", "type": "", "rotation": 0, "visible": True}


@dataclass(frozen=True)
class Block:
    """A collision rectangle in pixels. A low one stops feet but not sight."""
    x: float
    y: float
    width: float
    height: float
    low: bool = False


class ObjectId(int):
    """A property value that refers to another object of the map."""


def _property_type(value: object) -> str:
    if isinstance(value, str):
        return "color" if re.fullmatch("#[0-9a-f]{6}", value) else "string"
    return {bool: "bool", int: "int", float: "float", ObjectId: "object"}[type(value)]


def write_properties(values: Mapping[str, object]) -> Json:
    """The "properties" entry of a map, tile or object. A string like "#ffcc88" becomes a colour."""
    listed = [{"name": name, "type": _property_type(value),
               "value": f"#ff{str(value)[1:]}" if _property_type(value) == "color" else value}
              for name, value in sorted(values.items())]
    return {"properties": listed} if listed else {}


def read_properties(owner: Json) -> Json:
    return {entry["name"]: entry["value"] for entry in owner.get("properties", [])}


def object_layer(name: str, objects: Sequence[Json], order: str = "topdown") -> Json:
    return {"type": "objectgroup", "name": name, "draworder": order, "opacity": 1, "visible": True, "x": 0, "y": 0,
            "objects": list(objects)}


def collision(blocks: Sequence[Block]) -> Json:
    """The "objectgroup" entry of a tile."""
    shapes = [{"id": number, "type": "low" if block.low else "", "x": block.x, "y": block.y,
               "width": block.width, "height": block.height}
              for number, block in enumerate(blocks, 1)]
    return {"objectgroup": object_layer("", shapes, "index")} if shapes else {}


def animation(tile_ids: Sequence[int], milliseconds: int) -> Json:
    """The "animation" entry of a tile."""
    return {"animation": [{"tileid": tile, "duration": milliseconds} for tile in tile_ids]} if len(tile_ids) > 1 else {}


def _format(value: Any, indent: str, row_length: int) -> str:
    """One tile, object or map row a line, so that a change makes a small diff."""
    inner = indent + " "
    if isinstance(value, dict) and (not indent or value.keys() & {"data", "objects", "wangtiles"}):
        lines = [f'"{key}": {_format(entry, inner, value.get("width", 0))}' for key, entry in value.items()]
    elif isinstance(value, list) and value and isinstance(value[0], int):
        lines = [",".join(map(str, value[start:start + row_length])) for start in range(0, len(value), row_length)]
    elif isinstance(value, list) and value:
        lines = [_format(entry, inner, 0) for entry in value]
    else:
        return json.dumps(value)
    opening, closing = ("{", "}") if isinstance(value, dict) else ("[", "]")
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"


def _map_objects(document: Json, change: Callable[[Json], Json]) -> Json:
    """A copy with each object changed, on a map or on a tile."""
    def visit(owner: Json) -> Json:
        return owner | {"objects": [change(each) for each in owner["objects"]]} if "objects" in owner else owner
    changed: Json = json.loads(json.dumps(document), object_hook=visit)
    return changed


def _without_defaults(thing: Json) -> Json:
    return {key: value for key, value in thing.items() if (key, value) not in OBJECT_DEFAULTS.items()}


def save(path: Path, document: Json) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_format(VERSION | _map_objects(document, _without_defaults), "", 0) + "\n")


def load(path: Path) -> Json:
    return _map_objects(json.loads(path.read_text()), lambda thing: thing | OBJECT_DEFAULTS | thing)
