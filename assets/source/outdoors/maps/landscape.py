"""Steps that the maps share."""
from collections.abc import Sequence

from mapkit.draft import Draft
from mapkit.regions import EVERYWHERE, Region, blotches, rectangle

TILESETS = ["outdoor_ground", "outdoor_plants", "outdoor_street", "outdoor_wilds"]
STONES = ["stone", "flat_stone"]
PEBBLES = ["pebbles_1", "pebbles_2", "pebbles_3"]
GARDEN_FLOWERS = ["poppies", "marguerites", "lupins", "foxgloves"]


def place(draft: Draft, layout: str) -> None:
    """Each line is a prop's name and then its positions, like "bench 3,4 10.5,4"."""
    for line in layout.strip().splitlines():
        name, *positions = line.split()
        for position in positions:
            x, y = map(float, position.split(","))
            draft.prop(name, x, y)


def remark(draft: Draft, name: str, x: float, y: float, text: str, half_width: float = .5) -> None:
    """Something to read on the prop whose foot is at x, y."""
    draft.area("spot", name, (x - half_width, y - .75, x + half_width, y + .25), text=text)


def moonbloom(draft: Draft, x: float, y: float, event: str) -> None:
    """A flower that is there until its event sets the flag of the same name."""
    draft.prop("moonbloom", x, y, unless=event)
    draft.area("spot", "moonbloom", (x - .5, y - .75, x + .5, y + .25), event=event, unless=event)


def room(name: str, title: str, ambient: str, margin: int, floor: str, paved: Region = ~EVERYWHERE) -> Draft:
    """An empty room in town, `margin` tiles in from the map's sides, with its door to the south."""
    draft = Draft(name, (20, 12), ["inn_floors", "inn_furniture", "outdoor_street", "town_furniture"],
                  display_name=title, music="town", backdrop="town", ambient=ambient, weather="none")
    draft.paint(floor, EVERYWHERE)
    if floor != "flagstones":
        draft.paint("flagstones", paved | rectangle(9, 11, 11, 12))
    draft.paint("wall_top", ~(rectangle(margin, 1, 20 - margin, 10) | rectangle(9, 10, 11, 12)), above=True)
    draft.point("spawn", "start", 10, 9.5, facing="up")
    draft.area("door", "to_town", (8.5, 11.25, 11.5, 12), map="town", spawn=f"from_{name}")
    draft.point("light", "doorway", 10, 11.5, radius=80, color="#202c50")
    return draft


def meadow(draft: Draft, shade: Region, seed: int) -> None:
    """Grass in three tones, with drifts of long grass and flowers."""
    draft.paint("grass", EVERYWHERE)
    draft.paint("sunny_grass", blotches(2.6, seed).grown(-.1) - shade.grown(1))
    draft.paint("shady_grass", shade.roughened(.8, seed) | blotches(2, seed + 1).grown(-.7))
    draft.paint("long_grass", blotches(1.8, seed + 2).grown(-.3) & shade.grown(2))
    draft.paint("daisies", blotches(2, seed + 3).grown(-.45) - shade)
    draft.paint("bluebells", blotches(2, seed + 4).grown(-.5))


def stream(draft: Draft, water: Region, crossings: Region, mirror: Region = ~EVERYWHERE) -> None:
    """Water with reeds and stones along its banks. The crossings stay dry, and no lily grows on the mirror."""
    draft.paint("water", water - crossings)
    draft.paint("deep_water", water.grown(-1.1) - crossings.grown(1))
    draft.scatter(["reeds", "reeds", "reeds", *STONES, "tussock"],
                  water.grown(.35) - water.grown(-.1) - crossings.grown(1.6), 1.2)
    draft.scatter(["lily_pads", "lily_flower"], water.grown(-.9) - crossings.grown(2) - mirror & blotches(2, 1),
                  2.2, 1.5)


def cliffs(draft: Draft, lefts: Sequence[float], y: float) -> None:
    """Lengths of cliff, each four tiles wide."""
    for index, left in enumerate(lefts):
        draft.prop(f"cliff_{index % 3 + 1}", left + 2, y)


def woods(draft: Draft, thicket: Region, in_view: Region, trees: Sequence[str]) -> None:
    """Trees over a thicket, none of whose crowns hides the ground `in_view`, and bushes where no tree may stand."""
    draft.scatter(trees, thicket - thicket.grown(-.8), 2.1, 1.3, in_view)
    draft.scatter(trees, thicket.grown(-.6), 1.8, 1.5, in_view)
    draft.scatter(["bush", "bush_dark", "bush_dark", "bush", "lilac_bush", "bush_wide"],
                  thicket.grown(-.3) - thicket.grown(-3), 1.2, 1, in_view)
    draft.scatter(["fern", "fern_dark", "bush_small", "fern"], thicket.grown(.2) - thicket.grown(-.6), 1.1, .7)
