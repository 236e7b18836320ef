"""The errors that users see. Each carries a `Text`, so `str` gives it in their language."""

from pathlib import Path

from gamehost.base.text import Text


class UserError(Exception):
    """Something cannot be done. The reason names the cause and, if there is one, the cure."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class BadFile(UserError):
    """A file cannot be used. The message names the file, the place and the cure."""

    def __init__(self, path: Path, cause: Text) -> None:
        super().__init__(Text("{path}: {cause}", path=path, cause=cause))
        self.path, self.cause = path, cause
