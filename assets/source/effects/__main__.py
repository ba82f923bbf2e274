"""python3 -m effects [names...]"""
import sys

from effects import blessings, curses, elements, forces, weapons, wonders
from effects.fields import REACH
from effects.indexing import reduce_colours
from effects.skills import aiden, cavern, delver, duets, goblins, guardian, items, maren, mothwood, tamsin
from studio.sheets import Animation, save_picture, save_sheet

FAMILIES = (weapons, elements, forces, blessings, curses, wonders,
            aiden, maren, tamsin, duets, items, mothwood, goblins, cavern, delver, guardian)
EFFECTS = {effect.paint.__name__: effect for family in FAMILIES for effect in family.EFFECTS}

for name in sys.argv[1:] or [*EFFECTS, "arrow_shot"]:
    if name == "arrow_shot":
        save_picture("effects/arrow_shot", weapons.arrow_shot())
    elif effect := EFFECTS.get(name):
        save_sheet(f"effects/{name}", {"play": Animation(effect.render(), effect.fps, effect.loop)}, (REACH, REACH))
        reduce_colours(f"effects/{name}")
    else:
        sys.exit(f"No effect '{name}'. Choose from: {', '.join(EFFECTS)}, arrow_shot")
