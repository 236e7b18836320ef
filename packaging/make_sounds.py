"""Synthesises resources/sounds. Run it from the checkout after changing a recipe."""

import math
import random
from array import array
from collections.abc import Callable

from gamehost.audio.clip import Clip
from gamehost.base import paths

RATE = 22_050
Timbre = tuple[tuple[float, float], ...]  # (multiple of the pitch, loudness)
BELL: Timbre = ((1, 1), (2, 0.3), (3, 0.1), (4.2, 0.05))
BRASS: Timbre = tuple((n, 0.8 / n**1.1) for n in range(1, 8))
REED: Timbre = tuple((n, 0.8 / n) for n in (1, 3, 5, 7, 9))
WOOD: Timbre = ((1, 1), (2.76, 0.4))
Sound = tuple[float, float, Callable[[float], float]]  # start, length, level at a time


def note(start: float, length: float, midi: float, timbre: Timbre, bend: float = 0) -> Sound:
    pitch, decay = 440 * 2 ** ((midi - 69) / 12), 5 if timbre in (BELL, WOOD) else 1

    def level(t: float) -> float:
        phase = 2 * math.pi * pitch * t * (1 + bend * t / length)
        envelope = min(1, t / 0.006, (length - t) / 0.03) * math.exp(-decay * t / length)
        return envelope * sum(loudness * math.sin(phase * n) for n, loudness in timbre)

    return start, length, level


def swish(start: float, length: float) -> Sound:
    noise = random.Random(1)
    return start, length, lambda t: noise.uniform(-1, 1) * math.sin(math.pi * t / length) ** 4


def thud(start: float) -> list[Sound]:
    return [note(start, 0.2, 43, WOOD, bend=-0.3), note(start, 0.06, 60, WOOD)]


def run(start: float, step: float, length: float, timbre: Timbre, *notes: int) -> list[Sound]:
    return [note(start + i * step, length, midi, timbre) for i, midi in enumerate(notes)]


STAMP = 0.6  # when the stage's stamp lands
RECIPES: dict[str, tuple[float, list[Sound]]] = {  # peak loudness, and the sounds
    "chime": (0.4, run(0, 0.14, 0.42, BELL, 79, 84)),
    "tick": (0.45, [note(0, 0.07, 81, WOOD)]),
    "urgent": (0.7, [note(0, 0.14, 88, WOOD), note(0, 0.14, 76, BELL)]),
    "buzz": (0.7, run(0, 0.08, 0.2, REED, 69, 76)),
    "card": (0.25, [swish(0, 0.14), note(0.1, 0.05, 64, WOOD)]),
    "vote": (0.7, run(0, 0, 0.5, BELL, 72, 79, 84)),
    "time": (0.7, run(0, 0, 0.65, REED, 45, 46)),
    "success": (
        0.85,
        [
            *thud(0.2),
            *thud(STAMP),
            *run(STAMP, 0.07, 0.16, BRASS, 67, 72, 76),
            *run(STAMP + 0.21, 0, 0.5, BRASS, 72, 76, 79),
        ],
    ),
    "failure": (
        0.8,
        [
            *thud(0.2),
            *thud(STAMP),
            *run(STAMP, 0.2, 0.19, BRASS, 55, 53),
            note(STAMP + 0.4, 0.5, 50, BRASS, bend=-0.04),
        ],
    ),
    "point": (0.7, [*thud(0), *thud(0.16), *run(0.35, 0.08, 0.6, BELL, 76, 81, 88)]),
    "surprise": (0.8, [*run(0, 0, 0.2, BRASS, 50, 57), *run(0.22, 0, 0.7, BRASS, 53, 60, 65)]),
    "fanfare": (
        0.85,
        [
            *run(0, 0.12, 0.11, BRASS, 60, 64, 67, 72, 69, 74),
            *run(0.74, 0, 0.9, BRASS, 60, 67, 72, 76),
            *run(0.74, 0.09, 0.5, BELL, 84, 88, 91, 96),
        ],
    ),
}


def mix(peak: float, sounds: list[Sound]) -> Clip:
    levels = [0.0] * (1 + int(RATE * max(start + length for start, length, _ in sounds)))
    for start, length, level in sounds:
        for i in range(int(RATE * length)):
            levels[int(RATE * start) + i] += level(i / RATE)
    gain = 32_767 * peak / max(map(abs, levels))
    return Clip(array("h", (round(gain * level) for level in levels)), RATE)


if __name__ == "__main__":
    for name, recipe in RECIPES.items():
        mix(*recipe).write(paths.RESOURCES / "sounds" / f"{name}.wav")
