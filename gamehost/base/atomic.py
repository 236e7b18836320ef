"""Writes a file whole or not at all, and never over one that could not be read."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from gamehost.base.errors import BadFile


@contextmanager
def reporting(path: Path, action: str = "saved") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(path, f"it could not be {action} ({error.strerror or error}).") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Raises BadFile, with the old file intact."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".{os.getpid()}.saving"
    with reporting(path):
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Renames a damaged file, with any whose names add these endings. Raises OSError."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in (*companions, ""):
        with suppress(FileNotFoundError):
            os.rename(f"{path}{ending}", f"{aside}{ending}")
    return aside
