"""Draws the outdoor tilesets. A map is drafted only when it is named, because that replaces any edits made in Tiled."""
import argparse

from mapkit.props import save_props
from mapkit.terrain import save_terrains

from . import buildings, camp, furnishings, glade, ground, interior, moonlight, plants, street, wilds
from .maps import forest, goblin_camp, inn, moth_glade, rooms, town

TERRAINS = {"outdoor_ground": ground.TERRAINS, "inn_floors": interior.TERRAINS, "glade_ground": moonlight.TERRAINS}
PROPS = {"outdoor_plants": plants.PROPS, "outdoor_buildings": buildings.PROPS, "outdoor_street": street.PROPS,
         "outdoor_wilds": wilds.PROPS, "outdoor_camp": camp.PROPS, "inn_furniture": interior.PROPS,
         "town_furniture": furnishings.PROPS, "glade_plants": moonlight.PROPS, "glade_props": glade.PROPS}
MAPS = {"town": town.draft, "inn": inn.draft, "forest": forest.draft, "goblin_camp": goblin_camp.draft,
        "moth_glade": moth_glade.draft, "shop": rooms.shop, "elder_house": rooms.elder_house,
        "glassworks": rooms.glassworks}

parser = argparse.ArgumentParser(prog="python3 -m outdoors", description=__doc__)
parser.add_argument("names", nargs="*", help=f"tilesets, single props or maps ({', '.join(MAPS)}); default: all art")
names = set(parser.parse_args().names or [*TERRAINS, *PROPS])
if unknown := names.difference(TERRAINS, PROPS, MAPS, *PROPS.values()):
    parser.error(f"no tileset, prop or map is called {', '.join(sorted(unknown))}")

for tileset, terrains in TERRAINS.items():
    if tileset in names:
        save_terrains(tileset, terrains)
for tileset, makers in PROPS.items():
    if wanted := makers.keys() if tileset in names else names & makers.keys():
        save_props(tileset, makers, wanted)
for name, draft in MAPS.items():
    if name in names:
        draft().save()
