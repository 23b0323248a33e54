import pytest

from spacy_distsup.sources.article import SourceFact
from spacy_distsup.sources.mediawiki.site import Site
from spacy_distsup.sources.mediawiki.wikitext import parse_page


def extract_facts(wikitext, infoboxes=()):
    return parse_page("Ana", wikitext, Site("en"), infoboxes).facts


def build_infobox_page(*lines):
    return "{{Rower\n" + "".join(f"| {line}\n" for line in lines) + "}}\n'''Ana''' rows."


def test_a_template_is_an_infobox_whatever_its_name():
    assert extract_facts(
        build_infobox_page("name = Ana", "Home Town2 = [[oslo|the city]]", "born = 4 March 1950")
    ) == [
        SourceFact("home_town", "Oslo", template="rower"),
        SourceFact("born", "1950-03-04", template="rower", literal=True),
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["club = {{plainlist|\n* [[A]]\n* [[B|b]]}}"], [("club", "A"), ("club", "B")]),
        (["club = [[A]]{{efn|[[B]]}}<ref>[[C]]</ref><!-- [[D]] -->"], [("club", "A")]),
        (["club = [[File:F.svg|20px]] {{flagicon|X}} {{flag|Peru}}"], [("club", "Peru")]),
        (["club = [[A]] {{cite web|title=t|work=[[B]]}}"], [("club", "A")]),
        (["club = [[open", "home = [[B]]"], [("home", "B")]),
        (["spouse = {{marriage|[[Bo]]|1970|end=[[Divorce]]}}"], [("spouse", "Bo")]),
        (["module = {{Singer|embed=yes\n|label=[[A]]}}"], [("label", "A")]),
        (["image_caption = [[A]]", "footnotes = [[B]]", "same = [[Ana]]"], []),
        (["leader_title1 = [[Mayor]]", "leader_name1 = [[Bo]]"], [("leader_name", "Bo")]),
        (["died = {{death date and age|2001|2|3|1950|3|4}}"], [("died", "2001-02-03")]),
        (["born = {{birth date|950|3|4}}<br>[[A]]"], [("born", "A"), ("born", "0950-03-04")]),
        (["born = [[4 March]] [[1950]] (age 70)"], [("born", "1950-03-04")]),
        (["founded = 1950", "population = 1950", "active = 1950–1960"], [("founded", "1950")]),
        (["title = Oars", "year = 1950"], [("year", "1950")]),
        (["born = {{birth date|1950|2|31}}"], []),
        (["died = {{死亡年月日と没年齢|1920|5|3|2001|6|9}}"], [("died", "2001-06-09")]),
        (["died = {{死亡年月日と没年齢|1920|||2001|6|9}}"], [("died", "2001-06-09")]),
        (["died = {{Fecha de fallecimiento|3|5|1920|9|6|2001}}"], [("died", "2001-06-09")]),
        (["born = {{Birth date and age2|2018|6|14|1990|3|4}}"], [("born", "1990-03-04")]),
        (["born = {{Birth date and age|year=1950|month=3|day=4}}"], [("born", "1950-03-04")]),
        (["born = {{birthdate|1950|3}}"], [("born", "1950-03")]),
        (["born = {{Unlisted|1951|8|17}}"], [("born", "1951-08-17")]),
        (["home = [[A]]{{Unlisted tag|17|8|2011}}"], [("home", "A")]),
        (
            ["birth_date = [[Calendar|NS]]: {{Birth date|1701|5|14}}"],
            [("birth_date", "1701-05-14")],
        ),
        (["name = Ana", "text = anonymous", "after = x", "home = [[A]]"], [("home", "A")]),
        (["home = [[Cork (city){{!}}Cork]]"], [("home", "Cork (city)")]),
        (["seat_type = [[County seat]]", "seat = [[A]]"], [("seat", "A")]),
        (["country = {{ROU}}", "former = {{DDR}}"], [("country", "Romania")]),
    ],
)
def test_value_yields_facts(lines, expected):
    assert [
        (fact.relation, fact.tail) for fact in extract_facts(build_infobox_page(*lines))
    ] == expected


@pytest.mark.parametrize(
    "wikitext",
    [
        "{{About|the rower|the singer|[[Bo]]}}\nAna rows.",
        "{{Hatnote|text=See [[Bo]]}}\nAna rows.",
        "{{Use dmy dates|date=May 2020}}\nAna rows.",
        "{{Book|title=Oars|publisher=[[Bo]]}}\nAna rows.",
        "{{Web\n|title=Oars\n|url=x\n|publisher=[[Bo]]\n}}\nAna rows.",
        "{{Rowers\n|name=Rowers\n|group1=[[Men]]\n|list1=[[Bo]]\n}}\nAna rows.",
        "{{Quote box\n|quote=Row.\n|source=[[Bo]]\n}}\nAna rows.",
        "Ana rows.\n{{Seat|holder=[[Bo]]}}",
        "Ana rows.\n{{Book\n|title=Oars\n|publisher=[[Bo]]\n}}",
        "Ana rows.\n== Boat ==\n{{Boat\n|builder=[[Bo]]\n|name=Tern\n}}",
    ],
)
def test_other_templates_give_no_facts(wikitext):
    assert extract_facts(wikitext) == []


def test_an_infobox_may_follow_a_heading_that_no_prose_precedes():
    assert [
        fact.tail for fact in extract_facts("== Life ==\n" + build_infobox_page("home = [[Oslo]]"))
    ] == ["Oslo"]


def test_template_named_as_infobox_is_read_anywhere():
    wikitext = "Ana rows.\n==A==\n==B==\n==C==\nIn {{Boat|builder=[[Bo]]}} a boat."
    assert extract_facts(wikitext, ["boat"]) == [SourceFact("builder", "Bo", template="boat")]


def test_infobox_name_overrides_notice_parameters():
    wikitext = "{{Infobox song|composer=[[Bo]]|text=anonymous}}\nAna is a song."
    assert [fact.tail for fact in extract_facts(wikitext)] == ["Bo"]
