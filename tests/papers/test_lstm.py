import numpy as np
import pytest

from benchmarks.papers.lstm import create_bidirectional_lstm


def test_lstm_gradients_match_finite_differences():
    rng = np.random.default_rng(0)
    X, dY = ([rng.normal(size=(length, 4)).astype("f") for length in (3, 6, 1)] for _ in range(2))
    model = create_bidirectional_lstm(2, 4).initialize()
    dX = model.begin_update(X)[1](dY)

    def compute_loss():
        return sum((y * d_y).sum() for y, d_y in zip(model.predict(X), dY, strict=True))

    cells = [node for node in model.walk() if node.name == "lstm"]
    checks = [(cell.get_param(name), cell.get_grad(name)) for cell in cells for name in "Wb"]
    assert len(checks) == 4
    for values, gradient in [*checks, *zip(X, dX, strict=True)]:
        initial_loss, step = compute_loss(), 1e-3 * rng.normal(size=values.shape).astype("f")
        values += step
        assert compute_loss() - initial_loss == pytest.approx(
            (gradient * step).sum(), rel=0.02, abs=2e-5
        )
