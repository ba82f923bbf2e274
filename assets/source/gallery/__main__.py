"""Renders the gallery's art: all of it, or `backdrop`, `terrain` or props by name.

Naming a map drafts it afresh, with the events of its prisms, over any edits made in Tiled.
"""
from mapkit.command import render_area
from mapkit.terrain import save_terrains

from . import backdrop, camp, optics, prism_gallery, refuge, ruins, terrain, walls

PROPS = walls.PROPS | ruins.PROPS | optics.PROPS | camp.PROPS
ART = {"backdrop": backdrop.save, "terrain": lambda: save_terrains("gallery_ground", terrain.TERRAINS)}
MAPS = {"prism_gallery": prism_gallery.draft, "refuge": refuge.draft}

render_area("gallery_props", PROPS, ART, MAPS)
