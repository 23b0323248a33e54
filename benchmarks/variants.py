"""Ablations of the default config, and its variants with other seeds."""

from pathlib import Path

from spacy.language import Language

from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline

LEARNER = "components.distsup_relations.learner"
TRAINING = "initialize.components.distsup_relations"
VARIANTS = {
    "default": {},
    "seed-1": {"system.seed": 1},
    "seed-2": {"system.seed": 2},
    "no-promotion": {f"{LEARNER}.theta": 0.0},
    "no-rivals": {f"{LEARNER}.rivals": False},
    "no-rules": {f"{LEARNER}.rules": False},
    "no-vectors": {"components.distsup_vectorizer.encoder.width": 0},
    "one-sentence": {f"{TRAINING}.across_sentences": False},
    "no-splicing": {f"{TRAINING}.spliced_texts": False},
    "no-own-page-bags": {f"{TRAINING}.own_page_bags": False},
    "no-factuality": {f"{TRAINING}.factuality": False},
    "paragraph-subjects": {"components.distsup_subjects.strategy": {"@misc": "distsup.Cues.v1"}},
    "no-subjects": {
        "components.distsup_subjects.strategy": {"@misc": "distsup.Standard.v1"},
        f"{TRAINING}.across_sentences": False,  # or those pairs would replace the zero subjects
    },
}


def train_variant(name: str, prepared: Path) -> Language:
    """Train the variant `name` on a directory from `distsup prepare`."""
    return train_pipeline(prepared, read_config("default", VARIANTS[name]))
