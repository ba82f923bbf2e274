"""Dialogue portraits: a painted bust, with eyes, brows and mouth stamped from drawings/features.txt."""
from collections.abc import Callable

from PIL import Image

from studio.sheets import Animation, save_sheet

from . import sitters, stamps
from .easel import SIZE, Easel
from .rig import Colouring

CORNERS = {"brows": (24, 24), "eyes": (24, 29), "cheeks": (24, 36), "mouth": (33, 42)}
# Brows, eyes, cheeks and mouth; "-" leaves one out.
OPEN_MOODS = {"happy": "raised smiling blush laugh", "worried": "worried wide plain worried"}
MOODS = {**OPEN_MOODS, "angry": "angry glaring plain shout"}
SITTERS = {
    "aiden": (sitters.aiden, {"neutral": "level bold plain firm", **MOODS}),
    "maren": (sitters.maren, {"neutral": "arched knowing plain lips", **MOODS}),
    "tamsin": (sitters.tamsin, {"neutral": "level lashed freckles firm", **MOODS}),
    "elder": (sitters.elder, {"neutral": "white kindly - smile", "worried": "white_worried downcast - frown",
                              "happy": "white_raised creased - laugh"}),
    "edric": (sitters.edric, {"neutral": "thick hollow - wry", "worried": "thick_worried downcast - frown",
                              "happy": "thick_raised creased - beam"}),
    "innkeeper": (sitters.innkeeper, {"neutral": "thick small ruddy under_moustache",
                                      "happy": "thick_raised creased ruddy laugh_under_moustache",
                                      "worried": "thick_worried downcast - frown_under_moustache"}),
    "merchant": (sitters.merchant, {"neutral": "arched winking plain grin", **OPEN_MOODS}),
    "miner": (sitters.miner, {"neutral": "bushy small - under_moustache",
                              "happy": "bushy_raised creased - laugh_under_moustache",
                              "worried": "bushy_worried downcast - frown_under_moustache"}),
    "child": (sitters.child, {"neutral": "- wide freckles gap", "happy": "- smiling blush laugh",
                              "worried": "worried wide freckles worried"}),
    "guard": (sitters.guard, {"neutral": "thick steady - firm",
                              "happy": "thick_raised creased - beam_under_moustache",
                              "worried": "thick_worried downcast - frown_under_moustache"}),
    "gardener": (sitters.gardener, {"neutral": "raised lashed blush grin", **OPEN_MOODS}),
    "goblin_granny": (sitters.goblin_granny, {"neutral": "white steady - snaggle",
                                              "happy": "white_raised creased - cackle",
                                              "worried": "white_worried downcast - snaggle_frown"}),
}


def _with_features(bust: Image.Image, colouring: Colouring, choices: str) -> Image.Image:
    picture = bust.copy()
    for (feature, corner), choice in zip(CORNERS.items(), choices.split()):
        if choice != "-":
            letters = stamps.drawings("features")[f"{feature}_{choice}"]
            picture.alpha_composite(stamps.inked(letters, colouring), corner)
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


def save_portrait(name: str, colouring: Colouring) -> None:
    paint, moods = SITTERS[name]
    bust = _bust(paint)
    save_sheet(f"portraits/{name}", {mood: Animation([_with_features(bust, colouring, choices)])
                                     for mood, choices in moods.items()}, (SIZE // 2, SIZE))
