"""Every number of the recipe, in one place."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """The shape of the model and how long, how fast and on what mixture it learns."""

    vocabulary: int = 4096
    whole_words: tuple[str, ...] = ("banco", "bank", "lotado")  # each stays a single token
    width: int = 192
    layers: int = 6
    heads: int = 6
    kv_heads: int = 2
    ffn_width: int = 512
    context: int = 128

    steps: int = 5000
    windows: int = 64  # windows of `context` tokens in one step
    learning_rate: float = 5e-3
    weight_decay: float = 0.1
    warm_up: float = 0.015  # share of the steps over which the rate rises
    cool_down: float = 0.45  # share of the steps over which it falls to zero
    focus: float = 0.25  # share of the windows drawn from the `focus` folder...
    final_focus: float = 0.6  # ...which rises to this during the cool-down
    echoes: float = 0.05  # share of the windows that repeat a random passage
    finish: float = 0.04  # further steps, as a share of `steps`, if there is a `finish` folder
    finish_rate: float = 0.25  # their learning rate at its highest, as a share of the main one
    seed: int = 0

    @property
    def finish_steps(self) -> int:
        """How many steps follow the main ones, on the `finish` folder alone."""
        return math.ceil(self.finish * self.steps)

    def progress_of_cool_down(self, step: int) -> float:
        """Zero until the cool-down starts, then a straight line to one at the last step."""
        return max(0.0, 1 - (1 - step / self.steps) / self.cool_down)

    def rate_at(self, step: int) -> float:
        """The learning rate: up, flat, then down; for the finish, a little up and down again."""
        if step >= self.steps:
            done, rate = step - self.steps, self.learning_rate * self.finish_rate
            return rate * min(1.0, (done + 1) / 10) * (1 - done / self.finish_steps)
        rise = min(1.0, (step + 1) / (self.warm_up * self.steps))
        return self.learning_rate * rise * (1 - self.progress_of_cool_down(step))

    def focus_at(self, step: int) -> float:
        """The share of windows drawn from the `focus` folder."""
        return self.focus + (self.final_focus - self.focus) * self.progress_of_cool_down(step)
