from spacy_distsup.extraction import select_facts
from spacy_distsup.kb.store import KnowledgeBase


def get_fields(facts, *fields):
    return [tuple(fact[field] for field in fields) for fact in facts]


def test_score_is_the_maximum_over_documents(model, make_document):
    weak = [make_document(f"D{i:03}", ("Ana", "spouse", "Bo", 0.6 + i / 1000)) for i in range(100)]
    facts = list(select_facts([*weak, make_document("Ana", ("Ana", "spouse", "Cy", 0.8))], model))
    assert get_fields(facts, "tail", "score", "documents") == [("Cy", 0.8, 1), ("Bo", 0.699, 100)]
    assert [sentence["doc"] for sentence in facts[1]["evidence"]] == ["D099", "D098", "D097"]


def test_ties_are_ordered_by_document_count_and_id(model, make_document):
    pairs = [("A", "Zed"), ("B", "Zed"), ("C", "Cy"), ("D", "Bo")]
    documents = [make_document(name, ("Ana", "spouse", tail, 0.7)) for name, tail in pairs]
    facts = list(select_facts(documents, model))
    assert [fact["tail"] for fact in facts] == ["Zed", "Bo", "Cy"]
    assert list(select_facts(documents[::-1], model)) == facts


def test_partial_date_merges_into_precise_date(model, make_document):
    def merge_dates(*dates):
        rows = [("Ana", "birth_date", *date) for date in dates]
        return list(select_facts([make_document("Ana", *rows)], model))

    facts = merge_dates(("1901", 0.9), ("1901-02", 0.8), ("1901-02-03", 0.7), ("1902", 0.6))
    assert get_fields(facts, "tail", "score") == [("1901-02-03", 0.7), ("1902", 0.6)]
    assert len(facts[0]["evidence"]) == 3
    unmerged = merge_dates(("1901", 0.9), ("1901-02-03", 0.02))
    assert get_fields(unmerged, "tail", "score") == [("1901", 0.9), ("1901-02-03", 0.02)]


def test_in_kb_covers_model_kb_source_facts_and_extra_kbs(model, make_document):
    head, _, birth_date = next(fact for fact in model.kb if fact[1] == "birth_date")
    known = [
        (head, "birth_date", birth_date[:4]),
        ("Ana", "spouse", "Bo"),
        ("Ana", "birth_place", "Oslo"),
    ]
    new = [(head, "birth_date", "1066"), ("Ana", "death_place", "Oslo")]
    documents = [
        make_document("Other", *[(*fact, 0.9) for fact in known + new]),
        make_document("Ana", source_facts=[("Ana", "spouse", "Bo")]),
    ]
    extra_kb = KnowledgeBase.from_facts([("Ana", "birthPlace", "Oslo")])
    facts = select_facts(documents, model, [extra_kb])
    assert set(get_fields(facts, "head", "relation", "tail", "in_kb")) == {
        (*fact, fact in known) for fact in known + new
    }
    new_facts = select_facts(documents, model, [extra_kb], new=True)
    assert set(get_fields(new_facts, "head", "relation", "tail")) == set(new)


def test_per_document_keeps_each_documents_score_and_evidence(model, make_document):
    documents = [
        make_document("A", ("Ana", "spouse", "Bo", 0.6), ("Ana", "birth_date", "1901", 0.7)),
        make_document("B", ("Ana", "spouse", "Bo", 0.9), ("Ana", "birth_date", "1901-02", 0.8)),
        make_document("Ana", source_facts=[("Ana", "spouse", "Bo")]),
    ]
    facts = list(select_facts(documents, model, per_document=True))
    assert get_fields(facts, "tail", "score", "in_kb") == [
        ("Bo", 0.9, True),
        ("1901-02", 0.8, False),
        ("1901", 0.7, False),
        ("Bo", 0.6, True),
    ]
    assert ["".join(item["doc"] for item in fact["evidence"]) for fact in facts] == list("BBAA")


def test_sample_is_reproducible_and_independent_of_score(model, make_document):
    documents = [make_document("Ana", *[("Ana", "spouse", f"P{i}", i / 1000) for i in range(1000)])]
    sample = list(select_facts(documents, model, sample=100))
    assert 0.4 < sum(fact["score"] for fact in sample) / 100 < 0.6
    assert list(select_facts(documents, model, sample=30)) == sample[:30]
