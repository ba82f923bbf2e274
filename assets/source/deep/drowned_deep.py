"""The first draft of the Drowned Deep: landing, coral garden, ford, harbour, roots, twins, nursery, locks and door."""
import numpy as np

from cavern.cave import inner
from mapkit.regions import EVERYWHERE, Point, ellipse, rectangle

from . import sluices
from .chambers import (CANALS, DRY, GARDEN, GRASSY, HARBOUR, HOLLOW, LANDING, NURSERY, PAVED, PORCH, QUAYS, ROOTS,
                       SECRET, SEEDBED, SHALLOWS, SHORTCUT, WATER, WAYS)
from .grotto import Grotto

FACADES = (33, 44, 5.5), (24, 43, 36.5), (4, 29, 20.5)
GLOWS = ((8.5, 12.5, 130), (24, 11, 150), (39, 12, 130), (50.5, 21.5, 250), (57.5, 32, 100), (29, 43, 150),
         (38, 43, 150), (5, 31, 130), (14, 27, 150), (24, 27, 150), (38, 29, 120), (56, 5, 110), (31, 16, 100))
SAVES = {"entrance": (9, 7), "depths": (33, 27)}
CHESTS = {"garden": (29.75, 6.9, "mega_potion", 2), "ford": (43.25, 6.9, "tide_staff", 1),
          "waterfall": (57.75, 4.9, "elixir", 1), "harbour": (52.75, 27.9, "shell_plate", 1),
          "roots": (58.75, 42.4, "phoenix_ash", 2), "nursery": (18.25, 37.9, "starlit_bow", 1)}
CRABS: dict[str, list[Point]] = {
    "garden": [(28, 11), (24, 10.6), (21, 11.5), (24, 12.6)], "harbour": [(57, 23), (56.5, 27), (54, 27)],
    "roots": [(57, 41.8), (54, 42.6), (51.5, 42.6)]}
TRIGGERS = {"arrival": (4, 4, 5, 15), "roots": (52, 34, 53, 47), "nursery": (12, 33, 13, 47),
            "threshold": (35.25, 20, 36.25, 31)}
ZONES = {"shallows": ((0, 0, 62, 48), "deep_shallows"), "abyss": ((0, 17, 43, 48), "deep_abyss"),
         "quiet_entrance": ((0, 3, 13, 16), "deep_quiet"), "quiet_ford": ((33, 4, 42, 14), "deep_quiet"),
         "quiet_twins": ((26, 35, 43, 44), "deep_quiet"), "quiet_locks": ((3, 19, 29, 26), "deep_quiet"),
         "quiet_door": ((29, 17, 43, 31), "deep_quiet")}
HAVENS = {"ford": (32, 4, 45, 14), "twins": (23, 35, 43, 44), "locks": (3, 19, 29, 27)}


def _ground(grotto: Grotto) -> None:
    for terrain, region in (("sand", EVERYWHERE), ("sea_grass", GRASSY), ("paving", PAVED), ("shallows", SHALLOWS),
                            ("water", WATER), ("deep_water", inner(WATER, 1, 1))):
        grotto.paint(terrain, region)
    grotto.edge(WATER - CANALS, QUAYS | rectangle(55, 15, 57, 19))
    grotto.raise_walls({"rose": (LANDING | HARBOUR).grown(2) - rectangle(53, 8, 58, 12) - QUAYS.grown(1),
                        "violet": SECRET.grown(2) - HARBOUR.grown(2) | GARDEN.grown(2) - rectangle(21, 0, 28, 6),
                        "jade": NURSERY.grown(3) - rectangle(6, 33, 17, 36)})
    for first, last, y in FACADES:
        for x in range(first, last + 1):
            grotto.prop(str(grotto.random.choice(grotto.family("facade"))), x, y + .12)


def _landmarks(grotto: Grotto) -> None:
    grotto.place({
        "great_fall": [(55.5, 12.1)], "waterfall": [(21.5, 5.2), (27, 5.2), (12, 35.7)], "clam_1": [(24.25, 7.2)],
        "clam_0": [(12.5, 7), (54, 5), (6.5, 43)], "conch": [(48, 9.5)], "wreck": [(50.5, 22)],
        "skiff": [(50.5, 25), (8, 13.2), (33, 44), (20, 27.8)],
        "skerry_0": [(53.5, 24), (41, 12.6), (26, 28)], "skerry_1": [(45.8, 19.6), (39, 44.4), (13, 28.2)],
        "skerry_2": [(27, 44.4), (39.5, 29.4)], "stack_0": [(46, 13.5), (6.5, 33)],
        "fish_0": [(53, 19.5), (37.5, 12.2), (30, 43.4), (16.5, 27.6)],
        "fish_1": [(49.5, 23.6), (36, 43.4), (23.5, 27.4), (10.5, 13), (37, 29)],
        "withered_runners": [(51.5, 36)], "taproot": [(51.5, 36.5)], "withered_roots": [(46.5, 36.9)],
        "bleached_staghorn": [(46.5, 42.5), (59, 38), (53, 44.5)], "bleached_fan": [(55.5, 36.5), (57.5, 43.5)],
        "runners": [(38, 20.8)], "seedbed": [(12, 39)],
        "pilaster": [(32.9, 5.8), (42, 5.8), (44.2, 5.8), (23.9, 36.8), (26.4, 36.8), (43.2, 36.8), (3.9, 20.8),
                     (28.4, 20.8)],
        "drowned_column_0": [(48, 19.5), (36, 12.3), (22, 28.4), (41.5, 43.4)],
        "drowned_column_1": [(46.5, 22.5), (10.5, 27.8), (24.5, 43.6)], "drowned_column_2": [(54.6, 21.6)],
        "roots_0": [(11.5, 5.65), (51.5, 11.7), (35.4, 20.65), (20.5, 37.7)],
        "roots_1": [(40.8, 20.7), (15.4, 35.7)], "roots_2": [(9, 35.7)],
        "stump_2": [(48, 43), (55.5, 44)], "stump_1": [(47, 39), (55.5, 39)],
        "stump_0": [(50.5, 44)], "pickaxe": [(49.5, 42.5)],
        "pillar": [(35, 25.5), (41, 25.5)], "broken_pillar": [(33.5, 11), (44.5, 11), (23, 41), (7.5, 26.5), (31, 25)],
        "kerb": [(x, y) for y, row in ((10.5, (35.75, 42.25)), (41.5, (26.25, 31.75, 34.25, 39.75)),
                                       (25.5, (9.25, 14.75, 17.25, 28.75))) for x in row],
        "lamp_post": [(5.2, 7), (56.2, 17.5), (54.7, 28.5)], "crates": [(59, 25)], "barrel": [(7, 6), (59.7, 23.5)],
        "staghorn_2_rose": [(18.5, 7.5), (26.5, 14), (49.5, 15)], "staghorn_2_amber": [(59.5, 17)],
        "staghorn_1_amber": [(21, 14), (12.5, 12)], "staghorn_1_orchid": [(58.5, 5.5), (4, 42)],
        "staghorn_1_rose": [(4.5, 12), (50.5, 27.5)], "fan_1_orchid": [(19, 13), (45.5, 7.5)],
        "fan_1_rose": [(31, 7), (53, 13), (16, 44.5)], "fan_1_mint": [(13.5, 45), (59, 21)],
        "sponges_1_amber": [(28.5, 8), (58.5, 13)], "sponges_1_orchid": [(23.5, 14.5), (3.5, 30)],
        "anemone_1_rose": [(20, 8.5), (41.5, 27.5)], "anemone_1_mint": [(6, 11.5), (9, 45), (31.5, 28.5)],
        "anemone_1_orchid": [(28.5, 13.5), (53.5, 16.5), (4, 27)]})
    for row, column in np.ndindex(4, 7):
        x, y = 8.2 + column * 1.15 + row % 2 * .55, 37.7 + row * .95
        if SEEDBED.holds(x, y):
            grotto.prop(f"seedling_{grotto.random.integers(3) + (row < 2)}", x, y)


def _undergrowth(grotto: Grotto) -> None:
    wild = DRY - QUAYS - SEEDBED.grown(.6) - ROOTS - SHORTCUT.grown(.5) - ellipse(38, 22, 3, 3) - SECRET.grown(.3)
    wild -= rectangle(54, 11, 57, 15)
    small = grotto.family("staghorn_0", "fan_0", "sponges_0", "anemone_0")
    grotto.fringe(small + grotto.family("kelp") * 3, wild, 1.35)
    grotto.scatter(small + ["kelp_0"] * 6, inner(wild - WAYS - PAVED, .4, .4), 1.9, 1.1)
    grotto.scatter(grotto.family("kelp"), inner(WATER & HOLLOW, .4, .5) - inner(HOLLOW, 1.2, 1.2), 2.4, 1.5)
    grotto.scatter(grotto.family("litter"), inner(DRY - PAVED - SEEDBED - ROOTS, .5, .4), 2.5, .6)
    grotto.scatter(grotto.family("rose_chips"), inner(DRY, .5, .4) & (ROOTS | PORCH), 2.4)
    grotto.scatter(["kelp_0", *grotto.family("litter", "anemone_0")], inner(DRY & (QUAYS | SHORTCUT), .3, .3)
                   - sluices.WORKS, 2.2)
    for chamber in (LANDING, GARDEN, HARBOUR, NURSERY):
        grotto.scatter(grotto.family("bank"), inner(DRY - PAVED - WAYS - SEEDBED, .5, .4) & chamber, 4, 1)
    for x, y, radius in GLOWS:
        grotto.point("light", "", x, y, radius=radius, color="#184044")


def _story(grotto: Grotto) -> None:
    grotto.point("spawn", "start", 2.5, 9.3, facing="right")
    grotto.point("spawn", "from_cavern_heart", 38, 22.75, facing="down")
    grotto.area("door", "to_refuge", (0, 7, .75, 11), map="refuge", spawn="from_drowned_deep")
    grotto.area("door", "to_heart", (36.5, 19.5, 39.5, 21.1), map="cavern_heart", spawn="start")
    grotto.prop("gate", 38, 21)
    for name, at in (("roots_view", (51.5, 38)), ("nursery_view", (12, 42))):
        grotto.point("spawn", name, *at, facing="up")
    for name, box in TRIGGERS.items():
        grotto.area("trigger", name, box, event=f"deep_{name}", unless=f"saw_{'deep' if name == 'arrival' else name}")
    for name, (x, y) in SAVES.items():
        grotto.prop("save_crystal", x, y)
        grotto.area("spot", f"save_{name}", (x - .6, y - .8, x + .6, y + .1), event="save_crystal")
    for name, (bounds, zone) in ZONES.items():
        grotto.area("zone", name, bounds, zone=zone)
    for name, bounds in HAVENS.items():
        grotto.area("haven", f"{name}_haven", bounds)
    for name, (left, top, item, count) in CHESTS.items():
        grotto.point("chest", f"{name}_chest", left, top, item=item, count=count)
    for name, points in CRABS.items():
        route = grotto.route(f"{name}_round", points)
        grotto.point("monster", f"{name}_crab", *points[0], kind_="crab", facing="down", route=route)


def draft() -> None:
    grotto = Grotto("drowned_deep", (62, 48), HOLLOW, display_name="Drowned Deep", music="cavern", backdrop="deep",
                    weather="motes", ambient="#bcc4d4")
    for step in (_ground, sluices.install, _story, _landmarks, _undergrowth):
        step(grotto)
    grotto.save()
