"""What is computed a quicker way equals the plain way."""

import copy
import pickle
from dataclasses import replace

import numpy as np
import pytest
from scipy import special

import caixapreta as cp
from caixapreta.decoding.filters import likeliest
from caixapreta.layers.linear import FEW, Linear, linear
from caixapreta.maths.erf import erf
from caixapreta.model.batches import pad
from caixapreta.model.chunks import CHUNK
from caixapreta.pretrained.gpt2 import by_columns
from caixapreta.pretrained.joined import JoinedAttention


@pytest.mark.parametrize(("dtype", "error"), [(np.float32, 1e-6), (np.float64, 1e-15)])
def test_erf_against_scipy(dtype, error):
    x = np.r_[np.linspace(-6, 6, 4001), -1e4, 1e4, np.inf].astype(dtype)
    assert erf(x).dtype == dtype
    np.testing.assert_allclose(erf(x), special.erf(x.astype(float)), atol=error, rtol=0)


@pytest.mark.parametrize("count", [1, 2, 17, 50, 99])
def test_likeliest_equals_a_stable_sort(count):
    scores = np.random.default_rng(count).choice([-np.inf, 0, 1, 2, 3], 50)
    assert likeliest(scores, count).tolist() == np.argsort(-scores, kind="stable")[:count].tolist()


@pytest.mark.parametrize("positions", ["rope", "alibi", "sinusoidal"])
@pytest.mark.parametrize("left", [True, False])
def test_a_long_padded_batch_in_chunks_equals_one_pass(positions, left):
    model = cp.load("toy").with_config(context=4 * CHUNK, positions=positions)
    random = np.random.default_rng(0)
    ids, real = pad([random.integers(25, size=n) for n in (2 * CHUNK + 7, 40)], left)
    whole = model.trace(ids, real=real)["logits"]  # a trace is never cut into chunks
    np.testing.assert_allclose(model.logits(ids, real=real)[real], whole[real], atol=1e-10)

    cache = cp.Cache()
    model.logits(ids[:, :5], real=real[:, :5], cache=cache)
    rest = model.logits(ids[:, 5:], real=real, cache=cache)
    np.testing.assert_allclose(rest[real[:, 5:]], whole[:, 5:][real[:, 5:]], atol=1e-10)
    assert cache.length == ids.shape[1]


def joined_attention(order, bias):
    """Four query heads and two key heads, whose three matrices are cut from one."""
    random = np.random.default_rng(0)
    matrices = np.hsplit(np.array(random.normal(size=(8, 16)), order=order), [8, 12])
    biases = np.split(random.normal(size=16), [8, 12]) if bias else [None] * 3
    return JoinedAttention(*map(Linear, matrices, biases), Linear(np.eye(8)))


def assert_projects_as_written(layer):
    x = np.random.default_rng(1).normal(size=(2, 3, 8))
    for ours, part in zip(layer.project(x), (layer.query, layer.key, layer.value), strict=True):
        np.testing.assert_allclose(ours, x @ part.weight + (0 if part.bias is None else part.bias))


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("bias", [True, False])
def test_joined_projections_follow_every_kind_of_edit(order, bias):
    layer = joined_attention(order, bias)
    assert layer.joined.weight.shape == (8, 16)
    copies = copy.deepcopy(layer), pickle.loads(pickle.dumps(layer))
    for scale, each in enumerate([layer, *copies], start=2):
        each.key.weight[...] *= scale
        assert_projects_as_written(each)
    for changes in (
        {"query": Linear(np.ones((8, 8)), layer.query.bias)},
        {"key": layer.value, "value": layer.key},
        {"value": Linear(layer.value.weight, np.ones(4))},
        {"key": Linear(layer.key.weight[:, :2]), "value": Linear(layer.value.weight[:, :2])},
    ):
        assert_projects_as_written(replace(layer, **changes))


@pytest.mark.parametrize("shape", [(1, 1), (16, 48), (37, 5)])
def test_a_matrix_laid_out_by_columns_is_the_same_matrix(shape):
    matrix = np.random.default_rng(0).normal(size=shape)
    memory = matrix.copy()
    columns = by_columns(memory)
    np.testing.assert_array_equal(columns, matrix)
    assert columns.flags.f_contiguous
    assert np.shares_memory(columns, memory)


@pytest.mark.parametrize("shape", [(400,), (1, 400), (FEW, 400), (FEW + 1, 400), (2, 2, 400)])
def test_a_few_rows_one_at_a_time_equal_one_product(shape):
    random = np.random.default_rng(0)
    x, weight, bias = (random.normal(size=size) for size in (shape, (400, 500), 500))
    expected = np.einsum("...i,io->...o", x, weight) + bias
    np.testing.assert_allclose(linear(x, Linear(weight, bias)), expected, atol=1e-10)
