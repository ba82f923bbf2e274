"""Renders the gallery's art: all of it, or `backdrop`, `terrain` or props by name.

Naming a map drafts it afresh, with the events of its prisms, over any edits made in Tiled.
"""
import sys

from mapkit.props import save_props
from mapkit.terrain import save_terrains

from . import backdrop, camp, optics, prism_gallery, refuge, ruins, terrain, walls

PROPS = walls.PROPS | ruins.PROPS | optics.PROPS | camp.PROPS
JOBS = {"backdrop": backdrop.save, "terrain": lambda: save_terrains("gallery_ground", terrain.TERRAINS),
        "prism_gallery": prism_gallery.draft, "refuge": refuge.draft}

wanted = set(sys.argv[1:]) or {"backdrop", "terrain", *PROPS}
if strangers := wanted.difference(JOBS, PROPS):
    sys.exit(f"unknown names: {', '.join(sorted(strangers))}")
if wanted & PROPS.keys():
    save_props("gallery_props", PROPS, wanted)
for name in filter(wanted.__contains__, JOBS):
    JOBS[name]()
