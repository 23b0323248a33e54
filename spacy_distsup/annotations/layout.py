"""The linker's layout analysis as stored on a Doc: paragraph starts and plain forms of tokens."""

import re
from typing import NamedTuple

import numpy as np
from spacy.attrs import IDX, IS_SPACE, LENGTH, LOWER, ORTH
from spacy.tokens import Doc

from . import user_data
from .plain_text import PlainText

KEY = "distsup_layout"
_PARAGRAPH_BREAK = re.compile("\n\n")


class LayoutRecord(NamedTuple):
    """Saved in `Doc.user_data` as a plain tuple, so the field order is fixed."""

    paragraph_starts: list[int]  # character offsets
    token_starts: list[int]  # character offsets of the tokens that differ in the plain text
    token_forms: list[str]  # their text there; " " for a token that is only markup


def set_layout(doc: Doc, plain: PlainText) -> None:
    """Store how `plain`, whose paragraphs are separated by blank lines, differs from the Doc."""
    if not plain.edit_tables:
        user_data.delete_user_data(doc, KEY)
        return
    breaks = [match.end() for match in _PARAGRAPH_BREAK.finditer(plain.text)]
    columns = doc.to_array([IDX, LENGTH, IS_SPACE]).astype(np.int64)
    offsets, lengths = columns[columns[:, 2] == 0, :2].T
    starts, ends = plain.map_from_source([offsets, offsets + lengths])
    is_changed = (ends - starts != lengths) | (plain.map_ends_to_source(ends) > offsets + lengths)
    spans = zip(starts[is_changed].tolist(), ends[is_changed].tolist(), strict=True)
    record = LayoutRecord(
        paragraph_starts=plain.map_ends_to_source(breaks).tolist(),
        token_starts=offsets[is_changed].tolist(),
        token_forms=[plain.text[start:end].strip() or " " for start, end in spans],
    )
    user_data.set_user_data(doc, KEY, tuple(record))


def get_paragraph_offsets(doc: Doc) -> list[int]:
    """Return the character offsets of the stored paragraph starts, after the first."""
    return [
        offset + start
        for offset, record in user_data.get_user_data(doc, KEY)
        for start in LayoutRecord(*record).paragraph_starts
    ]


def get_plain_tokens(doc: Doc) -> np.ndarray:
    """Return ORTH, LOWER and IS_SPACE of the tokens as they read without markup and line wraps.

    A token that is only markup reads as a space. So does the second half of a word that is
    hyphenated across lines, whose first token reads as the whole word.

    Returns:
        An array of shape (len(doc), 3). Its hashes are in `doc.vocab.strings`.
    """
    columns = doc.to_array([ORTH, LOWER, IS_SPACE, IDX]).reshape(-1, 4)
    for offset, values in user_data.get_user_data(doc, KEY):
        record, token_offsets = LayoutRecord(*values), columns[:, 3].astype(np.int64)
        if not (record.token_forms and len(doc)):
            continue
        lexemes = {form: doc.vocab[form] for form in set(record.token_forms)}
        rows = {form: (word.orth, word.lower, word.is_space) for form, word in lexemes.items()}
        forms = np.array([rows[form] for form in record.token_forms], np.uint64)
        starts = np.array(record.token_starts) + offset
        tokens = token_offsets.searchsorted(starts)
        # Retokenizing or `Span.as_doc` may have removed a token.
        is_present = token_offsets.take(tokens, mode="clip") == starts
        columns[tokens[is_present], :3] = forms[is_present]
    return columns[:, :3]
