"""Usage: python3 -m people [names...], where a name is like aiden, portraits or field/aiden."""
import sys
from collections.abc import Callable
from functools import partial

from .battlers import save_battler
from .cat import save_cat
from .field import save_field
from .heroes import HEROES
from .portraits import save_cat_portrait, save_portrait
from .townsfolk import GRANNY_COLOURING, TOWNSFOLK


def main(names: list[str]) -> None:
    jobs: dict[str, Callable[[], None]] = {"field/cat": save_cat, "portraits/cat": save_cat_portrait}
    for folder, save, cast in (("field", save_field, HEROES + TOWNSFOLK), ("battlers", save_battler, HEROES)):
        jobs |= {f"{folder}/{person.name}": partial(save, person) for person in cast}
    colourings = {person.name: person.colouring for person in HEROES + TOWNSFOLK} | {"goblin_granny": GRANNY_COLOURING}
    jobs |= {f"portraits/{name}": partial(save_portrait, name, colouring) for name, colouring in colourings.items()}
    known = {name for job in jobs for name in (job, *job.split("/"))}
    if unknown := set(names) - known:
        sys.exit(f"Unknown: {', '.join(sorted(unknown))}. Choose from: {', '.join(sorted(known))}")
    for job, run in jobs.items():
        if not names or set(names) & {job, *job.split("/")}:
            run()
            print(job)


main(sys.argv[1:])
