import pytest

from benchmarks.papers.sentences import (
    Sentence,
    read_corpus_sentences,
    read_sentence_table,
    split_sentences_by_pair,
)
from spacy_distsup import DistsupError


def test_sentence_table_is_parsed_and_invalid_lines_are_rejected(tmp_path):
    path = tmp_path / "sentences.tsv"
    path.write_text(
        "\ufeffhome\tOars\tOslo\tIn <e2>Oslo</e2>, <e1>the Oars</e1> row.\r\n\n", "utf-8"
    )
    (sentence,) = read_sentence_table(path)
    shown, masked = sentence.to_article(), sentence.mask_names().to_article()
    names = {link.id: shown.text[link.start : link.end] for link in shown.links}
    (fact,) = shown.facts
    assert (names[fact.head], fact.relation, names[fact.tail]) == ("the Oars", "home", "Oslo")
    assert masked.text == "In Entity, Entity row."
    assert [link[:2] for link in masked.links] == [(3, 9), (11, 17)]

    path.write_text("home\tOars\tOslo\tIn <e1>Oslo</e1>, <e1>the Oars</e1> row.\n")
    with pytest.raises(DistsupError, match="line 1"):
        list(read_sentence_table(path))


def test_zero_subject_is_prepended_to_its_sentence(club_corpus):
    homes = [
        sentence for sentence in read_corpus_sentences(club_corpus) if sentence.relation == "home"
    ]
    assert len(homes) > 30
    assert all(
        sentence.segments == ("", sentence.head, " It is based in ", sentence.tail, ".")
        for sentence in homes
    )


def test_train_and_test_sets_share_no_pair_and_no_text():
    sentences = [
        Sentence("knows", *pair, ("", "A", f" {index // 2} {pair[0] < pair[1]} ", "B", ""), True)
        for index in range(100)
        for pair in ((f"a{index}", f"b{index}"), (f"b{index}", f"a{index}"))
    ]
    train, test = split_sentences_by_pair(sentences, 200, seed=0)
    assert 20 < len(test) < 60 < len(train) < 200 - len(test)
    assert not {frozenset(sentence[1:3]) for sentence in train} & {
        frozenset(sentence[1:3]) for sentence in test
    }
    assert not {sentence.text for sentence in train} & {sentence.text for sentence in test}
