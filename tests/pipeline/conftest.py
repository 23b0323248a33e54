import pytest

from spacy_distsup import make_doc
from spacy_distsup.annotations.mentions import Mention, set_mentions


@pytest.fixture(scope="session")
def make_linked_doc():
    """Create a Doc with sentences, whose mentions are the bracketed parts of a text."""

    def create_doc(nlp, bracketed_text, title=""):
        text, mentions = "", []
        for index, part in enumerate(bracketed_text.replace("]", "[").split("[")):
            if index % 2:
                mentions.append(Mention(len(text), len(text) + len(part), part, "", "link"))
            text += part
        doc = nlp.create_pipe("sentencizer")(make_doc(nlp, {"id": title, "text": text}))
        set_mentions(doc, mentions)
        return doc

    return create_doc
