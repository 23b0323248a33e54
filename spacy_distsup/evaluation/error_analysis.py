"""Lists a model's false positives and false negatives, each with its cause."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..annotations.gold import Triple
from ..extraction.aggregation import ExtractedFact, get_triple
from ..extraction.evidence import format_entity, format_fact_evidence
from ..extraction.export import write_spreadsheet_csv
from .diagnostics import Stage
from .matching import PredictionMatcher

MAX_EXAMPLES = 10
MAX_EXAMPLES_PER_RELATION = 2
MAX_CONFLICTING_FACTS = 3
_CAUSES_BY_STAGE = {
    Stage.NONE: "head_not_linked",
    Stage.HEAD_LINKED: "tail_not_linked",
    Stage.ARGUMENTS_LINKED: "not_a_candidate",
}


class ErrorRecord(NamedTuple):
    """A row of errors.csv. `score` is None for a gold fact that has no prediction."""

    model: str
    error: str  # "false_positive" or "false_negative"
    cause: str
    head: str
    head_text: str
    relation: str
    tail: str
    tail_text: str
    score: float | None = None
    evidence: str = ""
    doc: str = ""


def iter_errors(
    model_name: str, matcher: PredictionMatcher, entity_names: Mapping[str, str]
) -> Iterator[ErrorRecord]:
    """Yield the false positives by descending score, then the false negatives by ID."""
    for fact in matcher.false_positives:
        cause = _find_false_positive_cause(get_triple(fact), matcher)
        yield _create_record(model_name, "false_positive", cause, get_triple(fact), fact)
    for triple, cause in find_false_negatives(matcher).items():
        if prediction := matcher.below_threshold.get(triple):
            yield _create_record(model_name, "false_negative", cause, triple, prediction)
        else:
            head, relation, tail = triple
            head_text, tail_text = entity_names.get(head, head), entity_names.get(tail, tail)
            yield ErrorRecord(
                model_name, "false_negative", cause, head, head_text, relation, tail, tail_text
            )


def find_false_negatives(matcher: PredictionMatcher) -> dict[Triple, str]:
    """Return the cause of each false negative: the first pipeline step that lost the fact."""
    predicted = {result.fact for result in matcher.results_above_threshold}
    labels = set(matcher.model.pipe.labels)
    return {
        fact: _CAUSES_BY_STAGE.get(matcher.diagnostics.get_stage(fact))
        or ("below_threshold" if fact.relation in labels else "relation_not_predicted")
        for fact in sorted(matcher.scope.gold - predicted)
    }


def select_examples(
    matcher: PredictionMatcher, entity_names: Mapping[str, str]
) -> dict[str, list[dict[str, Any]]]:
    """Select the facts that the report shows.

    Returns:
        "errors" has the best false positives for whose head and relation the gold has another tail,
        "new" the best other false positives, and "missed" the lowest-scoring gold facts. The key
        "gold" of each fact lists the conflicting gold facts as (relation, formatted tail).
    """
    facts_by_section: dict[str, list[ExtractedFact]] = {"new": [], "errors": []}
    for fact in matcher.false_positives:
        has_other_tail = fact["relation"] in matcher.scope.get_gold_tails(fact["head"])
        facts_by_section["errors" if has_other_tail else "new"].append(fact)
    examples: dict[str, list[dict[str, Any]]] = {
        section: [
            {**fact, "gold": _format_conflicts(get_triple(fact), matcher, entity_names)}
            for fact in _take_diverse_facts(facts)
        ]
        for section, facts in facts_by_section.items()
    }
    missed_facts = _take_diverse_facts(reversed(matcher.below_threshold.values()))
    return examples | {"missed": [{**fact, "gold": []} for fact in missed_facts]}


def write_errors(errors: Iterable[ErrorRecord], path: Path) -> None:
    """Write `errors` as a CSV file."""
    with path.open("w", encoding="utf-8", newline="") as file:
        write_spreadsheet_csv(file, ErrorRecord._fields, errors)


def _create_record(
    model_name: str, error: str, cause: str, triple: Triple, prediction: ExtractedFact
) -> ErrorRecord:
    return ErrorRecord(
        model_name,
        error,
        cause,
        triple.head,
        prediction["head_text"],
        triple.relation,
        triple.tail,
        prediction["tail_text"],
        prediction["score"],
        format_fact_evidence(prediction),
        prediction["evidence"][0]["doc"],
    )


def _find_false_positive_cause(fact: Triple, matcher: PredictionMatcher) -> str:
    gold_tails = matcher.scope.get_gold_tails(fact.head)
    if fact.relation in gold_tails:
        return "gold_has_other_tail"
    if any(fact.tail in tails for tails in gold_tails.values()):
        return "gold_has_other_relation"
    return "not_in_gold"


def _format_conflicts(
    fact: Triple, matcher: PredictionMatcher, entity_names: Mapping[str, str]
) -> list[tuple[str, str]]:
    gold_facts = sorted(matcher.scope.iter_gold_facts(fact.head))
    conflicts = [gold for gold in gold_facts if gold.relation == fact.relation]
    conflicts += [gold for gold in gold_facts if gold.tail == fact.tail]
    return [
        (relation, format_entity(tail, entity_names.get(tail, "")))
        for _, relation, tail in conflicts[:MAX_CONFLICTING_FACTS]
    ]


def _take_diverse_facts(facts: Iterable[ExtractedFact]) -> list[ExtractedFact]:
    """Return the first `MAX_EXAMPLES` facts, with a limit on the facts of each relation."""
    selected = []
    relation_counts = Counter[str]()
    for fact in facts:
        relation_counts[fact["relation"]] += 1
        if relation_counts[fact["relation"]] <= MAX_EXAMPLES_PER_RELATION:
            selected.append(fact)
    return selected[:MAX_EXAMPLES]
