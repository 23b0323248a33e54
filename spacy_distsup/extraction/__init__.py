"""Runs a trained pipeline over a corpus, and aggregates, ranks, exports and explains its facts."""

from .api import extract
from .selection import select_facts

__all__ = ["extract", "select_facts"]
