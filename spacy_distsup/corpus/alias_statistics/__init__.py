"""Build the linker's state from a corpus and a KB."""

from .build import build_alias_index

__all__ = ["build_alias_index"]
