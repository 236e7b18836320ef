"""Reads a text file however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from gamehost.base.errors import BadFile
from gamehost.base.text import Text

MAX_BYTES = 20_000_000
_BINARY = Text("it is not a text file. Save it as plain text, in UTF-8.")
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: Path) -> str:
    """The file's text, composed (NFC) and with newlines as its only line ending."""
    return decode(path, read_bytes(path))[0]


def read_bytes(path: Path, most: int = MAX_BYTES + 1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise BadFile(path, Text("there is no such file. Check its name and folder.")) from None
    except OSError as error:
        raise BadFile(path, Text("it cannot be read ({reason}).", reason=error.strerror)) from None


def decode(path: Path, data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its code page if it is not in Unicode."""
    if len(data) > MAX_BYTES:
        raise BadFile(path, Text("it is over the limit of 20 MB for a text file. Split it up."))
    encoding = encoding or _encoding_of(data)
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        n = data.count(b"\n", 0, error.start) + 1
        cause = Text("line {n} is in an encoding that cannot be told. Save the file as UTF-8.", n=n)
        raise BadFile(path, _BINARY if b"\0" in data and encoding == "utf-8" else cause) from None
    if "\0" in text:
        raise BadFile(path, _BINARY)
    return tidied(text), "" if encoding.startswith("utf") else encoding


def tidied(text: str) -> str:
    lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines)


def _encoding_of(data: bytes) -> str:
    if marked := next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None):
        return marked
    # UTF-16 with no mark has a zero byte in each space and line ending, in any script.
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if even or odd:
        lopsided = max(even, odd) > 3 * min(even, odd) and not len(data) % 2
        if lopsided and even + odd > max(1, len(data[:2000]) / 40):
            return "utf-16-be" if even > odd else "utf-16-le"
        return "utf-8"
    text = data.decode("utf-8", errors="replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    valid = len(text) - len(text.encode("ascii", errors="ignore")) - broken
    mixed = re.search(rb"[ -~](\xc3[\x80-\xbf]|\xe2\x80.)[\n\r -~]", data) and valid * 2 >= broken
    if not broken or mixed or valid > 4 * broken:
        return "utf-8"  # if some is broken, no code page would mend it without garbling the rest
    from gamehost.decks.codepages import likeliest

    return likeliest(data) or "utf-8"
