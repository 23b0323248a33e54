"""Corpus preparation: building the KB, splitting off held-out heads, and linking the texts."""

from .builder import CorpusBuilder

__all__ = ["CorpusBuilder"]
