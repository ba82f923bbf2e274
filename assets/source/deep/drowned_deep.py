"""The first draft of the Drowned Deep: landing, coral garden, ford, harbour, roots, twins, nursery, locks and door."""
from cavern.cave import inner
from mapkit.regions import EVERYWHERE

from . import sluices
from .chambers import GRASSY, HOLLOW, PAVED, SHALLOWS, WATER
from .grotto import Grotto

SAVES = {"entrance": (9, 7), "depths": (33, 27)}
CHESTS = {"garden": (29.75, 6.9, "mega_potion", 2), "ford": (43.25, 6.4, "tide_staff", 1),
          "waterfall": (57.75, 4.9, "elixir", 1), "harbour": (52.75, 27.9, "shell_plate", 1),
          "roots": (58.75, 42.4, "phoenix_ash", 2), "nursery": (17.75, 37.4, "starlit_bow", 1)}
CRABS = {"garden": [(20, 11), (24, 12.6), (28.5, 11), (24, 10)], "harbour": [(58, 24), (56.5, 27), (54, 27)],
         "nursery": [(19, 39), (19, 41.5), (15.5, 43)]}
TRIGGERS = {"arrival": (4, 4, 5, 15), "roots": (52, 34, 53, 47), "nursery": (12, 33, 13, 47),
            "threshold": (35.25, 20, 36.25, 31)}
ZONES = {"shallows": ((0, 0, 62, 48), "deep_shallows"), "abyss": ((0, 17, 43, 48), "deep_abyss"),
         "quiet_entrance": ((0, 3, 13, 16), "deep_quiet"), "quiet_ford": ((33, 4, 42, 14), "deep_quiet"),
         "quiet_twins": ((26, 35, 43, 44), "deep_quiet"), "quiet_locks": ((3, 19, 24, 26), "deep_quiet"),
         "quiet_door": ((29, 17, 43, 31), "deep_quiet")}


def _ground(grotto: Grotto) -> None:
    for terrain, region in (("sand", EVERYWHERE), ("sea_grass", GRASSY), ("shallows", SHALLOWS), ("paving", PAVED),
                            ("water", WATER), ("deep_water", inner(WATER, 1, 1))):
        grotto.paint(terrain, region)
    grotto.raise_walls({})


def _story(grotto: Grotto) -> None:
    grotto.point("spawn", "start", 2.5, 9.3, facing="right")
    grotto.point("spawn", "from_cavern_heart", 38, 22.75, facing="down")
    grotto.area("door", "to_heart", (36.5, 19.5, 39.5, 21.1), map="cavern_heart", spawn="start")
    grotto.prop("gate", 38, 21)
    for name, box in TRIGGERS.items():
        grotto.area("trigger", name, box, event=f"deep_{name}", unless=f"saw_{'deep' if name == 'arrival' else name}")
    for name, (x, y) in SAVES.items():
        grotto.prop("save_crystal", x, y)
        grotto.area("spot", f"save_{name}", (x - .6, y - .8, x + .6, y + .1), event="save_crystal")
    for name, (bounds, zone) in ZONES.items():
        grotto.area("zone", name, bounds, zone=zone)
    for name, (left, top, item, count) in CHESTS.items():
        grotto.point("chest", f"{name}_chest", left, top, item=item, count=count)
    for name, points in CRABS.items():
        route = grotto.route(f"{name}_round", points)
        grotto.point("monster", f"{name}_crab", *points[0], kind_="crab", facing="down", route=route)


def draft() -> None:
    grotto = Grotto("drowned_deep", (62, 48), HOLLOW, display_name="Drowned Deep", music="cavern", backdrop="deep",
                    weather="motes", ambient="#b8ccd8")
    for step in (_ground, sluices.install, _story):
        step(grotto)
    grotto.save()
