"""A model as its users hold it: the edge at which input is checked, once."""

import random
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from caixapreta.arrays import Array
from caixapreta.decoding.filters import check_settings, greedy, next_token_probabilities
from caixapreta.decoding.sampling import generate_ids, sample
from caixapreta.errors import InputError
from caixapreta.layers.taps import Tap, untouched
from caixapreta.model.cache import Cache
from caixapreta.model.chunks import CHUNK, transform_in_chunks
from caixapreta.model.config import Config
from caixapreta.model.forward import read_out, transform
from caixapreta.model.interventions import Intervention, Recorder
from caixapreta.model.weights import Weights
from caixapreta.tokenization.protocol import Tokenizer, whole_characters

LONGEST_TOKEN = 256  # characters: a text this many times the context is refused untokenized


@dataclass(frozen=True, eq=False)
class Model:
    """A configuration, weights and a tokenizer."""

    name: str
    config: Config
    weights: Weights = field(repr=False)
    tokenizer: Tokenizer = field(repr=False)
    stop: tuple[int, ...] = ()  # tokens that end a generated text

    @property
    def fills_gaps(self) -> bool:
        """Whether each position's logits name its own token, as BERT's do, and not the next one."""
        return self.weights.transform is not None

    def with_config(self, **changes: Any) -> "Model":
        """The same weights under other settings, such as mask="bidirectional"."""
        return replace(self, config=replace(self.config, **changes))

    def encode(self, text: str) -> list[int]:
        """The text's tokens, with the start token if the model has one."""
        return self.tokenizer.encode(unicodedata.normalize("NFC", text))

    def decode(self, ids: Iterable[int]) -> str:
        """The text that the ids stand for."""
        return self.tokenizer.decode(self._known(list(ids)).tolist())

    def labels(self, ids: Iterable[int]) -> list[str]:
        """Each token as the book draws it."""
        return [self.tokenizer.label(token) for token in self._known(list(ids)).tolist()]

    def logits(
        self,
        ids: str | ArrayLike,
        interventions: Sequence[Intervention] = (),
        real: ArrayLike | None = None,
        cache: Cache | None = None,
    ) -> Array:
        """Scores for the token after each position: (tokens, vocabulary), or a batch of them."""
        tap = Recorder(interventions, keep=False) if interventions else untouched
        return read_out(self._transform(ids, real, cache, tap), self.weights, self.config, tap)

    def next_logits(self, ids: str | ArrayLike, cache: Cache | None = None) -> Array:
        """Scores for the token after the last one: (vocabulary,)."""
        last = self._transform(ids, None, cache, untouched)[..., -1, :]
        return read_out(last, self.weights, self.config)

    def trace(
        self,
        text: str | ArrayLike,
        interventions: Sequence[Intervention] = (),
        real: ArrayLike | None = None,
    ) -> dict[str, Array]:
        """Every activation of one forward pass, by name, in the order computed."""
        ids, recorder = self.prompt(text), Recorder(interventions)
        read_out(self._transform(ids, real, None, recorder), self.weights, self.config, recorder)
        return {"ids": ids, **recorder.activations}

    def stream(
        self,
        text: str,
        max_new_tokens: int = 20,
        temperature: float = 1.0,
        top_k: int | None = None,
        top_p: float | None = None,
        seed: int | None = None,
    ) -> Iterator[str]:
        """The continuation, piece by piece, until a stop token, the limit or a full context."""
        check_settings(temperature, top_k, top_p)
        if not isinstance(max_new_tokens, Integral) or max_new_tokens < 0:
            raise InputError("max_new_tokens must be a whole number, zero or more.")
        if self.config.mask != "causal":
            raise InputError("Only a model with the causal mask writes from left to right.")
        prompt, cache = self.prompt(text).tolist(), Cache()
        chance = random.Random(seed if seed is None else int(seed))  # the same on every platform

        def choose(logits: Array) -> int:
            if temperature == 0 and np.isfinite(logits[best := greedy(logits)]):
                return best  # the same token, without building a distribution to find it
            probabilities = next_token_probabilities(logits, temperature, top_k, top_p)
            return int(sample(probabilities, chance.random()))

        room = min(max_new_tokens, self.config.context - len(prompt) + 1)
        ids = generate_ids(
            lambda ids: self.next_logits(ids, cache), choose, prompt, room, self.stop
        )
        return whole_characters(map(self.tokenizer.piece, ids))

    def generate(
        self,
        text: str,
        max_new_tokens: int = 20,
        temperature: float = 1.0,
        top_k: int | None = None,
        top_p: float | None = None,
        seed: int | None = None,
    ) -> str:
        """The continuation of the text, without the text itself."""
        return "".join(self.stream(text, max_new_tokens, temperature, top_k, top_p, seed))

    def prompt(self, text: str | ArrayLike, past: int = 0) -> Array:
        """Text or ids as an array of ids that the model can read, or an error saying why not."""
        context = self.config.context
        if isinstance(text, str) and len(text) > LONGEST_TOKEN * context:
            raise InputError("The text is far longer than the context of {n} tokens.", n=context)
        ids = self._known(self.encode(text) if isinstance(text, str) else text)
        if ids.size == 0:
            raise InputError("Type some text first.")
        if past + ids.shape[-1] > context:
            raise InputError(
                "The text has {tokens} tokens, and this model's context holds {context}.",
                tokens=past + ids.shape[-1],
                context=context,
            )
        return ids

    def _known(self, ids: ArrayLike) -> Array:
        ids, size = np.atleast_1d(ids), len(self.weights.embedding)
        if ids.size and (ids.dtype.kind not in "iu" or ids.min() < 0 or ids.max() >= size):
            raise InputError("ids must be whole numbers from 0 to {last}.", last=size - 1)
        return ids

    def _transform(
        self, text: str | ArrayLike, real: ArrayLike | None, cache: Cache | None, tap: Tap
    ) -> Array:
        if cache is not None and self.config.mask != "causal":
            raise InputError("Only a model with the causal mask can use a cache.")
        past = cache.length if cache else 0
        ids = self.prompt(text, past)
        if real is not None:
            real = np.asarray(real, dtype=bool)
            if real.shape != (*ids.shape[:-1], past + ids.shape[-1]):
                raise InputError("real must hold one True or False for each token, cached or new.")
        if ids.shape[-1] > CHUNK and self.config.mask == "causal" and tap is untouched:
            return transform_in_chunks(ids, self.weights, self.config, real, cache or Cache())
        return transform(ids, self.weights, self.config, real, cache, tap)
