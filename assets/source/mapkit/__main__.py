"""Draws a map as the game does, and lists the objects that a hero cannot reach."""
import argparse
import sys

from . import preview
from .scene import Scene

parser = argparse.ArgumentParser(prog="python3 -m mapkit", description=__doc__)
parser.add_argument("map", help="a map's id, such as town")
parser.add_argument("picture", help="the PNG file to write")
parser.add_argument("--collision", action="store_true", help="show collision cells and objects")
parser.add_argument("--flags", nargs="+", default=[], metavar="FLAG", help="the story flags that are set")
arguments = parser.parse_args()

scene = Scene(arguments.map, set(arguments.flags))
picture = preview.draw(scene)
if arguments.collision:
    preview.overlay_collision(picture, scene)
picture.save(arguments.picture, compress_level=1)
sys.exit("\n".join(f"out of reach: {name}" for name in scene.out_of_reach()) or 0)
