"""The 16x16 icons."""
from itertools import product

from PIL import Image

from interface.stamps import outlined, paint, read_art
from studio.sheets import save_picture

SIZE = 16


def save_icons() -> None:
    for name, rows in (read_art("icons") | read_art("inventory")).items():
        save_picture(f"icons/{name}", outlined(paint(rows)))
    marks = {name: outlined(paint(rows)) for name, rows in read_art("stat_marks").items()}
    for stat, way in product(("attack", "defense", "magic", "speed"), ("up", "down")):
        icon = Image.new("RGBA", (SIZE, SIZE))
        icon.alpha_composite(marks[stat])
        icon.alpha_composite(marks[way], (SIZE - marks[way].width, SIZE - marks[way].height))
        save_picture(f"icons/{stat}_{way}", icon)
