"""The mention classifier: one pass of a transformer over a window scores all of its pairs."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .devices import has_native_bfloat16

HIDDEN_WIDTH = 384
ATTENTION_HEADS = 4
ATTENTION_WIDTH = 32
MAX_ENTITY_INDEX = 48
CANDIDATE_KIND_COUNT = 8
DISTANCE_BOUNDS = (1, 2, 3, 4, 6, 9, 13, 20, 32, 64, 128)  # in tokens
DISTANCE_BUCKET_COUNT = 2 * len(DISTANCE_BOUNDS) + 1
INITIAL_BIAS = -7.0
MAX_LOGIT = 30.0  # so that a sum of odds cannot overflow
DROPOUT_RATE = 0.1
MAX_CHUNK_TOKENS = 8192
PADDING_MULTIPLE = 16  # in bfloat16, a CPU compiles a kernel for each shape
MAX_CPU_PADDING = 96  # tokens in a chunk. On a GPU, padding is cheaper than another call


class Window(NamedTuple):
    """One input of the encoder, and the candidates that it contains.

    Attributes:
        token_ids: Shape (token_count,).
        spans: The token range of each argument, shape (argument_count, 2).
        entities: Each argument's entity, numbered from 0 in order of appearance.
        types: The index of each argument's entity type.
        heads, tails: Argument indices, shape (candidate_count,).
        kinds: The `CandidateType` of each candidate.
        rows: The index of each candidate in its batch of documents.
    """

    token_ids: np.ndarray
    spans: np.ndarray
    entities: np.ndarray
    types: np.ndarray
    heads: np.ndarray
    tails: np.ndarray
    kinds: np.ndarray
    rows: np.ndarray


class PairClassifier(nn.Module):
    """Scores a pair from its two mentions, their entities, and the tokens that both attend to.

    The attention follows ATLOP's localized context pooling (Zhou et al. 2021).

    Args:
        encoder: A Transformers model without a task head.
        type_count: The number of entity types.
        relation_count: The number of outputs.
    """

    def __init__(self, encoder: Any, type_count: int, relation_count: int) -> None:
        super().__init__()
        self.encoder, self.relation_count = encoder, relation_count
        word_embeddings = encoder.get_input_embeddings().requires_grad_(False)
        input_width, width = word_embeddings.embedding_dim, encoder.config.hidden_size
        attention_width = ATTENTION_HEADS * ATTENTION_WIDTH
        # These two are added to a mention's tokens, and take no positions as marker tokens would.
        self.type_embeddings = _create_zero_embedding(type_count, input_width)
        self.entity_embeddings = _create_zero_embedding(MAX_ENTITY_INDEX + 1, input_width)
        self.keys = nn.Linear(width, attention_width)
        self.queries = nn.Linear(2 * width, 2 * attention_width)
        self.attention_biases = _create_zero_embedding(DISTANCE_BUCKET_COUNT, 2 * ATTENTION_HEADS)
        self.values = nn.Linear(width, HIDDEN_WIDTH)
        self.arguments = nn.Linear(2 * width, 4 * HIDDEN_WIDTH)
        self.distance_embeddings = _create_zero_embedding(DISTANCE_BUCKET_COUNT, HIDDEN_WIDTH)
        self.kind_embeddings = _create_zero_embedding(CANDIDATE_KIND_COUNT, HIDDEN_WIDTH)
        classifier = nn.Linear(HIDDEN_WIDTH, relation_count)
        self.output = nn.Sequential(
            nn.LayerNorm(HIDDEN_WIDTH),
            nn.GELU(),
            nn.Dropout(DROPOUT_RATE),
            classifier,
        )
        nn.init.constant_(classifier.bias, INITIAL_BIAS)

    @property
    def device(self) -> torch.device:
        return self.keys.weight.device

    def forward(self, windows: Sequence[Window]) -> Tensor:
        """Return the logits of all candidates in order, shape (candidate_count, relation_count)."""
        logits: dict[int, Tensor] = {}
        for indices in split_by_length([len(window.token_ids) for window in windows], self.device):
            chunk_logits = self._score_chunk([windows[index] for index in indices])
            for index, padded_logits in zip(indices, chunk_logits, strict=True):
                logits[index] = padded_logits[: len(windows[index].rows)]
        return torch.cat([logits[index] for index in range(len(windows))]).float()

    def _score_chunk(self, windows: list[Window]) -> Tensor:
        """Return padded logits, shape (window_count, candidate_count, relation_count)."""
        token_ids, spans, entities, types, heads, tails, kinds, _ = (
            pad_arrays(column, self.device) for column in zip(*windows, strict=True)
        )
        positions = torch.arange(token_ids.shape[1], device=self.device)
        is_token = pad_arrays([np.ones_like(window.token_ids) for window in windows], self.device)
        starts, ends = spans[..., :1], spans[..., 1:]
        membership = ((starts <= positions) & (positions < ends)).float()
        markers = self.type_embeddings(types)
        markers = markers + self.entity_embeddings(entities.clamp(max=MAX_ENTITY_INDEX))
        inputs = self.encoder.get_input_embeddings()(token_ids) + membership.mT @ markers
        states = self.encoder(inputs_embeds=inputs, attention_mask=is_token).last_hidden_state

        mentions = _average(membership, states)
        corefers = (entities[:, :, None] == entities[:, None]) & (ends > starts).mT
        arguments = torch.cat([mentions, _average(corefers.float(), mentions)], -1)

        offsets = (positions - ends + 1).clamp(min=0) + (positions - starts).clamp(max=0)
        queries = self.queries(arguments).unflatten(-1, (2, ATTENTION_HEADS, -1))
        keys = self.keys(states).unflatten(-1, (ATTENTION_HEADS, -1))
        attention = torch.einsum("barhd,bthd->barht", queries, keys) / ATTENTION_WIDTH**0.5
        biases = self.attention_biases(_bucketize(offsets)).unflatten(-1, (2, ATTENTION_HEADS))
        attention = attention + 10 * biases.permute(0, 1, 3, 4, 2)
        attention = attention.masked_fill(is_token[:, None, None, None] == 0, -1e4)
        head_attention, tail_attention = attention.unbind(2)
        weights = (_gather(head_attention, heads) + _gather(tail_attention, tails)).softmax(-1)
        values = self.values(states).unflatten(-1, (ATTENTION_HEADS, -1))
        context = torch.einsum("bcht,bthd->bchd", weights, values).flatten(-2)

        as_head, as_tail = self.arguments(arguments).chunk(2, -1)
        head_terms, head_factors = _gather(as_head, heads).chunk(2, -1)
        tail_terms, tail_factors = _gather(as_tail, tails).chunk(2, -1)
        distances = _bucketize(_gather(starts, tails) - _gather(starts, heads))[..., 0]
        hidden = head_terms + tail_terms + head_factors * tail_factors + context
        return self.output(
            hidden + self.distance_embeddings(distances) + self.kind_embeddings(kinds)
        )


def compute_odds(logits: Tensor) -> Tensor:
    return logits.clamp(max=MAX_LOGIT).exp()


def pool_logits(logits: Tensor, bags: Tensor, bag_count: int) -> Tensor:
    """Return the log of each bag's summed odds. A candidate whose bag is -1 is ignored."""
    odds = compute_odds(logits)
    totals = odds.new_zeros(bag_count + 1, odds.shape[1]).index_add(0, bags + 1, odds)
    return (totals[1:] + 1e-30).log()


def split_by_length(lengths: Sequence[int], device: torch.device) -> Iterator[list[int]]:
    """Yield the indices of sequences of similar length, to pad and encode together."""
    max_padding = MAX_CPU_PADDING if device.type == "cpu" else MAX_CHUNK_TOKENS
    chunk: list[int] = []
    token_count = 0
    for index in np.argsort(lengths, kind="stable").tolist():
        padded_count = lengths[index] * len(chunk)
        if padded_count - token_count > max_padding or padded_count > MAX_CHUNK_TOKENS:
            yield chunk
            chunk, token_count = [], 0
        chunk.append(index)
        token_count += lengths[index]
    if chunk:
        yield chunk


def pad_arrays(arrays: Sequence[Any], device: torch.device, value: int = 0) -> Tensor:
    """Stack integer arrays, padded with `value` along their first axis."""
    tensors = [torch.tensor(array, dtype=torch.long) for array in arrays]
    multiple = PADDING_MULTIPLE if has_native_bfloat16(device) else 1
    length = math.ceil(max(map(len, tensors)) / multiple) * multiple
    longest = tensors[0].new_empty(length, *tensors[0].shape[1:])
    return pad_sequence([*tensors, longest], batch_first=True, padding_value=value)[:-1].to(device)


def _create_zero_embedding(count: int, width: int) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.zeros(count, width), freeze=False)


def _average(weights: Tensor, vectors: Tensor) -> Tensor:
    return weights / weights.sum(-1, keepdim=True).clamp(min=1) @ vectors


def _gather(values: Tensor, indices: Tensor) -> Tensor:
    """Return `values[b, indices[b, c]]` for each b and c."""
    offsets = torch.arange(len(values), device=values.device)[:, None] * values.shape[1]
    rows = values.flatten(0, 1).index_select(0, (indices + offsets).flatten())
    return rows.unflatten(0, indices.shape)


def _bucketize(offsets: Tensor) -> Tensor:
    bounds = torch.tensor(DISTANCE_BOUNDS, device=offsets.device)
    return len(bounds) + offsets.sign() * torch.bucketize(offsets.abs(), bounds, right=True)
