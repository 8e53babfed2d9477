"""From a folder of text files to windows of token ids."""

import unicodedata
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

from caixapreta.errors import InputError
from caixapreta.training.recipe.settings import Recipe

START = "<s>"  # id 0: opens a passage, and so also closes the one before it
HELD_OUT = 100  # the last hundredth of each file's lines is never trained on
# Word processors write no-break spaces, and files that were joined repeat the byte-order mark.
PLAIN = str.maketrans("\u00a0\u2007\u202f", "   ", "\ufeff")


@dataclass(frozen=True)
class Corpus:
    """Passages to learn from, to weight up, to finish on, and to keep aside for measuring."""

    general: list[str]
    focus: list[str]
    finish: list[str]
    held_out: list[str]


def read_lines(path: Path) -> list[str]:
    """A file's passages: its non-blank lines, with composed accents and ordinary spaces."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:  # UTF-16 without a byte-order mark decodes, but is full of these
        raise InputError("{path} is not UTF-8 text. Save it as UTF-8 and try again.", path=path)
    text = unicodedata.normalize("NFC", text).translate(PLAIN)
    lines = (line.strip() for line in text.splitlines())
    return [line for line in lines if line]


def read_corpus(folder: Path) -> Corpus:
    """Read every .txt file under `folder`, minding its `focus` and `finish` folders."""
    corpus = Corpus([], [], [], [])
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() != ".txt" or path.name.startswith(".") or not path.is_file():
            continue
        lines = read_lines(path)
        if path.is_relative_to(folder / "finish"):
            corpus.finish.extend(lines)
            continue
        kept = corpus.focus if path.is_relative_to(folder / "focus") else corpus.general
        split = len(lines) - len(lines) // HELD_OUT
        kept.extend(lines[:split])
        corpus.held_out.extend(lines[split:])
    if not corpus.general and not corpus.focus:
        if not corpus.finish:
            raise InputError("{path} holds no .txt file with text in it.", path=folder)
        return Corpus(corpus.finish, [], [], [])  # there is nothing else to begin on
    unseen = set(corpus.held_out)
    return replace(corpus, finish=[line for line in corpus.finish if line not in unseen])


def train_tokenizer(corpus: Corpus, recipe: Recipe) -> Tokenizer:
    """Learn a byte-level BPE in which the recipe's whole words are frequent enough to survive."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=recipe.vocabulary,
        special_tokens=[START],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    passages = corpus.general + 3 * corpus.focus
    boost = [f"{word} {word}" for word in recipe.whole_words] * max(100, 1 + len(passages) // 200)
    tokenizer.train_from_iterator(passages + boost, trainer)
    return tokenizer


class Stream:
    """Passages laid end to end, each after a start token, from which windows are cut."""

    def __init__(self, passages: list[str], tokenizer: Tokenizer) -> None:
        tokenizer.encode_special_tokens = True  # "<s>" inside a passage is ordinary text
        encodings = tokenizer.encode_batch_fast(passages)
        self.ids = np.fromiter(chain.from_iterable([0, *e.ids] for e in encodings), np.int32)
        self.starts = np.flatnonzero(self.ids == 0)

    def window(self, length: int, rng: np.random.Generator) -> NDArray[np.int32]:
        """`length` tokens from the start of the passage that holds a token chosen at random."""
        chosen = rng.integers(len(self.ids))
        start = self.starts[np.searchsorted(self.starts, chosen, side="right") - 1]
        if chosen - start > 4 * length:  # deep inside a long passage: read on from there
            start = chosen
        ids = self.ids.take(np.arange(start, start + length), mode="wrap")
        ids[0] = 0
        return ids


def echo(vocabulary: int, length: int, rng: np.random.Generator) -> NDArray[np.int32]:
    """A random passage said again and again: only copying from the context can predict it."""
    passage = rng.integers(1, vocabulary, size=rng.integers(5, 25), dtype=np.int32)
    return np.insert(np.resize(passage, length - 1), 0, 0)


def batch(
    general: Stream, focus: Stream, vocabulary: int, recipe: Recipe, step: int
) -> NDArray[np.int32]:
    """The windows of one step. They depend on the seed and the step alone, so a run can resume."""
    rng = np.random.default_rng([recipe.seed, step])
    length = recipe.context + 1  # the inputs, and one more token to predict

    def draw() -> NDArray[np.int32]:
        if rng.random() < recipe.echoes:
            return echo(vocabulary, length, rng)
        return (focus if rng.random() < recipe.focus_at(step) else general).window(length, rng)

    return np.stack([draw() for _ in range(recipe.windows)])
