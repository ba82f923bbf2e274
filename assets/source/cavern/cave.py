"""What the drafts of underground maps share: rock walls, chasms and loose stones."""
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from mapkit.draft import Draft
from mapkit.regions import Point, Region
from mapkit.tiled import write_properties

from . import growths, stone

WALL_HEIGHT = 2
LARGEST_MAP = 64


def moved(region: Region, down: float, right: float = 0) -> Region:
    return Region(lambda x, y: region.distance(x - right, y - down))


def as_painted(region: Region) -> Region:
    """The region as terrain tiles show it, which know it only at their corners."""
    rows, columns = np.mgrid[:LARGEST_MAP + 1, :LARGEST_MAP + 1].astype(float)
    corners = region.distance(columns, rows)
    return Region(lambda x, y: corners[tuple(np.rint([y, x]).astype(int).clip(0, LARGEST_MAP))])


def inner(region: Region, across: float, down: float) -> Region:
    """Where a picture of that half size lies wholly on the painted region."""
    painted = kept = as_painted(region)
    for right, south in ((1, 0), (-1, 0), (0, 1), (0, -1), (.7, .7), (.7, -.7), (-.7, .7), (-.7, -.7)):
        kept = kept & moved(painted, south * down, right * across)
    return kept


def broad(region: Region) -> Region:
    """The region without the spurs that are one corner wide."""
    squares = region & moved(region, -1) & moved(region, 0, -1) & moved(region, -1, -1)
    return as_painted(squares | moved(squares, 1) | moved(squares, 0, 1) | moved(squares, 1, 1))


def kinds(family: str) -> list[str]:
    return [name for name in stone.PROPS | growths.PROPS if name.startswith(family)]


class Cave(Draft):
    tilesets: Sequence[str] = ("cavern_ground", "cavern_props")

    def __init__(self, name: str, size: tuple[int, int], hollow: Region, **properties: object) -> None:
        """All that lies outside the hollow is rock."""
        properties.setdefault("music", "cavern")
        super().__init__(name, size, self.tilesets, weather="motes", **properties)
        self.hollow = hollow

    def corners(self, region: Region) -> Iterator[Point]:
        y, x = np.mgrid[:self.height + 1, :self.width + 1]
        inside = region.holds(x, y)
        return zip(x[inside].tolist(), y[inside].tolist())

    def place(self, props: Mapping[str, Sequence[Point]]) -> None:
        for name, points in props.items():
            for point in points:
                self.prop(name, *point)

    def switch(self, flag: str, at: Point, before: str = "", after: str = "", flipped: bool = False) -> None:
        """One prop stands there until the flag is set, and the other from then on."""
        for name, condition in ((before, "unless"), (after, "if")):
            if name:
                number = self._next_id()
                self.prop(name, *at, flipped)
                placed, = (layer[-1] for layer in self._objects.values() if layer and layer[-1]["id"] == number)
                placed |= write_properties({condition: flag})

    def spot(self, name: str, at: Point, half_width: float = .6, **properties: object) -> None:
        """Lets the hero examine the prop that stands at the point."""
        x, y = at
        self.area("spot", name, (x - half_width, y - .8, x + half_width, y + .1), **properties)

    def polyline(self, kind: str, name: str, points: Sequence[Point], **properties: object) -> None:
        self.route(name, points)
        self._objects["objects"][-1] |= {"type": kind} | write_properties(properties)

    def line(self, family: str, region: Region, south: float, stray: float = .1) -> None:
        """Stands one of the family on each tile corner of the region."""
        for x, y in self.corners(region):
            right, down = self.random.uniform(-stray, stray, 2)
            self.prop(str(self.random.choice(kinds(family))), x + right, y + south + down)

    def sink(self, chasm: Region, bridged: Region) -> None:
        """The abyss is painted under bridges too, but only `chasm` stops feet."""
        self.paint("chasm", chasm - bridged)
        self.paint("abyss", chasm & moved(chasm, 1))
        self.line("drop", chasm - moved(chasm, 1), -.3)

    def edge(self, low_ground: Region, bridged: Region) -> None:
        """Strews stones along the edge of water or a chasm."""
        painted = as_painted(low_ground)
        brink = (moved(painted, .1, .25) | moved(painted, -.1, -.25)) - painted
        self.scatter(kinds("bank"), (brink & inner(self.hollow, .4, .4)) - bridged.grown(1.1), .95, 0)

    def raise_walls(self, veins: Mapping[str, Region]) -> None:
        """Veins of each colour sprout from the faces in its region."""
        rock = ~self.hollow
        top = rock & moved(rock, -1) & moved(rock, -WALL_HEIGHT)
        within = inner(top, 1, 1)
        self.paint("wall", rock)
        self.paint("wall_top", top)
        self.paint("gloom", within)
        feet = rock & moved(self.hollow, -1)
        self.line("face", feet, .5)
        beside = moved(self.hollow, 0, 1) | moved(self.hollow, 0, -1) | moved(self.hollow, 1)
        self.line("rim", ((top - within) | (rock & beside)) - feet, .3, .2)
        self.line("crest", within - inner(top, 2, 2), .4, .3)
        self.scatter(kinds("seam"), inner(top, 2.2, 2.2), 3.4, 0)
        for colour, region in veins.items():
            for x, y in self.corners(feet & region):
                if self.random.random() < .5 and (x + y) % 2:
                    self.prop(str(self.random.choice(kinds(f"{colour}_vein"))), x, y + .65, flipped=x % 3 == 0)

    def strew(self, ground: Region) -> None:
        self.scatter(kinds("slabs")[3:], inner(ground, 2.2, 1.5), 4.2, 0)
        self.scatter(kinds("slabs")[:3], inner(ground, 1.2, .9) - inner(ground, 2.2, 1.5), 3.6, 0)
        self.scatter(kinds("pebbles"), inner(ground, .4, .3) - inner(ground, 1.4, 1.4), 2.6, 0)

    def fringe(self, names: Sequence[str], region: Region, spacing: float) -> None:
        """Scatters props along the walls, out of the way."""
        self.scatter(names, (inner(self.hollow, .3, .3) - inner(self.hollow, 1, 1)) & region, spacing, 1.05)
