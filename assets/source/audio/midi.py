"""Reads the notes of a MIDI file and writes one instrument's events as another."""
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

DRUM_CHANNEL = 9
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, PRESSURE, META = 0x80, 0x90, 0xB0, 0xC0, 0xD0, 0xFF
Event = tuple[float, bytes]


@dataclass(frozen=True)
class Note:
    """Times are in quarter notes."""
    start: float
    end: float
    key: int
    velocity: int


@dataclass
class Track:
    program: int = 0
    drums: bool = False
    notes: list[Note] = field(default_factory=list)


def read_number(stream: Iterator[int], byte: int) -> int:
    value = byte & 0x7F
    while byte & 0x80:
        byte = next(stream)
        value = value << 7 | byte & 0x7F
    return value


def read_track(chunk: bytes, division: int) -> Track:
    """abc2midi writes neither running status nor system-exclusive events."""
    track, stream, ticks = Track(), iter(chunk), 0
    held: dict[int, tuple[float, int]] = {}
    for byte in stream:
        ticks += read_number(stream, byte)
        status, first = next(stream), next(stream)
        kind = status & 0xF0
        if status == META:
            for _ in range(read_number(stream, next(stream))):
                next(stream)
        elif kind == PROGRAM:
            track.program = first
        elif kind != PRESSURE:
            second = next(stream)
            if kind in (NOTE_ON, NOTE_OFF) and first in held:
                start, velocity = held.pop(first)
                track.notes.append(Note(start, ticks / division, first, velocity))
            if kind == NOTE_ON and second:
                # abc2midi delays notes by a few ticks; 24 steps a quarter hold every written rhythm.
                held[first] = round(ticks / division * 24) / 24, second
                track.drums = status & 0x0F == DRUM_CHANNEL
    # abc2midi can end a mapped drum note under the wrong key, which leaves it held.
    track.notes += [Note(start, ticks / division, key, velocity) for key, (start, velocity) in held.items()]
    track.notes.sort(key=lambda note: note.start)
    return track


def read_tracks(data: bytes) -> list[Track]:
    """The tracks that have notes."""
    division, = struct.unpack_from(">H", data, 12)
    tracks, place = [], 14
    while place < len(data):
        size, = struct.unpack_from(">I", data, place + 4)
        tracks.append(read_track(data[place + 8:place + 8 + size], division))
        place += 8 + size
    return [track for track in tracks if track.notes]


def write_number(value: int) -> bytes:
    groups = [value >> shift & 0x7F for shift in range(0, max(value.bit_length(), 1), 7)]
    return bytes([group | 0x80 for group in groups[:0:-1]] + groups[:1])


def write_events(events: list[Event]) -> bytes:
    """Times are in seconds: at the default tempo, 500 ticks a quarter make a tick one millisecond."""
    body, previous = b"", 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        tick = round(seconds * 1000)
        body += write_number(tick - previous) + message
        previous = tick
    body += bytes([0, META, 0x2F, 0])
    return b"MThd" + struct.pack(">IHHH", 6, 0, 1, 500) + b"MTrk" + struct.pack(">I", len(body)) + body
