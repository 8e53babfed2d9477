"""The explorer page's things to try, which no stored output covers, do what the page says."""

from pathlib import Path

import pytest

import caixapreta as cp

PAGE = (Path(__file__).parents[2] / "book/chapters/explorer.md").read_text(encoding="utf-8")
LISTS = {
    "casa mesa noite porta livro casa mesa noite porta": " livro",
    "cat table green door river cat table green door": " river",
}
FAVOURITES = {
    "O menino não": " consegu",
    "Os meninos não": " consegu",
    "The boy lost": " his",
    "The girl lost": " her",
    **LISTS,
}


@pytest.mark.parametrize(("text", "favourite"), FAVOURITES.items())
def test_each_suggested_text_has_the_favourite_described(text, favourite):
    model = cp.load("small")
    assert f"“{text}”" in PAGE
    assert model.next_logits(text).argmax() == model.encode(favourite)[-1]


@pytest.mark.parametrize(
    ("text", "verbs"),
    [("O menino não", {"sabia", "queria"}), ("Os meninos não", {"podem", "têm"})],
)
def test_the_next_two_candidates_agree_with_the_subject(text, verbs):
    model = cp.load("small")
    runners_up = (-model.next_logits(text)).argsort()[1:3]
    assert set(model.decode(runners_up).split()) == verbs
    assert all(f"*{verb}*" in PAGE for verb in verbs)


@pytest.mark.parametrize(("text", "word"), LISTS.items())
def test_a_capital_takes_most_of_the_probability_away(text, word):
    model = cp.load("small")
    token = model.encode(word)[-1]
    plain, capital = (cp.softmax(model.next_logits(t))[token] for t in (text, text.capitalize()))
    assert capital < plain / 4


def test_in_portuguese_a_capital_changes_the_bet_and_some_head_hinders_the_copy():
    model = cp.load("small")
    text, word = next(iter(LISTS.items()))
    token = model.encode(word)[-1]
    assert model.next_logits(text.capitalize()).argmax() != token
    without = [model.logits(text, [cp.ablate_head(3, head)]) for head in range(model.config.heads)]
    best = max(cp.softmax(logits[-1])[token] for logits in without)
    assert best > 1.5 * cp.softmax(model.next_logits(text))[token]


@pytest.mark.parametrize(("text", "word"), LISTS.items())
def test_heads_of_layer_3_look_at_the_word_and_carry_the_copy(text, word):
    model = cp.load("small")
    ids, token = model.encode(text), model.encode(word)[-1]
    looks = model.trace(ids)["layers.3.attention.weights"][:, -1]
    assert (looks.argmax(axis=-1) == ids.index(token)).sum() >= 3

    def chance(*edits):
        return cp.softmax(model.logits(ids, edits)[-1])[token]

    kept = [chance(cp.ablate_head(3, head)) / chance() for head in range(model.config.heads)]
    assert min(kept) < 0.1 < 0.7 < max(kept)
