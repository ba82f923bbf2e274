"""Paints the backdrops named on the command line, or all of them."""
import sys

from studio.sheets import save_picture

from . import cavern, forest, glade, heart, vista

SCENES = {"cavern": cavern.paint, "forest": forest.paint, "glade": glade.paint, "heart": heart.paint,
          "title": lambda: vista.paint(vista.DUSK), "ending": lambda: vista.paint(vista.DAWN)}

for name in sys.argv[1:] or SCENES:
    save_picture(f"backdrops/{name}", SCENES[name]().image().convert("RGB"))
