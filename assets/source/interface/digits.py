"""The numerals that leap from a target in battle."""
from PIL import Image

from interface.stamps import Rows, outlined, paint, read_art
from studio.palette import Ramp, ramp
from studio.sheets import Animation, save_sheet

STYLES = {
    "damage": ramp("1a1230 9aa4cc c8d2ee eef2ff ffffff"),
    "heal": ramp("0a2420 34a850 62dc62 a4f584 eaffd0"),
    "weak": ramp("3a1018 ee7428 ffae34 ffdf58 fffbd0"),
    "mana": ramp("101644 3c78e8 54aefa 92e0ff e6fcff"),
}
ROW_SHADES = "4433333222211"


def _numeral(rows: Rows, colours: Ramp) -> Image.Image:
    shaded = [row.replace("#", shade) for row, shade in zip(rows, ROW_SHADES)]
    return outlined(paint(shaded, dict(zip("01234", colours))), colours[0], corners=True)


def save_digits() -> None:
    drawings = read_art("digits").values()
    save_sheet("ui/digits", {name: Animation([_numeral(rows, colours) for rows in drawings], loop=False)
                             for name, colours in STYLES.items()}, anchor=(0, 0))
