"""Relation extraction for spaCy, learned from texts and an incomplete knowledge base."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import DistsupError

if TYPE_CHECKING:
    from .annotations.metadata import make_doc
    from .annotations.relations import Relation, get_relations
    from .api import add_verifier, remove_facts, train
    from .evaluation import evaluate
    from .extraction import extract
    from .extraction.explanation import explain
    from .report.rendering import render

__all__ = [
    "DistsupError",
    "Relation",
    "add_verifier",
    "evaluate",
    "explain",
    "extract",
    "get_relations",
    "make_doc",
    "remove_facts",
    "render",
    "train",
]

# Every `spacy.blank()` imports this package, so each name is imported when it is first used.
_MODULES = {
    "Relation": "annotations.relations",
    "add_verifier": "api",
    "evaluate": "evaluation",
    "explain": "extraction.explanation",
    "extract": "extraction",
    "get_relations": "annotations.relations",
    "make_doc": "annotations.metadata",
    "remove_facts": "api",
    "render": "report.rendering",
    "train": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
