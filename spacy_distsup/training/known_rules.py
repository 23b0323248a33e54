"""Known rules in training: their integer patterns, and the labels and relations that they add."""

import logging
from collections.abc import Sequence
from difflib import get_close_matches

import numpy as np
from scipy import sparse

from ..estimators.rules import FactGraph, Rules
from ..kb.rules import Rule, Step, expand_axiom, find_derived_relations
from ..kb.store import KnowledgeBase
from ..relation_models.corpus_bags import LabeledBatch

logger = logging.getLogger(__name__)

CONFIDENCE_DIGITS = 4


def collect_known_rules(kb: KnowledgeBase, rules: Sequence[Rule]) -> list[Rule]:
    """Return the rules of the KB's axioms, followed by `rules`, which override them."""
    axiom_rules = (rule for kind, *names in kb.axioms for rule in expand_axiom(kind, names))
    return [*axiom_rules, *rules]


def add_derived_labels(rules: Sequence[Rule], labels: list[str], kb: KnowledgeBase) -> list[str]:
    """Return `labels` followed by the other relations that `rules` derive, and log those."""
    derived = find_derived_relations(rules, labels)
    if derived:
        logger.info(f"Predicted by rules only: {', '.join(derived)}")
    for name in derived:
        if name not in kb.relations and (similar := get_close_matches(name, kb.relations, 1, 0.8)):
            logger.warning(f"A rule adds the relation {name!r}. Did you mean {similar[0]!r}?")
    premise_names = {step.relation for rule in rules for step in rule.premises}
    if unused := sorted(premise_names - {*labels, *derived}):
        logger.info(f"No rule is applied to these untrained relations: {', '.join(unused)}")
    return [*labels, *derived]


def label_conclusions(part: LabeledBatch, rules: Rules) -> LabeledBatch:
    """Label the bags whose facts follow from the KB's labels by the certain ones of `rules`.

    A rule's conclusions would otherwise be negative examples. `rules` is encoded for the KB's
    relations. Review labels take precedence, and held-out heads get no label.
    """
    _, candidates, labels = part
    certain_rules = rules.take(rules.confidences == 1)
    if not len(certain_rules.patterns):
        return part
    bags, relations = (labels.facts > labels.reviewed).nonzero()
    ends, shape = (candidates.bag_heads, candidates.bag_tails), labels.facts.shape
    graph = FactGraph(*ends, bags, relations, np.ones(len(bags)))
    derived = certain_rules.derive_facts(graph, shape[1])
    derived = derived.take((derived.bags >= 0) & (labels.weights[derived.bags] > 0))
    cells = np.ones(len(derived.bags), bool), (derived.bags, derived.relations)
    facts = labels.facts + (sparse.csr_array(cells, shape) > labels.reviewed)
    return part._replace(labels=labels._replace(facts=facts))


def encode_rules(rules: Sequence[Rule], labels: Sequence[str]) -> Rules:
    """Return the rules among `labels`, sorted. Of duplicates, the last one is kept."""
    indices, count = {name: index for index, name in enumerate(labels)}, len(labels)
    confidences: dict[tuple[int, int], float] = {}
    for premises, relation, confidence in rules:
        if relation in indices and all(name in indices for name, _ in premises):
            first, *others = (indices[name] + count * is_inverse for name, is_inverse in premises)
            # A two-step pattern's first step starts at the intermediate entity.
            pattern = (_invert_step(first, count) + 1) * 2 * count + others[0] if others else first
            if pattern != indices[relation]:
                confidences[pattern, indices[relation]] = confidence
    keys = sorted(confidences)
    patterns, relations = np.array(keys, int).reshape(-1, 2).T
    return Rules(patterns, relations, np.array([confidences[key] for key in keys], float))


def decode_rules(rules: Rules, labels: Sequence[str]) -> list[Rule]:
    """Return `rules` with the names in `labels`, in descending order of confidence."""
    count, decoded = len(labels), []
    for pattern, relation, confidence in zip(*(column.tolist() for column in rules), strict=True):
        first, last = divmod(pattern, 2 * count)
        steps = [_invert_step(first - 1, count), last] if first else [last]
        premises = tuple(Step(labels[step % count], step >= count) for step in steps)
        decoded.append(Rule(premises, labels[relation], round(confidence, CONFIDENCE_DIGITS)))
    return sorted(decoded, key=lambda rule: -rule.confidence)


def _invert_step(step: int, relation_count: int) -> int:
    return (step + relation_count) % (2 * relation_count)
