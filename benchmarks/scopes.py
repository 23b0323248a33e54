"""Accuracy of factuality scopes with and without a dependency parse, on model-written sentences.

Usage: python -m benchmarks.scopes PARSER, where PARSER is a pipeline such as en_core_web_sm.
"""

import re
import sys

import numpy as np
import spacy

from spacy_distsup.annotations.clauses import Clauses
from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.mentions import Mention, set_mentions
from spacy_distsup.relation_models.factuality import ScopeCues
from spacy_distsup.salience.segmentation import segment_sentences
from spacy_distsup.salience.words import WordSequence

# The first name is the head. The sentence asserts something of it and each name marked "+", and
# nothing of it and a name marked "-".
SENTENCES = """\
[Anna Berg] was not born in [-Leeds].
[Anna Berg] was not born in [-Leeds] but in [+York].
[Anna Berg] never lived in [-Leeds] and [-York].
[Anna Berg] never visited [-Leeds], [-Hull] or [-York].
[Anna Berg] did not, as some claim, marry [-Carl Dahl].
[Anna Berg] was never, to our knowledge, employed by [-Siemens].
[Anna Berg] did not join [-Siemens] and moved to [+York].
[Anna Berg] refused to sign with [-Sony] and [-Warner].
[Anna Berg] hopes to study at [-Harvard] and then work in [-Boston].
[Anna Berg], who never married, died in [+Leeds].
[Anna Berg], not yet twenty, joined [+Siemens].
The woman who never smiled at [+Carl Dahl] was [Anna Berg].
[Anna Berg] never returned to [-Leeds], settling in [+York].
[Anna Berg] did not graduate because she moved to [+York].
[Anna Berg] did not stay long after she married [+Carl Dahl].
[Anna Berg] chose [+Harvard] rather than [-Yale].
[Anna Berg] lived in [+York] instead of [-Leeds].
With no money [Anna Berg] moved to [+York].
Having no children [Anna Berg] left everything to [+Oxfam].
[Anna Berg] had no training when she joined [+Siemens].
[Anna Berg] gave no reason for moving to [+York].
[Anna Berg] plans to move, with her family, to [-York].
[Anna Berg] may, according to one source, have died in [-Leeds].
[Anna Berg] declined to join [-Siemens], which is based in [Munich].
[Anna Berg] failed to enter [-Harvard] and attended [+Yale].
[Anna Berg] wanted to work for [-Siemens] or [-Bosch].
[Anna Berg] was neither born in [-Leeds] nor raised in [-York].
[Anna Berg] might have been born in [-Leeds].
[Anna Berg] unsuccessfully applied to [-Harvard] and [-Yale].
[Anna Berg] married [+Carl Dahl], not [-Erik Falk].
""".splitlines()
NAME = re.compile(r"\[([+-]?)([^]]+)\]")


def count_correct_sentences(nlp: spacy.Language) -> int:
    """Return the number of `SENTENCES` whose marked pairs are all classified correctly."""
    cues, correct_count = ScopeCues.load("en"), 0
    for sentence in SENTENCES:
        marks, names = zip(*NAME.findall(sentence), strict=True)
        doc = nlp(NAME.sub(r"\2", sentence))
        starts = [doc.text.index(name) for name in names]
        spans = zip(starts, names, strict=True)
        set_mentions(
            doc, [Mention(start, start + len(name), name, "", "name") for start, name in spans]
        )
        index = TokenMentionIndex([doc])
        lists = segment_sentences(WordSequence(index), np.zeros(0)).continues_list
        clauses = Clauses(index, index.sentence_start, index.sentence_doc * 0, lists)
        tails = index.mention_entity[[bool(mark) for mark in marks]]
        is_asserted = cues.is_asserted(index, clauses, tails * 0 + marks.index(""), tails)
        correct_count += is_asserted.tolist() == [mark == "+" for mark in marks if mark]
    return correct_count


if __name__ == "__main__":
    for label, pipeline in (("No parse", spacy.blank("en")), ("Parse", spacy.load(sys.argv[1]))):
        print(f"{label}: {count_correct_sentences(pipeline)} of {len(SENTENCES)}")
