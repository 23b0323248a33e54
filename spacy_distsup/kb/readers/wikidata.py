"""Wikidata JSON dumps, which have one entity on each line.

Facts refer to entities by codes such as `wd:Q31`, and each code redirects to its entity's title or
label. One pass is therefore enough, even if a fact precedes the entity that it refers to.
"""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, BinaryIO

from ...dates import format_iso_date
from ...sources.malformed import Malformed
from ..records import (
    AliasRecord,
    FactRecord,
    IgnoredRecord,
    IriRecord,
    KbRecord,
    RedirectRecord,
    RelationLabelRecord,
    TypeRecord,
)

_ENTITY_NAMESPACE = "http://www.wikidata.org/entity/"
_PROPERTY_NAMESPACE = "http://www.wikidata.org/prop/direct/"
_INSTANCE_OF = "P31"
_TIME_PATTERN = re.compile(r"\+0*(\d{1,4})-(\d\d)-(\d\d)T")
_DECADE_PRECISION = 8  # followed by year, month and day
# The site codes of the Wikipedias whose code differs from their language code.
_SITE_CODES = {
    "be-tarask": "be_x_old",
    "bho": "bh",
    "gsw": "als",
    "lzh": "zh_classical",
    "nan": "zh_min_nan",
    "nb": "no",
    "rup": "roa_rup",
    "sgs": "bat_smg",
    "vro": "fiu_vro",
    "yue": "zh_yue",
}

type Entity = dict[str, Any]


def read_wikidata(stream: BinaryIO, lang: str) -> Iterator[KbRecord | Malformed]:
    """Yield the records of a dump, with the page titles, labels and aliases in `lang`."""
    site = f"{_SITE_CODES.get(lang, lang).replace('-', '_')}wiki"
    name_counts: Counter[str] = Counter()
    untitled_labels: dict[str, str] = {}
    is_array_closed, line_number = True, 0
    for line_number, line in enumerate(stream, 1):
        text = line.removeprefix(codecs.BOM_UTF8).strip().removesuffix(b",")
        if text in (b"[", b"]"):
            is_array_closed = text == b"]"
        elif text:
            try:
                entity = json.loads(text)
                records = list(_convert_entity(entity, lang)) or [IgnoredRecord()]
                title = (entity.get("sitelinks") or {}).get(site, {}).get("title")
                label = _get_label(entity, lang, "mul")
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                if line_number > 1 and not line.endswith(b"\n"):
                    raise EOFError(f"it ends within line {line_number:,}") from None
                yield Malformed(line_number, "expected one Wikidata entity on each line")
                continue
            yield from records
            if entity["type"] == "item" and (title or label):
                name_counts[title or label] += 1
                if title:
                    yield RedirectRecord(_format_code(entity["id"]), title)
                else:
                    untitled_labels[entity["id"]] = label
    if not is_array_closed:
        raise EOFError(f"no closing ] follows line {line_number:,}")
    for item, label in untitled_labels.items():  # labels, unlike titles, are not unique
        id = label if name_counts[label] == 1 else f"{label} ({item})"
        yield RedirectRecord(_format_code(item), id)


def _convert_entity(entity: Entity, lang: str) -> Iterator[KbRecord]:
    if entity["type"] == "property" and (label := _get_label(entity, lang, "mul", "en")):
        yield RelationLabelRecord(entity["id"], label)
    if entity["type"] != "item":
        return
    head = _format_code(entity["id"])
    yield IriRecord(head, _ENTITY_NAMESPACE + entity["id"])
    aliases = entity.get("aliases") or {}  # some dumps write an empty object as []
    for language in (lang, "mul"):
        if label := _get_label(entity, language):
            yield AliasRecord(head, label)
        yield from (AliasRecord(head, alias["value"]) for alias in aliases.get(language, ()))
    for relation, claims in (entity.get("claims") or {}).items():
        for claim in claims:
            # Normal claims are kept beside preferred ones: texts also mention a former spouse.
            if claim.get("rank") != "deprecated" and claim["mainsnak"]["snaktype"] == "value":
                yield from _convert_claim(head, relation, claim["mainsnak"].get("datavalue", {}))


def _convert_claim(head: str, relation: str, data_value: dict[str, Any]) -> Iterator[KbRecord]:
    value_type, value = data_value.get("type"), data_value.get("value", {})
    relation_iri = _PROPERTY_NAMESPACE + relation
    if value_type == "time" and (date := _parse_time(value)):
        yield FactRecord(head, relation, date, True, relation_iri)
    elif value_type == "wikibase-entityid" and value["entity-type"] == "item":
        item = value.get("id") or f"Q{value['numeric-id']}"
        if relation == _INSTANCE_OF:
            yield TypeRecord(head, _format_code(item))
        else:
            yield IriRecord(_format_code(item), _ENTITY_NAMESPACE + item)
            yield FactRecord(head, relation, _format_code(item), False, relation_iri)


def _parse_time(value: dict[str, Any]) -> str | None:
    """Return an ISO date without converting its calendar, since texts use the original one."""
    time, precision = _TIME_PATTERN.match(value["time"]), int(value["precision"])
    if not time or precision <= _DECADE_PRECISION:
        return None
    # An unknown month or day is 00, and a Julian day may not exist in the Gregorian calendar.
    year, month, day = map(int, time.groups())
    dates = format_iso_date(year), format_iso_date(year, month), format_iso_date(year, month, day)
    return next(filter(None, reversed(dates[: precision - _DECADE_PRECISION])))


def _get_label(entity: Entity, *languages: str) -> str:
    labels = entity.get("labels") or {}
    return next((labels[lang]["value"] for lang in languages if lang in labels), "")


def _format_code(item: str) -> str:
    return f"wd:{item}"
