"""Reverb, loudness, limiting and OGG files. Audio is a float array whose last axis is time."""
import subprocess
from pathlib import Path

import numpy as np

Audio = np.ndarray
RATE = 44100
RAW_FORMAT = ["-t", "f32", "-r", str(RATE)]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def fit(audio: Audio, length: int) -> Audio:
    """Cuts or pads with silence."""
    return np.pad(audio[..., :length], [(0, 0)] * (audio.ndim - 1) + [(0, max(0, length - audio.shape[-1]))])


def fade_out(audio: Audio, seconds: float) -> Audio:
    remaining = np.arange(audio.shape[-1])[::-1] / samples(seconds)
    return audio * np.sin(np.minimum(remaining, 1) * np.pi / 2) ** 2


def fold(audio: Audio, length: int) -> Audio:
    """Adds what rings on after `length` onto the start, as a second pass of the loop would sound."""
    return np.sum([fit(audio[..., start:], length) for start in range(0, audio.shape[-1], length)], axis=0)


def high_pass(audio: Audio, corner: float) -> Audio:
    """Treats the audio as a circle: give it some silence at the end."""
    ratio = (np.fft.rfftfreq(audio.shape[-1], 1 / RATE) / corner) ** 2
    return np.fft.irfft(np.fft.rfft(audio) * ratio / np.hypot(1, ratio), audio.shape[-1])


def shelve_treble(audio: Audio, treble: float) -> Audio:
    """Changes everything above about 2 kHz by `treble` dB."""
    size = 1 << audio.shape[-1].bit_length()
    shelf = gain(treble) + (1 - gain(treble)) / (1 + (np.fft.rfftfreq(size, 1 / RATE) / 1700) ** 4)
    return np.fft.irfft(np.fft.rfft(audio, size) * shelf)[..., :audio.shape[-1]]


def reverberate(audio: Audio, seconds: float, seed: int = 0) -> Audio:
    """The wet signal of a hall that falls 60 dB in `seconds`, treble sooner. One channel; longer than its input."""
    time = np.arange(samples(seconds)) / RATE
    noise = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(time)))
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    response = np.zeros(len(time))
    for low, high, life, level in ((140, 1500, 1, 1), (1500, 4500, .75, .8), (4500, 11000, .4, .5)):
        band = np.fft.irfft(noise * ((hertz >= low) & (hertz < high)), len(time))
        response += level * band * 1000 ** (-time / (seconds * life))
    response *= np.clip((time - .015) / .03, 0, 1)
    response *= .22 / np.linalg.norm(response)
    length = len(audio) + len(time)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))[:length]


def block_powers(audio: Audio, seconds: float) -> Audio:
    """The power of each block, weighted for the ear with an approximation of the K curve of ITU-R BS.1770."""
    size = samples(seconds)
    channels = np.atleast_2d(fit(audio, -(-audio.shape[-1] // size) * size))
    squared = np.fft.rfftfreq(size, 1 / RATE) ** 2
    weight = (squared / (squared + 38 ** 2)) ** 2 * (1 + 1.5 * squared / (squared + 1700 ** 2))
    spectra = np.abs(np.fft.rfft(channels.reshape(len(channels), -1, size))) ** 2
    return (spectra * weight).sum(axis=(0, 2)) * 2 / size ** 2


def loudness(audio: Audio) -> float:
    """Close to integrated LUFS: rests do not count."""
    powers = block_powers(audio, .4)
    audible = powers[powers > powers.max() / 1000]
    return decibels(np.sqrt(audible[audible > audible.mean() / 10].mean())) - .7


def limit(audio: Audio, ceiling: float) -> Audio:
    """Ducks smoothly around each peak above `ceiling`. Wraps around, so a loop stays seamless."""
    block, reach = 64, 8
    peaks = np.abs(np.atleast_2d(audio)).max(axis=0)
    starts = np.arange(0, len(peaks), block)
    needed = ceiling / np.maximum(np.maximum.reduceat(peaks, starts), ceiling)
    held = np.min([np.roll(needed, shift) for shift in range(-reach - 1, reach + 2)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-reach, reach + 1)], axis=0)
    return audio * np.interp(np.arange(len(peaks)), starts, smooth)


def write_ogg(path: Path, audio: Audio, quality: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = np.atleast_2d(audio)
    subprocess.run(["sox", "-R", *RAW_FORMAT, "-c", str(len(channels)), "-", "-C", str(quality), "--comment", "",
                    str(path)], input=channels.T.astype("<f4").tobytes(), check=True)


def read_ogg(path: Path, channels: int) -> Audio:
    raw = subprocess.run(["sox", str(path), *RAW_FORMAT, "-"], capture_output=True, check=True).stdout
    return np.frombuffer(raw, "<f4").reshape(-1, channels).T.astype(float)
