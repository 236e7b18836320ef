"""Gamehost's music. make_music.py renders it.

A line is bars of 4/4 between `|`, and a bar is shared equally among its words:

    C5  F#4  C5+E5    a note, or several (C4 is middle C)
    x                 the chord of the moment, or a stroke on a drum
    1  5              that chord's root and fifth, in the bass
    -  .              hold, and rest
    x!  C5?           louder, and softer

A line that is shorter than its section repeats.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Player:
    """A General MIDI instrument, and its place in the mix."""

    program: int  # counted from 0; for a drum, its key
    volume: int = 100  # how hard it is played, up to 127
    pan: int = 0  # from -64 on the left to 63
    drum: bool = False


@dataclass(frozen=True)
class Section:
    """Some bars, and what each player does in them."""

    chords: str
    dynamics: tuple[float, float]  # at its start and at its end
    lines: dict[Player, str]


@dataclass(frozen=True)
class Piece:
    """A whole track."""

    tempo: int
    sections: list[Section]
    loops: bool = True
    swing: float = 0.5  # the share of a beat that its first quaver takes


PIANO = Player(0, 102, -16)
ELECTRIC_PIANO = Player(4, 48, 24)
VIBES = Player(11, 110, 12)
MARIMBA = Player(12, 96, 26)
GUITAR = Player(24, 60, -30)
MUTED_GUITAR = Player(28, 70, -30)
BASS = Player(32, 88)
TREMOLO_STRINGS = Player(44, 58, -12)
TIMPANI = Player(47, 98)
STRINGS = Player(49, 44, -10)
TRUMPET = Player(56, 100, 8)
TROMBONE = Player(57, 62, -22)
BRASS = Player(61, 66, 24)
SAX = Player(65, 80, -10)
FLUTE = Player(73, 78, -8)
KICK = Player(36, 86, drum=True)
RIM = Player(37, 76, drum=True)
SNARE = Player(38, 84, drum=True)
HAT = Player(42, 84, drum=True)
CRASH = Player(49, 88, drum=True)
RIDE = Player(51, 84, drum=True)
CONGA = Player(63, 64, drum=True)
SHAKER = Player(70, 64, drum=True)

CHORDS = {  # the bass's root and fifth, and then the voicing
    "Abmaj7": "Ab1 Eb2  G3 Bb3 C4 Eb4",
    "Am": "A1 E2  A3 C4 E4",
    "Am7": "A1 E2  G3 C4 E4",
    "A7": "A1 E2  G3 C#4 E4",
    "Bbmaj7": "Bb1 F2  A3 D4 F4",
    "Bbm7": "Bb1 F2  Ab3 Db4 F4",
    "Bm7b5": "B1 F2  A3 D4 F4",
    "C6": "C2 G2  G3 A3 C4 E4",
    "Cm7": "C2 G1  G3 Bb3 Eb4",
    "Csus": "C2 G1  Bb3 D4 F4",
    "C9": "C2 G1  G3 Bb3 D4 E4",
    "C7b9": "C2 G1  G3 Bb3 Db4 E4",
    "Dbmaj7": "Db2 Ab1  Ab3 C4 F4",
    "Dm7": "D2 A1  A3 C4 F4",
    "D7": "D2 A1  F#3 C4 D4",
    "Eb9": "Eb2 Bb1  G3 Db4 F4",
    "Em7": "E2 B1  G3 B3 D4",
    "Esus": "E2 B1  A3 B3 D4 E4",
    "F6": "F2 C2  A3 D4 G4",
    "Fmaj7": "F2 C2  A3 C4 E4",
    "F9": "F2 C2  A3 Eb4 G4",
    "F#dim": "F#2 C2  A3 C4 Eb4",
    "Gm7": "G2 D2  F3 Bb3 D4",
    "G13": "G2 D2  F3 B3 E4",
}

# The lobby: a bossa nova in F. Its form is vamp, A, A, bridge, A and tag, and the tune changes
# hands each time round.

BOSSA = {
    BASS: "1 - - 1? 5 - - 5?",
    GUITAR: "x - . x - . x - | . x - . x - x? .",
    SHAKER: "x x? x! x? x x? x! x?",
    KICK: "x . . x? x . . x?",
    RIM: "x . . x . . x . | . . x . . x . .",
}
TURNING_BASS = "1 - - 5? 1 - - 5?"  # lands on the root of each chord, where a bar has two
OPENING_CHORDS = "Fmaj7 | Am7 D7 | Gm7 | C9 |"
OPENING = """
    .  C5 -  A4 C5  - E5! -  | -  - C5 A4  F#4 - A4 C5 |
    .  D5 -  Bb4 D5 - F5! -  | E5 - D5 Bb4 -   - .  .  |"""
OPENING_BASS = f"{BOSSA[BASS]} | {TURNING_BASS} | {BOSSA[BASS]} | 1 - - 1? 5 - C2 E2 |"
QUESTION = f"""{OPENING}
    .  E5 -  C5 E5 -  G5 -   | A5! - - F5 - E5 D5 - |
    .  B4 D5 E5 -  D5 B4 G4  | D5  - - -  - -  .  . """
ANSWER = f"""{OPENING}
    .  Eb5 - C5  Eb5 - G5 -  | A5! - - F5 G5 - F5 Db5 |
    D5 - Bb4 G4  A4  - G4 E4 | F4  - - -  -  - .  .   """
ANSWER_CHORDS = f"{OPENING_CHORDS} Cm7 F9 | Bbmaj7 Eb9 | Gm7 C9 | F6"
ANSWER_BASS = f"{OPENING_BASS} {TURNING_BASS} | {TURNING_BASS} | {TURNING_BASS} | 1 - - 5 1 - C2 -"

LOBBY = Piece(
    128,
    [
        Section(
            "Fmaj7 | Eb9 | Fmaj7 | Csus",
            (0.85, 0.9),
            BOSSA | {PIANO: ". | . . . . G5? F5? Db5? Bb4? | A4? - - - . . . . | ."},
        ),
        Section(
            f"{OPENING_CHORDS} Am7 | Dm7 | G13 | Csus C9",
            (0.9, 0.95),
            BOSSA | {VIBES: QUESTION, BASS: OPENING_BASS + f"{BOSSA[BASS]} |" * 3 + BOSSA[BASS]},
        ),
        Section(
            ANSWER_CHORDS,
            (0.92, 1.0),
            BOSSA
            | {
                FLUTE: ANSWER,
                BASS: ANSWER_BASS,
                ELECTRIC_PIANO: "x - - - x? - - -",
                VIBES: ". | . | . | . . . . . G5? E5? D5? | . | . | . | . . A4? C5? D5? F5? A5? -",
            },
        ),
        Section(
            "Bbm7 | Eb9 | Abmaj7 | Dbmaj7 | Dm7 | G13 | Gm7 | C7b9",
            (0.88, 1.05),
            BOSSA
            | {
                SAX: """
                    F4  - - - - Ab4 C5  Db5 | C5  - - Bb4 - - G4 - |
                    Eb4 - - - - G4  Bb4 C5  | C5  - - Ab4 - - F4 . |
                    A4  - - - - C5  E5  F5  | E5! - - D5  - - B4 - |
                    D5  - - Bb4 - A4 G4 -   | E4 - G4 Bb4 Db5 - . .""",
                STRINGS: "x",
                RIDE: "x? . x? x? . x? x? .",
                CONGA: ". . x? . . . x x",
            },
        ),
        Section(
            ANSWER_CHORDS,
            (1.02, 0.95),
            BOSSA
            | {
                VIBES: ANSWER,
                FLUTE: """
                    A5? | G5? F#5? | Bb5? | G5? - - . |
                    Bb5? A5? | D6? Db6? | Bb5? | A5? - - .""",
                BASS: ANSWER_BASS,
                ELECTRIC_PIANO: "x - - - x? - - -",
                CONGA: ". . x? . . . x x",
            },
        ),
        Section(
            "Am7 | D7 | Gm7 | Csus",
            (0.92, 0.85),
            {
                PIANO: """
                    . E5 G5 E5 C5 A4 -   G4 | F#4 A4 C5 Eb5? D5 - . . |
                    . D5 F5 D5 Bb4 G4 -  F4 | G4+C5 - . . . . . .""",
                BASS: f"{BOSSA[BASS]} |" * 3 + "1 - . . . C2 E2 .",
                GUITAR: f"{BOSSA[GUITAR]} | x - . x - . x - | x - . . . . . .",
                SHAKER: BOSSA[SHAKER],
                RIM: BOSSA[RIM],
            },
        ),
    ],
)

# The countdown: two beats a second, so that the clock's ticks fall on the first and third. They
# are an A and an E, which suit every chord. It is tense from the first bar, as some last only 5 s.

PULSE = {
    BASS: "1! 1? 1 1? 1! 1? 5 1?",
    MUTED_GUITAR: "x! . . x . . x . x! . . x . . x? x?",
    HAT: "x x? x x? x x? x x? x x? x x? x x? x! x?",
    KICK: "x! . . x x! . . .",
    RIM: ". x . x",
}
CREEPING = """
    . A4 C5 A4 . D#5? E5 . | . A4 C5 A4 . F5 E5 . |
    . A4 C5 A4 . E5   F5 . | . B4 D5 B4 . A4 B4 . """
CLIMBING = """
    . D5 F5 D5 . G#5? A5 . | . D5 F5 D5 . Bb5 A5 . |
    . D5 F5 D5 . A5   B5 . | . B5 A5 E5 . D5  B4 . """
STABS = "x! . . x . . . . | . . . . . . x ."

COUNTDOWN = Piece(
    120,
    [
        Section(
            "Am | Am | Fmaj7 | Esus",
            (0.9, 0.95),
            PULSE | {MARIMBA: CREEPING, TIMPANI: "A2! . . . | . . . E2 | F2 . . . | E2 . E2 E2"},
        ),
        Section(
            "Dm7 | Bbmaj7 | Bm7b5 | Esus",
            (0.9, 1.0),
            PULSE | {MARIMBA: CLIMBING, TREMOLO_STRINGS: "x"},
        ),
        Section(
            "Am | Am | Fmaj7 | Esus",
            (0.92, 1.0),
            PULSE | {MARIMBA: CREEPING, TREMOLO_STRINGS: "E5 | A5 | A5 | B5", BRASS: STABS},
        ),
        Section(
            "Dm7 | Bbmaj7 | Bm7b5 | Esus",
            (0.95, 1.08),
            PULSE
            | {
                MARIMBA: CLIMBING,
                TREMOLO_STRINGS: "A5+D6 | A5+D6 | A5+F6 | B5+E6 - - .",
                BRASS: "x! . . x . . . .",
                TROMBONE: "D3 | F3 | A3 | B3 - - .",
                SNARE: ". | . | . . . . . . x? x? | x? x? x? x? x x x! .",
            },
        ),
    ],
)

# The win: a big band in C, the key of the fanfare that it follows.

SWING = {
    RIDE: "x . x! x? x . x! x?",
    HAT: ". x . x",
    KICK: "x? . x? .",
    SNARE: ". . x . . . x . | . . x . . x? x .",
    PIANO: "x? - . x? . . . . | x? - . . . x? - .",
}

WIN = Piece(
    144,
    [
        Section(
            "C6 | A7 | D7 | G13",
            (0.95, 0.95),
            SWING
            | {
                TRUMPET: """
                    G4 A4 C5 E5! - C5 E5 G5! | - - E5 C#5 A4 - . . |
                    A4 B4 D5 F#5! - D5 F#5 A5! | - - G5 F5 D5 - . .""",
                BRASS: "x! . . x . . . . | . . . . . . x x!",
                BASS: "C2 E2 G2 Bb2 | A2 G2 E2 C#2 | D2 F#2 A2 F#2 | G2 F2 D2 B1",
                CRASH: "x | . | . | .",
            },
        ),
        Section(
            "C9 | F6 F#dim | Em7 A7 | Dm7 G13",
            (0.88, 1.0),
            SWING
            | {
                SAX: """
                    E5 - D5 C5 Bb4 - G4 Bb4 | A4 - C5 D5 Eb5 - C5 A4 |
                    G4 B4 D5 E5 C#5 - A4 . | F4 A4 C5 E5 D5 - B4 .""",
                TROMBONE: "E3 - G3 Bb3 | A3 - C4 - | B3 - G3 - | F3 - G3 -",
                BASS: "C2 D2 E2 G2 | F2 C2 F#2 A2 | E2 G2 A2 C#2 | D2 F2 G2 B1",
            },
        ),
        Section(
            "C6 | A7 | Dm7 G13",
            (1.0, 1.08),
            SWING
            | {
                TRUMPET: """
                    G4 A4 C5 E5! - C5 E5 G5! | - - E5 G5 A5! - . . | A5 - F5 D5 G5 - A5 B5""",
                SAX: "E4 E4 G4 C5! - G4 C5 E5! | - - C#5 E5 E5! - . . | F5 - D5 A4 D5 - F5 F5",
                BRASS: "x! . . x . . . . | . . . . . . x x! | x - . . x - . .",
                BASS: "C2 E2 G2 Bb2 | A2 G2 E2 C#2 | D2 F2 G2 B1",
                CRASH: "x | . | .",
            },
        ),
        Section(
            "C6 | C6",
            (1.08, 1.0),
            {
                TRUMPET: "C6! . . G5 A5 . . C6! | - - - .",
                SAX: "E5! . . E5 E5 . . E5! | - - - .",
                BRASS: "x! . . x x . . x! | - - - .",
                BASS: "C2! . . G1 A1 . . C2! | - - - .",
                VIBES: ". | C5? E5? G5? A5? C6? E6? - - - - - -",
                KICK: "x! . . x x . . x! | .",
                SNARE: "x! . . x x . x? x! | .",
                CRASH: "x . . . . . . x! | .",
            },
        ),
    ],
    loops=False,
    swing=0.63,
)

PIECES = {"lobby": LOBBY, "countdown": COUNTDOWN, "win": WIN}
