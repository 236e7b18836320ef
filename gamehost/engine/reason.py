"""Why the rules say no. A reason keeps its values, and is put into words only where it is shown."""

from gamehost.base.errors import UserError
from gamehost.base.text import PluralText, Text

# So that rules need import only the engine.
Reason = Text
PluralReason = PluralText


class Refused(UserError):
    """The rules do not allow a move. Takes a `Reason`, or what would make one."""

    def __init__(self, reason: Text | str, /, **values: object) -> None:
        super().__init__(Text(reason, **values) if isinstance(reason, str) else reason)


class BadSetup(UserError):
    """A game cannot start."""
