"""Context moves an ambiguous word between its senses, if the mask lets it."""

import re
from functools import lru_cache

from caixapreta.arrays import Array
from caixapreta.errors import InputError
from caixapreta.interpretability.sense_toy import SenseToy, contextualize
from caixapreta.labs.kit.charts import Axis, Chart
from caixapreta.labs.kit.controls import Choice, Text
from caixapreta.labs.kit.lab import lab
from caixapreta.labs.kit.markup import Content, Html, button, columns, h, note, panel, row, view
from caixapreta.labs.kit.shared import MASK
from caixapreta.labs.kit.tables import bars, heat_map, table
from caixapreta.labs.kit.words import word_editor
from caixapreta.locale import N_, _, number
from caixapreta.pretrained.sense_toys import AMBIGUOUS, FINANCIAL, SEAT, load_sense_toy
from caixapreta.tokenization.words import plain

MOST_WORDS = 12
EXAMPLES = (
    FINANCIAL,
    SEAT,
    "O gerente do banco",
    "the bank was crowded with customers",
    "the muddy river bank",
)
AXES = {
    "money": N_("money"),
    "seat": N_("seat"),
    "river": N_("river"),
    "people": N_("people"),
    "wood": N_("wood"),
    "earth": N_("earth"),
}
SENSES = {"banco": (N_("financial"), N_("seat")), "bank": (N_("financial"), N_("riverside"))}


def toy_for(text: str) -> SenseToy:
    """The toy that knows more of the text's words."""
    words = re.findall(r"\w+", plain(text))
    toys = map(load_sense_toy, AMBIGUOUS)
    return max(toys, key=lambda toy: sum(word in toy.tokenizer.ids for word in words))


@lru_cache(maxsize=4)  # the mask changes none of this
def alone(text: str) -> tuple[SenseToy, list[str], Array, Array]:
    """The toy for this text, its words, their vectors, and their cosines before any attention."""
    toy = toy_for(text)
    words, x = toy.read(text)
    return toy, words, x, toy.closeness(x)


@lru_cache(maxsize=4)
def examples(text: str) -> Html:
    """A button for each example, pressed if it is this text."""
    buttons = [button(e, {"text": e}, pressed=plain(e) == plain(text)) for e in EXAMPLES]
    return row(buttons, scroll=True)


def plane(toy: SenseToy, before: Array, after: Array, followed: dict[str, int]) -> Html:
    """A line for each followed word, from its cosines alone to its cosines in context."""
    across, up = (_("cosine: {sense}", sense=sense) for sense in SENSES[toy.word])
    chart = Chart(Axis(across, 0, 1), Axis(up, 0, 1), height=185)
    marks: list[Content] = [chart.line([0, 1], [0, 1], "grey", dashed=True)]
    for colour, i in followed.items():
        marks.append(chart.dots(before[i, 0], before[i, 1], "grey", radius=3))
        marks.append(chart.line([before[i, 0], after[i, 0]], [before[i, 1], after[i, 1]], colour))
        marks.append(chart.dots(after[i, 0], after[i, 1], colour, radius=5.5))
    return chart.draw(marks, summary=_("Each word's two cosines, alone and in context."))


@lab(
    N_("Which banco?"),
    text=Text(N_("Text"), FINANCIAL, limit=150),
    mask=Choice(MASK.label, "bidirectional", MASK.options),
)
def banco(text: str, mask: str) -> Html:
    """Where attention leaves the ambiguous word and the last word, and why."""
    toy, words, x, before = alone(text)
    if len(words) > MOST_WORDS:
        raise InputError(
            "The text has {tokens} tokens, and this lab draws up to {most}.",
            tokens=len(words),
            most=MOST_WORDS,
        )
    outputs, weights = contextualize(x, causal=mask == "causal")
    after, last = toy.closeness(outputs), len(words) - 1
    followed = {"orange": last}
    if toy.word in words:
        followed["blue"] = words.index(toy.word)
    focus = followed.get("blue", last)

    def line(colour: str, label: str) -> list[Content]:
        cosines = map(number, after[followed[colour]]) if colour in followed else "––"
        return [h("span", label, class_=f"cp-keyed cp-{colour}"), *cosines]

    readings = [line("blue", toy.word), line("orange", _("last: {word}", word=words[-1]))]
    axes = [AXES[axis] for axis in toy.axes]
    hidden = range(focus + 1, len(words)) if mask == "causal" else ()
    return view(
        [
            word_editor(words, toy.glosses, most=MOST_WORDS),
            plane(toy, before, after, followed),
            table(["", *SENSES[toy.word]], readings),
        ],
        note(_("Grey dots: each word alone. On the dashed line, the two senses tie.")),
        examples(text),
        columns(
            panel(
                _("Where “{word}” looks", word=words[focus]),
                bars(words, weights[focus], faded=hidden),
            ),
            panel(
                _("The vectors, and the weighted sum"),
                heat_map([*x, outputs[focus]], [*words, "Σ"], axes, limit=1, mark=len(words)),
            ),
        ),
    )
