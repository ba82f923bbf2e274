"""Builds the BDF fonts from their ASCII art, adding the accented and mirrored glyphs."""
import unicodedata
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from interface.stamps import read_art
from studio.sheets import ASSETS

Glyph = NDArray[np.bool_]
ACCENTS = {"\u0300": "grave", "\u0301": "acute", "\u0302": "circumflex", "\u0303": "tilde", "\u0308": "diaeresis",
           "\u030a": "ring"}
CEDILLA = "\u0327"


@dataclass(frozen=True)
class Font:
    name: str
    weight: str
    ascent: int
    descent: int
    space: int

    @property
    def size(self) -> int:
        return self.ascent + self.descent


FONTS = (Font("text", "Bold", ascent=11, descent=3, space=5), Font("small", "Medium", ascent=8, descent=2, space=3))


def _top(glyph: Glyph) -> int:
    return int(glyph.any(axis=1).argmax())


def _overlay(base: Glyph, mark: Glyph, top: int) -> Glyph:
    """Both centred in a cell as wide as the wider."""
    width = max(base.shape[1], mark.shape[1])
    result = np.zeros((len(base), width), bool)
    for part, row in (base, 0), (mark, top):
        left = (width - part.shape[1]) // 2
        result[row:row + len(part), left:left + part.shape[1]] |= part
    return result


def _shortened(capital: Glyph) -> Glyph:
    """One repeated row fewer, to leave room for an accent."""
    repeated = next(y for y in range(_top(capital), len(capital)) if (capital[y] == capital[y + 1]).all())
    return np.insert(np.delete(capital, repeated, axis=0), 0, False, axis=0)


def _accented(drawn: dict[str, Glyph], letter: str, mark: str) -> Glyph:
    if mark == CEDILLA:
        return _overlay(drawn[letter], drawn["¸"], 0)
    base = _shortened(drawn[letter]) if letter.isupper() else drawn["ı" if letter == "i" else letter]
    accent = drawn[ACCENTS[mark]]
    return _overlay(base, accent, max(0, _top(base) - 1 - len(accent)))


def _upside_down(glyph: Glyph) -> Glyph:
    """Flipped within the rows that it uses."""
    flipped = glyph[::-1]
    return np.roll(flipped, _top(glyph) - _top(flipped), axis=0)


def _glyphs(font: Font) -> dict[str, Glyph]:
    drawn = {key: np.array([[pixel == "#" for pixel in row] for row in rows])
             for key, rows in read_art(f"{font.name}_font").items()}
    glyphs = {key: glyph for key, glyph in drawn.items() if len(key) == 1}
    glyphs[" "] = glyphs["\u00a0"] = np.zeros((font.size, font.space - 1), bool)
    glyphs["\u00ad"] = drawn["-"]
    glyphs |= {"←": drawn["→"][:, ::-1], "◀": drawn["▶"][:, ::-1],
               "↓": _upside_down(drawn["↑"]), "▼": _upside_down(drawn["▲"])}
    for inverted, upright in ("¡", "!"), ("¿", "?"):
        glyphs[inverted] = np.roll(_upside_down(drawn[upright])[:, ::-1], 2, axis=0)
    for character in map(chr, range(0xC0, 0x100)):
        if character not in glyphs:
            glyphs[character] = _accented(drawn, *unicodedata.normalize("NFD", character))
    return glyphs


def _bdf_glyph(font: Font, character: str, glyph: Glyph) -> list[str]:
    advance = glyph.shape[1] + 1
    return [f"STARTCHAR uni{ord(character):04X}", f"ENCODING {ord(character)}",
            f"SWIDTH {advance * 1000 // font.size} 0", f"DWIDTH {advance} 0",
            f"BBX {glyph.shape[1]} {font.size} 0 {-font.descent}", "BITMAP",
            *(np.packbits(row).tobytes().hex().upper() for row in glyph), "ENDCHAR"]


def _bdf(font: Font) -> str:
    glyphs = _glyphs(font)
    widths = [glyph.shape[1] for glyph in glyphs.values()]
    family = f"Glimmerdeep {font.name.title()}"
    average = round(10 * (sum(widths) / len(widths) + 1))
    properties = [f'FAMILY_NAME "{family}"', f'WEIGHT_NAME "{font.weight}"', 'SLANT "R"', f"PIXEL_SIZE {font.size}",
                  f"POINT_SIZE {font.size * 10}", "RESOLUTION_X 72", "RESOLUTION_Y 72", 'SPACING "P"',
                  f"AVERAGE_WIDTH {average}", 'CHARSET_REGISTRY "ISO10646"', 'CHARSET_ENCODING "1"',
                  f"FONT_ASCENT {font.ascent}", f"FONT_DESCENT {font.descent}", f"DEFAULT_CHAR {ord('?')}"]
    lines = ["STARTFONT 2.1",
             f"FONT -misc-{family}-{font.weight}-R-Normal--{font.size}-{font.size * 10}-72-72-P-{average}-ISO10646-1",
             f"SIZE {font.size} 72 72", f"FONTBOUNDINGBOX {max(widths)} {font.size} 0 {-font.descent}",
             f"STARTPROPERTIES {len(properties)}", *properties, "ENDPROPERTIES", f"CHARS {len(glyphs)}"]
    for character in sorted(glyphs):
        lines += _bdf_glyph(font, character, glyphs[character])
    return "\n".join([*lines, "ENDFONT", ""])


def save_fonts() -> None:
    (ASSETS / "fonts").mkdir(exist_ok=True)
    for font in FONTS:
        (ASSETS / "fonts" / f"{font.name}.bdf").write_text(_bdf(font))
