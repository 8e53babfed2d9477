"""Train the recipe at smaller sizes, on the same tokens, and keep each held-out loss.

Usage: python recipes/small/sweep.py TEXTS RUNS
"""

import sys
from pathlib import Path

from caixapreta.training.recipe.run import train
from caixapreta.training.recipe.settings import Recipe

SHAPES = [(16, 1), (32, 2), (48, 2), (64, 3), (96, 4), (128, 4)]  # (width, layers)


def sized(width: int, layers: int) -> Recipe:
    """The recipe for 600 steps and no finish, with heads 16 wide and the FFN in proportion."""
    heads = width // 16
    shape = {"width": width, "layers": layers, "heads": heads, "ffn_width": width * 8 // 3}
    return Recipe(**shape, kv_heads=1, steps=600, finish=0)


if __name__ == "__main__":
    for width, layers in SHAPES:
        output = Path(sys.argv[2]) / f"sweep-{width}"
        train(Path(sys.argv[1]), output, sized(width, layers), fast=True)
