from hypothesis import example, given, settings
from hypothesis import strategies as st

from spacy_distsup.sources.json_records import parse_record
from spacy_distsup.sources.mediawiki.site import Site
from spacy_distsup.sources.mediawiki.wikitext import parse_page

MARKUP = """[[ ]] {{ }} { } [ ] | = == '' ''' {| |} * : # ( ) ; , . <ref> </ref> <ref/> <!-- -->
<nowiki> </nowiki> <br> <div> <table> </table> &amp; &nbsp; &#10; &#91; [[File: [http://a %0A
{{nowrap| {{convert| {{frac| {{birth_date| {{ill| {{cn}} {{Box\\n|a= 1950 0 13 ² word é 한 😀 -{ }-
\\n \\n\\n \\s \\t"""
TOKENS = [
    token.replace("\\n", "\n").replace("\\s", " ").replace("\\t", "\t") for token in MARKUP.split()
]
markup_strategy = st.lists(st.sampled_from(TOKENS), max_size=40).map("".join)
anchor_strategy = st.text("abcé한😀", min_size=1, max_size=5)
filler_strategy = st.sampled_from(
    [" ", "\n", "\n\n", "{{cn}}", "<ref>[[x]]</ref>", "''", "&amp;", " ({{a}}; b) ", "\n==h==\n"]
)
deterministic = settings(derandomize=True, max_examples=300, deadline=None, database=None)


def assert_valid_article(wikitext):
    article = parse_page("Page", wikitext, Site("en"))
    assert parse_record(article.to_json()).links == article.links
    assert all(character >= " " for character in article.text.replace("\n\n", ""))
    assert all(part and part == part.strip() for part in article.text.split("\n\n") if article.text)
    cursor = 0
    for link in article.links:
        anchor = article.text[link.start : link.end]
        assert cursor <= link.start
        assert anchor == anchor.strip()
        assert "\n" not in anchor
        cursor = link.end


@deterministic
@given(markup_strategy)
@example("[[ ]]²")
@example("[[\x85]]word")
@example("{{ill|&#10;}}&#9;[[a|b]]")
def test_any_markup_yields_a_valid_article(wikitext):
    assert_valid_article(wikitext)


@deterministic
@given(st.lists(st.tuples(filler_strategy, anchor_strategy), max_size=10))
def test_offsets_match_anchors(parts):
    wikitext = "".join(f"A{filler}B [[T{i}|{anchor}]] " for i, (filler, anchor) in enumerate(parts))
    article = parse_page("Page", wikitext, Site("en"))
    links = [(link.id, article.text[link.start : link.end]) for link in article.links]
    assert links == [(f"T{i}", anchor) for i, (_, anchor) in enumerate(parts)]
