"""Renders the Drowned Deep's art: all of it, or `terrain`, `backdrop` or props by name.

Naming `drowned_deep` drafts the map and its sluice events afresh, over any edits made by hand.
"""
from mapkit.command import render_area
from mapkit.terrain import save_terrains
from studio.sheets import save_picture

from . import backdrop, basins, drowned_deep, heartwood, life, reef, sluices, terrain, works

PROPS = basins.PROPS | reef.PROPS | life.PROPS | heartwood.PROPS | works.PROPS | sluices.PROPS
ART = {"terrain": lambda: save_terrains("deep_ground", terrain.TERRAINS),
       "backdrop": lambda: save_picture("backdrops/deep", backdrop.paint().image().convert("RGB"))}
MAPS = {"drowned_deep": drowned_deep.draft}

render_area("deep_props", PROPS, ART, MAPS)
