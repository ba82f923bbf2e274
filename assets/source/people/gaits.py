"""Standing, walking and running, for any build, facing +z."""
import numpy as np

from .rig import ANKLE, Person, Point, Pose


def _hands(person: Person, hip: float, swing: float, lift: float) -> tuple[Point, Point]:
    build = person.build
    out = max(build.shoulder + 2.4, build.belly + 3)
    low = hip + build.spine - 2 - build.arm * .92 + lift
    ahead = 1 + build.stoop * .2 + lift * .7
    left = (out, low + max(swing, 0) * .45, ahead + swing)
    if person.carries_at is not None:
        return (-out - 6, hip + person.carries_at, ahead + 8 - swing * .25), left
    return (-out, low + max(-swing, 0) * .45, ahead - swing), left


def stand(person: Person, phase: float) -> Pose:
    """Breathing sinks the shoulders by one field pixel while the hands keep their place."""
    hip = person.build.leg + ANKLE
    sink = 1.7 * (phase >= .5)
    return Pose((0, hip - sink, 0), ((-3.6, ANKLE, 1.4), (3.6, ANKLE, -1.4)), _hands(person, hip - sink / 2, 0, 0),
                aim=(-.12, 1, .2), wind=.06, flutter=phase)


def stride(person: Person, phase: float, running: bool = False) -> Pose:
    angle, leg = 2 * np.pi * phase, person.build.leg
    reach, kick = (leg * .62, leg * .5) if running else (leg * .4, leg * .24)
    hip = leg + ANKLE - (1.6 - 1.5 * np.cos(2 * angle - .9) if running else 1.7 * np.cos(angle) ** 2)

    def foot(side: int) -> Point:
        raised = max(0, -side * np.sin(angle + .55 * running))
        return side * 3, ANKLE + kick * raised, side * reach * np.cos(angle) - 1.5 * running
    return Pose((0, hip, 0), (foot(-1), foot(1)), _hands(person, hip, -np.cos(angle) * reach * .8, 4.5 * running),
                aim=(-.12, 1, .5 if running else .22), facing=5 * np.cos(angle), lean=17 if running else 3,
                wind=.6 if running else .24, flutter=phase * (1 + running))
