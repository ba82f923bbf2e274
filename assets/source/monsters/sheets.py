"""Films the models into battlers, field sheets and portraits."""
from studio.sculpt import Camera
from studio.sheets import Animation, save_sheet

from .bestiary import Species
from .figure import photograph
from .pose import ATTACK, HURT, Clip, Pose, cycle


def _film(species: Species, clip: Clip, camera: Camera, scale: float) -> Animation:
    return Animation([photograph(species.model(pose).placed(scale=scale), camera, species.glowing)
                      for pose in clip.poses], clip.fps, clip.loop)


def _anchor(camera: Camera) -> tuple[int, int]:
    return camera.width // 2, camera.height - camera.foot


def battle_camera(species: Species) -> Camera:
    return Camera(260, 240, species.yaw, pitch=12, foot=24)


def save_battler(name: str, species: Species) -> None:
    camera = battle_camera(species)
    clips = {"idle": cycle(Pose(), 6, species.tempo), "attack": ATTACK, "cast": cycle(Pose(cast=1), 6, 10),
             "hurt": HURT, "defend": cycle(Pose(guard=1), 4, 5)}
    face = species.model(Pose()).face
    assert face is not None, f"{name} has no face"
    x, y, _ = camera.project(face * species.scale)
    save_sheet(f"battlers/{name}", {key: _film(species, clip, camera, species.scale) for key, clip in clips.items()},
               _anchor(camera), (int(x), int(y)))
