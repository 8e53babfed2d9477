"""Every lab that takes a model, as a Jupyter widget, on one checkpoint of each family."""

import re

import pytest

import caixapreta as cp
from caixapreta.labs.explorer.stages import STAGES
from caixapreta.labs.kit.controls import Choice, Toggle
from caixapreta.labs.kit.jupyter import LabWidget
from caixapreta.labs.kit.lab import find_lab, lab_names
from caixapreta.model.surgery import with_layers
from caixapreta.pretrained.hub_tokenizer import with_special_tokens

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

BERT = "google-bert/bert-base-multilingual-cased"
LABS = [name for name in lab_names() if find_lab(name).model is not None]
NEXT_TOKEN = {"beam", "claim", "decoding", "surprise", "temperature", "writing"}


@pytest.fixture(
    scope="module",
    params=[
        "openai-community/gpt2",
        "HuggingFaceTB/SmolLM2-135M",
        BERT,
    ],
)
def model(request):
    return cp.load(request.param)


def assert_sound(widget):
    assert not widget.error.value
    assert widget.view.value.startswith('<div class="cp-result">')
    assert not re.search(r'[>"=:, ][-−]?(nan|inf)(%|[",]|</td>)', widget.view.value)


@pytest.mark.parametrize("name", LABS)
def test_a_lab_answers_its_switches_or_says_why_it_cannot(model, name):
    if name == "training" or (name in NEXT_TOKEN and model.name == BERT):
        cause = "million parameters" if name == "training" else "fills in gaps"
        with pytest.raises(cp.InputError, match=cause):
            LabWidget(cp.lab(name, model))
        return
    if name in ("low_rank", "beam"):  # an SVD for each layer; a pass for each prefix
        model = with_layers(model, [0])
    widget = LabWidget(cp.lab(name, model))
    assert_sound(widget)
    for control_name, control in widget.lab.controls.items():
        if isinstance(control, Toggle | Choice):
            last = list(control.options)[-1] if isinstance(control, Choice) else not control.default
            widget.inputs[control_name].value = last
            assert_sound(widget)


def test_the_explorer_opens_every_stage_of_the_last_head(model):
    last = {"layer": len(model.weights.blocks) - 1, "head": model.config.heads - 1}
    widget = LabWidget(cp.lab("explorer", model, text="O banco da praça estava", **last))
    for stage in STAGES:
        widget.set({"stage": stage})
        assert_sound(widget)


def test_the_sliders_of_heads_reach_the_last_head(model):
    last = {"layer": len(model.weights.blocks) - 1, "head": model.config.heads - 1}
    widget = LabWidget(cp.lab("heads", model, **last))
    assert {name: widget.inputs[name].max for name in last} == last
    assert_sound(widget)


def test_the_explorer_predicts_as_the_model_was_trained_to(model):
    if model.name == BERT:
        text, model = "Lisboa é a [MASK] de Portugal.", with_special_tokens(model)
        view, answer = cp.lab("explorer", model, text=text, token=4).view(), "capital"
    else:
        view, answer = cp.lab("explorer", model, text="He did it as soon").view(), "␣as"
    assert re.findall(r">([^<]+)<", view)[1] == answer
