"""python3 -m interface [groups...]"""
import sys

from interface.digits import save_digits
from interface.fonts import save_fonts
from interface.icons import save_icons
from interface.logo import save_logo
from interface.widgets import save_widgets

GROUPS = {"fonts": save_fonts, "widgets": save_widgets, "digits": save_digits, "icons": save_icons, "logo": save_logo}

for group in sys.argv[1:] or GROUPS:
    if group not in GROUPS:
        sys.exit(f"No group '{group}'. Choose from: {', '.join(GROUPS)}")
    GROUPS[group]()
