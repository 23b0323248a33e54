"""L2 multinomial logistic regression, on SciPy's L-BFGS.

scikit-learn's `LogisticRegression` accepts no soft targets, cannot warm-start when a fold lacks a
class, and does not use BLAS for the dense columns of a sparse matrix.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import scipy  # loads scipy.special, which is slow to import, at its first use
from scipy.sparse import csr_array, issparse

MIN_DENSE_COLUMN_DENSITY = 0.2


@dataclass(frozen=True)
class DesignMatrix:
    """A feature matrix stored as a sparse block of columns followed by a dense block."""

    sparse: csr_array
    dense: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> Self:
        return type(self)(self.sparse[rows], self.dense[rows])

    def __matmul__(self, weights: np.ndarray) -> np.ndarray:
        sparse_width = self.sparse.shape[1]
        return self.sparse @ weights[:sparse_width] + self.dense @ weights[sparse_width:]

    def multiply_transposed(self, values: np.ndarray) -> np.ndarray:
        """Return ``X.T @ values``."""
        return np.vstack([self.sparse.T @ values, self.dense.T @ values])

    def square_elements(self) -> Self:
        """Return the element-wise square."""
        return type(self)(self.sparse.power(2), self.dense**2)


def select_features(X: Any, min_count: int) -> tuple[np.ndarray, DesignMatrix]:
    """Select the columns of `X` that have at least `min_count` non-zero values.

    Returns:
        The selected column indices, and the matrix of those columns followed by a bias column.
    """
    counts = np.asarray((X != 0).sum(axis=0)).ravel()
    is_selected, is_dense = counts >= min_count, counts > MIN_DENSE_COLUMN_DENSITY * X.shape[0]
    sparse_columns = np.flatnonzero(is_selected & ~is_dense)
    dense_columns = np.flatnonzero(is_selected & is_dense)
    dense_block = X[:, dense_columns].toarray() if issparse(X) else X[:, dense_columns]
    bias_column = np.ones((X.shape[0], 1), np.float32)
    features = DesignMatrix(csr_array(X[:, sparse_columns]), np.hstack([dense_block, bias_column]))
    return np.concatenate([sparse_columns, dense_columns]), features


def fit_softmax_regression(
    features: DesignMatrix,
    targets: np.ndarray,
    *,
    l2: float,
    iterations: int,
    initial_weights: np.ndarray | None = None,
) -> np.ndarray:
    """Minimize the summed cross-entropy plus ``l2 / 2 * sum(weights ** 2)``.

    Args:
        features: Shape (row_count, feature_count).
        targets: Class counts of each row, which may be fractional, shape (row_count, class_count).
        l2: Regularization strength.
        iterations: Maximum number of L-BFGS iterations.
        initial_weights: Weights to warm-start from. The default is zero.

    Returns:
        Weights of shape (feature_count, class_count).
    """
    from scipy.optimize import minimize

    row_weights = targets.sum(axis=1, keepdims=True)
    if initial_weights is None:
        initial_weights = np.zeros_like(features.multiply_transposed(targets))
    # Precondition with the Hessian's diagonal. Otherwise rare features' weights converge slowly.
    initial_probabilities = scipy.special.softmax(features @ initial_weights, axis=1)
    probabilities = (initial_probabilities + targets / np.maximum(row_weights, 1)) / 2
    variances = row_weights * probabilities * (1 - probabilities)
    scales = (features.square_elements().multiply_transposed(variances) + l2) ** -0.5

    def get_weights(step: np.ndarray) -> np.ndarray:
        return initial_weights + scales * step.reshape(scales.shape).astype(np.float32)

    def compute_loss_and_gradient(step: np.ndarray) -> tuple[float, np.ndarray]:
        weights = get_weights(step)
        log_probabilities = scipy.special.log_softmax(features @ weights, axis=1)
        penalty = l2 / 2 * (weights**2).sum(dtype=float)
        loss = penalty - (targets * log_probabilities).sum(dtype=float)
        residuals = row_weights * np.exp(log_probabilities) - targets
        gradient = features.multiply_transposed(residuals) + l2 * weights
        return loss, (scales * gradient).ravel().astype(float)

    options = {"maxiter": iterations, "maxcor": 5, "ftol": 1e-6}
    result = minimize(
        compute_loss_and_gradient,
        np.zeros(scales.size),
        jac=True,
        method="L-BFGS-B",
        options=options,
    )
    return get_weights(result.x)
