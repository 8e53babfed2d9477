"""What the model card promises of the weights that ship."""

import re
from pathlib import Path

import numpy as np
import pytest

import caixapreta as cp
from caixapreta.maths.information import bits_per_byte, token_surprises
from caixapreta.pretrained.stored import DATA, stored


@pytest.fixture(scope="module")
def small():
    return cp.load("small")


def bits(model, text):
    ids = model.encode(text)
    return token_surprises(model.logits(ids), ids)


def test_it_takes_under_four_megabytes():
    assert sum(file.stat().st_size for file in (DATA / "small").iterdir()) < 4_000_000


@pytest.mark.parametrize("word", ["banco", " banco", "bank", " bank"])
def test_the_ambiguous_words_are_single_tokens(small, word):
    assert len(small.encode(word)) == 2  # with the start token


@pytest.mark.parametrize(
    ("prompt", "sentence"),
    [
        ("O banco estava", "O banco estava cheio de gente na hora."),
        ("Meu irmão", "Meu irmão está em casa."),
        ("The bank was", "The bank was full of customers."),
        ("My brother", "My brother is a good teacher."),
    ],
)
def test_it_finishes_a_sentence_in_the_prompts_language(small, prompt, sentence):
    assert prompt + small.generate(prompt, temperature=0) == sentence


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("A menina estava cansada.", "A menina estava cansado."),
        ("Eles foram para casa.", "Eles foi para casa."),
        ("The children are playing.", "The children is playing."),
        ("She has a dog.", "She have a dog."),
    ],
)
def test_it_prefers_agreement(small, right, wrong):
    assert bits(small, right).sum() < bits(small, wrong).sum()


@pytest.mark.parametrize(("language", "expected"), [("pt", 1.295), ("en", 1.225)])
def test_its_bits_per_byte_are_those_of_the_card(small, language, expected):
    sentences = stored("everyday")[language]
    surprises = np.concatenate([bits(small, sentence) for sentence in sentences])
    assert bits_per_byte(surprises, "".join(sentences)) == pytest.approx(expected, abs=1e-3)


def test_no_translated_sentence_shares_five_words_in_a_row_with_the_test():
    def runs(sentences):
        words = (re.findall(r"\w+", sentence.lower()) for sentence in sentences)
        return {tuple(each[i : i + 5]) for each in words for i in range(len(each) - 4)}

    translated = Path(__file__).parents[2] / "recipes" / "small" / "translated.txt"
    lines = translated.read_text(encoding="utf-8").splitlines()
    assert len(lines) == 11_906
    assert runs(lines) & runs(stored("everyday")["pt"]) == set()
