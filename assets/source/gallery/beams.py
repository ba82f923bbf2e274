"""Light puzzles. Tracing every setting of the prisms gives a puzzle's beams and the events that open its gates."""
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from cavern.cave import Cave
from mapkit.regions import Point, Region
from mapkit.tiled import MAPS, TILE, Json

from .optics import BEAM_HEIGHT

EAST, SOUTH = (1, 0), (0, 1)
Setting = Mapping[str, bool]  # Which prisms have been turned.


@dataclass(frozen=True)
class Prism:
    """Its name is also its event and the flag that says it is turned. A rising one starts like a slash."""
    name: str
    at: Point
    rising: bool


@dataclass(frozen=True)
class Lock:
    """Light on the eye sets the flag, which opens the gate for good."""
    flag: str
    eye: Point
    colour: str
    gate: str
    gate_at: Point
    view: Point
    line: str


@dataclass(frozen=True)
class Ray:
    start: Point
    end: Point
    setting: Setting


@dataclass(frozen=True)
class Puzzle:
    room: Region
    lamp: Point
    heading: Point
    prisms: Sequence[Prism]
    locks: Sequence[Lock]
    cracked_eyes: Sequence[Point] = ()

    @property
    def stops(self) -> set[Point]:
        return {*(prism.at for prism in self.prisms), *self.cracked_eyes, *(lock.eye for lock in self.locks)}

    def rays(self, start: Point, heading: Point, setting: Setting) -> Iterator[Ray]:
        """Each stretch that the light can take from here on, with the setting that it needs."""
        prisms = {prism.at: prism for prism in self.prisms}
        (right, down), end = heading, start
        while end == start or (end not in self.stops and self.room.holds(*end)):
            end = end[0] + right / 2, end[1] + down / 2
        yield Ray(start, end, setting)
        if prism := prisms.get(end):
            for turned in [setting[prism.name]] if prism.name in setting else [False, True]:
                onward = (-down, -right) if prism.rising != turned else (down, right)
                yield from self.rays(end, onward, {**setting, prism.name: turned})

    def build(self, cave: Cave) -> None:
        rays = list(self.rays(self.lamp, self.heading, {}))
        cave.place({"sun_lamp": [self.lamp], "eye_cracked": self.cracked_eyes})
        for number, ray in enumerate(rays):
            _shine(cave, f"{self.locks[0].flag}_beam_{number}", ray)
            if ray.end in self.stops:
                _inlay(cave, ray)
        for lock in self.locks:
            cave.switch(lock.flag, lock.eye, f"eye_{lock.colour}", f"eye_{lock.colour}_lit")
            cave.switch(lock.flag, lock.gate_at, lock.gate, f"{lock.gate}_open")
            cave.point("spawn", f"{lock.flag}_view", *lock.view, facing="down")
        for prism in self.prisms:
            looks = ("prism_rising", "prism_falling")
            cave.switch(prism.name, prism.at, *(looks if prism.rising else looks[::-1]))
            cave.spot(prism.name, prism.at, event=prism.name)
            openings = [_opening(lock, ray.setting) for lock in self.locks for ray in rays if ray.end == lock.eye]
            _save_event(prism.name, [
                {"sound": "crystal"},
                {"if": prism.name, "then": [{"set": prism.name, "value": False}], "else": [{"set": prism.name}]},
                *openings])


def _inlay(cave: Cave, ray: Ray) -> None:
    steps = int(math.dist(ray.start, ray.end) * 2)
    for x, y in np.linspace(ray.start, ray.end, steps + 1)[1:-1].tolist():
        cave.prop("groove_down" if ray.start[0] == ray.end[0] else "groove_across", x, y - .15)


def _shine(cave: Cave, name: str, ray: Ray) -> None:
    conditions = {key: ", ".join(flags) for key, wanted in (("if", True), ("unless", False))
                  if (flags := [flag for flag, turned in ray.setting.items() if turned == wanted])}
    start, end = ((x, y - BEAM_HEIGHT / TILE) for x, y in (ray.start, ray.end))
    cave.polyline("beam", name, (start, end), color="#ffe49c", **conditions)
    cave.point("light", f"{name}_glow", *end, radius=72, color="#584820", **conditions)


def _opening(lock: Lock, setting: Setting) -> Json:
    step: Json = {"if": lock.flag, "then": [], "else": [
        {"look": f"{lock.flag}_view"}, {"sound": "rumble"}, {"shake": .6}, {"set": lock.flag}, {"say": lock.line}]}
    for flag, turned in reversed(list(setting.items())):
        step = {"if": flag, "then": [step]} if turned else {"if": flag, "then": [], "else": [step]}
    return step


def _save_event(name: str, steps: Sequence[Json]) -> None:
    (MAPS.parent / "events" / f"{name}.json").write_text(json.dumps({"steps": steps}, indent=2) + "\n")
