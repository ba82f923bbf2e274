"""The ground and the common plants of the Moth Glade: those of the Mothwood, in the colours of the night."""
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from mapkit.patch import Patch
from mapkit.props import Prop
from studio.shapes import Array

from . import ground, plants, wilds
from .palette import (BARK, BEECH, BIRCH, EARTH, GRASS, INDIGO, MOON_EARTH, MOON_GRASS, MOON_WATER, NIGHT_BARK, OAK,
                      PAVING, PINE, PLANK, SILK, SILVER_LEAF, VIOLET, WATER, WILLOW)

BY_NIGHT = {day: night for days, nights in (
    (GRASS, MOON_GRASS), (EARTH, MOON_EARTH), (PAVING, MOON_EARTH), (WATER, MOON_WATER), (OAK, VIOLET), (BEECH, INDIGO),
    (PINE, INDIGO), (WILLOW, SILVER_LEAF), (BIRCH, SILVER_LEAF), (BARK, NIGHT_BARK), (PLANK, SILK))
    for day, night in zip(days, nights)}


def _repainted(pixels: Array) -> Array:
    colours, places = np.unique(pixels.reshape(-1, 4).view(np.uint32), return_inverse=True)
    swapped = [(*BY_NIGHT.get((r, g, b), (r, g, b)), alpha) for r, g, b, alpha in colours.view(np.uint8).reshape(-1, 4)]
    return np.array(swapped, np.uint8)[places].reshape(pixels.shape)


def _paint_by_night(paint: Callable[[Patch], None], patch: Patch) -> None:
    paint(patch)
    patch.pixels = _repainted(patch.pixels)


def by_night(make: Callable[[], Prop]) -> Prop:
    prop = make()
    return replace(prop, frames=[Image.fromarray(_repainted(np.array(frame))) for frame in prop.frames])


TERRAINS = [replace(terrain, paint=partial(_paint_by_night, terrain.paint)) for terrain in ground.TERRAINS
            if terrain.name not in ("fallen_leaves", "mud", "soil")]
PROPS: dict[str, Callable[[], Prop]] = {name: partial(by_night, (plants.PROPS | wilds.PROPS)[name]) for name in """
    oak oak_tall beech beech_tall pine willow dead_tree bush bush_dark bush_wide bush_small lilac_bush fern fern_dark
    lupins marguerites reeds tussock lily_pads lily_flower stone flat_stone rock tall_stone short_stone fallen_log
    pebbles_1 pebbles_2 pebbles_3""".split()}
