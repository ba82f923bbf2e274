"""A draft in the deep's tilesets, whose props can depend on flags."""
from cavern.cave import Cave
from mapkit import tiled
from mapkit.draft import Draft
from mapkit.regions import Region


class Grotto(Cave):
    def __init__(self, name: str, size: tuple[int, int], hollow: Region, **properties: object) -> None:
        """The deep's props take the place of the cavern's props of the same name."""
        Draft.__init__(self, name, size, ("deep_ground", "cavern_props", "deep_props"), **properties)
        self.hollow = hollow

    def family(self, *prefixes: str) -> list[str]:
        return [name for name in self._tiles if name.startswith(prefixes) and "." not in name]

    def prop_when(self, condition: dict[str, str], name: str, x: float, y: float) -> None:
        """The condition holds `if`, `unless` or both."""
        self.prop(name, x, y)
        newest = max((layer[-1] for layer in self._objects.values() if layer), key=lambda placed: placed["id"])
        newest |= tiled.write_properties(condition)
