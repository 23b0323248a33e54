"""The representation that every source is converted to, and its JSON form."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

type Json = dict[str, Any]

# No digit, no character of a path or URL, and no file suffix.
_NAME_SHAPE = re.compile(r"(?!.*\.[a-z]{2,4}$)[^\d/\\#@]{2,}")


class Link(NamedTuple):
    """A mention of an entity. `id` may be empty if `type` is not."""

    start: int
    end: int
    id: str
    type: str = ""


class SourceFact(NamedTuple):
    """A fact that an article carries, such as a row of its infobox."""

    relation: str
    tail: str
    head: str = ""  # empty for the article's subject
    template: str = ""
    literal: bool = False  # the tail is a value, such as an ISO date, not an entity


class Section(NamedTuple):
    """A heading, and the offset of the text that follows it."""

    start: int
    title: str


class Revision(NamedTuple):
    """The version of a wiki page that an article was parsed from."""

    page_key: str
    timestamp: str


@dataclass
class Article:
    """A text with its annotations, or a redirect. Offsets count the characters of `text`.

    Attributes:
        id: The entity that the article is about, if any. See also `has_record_id`.
        title: The display name of an article that has no `id`, such as its file name.
        redirect: The entity for which `id` is another name.
        names: Names of the subject, such as a wiki page's bold names.
        fully_linked: Whether `links` holds every mention, so that the linker adds none.
        sents: The (start, end) offsets of each sentence, if the source gives them.
        revision: Set by the dump reader, and not serialized.
    """

    text: str = ""
    id: str = ""
    title: str = ""
    lang: str = ""
    redirect: str = ""
    names: list[str] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    fully_linked: bool = False
    facts: list[SourceFact] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    sents: list[tuple[int, int]] = field(default_factory=list)
    revision: Revision | None = field(default=None, compare=False, repr=False)

    @property
    def has_record_id(self) -> bool:
        """Whether `id`, such as "17" or "doc-3", only identifies the record, as far as it shows.

        Such an `id` is the subject only if the KB has an entity of that name.
        """
        if not self.id or self.names or self.redirect:
            return False
        name = self.id.replace("_", " ").partition(" (")[0]
        if _NAME_SHAPE.fullmatch(name) and name[0].isalpha() and not name[0].islower():
            return False
        if any(self.id in (fact.head or self.id, fact.tail) for fact in self.facts):
            return False
        if any(link.id == self.id for link in self.links):
            return False
        # A number or a single letter occurs in a text by chance.
        if len(name) < 2 or not any(map(str.isalpha, name)):
            return True
        name, text = name.lower(), self.text.lower()
        return name not in text or not re.search(rf"(?<!\w){re.escape(name)}(?![a-z0-9])", text)

    def confirm_subject(self) -> None:
        """Record that `id` names the subject, even if it is a page title such as "1984"."""
        if self.has_record_id:
            self.names.append(self.id)

    def to_json(self) -> Json:
        """Return the article as a JSON object, without its empty fields."""
        record = {
            "id": self.id,
            "title": self.title,
            "lang": self.lang,
            "redirect": self.redirect,
            "text": self.text,
            "names": self.names,
            "links": [_serialize_link(link) for link in self.links],
            "fully_linked": self.fully_linked,
            "facts": [_serialize_fact(fact) for fact in self.facts if not fact.literal],
            "values": [_serialize_fact(fact) for fact in self.facts if fact.literal],
            "sections": [section._asdict() for section in self.sections],
            "sents": [list(sent) for sent in self.sents],
        }
        required = "redirect" if self.redirect else "text"
        return {key: value for key, value in record.items() if value or key == required}

    @classmethod
    def from_validated_json(cls, record: Json) -> Self:
        """Invert `to_json`. For a user's record, use `json_records.parse_record`."""
        get = record.get
        return cls(
            text=get("text", ""),
            id=get("id", ""),
            title=get("title", ""),
            lang=get("lang", ""),
            redirect=get("redirect", ""),
            names=get("names", []),
            links=[
                Link(link["start"], link["end"], link["id"], link.get("type", ""))
                for link in get("links", ())
            ],
            fully_linked=get("fully_linked", False),
            facts=[
                SourceFact(
                    fact["relation"],
                    fact[key],
                    fact.get("head", ""),
                    fact.get("template", ""),
                    key == "value",
                )
                for name, key in (("facts", "tail"), ("values", "value"))
                for fact in get(name, ())
            ],
            sections=[Section(**section) for section in get("sections", ())],
            sents=[(start, end) for start, end in get("sents", ())],
        )


def _serialize_link(link: Link) -> Json:
    start, end, entity, entity_type = link
    if entity_type:
        return {"start": start, "end": end, "id": entity, "type": entity_type}
    return {"start": start, "end": end, "id": entity}


def _serialize_fact(fact: SourceFact) -> Json:
    record = {
        "head": fact.head,
        "relation": fact.relation,
        "value" if fact.literal else "tail": fact.tail,
        "template": fact.template,
    }
    return {key: value for key, value in record.items() if value or key not in ("head", "template")}
