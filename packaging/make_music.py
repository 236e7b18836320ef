"""Renders score.py into resources/music. Run it from the checkout after changing the score.

It needs Debian's fluidsynth, fluid-soundfont-gm and vorbis-tools.
"""

import math
import random
import re
import struct
import subprocess
import tempfile
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from gamehost.base import paths
from score import CHORDS, PIECES, Piece, Player, Section

SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
RATE = 44_100
TICKS = 480  # in a beat
RING_SECONDS = 2  # for the last notes to die away
LOUDNESS, PEAK = 0.1, 0.85  # the root mean square that is aimed for, and the most that is allowed
DRUMS = 9  # General MIDI's channel for them
ACCENTS = {"!": 1.15, "?": 0.78}


@dataclass
class Note:
    """One key held down. Times are in beats."""

    player: Player
    key: int
    start: float
    end: float
    force: float


def key_of(name: str) -> int:
    if not (match := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"{name} is not a note")
    letter, accidental, octave = match.groups()
    sharpened = {"#": 1, "b": -1, "": 0}[accidental]
    return 12 * (int(octave) + 1) + "C D EF G A B".index(letter) + sharpened


def bars_of(line: str) -> list[list[str]]:
    bars = [bar.split() for bar in line.split("|")]
    for bar in bars:
        if len(bar) not in (1, 2, 4, 8, 12, 16):
            raise ValueError(f"this bar has {len(bar)} words: {' '.join(bar)}")
    return bars


def keys_of(word: str, player: Player, chord: str) -> list[int]:
    if player.drum:
        return [player.program]
    root, fifth, *voicing = CHORDS[chord].split()
    names = {"1": [root], "5": [fifth], "x": voicing}.get(word, word.split("+"))
    return [key_of(name) for name in names]


def play_line(section: Section, player: Player, first_beat: int) -> Iterator[Note]:
    """A note's end is final only once the whole line has been read."""
    chords, (opening, closing) = bars_of(section.chords), section.dynamics
    held: list[Note] = []
    for number, bar in enumerate(islice(cycle(bars_of(section.lines[player])), len(chords))):
        for place, word in enumerate(bar):
            along = number + place / len(bar)
            start = first_beat + 4 * along
            if word == ".":
                held = []
            elif word != "-":
                chord = chords[number][place * len(chords[number]) // len(bar)]
                force = opening + (closing - opening) * along / len(chords)
                force *= ACCENTS.get(word[-1], 1)
                keys = keys_of(word.rstrip("!?"), player, chord)
                held = [Note(player, key, start, start, force) for key in keys]
                yield from held
            for note in held:
                note.end = start + 4 / len(bar)


def play(piece: Piece) -> tuple[list[Note], int]:
    """Its notes, and its length in beats."""
    notes: list[Note] = []
    beats = 0
    for section in piece.sections:
        for player in section.lines:
            notes += play_line(section, player, beats)
        beats += 4 * len(bars_of(section.chords))
    return notes, beats


def midi(piece: Piece) -> bytes:
    def tick(beat: float) -> int:
        return round(TICKS * (beat + (piece.swing - 0.5 if beat % 1 == 0.5 else 0)))

    notes, beats = play(piece)
    pitched = dict.fromkeys(note.player for note in notes if not note.player.drum)
    channels = dict(zip(pitched, (n for n in range(16) if n != DRUMS), strict=False))
    events = [(0, b"\xff\x51\x03" + (60_000_000 // piece.tempo).to_bytes(3))]
    for player, channel in channels.items():
        events.append((0, bytes([0xC0 + channel, player.program])))
        events.append((0, bytes([0xB0 + channel, 10, 64 + player.pan])))
        events.append((0, bytes([0xB0 + channel, 91, 50])))  # reverberation
    chance = random.Random(1)  # no two strokes are quite alike
    for note in notes:
        channel = DRUMS if note.player.drum else channels[note.player]
        velocity = min(127, round(note.player.volume * note.force * chance.uniform(0.95, 1.05)))
        events.append((tick(note.start), bytes([0x90 + channel, note.key, velocity])))
        events.append((tick(note.end) - TICKS // 24, bytes([0x80 + channel, note.key, 0])))
    events.append((tick(beats + RING_SECONDS * piece.tempo / 60), b"\xff\x2f\x00"))
    track, now = bytearray(), 0
    for time, message in sorted(events, key=lambda event: event[0]):
        wait, now = time - now, time
        track += bytes([0x80 | wait >> 7, wait & 0x7F]) + message
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, TICKS, b"MTrk", len(track)) + track


def synthesise(piece: Piece) -> "array[float]":
    """Left and right samples in turn."""
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "score.mid"), Path(folder, "sound.raw")
        score.write_bytes(midi(piece))
        options = f"-niq --chorus=0 -r {RATE} -T raw -O float -E cpu -F".split()
        subprocess.run(["fluidsynth", *options, sound, SOUNDFONT, score], check=True)
        samples = array("f", sound.read_bytes())
    length, ring = 2 * round(RATE * play(piece)[1] * 60 / piece.tempo), 2 * RATE * RING_SECONDS
    for i in range(ring):
        samples[length + i] *= 1 - i / ring
        if piece.loops:  # the end rings on into the beginning
            samples[i] += samples[length + i]
    return samples[: length if piece.loops else length + ring]


def encode(samples: "array[float]", path: Path) -> None:
    loudness = math.sqrt(sum(sample * sample for sample in samples) / len(samples))
    gain = 32_767 * min(LOUDNESS / loudness, PEAK / max(map(abs, samples)))
    sound = array("h", (round(gain * sample) for sample in samples))
    options = f"--quiet --raw --raw-rate={RATE} --quality=2 --serial=1 -o".split()
    subprocess.run(["oggenc", *options, path, "-"], input=sound.tobytes(), check=True)


if __name__ == "__main__":
    for name, piece in PIECES.items():
        encode(synthesise(piece), paths.RESOURCES / "music" / f"{name}.ogg")
