import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.sources.article import Section
from spacy_distsup.sources.mediawiki.site import Site
from spacy_distsup.sources.mediawiki.wikitext import MAX_PAGE_CHARS, parse_page


def parse_wikitext(wikitext, lang="en"):
    return parse_page("Quay", wikitext, Site(lang))


def get_anchors(article):
    return [(article.text[link.start : link.end], link.id) for link in article.links]


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("Ana ({{IPA|ana}}; {{respell|AH|nah}}; born 1950) rows.", "Ana (born 1950) rows."),
        ("Ana ({{IPA|a}} or {{IPA|e}}<ref>x</ref>), a rower.", "Ana, a rower."),
        ("Ana ([[Czech language|Czech]]: {{IPA|a}}; née Roth) rows.", "Ana (née Roth) rows."),
        ("Ana (born 1950, {{audio|a.ogg}}) rows.", "Ana (born 1950) rows."),
        ("Ana (<ref>x</ref>) calls f() {{cn}}.", "Ana calls f()."),
        ("Oslo, {{coord|1|2}}, is cold.", "Oslo, is cold."),
        ("Ana ({{lang-cs|Anička}}) rows.", "Ana (Anička) rows."),
        ("Born {{birth date|1950|3|4}}.", "Born March 4, 1950."),
        ("Born {{birth date and age|df=yes|1950|3|4}}.", "Born 4 March 1950."),
        ("{{As of|2011|5}}, it floats.", "As of May 2011, it floats."),
        ("It is {{convert|3|to|5|km|mi}} or {{cvt|6|ft|2|in|m}}.", "It is 3 to 5 km or 6 ft 2 in."),
        ("It has {{formatnum:1200}} oars, {{frac|1|2}} new.", "It has 1200 oars, 1/2 new."),
        ("''Tern''{{'s}} crew{{snd}}all six.", "Tern's crew – all six."),
        ("''Tern'''s deck is {{convert|20|C|F}}.", "Tern's deck is 20 °C."),
        ("'''{{PAGENAME}}''' is wet.", "Quay is wet."),
        ("See [https://example.org the list][https://example.org].", "See the list."),
        ("Type <nowiki>[[a]] {{b}} ''c''</nowiki> here.", "Type [[a]] {{b}} ''c'' here."),
        ("It is &#91;&#91;odd&#93;&#93; &amp;lt; 3 < 4.", "It is [[odd]] &lt; 3 < 4."),
        ("One<br/>two <span class=x>three</span>.__NOTOC__", "One two three."),
        ("One.<ref>never closed\n\nTwo.<ref>x</ref> Three.", "One.\n\nTwo. Three."),
        ("One.<REF name=a / > Two.", "One. Two."),
        ("One <!-- }} --> two\n<!-- x -->\nthree.<!-- open\n\nFour.", "One two three."),
        ("One {{a|{{b|{{{1}}}}}}} two}}.", "One two."),
        ("{{Box\n| a = [[B]]\n\nOne.", "One."),
        ("[[File:A.jpg|thumb|open\nOne [[open link.", "One open link."),
        ("[[Bestand:A.jpg|thumb|[[B]] [http://example.org c]]]One.", "One."),
        ("One.\n:{|\n|\n{|\n| a\n|}\nb\n|}\nTwo.<table><td>c</td></table>", "One.\n\nTwo."),
        ("One.\n<gallery>\nA.jpg|b\n</gallery>\n; c\n: d\n x = 1\nTwo.", "One.\n\nTwo."),
        ("[[May]] | [[June]] | [[July]]\n\nOne.", "One."),
        ("One\r\ntwo.\r\n\r\nThree.", "One two.\n\nThree."),
        ("一个-{zh-hans:州; zh-hant:邦}-。", "一个州。"),
        ("-{H|zh-cn:悉尼;zh-tw:雪梨;}-林海。", "林海。"),
        ("One.<ref>a <!-- open</ref> Two.\n\nThree.<!-- <ref> -->", "One. Two.\n\nThree."),
        ("One.\n<syntaxhighlight>\n<!--\n</syntaxhighlight>\nTwo.", "One.\n\nTwo."),
        ("She died {{cn|date=May 2020} in [[Rome]]. She won.", "She died in Rome. She won."),
        ("She died {{cn|date=May. She won.", "She died. She won."),
        (
            "{{nihongo|Aya|彩|Aya|born 1950}} met {{nihongo|Ken|健}}'s aunt.",
            "Aya (born 1950) met Ken's aunt.",
        ),
        ("The ferry {{MV|Blue Tern|1990}} sailed.", "The ferry Blue Tern sailed."),
        ("{{MV|Blue Tern}} sailed.{{Unlisted tag|May}}", "Blue Tern sailed."),
        ("She wed {{unlisted|John|Whitby}}.", "She wed John Whitby."),
        ("It is {{unité|850|m}} high, or {{unlisted|fr|haut}}.", "It is 850 m high, or haut."),
        ("Ana {{unlisted|KBE}} {{unlisted|ˈanə}} {{unlisted|12|N}} rows.", "Ana rows."),
        ("It was {{sfn|Smith|2001}} sold in {{ROU}}.", "It was sold in Romania."),
        ("Born on {{OldStyleDate|17 March|1881|5 March}}.", "Born on 17 March 1881."),
        ("Born on {{unlisted|1881|3|17}}.", "Born on March 17, 1881."),
        ("!Kung speakers live here.\n! Name !! Age\n!Ref.", "!Kung speakers live here."),
        ("One.\n[[zh-min-nan:A]]\n[[simple:A]]\n[[bxr:A]]", "One."),
    ],
)
def test_markup_yields_text(wikitext, text):
    assert parse_wikitext(wikitext).text == text


def test_dates_are_written_in_the_language_of_the_wiki():
    assert (
        parse_wikitext("Nació el {{Fecha|4|3|1950}}.", "es").text == "Nació el 4 de marzo de 1950."
    )
    assert parse_wikitext("Née le {{date|1er|juin|1970}}.", "fr").text == "Née le 1 juin 1970."


@pytest.mark.parametrize(
    ("wikitext", "links"),
    [
        ("[[tide_mill#Uses|Mills]] [[ oar]]s", [("Mills", "Tide mill"), ("oars", "Oar")]),
        ("[[oar]]<nowiki/>s ''[[Tern]]''s", [("oar", "Oar"), ("Tern", "Tern")]),
        ("[[λιμάν]]ι [[서울]]에", [("λιμάνι", "Λιμάν"), ("서울", "서울")]),
        ("[[Caf%C3%A9|it]] [[B&amp;Q]] [[ßa]]", [("it", "Café"), ("B&Q", "B&Q"), ("ßa", "ßa")]),
        ("[[Tern: A Life]] [[:Oslo]]", [("Tern: A Life", "Tern: A Life"), ("Oslo", "Oslo")]),
        ("[[wikt:oar|oar]] [[:de:Kai|Kai]] [[#Top|top]] [[:Category:A|a]] [[Help:B|b]]", []),
        ("😀 in[[Oslo| ''town'' ]]now", [("town", "Oslo")]),
        ("{{nowrap|[[Oslo]]}} {{ill|Kai|de}}", [("Oslo", "Oslo"), ("Kai", "Kai")]),
        ("[[Cork (city){{!}}Cork]]", [("Cork", "Cork (city)")]),
        ("At [[re:connect]].", [("re:connect", "Re:connect")]),
    ],
)
def test_markup_yields_links(wikitext, links):
    assert get_anchors(parse_wikitext(wikitext)) == links


def test_sections_and_bold_names():
    article = parse_wikitext(
        "'''Quay''' or '''''[[Kai]]'''''.\n== A ==\n=== [[B]] ===\n'''C''' d.\n== E =="
    )
    assert article.text == "Quay or Kai.\n\nC d."
    assert article.sections == [Section(14, "B")]
    assert article.names == ["Quay", "Kai"]


@pytest.mark.parametrize(
    "opening",
    [
        "{{a|",
        "[[a|",
        "[[File:a|",
        "<ref>",
        "<ref ",
        "<nowiki>",
        "[http://a ",
        "\n{|",
        "({{a}}",
        "-{",
    ],
)
def test_unclosed_markup_removes_only_its_line(opening):
    article = parse_wikitext(f"First.\n\n{opening * 50_000}\n\nLast [[one]].")
    assert article.text.startswith("First.")
    assert get_anchors(article)[-1] == ("one", "One")


def test_rejects_pages_over_the_limits():
    assert parse_wikitext("{{nowrap|" * 30 + "deep" + "}}" * 30).text == "deep"
    with pytest.raises(DistsupError, match="nested more than 40"):
        parse_wikitext("{{nowrap|" * 5000 + "deep" + "}}" * 5000)
    with pytest.raises(DistsupError, match="5,000,000 characters"):
        parse_wikitext("a" * (MAX_PAGE_CHARS + 1))


@pytest.mark.parametrize(
    ("lang", "target", "title"),
    [
        ("tr", "istanbul", "İstanbul"),
        ("az", "iran", "İran"),
        ("tr", "ırmak", "Irmak"),
        ("en", "istanbul", "Istanbul"),
        ("de", "ß", "ß"),
        ("ka", "თბილისი", "თბილისი"),
        ("en", ":oslo", "Oslo"),
        ("en", "::Oslo", ""),
    ],
)
def test_title_capitalization(lang, target, title):
    assert Site(lang).resolve_title(target) == title
