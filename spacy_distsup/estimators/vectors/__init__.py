"""Encoders that map token ranges to vectors. `Encoder` documents their interface."""

from .pvdm import PvDm
from .ranges import Encoder
from .tfidf import TfIdf
from .word_sums import WordSums

__all__ = ["Encoder", "PvDm", "TfIdf", "WordSums"]
