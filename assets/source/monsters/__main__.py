"""python3 -m monsters [names...] renders the named species, or all of them."""
import sys

from .bestiary import BESTIARY
from .sheets import save_battler, save_field_sheet, save_portrait

for name in sys.argv[1:] or BESTIARY:
    species = BESTIARY[name]
    save_battler(name, species)
    if species.field_scale:
        save_field_sheet(name, species)
    if species.portrait_scale:
        save_portrait(name, species)
