"""Tiny transformers, built here so that no test needs the network."""

import random
import string
from importlib.util import find_spec

import pytest

from spacy_distsup.api import train

collect_ignore_glob = [] if find_spec("torch") and find_spec("transformers") else ["test_*.py"]

# The tiny entailment model learns that two sentences of one group entail each other.
PARAPHRASES = [
    ["{} is based in {}.", "The home of {} is {}."],
    ["{} was founded in {}.", "The founded of {} is {}."],
    ["{} once visited {}.", "{} made a trip to {}."],
]
DENIAL = "{} is based far from {}."  # entails nothing


def save_tokenizer(directory, max_length, names=()):
    """Save a tokenizer that splits unknown words into letters, and return it."""
    from transformers import BertTokenizer

    text = " ".join([DENIAL, *(sentence for group in PARAPHRASES for sentence in group)])
    words = [*text.lower().replace("{}", "").replace(".", "").split(), "it", "rowing", "club"]
    words += names
    characters = string.ascii_lowercase + string.digits + ".,:;"
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *characters]
    tokens = dict.fromkeys([*tokens, *(f"##{character}" for character in characters)])
    vocabulary = {token: index for index, token in enumerate(tokens)}
    tokenizer = BertTokenizer(vocab=vocabulary, model_max_length=max_length)
    tokenizer.save_pretrained(directory)
    return tokenizer


def create_config(tokenizer, **settings):
    from transformers import BertConfig

    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 8}
    return BertConfig(vocab_size=len(tokenizer), num_hidden_layers=1, **sizes, **settings)


@pytest.fixture(scope="session")
def kb(tmp_path_factory, clubs):
    """All facts of `club_dump`, so that scores are far from the threshold."""
    path = tmp_path_factory.mktemp("kb") / "facts.csv"
    clubs().write_table(path)
    return path


@pytest.fixture(scope="session")
def default_model(club_dump, kb):
    train(club_dump, kb.parent / "model", kb=kb)
    return kb.parent / "model"


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """The directory of a random encoder whose windows have 64 tokens."""
    import torch
    from transformers import BertModel

    directory = tmp_path_factory.mktemp("encoder")
    torch.manual_seed(0)
    BertModel(create_config(save_tokenizer(directory, 64))).save_pretrained(directory)
    return directory


@pytest.fixture(scope="session")
def verifier(tmp_path_factory, clubs):
    """The directory of an entailment model for the clubs' sentences. It rejects a pronoun."""
    import torch
    from transformers import BertForSequenceClassification

    directory, rng, wiki = tmp_path_factory.mktemp("verifier"), random.Random(0), clubs()
    tokenizer = save_tokenizer(directory, 128, ["tumira", "oslo", "lyon", "1901"])
    torch.manual_seed(0)
    labels = {0: "not_entailment", 1: "ENTAILMENT"}
    config = create_config(tokenizer, id2label=labels, hidden_dropout_prob=0, initializer_range=0.1)
    model = BertForSequenceClassification(config)
    optimizer = torch.optim.Adam(model.parameters(), 3e-3)

    def sample_pair():
        name, *tails = rng.choice([("Tumira", "Oslo", "Lyon", "1901")] * 120 + wiki.clubs)
        first = rng.choice(PARAPHRASES)
        second = rng.choice([first, rng.choice(PARAPHRASES)])
        second = rng.choice(second)
        subject, tail = rng.choice([name] * 7 + ["It"]), rng.choice(tails)
        premise = rng.choice([*first * 3, DENIAL])
        is_entailed = second in first and subject == name and premise != DENIAL
        return premise.format(subject, tail), second.format(name, tail), is_entailed

    for step in range(500):
        premises, hypotheses, is_entailed = zip(*(sample_pair() for _ in range(24)), strict=True)
        inputs = tokenizer(list(premises), list(hypotheses), padding=True, return_tensors="pt")
        model(**inputs, labels=torch.tensor(is_entailed).long()).loss.backward()
        optimizer.param_groups[0]["lr"] = 5e-3 * min(1, 3 - step / 167)
        optimizer.step()
        optimizer.zero_grad()
    model.classifier.weight.data *= 2  # as confident as a real model
    model.save_pretrained(directory)
    return directory
