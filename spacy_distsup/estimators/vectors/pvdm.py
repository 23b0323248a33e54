"""The paragraph vector encoder of Kim and Choi (2018)."""

import zlib
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np

from ...arrays import search_sorted_keys
from .ranges import build_vocabulary, require_gensim, to_gensim_sentences


@dataclass(kw_only=True, eq=False)
class PvDm:
    """Distributed-memory paragraph vectors (PV-DM), trained with gensim's `Doc2Vec`.

    The defaults are those of Kim and Choi (2018), section 2.3. Inference is deterministic.

    Args:
        width: Number of dimensions.
        window: Maximum distance between a word and its context.
        min_count: Minimum corpus frequency of a word in the vocabulary.
        epochs: Number of passes, in training and in inference.
        alpha: Initial learning rate.
        min_alpha: Final learning rate.
        seed: Seed of training and of inference.

    Attributes:
        vocabulary_: Sorted word hashes, shape (vocabulary_size,).
        gensim_rows_: Each word's row in the arrays below, shape (vocabulary_size,).
        vectors_: Input word vectors, shape (vocabulary_size, width).
        output_weights_: Output word vectors, shape (vocabulary_size, width).
        noise_table_: Cumulative negative sampling distribution, shape (vocabulary_size,).
        keep_rates_: Subsampling probabilities scaled to uint32, shape (vocabulary_size,).
    """

    width: int = 400
    window: int = 5
    min_count: int = 1
    epochs: int = 20
    alpha: float = 0.025
    min_alpha: float = 0.002
    seed: int = 0

    saved_name: ClassVar[str] = "PvDm"
    saved_settings: ClassVar[tuple[str, ...]] = (
        "width",
        "window",
        "min_count",
        "epochs",
        "alpha",
        "min_alpha",
        "seed",
    )
    saved_attributes: ClassVar[dict[str, str]] = {
        "vocabulary_": "vocabulary_",
        "gensim_rows_": "gensim_rows_",
        "vectors_": "vectors_",
        "output_weights_": "output_weights_",
        "noise_table_": "noise_table_",
        "keep_rates_": "keep_rates_",
    }

    def __post_init__(self) -> None:
        require_gensim("The PvDm encoder")

    def fit(self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Self:
        """Train Doc2Vec with one document per sentence. See `Encoder.fit`."""
        from gensim.models.doc2vec import TaggedDocument

        self.vocabulary_, word_indices, offsets = build_vocabulary(
            words, starts, ends, self.min_count
        )
        if not len(word_indices):
            self.gensim_rows_ = np.zeros(0, np.int64)
            self.noise_table_ = self.keep_rates_ = np.zeros(0, np.uint32)
            self.vectors_ = self.output_weights_ = np.zeros((0, self.width), np.float32)
            return self
        sentences = to_gensim_sentences(word_indices, offsets)
        documents = [TaggedDocument(sentence, [tag]) for tag, sentence in enumerate(sentences)]
        model = self._create_model(documents)
        # gensim orders its tables by frequency, not by hash.
        self.gensim_rows_ = np.argsort([int(row) for row in model.wv.index_to_key])
        self.vectors_ = model.wv.vectors
        self.output_weights_ = model.syn1neg
        self.noise_table_ = model.cum_table
        self.keep_rates_ = model.wv.expandos["sample_int"]
        return self

    def transform(
        self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray, *, leftward: bool = False
    ) -> np.ndarray:
        """Infer vectors of shape (range_count, width). See `Encoder.transform`."""
        vectors = np.zeros((len(starts), self.width), np.float32)
        word_indices = search_sorted_keys(self.vocabulary_, words)
        is_known = word_indices >= 0
        if is_known.any():
            model = self._create_inference_model(np.unique(word_indices[is_known]))
            for vector, start, end in zip(vectors, starts, ends, strict=True):
                if len(tokens := word_indices[start:end][is_known[start:end]]):
                    vector[:] = self._infer_vector(model, tokens)
        return vectors

    def _create_model(self, documents: list[Any] | None = None) -> Any:
        from gensim.models import Doc2Vec

        return Doc2Vec(
            documents,
            dm=1,
            vector_size=self.width,
            window=self.window,
            min_count=1,
            epochs=self.epochs,
            alpha=self.alpha,
            min_alpha=self.min_alpha,
            seed=self.seed,
            workers=1,
        )

    def _create_inference_model(self, word_indices: np.ndarray) -> Any:
        """Wrap the fitted arrays in a `Doc2Vec`. Indexing only `word_indices` keeps this fast."""
        model = self._create_model()
        model.wv.key_to_index = {
            index: self.gensim_rows_.item(index) for index in word_indices.tolist()
        }
        model.wv.vectors = self.vectors_
        model.wv.expandos["sample_int"] = self.keep_rates_
        model.syn1neg = self.output_weights_
        model.cum_table = self.noise_table_
        return model

    def _infer_vector(self, model: Any, word_indices: np.ndarray) -> np.ndarray:
        """Infer one vector, with a seed that depends only on the input and on `seed`.

        gensim's `infer_vector` depends on `PYTHONHASHSEED` and on earlier calls.
        """
        from gensim.models.doc2vec_inner import train_document_dm

        model.random.seed(zlib.crc32(word_indices.astype("<i8").tobytes(), self.seed))
        vector = ((model.random.rand(1, self.width) - 0.5) / self.width).astype(np.float32)
        tokens, lock_factors = word_indices.tolist(), np.ones(1, np.float32)
        # If gensim allocates these buffers itself, it writes to them after they are freed.
        work, hidden = np.zeros((2, self.width), np.float32)
        for alpha in np.linspace(self.alpha, self.min_alpha, self.epochs):
            train_document_dm(
                model,
                tokens,
                [0],
                alpha,
                work,
                hidden,
                learn_words=False,
                learn_hidden=False,
                doctag_vectors=vector,
                doctags_lockf=lock_factors,
            )
        return vector[0]
