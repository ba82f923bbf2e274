"""A canvas for one prop."""
from collections.abc import Sequence

from backdrops.canvas import Canvas
from mapkit.props import SHADOW, Light, Prop
from mapkit.tiled import Block
from studio.palette import Ramp


class Easel(Canvas):
    """The prop's anchor is in the middle column, `below` pixels above the bottom."""

    def __init__(self, seed: int, width: int, height: int, below: int = 16) -> None:
        super().__init__(seed, width, height)
        self.anchor = width // 2, height - below

    def at(self, right: float, down: float) -> tuple[float, float]:
        return self.anchor[0] + right, self.anchor[1] + down

    def shadow(self, across: float, down: float, north: float = 5) -> None:
        self.fill(self.oval(*self.at(1, -north), across, down), SHADOW[:3], SHADOW[3] / 255)

    def prop(self, blocks: Sequence[Block] = (), light: Light | None = None, flat: bool = False) -> Prop:
        return Prop([self.image()], self.anchor, blocks, light, flat=flat)


def shine(colours: Ramp, radius: float, height: float, strength: float = .5) -> Light:
    """The light that something of these colours casts."""
    return Light(int(radius), "#" + bytes(int(channel * strength) for channel in colours[4]).hex(), 0, -int(height))
