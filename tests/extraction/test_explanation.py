from spacy_distsup import explain, make_doc
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline

TEXT = "Marie Curie was born in Warsaw. She later taught at the University of Paris."


def find_relation(doc, label):
    return next(relation for relation in doc._.relations if relation.label == label)


def test_verb_has_highest_weight_regardless_of_doc_length(nlp):
    long_doc, short_doc = nlp(TEXT + "\n\nIt rained all day." * 2000), nlp(TEXT + "\n\nIt rained.")
    for label, verb in (("birth_place", "born"), ("workplaces", "taught")):
        explanation = explain(nlp, find_relation(long_doc, label))
        assert explanation.words == explain(nlp, find_relation(short_doc, label)).words
        top_word = explanation.words[0]
        assert (top_word.text, long_doc.text[top_word.start : top_word.end]) == (verb, verb)
        assert not {"Curie", "Warsaw", "Paris"} & {word.text for word in explanation.words}
        assert explanation.evidence[0].text in str(explanation)
        assert f"{verb} +" in str(explanation)
    assert long_doc.text.startswith(TEXT)


def test_pipeline_without_vectorizer(club_corpus):
    component_names = ["distsup_linker", "distsup_subjects", "distsup_relations"]
    nlp = train_pipeline(club_corpus, read_config("default", {"nlp.pipeline": component_names}))
    assert nlp.pipe_names == component_names
    doc = nlp("Kalomi is a rowing club. It is based in Oslo.")
    assert explain(nlp, find_relation(doc, "home")).words[0].text in ("is", "based", "in")


def test_html_escapes_text_and_ids(nlp):
    markup = "<img src=x onerror=alert(1)>"
    doc = nlp(make_doc(nlp, {"id": markup, "text": f"He was born in Warsaw {markup}."}))
    html = explain(nlp, doc._.relations[0])._repr_html_()
    assert "<img" not in html and "&lt;img" in html and ">born</span>" in html
