"""A bidirectional LSTM as a Thinc layer.

Thinc's own `LSTM` fails a finite-difference check of its gradient on the CPU, and does not train.
"""

# Thinc's array types are not NumPy's.
# mypy: disable-error-code="arg-type, list-item, var-annotated"

from collections.abc import Callable, Iterable

import numpy as np
from scipy.special import expit
from thinc import api as thinc

type Sequences = list[np.ndarray]


def create_bidirectional_lstm(width: int, input_width: int) -> thinc.Model:
    """Return a sequence-to-sequence layer with `width` hidden units in each direction."""
    layers = [thinc.with_padded(_create_lstm(width, input_width)) for _ in range(2)]

    def initialize(model: thinc.Model, X: object = None, Y: object = None) -> None:
        for layer in layers:
            layer.initialize()

    return thinc.Model("bidirectional", _forward_bidirectional, init=initialize, layers=layers)


def _forward_bidirectional(
    model: thinc.Model, X: Sequences, is_train: bool
) -> tuple[Sequences, Callable]:
    forward_states, backprop_forward = model.layers[0](X, is_train)
    backward_states, backprop_backward = model.layers[1](_reverse_sequences(X), is_train)

    def backprop(dY: Sequences) -> Sequences:
        d_forward, d_backward = zip(*(np.hsplit(gradient, 2) for gradient in dY), strict=True)
        d_reversed = backprop_backward(_reverse_sequences(d_backward))
        return list(map(np.add, backprop_forward(list(d_forward)), _reverse_sequences(d_reversed)))

    state_pairs = zip(forward_states, _reverse_sequences(backward_states), strict=True)
    return list(map(np.hstack, state_pairs)), backprop


def _reverse_sequences(sequences: Iterable[np.ndarray]) -> Sequences:
    return [sequence[::-1] for sequence in sequences]


def _create_lstm(width: int, input_width: int) -> thinc.Model:
    def initialize(model: thinc.Model, X: object = None, Y: object = None) -> None:
        model.set_param("W", thinc.glorot_uniform_init(model.ops, (input_width + width, 4 * width)))
        # The forget gate's bias starts at 1.
        model.set_param("b", np.repeat(np.float32([0, 1, 0, 0]), width))

    return thinc.Model("lstm", _forward_lstm, init=initialize, params={"W": None, "b": None})


def _forward_lstm(
    model: thinc.Model, X: thinc.Padded, is_train: bool
) -> tuple[thinc.Padded, Callable]:
    W, b = model.get_param("W"), model.get_param("b")
    width, forward_cache = len(b) // 4, []
    states = np.zeros((*X.data.shape[:2], width), np.float32)
    state = cell = np.zeros_like(states[0])
    for t, batch_size in enumerate(X.size_at_t):  # the longest sequences come first
        inputs = np.hstack([X.data[t, :batch_size], state[:batch_size]])
        previous_cell = cell[:batch_size]
        activations = inputs @ W + b
        input_gate, forget_gate, output_gate = np.hsplit(expit(activations[:, :-width]), 3)
        candidate = np.tanh(activations[:, -width:])
        cell = forget_gate * previous_cell + input_gate * candidate
        cell_tanh = np.tanh(cell)
        states[t, :batch_size] = state = output_gate * cell_tanh
        forward_cache.append(
            (inputs, previous_cell, (input_gate, forget_gate, output_gate), candidate, cell_tanh)
        )

    def backprop(dY: thinc.Padded) -> thinc.Padded:
        dX, dW, db = np.zeros_like(X.data), np.zeros_like(W), np.zeros_like(b)
        d_states, d_cells = np.zeros((2, *states.shape[1:]), np.float32)
        for t in reversed(range(len(forward_cache))):
            inputs, previous_cell, gates, candidate, cell_tanh = forward_cache[t]
            input_gate, forget_gate, output_gate = gates
            batch_size = len(inputs)
            d_state = d_states[:batch_size] + dY.data[t, :batch_size]
            d_cell = d_cells[:batch_size] + d_state * output_gate * (1 - cell_tanh**2)
            d_activations = np.hstack(
                [
                    d_cell * candidate * input_gate * (1 - input_gate),
                    d_cell * previous_cell * forget_gate * (1 - forget_gate),
                    d_state * cell_tanh * output_gate * (1 - output_gate),
                    d_cell * input_gate * (1 - candidate**2),
                ]
            )
            dW += inputs.T @ d_activations
            db += d_activations.sum(axis=0)
            dX[t, :batch_size], d_states[:batch_size] = np.hsplit(d_activations @ W.T, [-width])
            d_cells[:batch_size] = d_cell * forget_gate
        model.inc_grad("W", dW)
        model.inc_grad("b", db)
        return thinc.Padded(dX, X.size_at_t, X.lengths, X.indices)

    return thinc.Padded(states, X.size_at_t, X.lengths, X.indices), backprop
