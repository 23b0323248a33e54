"""Scores models against gold facts and review labels."""

from .api import Evaluation, evaluate

__all__ = ["Evaluation", "evaluate"]
