"""MIML's z classifier: summed feature embeddings, one hidden layer, and a sigmoid per relation."""

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from ...arrays import compact_indices
from ..instances import TABLES, Instances
from .quantization import quantize_table, sum_embeddings

# Arrays, or a `QuantizedTable` for the embeddings after training. The keys are a saved format.
type Weights = dict[str, Any]
MAX_FORWARD_ROWS = 50_000


class Projection(NamedTuple):
    """The arguments in one role, head or tail. Each is projected once for all of its instances.

    Attributes:
        arguments: Indices of the arguments that have the role.
        inputs: Their embeddings and vectors.
        rows: Each instance's index into `arguments`.
        factors: Each instance's multiplicative term, shape (instance_count, width).
    """

    arguments: np.ndarray
    inputs: np.ndarray
    rows: np.ndarray
    factors: np.ndarray


class ForwardCache(NamedTuple):
    """The activations of a forward pass, which `backward` needs."""

    head: Projection
    tail: Projection
    hidden: np.ndarray
    logits: np.ndarray


def initialize_weights(
    X: Instances, priors: np.ndarray, width: int, rng: np.random.Generator
) -> Weights:
    """Return random weights for the features of `X`, with `priors` as the initial output."""

    def sample_normal(rows: int, columns: int, std: float) -> np.ndarray:
        return std * rng.standard_normal((rows, columns), np.float32)

    input_width = 2 * (width // 2) + X.argument_vectors.shape[1]
    return {
        "entities": sample_normal(X.entities.shape[1], width // 2, 0.01),
        "arguments": sample_normal(X.arguments.shape[1], width // 2, 0.01),
        "pairs": sample_normal(X.pairs.shape[1], width, 0.01),
        "pair_vectors": sample_normal(X.pair_vectors.shape[1], width, 0.01),
        **{
            side: sample_normal(input_width, 2 * width, input_width**-0.5)
            for side in ("head", "tail")
        },
        "output": sample_normal(width, len(priors), width**-0.5),
        "bias": np.log(priors).astype(np.float32),
    }


def forward(weights: Weights, X: Instances, dropout_mask: np.ndarray | None = None) -> ForwardCache:
    """Compute logits (instance_count, relation_count). `dropout_mask` scales the hidden layer."""
    vectors = X.argument_vectors
    arguments = np.hstack(
        [
            sum_embeddings(X.entities, weights["entities"]).take(X.argument_entity, axis=0),
            sum_embeddings(X.arguments, weights["arguments"]),
            vectors.toarray() if sparse.issparse(vectors) else vectors,
        ]
    )
    hidden = sum_embeddings(X.pairs, weights["pairs"])
    if X.pair_vectors.shape[1]:
        hidden += X.pair_vectors @ weights["pair_vectors"]
    # The first halves of the head's and the tail's projections are added, and the second halves
    # are multiplied.
    projections = []
    for role, indices in (("head", X.heads), ("tail", X.tails)):
        used, rows = compact_indices(indices, len(arguments))
        inputs = arguments.take(used, axis=0)
        halves = (inputs @ weights[role]).reshape(-1, hidden.shape[1])
        hidden += halves.take(2 * rows, axis=0)
        projections.append(Projection(used, inputs, rows, halves.take(2 * rows + 1, axis=0)))
    head, tail = projections
    hidden += head.factors * tail.factors
    np.maximum(hidden, 0, out=hidden)
    if dropout_mask is not None:
        hidden *= dropout_mask
    logits = hidden @ weights["output"]
    logits += weights["bias"]
    return ForwardCache(head, tail, hidden, logits)


def predict_logits(weights: Weights, X: Instances) -> np.ndarray:
    """Return the logits of `forward`, computed in chunks to bound the memory."""
    if len(X) <= MAX_FORWARD_ROWS:
        return forward(weights, X).logits
    chunks = np.array_split(np.arange(len(X)), len(X) // MAX_FORWARD_ROWS + 1)
    return np.concatenate([forward(weights, X.take(rows)).logits for rows in chunks])


def backward(
    weights: Weights,
    X: Instances,
    cache: ForwardCache,
    d_logits: np.ndarray,
    dropout_mask: np.ndarray,
) -> Weights:
    """Return the gradient of each weight, given the gradient `d_logits` of the logits."""
    d_hidden = d_logits @ weights["output"].T
    d_hidden *= (cache.hidden > 0) * dropout_mask
    half = weights["entities"].shape[1]
    d_arguments = np.zeros((len(X.argument_entity), 2 * half), d_hidden.dtype)
    gradients = {}
    for role, own, other in (("head", cache.head, cache.tail), ("tail", cache.tail, cache.head)):
        d_halves = np.hstack([d_hidden, d_hidden * other.factors])
        d_projection = _sum_by_group(own.rows, d_halves, len(own.arguments))
        d_arguments[own.arguments] += d_projection @ weights[role][: 2 * half].T
        gradients[role] = own.inputs.T @ d_projection
    d_entities = _sum_by_group(X.argument_entity, d_arguments[:, :half], X.entities.shape[0])
    return gradients | {
        "entities": X.entities.T @ d_entities,
        "arguments": X.arguments.T @ d_arguments[:, half:],
        "pairs": X.pairs.T @ d_hidden,
        "pair_vectors": X.pair_vectors.T @ d_hidden,
        "output": cache.hidden.T @ d_logits,
        "bias": d_logits.sum(axis=0),
    }


def quantize_network(weights: Weights) -> Weights:
    """Return `weights` with quantized embedding tables, for prediction."""
    return weights | {name: quantize_table(weights[name]) for name in TABLES}


def predict_ensemble_odds(
    networks: list[Weights], X: Instances, pruning_thresholds: np.ndarray
) -> np.ndarray:
    """Return odds of shape (instance_count, relation_count).

    `networks[0]` scores every instance. Those with odds above `pruning_thresholds / 2` for any
    relation get the mean logit of all networks.
    """
    logits = predict_logits(networks[0], X)
    if len(networks) == 1:
        return logits_to_odds(logits)
    unpruned_rows = np.flatnonzero((logits > np.log(pruning_thresholds / 2)).any(axis=1))
    X = X.take(unpruned_rows)
    other_logits = sum(predict_logits(weights, X) for weights in networks[1:])
    logits[unpruned_rows] = (logits[unpruned_rows] + other_logits) / len(networks)
    return logits_to_odds(logits)


def logits_to_odds(logits: np.ndarray) -> np.ndarray:
    odds = np.clip(logits, -30, 30)
    return np.exp(odds, out=odds)


def sum_bag_odds(mention_odds: np.ndarray, bags: np.ndarray) -> np.ndarray:
    """Return odds (bag_count, relation_count). The sum is a soft at-least-one constraint."""
    return _sum_by_group(bags, mention_odds, bags[-1] + 1 if len(bags) else 0)


def _sum_by_group(groups: np.ndarray, values: np.ndarray, group_count: int) -> np.ndarray:
    n = len(groups)
    members = sparse.csc_array(
        (np.ones(n, values.dtype), groups, np.arange(n + 1)), (group_count, n)
    )
    return members @ values
