"""Nine-slice panels, the selection bar and the cursors."""
from collections.abc import Mapping

from PIL import Image, ImageDraw, ImageOps

from interface.stamps import INKS, outlined, paint, read_art
from studio.palette import Colour, ramp
from studio.sheets import save_picture

SIZE = 24
CORNER = 8
FILL_ALPHA = 248


def _mirrored(corner: Image.Image) -> Image.Image:
    """A whole frame from its top left corner, whose last row and column run on as the edges."""
    last = CORNER - 1
    half = SIZE // 2
    quarter = Image.new("RGBA", (half, half))
    for y in range(half):
        for x in range(half):
            quarter.putpixel((x, y), corner.getpixel((min(x, last), min(y, last))))
    frame = Image.new("RGBA", (SIZE, SIZE))
    frame.paste(quarter)
    frame.alpha_composite(ImageOps.mirror(frame))
    frame.alpha_composite(ImageOps.flip(frame))
    return frame


def _panel(shades: str, inks: Mapping[str, Colour]) -> Image.Image:
    """`shades` runs from the fill's shaded foot to the sheen under its top edge."""
    foot, low, fill, high, sheen = ((*colour, FILL_ALPHA) for colour in ramp(shades))
    panel = Image.new("RGBA", (SIZE, SIZE))
    draw = ImageDraw.Draw(panel)
    for top, colour in (1, sheen), (4, high), (7, fill), (17, low), (19, foot):
        draw.rectangle((1, top, SIZE - 2, SIZE - 2), colour)
    panel.alpha_composite(_mirrored(paint(read_art("widgets")["corner"], inks)))
    return panel


def _highlight() -> Image.Image:
    bar = Image.new("RGBA", (SIZE, SIZE))
    draw = ImageDraw.Draw(bar)
    draw.rounded_rectangle((0, 0, SIZE - 1, SIZE - 1), 2, (84, 132, 240, 96), (128, 180, 255, 130))
    draw.rectangle((2, 1, SIZE - 3, 3), (104, 154, 250, 108))
    draw.line((2, 0, SIZE - 3, 0), (176, 220, 255, 170))
    return bar


def save_widgets() -> None:
    gilt = {"G": (226, 182, 89)}
    steel = dict(zip("dgGYbBC", ramp("363c5c 4a5272 6a7598 97a3c0 2c3560 46558a 7486b8")))
    save_picture("ui/panel", _panel("111232 141639 171a42 1c204e 2c3470", INKS | gilt))
    save_picture("ui/panel_dim", _panel("0f1029 11132f 141736 181b3e 222750", INKS | steel))
    save_picture("ui/highlight", _highlight())
    for name in "cursor", "pointer":
        save_picture(f"ui/{name}", outlined(paint(read_art("widgets")[name])))
