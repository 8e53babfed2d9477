"""A lab: one function from controls to a view, declared once and hosted anywhere."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from caixapreta.errors import InputError
from caixapreta.labs.kit.controls import Control, Slider
from caixapreta.labs.kit.markup import Html
from caixapreta.locale import explain
from caixapreta.model.model import Model
from caixapreta.pretrained.load import load

shared_model = cache(load)  # labs never change a model, so they can all use the same copy


@dataclass(frozen=True)
class Lab:
    """The function, its controls, the model that it shows, and the values that it starts from."""

    draw: Callable[..., Html]
    title: str
    controls: Mapping[str, Control]
    model: Model | str | None = None  # a name is loaded at first use
    start: Mapping[str, object] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The name in `cp.lab(name)`, in `[data-lab]` and in links."""
        return self.draw.__name__

    def on(self, model: Model | None = None, **values: object) -> "Lab":
        """The same lab on another model, or starting from other values."""
        controls = dict(self.controls)
        for name, control in controls.items():
            if model and isinstance(control, Slider) and control.high_for:
                controls[name] = replace(control, high=control.high_for(model))
        if model and model.fills_gaps and "mask" in self.controls:
            values = {"mask": model.config.mask, **values}  # as it was trained
        own = model and replace(model)  # a new key for the labs' caches: its weights may be edited
        start = {**self.start, **values}
        changed = replace(self, controls=controls, model=own or self.model, start=start)
        changed.values()  # a bad value is refused here, and not at the first view
        return changed

    def values(self, raw: Mapping[str, object] | None = None) -> dict[str, Any]:
        """A checked value for every control: the one given, or else the one it starts from."""
        given = {**self.start, **(raw or {})}
        if unknown := given.keys() - self.controls.keys():
            raise InputError("This lab has no control named {name}.", name=min(unknown))
        return {name: c.parse(given.get(name, c.default)) for name, c in self.controls.items()}

    def view(self, **raw: object) -> Html:
        """The view for these values of the controls."""
        values = self.values(raw)
        if self.model is None:
            return self.draw(**values)
        model = shared_model(self.model) if isinstance(self.model, str) else self.model
        return self.draw(model, **values)

    def respond(self, raw: Mapping[str, object]) -> dict[str, str]:
        """What a host shows: {"view": markup}, or {"error": a message for the reader}."""
        try:
            return {"view": str(self.view(**raw))}
        except InputError as error:
            return {"error": explain(error)}

    def _repr_mimebundle_(self, **options: object) -> dict[str, Any]:
        from caixapreta.labs.kit.jupyter import bundle

        return bundle(self)


def lab(
    title: str, /, model: Model | str | None = None, **controls: Control
) -> Callable[[Callable[..., Html]], Lab]:
    """Declare a lab. The function takes the model first, if it names one, then the controls."""
    return lambda draw: Lab(draw, title, controls, model)


def lab_names() -> list[str]:
    """Every lab: each module or package in `labs` is one, and declares it under its own name."""
    paths = Path(__file__).parents[1].iterdir()
    return sorted({p.stem for p in paths if p.stem[0] not in "_."} - {"kit"})


def find_lab(name: str) -> Lab:
    """The lab with this name."""
    if name not in lab_names():
        allowed = ", ".join(lab_names())
        raise InputError("{name} must be one of: {allowed}.", name="lab", allowed=allowed)
    return getattr(import_module(f"caixapreta.labs.{name}"), name)
