"""The training command, on a few steps of a small shape."""

import unicodedata
from dataclasses import replace

import numpy as np
import pytest
import torch

import caixapreta as cp
from caixapreta.cli.main import main
from caixapreta.pretrained.stored import stored
from caixapreta.training.recipe import run
from caixapreta.training.recipe.corpus import read_corpus
from caixapreta.training.recipe.settings import Recipe

TINY = Recipe(400, width=32, layers=1, heads=2, kv_heads=1, ffn_width=64, context=16, steps=24)
TEXT = "\n".join(stored("everyday")["pt"] + stored("everyday")["en"]) + "\n"


@pytest.fixture
def texts(tmp_path):
    (tmp_path / "meus textos").mkdir()
    (tmp_path / "meus textos/ação.txt").write_text(TEXT, encoding="utf-8")
    return tmp_path / "meus textos"


def test_a_run_learns_and_opens_as_transformers_left_it(texts, tmp_path):
    curve = run.train(texts, tmp_path / "out", TINY)
    assert curve[-1]["train"] < curve[0]["train"] - 0.3
    model = cp.load(tmp_path / "out")
    reference = run.build_model(TINY, len(model.weights.embedding))
    reference.load_state_dict(torch.load(tmp_path / "out/state.pt")["parts"][0])
    ids = model.encode("O banco <s>")
    assert model.labels(ids)[2] == "␣banco"
    assert ids.count(0) == 1
    expected = reference(torch.tensor([ids])).logits[0].detach()
    np.testing.assert_allclose(model.logits(ids), expected, atol=0.05)  # int8 against float32


def test_an_interrupted_run_resumes_to_the_same_weights(texts, tmp_path, monkeypatch):
    whole = run.train(texts, tmp_path / "whole", TINY)
    batch = run.batch

    def interrupted(*arguments):
        if arguments[-1] == 15:
            raise KeyboardInterrupt
        return batch(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run, "batch", interrupted)
        run.train(texts, tmp_path / "resumed", TINY)
    assert run.train(texts, tmp_path / "resumed", TINY) == whole
    first, second = (cp.load(tmp_path / name).logits("O banco") for name in ("whole", "resumed"))
    np.testing.assert_array_equal(first, second)
    with pytest.raises(cp.InputError, match="other text or settings"):
        run.train(texts, tmp_path / "resumed", replace(TINY, steps=30))


def test_a_finish_follows_the_same_run_and_moves_it_towards_its_text(texts, tmp_path):
    (texts / "more.txt").write_text(TEXT + "Nunca vista.", encoding="utf-8")
    recipe = replace(TINY, finish=0.5, finish_rate=1)
    plain = run.train(texts, tmp_path / "plain", recipe)
    (texts / "finish").mkdir()
    (texts / "finish/a.txt").write_text("Nunca vista.\n" + 9 * "zzzz\n", encoding="utf-8")
    assert set(read_corpus(texts).finish) == {"zzzz"}, "a held-out line stays held out"
    curve = run.train(texts, tmp_path / "finished", recipe)
    assert curve[: len(plain)] == plain
    assert curve[-1]["step"] == 36
    names = "plain", "finished/step-24", "finished"
    before, same, after = (cp.load(tmp_path / name) for name in names)
    np.testing.assert_array_equal(before.logits("zz"), same.logits("zz"))
    z = before.encode("z")[-1]
    assert cp.softmax(after.next_logits("zz"))[z] > cp.softmax(before.next_logits("zz"))[z]


def test_the_command_trains_on_one_line_and_overwrites_nothing(tmp_path):
    (tmp_path / "a.txt").write_text("Olá.", encoding="utf-8")
    for taken in (tmp_path, tmp_path / "a.txt"):
        with pytest.raises(SystemExit, match="empty folder"):
            main(["train", str(tmp_path), str(taken)])
    main(["train", str(tmp_path), str(tmp_path / "out"), "--steps", "1"])
    model = cp.load(tmp_path / "out")
    assert model.decode(model.encode("Olá, 🙂")) == "Olá, 🙂"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", " \r\n\r\n"),
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace(" ", "\u00a0"),
    ],
    ids=["bom", "crlf", "decomposed", "no-break spaces"],
)
def test_files_as_people_save_them(texts, saved):
    clean = read_corpus(texts)
    (texts / "ação.txt").write_bytes(saved.encode())
    assert read_corpus(texts) == clean


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_are_named(texts, encoding):
    (texts / "old.txt").write_bytes(TEXT.encode(encoding))
    with pytest.raises(cp.InputError, match=r"old\.txt is not UTF-8"):
        read_corpus(texts)
