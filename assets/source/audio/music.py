"""Performs a score: each voice is rendered alone, set to its measured level, placed and sent into one hall."""
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from .mastering import RATE, Audio, fade_out, fit, fold, gain, high_pass, limit, loudness, reverberate, samples
from .midi import CONTROL, DRUM_CHANNEL, NOTE_OFF, NOTE_ON, PROGRAM, Event, Note, Track, write_events
from .score import Score, Voice

SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
TAIL_SECONDS = 3
DOUBLING_DECIBELS = -5
EXPRESSION = 11
# General MIDI programs. Ringing ones sound on after their written length, for this many seconds.
RINGING = {0: .3, 8: .8, 9: .8, 11: .7, 14: 2, 24: .35, 46: .7, 47: .6}
BREATHING = {*range(40, 45), 48, 49, 52, 53, *range(56, 62), *range(68, 80)}


def stress(note: Note, score: Score) -> int:
    place = note.start % score.bar_quarters
    return 6 if place == 0 else 1 if place % score.beat_quarters == 0 else -5


def perform(track: Track, score: Score) -> list[Event]:
    """Adds a player's stresses and unevenness, lets plucked notes ring and shapes long bowed or blown ones."""
    quarter_seconds = score.quarter_seconds
    random = np.random.default_rng(len(track.notes))
    channel = DRUM_CHANNEL if track.drums else 0
    events = [(0., bytes([PROGRAM | channel, track.program]))]
    shaped_until = 0.
    for index, note in enumerate(track.notes):
        start, end = note.start * quarter_seconds, note.end * quarter_seconds
        again = next((later.start for later in track.notes[index + 1:] if later.key == note.key), np.inf)
        release = min(end + (1.5 if track.drums else RINGING.get(track.program, .02)), again * quarter_seconds - .012)
        velocity = int(np.clip(note.velocity + stress(note, score) + random.integers(-3, 4), 1, 127))
        events += [(start + random.uniform(.001, .007), bytes([NOTE_ON | channel, note.key, velocity])),
                   (release, bytes([NOTE_OFF | channel, note.key, 0]))]
        if track.program in BREATHING and not track.drums and end - start > .7 and start >= shaped_until:
            shaped_until = end - .01
            for place in np.linspace(0, 1, 32):
                level = np.interp(place, (0, .45, .95, 1), (114, 127, 108, 114))
                events.append((start + place * (end - start), bytes([CONTROL, EXPRESSION, round(level)])))
    last = max(time for time, _ in events)
    return [(0., bytes([CONTROL | channel, EXPRESSION, 114])), *events,
            (last + TAIL_SECONDS, bytes([CONTROL | channel, EXPRESSION, 0]))]


def synthesise(events: list[Event]) -> Audio:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "voice.mid"), Path(folder, "voice.raw")
        source.write_bytes(write_events(events))
        subprocess.run(["fluidsynth", "-niq", "-R0", "-C0", "-r", str(RATE), "-o", "synth.dynamic-sample-loading=1",
                        "-T", "raw", "-O", "float", "-F", str(target), SOUNDFONT, str(source)],
                       check=True, capture_output=True)
        return np.fromfile(target, np.float32).reshape(-1, 2).T


def render_voice(voice: Voice, score: Score) -> Audio:
    players = [(voice.track, 0)]
    if "double" in voice.mix:
        notes = [replace(note, key=note.key + int(voice.mix.get("shift", 0))) for note in voice.track.notes]
        players.append((Track(int(voice.mix["double"]), notes=notes), DOUBLING_DECIBELS))
    length = samples(score.quarters * score.quarter_seconds + TAIL_SECONDS)
    stem = np.zeros((2, length), np.float32)
    angle = (voice.mix.get("pan", 0) + 1) * np.pi / 4
    for track, level in players:
        sound = fit(synthesise(perform(track, score)), length)
        sound *= np.array([[np.cos(angle)], [np.sin(angle)]], np.float32)
        stem += sound * gain(voice.mix["level"] + level - loudness(sound))
    return stem


def render_score(score: Score) -> Audio:
    length = samples(score.quarters * score.quarter_seconds)
    dry, send = np.zeros((2, 2, length + samples(TAIL_SECONDS) + 1))
    for voice in score.voices:
        stem = fit(render_voice(voice, score), dry.shape[-1])
        dry += stem
        send += stem * voice.mix["wet"]
    hall = np.array([reverberate(.7 * send[side] + .3 * send[1 - side], score.piece["hall"], side) for side in (0, 1)])
    whole = hall + fit(dry, hall.shape[-1])
    whole = fold(whole, length) if score.loops else fade_out(fit(whole, samples(score.piece["seconds"])), 1.2)
    whole = high_pass(whole, 32)
    return limit(whole * gain(score.piece["loudness"] - loudness(whole)), gain(-2))
