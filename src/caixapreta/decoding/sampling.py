"""Drawing one token, and the loop that draws a text."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import numpy as np

from caixapreta.arrays import Array


def sample(probabilities: Array, chance: float | Array) -> Any:
    """Lay the probabilities end to end on [0, 1), and take the token that `chance` lands on."""
    edges = np.cumsum(probabilities)
    return np.searchsorted(edges, chance * edges[-1], side="right").tolist()  # one for each chance


def generate_ids(
    read: Callable[[Sequence[int]], Array],
    choose: Callable[[Array], int],
    prompt: Sequence[int],
    max_new_tokens: int,
    stop: Collection[int] = (),
) -> Iterator[int]:
    """The autoregressive loop: read, choose a token, and read that token next."""
    unread = prompt
    for _ in range(max_new_tokens):
        token = choose(read(unread))  # `read` remembers what it has seen, and returns logits
        if token in stop:
            return
        yield token
        unread = [token]
