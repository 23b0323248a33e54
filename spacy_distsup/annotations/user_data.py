"""Plain records in `Doc.user_data`, which survive `to_bytes`, DocBin and `n_process`.

A record is keyed like an extension of the first token, which `Doc.from_docs` keeps and shifts. A
merged Doc therefore has one record for each Doc that it was made of.

Records end up in users' DocBins, so each key and the field order of each record are a saved format.
A new field goes last and has a default.
"""

from typing import Any

from spacy.tokens import Doc

from ..errors import DistsupError


def set_user_data(doc: Doc, name: str, record: Any) -> None:
    """Replace all records of `name` with one for the whole Doc."""
    delete_user_data(doc, name)
    _get_storage(doc)["._.", name, 0, None] = record


def delete_user_data(doc: Doc, name: str) -> None:
    """Delete all records of `name`."""
    for offset, _ in get_user_data(doc, name):
        del _get_storage(doc)["._.", name, offset, None]


def get_user_data(doc: Doc, name: str) -> list[tuple[int, Any]]:
    """Return (offset, record) pairs. A record's character offsets are relative to `offset`."""
    return [
        (key[2], record)
        for key, record in _get_storage(doc).items()
        if isinstance(key, tuple) and key[:2] == ("._.", name)
    ]


def require_user_data(doc: Doc, name: str, component: str = "") -> list[tuple[int, Any]]:
    """Like `get_user_data`, but raise `DistsupError` if there is no record.

    Args:
        component: The component that writes the record. The default is `name`.
    """
    records = get_user_data(doc, name)
    if not records:
        raise DistsupError(
            f"This Doc has not been through '{component or name}'. Add it earlier in the pipeline."
        )
    return records


def _get_storage(doc: Doc) -> dict[Any, Any]:
    return doc.user_data  # spaCy's stubs allow only string keys
