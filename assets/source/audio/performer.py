"""Plays one track on the soundfont, as a musician would rather than as written."""
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from .mastering import RATE, Audio, loudness, samples
from .midi import CONTROL, DRUM_CHANNEL, NOTE_OFF, NOTE_ON, PROGRAM, Event, Note, Track, write_events
from .score import Score

SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
LEAD_IN_SECONDS, TAIL_SECONDS = .2, 3
EXPRESSION, ALL_SOUND_OFF = 11, 120
# By General MIDI program: the seconds that a note rings after its written end, the seconds that a slow
# instrument starts early to be heard on the beat, and the instruments that swell on long notes.
RINGING = {0: .3, 8: .8, 9: .8, 11: .7, 14: 2, 24: .35, 46: .7, 47: .6}
EARLY = {19: .02, 42: .08, 43: .05, 45: .025, 48: .045, 49: .13, 52: .07, 57: .025, 60: .03, 61: .015, 68: .025,
         69: .025, 73: .025, 89: .18}
BREATHING = {*range(40, 45), 48, 49, 52, 53, *range(56, 62), *range(68, 80)}


def synthesise(events: list[Event]) -> Audio:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "voice.mid"), Path(folder, "voice.raw")
        source.write_bytes(write_events(events))
        subprocess.run(["fluidsynth", "-niq", "-R0", "-C0", "-r", str(RATE), "-o", "synth.dynamic-sample-loading=1",
                        "-T", "raw", "-O", "float", "-F", str(target), SOUNDFONT, str(source)],
                       check=True, capture_output=True)
        return np.fromfile(target, np.float32).reshape(-1, 2).T


def evening_factors(track: Track) -> dict[int, float]:
    """A velocity factor for each key, because neighbouring samples of the soundfont differ by up to 7 dB."""
    keys = sorted({note.key for note in track.notes})
    events = [(0., bytes([PROGRAM, track.program]))]
    for second, key in enumerate(keys):
        events += [(second, bytes([NOTE_ON, key, 80])), (second + .8, bytes([CONTROL, ALL_SOUND_OFF, 0]))]
    scale = synthesise(events)
    levels = np.array([loudness(scale[:, samples(second):samples(second + .8)]) for second in range(len(keys))])
    return dict(zip(keys, 10 ** (.8 * (np.median(levels) - levels) / 40)))


def stress(note: Note, score: Score) -> int:
    place = note.start % score.bar_quarters
    return 6 if place == 0 else 1 if place % score.beat_quarters == 0 else -5


def breath(start: float, end: float) -> list[Event]:
    places = np.linspace(0, 1, 32)
    return [(start + place * (end - start), bytes([CONTROL, EXPRESSION, int(level)]))
            for place, level in zip(places, np.interp(places, (0, .45, .95, 1), (114, 127, 108, 114)))]


def perform(track: Track, score: Score) -> Audio:
    """The first beat falls `LEAD_IN_SECONDS` into the result."""
    random = np.random.default_rng(len(track.notes))
    channel, program = (DRUM_CHANNEL, -1) if track.drums else (0, track.program)
    factors = {} if track.drums else evening_factors(track)
    ringing = 1.5 if track.drums else RINGING.get(program, .02)
    events = [(0., bytes([PROGRAM | channel, track.program])), (0., bytes([CONTROL | channel, EXPRESSION, 114]))]
    breathing_until = 0.

    def seconds(quarters: float) -> float:
        return LEAD_IN_SECONDS - EARLY.get(program, 0) + quarters * score.quarter_seconds

    for index, note in enumerate(track.notes):
        start, end = seconds(note.start), seconds(note.end)
        again = next((seconds(later.start) for later in track.notes[index + 1:] if later.key == note.key), np.inf)
        velocity = (note.velocity + stress(note, score) + random.integers(-3, 4)) * factors.get(note.key, 1)
        events += [(start + random.uniform(.001, .007), bytes([NOTE_ON | channel, note.key, min(int(velocity), 127)])),
                   (min(end + ringing, again - .012), bytes([NOTE_OFF | channel, note.key, 0]))]
        if program in BREATHING and end - start > .7 and start >= breathing_until:
            breathing_until = end - .01
            events += breath(start, end)
    finish = seconds(score.quarters) + TAIL_SECONDS
    return synthesise([*events, (finish, bytes([CONTROL | channel, ALL_SOUND_OFF, 0]))])
