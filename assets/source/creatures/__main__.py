"""python3 -m creatures [names...] renders the named creatures, or all of them."""
import sys

from monsters.sheets import save_battler, save_field_sheet, save_portrait

from .bestiary import BESTIARY

for name in sys.argv[1:] or BESTIARY:
    if not (species := BESTIARY.get(name)):
        sys.exit(f"No creature '{name}'. Choose from: {', '.join(BESTIARY)}")
    for save, scale in ((save_battler, species.scale), (save_field_sheet, species.field_scale),
                        (save_portrait, species.portrait_scale)):
        if scale:
            save(name, species)
