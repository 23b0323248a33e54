from spacy_distsup.extraction import select_facts


def test_stratified_sample_covers_rare_scores_and_omits_known_facts(model, make_document):
    scores = [0.03] * 200 + [0.15] * 3 + [0.9] * 2
    facts = [("Ana", "spouse", f"Bo {index}", score) for index, score in enumerate(scores)]
    documents = [make_document("Ana", *facts, (*next(iter(model.kb)), 0.6))]

    def select_sample(size):
        return list(select_facts(documents, model, sample=size, stratified=True))

    sample = select_sample(10)
    assert [fact["score"] for fact in sample] == [0.9, 0.15, 0.03] * 2 + [0.15] + [0.03] * 3
    assert select_sample(4) == sample[:4]
