"""The command line that the underground areas' packages share."""
import sys
from collections.abc import Callable, Mapping

from .props import Prop, save_props

Jobs = Mapping[str, Callable[[], object]]


def render_area(tileset: str, props: Mapping[str, Callable[[], Prop]], art: Jobs, maps: Jobs) -> None:
    """Renders what the arguments name, or else all the art. A map is drafted only when it is named."""
    names = sys.argv[1:] or [*art, *props]
    if unknown := set(names).difference(art, props, maps):
        sys.exit(f"unknown names: {', '.join(sorted(unknown))}")
    if named_props := props.keys() & names:
        save_props(tileset, props, named_props)
    for name, job in {**art, **maps}.items():
        if name in names:
            job()
