"""Who gets in: a phone with its token, or a newcomer with the room code."""

import hashlib
import secrets

from gamehost.phones.limits import Allowances

CODE_LETTERS = (
    "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so it spells nothing, and no L, which looks like I
)
CODE_LENGTH = 5


class TurnedAway(Exception):
    """The message is one word, which the page puts into a sentence."""


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def key_of(token: str) -> str:
    """What a phone is known by. Only the phone keeps the token itself."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Authenticator:
    """The window's thread replaces `keys` and `locked` whole; the server's only reads them."""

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
            raise TurnedAway("code")
        guesses = self._guesses.of(address)
        if guesses.left < 1:  # a right guess is refused too, or waiting would teach nothing
            raise TurnedAway("patience")
        if not secrets.compare_digest(key_of(code.upper()), key_of(self.code)):
            guesses.spend()
            raise TurnedAway("wrong")
        if self.locked:
            raise TurnedAway("locked")
        return secrets.token_urlsafe(24)
