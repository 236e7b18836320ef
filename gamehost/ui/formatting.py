"""Dates and lists of names, short enough for a button or a table cell."""

from collections.abc import Sequence
from datetime import date, datetime

from gamehost.base.text import isolated, tr, tr_plural


def format_names(names: Sequence[str]) -> str:
    if len(", ".join(names)) <= 32:
        return ", ".join(map(isolated, names))
    others, first = len(names) - 1, names[0][:20]
    return tr_plural("{name} and {count} more", "{name} and {count} more", others, name=first)


def format_time(timestamp: float) -> str:
    then = datetime.fromtimestamp(timestamp)
    if then.date() == date.today():
        return tr("today, {time:%H:%M}", time=then)
    return tr("{day} {date:%b %Y}", day=then.day, date=then)


def restored_words(count: int) -> str:
    if not count:
        return tr("The backups have nothing to bring back.")
    return tr_plural("{count:,} game is restored.", "{count:,} games are restored.", count)
