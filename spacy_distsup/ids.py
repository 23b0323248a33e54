"""Functions of an entity id: its document part, and stable hashes for splits and samples."""

import re
from hashlib import blake2b

_LOCAL_INDEX_PATTERN = re.compile(r"#\d+$")


def strip_local_index(entity: str) -> str:
    """Return the title of a document-local id (`Title#3`), and any other id unchanged."""
    return _LOCAL_INDEX_PATTERN.sub("", entity) if "#" in entity else entity


def hash_to_unit_interval(entity: str, salt: str) -> float:
    """Hash an id uniformly to [0, 1). The local ids of one document share a value.

    Args:
        entity: An entity id.
        salt: Makes the values for different uses independent. Saved corpora depend on it.
    """
    digest = blake2b(f"{salt} {strip_local_index(entity)}".encode()).digest()
    return int.from_bytes(digest[:4], "big") / 2**32


def is_held_out(entity: str, fraction: float) -> bool:
    """Return whether `entity` is in the test split, which has this `fraction` of all entities."""
    return fraction > 0 and hash_to_unit_interval(entity, "split") < fraction
