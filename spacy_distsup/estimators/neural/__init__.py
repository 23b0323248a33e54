"""The default learner: MIML-Semi with a hidden layer in both of its classifiers."""

from .miml import NeuralMimlSemi

__all__ = ["NeuralMimlSemi"]
