"""The worker's one entry point: a request from the page, as JSON, and its answer."""

import json
from dataclasses import replace
from functools import cache
from typing import Any

from caixapreta.errors import InputError
from caixapreta.labs.kit.lab import Lab, find_lab
from caixapreta.labs.kit.markup import to_json
from caixapreta.locale import _, use_language


@cache
def lab_on(name: str, model: str | None) -> Lab:
    """The lab with this name, on its own model or on another that comes with the book."""
    lab = find_lab(name)
    return replace(lab, model=model or lab.model)


def accepted(lab: Lab, raw: dict[str, object]) -> dict[str, Any]:
    """Those of a link's values that the lab's controls accept."""
    values = {}
    for name in raw.keys() & lab.controls.keys():
        try:
            values[name] = lab.controls[name].parse(raw[name])
        except InputError:
            continue
    return values


def draw(request: dict[str, Any]) -> dict[str, Any]:
    """A lab's view. The values of a `link` are checked one by one, and the good ones returned."""
    if "cells" in request:
        from caixapreta.site.worker.cells import lab_made_by

        lab = lab_made_by(tuple(request["cells"]))
    else:
        lab = lab_on(request["lab"], request.get("model"))
    if "link" not in request:
        return lab.respond(request["values"])
    link = accepted(lab, request["link"])
    answer: dict[str, Any] = {**lab.respond(request["values"] | link), "link": link}
    if len(link) < len(request["link"]):
        answer.setdefault("error", _("Part of this link is damaged, and was left out."))
    return answer


def answer(message: str) -> str:
    """Run the request's `cells`, or draw its `lab`."""
    request = json.loads(message)
    use_language(request["language"])
    try:
        if "lab" in request:
            return to_json(draw(request))
        from caixapreta.site.worker.cells import run

        return json.dumps(
            run(request["cells"], request.get("exercise"), request.get("answers", {}))
        )
    except Exception as error:
        detail = f"{type(error).__name__}: {error}"
        return json.dumps({"error": _("Something went wrong: {detail}", detail=detail)})
