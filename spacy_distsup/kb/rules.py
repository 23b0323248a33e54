"""Rules over named relations, and the text format of `--rules`."""

import json
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple, Protocol

from ..errors import DistsupError

_BARE_NAME = r'[^\s"(),&#=][^"(),&#=]*+'
_NAME = rf'\s*+("(?:[^"\\]|\\.)++"|{_BARE_NAME})\s*+'
_ATOM = rf"{_NAME}\(\s*+\??(\w+)\s*+,\s*+\??(\w+)\s*+\)\s*+"
_SUFFIX = r"(?:\[(?P<confidence>[^]]*)\])?\s*+(?:#.*)?"
_RULE_PATTERN = re.compile(rf"{_ATOM}(?:&{_ATOM})?=>{_ATOM}{_SUFFIX}")
_AXIOM_PATTERN = re.compile(rf"(\w+)\s*+\({_NAME}(?:,{_NAME})?\)\s*+{_SUFFIX}")
_SYNTAX_HINT = (
    "Write a rule such as `parent(x, y) => child(y, x)` or `a(x, z) & b(z, y) => c(x, y) [0.9]`, "
    "or one of symmetric(a), transitive(a), inverse(a, b) and implies(a, b)."
)


class Step(NamedTuple):
    """A premise. It leads from its fact's head to its tail, or the other way if `is_inverse`."""

    relation: str
    is_inverse: bool = False


class Rule(NamedTuple):
    """A Horn rule. `str(rule)` is its line in a rules file.

    Attributes:
        premises: A path of one or two steps from the conclusion's head to its tail.
        relation: The relation of the conclusion.
        confidence: The probability of the conclusion, given the premises.
    """

    premises: tuple[Step, ...]
    relation: str
    confidence: float = 1.0

    def __str__(self) -> str:
        edges = ["xy"] if len(self.premises) == 1 else ["xz", "zy"]
        body = " & ".join(
            _format_atom(step.relation, edge[::-1] if step.is_inverse else edge)
            for step, edge in zip(self.premises, edges, strict=True)
        )
        suffix = f" [{self.confidence:g}]" if self.confidence < 1 else ""
        return f"{body} => {_format_atom(self.relation, 'xy')}{suffix}"


class RelationNames(Protocol):
    """The part of a `KnowledgeBase` that the names in a rules file are resolved against."""

    relations: list[str]

    def resolve_relation(self, name: str) -> str: ...


def expand_axiom(kind: str, relations: Sequence[str]) -> list[Rule]:
    """Return the rules that an axiom stands for, or [] if `kind` does not take these relations."""
    match kind, relations:
        case "symmetric", [relation]:
            return [Rule((Step(relation, True),), relation)]
        case "transitive", [relation]:
            return [Rule((Step(relation), Step(relation)), relation)]
        case "inverse", [first, second]:
            return [Rule((Step(first, True),), second), Rule((Step(second, True),), first)]
        case "implies", [first, second]:
            return [Rule((Step(first),), second)]
    return []


def read_rules(path: Path, kb: RelationNames | None = None) -> list[Rule]:
    """Read a UTF-8 file of rules.

    Args:
        path: The file.
        kb: If given, relations get its spelling, and each premise must be a relation that it has
            or that other rules derive from those.

    Raises:
        DistsupError: If the file is unreadable, a line is malformed, or a premise is unknown.
    """
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise DistsupError(f"Cannot read rules={str(path)!r} as UTF-8 text: {error}") from error
    numbered_rules = []
    for line_number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            try:
                numbered_rules += [(line_number, rule) for rule in _parse_line(line)]
            except ValueError as error:
                raise DistsupError(f"{path}, line {line_number}: {error}") from error
    if kb is not None:
        numbered_rules = [(number, _resolve_names(rule, kb)) for number, rule in numbered_rules]
        _validate_premises(numbered_rules, kb.relations, path)
    return [rule for _, rule in numbered_rules]


def write_rules(rules: Iterable[Rule], path: Path) -> None:
    """Write `rules` as a file that `read_rules` reads."""
    path.write_text("".join(f"{rule}\n" for rule in rules), "utf-8")


def find_derived_relations(rules: Sequence[Rule], relations: Iterable[str]) -> list[str]:
    """Return the sorted relations, other than `relations`, that `rules` derive from those."""
    given = set(relations)
    reached = set(given)
    while added := {
        rule.relation
        for rule in rules
        if rule.confidence > 0
        and rule.relation not in reached
        and all(step.relation in reached for step in rule.premises)
    }:
        reached |= added
    return sorted(reached - given)


def _parse_line(line: str) -> list[Rule]:
    if match := _RULE_PATTERN.fullmatch(line):
        atoms = [match.groups()[start : start + 3] for start in (0, 3, 6)]
        rules = [_build_rule([(_parse_name(name), *ends) for name, *ends in atoms if name])]
    elif match := _AXIOM_PATTERN.fullmatch(line):
        names = [_parse_name(name) for name in match.group(2, 3) if name]
        rules = expand_axiom(match[1].lower(), names)
    if not match or not rules:
        raise ValueError(f"cannot parse {line[:100]!r}. {_SYNTAX_HINT}")
    confidence = _parse_confidence(match["confidence"])
    return [rule._replace(confidence=confidence) for rule in rules]


def _parse_name(text: str) -> str:
    return json.loads(text) if text.startswith('"') else text.strip()


def _parse_confidence(text: str | None) -> float:
    if text is None:
        return 1.0
    if not re.fullmatch(r"\d*\.?\d+(e-\d+)?", text.strip()) or float(text) > 1:
        raise ValueError(f"the confidence must be a number from 0 to 1, got {text!r}.")
    return float(text)


def _build_rule(atoms: Sequence[Sequence[str]]) -> Rule:
    """Order the premises as a path. An atom is (relation, head, tail); the conclusion is last."""
    *premises, (relation, head, tail) = atoms
    premises.sort(key=lambda atom: head not in atom[1:])
    steps, variables = [], [head]
    for name, source, target in premises:
        if variables[-1] in (source, target):
            steps.append(Step(name, source != variables[-1]))
            variables.append(target if source == variables[-1] else source)
    if variables[-1] != tail or len(set(variables)) != len(premises) + 1:
        raise ValueError(
            f"the premises must form a path from {head} to {tail} through distinct variables, as "
            "in `a(x, z) & b(z, y) => c(x, y)`."
        )
    return Rule(tuple(steps), relation)


def _resolve_names(rule: Rule, kb: RelationNames) -> Rule:
    steps = (Step(kb.resolve_relation(name), is_inverse) for name, is_inverse in rule.premises)
    return Rule(tuple(steps), kb.resolve_relation(rule.relation), rule.confidence)


def _validate_premises(
    numbered_rules: Sequence[tuple[int, Rule]], relations: Sequence[str], path: Path
) -> None:
    known = {*relations, *find_derived_relations([rule for _, rule in numbered_rules], relations)}
    for line_number, rule in numbered_rules:
        for name, _ in rule.premises:
            if name not in known:
                choices = ", ".join(map(repr, get_close_matches(name, relations, cutoff=0)))
                raise DistsupError(
                    f"{path}, line {line_number}: the KB has no relation {name!r}, and no rule "
                    f"derives it. Did you mean {choices}?"
                )


def _format_atom(relation: str, variables: str) -> str:
    is_bare = re.fullmatch(_BARE_NAME, relation) and relation == " ".join(relation.split())
    name = relation if is_bare else json.dumps(relation, ensure_ascii=False)
    return f"{name}({', '.join(variables)})"
