"""Saves the reel as a video, a small step at a time."""

from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from gamehost.base.atomic import write_whole
from gamehost.base.errors import UserError
from gamehost.base.paths import new_dated_path
from gamehost.base.text import Text
from gamehost.listening.reel import h264, mp4
from gamehost.printing.page import Steps
from gamehost.ui.reel.film import Film

T = TypeVar("T")


class Video:
    """One saving of a film, under a new name in a folder."""

    def __init__(self, film: Film, folder: Path) -> None:
        self._film, self._folder = film, folder
        self.path: Path | None = None  # once it is saved
        self.is_h264 = False  # or else it is MPEG-4 Part 2, which some chat apps do not play

    def steps(self) -> Steps:
        """No file is made until the last. Raises UserError."""
        try:
            data = yield from self._encode()
        except UserError as error:
            reason = Text("The video could not be made, because {cause}.", cause=error.reason)
            raise UserError(reason) from None
        path = new_dated_path(self._folder, ".mp4")
        write_whole(path, data)
        self.path = path
        for highlight in self._film.highlights:
            highlight.entry.recording.kept = True

    def _encode(self) -> Generator[float, None, bytes]:
        if mp4.has_encoder(mp4.H264):
            with suppress(UserError):  # a graphics card may be listed, and yet refuse
                data = yield from self._shares(self._record(mp4.H264), 0, 1)
                self.is_h264 = True
                return data
        data = yield from self._shares(self._record(mp4.MPEG4), 0, 0.55)
        converted = yield from self._shares(h264.convert(data), 0.55, 1)
        self.is_h264 = converted is not None
        return converted or data

    def _record(self, codec: mp4.Codec) -> Generator[float, None, bytes]:
        frames = self._film.frames(mp4.SIZE, mp4.FRAMES_A_SECOND)
        return mp4.encode(frames, self._film.sound(), codec)

    def _shares(
        self, work: Generator[float, None, T], low: float, high: float
    ) -> Generator[float, None, T]:
        """Turns its seconds done into progress from `low` to `high`."""
        seconds = self._film.seconds
        with closing(work):
            while True:
                try:
                    done = next(work)
                except StopIteration as end:
                    result: T = end.value
                    return result
                yield low + (high - low) * min(1, done / seconds)
