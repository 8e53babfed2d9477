"""The labs of chapters 5 to 9 and of the appendix on networks show what their chapters say."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit, ndtr

import caixapreta as cp
from caixapreta.labs.depth import scientific
from caixapreta.locale import use_language


@pytest.fixture(autouse=True)
def english():
    use_language("en")


def tables(name, model=None, **values):
    """The numbers of each table in a lab's view; a masked cell is zero."""

    def numbers(row):
        cells = re.findall(r"<td[^>]*>([−\d.·]+)</td>", row)
        return [float(cell.replace("−", "-").replace("·", "0")) for cell in cells]

    bodies = re.findall("<tbody>(.*?)</tbody>", cp.lab(name, model, **values).view())
    bodies = [body for body in bodies if '"></td>' not in body]  # dense maps print no numbers
    return [np.array([numbers(row) for row in body.split("</tr>")[:-1]]) for body in bodies]


def test_attention_starts_with_the_articles_numbers():
    assert tables("attention")[0].T.tolist() == [
        [4.476, 6.130, 5.353, 4.375],
        [3.165, 4.334, 3.785, 3.093],
        [0.143, 0.459, 0.265, 0.133],
    ]
    assert "[1.043, 1.360]" in cp.lab("attention").view()


@pytest.mark.parametrize("scaled", [True, False])
@pytest.mark.parametrize("stretch", [-2, 0, 4])
def test_attentions_weights_are_the_softmax_of_the_scores_beside_them(stretch, scaled):
    products, scores, weights = tables("attention", stretch=stretch, scaled=scaled)[0].T
    assert_allclose(scores, products / (np.sqrt(2) if scaled else 1), atol=1e-3)
    assert_allclose(weights, np.exp(scores) / np.exp(scores).sum(), atol=1e-3)


def test_a_query_past_the_end_of_a_shortened_text_is_its_last_token():
    short = cp.lab("attention", text="O banco")
    assert short.view(query=5) == short.view(query=1)


@pytest.mark.parametrize(("mask", "changed"), [("causal", [3]), ("bidirectional", [0, 1, 2, 3])])
def test_the_last_word_reaches_only_the_rows_that_may_see_it(mask, changed):
    before, after = (
        tables("masks", mask=mask, text=f"O banco estava {word}")[0] for word in ("lotado", "vazio")
    )
    assert np.flatnonzero((before != after).any(axis=1)).tolist() == changed


@pytest.mark.parametrize("mask", ["causal", "bidirectional"])
@pytest.mark.parametrize("hide", [True, False])
def test_padding_matters_only_when_nothing_hides_it(mask, hide):
    padded = tables("masks", mask=mask, padding=2, hide_padding=hide)
    unchanged = np.array_equal(padded[2], tables("masks", mask=mask)[2])
    assert unchanged == (hide or mask == "causal")
    assert_allclose(padded[1].sum(axis=1), 1, atol=0.02)


def test_both_norms_ignore_scale_and_only_layer_norm_ignores_a_shift():
    start, scaled, shifted = (
        tables("normalization", **values)[0] for values in ({}, {"scale": 3}, {"shift": -2.1})
    )
    assert_allclose(scaled[1:], start[1:])
    assert_allclose(shifted[1], start[1])
    assert_allclose(shifted[2], start[1], atol=0.02)
    assert tables("normalization", scale=0, shift=2)[0][1:].tolist() == [[0] * 4, [1] * 4]


@pytest.mark.parametrize("bias", [0, 0.5])
@pytest.mark.parametrize("activation", ["relu", "gelu", "swiglu"])
def test_the_hidden_units_follow_each_formula(activation, bias):
    toy = cp.load("toy")
    x = toy.trace("O banco estava lotado")["layers.0.ffn.input"]
    up = x @ toy.weights.blocks[0].ffn.up.weight
    z = up + bias
    expected = {"relu": z * (z > 0), "gelu": z * ndtr(z), "swiglu": z * expit(z) * up[:, ::-1]}
    shown = tables("feed_forward", activation=activation, bias=bias)[0]
    assert_allclose(shown, expected[activation], atol=0.05)


def test_a_gated_model_is_shown_with_its_own_gate():
    small = cp.load("small")
    shown = tables("feed_forward", small, text="O banco", activation="swiglu")[0]
    assert_allclose(shown, small.trace("O banco")["layers.0.ffn.hidden"][:, :8], atol=0.051)


def test_the_heads_lab_shows_the_prediction_without_its_head():
    small = cp.load("small")
    chances = cp.softmax(small.logits("O banco estava", [cp.ablate_head(3, 2)])[-1])
    shown = tables("heads", text="O banco estava", layer=3, head=2)[-1]
    assert_allclose(shown[:5, 0], np.sort(chances)[::-1][:5], atol=1e-3)
    with pytest.raises(cp.InputError, match="Layer: choose a number from 0 to 0"):
        cp.lab("heads", cp.load("toy"), text="O banco", layer=1).view()


@pytest.mark.parametrize("text", ["A menina abriu a porta e o", "The girl opened the door and the"])
def test_the_heads_that_the_chapter_names_show_their_patterns(text):
    trace = cp.load("small").trace(text)
    maps = [trace[f"layers.{layer}.attention.weights"] for layer in range(4)]
    assert np.diag(maps[3][2], -1).mean() > 0.5  # the previous token
    assert_allclose(maps[0][1, -1], 1 / len(trace["ids"]), atol=0.06)  # an average
    assert maps[1][2, 1:, 0].mean() > 0.75  # a sink


def places_in_the_lens(text):
    """The final answer's place in the ranking after each layer."""
    view = cp.lab("logit_lens", text=text).view()
    return [int(place) for place in re.findall(r">(\d+)</td></tr>", view)][1:]


@pytest.mark.parametrize("text", ["O menino fechou os", "The boy closed his"])
def test_the_lens_opens_on_an_answer_that_climbs_until_layer_four(text):
    places = places_in_the_lens(text)
    assert places == sorted(places, reverse=True)
    assert places.index(1) == 4


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("casa mesa noite porta livro rua casa mesa noite porta", 2),
        ("cat table green door river king cat table green door", 1),
    ],
)
def test_a_copied_word_leaps_at_the_layer_of_the_induction_heads(text, place):
    places = places_in_the_lens(text)
    assert min(places[:3]) > 1000
    assert places[3:] == [place, 1, 1]


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0.00"), (0.25, "0.25"), (12.34, "12.3"), (2.2e-4, "2.2 × 10⁻⁴"), (9990, "1.0 × 10⁴")],
)
def test_sizes_are_written_for_people(value, text):
    assert scientific(value) == text
