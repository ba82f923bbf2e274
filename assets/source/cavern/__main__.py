"""Renders the cavern's art: all of it, or `chest`, `terrain` or props by name.

Naming a map drafts it afresh, over any edits made in Tiled.
"""
from mapkit.command import render_area
from mapkit.terrain import save_terrains

from . import cavern_heart, chest, crystal_cavern, growths, machinery, stone, terrain, works

PROPS = stone.PROPS | growths.PROPS | works.PROPS | machinery.PROPS
ART = {"chest": chest.save, "terrain": lambda: save_terrains("cavern_ground", terrain.TERRAINS)}
MAPS = {"crystal_cavern": crystal_cavern.draft, "cavern_heart": cavern_heart.draft}

render_area("cavern_props", PROPS, ART, MAPS)
