"""How the cost of replaying grows with the moves, on a deck of 49,000 cards."""

import json
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from tests.benchmarks.report import report
from tests.support.command import COMMAND

CARDS = [{"kind": "incident", "text": f"Incident {n}"} for n in range(48_900)]
CARDS += [{"kind": "response", "text": f"Response {n}"} for n in range(100)]
CARDS += [{"kind": "criteria", "text": "Be brief"}]
SETUP = {"game": "spicey", "players": ["Ann", "Bo", "Cy", "Di"], "seed": 1, "cards": CARDS}


def replay(swaps):
    """Its exit code, seconds and MiB, under a cap of 1 GiB."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "game.jsonl"
        file.write_text(json.dumps(SETUP) + '\n{"move": "begin"}' + '\n{"move": "swap"}' * swaps)
        began = time.perf_counter()
        process = subprocess.Popen(
            [*COMMAND, "replay", file],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)),
        )
        _, status, usage = os.wait4(process.pid, 0)
        return (
            os.waitstatus_to_exitcode(status),
            time.perf_counter() - began,
            usage.ru_maxrss / 1024,
        )


def main():
    runs = {swaps: replay(swaps) for swaps in (400, 4000, 40_000)}
    assert [code for code, _, _ in runs.values()] == [0, 0, 0]
    report("4,000 swaps: memory", runs[4000][2], "MiB")
    for few, many in ((400, 4000), (4000, 40_000)):
        report(f"{many:,} swaps over {few:,}: time", runs[many][1] / runs[few][1], "times", 10)
        report(f"{many:,} swaps over {few:,}: memory", runs[many][2] / runs[few][2], "times", 2)
    code, seconds, _ = replay(1_000_000)
    assert code == 2
    report("refusing 1,000,000 moves", seconds, "s", 2)


if __name__ == "__main__":
    main()
