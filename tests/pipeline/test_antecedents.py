"""The default strategy selects a subject for each sentence."""

import pytest
import spacy

from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.salience.antecedents import Antecedents

# Invented given names, so that agreement can only come from these training texts.
PRONOUNS = {"Oru": "He", "Ilve": "She", "Bank": "It"}


@pytest.fixture(scope="module")
def select_subjects(make_linked_doc):
    english, strategy = spacy.blank("en"), Antecedents()
    docs = [
        make_linked_doc(english, f"[{name} {name[::-1].title()}{index}] arrived. {pronoun} stayed.")
        for name, pronoun in PRONOUNS.items()
        for index in range(10)
    ]
    strategy.fit([TokenMentionIndex(docs)], None)

    def select(text, title="", lang="en"):
        index = TokenMentionIndex([make_linked_doc(create_blank_pipeline(lang), text, title)])
        return [index.entity_id[entity] for entity in strategy.find_clauses(index, None).subjects]

    return select


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Oru Ek] sang. [Oru Lind] painted. He died.", "Oru Lind"),
        ("[Oru Ek] sang. [Ilve Lind] painted. He died.", "Oru Ek"),
        ("[Oru Ek] sang. [Bank Nord] paid. He died.", "Oru Ek"),
        ("[Oru Ek] married [Ilve Lind]. She died.", "Ilve Lind"),
        ("[Oru Ek] met [Oru Lind]. He died.", "Oru Ek"),
        ("[Oru Ek] sang. [Ilve Lind] married him in [Oslo].", "Oru Ek"),
        ("[Xa Ek] sang. She married [Xo Lind]. He died.", "Xo Lind"),
        ("[OSLO] ([Newswire]) - [Acme] grew. It hired.", "Acme"),
        ("From its office in [Leeds], [Acme] sells tea. It hired.", "Acme"),
        ("[Oslo]-based [Acme] grew. It hired.", "Acme"),
        ("[Acme] grew. The [Beta Group] shrank. Sales fell.", "Beta Group"),
    ],
)
def test_subject_of_the_last_sentence(select_subjects, text, expected):
    assert select_subjects(text)[-1] == expected


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("es", "[Ana] nació allí. [Eva] fue pintora. Murió en [Vigo]."),
        ("pl", "[Ana] mieszkała tam. [Eva] malowała. Zmarła w [Radomiu]."),
        ("el", "Η [Ana] τραγουδούσε. Η [Eva] ζωγράφιζε. Πέθανε στη [Λαμία]."),
        ("ko", "[Ana]는 가수였다. [서울]에서 [Eva]는 화가였다. [부산]에서 사망했다."),
    ],
)
def test_omitted_subject_continues_the_previous_one(select_subjects, lang, text):
    assert select_subjects(text, lang=lang) == ["Ana", "Eva", "Eva"]


def test_pronoun_after_another_subject_does_not_describe_the_title(select_subjects):
    text = "[Xa Ek] is a judge. [Xo Lind] was a painter. He died."
    assert select_subjects(text, title="Xa Ek")[-1] == "Xo Lind"


def test_name_or_personal_pronoun_overrides_the_title(select_subjects):
    text = "[Oru Ek] sang. He won. [Bank Nord] paid. It grew. [Ilve Lind] wrote. She left. He died."
    assert select_subjects(text, title="Oru Ek") == [
        *["Oru Ek", "Oru Ek", "Bank Nord", "Oru Ek"],
        *["Ilve Lind", "Ilve Lind", "Oru Ek"],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "[Ana]는 가수였다. [서울]에서는 [Eva]가 살았다.",
        "[Ana]는 가수였다. [Eva](1900년 출생)는 화가였다.",
    ],
)
def test_only_an_attached_subject_particle_marks_a_subject(select_subjects, text):
    assert select_subjects(text, lang="ko") == ["Ana", "Eva"]
