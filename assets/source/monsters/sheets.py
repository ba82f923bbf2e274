"""Films the models into battlers, field sheets and portraits."""
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from studio.sculpt import Camera
from studio.sheets import Animation, save_sheet

from .bestiary import Species
from .figure import flatten, photograph
from .pose import ATTACK, DIE, FIELD_ATTACK, HURT, Clip, Pose, cycle

# The side views turn a little toward the viewer, so that the face shows.
FACINGS = {"down": 0, "left": -68, "right": 68, "up": 180}
TRAIL = (240, 252, 255, 225)


def _trail(species: Species, before: Pose, now: Pose, camera: Camera, scale: float) -> Image.Image:
    """The crescent that a weapon sweeps between two frames."""
    picture = Image.new("RGBA", (camera.width, camera.height))
    if now.strike - before.strike > .3 and "tip" in species.model(now).marks:
        shares = np.linspace(0, 1, 7)
        marks = [species.model(before.toward(now, share)).marks for share in shares]
        outer = [mark["tip"] * scale for mark in marks]
        inner = [(mark["tip"] + (mark["hilt"] - mark["tip"]) * share) * scale for mark, share in zip(marks, shares)]
        ImageDraw.Draw(picture).polygon(flatten(outer + inner[::-1], camera), TRAIL)
    return picture


def _frame(species: Species, pose: Pose, camera: Camera, scale: float) -> Image.Image:
    figure = species.model(pose).placed(scale=scale)
    if pose.small and pose.windup == 1:
        # A glint warns of the blow even when the monster has its back turned.
        figure.sparkle(figure.marks["face"] + camera.axes @ [9, 9, 0], "y", 3.4 + 1.4 * pose.wave())
    return photograph(figure, camera, species.glowing)


def _film(species: Species, clip: Clip, camera: Camera, scale: float, small: bool = False) -> Animation:
    poses = [replace(pose, small=small) for pose in clip.poses]
    frames = [Image.alpha_composite(_trail(species, before, pose, camera, scale),
                                    _frame(species, pose, camera, scale))
              for before, pose in zip(poses[:1] + poses, poses)]
    return Animation(frames, clip.fps, clip.loop)


def _anchor(camera: Camera) -> tuple[int, int]:
    return camera.width // 2, camera.height - camera.foot


def battle_camera(species: Species) -> Camera:
    return Camera(280, 240, species.yaw, pitch=12, foot=24)


def save_battler(name: str, species: Species) -> None:
    camera = battle_camera(species)
    clips = {"idle": cycle(Pose(), 6, species.tempo), "attack": ATTACK, "cast": cycle(Pose(cast=1), 6, 10),
             "hurt": HURT, "defend": cycle(Pose(guard=1), 4, 5)}
    face = flatten([species.model(Pose()).marks["face"] * species.scale], camera)[0]
    save_sheet(f"battlers/{name}", {key: _film(species, clip, camera, species.scale) for key, clip in clips.items()},
               _anchor(camera), face)


def _field_clips(species: Species) -> dict[str, tuple[Clip, float]]:
    """Each animation and the way it faces."""
    idle = cycle(Pose(), 4, species.tempo * .6)
    if species.role == "enthroned":
        return {"idle": (cycle(Pose(), 6, species.tempo), 18)}
    clips = {"idle": idle}
    if species.role != "stands":
        clips |= {"walk": cycle(Pose(walk=1), 6, species.tempo * 1.5), "windup": cycle(Pose(windup=1), 4, 12),
                  "attack": FIELD_ATTACK}
    shots: dict[str, tuple[Clip, float]] = {f"{action}_{facing}": (clip, yaw) for action, clip in clips.items()
                                            for facing, yaw in FACINGS.items()}
    if species.role != "stands":
        shots["die"] = DIE, species.yaw + 20 * (species.role == "roams")
    if species.role == "lurks":
        shots["sleep"] = Clip([Pose(down=1)], 1), species.yaw
    return shots


def save_field_sheet(name: str, species: Species) -> None:
    camera = Camera(160, 170, pitch=12 if species.role == "enthroned" else 22, foot=30)
    save_sheet(f"field/{name}", {key: _film(species, clip, replace(camera, yaw=yaw), species.field_scale, small=True)
                                 for key, (clip, yaw) in _field_clips(species).items()}, _anchor(camera))


def save_portrait(name: str, species: Species) -> None:
    figure = species.model(Pose(close=True)).placed(scale=species.portrait_scale)
    # Rendered with a margin, so that the rim light does not take the picture's edge for the body's.
    camera = Camera(80, 80, species.yaw * .66, pitch=4, foot=33)
    picture = photograph(figure.placed(-figure.marks["face"]), camera, species.glowing)
    save_sheet(f"portraits/{name}", {"neutral": Animation([picture.crop((7, 8, 71, 72))])}, (32, 64))
