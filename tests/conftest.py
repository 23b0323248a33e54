"""Fixtures for all tests. The session-scoped corpora and models are read-only."""

import logging
import random
import shlex
import sys
from importlib.util import find_spec
from itertools import product
from pathlib import Path

import pytest
import smart_open
import spacy
import spacy.cli

from spacy_distsup.api import prepare, train
from spacy_distsup.cli import main

SAMPLE_PATH = Path(__file__).parents[1] / "assets" / "sample-en.xml"


def pytest_runtest_setup(item):
    if item.get_closest_marker("gensim") and find_spec("gensim") is None:
        pytest.skip("gensim is available only on Python 3.13")


@pytest.fixture(autouse=True)
def reset_logging():
    """Undo the logging configuration of a command that ran in this process."""
    yield
    logger = logging.getLogger("spacy_distsup")
    logger.handlers.clear()
    logger.setLevel(logging.NOTSET)


@pytest.fixture(scope="session")
def sample_corpus(tmp_path_factory):
    """The directory of the prepared English sample, with a fifth of the heads held out."""
    directory = tmp_path_factory.mktemp("sample") / "corpus"
    prepare(SAMPLE_PATH, directory)
    return directory


@pytest.fixture(scope="session")
def sample_model(tmp_path_factory):
    """The directory of a model of the English sample, with nothing held out."""
    directory = tmp_path_factory.mktemp("sample") / "model"
    train(SAMPLE_PATH, directory)
    return directory


@pytest.fixture(scope="session")
def nlp(sample_model):
    """The loaded sample model. A test that changes a setting must load its own copy."""
    return spacy.load(sample_model)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a `distsup` or `spacy` command line in this process, in `tmp_path`.

    The function asserts the exit status, and returns stdout followed by stderr.
    """

    def call_entry_point(arguments, **_):
        arguments = arguments[2:] if arguments[1] == "-m" else arguments
        monkeypatch.setattr(sys, "argv", arguments)
        with pytest.raises(SystemExit) as exit_info:
            spacy.cli.setup_cli() if arguments[0] == "spacy" else main()
        if exit_info.value.code:
            raise exit_info.value

    def run_command(command, status=0):
        capsys.readouterr()
        try:
            call_entry_point(shlex.split(command))
            actual_status = 0
        except SystemExit as error:
            actual_status = error.code
        output = "".join(capsys.readouterr())
        assert actual_status == status, output
        return output

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("weasel.cli.run.run_command", call_entry_point)
    return run_command


@pytest.fixture(scope="session")
def read_files():
    """Read a directory tree into a dict from relative path to bytes."""

    def read_directory(directory):
        paths = (path for path in Path(directory).rglob("*") if path.is_file())
        return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}

    return read_directory


class ClubWiki:
    """A model-written wiki on fictional clubs. Only an article's first sentence names its club.

    Attributes:
        clubs: (name, home town, visited town, founding year) tuples.
        facts: Each club's `home` and `founded` triples.
        towns: Each is "title" or "title|inflected form".
        unseen: A club name that no article has.
    """

    # The language; the templates for the name, home, founding year and a visit; and the towns.
    LANGUAGES = (
        (
            "en",
            "{} is a rowing club.|It is based in {}.|It was founded in {}.|It once visited {}.",
            "Oslo Bergen Lyon Porto Turin Ghent Basel Malmo",
        ),
        (
            "es",
            "{} es un club de remo.|Tiene su sede en {}.|Se fundó en {}.|Una vez visitó {}.",
            "Sevilla Bilbao Vigo Cádiz Toledo Murcia Burgos Oviedo",
        ),
        (
            "pl",
            "{} to klub wioślarski.|Ma siedzibę w {}.|Powstał w {} roku.|Raz startował w {}.",
            "Kraków|Krakowie Gdańsk|Gdańsku Poznań|Poznaniu Lublin|Lublinie Toruń|Toruniu "
            "Warszawa|Warszawie Szczecin|Szczecinie Radom|Radomiu",
        ),
        (
            "el",
            "Ο {} είναι όμιλος κωπηλασίας.|Εδρεύει στη {}.|Ιδρύθηκε το {}.|Ταξίδεψε κάποτε στη {}.",
            "Λάρισα Λαμία Δράμα Βέροια Χαλκίδα Ρόδος|Ρόδο Νάξος|Νάξο Σάμος|Σάμο",
        ),
        (
            "ko",
            "{}는 조정 구단이다.|{}에 연고를 두고 있다.|{}년에 창단되었다.|한때 {}에서 훈련했다.",
            "서울 부산 대구 인천 광주 대전 울산 수원",
        ),
    )
    SYLLABLES = (("el", "κα λο μι νε ρα τυ"), ("ko", "가 로 미 네 라 투"))

    def __init__(self, lang="en", count=60):
        _, templates, towns = next(row for row in self.LANGUAGES if row[0] == lang)
        self.lang, self.sentences, self.towns = lang, templates.split("|"), towns.split()
        syllables = dict(self.SYLLABLES).get(lang, "ka lo mi ne ra tu").split()
        rng = random.Random(0)
        names = ["".join(parts).title() for parts in product(syllables, repeat=3)]
        self.unseen, *names = rng.sample(names, count + 1)
        self.clubs = [
            (name, *rng.sample(self.towns, 2), rng.randrange(1850, 1990)) for name in names
        ]
        self.facts = [
            fact
            for name, home, _, year in self.clubs
            for fact in ((name, "home", home.split("|")[0]), (name, "founded", str(year)))
        ]

    def text(self, name, home, visited, year, links=False):
        """Return a club's article, as plain text or with wikilinks."""
        home, visited = (
            f"[[{town}]]" if links else town.split("|")[-1] for town in (home, visited)
        )
        first, *others = map(str.format, self.sentences, (name, home, year, visited))
        random.Random(name).shuffle(others)
        return " ".join([first, *others])

    def write_dump(self, path, template="Infobox club"):
        """Write MediaWiki XML, in which every fifth infobox lacks the home."""
        with smart_open.open(path, "w", encoding="utf-8") as file:
            file.write(f'<mediawiki xml:lang="{self.lang}">\n')
            for index, (name, home, visited, year) in enumerate(self.clubs):
                link = f"[[{home.split('|')[0]}]]" if index % 5 else ""
                infobox = f"{template}\n| name = {name}\n| home = {link}\n| founded = {year}\n"
                text = "{{" + infobox + "}}\n" + self.text(name, home, visited, year, links=True)
                page = f"<title>{name}</title><ns>0</ns><revision><text>{text}</text></revision>"
                file.write(f"<page>{page}</page>\n")
            file.write("</mediawiki>\n")
        return path

    def write_texts(self, directory, encoding="utf-8"):
        directory.mkdir()
        for club in self.clubs:
            (directory / f"{club[0]}.txt").write_text(self.text(*club), encoding)

    def write_table(self, path, facts=None, encoding="utf-8"):
        rows = [("head", "relation", "tail"), *(self.facts if facts is None else facts)]
        path.write_text("".join(",".join(row) + "\n" for row in rows), encoding)


@pytest.fixture(scope="session")
def clubs():
    """`clubs(lang)` creates a corpus that trains in a few seconds."""
    return ClubWiki


@pytest.fixture(scope="session")
def club_dump(tmp_path_factory):
    return ClubWiki().write_dump(tmp_path_factory.mktemp("clubs") / "clubs.xml")


@pytest.fixture(scope="session")
def club_corpus(club_dump):
    prepare(club_dump, club_dump.parent / "corpus")
    return club_dump.parent / "corpus"


@pytest.fixture(scope="session")
def club_model(club_dump):
    train(club_dump, club_dump.parent / "model")
    return club_dump.parent / "model"
