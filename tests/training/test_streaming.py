"""Reading a corpus with bounded memory: temporary vocabularies, saved batches and packed rows."""

import pickle
import threading
from itertools import count

import numpy as np
import pytest
import spacy
from scipy import sparse
from spacy.tokens import DocBin, Span
from spacy.vocab import Vocab

from spacy_distsup import train
from spacy_distsup.annotations import examples
from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.corpus.preparation import linking
from spacy_distsup.corpus.reader import read_corpus
from spacy_distsup.estimators.neural import NeuralMimlSemi
from spacy_distsup.estimators.packed_rows import RowBuffer
from spacy_distsup.relation_models.batch import DocumentBatch
from spacy_distsup.sources.article import Article
from spacy_distsup.threads import advance_in_background, use_threads
from spacy_distsup.training import augmentation
from spacy_distsup.training.labeling import DistantLabeler


def test_reference_docs_do_not_grow_any_vocabulary(monkeypatch):
    monkeypatch.setattr(examples, "MAX_LEXEMES", 150)
    texts = [" ".join(f"Word{shard}x{index}" for index in range(100)) for shard in range(6)]
    writer, nlp = spacy.blank("en"), spacy.blank("en")
    docbins = [DocBin(docs=[writer(text)]) for text in texts]
    docs = list(examples.get_reference_docs(examples.DocBinExamples(lambda: docbins, nlp.vocab)))
    assert [doc.text for doc in docs] == texts
    assert (docs[0].lang_, docs[0][0].lower_) == ("en", "word0x0")
    assert "Word0x0" not in nlp.vocab.strings and "Word0x0" not in docs[-1].vocab.strings


def test_linking_replaces_a_full_vocabulary(sample_corpus, monkeypatch):
    linker = linking.ShardLinker(sample_corpus, "en", None)
    (first,) = linker.link_articles([Article(text="Unrelatedword")])
    monkeypatch.setattr(linking, "MAX_LEXEMES", len(first.vocab))
    (second,) = linker.link_articles([Article(text="Marie Curie was born in Warsaw.")])
    (third,) = linker.link_articles([Article(text=second.text)])
    linker.unload_pipeline()
    assert second.vocab is first.vocab and "Unrelatedword" not in third.vocab.strings
    assert get_mentions(third) == get_mentions(second) != []


def test_pickled_index_has_its_texts_and_mentions_but_no_other_words(nlp):
    texts = ["Marie **Cu**rie was born in War-\nsaw.[1] ", "", "In 1903, Marie Curie was in Paris."]
    docs = list(nlp.pipe(texts))
    nlp("Unrelatedword")
    data = pickle.dumps(TokenMentionIndex(docs))
    index = pickle.loads(data)
    assert b"Unrelatedword" not in data
    assert index.build_texts() == texts
    assert [index.get_mentions(row) for row in range(3)] == list(map(get_mentions, docs))
    assert get_mentions(docs[2])


def test_saved_docs_have_the_strings_of_repeated_tokens(tmp_path):
    docs = list(spacy.blank("en").pipe(["Paris and Paris", "Paris"]))
    entities = [(0, "CITY", "Q90"), (2, "PERSON", "Q167646"), (0, "CITY", "Q830149")]
    for doc, rows in zip(docs, (entities[:2], entities[2:]), strict=True):
        doc.ents = [Span(doc, start, start + 1, label, kb_id=id) for start, label, id in rows]
    linking.save_docs(docs, tmp_path / "0.spacy")
    loaded = DocBin().from_disk(tmp_path / "0.spacy").get_docs(Vocab())
    assert [(ent.start, ent.label_, ent.kb_id_) for doc in loaded for ent in doc.ents] == entities


@pytest.mark.parametrize("column_count", [0, 255, 256, 70_000])
@pytest.mark.parametrize("is_binary", [False, True])
def test_packed_rows_equal_the_stacked_matrices(column_count, is_binary):
    rng = np.random.default_rng(0)
    matrix = rng.random((12, column_count)) * (rng.random((12, column_count)) < 0.3)
    matrix[3] = 0
    matrix = (matrix > 0).astype(np.int8) if is_binary else matrix
    buffer = RowBuffer(is_binary)
    for block in np.split(matrix, [5, 5]):
        buffer.append(sparse.csr_array(block))
    order, rows = rng.permutation(12), rng.integers(12, size=20)
    packed = buffer.to_matrix().reorder(order)
    assert packed.shape == matrix.shape
    assert np.array_equal(packed[rows].toarray(), matrix[order][rows])


def test_large_sample_has_16_bit_vectors(club_dump, tmp_path, monkeypatch):
    dtypes, fit = [], NeuralMimlSemi.fit

    def record_dtype(self, sample, *arguments):
        dtypes.append(sample.X.argument_vectors.dtype)
        return fit(self, sample, *arguments)

    monkeypatch.setattr(NeuralMimlSemi, "fit", record_dtype)
    monkeypatch.setattr("spacy_distsup.relation_models.sparse.MAX_FULL_PRECISION_MENTIONS", 0)
    doc = train(club_dump, tmp_path / "model")("Rowena is a rowing club. It is based in Oslo.")
    assert dtypes == [np.float16]
    assert [relation.record[:3] for relation in doc._.relations] == [("Rowena", "home", "Oslo")]


def test_augmentation_pairs_within_clauses_and_stops_at_the_limit(sample_corpus, nlp, monkeypatch):
    labeler = DistantLabeler.open(sample_corpus)
    docs = examples.get_reference_docs(read_corpus(sample_corpus, "train")(nlp))
    batch = DocumentBatch(list(nlp.get_pipe("distsup_subjects").pipe(docs)))

    def generate_texts(batch_count, across_sentences=False):
        augmenter = augmentation.ClauseAugmenter(labeler, seed=0)
        parts = [labeler.label_batch(batch, across_sentences)] * batch_count
        assert len(list(augmenter.collect_clauses(parts, across_sentences))) == batch_count
        return [[sentence.text for sentence in text] for text in augmenter.generate_texts()]

    assert generate_texts(3) != generate_texts(1) == generate_texts(1, across_sentences=True)
    monkeypatch.setattr(augmentation, "MAX_CLAUSES", 1)
    assert generate_texts(3) == generate_texts(1)


def test_background_tasks_run_during_the_block_and_stop_on_its_error():
    has_started = threading.Event()
    endless_tasks = (has_started.set() for _ in count())
    with pytest.raises(KeyboardInterrupt), use_threads(2), advance_in_background(endless_tasks):
        assert has_started.wait(10)
        raise KeyboardInterrupt


@pytest.mark.parametrize("thread_count", [1, 2])
def test_error_of_a_background_task_is_raised(thread_count):
    tasks = (1 / divisor for divisor in (1, 0))
    with pytest.raises(ZeroDivisionError), use_threads(thread_count), advance_in_background(tasks):
        pass
