"""Every creature, and how it is framed."""
from monsters.bestiary import Species
from monsters.colours import AMBER, HEART, ICE, MINT

from .colours import LAMP, MOONLIGHT, SPARK
from .deep import drift_jelly, pale_angler, reef_crab
from .gallery import marble_sentry, mirror_shade, prism_beetle
from .goblin_granny import goblin_granny
from .machines import brass_crawler, delver, delver_overheated
from .moth_queen import moth_queen
from .thorn_sprout import thorn_sprout

BESTIARY = {species.model.__name__: species for species in (
    Species(thorn_sprout, 28, scale=1.1, glowing=(AMBER,)),
    Species(prism_beetle, 56),
    Species(brass_crawler, 42, tempo=9, glowing=(LAMP,), field_scale=.6),
    Species(mirror_shade, 28, glowing=(ICE,)),
    Species(marble_sentry, 30, tempo=5, glowing=(ICE,)),
    Species(reef_crab, 30, field_scale=.56),
    Species(pale_angler, 56, glowing=(LAMP, MINT)),
    Species(drift_jelly, 24, tempo=8, glowing=(SPARK,)),
    Species(moth_queen, 26, scale=.97, glowing=(MOONLIGHT, LAMP), field_scale=.68, role="enthroned",
            portrait_scale=1.05),
    Species(delver, 44, tempo=12, scale=.94, glowing=(LAMP, AMBER, HEART), field_scale=.68, role="enthroned",
            portrait_scale=.86),
    Species(delver_overheated, 44, tempo=16, scale=.94, glowing=(LAMP, AMBER)),
    Species(goblin_granny, 0, tempo=5, scale=0, field_scale=.74, role="stands"),
)}
