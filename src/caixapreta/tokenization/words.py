"""The toys' tokenizer: one token per word, from a short list."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from caixapreta.errors import InputError


def plain(text: str) -> str:
    """The text without capitals, accents or invisible marks: Praça becomes praca."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


@dataclass(frozen=True)
class WordTokenizer:
    """Splits at spaces and punctuation, and forgives capitals and missing accents."""

    words: tuple[str, ...]

    @cached_property
    def ids(self) -> dict[str, int]:
        """Each word's id, by its plain spelling."""
        return {plain(word): index for index, word in enumerate(self.words)}

    def encode(self, text: str) -> list[int]:
        """One id per word. A word that is not on the list is an error, never a guess."""
        spaced = "".join(" " if unicodedata.category(c)[0] == "P" else c for c in text)
        return [self.id_of(word) for word in re.split(r"\s+", spaced) if plain(word)]

    def id_of(self, word: str) -> int:
        """The word's id, or an error that names the nearest words."""
        if plain(word) in self.ids:
            return self.ids[plain(word)]
        from difflib import get_close_matches

        near = get_close_matches(plain(word)[:40], self.ids, n=3, cutoff=0)
        raise InputError(
            "“{word}” is not in this vocabulary. The nearest words are: {near}.",
            word=unicodedata.normalize("NFC", word[:40]),
            near=", ".join(self.words[self.ids[match]] for match in near),
        )

    def decode(self, ids: Sequence[int]) -> str:
        """The words, with a space between each two."""
        return " ".join(map(self.label, ids))

    def piece(self, token: int) -> bytes:
        """A space and the word."""
        return f" {self.words[token]}".encode()

    def label(self, token: int) -> str:
        """The word."""
        return self.words[token]
