"""Finds by measurement what a listener would complain of."""
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np

from .mastering import RATE, decibels, loudness, read_ogg, samples
from .score import Score

TIMPANI = 47
# The lowest and highest key of the real instrument, by General MIDI program.
RANGES = {0: (21, 108), 8: (60, 108), 9: (72, 108), 11: (53, 89), 12: (45, 96), 14: (60, 77), 19: (24, 96),
          21: (53, 93), 24: (40, 83), 32: (28, 60), 33: (28, 60), 42: (36, 79), 43: (28, 60), 44: (28, 96),
          45: (28, 88), 46: (24, 103), 47: (38, 57), 48: (28, 98), 49: (28, 98), 52: (40, 81), 56: (54, 84),
          57: (40, 72), 60: (41, 77), 61: (40, 84), 68: (58, 89), 69: (52, 81), 70: (34, 72), 71: (50, 89),
          73: (60, 96), 75: (60, 91)}


def proofread(score: Score) -> Iterator[str]:
    """Notes out of range, and minor seconds or ninths that last a quarter note or more from a strong beat."""
    pitched = [voice for voice in score.voices if not voice.track.drums]
    for voice in pitched:
        low, high = RANGES.get(voice.track.program, (0, 127))
        if strays := {note.key for note in voice.track.notes if not low <= note.key <= high}:
            yield f"{voice.name}: keys out of range: {sorted(strays)}"
    step = score.bar_quarters / 2 if score.bar_quarters % 2 == 0 else score.bar_quarters
    for beat in np.arange(0, score.quarters, step):
        sounding = sorted({(note.key, voice.name) for voice in pitched for note in voice.track.notes
                           if note.start <= beat < note.end - .9})
        for (low, lower), (high, upper) in combinations(sounding, 2):
            if (high - low) % 12 == 1:
                yield f"bar {beat / score.bar_quarters + 1:g}: {lower} ({low}) rubs against {upper} ({high})"


def describe_file(path: Path, channels: int, loops: bool) -> str:
    audio = read_ogg(path, channels)
    line = (f"{path.stem:16}{audio.shape[-1] / RATE:6.2f} s {loudness(audio):6.1f} LUFS"
            f"  peak {decibels(np.abs(audio).max()):5.1f} dB")
    if loops:
        # A click is a step at the seam much larger than the steps around it; a gap is a quiet last moment.
        around = samples(.05)
        steps = np.abs(np.diff(np.roll(audio, around, axis=-1)[:, :2 * around])).max(axis=0)
        line += (f"  seam step {steps[around - 1] / np.percentile(steps, 99):.2f}x its neighbours,"
                 f" level {decibels(audio[:, -around:].std() / audio.std()):+.1f} dB")
    return line
