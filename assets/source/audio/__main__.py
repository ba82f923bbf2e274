"""Renders the named pieces and effects, or all of them, and prints what the encoded files measure."""
import sys
from pathlib import Path

from .effects import EFFECTS, render_effect
from .mastering import write_ogg
from .music import render_score
from .proofing import describe_file, proofread
from .score import SCORES, load_score

ASSETS = Path(__file__).resolve().parents[2]


def main(names: list[str]) -> None:
    pieces = sorted(path.stem for path in SCORES.glob("*.abc"))
    known = [*EFFECTS, *pieces]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"unknown: {' '.join(unknown)}\nchoose from: {' '.join(known)}")
    for name in names or known:
        if name in EFFECTS:
            path = ASSETS / "sounds" / f"{name}.ogg"
            write_ogg(path, render_effect(name), quality=4)
            print(describe_file(path, channels=1, loops=False))
        else:
            path, score = ASSETS / "music" / f"{name}.ogg", load_score(name)
            write_ogg(path, render_score(score), quality=3)
            print(describe_file(path, channels=2, loops=score.loops), *proofread(score), sep="\n    ")


main(sys.argv[1:])
