"""python3 -m monsters [names...] renders the named species, or all of them."""
import sys

from .bestiary import BESTIARY
from .sheets import save_battler

for name in sys.argv[1:] or BESTIARY:
    save_battler(name, BESTIARY[name])
