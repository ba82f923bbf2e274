"""The first draft of the Heart: a causeway over the abyss to the Guardian's hall."""
from mapkit.regions import EVERYWHERE, ellipse, rectangle

from .cave import Cave, broad, inner, kinds

CAUSEWAY = rectangle(11, 14, 13, 30)
HALL = ellipse(12, 9.5, 10, 6.4)
HOLLOW = broad((HALL | ellipse(12, 16, 10.6, 6.4)).roughened(.4, 1, 2) | CAUSEWAY)
CHASM = (HOLLOW & rectangle(0, 13, 24, 30)) - ellipse(12, 10, 9.6, 5.3) - CAUSEWAY
PAVED = CAUSEWAY | ellipse(12, 10.5, 6.4, 4.2).roughened(.6, 2, 1.5)


def draft() -> None:
    cave = Cave("cavern_heart", (24, 24), HOLLOW, display_name="The Heart", backdrop="heart", ambient="#bcb8d8")
    cave.paint("floor", EVERYWHERE)
    cave.paint("paving", PAVED)
    cave.strew(HOLLOW - CHASM - PAVED)
    cave.sink(CHASM, CAUSEWAY)
    cave.edge(CHASM, CAUSEWAY)
    cave.raise_walls({"rose": EVERYWHERE})
    cave.place({"seal": [(12, 11.3)], "heart": [(12, 8.5)], "spire_0": [(7.5, 20)], "spire_1": [(16.5, 20.6)],
                "spire_2": [(4.5, 18.6), (19.5, 18.6)], "pillar": [(6.5, 10), (17.5, 10), (8, 14), (16, 14)],
                "broken_pillar": [(5, 12.5)], "azure_large": [(4, 9.5), (20, 9.5)], "rose_large": [(6.5, 6.5)],
                "rose_medium": [(17.5, 6.5)], "violet_medium": [(19.5, 12.5)], "stump_2": [(18.5, 8)],
                "pickaxe": [(15.5, 9.5)], "kerb": [(x, y) for x in (10.75, 13.25) for y in (16, 18, 20, 22)]})
    cave.point("spawn", "start", 12, 21.4, facing="up")
    cave.area("door", "to_deep", (10, 23.25, 14, 24), map="drowned_deep", spawn="from_cavern_heart")
    cave.point("person", "guardian", 12, 10.5, sprite="crystal_guardian", event="guardian", facing="down",
               unless="guardian_defeated")
    cave.area("trigger", "approach", (1, 12, 23, 13), event="guardian", unless="guardian_defeated")
    cave.area("spot", "heart", (10, 7.5, 14, 8.6), event="heart")
    cave.point("light", "causeway_glow", 12, 19, radius=170, color="#203050")
    cave.fringe(["rose_small", *kinds("stalagmite")[:3]], inner(HALL.grown(1) - CHASM, .5, .5), 2)
    cave.scatter(kinds("rose_chips"), inner(HOLLOW - CHASM, .6, .6) - ellipse(12, 11.3, 4.6, 3.3) - CAUSEWAY, 2.6)
    cave.point("spawn", "heart_view", 12, 8.75, facing="up")
    cave.save()
