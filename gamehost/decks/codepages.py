"""Tells which code page a file was saved in, from how its words come out in each.

A card list may hold a single accented word. Statistical detectors guess wildly at that length, so
readings are judged by spelling: a wrong one has symbols inside words, or letters that no one
language uses together.
"""

import re
import unicodedata
from collections import Counter
from functools import cache

from gamehost.base.text import Text

# Between readings that are equally good, the earlier one wins.
CODE_PAGES = {
    "cp1252": Text("Western (Windows)"),
    "cp1250": Text("Central European (Windows)"),
    "cp1254": Text("Turkish (Windows)"),
    "cp1257": Text("Baltic (Windows)"),
    "cp850": Text("Western (DOS)"),
    "cp437": Text("American (DOS)"),
    "cp858": Text("Western with € (DOS)"),
    "mac_roman": Text("Western (Mac)"),
    "cp852": Text("Central European (DOS)"),
    "cp857": Text("Turkish (DOS)"),
    "iso8859_2": Text("Central European (ISO)"),
    "iso8859_15": Text("Western with € (ISO)"),
    "cp1251": Text("Cyrillic (Windows)"),
    "cp866": Text("Cyrillic (DOS)"),
    "koi8_r": Text("Cyrillic (KOI8)"),
    "cp1253": Text("Greek (Windows)"),
    "cp737": Text("Greek (DOS)"),
    "cp1255": Text("Hebrew (Windows)"),
    "cp862": Text("Hebrew (DOS)"),
    "cp1256": Text("Arabic (Windows)"),
    "cp874": Text("Thai (Windows)"),
    "cp932": Text("Japanese (Shift JIS)"),
    "gb18030": Text("Simplified Chinese (GBK)"),
    "cp950": Text("Traditional Chinese (Big5)"),
    "cp949": Text("Korean (Windows)"),
}
# The accented letters of each language. The first are those that English borrows.
_ALPHABETS = """éèêëïñüöäçàâôûáíóúµ àâæçéèêëîïôœùûü äöüßé áéíñóúüºª áâãàçéêíóôõúºª àèéìòù åäöé
    æøåé šžé ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôšťúýž áéíóöőúüű čćđšž ăâîşţ çğıöşüâî ąčęėįšųūž
    āčēģīķļņšūž äöõüšž""".split()
_ICELANDIC = "áðéíóúýþæö"  # what Turkish looks like in the Western code page, and far rarer
_SCRIPTS = {"CYRILLIC": "Russian", "GREEK": "Greek", "HEBREW": "Hebrew", "ARABIC": "Arabic"}
_UNSPACED = {"THAI": "Thai", "HANGUL": "Korean", "CJK": "Chinese"}
_KANA = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA")
_ANYWHERE = "’´–—…·\xa0\xad"
# The symbols that can stand there, by whether there is a letter before and a letter after.
_PLACES = {
    (True, True): _ANYWHERE + "×",
    (False, True): _ANYWHERE + "‘“„«»¿¡°•£€",
    (True, False): _ANYWHERE + "‘“”«»°™®©²³",
    (False, False): _ANYWHERE + "‘“”„«»¿¡°™®©²³€£•§½¼¾×÷±¥¢№",
}


def likeliest(data: bytes) -> str | None:
    """The code page in which the text reads best, or None if it makes sense in none."""
    sample = b" ".join([word for word in data[:400_000].split() if not word.isascii()][:300])
    sample = sample or b" ".join([line for line in data.split(b"\n") if not line.isascii()][:20])
    costs = {}
    for page in CODE_PAGES:
        try:
            text = sample.decode(page)[:4000]
        except UnicodeDecodeError:
            continue
        odd, unusual = _oddness(text), sum(not c.isascii() for c in text)
        if odd < unusual:
            costs[page] = odd + _penalty(page)
    return min(costs, key=costs.__getitem__, default=None)


def _penalty(page: str) -> float:
    """An added cost, so that a rarer code page wins only if it reads clearly better."""
    if page == "cp1252":
        return 0
    if page.startswith(("cp125", "cp9", "cp874", "gb")):  # those of Windows
        return 0.7
    return 0.8 if page in ("cp850", "cp437", "cp866") else 1.1


@cache
def _script(character: str) -> str:
    """Unicode's name for a letter's script. Empty for anything but a letter or an accent."""
    if unicodedata.category(character)[0] not in "LM":
        return ""
    script = unicodedata.name(character, "?").split()[0]
    return "CJK" if script in _KANA else "LATIN" if character in "ºªµ" else script


def _oddness(text: str) -> float:
    odd = 2.0 * len(re.findall("[À-ž]{5}", text))
    odd += 0.4 * len("".join(re.findall(r"\b[À-ž]{2,}\b", text)))  # words of nothing but accents
    letters: Counter[str] = Counter()
    for before, character, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if character.isascii():
            continue
        if _script(character):
            letters[character.lower()[0]] += 1
            odd += _misplaced_letter(before, character, after)
        else:
            odd += _misplaced_symbol(before, character, after)
    latin = Counter({c: n for c, n in letters.items() if _script(c) == "LATIN" and c != "i"})
    strays = [sum(n for c, n in latin.items() if c not in known) for known in _ALPHABETS]
    icelandic = 0.1 + sum(n for c, n in latin.items() if c not in _ICELANDIC)
    others = (n * _rarity(c) for c, n in letters.items() if _script(c) != "LATIN")
    return odd + min(*strays, icelandic) + sum(others)


def _misplaced_letter(before: str, letter: str, after: str) -> float:
    script, neighbours = _script(letter), {_script(before), _script(after)} - {""}
    if neighbours - {script}:
        return 0.5 if script in _UNSPACED and script in neighbours else 2
    if (letter.isupper() and before.islower()) or (letter.islower() and after.isupper()):
        return 2
    if (letter.isupper() and before.isupper() and after.islower()) or after.isdigit():
        return 0.3 if script in _UNSPACED else 1.5
    if letter in "ךםןףץς" and after.isalpha():  # forms that end a word
        return 2
    if not neighbours:
        return 0 if letter in "àèéåíóáÀÈÉ" else 0.6
    return 0.1 if letter.isupper() else 0


def _misplaced_symbol(before: str, symbol: str, after: str) -> float:
    if "\u3000" <= symbol <= "\u303f" or "\uff01" <= symbol <= "\uff5e" or symbol in "،؛؟":
        return 2 * (_script(before) == "LATIN")
    if symbol in _PLACES[before.isalpha(), after.isalpha()]:
        return 0.4 if symbol in "©®\xad" or (symbol in "…\xa0´·" and after.isalpha()) else 0
    if before.isalpha() or after.isalpha() or unicodedata.category(symbol) in ("Cc", "Co", "So"):
        return 2
    return 0.8


def _rarity(letter: str) -> float:
    """The cost of a non-Latin letter. A wrong code page tends to give uncommon ones."""
    from charset_normalizer.constant import FREQUENCIES

    script = _script(letter)
    if "\u3040" <= letter <= "\u30ff":
        return 0.05
    if script not in (languages := _SCRIPTS | _UNSPACED):
        return 2
    common = FREQUENCIES[languages[script]]
    plain = unicodedata.normalize("NFD", letter)[0] if script == "GREEK" else letter
    if script in ("CJK", "HANGUL"):
        return 0.05 if plain in common else 0.45 if _everyday(letter) else 1.2
    return 0.05 + 0.02 * common.index(plain) if plain in common else 0.7


def _everyday(letter: str) -> bool:
    """Whether a CJK character is a common one, which national standards list first."""
    firsts = (("gb2312", 0xD7), ("big5", 0xC6), ("shift_jis", 0x98), ("euc_kr", 0xC8))
    codes = ((letter.encode(standard, errors="ignore"), last) for standard, last in firsts)
    return any(len(code) == 2 and code[0] <= last for code, last in codes)
