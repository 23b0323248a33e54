import datetime

import pytest
from babel.dates import format_date

from spacy_distsup.dates import find_dates, parse_date


def find_date_strings(text, lang="en"):
    return [(text[start:end], value) for start, end, value in find_dates(text, lang)]


LANGUAGES = "en de fr es pt it ca nl sv fi pl cs ru uk el tr hu lt lv ko ja zh vi he hi id"


@pytest.mark.parametrize("lang", LANGUAGES.split())
def test_parses_cldr_long_format(lang):
    for month in range(1, 13):
        date = datetime.date(1867, month, 2 * month)
        assert parse_date(format_date(date, "long", lang), lang) == date.isoformat()


@pytest.mark.parametrize(
    ("text", "lang", "value"),
    [
        ("7 November 1867", "en", "1867-11-07"),
        ("Nov. 7th, 1867", "en", "1867-11-07"),
        ("7th of november 1867", "en", "1867-11-07"),
        ("7-Nov-1867", "en", "1867-11-07"),
        (" November  1867 ", "en", "1867-11"),
        ("noviembre de 1867", "es", "1867-11"),
        ("1er mai 1867", "fr", "1867-05-01"),
        ("07.11.1867", "de", "1867-11-07"),
        ("1867/11/7", "ja", "1867-11-07"),
        ("1867년 03월", "ko", "1867-03"),
        ("1867年", "ja", "1867"),
        ("0814-01-28", "en", "0814-01-28"),
        ("1867-11", "en", "1867-11"),
        ("7 November 1867", "no-such-language", "1867-11-07"),
        ("1867-02-30", "en", None),
        ("31 April 1867", "en", None),
        ("01/02/2024", "en", None),
        ("1867 in music", "en", None),
        ("1867–1934", "en", None),
        ("", "en", None),
    ],
)
def test_parse_date(text, lang, value):
    assert parse_date(text, lang) == value


def test_dates_in_prose():
    text = "Curie (7 November 1867 – July 4, 1934) left in May 1891, and taught in 1906–1934."
    assert find_date_strings(text) == [
        ("7 November 1867", "1867-11-07"),
        ("July 4, 1934", "1934-07-04"),
        ("May 1891", "1891-05"),
        ("1906", "1906"),
        ("1934", "1934"),
    ]
    assert find_date_strings("1867년 11월 7일에 태어나 1891년 3월 2명과 1903년에", "ko") == [
        ("1867년 11월 7일", "1867-11-07"),
        ("1891년 3월", "1891-03"),
        ("1903년", "1903"),
    ]


def test_other_numbers_are_not_dates():
    assert (
        find_date_strings("$1999, 3.1415, 12000, 1500%, the 1990s, A1234, 4096 and 1234.567") == []
    )
    assert find_date_strings("To his dismay 1867 ended. In 2010-11 he left.") == [
        ("1867", "1867"),
        ("2010", "2010"),
    ]
