"""Who gets in: a phone with its token, or a newcomer with the room code."""

import hashlib
import secrets

from gamehost.phones.limits import Allowances
from gamehost.phones.messages import Goodbye

CODE_LETTERS = (
    "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so it spells nothing, and no L, which looks like I
)
CODE_LENGTH = 5


class TurnedAway(Exception):
    """A phone is not let in."""

    def __init__(self, why: Goodbye) -> None:
        super().__init__(why)
        self.why = why


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def key_of(token: str) -> str:
    """What a phone is known by. Only the phone keeps the token itself."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Authenticator:
    """Checks tokens and room codes.

    The window's thread replaces `keys` and `locked` whole, and the server's only reads them.
    """

    def __init__(self, code: str, guesses: Allowances) -> None:
        self.code = code
        self.keys: frozenset[str] = frozenset()
        self.locked = False
        self._guesses = guesses

    def admit(self, address: str, token: object, code: object) -> str:
        """Returns the token for the phone to keep. Raises TurnedAway."""
        if isinstance(token, str) and key_of(token) in self.keys:
            return token
        if not isinstance(code, str) or not code:
            raise TurnedAway(Goodbye.CODE)
        guesses = self._guesses.of(address)
        if guesses.left < 1:  # even a right one, or guessing could go on
            raise TurnedAway(Goodbye.PATIENCE)
        if not secrets.compare_digest(key_of(code.upper()), key_of(self.code)):
            guesses.spend()
            raise TurnedAway(Goodbye.WRONG)
        if self.locked:
            raise TurnedAway(Goodbye.LOCKED)
        return secrets.token_urlsafe(24)
