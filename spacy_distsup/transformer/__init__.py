"""The fine-tuned encoder and the entailment verifier. No other package imports PyTorch."""

from importlib.util import find_spec

from ..errors import DistsupError

if not (find_spec("torch") and find_spec("transformers")):
    raise DistsupError(
        "An encoder or a verifier needs PyTorch and Transformers: "
        "pip install 'spacy-distsup[transformer]'"
    )
