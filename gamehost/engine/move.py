"""A move, however it was made: by a key, a clock or a transcript line."""

import json
from dataclasses import dataclass
from typing import Any, Self


class Refused(Exception):
    """The rules do not allow a move. The message says why, in a player's words."""


_DETAILS = {
    "player": str,
    "card": int,
    "rule": int,
    "number": int,
    "up": bool,
    "name": str,
    "points": int,
    "code": str,
}
TYPE_WORDS = {str: "a name in quotes", int: "a whole number", bool: "true or false"}


def as_written(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else text[:39] + "…"


@dataclass(frozen=True)
class Move:
    kind: str
    player: str | None = None
    card: int | None = None
    rule: int | None = None
    number: int | None = None
    up: bool | None = None
    name: str | None = None
    points: int | None = None
    code: str | None = None

    @classmethod
    def from_json(cls, line: object) -> Self:
        if not isinstance(line, dict) or not isinstance(line.get("move"), str):
            raise Refused('That is not a move. A move looks like {"move": "begin"}.')
        details = {key: line[key] for key in _DETAILS if line.get(key) is not None}
        for key, value in details.items():
            if type(value) is not _DETAILS[key]:
                raise Refused(
                    f'"{key}" must be {TYPE_WORDS[_DETAILS[key]]}, not {as_written(value)}.'
                )
        return cls(line["move"], **details)

    def to_json(self) -> dict[str, Any]:
        details = {key: value for key, value in vars(self).items() if value is not None}
        return {"move": details.pop("kind"), **details}
