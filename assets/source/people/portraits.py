"""Dialogue portraits: a painted bust, with eyes, brows and mouth stamped from drawings/features.txt."""
from collections.abc import Callable

from PIL import Image

from studio.sheets import Animation, save_sheet

from . import sitters, stamps
from .easel import SIZE, Easel
from .rig import Person

CORNERS = {"brows": (24, 24), "eyes": (24, 29), "cheeks": (24, 36), "mouth": (33, 42)}
# Brows, eyes, cheeks and mouth; "-" leaves one out.
MOODS = {"happy": "raised smiling blush laugh", "worried": "worried wide plain worried",
         "angry": "angry glaring plain shout"}
SITTERS = {
    "aiden": (sitters.aiden, {"neutral": "level bold plain smile", **MOODS}),
    "maren": (sitters.maren, {"neutral": "arched knowing plain lips", **MOODS}),
    "tamsin": (sitters.tamsin, {"neutral": "level lashed freckles smile", **MOODS}),
    "elder": (sitters.elder, {"neutral": "white kindly - smile", "worried": "white_worried downcast - frown",
                              "happy": "white_raised creased - laugh"}),
    "edric": (sitters.edric, {"neutral": "thick hollow - wry", "worried": "thick_worried downcast - frown",
                              "happy": "thick_raised creased - beam"}),
    "innkeeper": (sitters.innkeeper, {"neutral": "thick small ruddy under_moustache"}),
    "merchant": (sitters.merchant, {"neutral": "arched winking plain grin"}),
    "miner": (sitters.miner, {"neutral": "bushy small - under_moustache"}),
    "child": (sitters.child, {"neutral": "- wide freckles gap"}),
    "guard": (sitters.guard, {"neutral": "thick steady - firm"}),
    "gardener": (sitters.gardener, {"neutral": "raised lashed blush grin"}),
}


def _with_features(bust: Image.Image, person: Person, choices: str) -> Image.Image:
    picture = bust.copy()
    for (feature, corner), choice in zip(CORNERS.items(), choices.split()):
        if choice != "-":
            letters = stamps.drawings("features")[f"{feature}_{choice}"]
            picture.alpha_composite(stamps.inked(letters, person.colouring), corner)
    return picture


def _bust(paint: Callable[[Easel], None]) -> Image.Image:
    easel = Easel()
    paint(easel)
    bust = easel.picture()
    # Sheets are cropped to what is drawn; two all but clear corners keep every portrait the same size.
    for corner in ((0, 0), (SIZE - 1, 0)):
        bust.putpixel(corner, (0, 0, 0, 1))
    return bust


def save_cat_portrait() -> None:
    save_sheet("portraits/cat", {"neutral": Animation([_bust(sitters.cat)])}, (SIZE // 2, SIZE))


def save_portrait(person: Person) -> None:
    paint, moods = SITTERS[person.name]
    bust = _bust(paint)
    save_sheet(f"portraits/{person.name}", {mood: Animation([_with_features(bust, person, choices)])
                                            for mood, choices in moods.items()}, (SIZE // 2, SIZE))
