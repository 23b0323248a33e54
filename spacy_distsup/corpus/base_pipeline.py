"""Loading the spaCy pipeline that `--base` names."""

import spacy
from spacy.language import Language

from ..errors import DistsupError


def load_base_pipeline(name: str) -> Language:
    """Load a pipeline by package name or path, and remove any distsup components from it."""
    try:
        nlp = spacy.load(name)
    except OSError as error:
        raise DistsupError(
            f"--base {name} is neither an installed package nor a pipeline directory. "
            f"Try: python -m spacy download {name}"
        ) from error
    for component_name in nlp.component_names:
        if nlp.get_pipe_meta(component_name).factory.startswith("distsup_"):
            nlp.remove_pipe(component_name)
    return nlp
