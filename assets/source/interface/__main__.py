"""python3 -m interface [groups...]"""
import sys

from interface.fonts import save_fonts
from interface.widgets import save_widgets

GROUPS = {"fonts": save_fonts, "widgets": save_widgets}

for group in sys.argv[1:] or GROUPS:
    if group not in GROUPS:
        sys.exit(f"No group '{group}'. Choose from: {', '.join(GROUPS)}")
    GROUPS[group]()
