"""Paints the pictures named on the command line (such as town, town_life or town_front), or all of them.

`town` and `camp` borrow props from the outdoor tilesets, and each NAME_life starts from the saved NAME.png.
"""
import sys

from PIL import Image

from studio.sheets import ASSETS, Animation, save_picture, save_sheet

from . import camp, cavern, forest, fronts, glade, heart, life, town, vista

SCENES = {"cavern": cavern.paint, "forest": forest.paint, "glade": glade.paint, "heart": heart.paint,
          "town": town.paint, "camp": lambda: camp.paint(),
          "title": lambda: vista.paint(vista.DUSK), "ending": lambda: vista.paint(vista.DAWN)}
NAMES = [*SCENES, *(f"{scene}_life" for scene in life.LIVES), *(f"{scene}_front" for scene in fronts.FRONTS)]

for name in sys.argv[1:] or NAMES:
    scene, _, layer = name.partition("_")
    if name not in NAMES:
        sys.exit(f"No picture '{name}'. Choose from: {', '.join(NAMES)}")
    elif layer == "life":
        frames = life.loop(Image.open(ASSETS / f"backdrops/{scene}.png"), life.LIVES[scene])
        save_sheet(f"backdrops/{name}", {"idle": Animation(frames, life.FPS)}, (0, 0))
    elif layer == "front":
        save_picture(f"backdrops/{name}", fronts.paint(scene))
    else:
        save_picture(f"backdrops/{name}", SCENES[name]().image().convert("RGB"))
