"""The settings that a prepared corpus records."""

from pathlib import Path
from typing import TypedDict, cast

from .. import serialization
from ..annotations.languages import get_nlp_settings

_DIRECTORY_NAME = "settings"


class CorpusSettings(TypedDict):
    """The saved schema. The keys are part of the format."""

    lang: str  # the corpus's language code, for which spaCy may have no class
    base: str | None  # the package name or absolute path of the base pipeline


def save_corpus_settings(corpus: Path, settings: CorpusSettings) -> None:
    """Write `settings` into the directory `corpus`."""
    serialization.save_state(dict(settings), corpus / _DIRECTORY_NAME)


def load_corpus_settings(corpus: Path) -> CorpusSettings:
    """Read the settings of the prepared corpus in the directory `corpus`."""
    path = Path(corpus, _DIRECTORY_NAME)
    state = serialization.load_state(path)
    with serialization.wrap_load_errors(path):
        serialization.validate_keys(state, CorpusSettings)
    return cast(CorpusSettings, state)


def load_spacy_language_code(corpus: Path) -> str:
    """Return the value of `nlp.lang` for a pipeline that is trained on `corpus`."""
    return get_nlp_settings(load_corpus_settings(corpus)["lang"])["lang"]
