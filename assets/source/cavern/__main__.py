"""Renders the cavern's art: all of it, or `chest`, `terrain` or props by name.

Naming a map drafts it afresh, over any edits made in Tiled.
"""
import sys

from mapkit.props import save_props
from mapkit.terrain import save_terrains

from . import cavern_heart, chest, crystal_cavern, growths, machinery, stone, terrain, works

PROPS = stone.PROPS | growths.PROPS | works.PROPS | machinery.PROPS
ART = {"chest": chest.save, "terrain": lambda: save_terrains("cavern_ground", terrain.TERRAINS)}
MAPS = {"crystal_cavern": crystal_cavern.draft, "cavern_heart": cavern_heart.draft}

names = sys.argv[1:] or [*ART, *PROPS]
if unknown := set(names).difference(ART, PROPS, MAPS):
    sys.exit(f"unknown names: {', '.join(sorted(unknown))}")
if props := PROPS.keys() & names:
    save_props("cavern_props", PROPS, props)
for name, job in (ART | MAPS).items():
    if name in names:
        job()
