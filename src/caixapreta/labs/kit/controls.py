"""A lab's controls: what each looks like to a host, and which values it accepts."""

import math
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from caixapreta.errors import InputError
from caixapreta.locale import number, shown
from caixapreta.model.model import Model


@dataclass(frozen=True)
class Slider:
    """A number in a range; a whole one if `step` is an int. `play` adds a button that runs it."""

    label: str
    default: float
    low: float
    high: float
    step: float = 1
    play: bool = False
    high_for: Callable[[Model], int] | None = None  # the top, when the lab is given another model

    @property
    def decimals(self) -> int:
        """How many decimals it takes to show one step."""
        return len(f"{self.step:.6f}".rstrip("0").partition(".")[2])

    def parse(self, raw: object) -> float:
        """The number, whether written 0.7 or 0,7."""
        try:
            value = float(str(raw).replace(",", ".").replace("−", "-"))
        except ValueError:
            value = math.nan
        whole = isinstance(self.step, int)
        if not self.low <= value <= self.high or (whole and not value.is_integer()):
            raise InputError(
                "{label}: choose a number from {low} to {high}, in steps of {step}.",
                label=self.label,
                **{
                    key: number(getattr(self, key), self.decimals)
                    for key in ("low", "high", "step")
                },
            )
        return int(value) if whole else value


@dataclass(frozen=True)
class Seed(Slider):
    """The seed of a lab that samples: a number box, and a button that draws again."""

    default: float = 1
    low: float = 0
    high: float = 999_999


@dataclass(frozen=True)
class Pick(Slider):
    """A whole number with no input of its own: buttons in the view set it."""


@dataclass(frozen=True)
class Choice:
    """One of a few named options, as {value: label}. If `hidden`, buttons in the view set it."""

    label: str
    default: str
    options: Mapping[str, str]
    hidden: bool = False

    def parse(self, raw: object) -> str:
        """The option's value."""
        if str(raw) not in self.options:
            allowed = ", ".join(self.options)
            raise InputError("{name} must be one of: {allowed}.", name=self.label, allowed=allowed)
        return str(raw)


@dataclass(frozen=True)
class Toggle:
    """On or off."""

    label: str
    default: bool = False

    def parse(self, raw: object) -> bool:
        """True or False, from a bool or from "true" or "false"."""
        switch = Choice(self.label, "false", {"true": "", "false": ""})
        return switch.parse(str(raw).lower()) == "true"


@dataclass(frozen=True)
class Text:
    """Up to `limit` characters. A default marked with N_ is translated."""

    label: str
    default: str
    limit: int = 300
    lines: int = 1
    hidden: bool = False

    def parse(self, raw: object) -> str:
        """The text with composed accents, plain line ends and no byte-order mark."""
        text = shown(raw)[: 4 * self.limit + 8].encode(errors="ignore").decode("utf-8-sig")
        text = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
        if len(text) > self.limit:
            raise InputError(
                "{label}: this lab reads up to {limit} characters.",
                label=self.label,
                limit=self.limit,
            )
        return text


Control: TypeAlias = Slider | Choice | Toggle | Text
