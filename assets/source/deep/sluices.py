"""The sluice puzzles and their events.

Until its stage is solved, a second turn of a wheel undoes the first, so the party can always walk back.
"""
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from operator import or_

from mapkit.props import Prop
from mapkit.regions import rectangle
from mapkit.tiled import MAPS, Json
from studio.palette import Ramp

from . import works
from .basins import LANE, LENGTH, WIDTH
from .colours import AMBER, CORAL, ORCHID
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


@dataclass(frozen=True)
class Wheel:
    """Pipes of its colour lead to the basins that it works: one for a spring, two for a link."""
    name: str
    x: float
    colours: Ramp
    basins: tuple[Basin, ...]
    done: str
    view: str = ""

    def pipework(self) -> Prop:
        height, inset = {AMBER: (39, .5), CORAL: (47, 1), ORCHID: (55, 3)}[self.colours]
        return works.pipework(self.colours, height, [basin.left + inset - self.x for basin in self.basins])


FIRST = Basin("ford", 37, 5.5, FORD_OPEN, starts_full=True)
EAST_TWIN, WEST_TWIN = Basin("dock", 35, 36.5, "deep_east_twin_full"), Basin("dock", 27, 36.5, "deep_west_twin_full")
NEAR_LOCK, MIDDLE_LOCK, FAR_LOCK = (
    Basin(kind, left, 20.5, f"deep_{name}_lock_full")
    for name, kind, left in (("near", "ford", 10), ("middle", "dock", 18), ("far", "dock", 24)))
BASINS = FIRST, EAST_TWIN, WEST_TWIN, NEAR_LOCK, MIDDLE_LOCK, FAR_LOCK
WHEELS = (Wheel("ford_wheel", 35, AMBER, (FIRST,), FORD_OPEN),
          Wheel("twins_spring_wheel", 41, AMBER, (EAST_TWIN,), TWINS_DONE),
          Wheel("twins_link_wheel", 33, CORAL, (EAST_TWIN, WEST_TWIN), TWINS_DONE),
          Wheel("locks_spring_wheel", 5.5, AMBER, (NEAR_LOCK,), LOCKS_DONE),
          Wheel("locks_near_wheel", 8, CORAL, (NEAR_LOCK, MIDDLE_LOCK), LOCKS_DONE, "locks_view"),
          Wheel("locks_far_wheel", 16, ORCHID, (MIDDLE_LOCK, FAR_LOCK), LOCKS_DONE, "far_locks_view"))
WORKS = reduce(or_, (rectangle(basin.left, basin.top, basin.left + WIDTH, basin.top + LENGTH).grown(.8)
                     for basin in BASINS))
VIEWS = {"twins_view": (33, 39), "locks_view": (16, 23), "far_locks_view": (23, 23)}
HUES = {AMBER: "amber", CORAL: "rose", ORCHID: "orchid"}


def _build(grotto: Grotto, basin: Basin) -> None:
    left, top, right = basin.left, basin.top, basin.left + WIDTH
    for state, full in (("dry", False), ("full", True)):
        grotto.prop_when(basin.when(full), f"{basin.kind}_{state}", left, top)
        grotto.prop_when(basin.when(full), f"spout_{state}", left + WIDTH / 2, top + .15)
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


def _handle(grotto: Grotto, name: str, at: tuple[float, float], hue: str, done: str, steps: list[Json]) -> None:
    x, y = at
    event = _save_event(name, _branch(done, [{"say": "The wheel has locked fast. Its work is done."}], steps))
    grotto.area("spot", name, (x - .6, y - .6, x + .6, y + .1), event=event)
    grotto.prop_when({"unless": done}, f"wheel_{hue}", x, y)
    grotto.prop_when({"if": done}, f"wheel_{hue}_locked", x, y)


def _plumb(grotto: Grotto, wheel: Wheel) -> None:
    first, *others = wheel.basins
    if first.starts_full:
        steps = [*RUSH, {"set": first.flag}, {"say": "The water sinks away and uncovers a flight of steps."}]
    else:
        steps = _exchange(first, *others) if others else _spring(first)
    look: list[Json] = [{"look": wheel.view}] if wheel.view else []
    _handle(grotto, wheel.name, (wheel.x, first.top + 1), HUES[wheel.colours], wheel.done, look + steps)
    grotto.prop(f"{wheel.name}_pipes", wheel.x, first.top + .25)


def _latch(grotto: Grotto, name: str, x: float, top: float, done: str, steps: list[Json]) -> None:
    """Ends a stage on its far bank, and leaves the way back open for good."""
    event = _save_event(name, [{"set": done}, *steps])
    grotto.area("trigger", name, (x, top, x + 1, top + LENGTH), event=event, unless=done)


def install(grotto: Grotto) -> None:
    for basin in BASINS:
        _build(grotto, basin)
    for wheel in WHEELS:
        _plumb(grotto, wheel)
    for name, at in VIEWS.items():
        grotto.point("spawn", name, *at, facing="down")
    _latch(grotto, "twins_latch", 25, 36.5, TWINS_DONE,
           [{"look": "twins_view"}, *RUSH, {"set": EAST_TWIN.flag},
            {"say": "A flagstone sinks underfoot. Both rafts are afloat for good."}])
    _latch(grotto, "locks_latch", 28.5, 20.5, LOCKS_DONE,
           [*RUSH, {"say": "A flagstone sinks underfoot, and the three wheels lock. The way back will stay open."}])
    _handle(grotto, "shortcut_wheel", (34, 21.5), "amber", SHORTCUT_OPEN,
            [*RUSH, {"set": SHORTCUT_OPEN}, {"say": "The grate rises. The passage leads back to the coral garden."}])
    grotto.area("low", "", (29, 20, 33, 20.5), unless=SHORTCUT_OPEN)
    grotto.prop_when({"unless": SHORTCUT_OPEN}, "grate_shut", 31, 20.6)
    grotto.prop_when({"if": SHORTCUT_OPEN}, "grate_raised", 31, 20.6)


PROPS: dict[str, Callable[[], Prop]] = {
    **{f"{wheel.name}_pipes": wheel.pipework for wheel in WHEELS},
    **{f"wheel_{hue}{state}": partial(works.wheel, colours, angle)
       for colours, hue in HUES.items() for state, angle in (("", 30), ("_locked", 0))}}
