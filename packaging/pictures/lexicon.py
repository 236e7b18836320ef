"""What make_pictures.py knows of English: WordNet, names and a small model."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import names
import numpy as np
import onnxruntime
import tokenizers
from huggingface_hub import hf_hub_download

from pictures.rows import commonness

_MODEL = "Xenova/all-MiniLM-L6-v2"


def census_names() -> tuple[set[str], set[str]]:
    """First names and surnames from the US census of 1990, less the rarest."""

    def read(part: str, least_percent: float) -> set[str]:
        rows = map(str.split, Path(names.FILES[part]).read_text().splitlines())
        return {name.lower() for name, percent, *_ in rows if float(percent) >= least_percent}

    return read("first:male", 0.004) | read("first:female", 0.002), read("last", 0.002)


def likenesses(words: list[str], anchors: list[str]) -> Iterator[dict[str, float]]:
    """For each word, how near in meaning each anchor is, as a cosine."""
    tokenizers.set_max_threads(1)
    tokenizer = tokenizers.Tokenizer.from_file(hf_hub_download(_MODEL, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)

    def meaning(text: str) -> Any:
        ids = np.array([[token for token in tokenizer.encode(text).ids if token]])  # 0 pads
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean = model.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    known = np.array([meaning(anchor) for anchor in anchors])
    for word in words:
        yield dict(zip(anchors, np.einsum("ij,j", known, meaning(word)).tolist(), strict=True))


class _Sense(NamedTuple):
    file: int  # WordNet sorts its senses into files, such as animals and food
    words: list[str]
    parents: list[str]
    slang: bool


def _records(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))


class Lexicon:
    """WordNet's nouns, each in its commonest sense, and the forms that words take."""

    def __init__(self, folder: Path) -> None:
        self._senses = {}
        for offset, file, _, count, *rest in _records(folder / "data.noun"):
            words = [word.replace("_", " ") for word in rest[: 2 * int(count, 16) : 2]]
            parents = [rest[place + 1] for place, field in enumerate(rest) if field == "@"]
            self._senses[offset] = _Sense(int(file), words, parents, ";u" in rest)
        self._nouns = {
            record[0].replace("_", " "): self._senses[record[-int(record[2])]]
            for record in _records(folder / "index.noun")
        }
        self._other_use: Counter[str] = Counter()  # how much more often a word is not a noun
        for key, _, count in _records(folder / "cntlist.rev"):
            word, _, sense = key.partition("%")
            self._other_use[word] += -int(count) if sense.startswith("1") else int(count)
        self._irregular = defaultdict(list)
        for part in ("noun", "verb"):
            for form, word, *_ in _records(folder / f"{part}.exc"):
                self._irregular[part, word].append(form)

    def nouns(self, files: set[int]) -> set[str]:
        """Single words that are mostly nouns, and are neither names nor slang."""
        return {
            word
            for word, sense in self._nouns.items()
            if word.isalpha() and word in sense.words and sense.file in files
            if not sense.slang and self._other_use[word] <= 0
        }

    def kinds_of(self, word: str) -> Iterator[str]:
        """The words that mostly mean the same as this one, then those for its sort of thing."""
        own = self._nouns[word]
        for sense in (own, *(self._senses[parent] for parent in own.parents)):
            yield from (other for other in sense.words if self._nouns.get(other) is sense)

    def same_sort(self, word: str, other: str) -> bool:
        """The model finds words alike that are only spelt alike, such as carp and carpet."""
        sense = self._nouns.get(other)
        return sense is not None and sense.file == self._nouns[word].file

    def noun_forms(self, word: str) -> list[str]:
        irregular = self._irregular["noun", word] + [re.sub("man$", "men", word)]
        return [word, *_in_use([_with_s(word), *irregular])]

    def verb_forms(self, word: str) -> list[str]:
        irregular = self._irregular["verb", word]
        stem = word.removesuffix("e")
        regular = [f"{stem}ed", f"{stem}ing"]
        if any(form.startswith(word + word[-1]) for form in irregular):
            regular = []  # it doubles its last letter, and "scraped" is not from "scrap"
        return [word, *_in_use([_with_s(word), *regular, *irregular])]


def _with_s(word: str) -> str:
    if re.search("(ss|us|x|z|ch|sh)$", word):
        return f"{word}es"
    return re.sub("(?<=[^aeiou])y$", "ie", word) + "s"


def _in_use(forms: list[str]) -> list[str]:
    return [form for form in forms if commonness(form) >= 1.5]
