"""Mixes a score: each voice is performed alone, set to its measured level, placed and sent into one hall."""
from dataclasses import replace

import numpy as np

from .mastering import (Audio, fade_out, fit, fold, gain, high_pass, limit, loudness, reverberate, samples,
                        shelve_treble)
from .midi import Track
from .performer import LEAD_IN_SECONDS, TAIL_SECONDS, perform
from .score import Score, Voice

DOUBLING_DECIBELS = -5


def place(sound: Audio, pan: float) -> Audio:
    """Narrows the soundfont's very wide samples, so that a voice has a seat and survives a mono speaker."""
    angle = (pan + 1) * np.pi / 4
    return (.75 * sound + .25 * sound[::-1]) * np.array([[np.cos(angle)], [np.sin(angle)]], np.float32)


def render_voice(voice: Voice, score: Score, length: int) -> Audio:
    players = [(voice.track, 0)]
    if "double" in voice.mix:
        notes = [replace(note, key=note.key + int(voice.mix.get("shift", 0))) for note in voice.track.notes]
        players.append((Track(int(voice.mix["double"]), notes=notes), DOUBLING_DECIBELS))
    stem = np.zeros((2, length), np.float32)
    for track, level in players:
        sound = place(fit(perform(track, score), length), voice.mix["pan"])
        if "treble" in voice.mix:
            sound = shelve_treble(sound, voice.mix["treble"])
        stem += sound * gain(voice.mix["level"] + level - loudness(sound))
    return stem


def render_score(score: Score) -> Audio:
    length, lead_in = samples(score.quarters * score.quarter_seconds), samples(LEAD_IN_SECONDS)
    dry, send = np.zeros((2, 2, lead_in + length + samples(TAIL_SECONDS)), np.float32)
    for voice in score.voices:
        stem = render_voice(voice, score, dry.shape[-1])
        dry += stem
        send += stem * voice.mix["wet"]
    hall = np.array([reverberate(.7 * send[side] + .3 * send[1 - side], score.piece["hall"], side) for side in (0, 1)])
    whole = high_pass(fit(hall + fit(dry, hall.shape[-1]), 1 << hall.shape[-1].bit_length()), 32)
    if score.loops:
        whole = np.roll(fold(whole, length), -lead_in, axis=-1)
    else:
        start = np.flatnonzero(np.abs(whole).max(axis=0) > np.abs(whole).max() * gain(-50))[0]
        whole = fade_out(fit(whole[:, start:], samples(score.piece["seconds"])), 1.2)
    return limit(whole * gain(score.piece["loudness"] - loudness(whole)), gain(-2))
