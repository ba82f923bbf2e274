"""Loads an ABC score with the mixing directions in its comments.

    % piece loudness=-18 hall=2.4     LUFS and reverb seconds; `seconds=5` makes a jingle that does not loop
    % mix level=-6 pan=0.3 wet=0.5    one in each voice: dB against the lead, -1 (left) to 1, reverb send

A mix line may add `double=PROGRAM` (a second, softer instrument plays along) and `shift=SEMITONES` for it,
and `treble=DB` to tame a bright instrument.
"""
import re
import subprocess
import tempfile
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from .midi import Track, read_tracks

SCORES = Path(__file__).parent / "scores"


@dataclass(frozen=True)
class Voice:
    name: str
    track: Track
    mix: dict[str, float]


@dataclass(frozen=True)
class Score:
    voices: list[Voice]
    piece: dict[str, float]
    quarter_seconds: float
    beat_quarters: float
    bar_quarters: float
    quarters: float

    @property
    def loops(self) -> bool:
        return "seconds" not in self.piece


def header(text: str, prefix: str) -> str:
    match = re.search(f"^{prefix}(.*)$", text, re.MULTILINE)
    if not match:
        raise ValueError(f"no line starts with '{prefix}' in:\n{text[:80]}")
    return match[1]


def directions(text: str, kind: str) -> dict[str, float]:
    return {key: float(value) for key, value in re.findall(r"(\w+)=(\S+)", header(text, f"% {kind} "))}


def compile_abc(text: str) -> list[Track]:
    """Any warning of abc2midi, such as a bar of the wrong length, is an error."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "score.abc"), Path(folder, "score.mid")
        source.write_text(text)
        log = subprocess.run(["abc2midi", source, "-o", target], capture_output=True, text=True, check=True).stdout
        if re.search("warning|error", log, re.IGNORECASE):
            raise ValueError(f"{header(text, 'T:')}: {log}")
        return read_tracks(target.read_bytes())


def prepare_voice(part: str) -> str:
    """Turns off abc2midi's heavy accents and appends a marker note that measures the voice, closing rests included."""
    return part.replace("\n", "\n%%MIDI nobeataccents\n", 1).rstrip() + " C\n"


def load_score(name: str) -> Score:
    text = (SCORES / f"{name}.abc").read_text()
    head, *parts = re.split(r"^V:", text, flags=re.MULTILINE)
    tracks = compile_abc("V:".join([head, *map(prepare_voice, parts)]))
    voices = [Voice(part.split()[0], track, directions(part, "mix")) for part, track in zip(parts, tracks, strict=True)]
    lengths = {voice.name: voice.track.notes.pop().start for voice in voices}
    if len(set(lengths.values())) > 1:
        raise ValueError(f"{name}: the voices differ in length (quarter notes): {lengths}")
    beat, per_minute = header(head, "Q:").split("=")
    beat_quarters = float(Fraction(beat) * 4)
    return Score(voices, directions(head, "piece"), 60 / int(per_minute) / beat_quarters, beat_quarters,
                 float(Fraction(header(head, "M:")) * 4), max(lengths.values()))
