"""The sluice puzzles and their events.

Until its stage is solved, a second turn of a wheel undoes the first, so the party can always walk back.
"""
import json
from dataclasses import dataclass

from mapkit.tiled import MAPS, Json

from .basins import LANE, LENGTH, WIDTH
from .grotto import Grotto

EVENTS = MAPS.parent / "events"
FORD_OPEN, TWINS_DONE, LOCKS_DONE, SHORTCUT_OPEN = (
    "deep_ford_open", "deep_twins_done", "deep_locks_done", "deep_shortcut_open")
RUSH: list[Json] = [{"sound": "rumble"}, {"shake": 0.6}]


@dataclass(frozen=True)
class Basin:
    kind: str
    left: float
    top: float
    flag: str
    starts_full: bool = False

    def when(self, full: bool) -> dict[str, str]:
        return {"if" if full != self.starts_full else "unless": self.flag}


FIRST = Basin("ford", 37, 5.5, FORD_OPEN, starts_full=True)
EAST_TWIN, WEST_TWIN = Basin("dock", 35, 36.5, "deep_east_twin_full"), Basin("dock", 27, 36.5, "deep_west_twin_full")
NEAR_LOCK, MIDDLE_LOCK, FAR_LOCK = (
    Basin(kind, left, 20.5, f"deep_{name}_lock_full")
    for name, kind, left in (("near", "ford", 10), ("middle", "dock", 18), ("far", "dock", 24)))
BASINS = FIRST, EAST_TWIN, WEST_TWIN, NEAR_LOCK, MIDDLE_LOCK, FAR_LOCK


def _build(grotto: Grotto, basin: Basin) -> None:
    left, top, right = basin.left, basin.top, basin.left + WIDTH
    for state, full in (("dry", False), ("full", True)):
        grotto.prop_when(basin.when(full), f"{basin.kind}_{state}", left, top)
    north, south = (top + edge for edge in LANE)
    grotto.area("low", "", (left, top, right, north))
    grotto.area("low", "", (left, south, right, top + LENGTH))
    grotto.area("low", "", (left, north, right, south), **basin.when(basin.kind == "ford"))


def _branch(flag: str, then: list[Json], otherwise: list[Json]) -> list[Json]:
    return [{"if": flag, "then": then, "else": otherwise}]


def _spring(basin: Basin) -> list[Json]:
    """Fills the basin from its spout, or lets it drain."""
    return _branch(basin.flag, [*RUSH, {"set": basin.flag, "value": False}, {"say": "The basin drains away."}],
                   [*RUSH, {"set": basin.flag}, {"say": "Spring water fills the basin."}])


def _exchange(one: Basin, other: Basin) -> list[Json]:
    """Moves the water from whichever basin holds it to the dry one."""
    def pour(source: Basin, target: Basin) -> list[Json]:
        return [*RUSH, {"set": source.flag, "value": False}, {"set": target.flag},
                {"say": f"The water runs {'east' if target.left > source.left else 'west'}, into the next basin."}]
    return _branch(
        one.flag, _branch(other.flag, [{"say": "Both of this wheel's basins are full. The water stays."}],
                          pour(one, other)),
        _branch(other.flag, pour(other, one), [{"say": "Both of this wheel's basins are dry. Nothing flows."}]))


def _save_event(name: str, steps: list[Json]) -> str:
    EVENTS.mkdir(exist_ok=True)
    (EVENTS / f"deep_{name}.json").write_text(json.dumps({"steps": steps}, indent=2) + "\n")
    return f"deep_{name}"


def _wheel(grotto: Grotto, name: str, x: float, y: float, done: str, steps: list[Json]) -> None:
    event = _save_event(name, _branch(done, [{"say": "The wheel has locked fast. Its work is done."}], steps))
    grotto.area("spot", name, (x - .6, y - .6, x + .6, y + .1), event=event)


def _latch(grotto: Grotto, name: str, x: float, top: float, done: str, steps: list[Json]) -> None:
    """Ends a stage on its far bank, and leaves the way back open for good."""
    event = _save_event(name, [{"set": done}, *steps])
    grotto.area("trigger", name, (x, top, x + 1, top + LENGTH), event=event, unless=done)


def install(grotto: Grotto) -> None:
    for basin in BASINS:
        _build(grotto, basin)
    grotto.point("spawn", "twins_view", 34, 39, facing="down")
    grotto.point("spawn", "locks_view", 17.5, 23, facing="down")
    twins, locks = {"look": "twins_view"}, {"look": "locks_view"}
    _wheel(grotto, "ford_wheel", 35, 6.5, FORD_OPEN,
           [*RUSH, {"set": FORD_OPEN}, {"say": "The water sinks away and uncovers a flight of steps."}])
    _wheel(grotto, "twins_spring_wheel", 41, 37.5, TWINS_DONE, [twins, *_spring(EAST_TWIN)])
    _wheel(grotto, "twins_link_wheel", 33, 37.5, TWINS_DONE, _exchange(EAST_TWIN, WEST_TWIN))
    _latch(grotto, "twins_latch", 25, 36.5, TWINS_DONE,
           [twins, *RUSH, {"set": EAST_TWIN.flag}, {"say": "A flagstone sinks. Both rafts are afloat for good."}])
    _wheel(grotto, "locks_spring_wheel", 5.5, 21.5, LOCKS_DONE, _spring(NEAR_LOCK))
    _wheel(grotto, "locks_near_wheel", 8, 21.5, LOCKS_DONE, [locks, *_exchange(NEAR_LOCK, MIDDLE_LOCK)])
    _wheel(grotto, "locks_far_wheel", 16, 21.5, LOCKS_DONE, [locks, *_exchange(MIDDLE_LOCK, FAR_LOCK)])
    _latch(grotto, "locks_latch", 28.5, 20.5, LOCKS_DONE,
           [*RUSH, {"say": "A flagstone sinks, and the three wheels lock. The way back will stay open."}])
    _wheel(grotto, "shortcut_wheel", 34, 22, SHORTCUT_OPEN,
           [*RUSH, {"set": SHORTCUT_OPEN}, {"say": "The grate rises. The passage leads back to the coral garden."}])
    grotto.area("low", "", (29, 20, 33, 20.5), unless=SHORTCUT_OPEN)
