"""Training a pipeline on a prepared corpus, and finalizing it for saving."""

import copy
import warnings
from importlib.metadata import version
from itertools import chain
from pathlib import Path

from spacy.language import Language
from spacy.training.initialize import init_nlp
from thinc.api import Config

from .base_pipeline import load_base_pipeline
from .configuration import fill_config, get_extractor_names
from .settings import load_corpus_settings

DISTRIBUTION_NAME = "spacy-distsup"
_CONSOLE_LOGGING_CALLBACK = {"@callbacks": "distsup.ConsoleLogging.v1"}


def train_pipeline(corpus: Path, config: Config) -> Language:
    """Return the pipeline that `spacy train` would save, without scoring it on the dev set."""
    config = fill_config(corpus, config)
    config["paths"]["corpus"] = str(corpus)
    callback = config["initialize"]["before_init"]
    if callback == _CONSOLE_LOGGING_CALLBACK:
        config["initialize"]["before_init"] = None  # the caller configures logging
    nlp = init_nlp(config)
    nlp.config["initialize"]["before_init"] = callback
    return finalize_pipeline(nlp, corpus)


def finalize_pipeline(trained: Language, corpus: Path | None) -> Language:
    """Return the pipeline to save. This is the `distsup.finish.v1` callback of `spacy train`.

    It has the components of `trained`, after those of the corpus's base pipeline. It holds no
    local path, and its vocabulary has no token of the training text.
    """
    nlp = _copy_with_new_vocab(trained)
    if corpus and (base := load_corpus_settings(corpus)["base"]):
        source, nlp = nlp, load_base_pipeline(base)
        nlp.meta["name"] += "_distsup"  # so that its package does not replace the base's
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"\[W113\]")  # the base's vectors are not used
            for name in source.pipe_names:
                nlp.add_pipe(name, source=source)
    nlp.config["paths"] = dict.fromkeys(nlp.config["paths"])
    for name in get_extractor_names(nlp.config):
        nlp.get_pipe_config(name)["device"] = "auto"  # the model may run on another machine
    set_requirements(nlp)
    return nlp


def set_requirements(nlp: Language) -> None:
    """Record this package and the extras that `nlp` needs, for `spacy package`."""
    components = [component for _, component in nlp.components]
    needs_extra = {
        "ja": nlp.lang == "ja",
        "lemmas": any(getattr(pipe, "uses_lemmas", False) for pipe in components),
        "transformer": any(getattr(pipe, "has_transformer", False) for pipe in components),
    }
    extras = [name for name, is_needed in needs_extra.items() if is_needed]
    suffix = f"[{','.join(extras)}]" if extras else ""
    nlp.meta["requirements"] = [
        *(
            name
            for name in nlp.meta.get("requirements", ())
            if not name.startswith(DISTRIBUTION_NAME)
        ),
        f"{DISTRIBUTION_NAME}{suffix}>={version(DISTRIBUTION_NAME)}",
    ]


def _copy_with_new_vocab(trained: Language) -> Language:
    """Return a shallow copy whose string store has only the labels and the vectors' keys.

    spaCy interns every token that it reads, saves them all, and cannot delete any.
    """
    nlp_settings = trained.config.interpolate()["nlp"] | {"pipeline": [], "disabled": []}
    blank = type(trained).from_config({"nlp": nlp_settings})
    blank.vocab.from_bytes(trained.vocab.to_bytes(exclude=["strings"]), exclude=["strings"])
    blank.tokenizer.from_bytes(trained.tokenizer.to_bytes(exclude=["vocab"]), exclude=["vocab"])  # type: ignore[union-attr]
    strings = trained.vocab.strings
    vector_keys = (strings[key] for key in trained.vocab.vectors if key in strings)
    for string in chain(vector_keys, *trained.pipe_labels.values()):
        blank.vocab.strings.add(string)
    nlp = copy.copy(trained)
    nlp.vocab, nlp.tokenizer = blank.vocab, blank.tokenizer
    return nlp
