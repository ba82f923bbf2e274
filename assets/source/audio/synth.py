"""The building blocks of sound effects. Times are seconds; a contour's values are spread evenly over the sound."""
from collections.abc import Callable, Sequence

import numpy as np

from .mastering import RATE, Audio, fade_out, fit, reverberate, samples

Contour = Sequence[float]
Instrument = Callable[[float, float], Audio]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    """`note` is like "A4", "F#5" or "Bb3"."""
    key = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) + 1)
    return float(440 * 2 ** ((key - 69) / 12))


def clock(length: int) -> Audio:
    return np.arange(length) / RATE


def glide(contour: Contour, length: int) -> Audio:
    return np.exp(np.interp(np.linspace(0, len(contour) - 1, length), range(len(contour)), np.log(contour)))


def dice(*seeds: float) -> np.random.Generator:
    """Seeded by a sound's own parameters, so no effect depends on which others are rendered."""
    return np.random.default_rng([round(seed * 1000) for seed in seeds])


def mix(*layers: Audio) -> Audio:
    length = max(map(len, layers))
    return np.sum([fit(layer, length) for layer in layers], axis=0)


def after(seconds: float, sound: Audio) -> Audio:
    return np.pad(sound, (samples(seconds), 0))


def struck(sound: Audio, attack: float = .002) -> Audio:
    """Starts at once and dies away."""
    decay = np.exp(-5 * np.linspace(0, 1, len(sound)))
    return fade_out(sound * decay * np.minimum(clock(len(sound)) / attack, 1), len(sound) / RATE / 5)


def swell(sound: Audio, crest: float = .5) -> Audio:
    """Grows until the fraction `crest` of its length, then fades."""
    return sound * np.sin(np.interp(np.linspace(0, 1, len(sound)), (0, crest, 1), (0, np.pi / 2, np.pi))) ** 2


def flutter(sound: Audio, rate: Contour, depth: float = .6) -> Audio:
    return sound * (1 - depth * np.sin(np.pi * np.cumsum(glide(rate, len(sound))) / RATE) ** 2)


def saturate(sound: Audio, drive: float = 2) -> Audio:
    """Adds the overtones that let a small speaker suggest a deep sound."""
    return np.tanh(sound * drive / np.abs(sound).max())


def room(sound: Audio, seconds: float = .8, wet: float = .7) -> Audio:
    return mix(sound, wet * reverberate(sound, seconds))


def tone(pitch: Contour, seconds: float, harmonics: Sequence[float] = (1,)) -> Audio:
    phase = 2 * np.pi * np.cumsum(glide(pitch, samples(seconds))) / RATE
    return np.sum([level * np.sin(phase * number) for number, level in enumerate(harmonics, 1)], axis=0)


def noise(centre: Contour, seconds: float, octaves: float = .8) -> Audio:
    """A band of noise whose centre moves."""
    size, hop, length = 1024, 256, samples(seconds)
    starts = range(0, length + size, hop)
    centres = np.interp(np.array(starts) - size / 2, np.arange(length), glide(centre, length))
    source = dice(seconds, *centre).standard_normal(length + 2 * size)
    bins, window = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1), np.hanning(size)
    result = np.zeros(len(source))
    for start, middle in zip(starts, centres):
        band = np.exp(-.5 * (np.log2(bins / middle) / octaves) ** 2) * np.sqrt(middle / np.maximum(bins, 40))
        spectrum = np.fft.rfft(source[start:start + size] * window) * band / np.linalg.norm(band)
        result[start:start + size] += np.fft.irfft(spectrum) * window
    result = result[size:size + length]
    return result * .4 / result.std()


def ring(pitch: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Audio:
    """A struck object. A mode is a frequency ratio and a level; higher ones die sooner."""
    return mix(*(level * struck(tone([pitch * ratio], seconds / ratio ** .6))
                 for ratio, level in modes if pitch * ratio < 12000))


def chime(pitch: float, seconds: float) -> Audio:
    return ring(pitch, seconds, ((1, 1), (2, .25), (3, .08), (4.2, .06)))


def glass(pitch: float, seconds: float) -> Audio:
    return ring(pitch, seconds, ((1, .7), (1.004, .35), (2.32, .25), (4.25, .1)))


def metal(pitch: float, seconds: float) -> Audio:
    return ring(pitch, seconds, ((1, .6), (1.47, .5), (2.09, .45), (2.56, .3), (3.39, .25), (4.8, .15)))


def wood(pitch: float, seconds: float) -> Audio:
    return ring(pitch, seconds, ((1, 1), (2.57, .3), (3.9, .15)))


def pluck(pitch: float, seconds: float) -> Audio:
    return ring(pitch, seconds, [(number, .8 / number ** 1.4) for number in range(1, 9)])


def choir(pitch: float, seconds: float) -> Audio:
    return swell(mix(*(tone([pitch * detune], seconds, (.3, .12, .06, .02)) for detune in (.995, 1, 1.006))), .35)


def phrase(instrument: Instrument, notes: str, step: float, seconds: float) -> Audio:
    """Plays a note each `step`; a step of 0 makes a chord."""
    return mix(*(after(index * step, instrument(hertz(note), seconds)) for index, note in enumerate(notes.split())))


def scatter(instrument: Instrument, count: int, span: float, pitch: tuple[float, float], seconds: float) -> Audio:
    """Random grains that grow fainter: shards, sparks, pebbles, bubbles."""
    random = dice(count, span, *pitch)
    return mix(*(after(span * place, instrument(random.uniform(*pitch), seconds * random.uniform(.6, 1.2)))
                 * random.uniform(.4, 1) * (1 - .7 * place) for place in random.random(count)))


def burst(pitch: float, seconds: float) -> Audio:
    return struck(noise([pitch, pitch * .5], seconds, 1), .001)


def bubble(pitch: float, seconds: float) -> Audio:
    return struck(tone([pitch, pitch * 2.2], seconds), .006)


def thump(pitch: float, seconds: float) -> Audio:
    return saturate(struck(tone([pitch * 2.6, pitch, pitch * .8, pitch * .65, pitch * .6], seconds)), 1.8)


def whoosh(centre: Contour, seconds: float, crest: float = .5) -> Audio:
    return swell(noise(centre, seconds, .55), crest)


def throat(pitch: Contour, seconds: float, formants: Sequence[Contour], rasp: float) -> Audio:
    """A creature's voice: harmonics shaped by moving formants. `rasp` (0 to 1) adds jitter, undertones and breath."""
    length = samples(seconds)
    jitter = glide(list(np.exp(dice(seconds, *pitch).normal(0, .003 + .07 * rasp, int(seconds * 90) + 2))), length)
    fundamental = glide(pitch, length) * jitter
    phase = 2 * np.pi * np.cumsum(fundamental) / RATE
    centres = [glide(formant, length) for formant in formants]
    voice = np.zeros(length)
    for number in range(1, int(4500 / max(pitch))):
        resonance = sum(1 / (1 + ((fundamental * number / centre - 1) * 6) ** 2) for centre in centres)
        voice += np.sin(phase * number) * resonance / number ** .7
    voice *= 1 + rasp * np.sin(phase / 2) * np.sin(phase / 3.3)
    return mix(voice * .4 / voice.std(), *(.3 * rasp * noise(formant, seconds, .35) for formant in formants))
