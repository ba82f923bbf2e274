"""Draws a map as the game does: ground, props and people sorted by their feet, then light."""
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw

from studio.shapes import Array
from studio.sheets import ASSETS

from . import tiled
from .scene import Placed, Scene
from .tiled import CELL, Json, read_properties

# Cut off, low, solid, reachable.
OVERLAY = np.array([(0, 0, 0, 130), (40, 120, 255, 120), (255, 40, 40, 120), (0, 0, 0, 0)], np.uint8)


def _colour(text: str) -> Array:
    return np.array(list(bytes.fromhex(text[-6:]))) / 255


def _figures(scene: Scene) -> Iterator[tuple[float, Placed]]:
    """People and chests, with a hero on each spawn and monster for scale."""
    for o in scene.objects:
        sprite = {"person": read_properties(o).get("sprite"), "chest": "chest", "spawn": "aiden", "monster": "aiden"}
        path = ASSETS / "field" / f"{sprite.get(o['type'])}.json"
        if path.exists():
            sheet = tiled.load(path)
            picture = Image.open(path.with_suffix(".png")).convert("RGBA")
            frame = picture.crop((0, 0, sheet["frame_width"], sheet["frame_height"]))
            yield o["y"], Placed(frame, {}, round(o["x"] - sheet["anchor_x"]), round(o["y"] - sheet["anchor_y"]), False)


def _sorting_line(prop: Placed) -> float:
    values = read_properties(prop.tile)
    return -np.inf if values.get("flat") else prop.y + prop.picture.height - values.get("foot", 0)


def _light(scene: Scene) -> Array:
    lights = [(o["x"], o["y"], read_properties(o)["radius"], read_properties(o)["color"])
              for o in scene.objects if o["type"] == "light"]
    for prop in scene.props:
        if "light_radius" in (values := read_properties(prop.tile)):
            lights.append((*prop.point(values["light_x"], values["light_y"]), values["light_radius"],
                           values["light_color"]))
    total = np.ones((*scene.size[::-1], 3)) * _colour(scene.properties.get("ambient", "ffffff"))
    rows, columns = np.indices(total.shape[:2])
    for x, y, radius, colour in lights:
        area = np.s_[max(int(y - radius), 0):int(y + radius), max(int(x - radius), 0):int(x + radius)]
        falloff = np.maximum(1 - ((columns[area] - x) ** 2 + (rows[area] - y) ** 2) / radius ** 2, 0) ** 2
        total[area] += falloff[..., None] * _colour(colour)
    return np.minimum(total, 2)


def draw(scene: Scene) -> Image.Image:
    canvas = Image.new("RGB", scene.size)
    standing = sorted([(_sorting_line(prop), prop) for prop in scene.props] + list(_figures(scene)), key=lambda e: e[0])
    for placed in scene.ground + [placed for _, placed in standing] + scene.above:
        canvas.paste(placed.picture, (placed.x, placed.y), placed.picture)
    return Image.fromarray(np.minimum(np.asarray(canvas) * _light(scene), 255).astype(np.uint8))


def _mark(pen: ImageDraw.ImageDraw, o: Json) -> None:
    x, y = o["x"], o["y"]
    pen.rectangle((x - 1, y - 1, x + o["width"] + 1, y + o["height"] + 1), outline="yellow")
    pen.line([(x + step["x"], y + step["y"]) for step in o.get("polyline", [])], "orange", 2)
    pen.text((x + 3, y), o["name"], "white")


def overlay_collision(picture: Image.Image, scene: Scene) -> None:
    """Solid cells turn red, low ones blue, and free ones that cannot be reached dark. Objects are outlined."""
    cells = Image.fromarray(OVERLAY[np.where(scene.reachable(), 3, scene.collision())].repeat(CELL, 0).repeat(CELL, 1))
    picture.paste(cells, (0, 0), cells)
    for o in scene.objects:
        _mark(ImageDraw.Draw(picture), o)
