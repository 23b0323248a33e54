"""The default model on sentences with unseen names."""

import pytest
import spacy

PEOPLE = [("Edda Brandvold", "Tomas Quill"), ("Kwame Tettenhall", "Ilse Varnhagen")]
TOWNS = [("Lyon", "Porto"), ("Tromsvik", "Castelbruno")]


@pytest.fixture(scope="module")
def predict_scores(sample_model):
    nlp = spacy.load(sample_model)
    nlp.get_pipe("distsup_relations").threshold = 0
    return lambda text: {rel.record[:3]: rel.score for rel in nlp(text)._.relations}


@pytest.mark.parametrize("person", PEOPLE[0] + PEOPLE[1])
@pytest.mark.parametrize("town", TOWNS[0] + TOWNS[1])
def test_relation_depends_on_the_verb(predict_scores, person, town):
    born, died, visited = (
        predict_scores(f"{person} {verb} {town}.") for verb in ("was born in", "died in", "visited")
    )
    birth, death = (person, "birth_place", town), (person, "death_place", town)
    assert born[birth] > 0.6 > 0.2 > born.get(death, 0)
    assert died[death] > 0.6 > 0.2 > died.get(birth, 0)
    assert max(visited.get(birth, 0), visited.get(death, 0)) < 0.2


@pytest.mark.parametrize(("first", "second"), PEOPLE)
@pytest.mark.parametrize(("first_town", "second_town"), TOWNS)
def test_each_fact_goes_to_its_subject(predict_scores, first, second, first_town, second_town):
    scores = predict_scores(
        f"{first} was born in {first_town}, and {second} was born in {second_town}."
    )
    births = {
        (head, tail)
        for (head, label, tail), p in scores.items()
        if label == "birth_place" and p > 0.5
    }
    assert births == {(first, first_town), (second, second_town)}

    scores = predict_scores(f"{first} married {second}, who was born in {second_town}.")
    assert (
        scores[second, "birth_place", second_town]
        > 0.5
        > scores.get((first, "birth_place", second_town), 0)
    )


@pytest.mark.parametrize("verb", ["exhibited in", "played in"])
def test_unrelated_verb_gives_no_fact(nlp, verb):
    assert nlp(f"{PEOPLE[0][0]} {verb} Lyon.")._.relations == []


def test_many_weak_mentions_do_not_sum_to_a_fact(predict_scores):
    person = PEOPLE[0][0]
    scores = predict_scores(f"{person} was a painter. " + f"{person} exhibited in Lyon. " * 100)
    assert max(scores.values(), default=0) < 0.4


@pytest.mark.parametrize("separator", [" ", "\n\n"])
def test_facts_with_the_same_tail_do_not_compete(nlp, separator):
    people = [*PEOPLE[0], PEOPLE[1][0]]
    doc = nlp(separator.join(f"{person} was born in Lyon." for person in people))
    facts = [(rel.head_id, rel.label, rel.tail_id) for rel in doc._.relations]
    assert facts == [(person, "birth_place", "Lyon") for person in people]


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{A} and {B} were born in Lyon.", {"A": "Lyon", "B": "Lyon"}),
        ("{A} and {B} were born in Lyon and Porto, respectively.", {"A": "Lyon", "B": "Porto"}),
        ("{A} was born in Lyon and {B} in Porto.", {"A": "Lyon", "B": "Porto"}),
    ],
)
def test_coordinated_subjects(nlp, template, expected):
    people = dict(zip("AB", PEOPLE[0], strict=True))
    facts = {rel.record[:3] for rel in nlp(template.format(**people))._.relations}
    assert facts == {(people[key], "birth_place", town) for key, town in expected.items()}


def test_unrelated_document_changes_no_score(predict_scores):
    first = "Edda Brandvold is a painter. She was born in Lyon and died in Porto."
    second = "Tomas Quill was a chemist. He was born in Lyon. He married Ilse Varnhagen in 1903."
    expected = predict_scores(first) | predict_scores(second)
    for text in (f"{first}\n\n{second}", f"{second}\n\n{first}"):
        assert predict_scores(text) == pytest.approx(expected, abs=0.001)
